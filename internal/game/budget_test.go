package game_test

import (
	"fmt"
	"strings"
	"testing"

	"duskward/internal/data"
	"duskward/internal/game"
)

const ember = `weapons.ember = { cooldown = 0, amount = 1000, duration = 3600, area = 10000, behaviour = { type = "orbit" } }`

func repeated(element string, count int) string { return strings.Repeat(element+",", count) }

// Each of these is within every range, and multiplies to minutes of work in one tick.
func TestNoDataMakesAStepDoUnboundedWork(t *testing.T) {
	t.Parallel()
	const weapon = "weapons.ember = { cooldown = 0, amount = 1000, duration = 3600, pierce = 1000000, "
	for name, patch := range map[string]string{
		"huge orbits":    ember,
		"tiny shots":     weapon + `area = 1, behaviour = { type = "projectile", homing = 100 } }`,
		"random strikes": weapon + `range = 100000, aim = "random", behaviour = { type = "strike" } }`,
		"chains":         weapon + `behaviour = { type = "chain", leap = 10000 } }`,
		"traps":          weapon + `behaviour = { type = "zone", trap = 10000, delay = 0 } }`,
		"long on_hit": weapon + `area = 10000, behaviour = { type = "pulse" }, on_hit = [` +
			repeated(`{ type = "heal" }`, 2000) + "] }",
		"areas in on_hit": weapon + `area = 10000, behaviour = { type = "pulse" }, on_hit = [{ type = "damage", radius = 100000 }] }`,
		"fires itself":    weapon + `area = 10000, behaviour = { type = "pulse" }, on_hit = [{ type = "fire", weapon = "ember" }] }`,
		"stats in on_hit": weapon + `area = 10000, behaviour = { type = "pulse" }, on_hit = [
			{ type = "modify", stat = "armor", seconds = 9 }] }`,
		"every enemy fires": ember + "\nenemies.post.weapons = [\"ember\"]",
	} {
		t.Run(name, func(t *testing.T) {
			s := begin(t, patch)
			for i := range 10_000 {
				s.spawn("post", float32(i%100)/10, float32(i/100)/10)
			}
			s.GiveWeapon(s.p.ID, id("ember"))
			for range 3 {
				before := s.Work()
				s.run(1)
				if work := s.Work() - before; work > 3*game.MaxWork {
					t.Fatalf("a step did %d units of work", work)
				}
			}
			if shots := s.Count(game.ClassShot); shots > game.MaxSweep/8 {
				t.Errorf("%d shots are alive", shots)
			}
		})
	}
}

type refusals struct {
	game.NoHooks
	world *game.World
	seen  map[game.Limit]any
}

func (r refusals) StepDone() {
	for limit, payer := range r.world.Refusals() {
		if payer != nil {
			r.seen[game.Limit(limit)] = payer
		}
	}
}

func TestARunawayWeaponIsNamedAndStarvesNoOther(t *testing.T) {
	s := begin(t, ember, "weapons.dart.cooldown = 0.1")
	told := refusals{world: s.World, seen: map[game.Limit]any{}}
	s.SetHooks(told)
	post := s.spawn("post", 100, 0)
	s.GiveWeapon(s.p.ID, id("ember"))
	s.run(5)
	same(t, "orbits", s.Count(game.ClassShot), game.MaxSweep/game.MaxEntities)
	s.GiveWeapon(s.p.ID, id("dart"))
	s.run(30)
	same(t, "darts hit", s.lost(post) >= 30, true)
	same(t, "refused", told.seen[game.SweepLimit].(*data.Weapon).ID, id("ember"))
}

func TestEachModHasItsOwnRoomForNames(t *testing.T) {
	s := begin(t)
	for _, set := range []func(mod, name string) bool{
		func(mod, name string) bool { return s.SetLastingFlag(mod, name, true) },
		func(mod, name string) bool { return s.AddToTally(mod, name, 1) },
	} {
		for i := range game.MaxNames {
			same(t, "within the limit", set("greedy", fmt.Sprint("seen_", i)), true)
		}
		s = s.resumed(s.Content())
		same(t, "one more", set("greedy", "more"), false)
		same(t, "a known one", set("greedy", "seen_1"), true)
		same(t, "another mod's", set("story", "met"), true)
		same(t, "too long", set("wordy", strings.Repeat("x", game.MaxNameBytes+1)), false)
	}
	for i := range 2 * game.MaxNames {
		name := fmt.Sprint("passing_", i)
		same(t, "a cleared flag gives its room back", s.SetFlag("tidy", name, true) && s.SetFlag("tidy", name, false), true)
	}
	for i := range game.MaxModifiers {
		s.AddModifier("greedy", s.p, &data.Modify{Stat: id("armor"), Flat: float64(i)})
	}
	same(t, "one more modifier", s.AddModifier("greedy", s.p, &data.Modify{Stat: id("might")}), false)
	same(t, "another mod's modifier", s.AddModifier("story", s.p, &data.Modify{Stat: id("might")}), true)
}
