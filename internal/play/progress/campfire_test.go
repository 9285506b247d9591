package progress

import (
	"fmt"
	"slices"
	"testing"

	"duskward/internal/data"
	"duskward/internal/game"
	"duskward/internal/launcher"
	"duskward/internal/mods"
	"duskward/internal/save"
)

// nights banks made-up runs in a profile, by the base game's rules.
type nights struct {
	save.Profile
	content *data.Content
	runs    int
}

func newNights(t *testing.T, flags ...string) *nights {
	n := &nights{content: launcher.Open(mods.Options{Root: t.TempDir(), UserDir: t.TempDir()}).Bundle().Rules}
	n.Flags = map[string]bool{}
	for _, flag := range flags {
		n.Flags[flag] = true
	}
	return n
}

// play banks a run as it begins, and twice as it ends.
func (n *nights) play(night save.Night, tally game.Tally, flags ...string) {
	n.runs++
	night.Run = fmt.Sprint("run", n.runs)
	Bank(&n.Profile, n.content, Report{Run: night.Run, Void: true})
	tally.Add("runs", "", 1)
	report := Report{Run: night.Run, Tally: tally, Night: &night, Lasting: map[string]bool{}}
	for _, flag := range flags {
		report.Lasting[flag] = true
	}
	Bank(&n.Profile, n.content, report)
	Bank(&n.Profile, n.content, report)
}

// listen hears a guest's line about the last night, and returns its name.
func (n *nights) listen(guest string) string {
	said := Sayings(&n.Profile, n.content, n.content.Campfire.Get(guest))[0]
	Hear(&n.Profile, guest, said)
	return said.ID
}

func TestAStepCountsOnlyInFittingNightsThatBeginOnceItIsOpen(t *testing.T) {
	n := newNights(t)
	with := save.Night{Outcome: game.Defeat, Companions: []string{"base:brannoch"}}
	deeds := func(knights float64) game.Tally {
		return game.Tally{"hours": {"": 9}, "kills": {"base:shield_knight": knights}}
	}
	want := func(when string, done int, knights float64) {
		t.Helper()
		steps := Steps(n.content, "base:brannoch")
		open := slices.IndexFunc(steps, func(def *data.Achievement) bool { return !slices.Contains(n.Achievements, def.ID) })
		if reached := Reached(&n.Profile, steps[1]); open != done || reached != knights {
			t.Fatalf("%s, %d steps are done and %v knights count; want %d and %v", when, open, reached, done, knights)
		}
	}
	n.play(with, deeds(50), "met_brannoch")
	want("on the night of meeting him", 0, 0)
	n.play(save.Night{Outcome: game.Defeat}, deeds(50))
	want("without him", 0, 0)
	n.play(with, deeds(50))
	want("with him", 1, 0)
	n.play(with, deeds(6))
	want("after six knights", 1, 6)
	n.play(with, deeds(6))
	want("after six more", 2, 12)
	n.play(with, deeds(0))
	want("on another stage", 2, 12)
	with.Setup.Stage = "base:pass"
	n.play(with, deeds(0))
	if unlocked := Of(&n.Profile, n.content).Unlocked; !slices.Contains(unlocked, "base:boot_stone") {
		t.Errorf("the quest has unlocked %v", unlocked)
	}
}

func TestEveryGuestHasAQuestAndALineForEachNightThatIsNotTheLast(t *testing.T) {
	n := newNights(t)
	for _, id := range n.content.Campfire.Keys {
		if steps := Steps(n.content, id); len(steps) != 3 || len(steps[2].Unlocks) == 0 {
			t.Errorf("%s has %d steps, or the last unlocks nothing", id, len(steps))
		}
	}
	said := map[string][]string{}
	for range save.KeptNights + 5 {
		n.play(save.Night{Outcome: game.Defeat, Killer: "base:slime", Hours: 3}, game.Tally{})
		for _, id := range n.content.Campfire.Keys {
			line := n.listen(id)
			if last := len(said[id]) - 1; last >= 0 && said[id][last] == line {
				t.Fatalf("%s says %s twice running", id, line)
			}
			if again := Sayings(&n.Profile, n.content, n.content.Campfire.Get(id))[0]; again.ID != line || !again.Heard {
				t.Fatalf("%s has said %s, and now has %+v", id, line, again)
			}
			said[id] = append(said[id], line)
		}
	}
	if leere, brannoch := said["base:leere"], said["base:brannoch"]; leere[0] != "first_night" || leere[1] != "by_slime" ||
		brannoch[0] != "by_slime" || slices.Contains(brannoch, "dawn") || slices.Contains(brannoch, "tam") {
		t.Errorf("Leere says %v, and Brannoch %v", leere, brannoch)
	}
	if len(n.Nights) != save.KeptNights || n.Nights[0].Number != 6 || n.LastNight().Number != save.KeptNights+5 {
		t.Errorf("%d nights are kept, from number %d to %d", len(n.Nights), n.Nights[0].Number, n.LastNight().Number)
	}
}

func TestTheNextGoalsAreAQuestAndNearDeedsThatNeedNothingLocked(t *testing.T) {
	n := newNights(t)
	n.play(save.Night{Outcome: game.Defeat}, game.Tally{"hours": {"": 5}, "kills": {"": 11}})
	next := Next(&n.Profile, n.content, 3)
	if len(next) != 3 || next[0] != "base:leere_1" || !slices.Contains(next, "base:midnight") || slices.Contains(next, "base:busy_night") ||
		slices.Contains(next, "base:dawn") {
		t.Errorf("the next are %v", next)
	}
	all := Next(&n.Profile, n.content, 1000)
	for _, id := range []string{"base:abbey_dawn", "base:leere_2", "base:pim_1"} {
		if slices.Contains(all, id) {
			t.Errorf("%s is put forward, but cannot be earned yet", id)
		}
	}
}
