package play

import (
	"flag"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"duskward/internal/data"
	"duskward/internal/game"
	"duskward/internal/game/vec"
	"duskward/internal/launcher"
	"duskward/internal/mods/script"
	"duskward/internal/play/bot"
)

// arsenal is the base game on open ground without waves, where slimes are tough and leave no XP.
type arsenal struct {
	*data.Content
	library *launcher.Library
}

func openArsenal(root string, sets ...string) arsenal {
	library, _ := openFolder(root, append([]string{
		`stages.moor.map=""`, "stages.moor.wave_size=0", "stages.moor.custom.night={_remove=true}", "enemies.slime.health=60", "enemies.slime.xp=0",
	}, sets...)...)
	return arsenal{library.Bundle().Content, library}
}

// offered lists the weapons that cards can offer, now or once they are unlocked.
func (a arsenal) offered() (weapons []*data.Weapon) {
	var unlockable []string
	for _, def := range a.Achievements.All() {
		unlockable = append(unlockable, def.Unlocks...)
	}
	for id, def := range a.Weapons.All() {
		if !def.Locked || slices.Contains(unlockable, id) {
			weapons = append(weapons, def)
		}
	}
	return weapons
}

// choices lists the sides of each of a weapon's forks, from the lowest level up.
func (a arsenal) choices(weapon *data.Weapon) (choices [][]string) {
	byLevel := map[int][]string{}
	for id, fork := range a.Forks.All() {
		if fork.Weapon == weapon.ID {
			byLevel[fork.Level] = append(byLevel[fork.Level], id)
		}
	}
	for _, level := range slices.Sorted(maps.Keys(byLevel)) {
		choices = append(choices, byLevel[level])
	}
	return choices
}

// line lists a weapon and all that it can become.
func (a arsenal) line(weapon *data.Weapon) []*data.Weapon {
	if weapon.Evolves == nil {
		return []*data.Weapon{weapon}
	}
	return append([]*data.Weapon{weapon}, a.line(a.Weapons.Get(weapon.Evolves.Into))...)
}

// held returns a weapon at its last level, with some forks.
func held(weapon *data.Weapon, forks ...string) game.WeaponSlot {
	slot := game.WeaponSlot{ID: weapon.ID, Level: weapon.MaxLevel()}
	if len(forks) > 0 {
		slot.Forked = slot.ID
	}
	for _, fork := range forks {
		slot.Forked += " " + fork
	}
	return slot
}

// skirmish is a short fight at night beside a lit lamp and on half a lantern, in which the players do all that a fork may depend on.
type skirmish struct {
	*Run
	foes int
}

const skirmishTicks = 9 * game.TicksPerSecond

func (a arsenal) skirmish(seed uint64, players, foes int, weapons ...game.WeaponSlot) skirmish {
	setup := game.Setup{Seed: seed, Invincible: true, Characters: slices.Repeat([]string{"base:warden"}, players)}
	s := skirmish{orFail(Start(a.library.Bundle(), setup, OptionsFor(a.library, script.Options{}))), foes}
	s.Step(nil)
	s.Scripts.Eval(`game.setHour(21) local x, y = game.position(game.players()[1]) game.spawnEntity("lamp_lit", x + 260, y - 120)`)
	for _, p := range s.World.Players {
		p.Weapons = slices.Clone(weapons)
		s.World.SetStat(p, "base:oil", 50)
	}
	return s
}

// play has the players walk in a circle, stand, hide, open the beam and dash, while the dead are replaced from all sides.
func (s skirmish) play(ticks int) {
	w := s.World
	for tick := range ticks {
		if missing := s.foes - w.Count(game.ClassEnemy); missing > 0 && tick%30 == 0 {
			s.Scripts.Eval(fmt.Sprintf(`local x, y = game.position(game.players()[1])
				for i = 1, %d do
					local angle, distance = 2.4 * i + %d, %d + i * 37 %% 300
					local foe = game.spawnEntity("slime", x + distance * math.cos(angle), y + distance * math.sin(angle))
					if i %% 5 == 0 then game.applyStatus(foe, "bleed", 9) end
				end`, missing, tick, min(100+10*tick, 400)))
		}
		var in game.Input
		switch beat := float64(tick%skirmishTicks) / game.TicksPerSecond; {
		case beat < 3.5 || beat > 7.7:
			in.SetMove(vec.Polar(float32(tick)/28, 1))
		case beat > 5.5:
			in.Own = "shutter"
		}
		if tick%skirmishTicks == 8*game.TicksPerSecond {
			in.Buttons = game.ButtonDash
		}
		inputs := bot.Inputs(bot.New("idle"), w, nil)
		for i := range inputs {
			if inputs[i].Order.Verb == "" {
				inputs[i] = in
			}
		}
		s.Step(inputs)
	}
}

// outcome is what a player would notice of a skirmish.
type outcome struct {
	damage float64
	crowd  vec.V
}

func (a arsenal) outcomeWith(t *testing.T, weapon game.WeaponSlot) (o outcome) {
	s := a.skirmish(1, 1, 60, weapon)
	defer s.Close()
	s.play(skirmishTicks)
	if problems := s.Problems(); len(problems) > 0 {
		t.Errorf("%v: %v", weapon, problems)
	}
	for _, id := range slices.Sorted(maps.Keys(s.World.Damage)) {
		o.damage += s.World.Damage[id]
	}
	s.World.EachEnemy(func(body *game.Body, _ *game.Health, _ *game.AIState, _ *data.Enemy) { o.crowd = o.crowd.Add(body.Pos) })
	return o
}

func TestEveryWeaponForksTwiceAndEvolves(t *testing.T) {
	a := openArsenal(t.TempDir())
	for _, weapon := range a.offered() {
		choices := a.choices(weapon)
		if len(choices) != 2 || len(choices[0]) != 2 || len(choices[1]) != 2 {
			t.Errorf("%s has the forks %v, want two with two sides each", weapon.ID, choices)
		}
		if weapon.Evolves == nil || weapon.Evolves.Consumes {
			t.Errorf("%s has no evolution", weapon.ID)
		}
	}
}

func TestEveryWeaponForkAndFusionHasAnIconOfItsOwn(t *testing.T) {
	a, icons := openArsenal(t.TempDir()), map[string]string{}
	for _, weapon := range a.offered() {
		for _, form := range a.line(weapon) {
			icons[form.ID] = form.Icon
		}
	}
	for id, fork := range a.Forks.All() {
		icons["the fork "+id] = fork.Icon
	}
	owners := map[string]string{}
	for id, icon := range icons {
		picture := string(orFail(os.ReadFile(filepath.Join("../../Assets", icon))))
		if other, taken := owners[picture]; taken {
			t.Errorf("%s and %s look alike", id, other)
		}
		owners[picture] = id
	}
}

func TestEachSideOfAForkChangesAFight(t *testing.T) {
	a := openArsenal(t.TempDir())
	for _, weapon := range a.offered() {
		for _, form := range a.line(weapon)[:min(len(a.line(weapon)), 2)] {
			plain := a.outcomeWith(t, held(form))
			for _, sides := range a.choices(weapon) {
				seen := map[outcome]string{plain: "no fork"}
				for _, side := range sides {
					o := a.outcomeWith(t, held(form, side))
					if other, same := seen[o]; same {
						t.Errorf("%s fights with %s as with %s", form.ID, side, other)
					}
					seen[o] = side
				}
			}
		}
	}
}

// A budget that runs out, an endless chain of events and a script's error are each a problem of the run.
func TestAnyBuildStaysWithinTheTick(t *testing.T) {
	a := openArsenal(t.TempDir(), "enemies.slime.health=400")
	var relics, upgrades []string
	for id := range a.Relics.All() {
		relics = append(relics, id)
	}
	for id := range a.Upgrades.All() {
		upgrades = append(upgrades, id)
	}
	const builds = "20"
	defer flag.Set("rapid.checks", flag.Lookup("rapid.checks").Value.String()) //nolint:errcheck // it has just been read
	_ = flag.Set("rapid.checks", builds)
	rapid.Check(t, func(t *rapid.T) {
		offered := a.offered()
		var weapons []game.WeaponSlot
		for _, i := range rapid.SliceOfNDistinct(rapid.IntRange(0, len(offered)-1), 6, 6, rapid.ID).Draw(t, "weapons") {
			line := a.line(offered[i])
			form := rapid.IntRange(0, len(line)-1).Draw(t, "form")
			var forks []string
			for _, sides := range a.choices(offered[i]) {
				if form < 2 { // a fusion has none
					forks = append(forks, rapid.SampledFrom(sides).Draw(t, "side"))
				}
			}
			weapons = append(weapons, held(line[form], forks...))
		}
		t.Log(weapons)
		s := a.skirmish(rapid.Uint64().Draw(t, "seed"), rapid.IntRange(1, 4).Draw(t, "players"), 300, weapons...)
		defer s.Close()
		for _, p := range s.World.Players {
			for _, id := range rapid.SliceOfNDistinct(rapid.SampledFrom(relics), 8, 14, rapid.ID).Draw(t, "relics") {
				s.World.GiveRelic(p, id)
			}
			for _, id := range rapid.SliceOfN(rapid.SampledFrom(upgrades), 10, 20).Draw(t, "upgrades") {
				s.World.GiveUpgrade(p, id)
			}
		}
		s.play(skirmishTicks)
		if problems := s.Problems(); len(problems) > 0 {
			t.Fatal(problems)
		}
	})
}

func TestEveryRelicCanHearOfAWholeTideAtOnce(t *testing.T) {
	const tide = 5000
	a := openArsenal(t.TempDir(), `weapons.rime_bell={ area = 2000, range = 0, damage = 100000, cooldown = 100 }`)
	s := a.skirmish(1, 1, 0)
	defer s.Close()
	w, p := s.World, s.World.Players[0]
	for id, def := range a.Relics.All() {
		if def.Pool == "found" && len(def.ShotModifiers) == 0 {
			w.GiveRelic(p, id)
		}
	}
	for i := range tide {
		w.Spawn("base:slime", p.Pos.Add(vec.Polar(float32(i), 500+float32(i)/10)))
	}
	w.GiveWeapon(p.ID, "base:rime_bell")
	s.play(10)
	if problems := s.Problems(); w.Kills < tide || len(problems) > 0 {
		t.Errorf("%d were slain, with %v", w.Kills, problems)
	}
}
