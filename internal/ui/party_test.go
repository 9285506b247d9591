package ui

import (
	"slices"
	"testing"

	"duskward/internal/game"
	"duskward/internal/game/vec"
	"duskward/internal/ui/input"
)

// company begins a run of the keyboard and some gamepads.
func company(t *testing.T, pads int, files map[string]string, sets ...string) *rig {
	t.Helper()
	r := newRig(t, files, slices.Concat(open, sets)...)
	r.pads = pads
	r.begin()
	for pad := range pads {
		r.pad(pad, "Y", "A")
	}
	return r
}

func TestWhoeverJoinsChoosesACharacter(t *testing.T) {
	r := newRig(t, quiet, "characters.poacher.locked=false")
	r.pads = 1
	r.begin()
	r.pad(0, "Y", "B")
	r.wantScreen(hudScreen)
	r.pad(0, "Y")
	r.press("Enter")       // it is not theirs to choose
	r.pad(0, "Right", "A") // locked
	r.wantScreen(joinScreen)
	r.pad(0, "Right", "A")
	r.wantScreen(hudScreen)
	r.press("Escape")
	r.giveUp()
	r.until(defeatScreen)
	r.click("again")
	if players := r.World().Players; len(players) != 2 || players[1].Character != "base:poacher" {
		t.Errorf("the next night has %d players, the last as %s", len(players), players[len(players)-1].Character)
	}
}

func TestAnOrderToJoinGetsOnlyWhatIsOnOffer(t *testing.T) {
	r := newRig(t, quiet)
	r.begin()
	r.World().Step([]game.Input{{}, {Order: game.Order{Verb: game.Join, Name: "base:widow"}}})
	if got := r.World().Players[1].Character; got != "base:warden" {
		t.Errorf("%s has joined", got)
	}
}

func TestACompanyGathersItsLevelsAndChoosesAtOnce(t *testing.T) {
	r := company(t, 2, quiet, "progression.party_seconds=2")
	w := r.World()
	p := w.Players
	p[0].Owed, p[1].Owed = 1, 1
	r.until(partyScreen)
	want := [2]game.Card{p[0].Cards[0], p[1].Cards[1]}
	r.pad(0, "Down")
	r.Update(Frame{Devices: []input.Device{keys("Enter"), {ID: 0, Gamepad: []string{"A"}}, {ID: 1}}, Pointer: r.pointer})
	r.wantScreen(hudScreen)
	for seat, card := range want {
		if game.Held(p[seat].Upgrades, card.ID)+p[seat].WeaponLevel(card.ID) == 0 {
			t.Errorf("player %d did not get %s", seat+1, card.ID)
		}
	}

	p[2].Owed = 2
	r.frames(game.TicksPerSecond)
	r.wantScreen(hudScreen)
	r.wantShown("+2")
	r.until(partyScreen)
	r.pad(1, "A")
	r.settle()
	r.pad(1, "A")
	r.wantScreen(hudScreen)

	w.GiveItem(p[1], "base:chest", 1)
	r.frames(2)
	r.wantScreen(partyScreen)
	r.pads = 0 // the others help out
	r.frames(1)
	r.press("Escape")
	for range 2 {
		r.settle()
		r.press("Enter")
	}
	r.wantScreen(hudScreen)
}

func TestWithoutItsScreenACompanyTakesTurns(t *testing.T) {
	r := company(t, 1, map[string]string{"Assets/Scripts/spawn.lua": "--", "Mods/m/Data/screens.toml": "party_cards._remove = true"})
	r.World().Players[1].Owed = 1
	r.until(cardsScreen)
	r.wantShown("Player 2 chooses")
	r.press("Enter")
	r.wantScreen(cardsScreen)
	r.pad(0, "A")
	r.wantScreen(hudScreen)
}

func TestAnItemIsUsedWithOnePress(t *testing.T) {
	r := company(t, 1, quiet)
	w, first, second := r.World(), r.first(), r.World().Players[1]
	for _, id := range []string{"base:bone", "base:tonic", "base:ward_charm"} {
		w.GiveItem(first, id, 1)
		w.GiveItem(second, id, 1)
	}
	left := func(p *game.Player, tonics, charms int) {
		t.Helper()
		if game.Held(p.Inventory, "base:tonic") != tonics || game.Held(p.Inventory, "base:ward_charm") != charms {
			t.Errorf("player %d carries %v", r.seatOf(p)+1, p.Inventory)
		}
	}
	r.press("1", "1") // the charm does not move up
	left(first, 0, 1)
	r.click("member_quick_use", "ward_charm")
	left(first, 0, 0)

	at := second.Pos
	r.pad(0, "Up")
	left(second, 1, 1)
	if second.Pos == at {
		t.Error("the D-pad does not walk")
	}
	r.tap(input.Device{Stick: vec.V{X: 1}})
	at = second.Pos
	r.pad(0, "Up")
	left(second, 1, 0)
	if second.Pos != at {
		t.Error("the D-pad walks as well")
	}
}

func TestJoiningAndQuickItemsAreInTheRecording(t *testing.T) {
	r := newRig(t, quiet, "characters.tinker.locked=false")
	r.pads = 1
	r.begin()
	r.pad(0, "Y", "Left", "Left", "A")
	r.hold(5, input.Device{Stick: vec.V{X: 1}})
	r.pad(0, "Left")
	r.frames(70)
	r.saved(r.Watch(r.session.Recording()))
	r.frames(200)
	if over, difference := r.session.Verdict(); !over || difference != nil {
		t.Fatalf("over: %v; %v", over, difference)
	}
	if p := r.World().Players[1]; p.Character != "base:tinker" || game.Held(p.Inventory, "base:firebomb") != 0 {
		t.Errorf("%s carries %v", p.Character, p.Inventory)
	}
}
