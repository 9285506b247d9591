package game_test

import (
	"math"
	"testing"

	"duskward/internal/game"
)

func TestWhereEachAITypeGetsToInASecond(t *testing.T) {
	for ai, want := range map[string]float64{
		`type = "chase", aggro_range = 400`:                         240,
		`type = "chase", aggro_range = 200`:                         300,
		`type = "aggressive", aggro_range = 400, drift = 0.5`:       240,
		`type = "aggressive", aggro_range = 100, drift = 0.5`:       270,
		`type = "wander", aggro_range = 400`:                        240,
		`type = "wander", leash = 100`:                              240,
		`type = "keep_distance", aggro_range = 400, distance = 280`: 280,
		`type = "circle", aggro_range = 400, inwards = 0`:           300,
		`type = "circle", aggro_range = 400, inwards = 0.5`:         300 - 60/math.Sqrt2,
		`type = "charge", aggro_range = 100`:                        240,
		`type = "rush", seconds = 2`:                                240,
		`type = "still"`:                                            300,
	} {
		s := begin(t, `enemies.it = { speed = 60, ai = { `+ai+` } }`)
		it := s.spawn("it", 300, 0)
		s.run(60)
		near(t, ai, s.pos(it).Len(), want, 1.1)
	}
}

func TestAChargeKeepsToTheLineThatItShowed(t *testing.T) {
	s := begin(t, `enemies.slime.ai = { type = "charge", aggro_range = 400, windup = 0.5, speed = 600, distance = 200, rest = 9 }`)
	boar := s.spawn("slime", 300, 0)
	s.run(30, game.Input{MoveY: 127})
	same(t, "while it winds up", s.pos(boar), at(300, 0))
	s.Throw(boar, at(0, 500))
	s.run(20, game.Input{MoveY: 127})
	near(t, "x", s.pos(boar).X, 100, 1)
	near(t, "y", s.pos(boar).Y, 0, 2)
	same(t, "warnings", s.seen[game.WoundUp], 1)
}

func TestARushEndsWithoutADeath(t *testing.T) {
	s := begin(t, `enemies.slime.ai = { type = "rush", seconds = 1, parallel = true }`)
	runner := s.spawn("slime", 300, 100)
	s.run(60)
	same(t, "place", s.pos(runner), at(240, 100))
	s.run(1)
	same(t, "alive", s.alive(runner), false)
	same(t, "kills", s.Kills, 0)
}

func TestEnemiesInOnePlaceComeApart(t *testing.T) {
	s := begin(t, `spawning.separation = 1`)
	a, b := s.spawn("post", 300, 0), s.spawn("post", 300, 0)
	s.run(60)
	same(t, "overlapping", s.pos(a).Within(s.pos(b), 19), false)
}

func TestTheHordeFlowsRoundAWallThatFliersCross(t *testing.T) {
	s := beginWith(t, build(t, walled, `enemies.bat = { extends = "slime", flying = true }`), game.Setup{Invincible: true})
	walker, bat := s.spawn("slime", 200, 10), s.spawn("bat", 200, 10)
	s.run(200)
	near(t, "the bat's distance", s.pos(bat).Len(), 0, 12)
	for range 600 {
		s.run(1)
		if !s.CanStand(s.pos(walker), 9) {
			t.Fatalf("the walker is in the wall at %v", s.pos(walker))
		}
	}
	near(t, "the walker's distance", s.pos(walker).Len(), 0, 12)
}

func TestWhatSpawnsInAWallLandsOutsideIt(t *testing.T) {
	s := begin(t, walled)
	for _, name := range []string{"slime", "friend", "bone"} {
		same(t, name+" stands free", s.CanStand(s.pos(s.spawn(name, 96, 0)), 0.5), true)
	}
}
