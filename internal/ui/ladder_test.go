package ui

import (
	"testing"

	"duskward/internal/game"
	"duskward/internal/save"
	"duskward/internal/ui/widget"
)

// end ends the run, and waits for its last screen.
func (r *rig) end(outcome game.Outcome) {
	r.t.Helper()
	r.World().End(outcome, "")
	r.until(map[game.Outcome]string{game.Victory: victoryScreen, game.Defeat: defeatScreen}[outcome])
}

func TestAWinOpensTheLadderAndEachStepWonTheNext(t *testing.T) {
	r := newRig(t, quiet)
	r.click("play")
	r.wantNotShown("Ladder")
	r.click("start")
	r.end(game.Victory)
	climb := func(step string, want int, outcome game.Outcome) {
		t.Helper()
		r.goToTitle()
		r.click("play")
		r.click("ladder")
		r.click("step", step)
		r.press("Escape")
		r.click("start")
		if got := r.World().Setup.Ladder; got != want {
			t.Fatalf("picking %s began step %d, want %d", step, got, want)
		}
		r.end(outcome)
	}
	steps := r.content().Ladder.Keys
	climb(steps[1], 0, game.Defeat)
	climb(steps[0], 1, game.Defeat)
	climb(steps[1], 1, game.Victory)
	climb(steps[1], 2, game.Defeat)

	r.playAgain()
	r.frames(1)
	r.press("Escape")
	r.click("steps")
	r.wantShown("step 2", string(r.content().Ladder.Values[0].DisplayName), string(r.content().Ladder.Values[1].DisplayName))
	r.wantNotShown(string(r.content().Ladder.Values[2].DisplayName))

	r.slot.Pick("", pickDifficulty, "base:candle")
	if step := r.setup().Ladder; step != 0 {
		t.Errorf("Candlelight has step %d", step)
	}
}

func TestTheDailyNightIsTheSameForEveryProfileAndKeepsItsBest(t *testing.T) {
	var sums []uint64
	for _, veteran := range []bool{false, true} {
		r := newRig(t, nil)
		r.wantNotShown("Daily")
		r.slot.Change(func(p *save.Profile) {
			p.Totals, p.Bests = game.Tally{"runs": {"": 1}}, game.Tally{"score": {"": 9e6}}
			if veteran {
				p.Achievements, p.Flags = r.content().Achievements.Keys, map[string]bool{"met_leere": true}
				p.Wares, p.Picks = map[string]save.Purchase{"base:vigour": {Level: 3}}, map[string]string{pickStage: "base:pass"}
			}
		})
		r.frames(1)
		r.click("daily")
		r.click("start")
		r.hold(60, keys("D"))
		sums = append(sums, r.World().Checksum())
		r.World().SetLastingFlag("base", "met_leere", !veteran)

		for _, hours := range []float64{4, 2} {
			r.World().Tally.Add("hours", "", hours)
			if r.end(game.Defeat); hours == 4 {
				r.wantShown("New best")
			} else {
				r.wantNotShown("New best")
			}
			r.playAgain()
			r.frames(1)
		}
		p := r.slot.Profile
		if best := p.Bests["score"]["2027-03-04"]; best < 4*r.content().Score.Get("base:hours").Points || p.Flags["met_leere"] != veteran {
			t.Errorf("the profile has %v and %v", p.Bests["score"], p.Flags)
		}
	}
	if sums[0] != sums[1] {
		t.Error("two profiles had different nights")
	}
}

func TestALockedWareIsSoldOnceUnlockedAndActsAsTheNightStarts(t *testing.T) {
	r := newRig(t, quiet)
	r.slot.Change(func(p *save.Profile) { p.Gold = 1e5 })
	r.open("base:shop")
	r.wantNotShown("Powder Keg")
	r.buy("base:powder_keg")
	if len(r.slot.Profile.Wares) > 0 {
		t.Fatal("it was sold")
	}
	r.slot.Change(func(p *save.Profile) { p.Achievements = []string{"base:multitude"} })
	r.click("ware", "base:powder_keg")
	r.back()
	r.begin()
	if held := game.Held(r.first().Inventory, "base:firebomb"); held != 3 {
		t.Errorf("%d firebombs", held)
	}
}

func TestAchievementsAreGroupedByWhatTheyUnlockWithTheNearestFirst(t *testing.T) {
	r := newRig(t, quiet)
	r.slot.Change(func(p *save.Profile) {
		p.Achievements, p.Totals = []string{"base:elites"}, game.Tally{"kills": {"": 249_999}}
	})
	r.open("base:achievements")
	r.click("group", "wares")
	rows := r.value("achievements").([]widget.Values)
	if first, last := rows[0]["key"], rows[len(rows)-1]["key"]; first != "base:multitude" || last != "base:elites" {
		t.Errorf("from %v to %v", first, last)
	}
	r.wantShown("Powder Keg (in the shop)")
	r.wantNotShown("One for Sorrow")
}

func TestTheRhymesNextDeedIsAGoalAndALaterOneSaysWhatItWaitsFor(t *testing.T) {
	r := newRig(t, quiet, "progression.earns_after=45")
	r.slot.Change(func(p *save.Profile) {
		p.Achievements, p.Totals = []string{"base:night_one"}, game.Tally{"broken": {"": 70}, "crafted": {"": 4}, "gold": {"": 19_000}}
	})
	r.click("play")
	r.click("character", "base:ashling")
	r.wantShown("Three for a Funeral")
	r.click("start")
	r.press("Escape")
	r.click("give_up")
	r.wantShown("brings nothing home")
	r.click("give_up")
	r.until(defeatScreen)
	r.wantShown("Dash 15 times", "brings nothing home")
}
