package ui

import (
	"math"
	"slices"
	"testing"

	"duskward/internal/game"
	"duskward/internal/game/vec"
	"duskward/internal/ui/input"
)

// open puts the run on ground without walls, with Leere in reach.
var open = []string{`stages.moor.map=""`, `stages.moor.people=[{id="leere", position=[20, -20]}]`}

func TestARunByEachDevice(t *testing.T) {
	devices := map[string]struct{ confirm, pause, right, setOut input.Device }{
		"keyboard": {keys("Enter"), keys("Escape"), keys("D"), keys("J")},
		"gamepad": {input.Device{Gamepad: []string{"A"}}, input.Device{Gamepad: []string{"Start"}}, input.Device{Stick: vec.V{X: 1}},
			input.Device{Gamepad: []string{"Y"}}},
	}
	for name, d := range devices {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, quiet, append(open, "daynight.seconds_per_hour=0.5")...)
			r.pads = 1
			r.tap(d.confirm)
			r.tap(d.confirm)
			r.wantScreen(hudScreen)
			r.hold(60, d.right)
			if math.Abs(float64(r.first().Pos.X)-250) > 0.1 {
				t.Errorf("a second's walk led to %v", r.first().Pos)
			}

			r.tap(d.pause)
			r.wantScreen(pauseScreen)
			tick := r.World().Tick
			r.frames(10)
			if r.World().Tick != tick {
				t.Error("time passes in the pause")
			}
			at := r.first().Pos
			r.hold(20, d.confirm)
			if r.first().Pos != at {
				t.Error("the press that ended the pause dashed too")
			}

			r.World().GainXP(r.first(), r.content().Progression.XPFirst)
			r.frames(1)
			r.tap(d.confirm)
			r.wantScreen(cardsScreen) // it is too soon
			r.settle()
			r.tap(d.confirm)
			r.wantScreen(hudScreen)

			r.until(victoryScreen)
			r.wantShown("Dawn", "06:00")
			r.tap(d.confirm)
			r.wantScreen(campfireScreen)
			r.tap(d.setOut)
			r.wantScreen(hudScreen)
			if r.World().Tick > 5 {
				t.Error("that was no new run")
			}
		})
	}
}

func TestTheMouseAloneWalksTalksAndPauses(t *testing.T) {
	r := newRig(t, quiet, open...)
	r.begin()
	r.click("talk")
	r.wantScreen(dialogueScreen)
	for range 10 {
		if r.Screen() == dialogueScreen {
			r.settle()
			buttons := r.topScreen().page.Buttons
			r.pointer = vec.V{X: buttons[len(buttons)-1].X + 5, Y: buttons[len(buttons)-1].Y + 5}
			r.tap(input.Device{ID: input.Keyboard, Mouse: []string{"left"}})
		}
	}
	r.wantScreen(hudScreen)
	r.pointer = vec.V{X: 640, Y: 600}
	r.hold(30, input.Device{ID: input.Keyboard, Mouse: []string{"left"}})
	if r.first().Pos.Y < 100 {
		t.Errorf("the player is at %v", r.first().Pos)
	}
	r.click("clock")
	r.giveUp()
	r.until(defeatScreen)
	r.click("title")
	r.wantScreen(titleScreen)
}

func TestRerollSkipAndBanish(t *testing.T) {
	r := newRig(t, quiet, "player.rerolls=1", "player.skips=1", "player.banishes=1")
	r.begin()
	r.first().Owed = 1
	r.click("reroll")
	r.wantShown("Reroll (0)")
	second := r.first().Cards[1]
	r.click("card_banish", "place#1")
	if !slices.Contains(r.first().Banished, second.ID) || slices.Contains(r.first().Cards, second) {
		t.Errorf("%v should be banished; the cards are %v", second, r.first().Cards)
	}
	r.click("skip")
	r.wantScreen(hudScreen)
}

func TestStayingPastDawn(t *testing.T) {
	r := newRig(t, quiet, "daynight.seconds_per_hour=0.1")
	r.begin()
	r.until(victoryScreen)
	r.click("stay")
	r.frames(30)
	r.wantScreen(hudScreen)
	r.wantShown("Night 2")
	r.press("Escape")
	r.giveUp()
	r.until(defeatScreen)
	if totals := r.slot.Profile.Totals; totals["wins"][""] != 1 || totals["runs"][""] != 1 {
		t.Errorf("the profile counts %v", totals)
	}
}

func TestASecondPlayerJoinsAndChoosesForThemselves(t *testing.T) {
	r := newRig(t, quiet, open...)
	r.begin()
	r.press("J")
	if len(r.World().Players) != 1 {
		t.Fatal("the only device left the first player")
	}
	r.pads = 1
	r.frames(1)
	r.wantShown("Press Y")
	r.pad(0, "Y", "A")
	players := r.World().Players
	if len(players) != 2 {
		t.Fatalf("%d players", len(players))
	}
	first, second := players[0].Pos, players[1].Pos
	r.hold(10, input.Device{Stick: vec.V{Y: 1}})
	if players[0].Pos != first || players[1].Pos.Y <= second.Y {
		t.Errorf("the gamepad moved them to %v and %v", players[0].Pos, players[1].Pos)
	}

	players[1].Owed = 1
	r.settle()
	r.press("Enter")
	r.wantScreen(partyScreen)
	r.pad(0, "A")
	r.wantScreen(hudScreen)

	r.pads = 0
	r.frames(1)
	r.wantScreen(pauseScreen)
}

func TestLosingTheFocusPausesUnlessTheOverlayIsOpen(t *testing.T) {
	r := newRig(t, quiet)
	r.begin()
	r.press("F1")
	r.Update(Frame{Devices: []input.Device{keys()}, Unfocused: true})
	r.wantScreen(hudScreen)
	r.press("F1")
	r.Update(Frame{Devices: []input.Device{keys()}, Unfocused: true})
	r.wantScreen(pauseScreen)
}

func TestCraftingAtAShrineAndUsingWhatIsMade(t *testing.T) {
	r := newRig(t, map[string]string{
		"Assets/Scripts/spawn.lua": "--",
		"Mods/m/Data/items.toml":   "[\"m:twig\"]\n[\"m:tea\"]\non_use = [{ type = \"gain_gold\", amount = 7 }]",
		"Mods/m/Data/recipes.toml": "[\"m:tea\"]\ningredients = [{ item = \"twig\", count = 2 }]\nresult = \"tea\"",
	}, `stages.moor.map=""`, `stages.moor.people=[{id="shrine", position=[0, -30]}]`)
	r.begin()
	r.World().GiveItem(r.first(), "m:twig", 3)
	r.press("E")
	r.wantScreen("base:shrine")
	r.click("recipe", "m:tea")
	r.press("Escape", "Escape")
	tick := r.World().Tick
	r.click("item_use", "m:tea")
	if r.World().Gold != 7 || r.World().Tick != tick || game.Held(r.first().Inventory, "m:tea") != 0 {
		t.Errorf("%v gold, and %v", r.World().Gold, r.first().Inventory)
	}
}

func TestARestingPointerDoesNotTakeTheFocus(t *testing.T) {
	r := newRig(t, quiet)
	first, quit := r.topScreen().page.Focused().Key, r.button("quit", "")
	r.pointer = vec.V{X: quit.X + 5, Y: quit.Y + 5}
	r.frames(3)
	if r.topScreen().page.Focused().Key != first {
		t.Errorf("the focus went from %s to %s", first, r.topScreen().page.Focused().Key)
	}
}
