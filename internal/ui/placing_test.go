package ui

import (
	"maps"
	"slices"
	"testing"

	"duskward/internal/ui/widget"
)

func TestAScriptPlacesAWidgetAndItsNamesAreChecked(t *testing.T) {
	files := maps.Clone(quiet)
	files["Mods/m/Scripts/main.lua"] = `game.ui.values(function() return { across = 300 } end)`
	files["Mods/m/Data/screens.toml"] = "[hud]\npin = { text = \"pin\", across = \"m:across\" }\nodd = { down = \"gol\", width = \"players\" }"
	r := newRig(t, files)
	r.begin()
	r.frames(1)
	if !slices.ContainsFunc(r.Draw(nil), func(op widget.Op) bool { return op.Text == "pin" && op.X == 300 }) {
		t.Error("the pin is not 300 across")
	}
	r.press("F1")
	r.wantShown(`odd.down names "gol"`, `odd.width names "players"`)
}
