package ui

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"duskward/internal/ui/widget"
)

// drawn returns the index in a draw list of the drawing that begins with some text, or -1.
func drawn(list []widget.Op, text string) int {
	return slices.IndexFunc(list, func(op widget.Op) bool {
		return op.Drawing != nil && op.Drawing.Details[op.Drawing.Shapes[0].Detail].Text == text
	})
}

func newDrawingRig(t *testing.T, source string, sets ...string) *rig {
	files := maps.Clone(quiet)
	files["Mods/m/Scripts/main.lua"] = source
	return newRig(t, files, sets...)
}

const drawEverywhere = `
	for _, layer in ipairs({ "hud", "overlay" }) do game.draw(layer, function(g) g.text(layer, 0, 0) end) end
	for _, slot in ipairs({ "hud_top_right", "inventory_sidebar", "main_menu_buttons", "pause_menu_extras" }) do
		game.draw(slot, function(g) g.text(slot, 0, 0) end, 120, 50)
		game.ui.slot(slot, function() return "under " .. slot end)
	end`

func TestDrawingsTakeRoomInSlotsAndLieRoundTheScreens(t *testing.T) {
	r := newDrawingRig(t, drawEverywhere)
	wantRow := func(slot string) {
		t.Helper()
		list := r.Draw(nil)
		i, j := drawn(list, slot), slices.IndexFunc(list, func(op widget.Op) bool { return op.Text == "under "+slot })
		if i < 0 || j < 0 || list[i].W != 120 || list[i].H != 50 || list[j].Y < list[i].Y+50 {
			t.Errorf("%s has no row of 120 by 50 above its text", slot)
		}
	}
	r.settle()
	wantRow("main_menu_buttons")
	if list := r.Draw(nil); drawn(list, "hud") >= 0 || drawn(list, "overlay") < 0 {
		t.Error("the menus must have the overlay, and no hud")
	}
	r.begin()
	wantRow("hud_top_right")
	r.press("Escape")
	wantRow("pause_menu_extras")
	wantRow("inventory_sidebar")
	if list := r.Draw(nil); drawn(list, "hud") != 0 || drawn(list, "overlay") != len(list)-1 {
		t.Error("the hud must lie beneath the screens, and the overlay above")
	}
}

func TestDrawnTextAndColoursFollowWhatIsShown(t *testing.T) {
	r := newDrawingRig(t, `game.draw("hud", function(g) g.text(game.data("weapons.ember.display_name"), 0, 0, "gold") end)`,
		"settings.language='de'")
	r.begin()
	r.save(map[string]string{"Assets/Data/ui.toml": `colors.gold = "#00ff00"`})
	if list := r.Draw(nil); drawn(list, "Glut") != 0 || list[0].Drawing.Shapes[0].Color.R != 0 {
		t.Error("the text is not German and green")
	}
}

func TestAnErrorInDrawingReachesTheOverlayAndTheLog(t *testing.T) {
	r := newDrawingRig(t, `game.draw("hud", function() game.setGold(1) end)`)
	r.begin()
	r.press("F1")
	r.wantShown("main.lua:1:", "can only look")
	if !strings.Contains(r.log.String(), "can only look") {
		t.Errorf("the log has %q", r.log.String())
	}
}
