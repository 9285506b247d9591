package ui

import (
	"fmt"
	"strings"
	"testing"

	"duskward/internal/game"
	"duskward/internal/play"
	"duskward/internal/ui/widget"
)

func TestABargainIsRefusedOrStruckByEachDevice(t *testing.T) {
	for name, d := range map[string]struct{ refuse, takeFirst func(*rig, string) }{
		"keyboard": {func(r *rig, _ string) { r.press("Enter") }, func(r *rig, _ string) { r.press("Up", "Enter") }},
		"gamepad": {func(r *rig, _ string) { r.pad(0, "A") }, func(r *rig, _ string) {
			r.pad(0, "Up")
			r.pad(0, "A")
		}},
		"mouse": {func(r *rig, _ string) { r.click("choice") }, func(r *rig, id string) { r.click("relic", id) }},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, quiet, open...)
			r.pads = 1
			r.begin()
			ask := func() string {
				r.World().StartTalk(r.first(), "base:leere", "dusk_bargains")
				r.settle()
				offered, _ := r.World().RelicsOnOffer()
				for _, id := range offered {
					r.wantShown(string(r.content().Relics.Get(id).DisplayName))
				}
				return offered[0]
			}
			d.refuse(r, ask())
			if r.wantScreen(hudScreen); len(r.first().Relics) > 0 {
				t.Fatal("confirming without a look struck a bargain")
			}
			id := ask()
			if d.takeFirst(r, id); !r.first().HasRelic(id) {
				t.Fatalf("the player has %v, not %s", r.first().Relics, id)
			}
		})
	}
}

func TestARelicIsShownWithItsRuleForAWhileAndThenInThePause(t *testing.T) {
	r := newRig(t, quiet, append(open, "feel.relic_seconds=1", `relics.tallow.description="It burns."`)...)
	if err := r.Play(play.Launch{Setup: game.Setup{Seed: 1}}); err != nil {
		t.Fatal(err)
	}
	r.frames(1)
	r.World().GiveRelic(r.first(), "base:tallow")
	r.World().GiveRelic(r.first(), "base:wergild")
	r.frames(game.TicksPerSecond / 2)
	r.wantShown("Grave Tallow", "It burns.")
	r.wantNotShown("Wergild") // which waits its turn
	r.frames(game.TicksPerSecond)
	r.wantShown("Wergild")
	r.wantNotShown("It burns.")
	r.press("Escape")
	r.click("relic", "base:tallow")
	r.wantShown("Grave Tallow", "It burns.")
}

func TestARelicShowsItsRarityAndFamily(t *testing.T) {
	r := newRig(t, quiet, open...)
	r.begin()
	r.World().GiveRelic(r.first(), "base:wergild")
	r.frames(game.TicksPerSecond / 2)
	r.wantShown("Fabled · Hoard")
}

func TestTheCodexTellsFoundOpenAndLockedRelicsApart(t *testing.T) {
	r := newRig(t, quiet)
	r.slot.Profile.Totals = map[string]map[string]float64{"relics": {"base:tallow": 2, "base:roots": 1}}
	r.shelf = "relics"
	pages := map[string]string{}
	for _, row := range r.codexRows().([]widget.Values) {
		pages[fmt.Sprint(row["key"])] = fmt.Sprint(row["name"], ": ", row["description"])
	}
	for id, want := range map[string]string{
		"base:tallow":    "Grave Tallow: The beam leaves",
		"base:roots":     "The price: It no longer takes you anywhere.",
		"base:storm_jar": "???: Not found yet.",
		"base:hob_stone": "???: Locked. Light 10 lamps.",
	} {
		if !strings.Contains(pages[id], want) {
			t.Errorf("the page of %s is %q, without %q", id, pages[id], want)
		}
	}
}
