package play_test

import (
	"fmt"
	"slices"
	"testing"

	"duskward/internal/game"
	"duskward/internal/play"
	"duskward/internal/play/bot"
	"duskward/internal/play/progress"
	"duskward/internal/save"
)

func TestDailyNightsDifferByDateAndDrawFromEverything(t *testing.T) {
	content, seeds, drawn := baseGame(t).Rules, map[uint64]bool{}, map[string]bool{}
	const days = 12 * 28
	for day := range days {
		setup := play.Daily(content, fmt.Sprintf("2027-%02d-%02d", day/28+1, day%28+1), 1)
		if count := len(setup.Drawn); count < 2 || count > 3 {
			t.Fatalf("%s has the rules %v", setup.Date, setup.Drawn)
		}
		seeds[setup.Seed] = true
		for _, id := range append(setup.Drawn, setup.Stage, setup.Characters[0]) {
			drawn[id] = true
		}
	}
	undrawn := slices.DeleteFunc(slices.Concat(content.Ladder.Keys, content.Stages.Keys, content.Characters.Keys),
		func(id string) bool { return drawn[id] })
	if len(seeds) != days || len(undrawn) > 0 {
		t.Errorf("%d seeds in %d days, which never had %v", len(seeds), days, undrawn)
	}
}

func TestTheScoreSumsItsPartsAndTheRulesAddToIt(t *testing.T) {
	bundle := baseGame(t, `score={_replace=true, gnats={per={of="kills", count=5}, points=10}, dawn={per={of="wins"}, points=970}}`,
		"ladder.*.score=10", "difficulty.pitch.score=50")
	w := botsNight(t, bundle, game.Setup{Ladder: 3, Difficulty: "base:pitch"}, "idle", 0).World
	w.Tally.Add("kills", "base:slime", 19)
	w.End(game.Victory, "")
	if score := w.Tally["score"][""]; score != 1800 || len(w.Score().Parts) != 2 {
		t.Errorf("%v, of %+v", score, w.Score())
	}
}

func TestANightEarnsNothingUnlessItIsPlayed(t *testing.T) {
	bundle := baseGame(t, "stages.*.wave_size=0", "progression.earns_after=10", "progression.idle_seconds=2")
	for _, c := range []struct {
		name            string
		walking, stands int
		outcome         game.Outcome
		earns           bool
	}{
		{"given up at once", 3, 0, game.Defeat, false},
		{"left idle", 3, 15, game.Defeat, false},
		{"played", 11, 0, game.Defeat, true},
		{"won", 0, 1, game.Victory, true},
	} {
		run := botsNight(t, bundle, game.Setup{}, "idle", 0)
		for tick := range (c.walking + c.stands) * game.TicksPerSecond {
			var in game.Input
			if tick < c.walking*game.TicksPerSecond {
				in.MoveX = 1
			}
			run.Step([]game.Input{in})
		}
		run.World.Gold = 30
		run.World.Tally.Add("slain_with", "base:lantern_beam", 100)
		saved, err := run.Suspend(1)
		if err != nil || (saved.Gold > 0) != (c.name == "played") {
			t.Errorf("%s: suspended, it has %v gold to bring home; %v", c.name, saved.Gold, err)
		}
		run.World.End(c.outcome, "")
		var p save.Profile
		earned := progress.Bank(&p, bundle.Rules, progress.ReportOf("night", run.World))
		if (p.Gold > 0) != c.earns || (p.Totals["runs"][""] > 0) != c.earns || (len(earned) > 0) != c.earns {
			t.Errorf("%s brought %v gold, %v and %v", c.name, p.Gold, p.Totals, earned)
		}
	}
}

func TestTheTopOfTheLadderSurvivesASave(t *testing.T) {
	bundle := baseGame(t, "daynight.start_hour=19", "daynight.seconds_per_hour=10")
	setup := game.Setup{Seed: 2, Ladder: len(bundle.Rules.Ladder.Keys), Invincible: true, Characters: make([]string, 2)}
	run := botsNight(t, bundle, setup, "keeper", 12)
	resumed, err := run.Copy(play.Options{})
	if err != nil {
		t.Fatal(err)
	}
	defer resumed.Close()
	for _, r := range []*play.Run{run, resumed} {
		if err := r.Autoplay(bot.New("keeper"), 12); err != nil || len(r.Problems()) > 0 {
			t.Fatal(err, r.Problems())
		}
	}
	if run.Hash() != resumed.Hash() {
		t.Error("it goes on differently")
	}
}
