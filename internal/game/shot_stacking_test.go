package game_test

import (
	"testing"

	"duskward/internal/data"
	"duskward/internal/game"
)

func TestReturnAddsToWhatComesBackAnywayAndToAChain(t *testing.T) {
	for behaviour, wanted := range map[string]float32{
		`{ type = "projectile", recoil = 720 }, pierce = 99, duration = 1.8`: 25, behaviours["chain"]: 15,
	} {
		s := armed(t, behaviour, `{ type = "return", damage = 0.5 }`)
		post := s.spawn("post", 100, 0)
		s.run(200)
		same(t, behaviour, s.lost(post), wanted)
	}
}

func TestTwoGrantsOfAModifierAreAsTwoLevels(t *testing.T) {
	const both = `{ type = "grow", percent = 50 }, { type = "home", drift = 50, head_start = 1 }`
	landed := func(modifiers string, levels int) (found game.Body) {
		s := armed(t, `{ type = "strike", delay = 1 }, aim = "facing", range = 400`, modifiers)
		for range levels - 1 {
			s.GiveUpgrade(s.p, id("charm"))
		}
		s.spawn("post", 100, 0)
		s.run(1)
		s.EachShot(func(body *game.Body, _ *game.Shot, _ *data.Weapon) { found = *body })
		return found
	}
	grants, levels := landed(both+","+both, 1), landed(both, 2)
	same(t, "the radius", grants.Radius, 10)
	same(t, "the radius by levels", levels.Radius, 10)
	same(t, "the place", grants.Pos, levels.Pos)
}

func TestDamageThatMultipliesOverGenerationsCanBeSaved(t *testing.T) {
	s := armed(t, behaviours["projectile"], `{ type = "split", count = 1, generations = 8, spread = 0, damage = 100 },
		{ type = "return", damage = 100 }`)
	for i := range 9 {
		s.spawn("post", 100+50*float32(i), 0)
	}
	attack := s.Prepare(s.p.ID, s.Weapon(id("wand")), 1)
	attack.Damage = 1e24
	s.Fire(attack)
	for range 100 {
		s.run(1)
		if _, err := s.Snapshot(); err != nil {
			t.Fatal(err)
		}
	}
}
