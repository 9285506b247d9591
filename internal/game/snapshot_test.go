package game_test

import (
	"flag"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"duskward/internal/data"
	"duskward/internal/game"
	"duskward/internal/game/rng"
	"duskward/internal/game/vec"
)

// TestMain makes the properties repeatable and quick. Flags on the command line still win.
func TestMain(m *testing.M) {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": "25", "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			panic(err)
		}
	}
	os.Exit(m.Run())
}

// monkey presses anything, and keeps a direction for long enough to get somewhere.
type monkey struct {
	dice   rng.Source
	inputs []game.Input
}

func (m *monkey) next(w *game.World) []game.Input {
	for len(m.inputs) < len(w.Players) || (len(m.inputs) < game.MaxPlayers && m.dice.Chance(0.002)) {
		m.inputs = append(m.inputs, game.Input{})
	}
	verbs := []game.Verb{game.Choose, game.Choose, game.Choose, game.UseItem, game.Craft, game.Reroll, game.Skip, game.Banish, game.Stay}
	names := slices.Concat([]string{""}, w.Content().Items.Keys, w.Content().Recipes.Keys)
	for i := range m.inputs {
		in := &m.inputs[i]
		in.Hold, in.Order = m.dice.Chance(0.02), (game.Order{})
		if m.dice.Chance(0.06) {
			in.MoveX, in.MoveY, in.Buttons = int8(m.dice.Next()), int8(m.dice.Next()), game.Buttons(m.dice.Index(16))
		}
		if w.Waiting() || m.dice.Chance(0.1) {
			in.Order = game.Order{Verb: verbs[m.dice.Index(len(verbs))], Name: names[m.dice.Index(len(names))], Index: m.dice.Index(5) - 1}
		}
	}
	return m.inputs
}

// spawner stands in for spawn.lua, with every enemy that there is.
type spawner struct {
	game.NoHooks
	*game.World
}

func (s spawner) Notify(e game.Event) {
	if enemies := s.Content().Enemies.Keys; e.Kind == game.WaveDue {
		for range 6 {
			s.Spawn(enemies[s.Random.Index(len(enemies))], s.ViewCentre().Add(vec.Polar(s.Random.Between(0, vec.Turn), 250)))
		}
	}
}

// goesOnUnbroken plays a scene beside a twin that is saved and restored now and then.
func goesOnUnbroken(t *rapid.T, s *scene, steps int) {
	m := monkey{dice: rng.Source(rapid.Uint64().Draw(t, "inputs"))}
	breaks := rapid.SliceOfN(rapid.IntRange(0, steps-1), 1, 3).Draw(t, "breaks")
	s.SetHooks(spawner{World: s.World})
	var twin *scene
	compare := func(step int) {
		if got, want := twin.snapshot(), s.snapshot(); got != want {
			i := 0
			for i < min(len(got), len(want)) && got[i] == want[i] {
				i++
			}
			t.Fatalf("by step %d the resumed run has\n%.300s\nin place of\n%.300s", step, got[max(i-200, 0):], want[max(i-200, 0):])
		}
	}
	for step := range steps {
		if slices.Contains(breaks, step) {
			if twin != nil {
				compare(step)
			}
			twin = s.resumed(s.Content())
			twin.SetHooks(spawner{World: twin.World})
			compare(step)
		}
		inputs := m.next(s.World)
		s.Step(inputs)
		if twin != nil {
			twin.Step(inputs)
		}
	}
	compare(steps)
}

func drawSetup(t *rapid.T, content *data.Content) game.Setup {
	return game.Setup{
		Seed: rapid.Uint64().Draw(t, "seed"), Endless: rapid.Bool().Draw(t, "endless"),
		Stage:      rapid.SampledFrom(content.Stages.Keys).Draw(t, "stage"),
		Characters: rapid.SliceOfN(rapid.SampledFrom(content.Characters.Keys), 1, game.MaxPlayers).Draw(t, "characters"),
	}
}

func TestARestoredRunGoesOnExactlyAsAnUnbrokenOne(t *testing.T) {
	t.Parallel()
	contents := []*data.Content{build(t, busy), build(t, busy, walled)}
	rapid.Check(t, func(t *rapid.T) {
		content := contents[rapid.IntRange(0, 1).Draw(t, "walls")]
		goesOnUnbroken(t, beginWith(t, content, drawSetup(t, content)), 600)
	})
}

func TestARestoredRunOfTheShippedGameDoesToo(t *testing.T) {
	t.Parallel()
	content := shipped()
	rapid.Check(t, func(t *rapid.T) {
		s := beginWith(t, content, drawSetup(t, content))
		for _, weapon := range rapid.SliceOfN(rapid.SampledFrom(content.Weapons.Keys), 3, 6).Draw(t, "weapons") {
			s.GiveWeapon(s.p.ID, weapon)
		}
		s.Recruit(s.p, rapid.SampledFrom(content.Companions.Keys).Draw(t, "companion"))
		s.run(1)
		goesOnUnbroken(t, s, 300)
	})
}

func TestARunSavedWithoutItsModLosesNothing(t *testing.T) {
	const mod = `stages.cave.people = [{ id = "ghost", position = [300, 0] }]
		characters.witch = { weapons = ["wand"], items = ["charm"], modifiers = { max_health = 100 } }
		weapons.wand = { extends = "dart", range = 1 }
		upgrades.hat.modifiers.armor = 3
		items.charm = {}
		enemies.wolf = { extends = "slime", weapons = ["wand"] }
		npcs.ghost = {}
		companions.ghost = { extends = "friend", npc = "ghost", weapons = ["wand"] }`
	with, without := build(t, mod), build(t)
	s := beginWith(t, with, game.Setup{Stage: id("cave"), Characters: []string{id("witch")}})
	s.GiveUpgrade(s.p, id("hat"))
	ghost, wolf, charm := s.Recruit(s.p, id("ghost")), s.spawn("wolf", 900, 0), s.spawn("charm", 0, 900)
	s.hurt(wolf, 4)
	s.hurt(s.p.ID, 53)
	s.ApplyStatus(wolf, 0, id("chill"), "", 0)
	s.run(1)

	bare := s.resumed(without)
	bare.run(120)
	same(t, "missing", strings.Join(slices.Sorted(slices.Values(bare.Missing())), " "),
		"base:cave base:charm base:ghost base:hat base:wand base:witch base:wolf")
	resumed := bare.resumed(with)
	bare.SetContent(with)
	for _, s := range []*scene{resumed, bare} {
		same(t, "missing once it is back", len(s.Missing()), 0)
		same(t, "stage", s.Stage().ID, id("cave"))
		same(t, "health", s.p.Health.Current, 150)
		same(t, "armor", s.p.Stats.Armor, 3)
		same(t, "charms", s.held("charm"), 1)
		same(t, "armed", len(s.p.Weapons)+len(s.WeaponSlots(wolf))+len(s.WeaponSlots(ghost)), 3)
		same(t, "people", s.Count(game.ClassNPC), 1)
		same(t, "the charm lies there", s.alive(charm), true)
		same(t, "the wolf's wound", s.lost(wolf), 4)
		s.run(60)
		near(t, "the wolf, whose chill has passed", s.pos(wolf).X, 839.5, 0.1)
		s.run(120)
		near(t, "the companion", s.pos(ghost).Len(), 60, 11)
	}
}

func FuzzRestore(f *testing.F) {
	content, other := build(f, busy, walled), build(f)
	s, m := beginWith(f, content, twoPlayers), monkey{}
	for range 3 {
		f.Add([]byte(s.snapshot()))
		for range 40 {
			s.Step(m.next(s.World))
		}
	}
	f.Fuzz(func(_ *testing.T, saved []byte) {
		w, err := game.Restore(content, saved)
		if err != nil {
			return
		}
		var m monkey
		for range 20 {
			w.Step(m.next(w))
		}
		w.SetContent(other)
		w.Step(nil)
	})
}

func TestNoWrongNumberInASaveStopsTheGame(t *testing.T) {
	t.Parallel()
	content := build(t, busy)
	s, m := beginWith(t, content, twoPlayers), monkey{}
	for range 100 {
		s.Step(m.next(s.World))
	}
	saved, dice := s.snapshot(), rng.New(1, "damage")
	wrong := []string{"0", "-1", "3", "-2000000000", "2000000000", "9000000000000000000", "3e38", "-3e38", "1e-40"}
	for _, number := range regexp.MustCompile(`:-?[0-9][0-9.e-]*`).FindAllStringIndex(saved, -1) {
		damaged := saved[:number[0]+1] + wrong[dice.Index(len(wrong))] + saved[number[1]:]
		if w, err := game.Restore(content, []byte(damaged)); err == nil {
			for range 3 {
				w.Step(m.next(w))
			}
		}
	}
}
