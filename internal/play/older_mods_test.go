package play

import (
	"strings"
	"testing"

	"duskward/internal/game"
	"duskward/internal/mods/script"
)

// withMod returns a folder with one mod, given as pairs of a file and its text.
func withMod(t *testing.T, files ...string) string {
	root := t.TempDir()
	writeTo(t, root, "Mods/m/mod.toml", `id = "m"`)
	for i := 0; i < len(files); i += 2 {
		writeTo(t, root, "Mods/m/"+files[i], files[i+1])
	}
	return root
}

func TestAModMayRemoveWhatOtherContentRefersTo(t *testing.T) {
	for kind, id := range map[string]string{
		"weapons": "ember", "upgrades": "whetstone", "characters": "poacher", "stages": "abbey", "enemies": "moth_queen",
		"companions": "pim", "npcs": "pim", "achievements": "night_four",
	} {
		t.Run(kind, func(t *testing.T) {
			library, _ := openFolder(withMod(t, "Data/"+kind+".toml", id+"._remove = true"), lateNight...)
			if problems := library.Problems(); len(problems) > 0 {
				t.Fatal(problems)
			}
			o := setOutWith(t, library, game.Setup{})
			if o.wait(10); !o.Over() {
				t.Error("the night does not end")
			}
		})
	}
}

func TestAModsOwnLibrariesDoNotStandInForThoseOfTheSetPieces(t *testing.T) {
	o := setOut(t, withMod(t,
		"Scripts/lib/tuning.lua", "return {}", "Scripts/lib/lots.lua", "return {}",
		"Scripts/spawn.lua", `local setPieces = require("set_pieces")
			game.on("onSpawnWave", function(ctx) setPieces.bringDue(ctx.view, { "left" }, 1) game.setFlag("waves", true) end)`,
	), game.Setup{})
	if o.wait(2); o.lua(`game.flag("waves")`) != "true" {
		t.Error("no wave has come")
	}
}

func TestAMisspeltWordForABaseScriptIsNamed(t *testing.T) {
	const fork = "[odd]\nweapon = \"ember\"\nlevel = 2\n"
	const boss = "[odd]\nextends = \"slime\"\nboss = true\nhealth = 1000\n"
	const forked, spawned = `game.giveFork(game.players()[1], "m:odd") game.spawnEntity("slime", 200, 0)`, `game.spawnEntity("m:odd", 200, 0)`
	for want, c := range map[string]struct{ file, text, do string }{
		`no "closed"; choose from beam, close`: {"Data/forks.toml", fork + `custom.burst.on = "closed"`, forked},
		`no "stil"; choose from always, oil`:   {"Data/forks.toml", fork + `shot_modifiers = [{ type = "temper", when = "stil" }]`, forked},
		`no "ende"; choose from along, end`:    {"Data/forks.toml", fork + `shot_modifiers = [{ type = "bequeath", at = "ende" }]`, forked},
		`no "litt"; choose from always`:        {"Data/enemies.toml", boss + `custom.reactions = [{ when = "litt" }]`, spawned},
		`m:odd: there is no "evry"`:            {"Data/enemies.toml", boss + `custom.reactions = [{ when = "lit", evry = 1 }]`, spawned},
		`needs the full id`:                    {"Scripts/rule.lua", `require("relics").rule("odd", print)`, ""},
		`no relic or step "m:odd"`:             {"Scripts/rule.lua", `require("relics").rule("m:odd", print)`, ""},
	} {
		t.Run(want, func(t *testing.T) {
			library, _ := openFolder(withMod(t, c.file, c.text))
			var said string
			options := OptionsFor(library, script.Options{Log: func(_, text string) { said += text }})
			o := outing{t, orFail(Start(library.Bundle(), game.Setup{}, options))}
			defer o.Close()
			o.lua(c.do)
			o.wait(1.5)
			o.hide(0.5)
			for _, problem := range o.Problems() {
				said += problem.String()
			}
			if !strings.Contains(said, want) {
				t.Errorf("it says %q", said)
			}
		})
	}
}
