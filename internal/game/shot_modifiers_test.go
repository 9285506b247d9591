package game_test

import (
	"fmt"
	gomaps "maps"
	"slices"
	"strings"
	"testing"

	"duskward/internal/data"
	"duskward/internal/game"
	"duskward/internal/game/rng"
	"duskward/internal/game/vec"

	"pgregory.net/rapid"
)

var behaviours = map[string]string{
	"projectile": `{ type = "projectile" }`, "sickle": `{ type = "projectile", recoil = 1200 }`,
	"sweep": `{ type = "sweep", arc = 40 }, area = 110`, "orbit": `{ type = "orbit", distance = 100 }`,
	"pulse": `{ type = "pulse" }, area = 105`, "strike": `{ type = "strike" }`, "zone": `{ type = "zone", every = 0.5 }`,
	"beam": `{ type = "beam", length = 110 }`, "chain": `{ type = "chain", leap = 1 }`,
}

// armed begins with one attack of a dart that has this behaviour, and a charm with these modifiers.
func armed(t tester, behaviour, modifiers string) *scene {
	s := begin(t, `weapons.wand = { extends = "dart", tags = ["wood"], behaviour = `+behaviour+" }",
		"upgrades.charm = { max_level = 9, shot_modifiers = ["+modifiers+"] }")
	s.GiveUpgrade(s.p, id("charm"))
	s.GiveWeapon(s.p.ID, id("wand"))
	return s
}

// crowd stands one post at 100, 0, in reach of every behaviour, and more beyond it.
func (s *scene) crowd() {
	s.spawn("post", 100, 0)
	for i := range 48 {
		s.spawn("post", 125+25*float32(i%6), 25*float32(i/6)-100)
	}
}

func TestEachModifierMakesMoreOfEveryWeapon(t *testing.T) {
	t.Parallel()
	for name, behaviour := range behaviours {
		dealt := func(modifier string) float64 {
			s := armed(t, behaviour, modifier)
			s.crowd()
			s.run(300)
			same(t, name+" with "+modifier+": shots left", s.Count(game.ClassShot), 0)
			return s.Damage[id("wand")]
		}
		plain := dealt("")
		for _, modifier := range []string{`{ type = "split", size = 4 }`, `"bounce"`, `"chain"`, `{ type = "grow", percent = 900 }`} {
			// A projectile that is spent at once gains nothing by its size, nor does a chain; the sickle is the first.
			spent := name == "projectile" || name == "sickle" || name == "chain"
			if got := dealt(modifier); got <= plain && (!spent || !strings.Contains(modifier, "grow")) {
				t.Errorf("%s deals %v with %s, and %v without", name, got, modifier, plain)
			}
		}
	}
}

func TestModifiersByTheirNumbers(t *testing.T) {
	for name, c := range map[string]struct {
		modifiers string
		posts     [][2]float32
		lost      []float32
	}{
		"split":  {`"split"`, [][2]float32{{100, 0}, {150, 50}, {150, -50}, {200, 0}}, []float32{10, 5, 5, 0}},
		"pierce": {`"pierce", "pierce"`, [][2]float32{{100, 0}, {150, 0}, {200, 0}, {250, 0}}, []float32{10, 10, 10, 0}},
		"bounce": {`"bounce"`, [][2]float32{{100, 0}, {100, 120}, {-100, 200}}, []float32{10, 10, 0}},
		"chain": {
			`{ type = "chain", count = 2 }`, [][2]float32{{100, 0}, {100, 90}, {100, 200}, {100, 330}}, []float32{10, 5, 5, 0},
		},
		"return":           {`"pierce", { type = "return", damage = 0.5 }`, [][2]float32{{100, 0}, {200, 0}}, []float32{15, 10}},
		"split and home":   {`"split", "home"`, [][2]float32{{100, 0}, {300, 0}}, []float32{10, 10}},
		"for another tag":  {`{ type = "pierce", tags = ["iron"] }`, [][2]float32{{100, 0}, {150, 0}}, []float32{10, 0}},
		"for its tag":      {`{ type = "pierce", tags = ["wood"] }`, [][2]float32{{100, 0}, {150, 0}}, []float32{10, 10}},
		"by its behaviour": {`{ type = "pierce", tags = ["projectile"] }`, [][2]float32{{100, 0}, {150, 0}}, []float32{10, 10}},
	} {
		t.Run(name, func(t *testing.T) {
			s := armed(t, behaviours["projectile"], c.modifiers)
			var posts []game.ID
			for _, p := range c.posts {
				s.spawn("post", p[0], p[1])
			}
			s.run(200)
			for i, post := range posts {
				same(t, fmt.Sprint("post ", i), s.lost(post), c.lost[i])
			}
		})
	}
}

func TestASickleStillReturnsWhateverSteersIt(t *testing.T) {
	for _, modifiers := range []string{`"home"`, `"bounce"`, `"split", "home", "bounce"`, `"return"`} {
		s := armed(t, `{ type = "projectile", recoil = 720 }, pierce = 99, duration = 1.8`, modifiers)
		s.spawn("post", 150, 0)
		s.spawn("post", 150, 200)
		last := map[game.ID]float32{}
		for range 400 {
			s.run(1, game.Input{MoveY: -60})
			s.EachShot(func(body *game.Body, _ *game.Shot, _ *data.Weapon) { last[body.ID] = body.Pos.Sub(s.p.Pos).Len() })
		}
		same(t, "any were thrown", len(last) > 0, true)
		for _, distance := range last {
			near(t, modifiers+": the distance at its end", distance, 0, 40)
		}
	}
}

func TestAnyModifiersOnAnyWeaponEndAndResume(t *testing.T) {
	t.Parallel()
	all := []string{
		`{ type = "split", count = 3, generations = 8 }`, `"home"`, `{ type = "bounce", count = 5 }`,
		`"return"`, `"pierce"`, `"chain"`, `"grow"`,
	}
	rapid.Check(t, func(t *rapid.T) {
		modifiers := strings.Join(rapid.SliceOfN(rapid.SampledFrom(all), 1, 5).Draw(t, "modifiers"), ",")
		s := armed(t, behaviours[rapid.SampledFrom(slices.Sorted(gomaps.Keys(behaviours))).Draw(t, "behaviour")], modifiers)
		s.crowd()
		s.run(25)
		twin := s.resumed(s.Content())
		for range 30 {
			before := s.Work()
			s.run(1)
			twin.run(1)
			same(t, "the step kept to its bound", s.Work()-before <= 3*game.MaxWork, true)
		}
		same(t, "resumed", twin.Checksum(), s.Checksum())
		s.EachShot(func(_ *game.Body, shot *game.Shot, _ *data.Weapon) {
			same(t, "within the generations", shot.Generation <= game.MaxGenerations, true)
		})
	})
}

func TestSlotsDashAndAimByCharacter(t *testing.T) {
	s := begin(t, `characters.hero = { weapon_slots = 1, upgrade_slots = 0, dash = "hop", aim = "pointer", weapons = ["dart"] }
		abilities.hop = { cooldown = 1, actions = [{ type = "dash", distance = 30, seconds = 0.1 }] }
		weapons.blast.locked = false
		upgrades.boots.locked = false`)
	deck, _ := s.CardPool(s.p)
	same(t, "cards with no slot free", len(deck), 0)
	nearest, pointedAt := s.spawn("post", 60, 0), s.spawn("post", 0, 200)
	s.run(30, game.Input{PointerY: 300})
	same(t, "the nearest", s.lost(nearest), 0)
	same(t, "the one pointed at", s.lost(pointedAt), 10)
	s.run(20, game.Input{Buttons: game.ButtonDash})
	near(t, "the dash", s.p.Pos.X, 30, 0.01)
}

func TestAWeaponEvolvesWithAnother(t *testing.T) {
	s := begin(t, `weapons.dart.evolves = { into = "both", with = "blast", consumes = true }
		weapons.both.extends = "blast"`)
	s.GiveWeapon(s.p.ID, id("dart"))
	same(t, "without the other", s.Evolving(s.p, id("both")), nil)
	s.GiveWeapon(s.p.ID, id("blast"))
	s.GainXP(s.p, 10)
	s.run(1)
	s.order(game.Choose, "", 0)
	same(t, "weapons", fmt.Sprint(len(s.p.Weapons), s.p.Weapons[0].ID), fmt.Sprint(1, id("both")))
}

func BenchmarkShotsWithThreeModifiers(b *testing.B) {
	const shots, enemies = 5000, 2000
	s := armed(b, `{ type = "projectile" }, range = 1, duration = 2, damage = 0`, `"home", "bounce", { type = "split", count = 1 }`)
	dice := rng.New(1, "bench")
	anywhere := func() vec.V { return at(dice.Between(-1900, 1900), dice.Between(-1900, 1900)) }
	for range enemies {
		s.Spawn(id("post"), anywhere())
	}
	attack := s.Prepare(s.p.ID, s.Weapon(id("wand")), 1)
	for b.Loop() {
		for s.Count(game.ClassShot) < shots {
			attack.Angle = dice.Between(0, vec.Turn)
			s.Launch(attack.Weapon, attack.Shot(game.Flying), anywhere(), attack.Area)
		}
		s.Step(nil)
	}
	b.ReportMetric(float64(s.Count(game.ClassShot)), "shots")
}
