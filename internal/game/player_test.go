package game_test

import (
	"testing"

	"pgregory.net/rapid"

	"duskward/internal/data"
	"duskward/internal/game"
)

func TestWalkingIsAsFastInEveryDirection(t *testing.T) {
	for _, in := range []game.Input{right, {MoveY: -128}, {MoveX: 127, MoveY: 127}} {
		s := begin(t)
		s.run(60, in)
		near(t, "distance in a second", s.p.Pos.Len(), 120, 0.1)
	}
}

func TestEdgesAndWallsStopAPlayer(t *testing.T) {
	s := begin(t, `stages.field.size = [100, 100]`)
	s.run(60, left)
	same(t, "at the edge", s.p.Pos, at(-50, 0))

	s = begin(t, walled, `abilities.dash.actions = [{ type = "dash", distance = 500 }]`)
	s.run(90, game.Input{MoveX: 127, Buttons: game.ButtonDash})
	near(t, "at the wall, after two dashes", s.p.Pos.X, 70, 1)
}

func TestDashCoversItsDistanceSafelyAndCoolsDown(t *testing.T) {
	s := begin(t)
	dash := game.Input{Buttons: game.ButtonDash}
	s.run(6, dash)
	s.hurt(s.p.ID, 10)
	same(t, "health lost", s.lost(s.p.ID), 0)
	s.run(54, dash)
	near(t, "after one dash", s.p.Pos.X, 100, 0.01)
	s.run(6, dash)
	near(t, "after the next", s.p.Pos.X, 200, 0.01)
}

func TestModifiersSumBeforeTheyMultiply(t *testing.T) {
	s := begin(t, `characters.hero.modifiers.move_speed = { flat = 30 }
		stats.move_speed.max = 280`)
	s.GiveUpgrade(s.p, id("boots"))
	same(t, "one level", s.p.Stats.MoveSpeed, 225)
	s.GiveUpgrade(s.p, id("boots"))
	same(t, "at the limit", s.p.Stats.MoveSpeed, 280)
	same(t, "past max_level", s.GiveUpgrade(s.p, id("boots")), false)
}

func TestSetStatLeavesRoomForLaterModifiers(t *testing.T) {
	s := begin(t)
	s.SetStat(s.p, id("move_speed"), 200)
	s.GiveUpgrade(s.p, id("boots"))
	same(t, "speed", s.p.Stats.MoveSpeed, 260)
}

func TestNamedModifiersStackAndShareATimer(t *testing.T) {
	s := begin(t, `characters.hero.ability = "rage"
		abilities.rage.actions = [{ type = "modify", stat = "armor", flat = 1, seconds = 1, name = "rage", max_stacks = 3 }]`)
	s.run(5, game.Input{Buttons: game.ButtonAbility})
	s.run(59)
	same(t, "just before the end", s.p.Stats.Armor, 3)
	s.run(1)
	same(t, "after it", s.p.Stats.Armor, 0)
}

func TestEachTriggerFiresOnItsOwnEvent(t *testing.T) {
	for on, cause := range map[string]func(*scene){
		"kill":     func(s *scene) { s.hurt(s.spawn("slime", 500, 0), 10) },
		"hurt":     func(s *scene) { s.hurt(s.p.ID, 1) },
		"dash":     func(s *scene) { s.press(game.ButtonDash) },
		"level_up": func(s *scene) { s.GainXP(s.p, 10) },
		"second":   func(s *scene) { s.run(60) },
		"step":     func(s *scene) { s.run(20, right) },
	} {
		s := begin(t, `characters.hero.triggers = [{ on = "`+on+`", actions = [{ type = "gain_gold" }] }]`)
		s.run(30)
		same(t, "gold before "+on, s.Gold, 0)
		cause(s)
		s.run(1)
		same(t, "gold after "+on, s.Gold, 1)
	}
}

func TestJoiningCatchesUpAndStopsAtFour(t *testing.T) {
	s := begin(t, `characters.second = {}
		upgrades.boots.locked = false`)
	s.p.Level = 6
	s.run(1, right, right)
	joined := s.Players[1]
	same(t, "character", joined.Character, id("second"))
	same(t, "level", joined.Level, 3)
	same(t, "who chooses", s.Choosing(), joined)
	s.run(10, make([]game.Input, 6)...)
	same(t, "players", len(s.Players), game.MaxPlayers)
	same(t, "joins", s.seen[game.Joined], 3)
}

func TestPlayersStayInOneView(t *testing.T) {
	s := beginWith(t, build(t), twoPlayers)
	s.run(600, left, right)
	near(t, "apart", s.Players[1].Pos.X-s.p.Pos.X, 1200, 0.1)
}

func TestAFallenPlayerIsHelpedUpByOneWhoStandsNear(t *testing.T) {
	s := beginWith(t, build(t), twoPlayers)
	helper := s.Players[1]
	s.Move(helper.ID, at(300, 0))
	s.hurt(s.p.ID, 1000)
	s.run(120)
	same(t, "down while alone", s.p.Down, true)
	s.Move(helper.ID, s.p.Pos)
	s.run(60)
	same(t, "health once up", s.p.Health.Current, 50)

	s.run(30)
	s.hurt(s.p.ID, 1000)
	s.hurt(helper.ID, 1000)
	s.run(1)
	same(t, "with both down", s.Outcome, game.Defeat)
}

func TestRevivesAreSpentBeforeDefeat(t *testing.T) {
	s := begin(t, `player.revives = 1`)
	for _, want := range []game.Outcome{game.Running, game.Defeat} {
		s.hurt(s.p.ID, 1000)
		s.run(60)
		same(t, "outcome", s.Outcome, want)
	}
}

func TestAPenaltyNeverRaisesAStat(t *testing.T) {
	s := begin(t, "upgrades.lead = { max_level = 5, modifiers = { move_speed = { flat = -100, percent = -40 } } }",
		"player.move_speed = 250")
	for _, wanted := range []float64{90, 10, 0, 0, 0} {
		s.GiveUpgrade(s.p, id("lead"))
		same(t, "speed", s.p.Stats.MoveSpeed, wanted)
	}
	s = begin(t, "stats.karma = { start = 10 }")
	rapid.Check(t, func(t *rapid.T) {
		some, less := rapid.Float64Range(-500, 500), rapid.Float64Range(0, 500)
		before := data.Modifier{Flat: some.Draw(t, "flat"), Percent: some.Draw(t, "percent")}
		after := data.Modifier{Flat: before.Flat - less.Draw(t, "less flat"), Percent: before.Percent - less.Draw(t, "less percent")}
		same(t, "raised", s.StatWith(s.p, id("karma"), after) > s.StatWith(s.p, id("karma"), before), false)
	})
}
