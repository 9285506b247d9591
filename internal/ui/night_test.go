package ui

import (
	"maps"
	"slices"
	"testing"

	"duskward/internal/mods/script/canvas"
	"duskward/internal/ui/widget"
)

// mapLegend reports whether the large map is drawn, by a line of its legend.
func (r *rig) mapLegend(text string) bool {
	return slices.ContainsFunc(r.Draw(nil), func(op widget.Op) bool {
		return op.Drawing != nil && slices.ContainsFunc(op.Drawing.Details, func(d canvas.Detail) bool { return d.Text == text })
	})
}

func TestTheLargeMapOpensAndClosesByKeyGamepadAndMouse(t *testing.T) {
	r := newRig(t, quiet, "settings.language='de'")
	r.pads = 1
	r.begin()
	for device, toggle := range map[string]func(){
		"key": func() { r.press("M") }, "gamepad": func() { r.pad(0, "LS") }, "mouse": func() { r.click("map_button") },
	} {
		for _, open := range []bool{true, false} {
			toggle()
			if r.frames(2); r.mapLegend("Dunkle Lampe") != open {
				t.Errorf("by %s the map is not open: %t", device, open)
			}
		}
	}
}

func TestTheMapLeavesItsKeyToAModsAndKeepsOffAModsStage(t *testing.T) {
	files := maps.Clone(quiet)
	files["Mods/m/Data/input.toml"] = `bindings.map = { name = "Large map", keys = ["M"] }`
	r := newRig(t, files)
	r.begin()
	if r.press("M"); r.mapLegend("Dark lamp") {
		t.Error("the mod's key has opened the base game's map")
	}
	if r.press("Tab"); !r.mapLegend("Dark lamp") {
		t.Error("the other key has not")
	}
	r.save(map[string]string{"Mods/m/Data/stages.toml": "moor.custom = { _remove = true }"})
	if r.frames(2); r.mapLegend("Dark lamp") {
		t.Error("a stage without custom.night has a map")
	}
	r.wantNotShown("Map")
}

func TestTheHUDSaysWhatCallsAndWhatToDoThere(t *testing.T) {
	r := newRig(t, map[string]string{
		"Mods/m/Data/spawning.toml": "[custom.events]\nhours = [18]\nkinds = { _replace = true, vigil = {}, idol = {} }",
	}, "settings.language='de'")
	r.begin()
	r.frames(2)
	r.wantShown("Die Totenwache", "Der hungrige Götze", "Erschlage Feinde", "28")
}
