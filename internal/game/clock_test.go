package game_test

import (
	"fmt"
	"testing"

	"duskward/internal/game"
)

const shortNight = `daynight.seconds_per_hour = 1`

func TestDawnWinsAndStayingMakesEachNightHarder(t *testing.T) {
	s := begin(t, shortNight, `spawning.endless.enemy_health = 3`)
	s.run(800)
	same(t, "outcome", s.Outcome, game.Victory)
	same(t, "seconds", s.Seconds(), 12)
	same(t, "hours struck", s.seen[game.HourStruck], 12)
	s.order(game.Stay, "", 0)
	s.run(14 * 60)
	same(t, "outcome after a second dawn", s.Outcome, game.Running)
	same(t, "hour", s.Clock.Hour, 18)
	same(t, "a slime's health", s.entity(s.spawn("slime", 500, 0)).Health.Max, 90)
	same(t, "wins", s.Tally["wins"][""], 1)
}

func TestADefeatIsFinal(t *testing.T) {
	s := begin(t)
	s.order(game.GiveUp, "", 0)
	s.order(game.Stay, "", 0)
	s.run(10, right)
	same(t, "outcome", s.Outcome, game.Defeat)
	same(t, "ticks", s.Tick, 0)
}

func TestSpansOfHours(t *testing.T) {
	for _, c := range []struct {
		dawn, now int
		span      string
		want      bool
	}{
		{6, 19, "from_hour = 20", false},
		{6, 2, "from_hour = 20", true},
		{6, 0, "from_hour = 23, until_hour = 1", true},
		{6, 1, "from_hour = 23, until_hour = 1", false},
		{6, 18, "from_hour = 12", true},
		{6, 19, "from_hour = 12, until_hour = 20", true},
		{6, 22, "from_hour = 8, until_hour = 17", false},
		{6, 9, "from_hour = 8, until_hour = 17", true},
		{18, 19, "from_hour = 3", false},
	} {
		s := begin(t, fmt.Sprintf("daynight.end_hour = %d\nenemies.slime.spawn = { %s }", c.dawn, c.span))
		s.SetHour(c.now)
		same(t, fmt.Sprint(c), s.InSeason(s.Enemy(id("slime"))), c.want)
	}
}

func TestWavesAddUpFractionsAndGrowWithPlayers(t *testing.T) {
	s := beginWith(t, build(t, `spawning = { max_alive = 100, per_extra_player = 0.5, hours = { 18 = { per_wave = 0.5 } } }`), twoPlayers)
	asked := 0.0
	for range 240 {
		s.run(1)
		for _, e := range s.Events {
			if e.Kind == game.WaveDue {
				asked += e.Amount
			}
		}
	}
	same(t, "enemies asked for by four waves", asked, 3)
}

func TestDifficultyMultipliesTheHorde(t *testing.T) {
	s := begin(t, `progression.difficulty = "hard"
		difficulty.hard = { enemy_health = 2, enemy_damage = 3, enemy_speed = 2, modifiers = { armor = 1 } }`)
	slime := s.spawn("slime", 500, 0)
	s.run(60)
	s.hurt(s.p.ID, 10)
	same(t, "health", s.entity(slime).Health.Max, 20)
	near(t, "place", s.pos(slime).X, 380, 0.1)
	same(t, "damage", s.lost(s.p.ID), 29)
}

func TestTheForecastChangesPlay(t *testing.T) {
	s := begin(t, shortNight, `stages.field.forecast = { 19 = "fog" }`)
	s.run(60)
	slime := s.spawn("slime", 500, 0)
	s.run(60, right)
	near(t, "the player", s.p.Pos.X, 60, 0.1)
	near(t, "the slime", s.pos(slime).X, 470, 0.1)
}

func TestTheHistoryStaysShortAndKeepsEveryKill(t *testing.T) {
	s := begin(t, `progression.sample_seconds = 0.1`)
	for range 120 {
		s.hurt(s.spawn("slime", 500, 0), 10)
		s.run(24)
	}
	kills := 0
	for _, sample := range s.History.Samples {
		kills += sample.Kills
	}
	same(t, "samples", len(s.History.Samples), 60)
	same(t, "kills", kills, 120)
}
