package ui

import (
	"testing"

	"duskward/internal/game"
	"duskward/internal/ui/widget"
)

func TestHeldAndMashedKeysChooseNothing(t *testing.T) {
	screens := map[string]func(r *rig){
		cardsScreen:    func(r *rig) { r.first().Owed = 1 },
		dialogueScreen: func(r *rig) { r.World().StartTalk(r.first(), "base:leere", "") },
	}
	for id, bring := range screens {
		r := newRig(t, quiet, open...)
		r.begin()
		r.hold(5, keys("S"))
		bring(r)
		r.hold(2, keys("S"))
		focus, before := r.focus(), r.World().Checksum()
		talk := r.topScreen().about
		for range 8 {
			r.hold(4, keys("S", "Space"))
			r.hold(18, keys("S"))
		}
		r.hold(game.TicksPerSecond, keys("S"))
		r.wantScreen(id)
		if r.focus() != focus || r.topScreen().about != talk || r.World().Checksum() != before {
			t.Errorf("%s has been worked: the focus is on %s", id, r.focus())
		}
		r.tap(keys("S", "Space"))
		if r.topScreen().about == talk {
			t.Errorf("%s ignores a press that is meant", id)
		}
	}
}

func TestGivingUpAsksFirst(t *testing.T) {
	r := newRig(t, quiet)
	r.begin()
	r.press("Escape")
	r.click("give_up")
	r.press("Enter")
	r.wantScreen(pauseScreen)
	if r.World().Outcome != game.Running {
		t.Error("the night is over")
	}
}

func TestEveryRecipeIsInViewWithAFullPack(t *testing.T) {
	r := newRig(t, quiet)
	r.begin()
	for id, item := range r.content().Items.All() {
		if len(item.OnPickup) == 0 {
			r.World().GiveItem(r.first(), id, 3)
		}
	}
	for _, id := range []string{pauseScreen, "base:shrine"} {
		r.open(id)
		for _, row := range r.recipeRows().([]widget.Values) {
			r.wantShown(r.env.With(row).Text("name"))
		}
	}
}

func TestCardsNameOnlyEvolutionsWithinReach(t *testing.T) {
	r := newRig(t, quiet, "player.upgrade_slots=1")
	r.begin()
	w, p := r.World(), r.first()
	with := w.Weapon("base:ember").Evolves.With
	evolves := func(kind game.CardKind, id string) bool {
		p.Cards = []game.Card{{Kind: kind, ID: id}}
		return r.cardRows(p)[0]["evolves"] != ""
	}
	if !evolves(game.WeaponCard, "base:ember") || !evolves(game.UpgradeCard, with) {
		t.Error("an evolution within reach is not named")
	}
	other := w.Weapon("base:sickle").Evolves.With
	if evolves(game.UpgradeCard, other) {
		t.Error("an upgrade names a weapon that the player does not have")
	}
	w.GiveUpgrade(p, other)
	if evolves(game.WeaponCard, "base:ember") {
		t.Error("a weapon names an upgrade for which there is no slot")
	}
}

func TestNumbersOnCardsAreTidy(t *testing.T) {
	for n, want := range map[float64]string{10.08: "10", 9.97: "10", 4.32: "4.3", 1.249: "1.25", 0.855001: "0.86", -12.4: "-12"} {
		if got := roughly(n); got != want {
			t.Errorf("%v is shown as %s", n, got)
		}
	}
}

func TestSelectionShowsACharactersStats(t *testing.T) {
	r := newRig(t, quiet, "characters.warden.modifiers={max_health={percent=-15}, armor={flat=2}}")
	r.click("play")
	r.wantShown("Health 85", "Armour 2", "Speed 250")
}
