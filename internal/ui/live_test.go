package ui

import (
	"testing"

	"duskward/internal/data"
)

func TestLabelsAndLinesChangeOnScreen(t *testing.T) {
	r := newRig(t, quiet, open...)
	r.save(map[string]string{"Assets/Data/ui.toml": `labels.play = "Go %s {x} \u001b[1m"`})
	r.wantShown(`Go %s {x} \x1b[1m`)
	r.begin()
	r.press("E")
	r.save(map[string]string{"Assets/Dialogue/leere.yaml": "nodes:\n  " + r.World().Talk.Node + ":\n    text: Hello {gold}\n"})
	r.wantShown("Hello {gold}")
}

func TestABrokenFileIsExplainedUntilItIsMended(t *testing.T) {
	const file = "Assets/Data/player.toml"
	r := newRig(t, quiet)
	r.begin()
	r.save(map[string]string{file: "move_speed = 500"})
	r.save(map[string]string{file: "\nmove_speed = 7,5"})
	r.wantShown("1 error, 0 warnings")
	r.press("F1")
	r.wantShown(file+":2:", "decimal comma", "generation 3", "enemies 0")
	if speed := r.first().Stats.MoveSpeed; speed != 500 {
		t.Errorf("the speed is %v, want the last good 500", speed)
	}
	r.save(map[string]string{file: "move_speed = 300"})
	r.wantShown("Nothing is wrong")
	r.wantNotShown(" warnings")
}

func TestTheOverlayShowsScripts(t *testing.T) {
	const file = "Mods/m/Scripts/main.lua"
	r := newRig(t, map[string]string{file: "print('hello')\ngame.on('onTick', function()\n  error('oops')\nend)"})
	r.begin()
	r.press("F1")
	r.wantShown("Latest Lua error: "+file+":3:", "oops", "[m] hello")
	r.save(map[string]string{file: "-- mended"})
	r.wantNotShown("oops")
}

func TestWithNoUsableContentTheMessagesShowAndTheGameRecovers(t *testing.T) {
	for _, kind := range []string{"characters", "stages", "screens", "styles", "input", "ui"} {
		file := "Assets/Data/" + kind + ".toml"
		r := newRig(t, map[string]string{file: "_replace = true", "Assets/Data/player.toml": "move_speed = fast"})
		r.press("Enter", "Enter")
		r.wantShown("Assets/Data/player.toml:1:")
		r.save(map[string]string{file: "# mended"})
		r.press("Escape")
		r.begin()
	}
}

func TestEveryScreenSurvivesAnyFileBeingEmptied(t *testing.T) {
	for _, file := range data.Files.Fields {
		r := newRig(t, nil)
		r.begin()
		r.first().Owed = 1
		r.frames(2)
		r.save(map[string]string{"Assets/Data/" + file.Name + ".toml": "_replace = true"})
		for _, value := range Values {
			r.value(value.Name)
		}
		for _, id := range r.content().Screens.Keys {
			r.open(id)
			r.frames(1)
			r.stack = nil
		}
		r.frames(5)
		if r.World() == nil {
			t.Errorf("the run ended when %s was emptied", file.Name)
		}
	}
}

func TestScriptsFillSlotsAndScreensAndTheirButtonsWork(t *testing.T) {
	r := newRig(t, map[string]string{"Mods/m/Scripts/main.lua": `
		game.profile.n = game.profile.n or 0
		game.ui.button("count", function() game.profile.n = game.profile.n + 1 end)
		game.ui.button("open", function() game.ui.open("own") end)
		game.ui.screen("own", function() return { "Own screen", { text = "Count", button = "count" } } end)
		for _, slot in ipairs({ "main_menu_buttons", "pause_menu_extras" }) do
			game.ui.slot(slot, function() return { text = "Pressed " .. game.profile.n, button = "open" } end)
		end
		game.ui.slot("hud_top_right", function() return { text = "On the HUD", bar = 0.5 } end)
		game.ui.slot("inventory_sidebar", function() return "In the pack" end)`})
	r.click("extra_button")
	r.wantShown("Own screen")
	r.click("extra_button")
	r.press("Escape")
	r.wantShown("Pressed 1")

	r.begin()
	r.wantShown("On the HUD")
	r.press("Escape")
	r.wantShown("In the pack")
	r.click("extra_button")
	r.wantShown("Own screen")
	r.click("extra_button")
	r.Close()
	r.launch()
	r.wantShown("Pressed 2")
}
