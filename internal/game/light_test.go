package game_test

import (
	"fmt"
	"runtime"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"duskward/internal/game"
	"duskward/internal/game/vec"
)

// dark is the deep of the night, with a lantern of 100, and a lamp to set down.
const dark = `
daynight = { lit_from = 0.5, shroud = { 18 = 1 } }
spawning = { notice_range = 50, lure_range = 1000 }
characters.hero.light = { radius = 100 }
enemies._defaults.in_dark = { speed = 2, damage = 0.5, damage_taken = 0.25 }
npcs.lamp = { light = { radius = 80, lure = 0.5 } }
npcs.glimmer = { light = { radius = 80, lure = 1, color = "#ffffff40" } }
`

func (s *scene) hide() { s.SetStat(s.p, id("lure"), 0) }

func (s *scene) heading(enemy game.ID) vec.V {
	from := s.pos(enemy)
	s.run(1)
	return s.pos(enemy).Sub(from).Unit()
}

func TestOnlyAStrongLightMakesGroundLit(t *testing.T) {
	s := begin(t, dark)
	s.spawn("lamp", 500, 0)
	s.spawn("glimmer", -500, 0)
	for place, want := range map[vec.V]bool{at(99, 0): true, at(101, 0): false, at(500, 79): true, at(500, 81): false, at(-500, 0): false} {
		same(t, fmt.Sprint("lit at ", place), s.IsLit(place), want)
	}
}

func TestAnUnlitEnemyIsShrouded(t *testing.T) {
	s := begin(t, dark)
	lit, unlit := s.spawn("post", 60, 0), s.spawn("post", 300, 0)
	s.hurt(lit, 100)
	s.hurt(unlit, 100)
	same(t, "damage in the light", s.lost(lit), 100)
	same(t, "damage in the dark", s.lost(unlit), 25)

	slow, fast := s.spawn("slime", 0, 90), s.spawn("slime", 0, -900)
	s.run(30)
	near(t, "half a second in the light", 90-s.pos(slow).Y, 30, 0.1)
	near(t, "half a second in the dark", s.pos(fast).Y+900, 60, 0.1)
}

func TestAnUnshroudedWeaponHitsAsHardInTheDark(t *testing.T) {
	s := begin(t, dark, `weapons.fang = { locked = true, unshrouded = true, damage = 100, cooldown = 100, area = 400, behaviour = "pulse" }`)
	lit, unlit := s.spawn("post", 60, 0), s.spawn("post", 300, 0)
	s.GiveWeapon(s.p.ID, id("fang"))
	s.run(1)
	same(t, "damage in the light", s.lost(lit), 100)
	same(t, "damage in the dark", s.lost(unlit), 100)
}

func TestTheTouchOfAnUnlitEnemyIsAsItsDataSays(t *testing.T) {
	s := begin(t, dark, "characters.hero.light.radius = 0")
	s.spawn("slime", 0, 0)
	s.run(1)
	same(t, "damage", s.lost(s.p.ID), 5)
}

func TestTheDarkDeepensFromHourToHour(t *testing.T) {
	s := begin(t, dark, "daynight.shroud = { 18 = -1, 20 = 1 }\ndaynight.seconds_per_hour = 1")
	post := s.spawn("post", 300, 0)
	s.run(game.TicksPerSecond / 2)
	s.hurt(post, 100)
	same(t, "damage at dusk", s.lost(post), 100)
	s.run(game.TicksPerSecond)
	s.hurt(post, 100)
	near(t, "damage an hour later", s.lost(post)-100, 62.5, 0.01)
}

func TestAnArcLightsWhatItHitsAndNoMore(t *testing.T) {
	s := begin(t, dark, `weapons.cone = { locked = true, damage = 100, cooldown = 100, area = 200, duration = 1, aim = "facing",
		behaviour = { type = "sweep", arc = 60 }, light = { radius = 200 } }`)
	s.SetStat(s.p, id("area"), 2)
	post := s.spawn("post", 350, 0)
	s.GiveWeapon(s.p.ID, id("cone"))
	s.run(1)
	same(t, "damage", s.lost(post), 100)
	for place, want := range map[vec.V]bool{at(399, 0): true, at(401, 0): false, at(300, 160): true, at(300, 190): false, at(-300, 0): false} {
		same(t, fmt.Sprint("lit at ", place), s.IsLit(place), want)
	}
}

func TestWhatEnemiesAreDrawnTo(t *testing.T) {
	toPlayer, toLamp := at(-1, 0), at(0, 1)
	for _, c := range []struct {
		drawnTo string
		lampAt  float32
		radius  int
		hidden  bool
		want    vec.V
	}{
		{"nearest", 300, 80, false, toPlayer}, {"nearest", 150, 80, false, toLamp}, {"nearest", 900, 80, true, toLamp},
		{"nearest", 1100, 80, true, toPlayer}, // where they were last seen
		{"brightest", 600, 200, false, toLamp}, {"brightest", 300, 50, false, toPlayer},
		{"lamps", 900, 80, false, toLamp}, {"lamps", 1100, 80, false, toPlayer}, {"players", 100, 80, true, toPlayer},
	} {
		s := begin(t, dark, fmt.Sprintf("enemies.slime.drawn_to = %q\nnpcs.lamp.light.radius = %d", c.drawnTo, c.radius))
		s.run(1)
		if c.hidden {
			s.hide()
		}
		s.spawn("lamp", 400, c.lampAt)
		near(t, fmt.Sprint(c), s.heading(s.spawn("slime", 400, 0)).Dot(c.want), 1, 0.001)
	}
}

func TestAHiddenPlayerIsSoughtWhereTheyWereLastSeen(t *testing.T) {
	s := begin(t, dark, `weapons.spit = { extends = "dart", cooldown = 0.1 }`+"\n"+`enemies.spitter = { extends = "post", weapons = ["spit"] }`)
	s.run(1)
	s.hide()
	s.run(2*game.TicksPerSecond, right)
	s.spawn("spitter", 240, 200)
	near(t, "from afar", s.heading(s.spawn("slime", 0, 300)).Y, -1, 0.001)
	near(t, "from close by", s.heading(s.spawn("slime", 240, -45)).Y, 1, 0.001)
	s.run(10)
	same(t, "shots at them", s.Count(game.ClassShot), 0)
	s.SetStat(s.p, id("lure"), 1)
	s.run(10)
	same(t, "shot at once seen", s.Count(game.ClassShot) > 0, true)
}

func TestALampDrawsEnemiesRoundAWall(t *testing.T) {
	s := begin(t, dark, walled)
	s.hide()
	s.spawn("lamp", 400, 0)
	slime := s.spawn("slime", -100, 100)
	s.run(15 * game.TicksPerSecond)
	near(t, "its distance from the lamp", s.pos(slime).Sub(at(400, 0)).Len(), 0, 15)
}

func TestAChangedLightIsSavedAndGoesWithItsEntity(t *testing.T) {
	s := begin(t, dark)
	post := s.spawn("post", 600, 0)
	s.SetLight(post, &game.OwnLight{Radius: new(float32(50))})
	s.SetLight(post, &game.OwnLight{Lure: new(float32(2))})
	same(t, "lit at once", s.IsLit(at(640, 0)), true)
	s.run(1)
	same(t, "lit when resumed", s.resumed(s.Content()).IsLit(at(640, 0)), true)
	s.Remove(post)
	s.run(1)
	same(t, "lit when it has gone", s.IsLit(at(640, 0)), false)
	same(t, "changes kept", len(s.OwnLights), 0)
}

func TestTheFieldAgreesWithItsLights(t *testing.T) {
	content := build(t, dark, "stages.field.size = [40000, 40000]")
	place := rapid.Custom(func(t *rapid.T) vec.V {
		return at(rapid.Float32Range(-9000, 9000).Draw(t, "x"), rapid.Float32Range(-9000, 9000).Draw(t, "y"))
	})
	rapid.Check(t, func(t *rapid.T) {
		s := beginWith(t, content, game.Setup{})
		for _, pos := range rapid.SliceOfN(place, 0, game.MaxLights+20).Draw(t, "lamps") {
			s.SetLight(s.Spawn(id("lamp"), pos), &game.OwnLight{Radius: new(rapid.Float32Range(1, 4096).Draw(t, "radius"))})
		}
		for _, pos := range rapid.SliceOfN(place, 20, 20).Draw(t, "places") {
			same(t, fmt.Sprint("lit at ", pos), s.IsLit(pos), slices.ContainsFunc(s.Lights(), func(l game.Light) bool { return l.Covers(pos) }))
		}
	})
}

func TestPastTheLimitTheNearestLightsCount(t *testing.T) {
	s := begin(t, dark)
	for i := range 2 * game.MaxLights {
		s.spawn("lamp", 1900-float32(i), 1900)
	}
	s.spawn("lamp", 300, 0)
	same(t, "lights", len(s.Lights()), game.MaxLights)
	same(t, "the lantern and the near lamp shine", s.IsLit(at(0, 0)) && s.IsLit(at(300, 0)), true)
}

func TestCrowdPointsAtTheThickest(t *testing.T) {
	for _, angle := range []float32{0, 1, 3.1, -3.1, -2} {
		s := begin(t)
		for i := range 8 {
			pos := vec.Polar(angle+float32(i%2)*0.2-0.1, 100+25*float32(i))
			s.spawn("post", pos.X, pos.Y)
			s.spawn("post", -pos.Y*float32(i%3), pos.X*float32(i%3)+1000*float32(i%2))
		}
		s.run(1)
		count, got := s.Crowd(at(0, 0), 400, 0.8)
		same(t, "at least the eight", count >= 8, true)
		near(t, "angle", vec.AngleBetween(angle, got), 0, 0.1)
	}
}

func TestAHeldClockStandsForOneTick(t *testing.T) {
	s := begin(t)
	s.Clock.Held = true
	s.run(1)
	same(t, "held", s.Clock.Fraction, 0)
	s.run(1)
	same(t, "going again", s.Clock.Fraction > 0, true)
}

func TestAChaseThatEbbsDrawsBackAndIsGone(t *testing.T) {
	s := begin(t, "enemies.slime.ai = { seconds = 1, ebb = 1 }")
	slime := s.spawn("slime", 500, 0)
	s.run(game.TicksPerSecond)
	near(t, "drawing back", s.heading(slime).X, 1, 0.001)
	s.run(game.TicksPerSecond)
	same(t, "alive", s.alive(slime), false)
	same(t, "kills", s.Kills, 0)
	same(t, "the most alive", s.PeakAlive, 1)
}

func TestAGivenPartyLeavesRoomForNobodyElse(t *testing.T) {
	for _, party := range [][]string{{}, {id("friend")}} {
		s := beginWith(t, build(t), game.Setup{Party: &party})
		s = s.resumed(s.Content())
		s.Recruit(s.p, id("other"))
		same(t, "companions", len(s.Companions), len(party))
	}
}

func TestAHiddenPlayersTrailIsPickedUpNowAndThen(t *testing.T) {
	s := begin(t, dark, "spawning.scent_seconds = 2")
	s.run(1)
	s.hide()
	s.run(2*game.TicksPerSecond-1, right)
	same(t, "before", s.p.Seen, at(0, 0))
	s.run(game.TicksPerSecond, right)
	near(t, "after", s.p.Seen.X, 240, 0.1)
}

func TestNothingChargesAtALamp(t *testing.T) {
	s := begin(t, dark, `enemies.hound = { extends = "slime", ai = { type = "charge", aggro_range = 200, distance = 100, speed = 100 } }`)
	s.spawn("lamp", 900, 0)
	s.spawn("hound", 800, 0)
	s.run(10)
	same(t, "at the lamp", s.seen[game.WoundUp], 0)
	s.spawn("hound", 100, 0)
	s.run(10)
	same(t, "at the player", s.seen[game.WoundUp], 1)
}

func TestThreadsChangeNothingAmongWallsAndLamps(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	content := withYard(t, 50, onYard, dark)
	var snapshots [][]byte
	for _, threads := range []int{1, 3} {
		runtime.GOMAXPROCS(threads)
		s := beginWith(t, content, game.Setup{Invincible: true})
		s.spawn("lamp", 500, 300)
		s.spawn("lamp", -600, -100)
		var last game.ID
		for i := range 6400 {
			last = s.spawn("slime", float32(i%80*18-720), float32(i/80*18-720))
		}
		for step := range 30 {
			switch step {
			case 10:
				s.hide()
			case 20:
				s.wall(64, -160, 32, 320, true)
			}
			if threads > 1 { // nor does a script's question
				s.DrawnTo(last)
			}
			s.run(1, right)
		}
		snapshot, err := s.Snapshot()
		if err != nil {
			t.Fatal(err)
		}
		snapshots = append(snapshots, snapshot)
	}
	same(t, "the worlds are alike", slices.Equal(snapshots[0], snapshots[1]), true)
}

func TestChasersSlowDownAtALampButNotAtAPlayer(t *testing.T) {
	s := begin(t, dark, "spawning.gather_range = 80")
	s.spawn("lamp", 900, 0)
	atLamp, atPlayer := s.spawn("slime", 860, 0), s.spawn("slime", 40, 0)
	s.run(1)
	near(t, "at the lamp", s.pos(atLamp).X, 860.5, 0.001)
	near(t, "at the player", s.pos(atPlayer).X, 39, 0.001)
}

func TestADarkDeeperThan1DividesOnlyTheDamageThatItLessens(t *testing.T) {
	s := begin(t, dark, "daynight.shroud = { 18 = 5 }\nenemies.owl = { extends = 'post', in_dark = { damage_taken = 2 } }")
	lit, unlit, owl := s.spawn("post", 60, 0), s.spawn("post", 300, 0), s.spawn("owl", -300, 0)
	for _, enemy := range []game.ID{lit, unlit, owl} {
		s.hurt(enemy, 100)
	}
	same(t, "damage in the light", s.lost(lit), 100)
	same(t, "damage in the dark", s.lost(unlit), 5)
	same(t, "damage to one that is weak in the dark", s.lost(owl), 200)
	same(t, "the shroud that is drawn", s.Shroud(), 1)
}
