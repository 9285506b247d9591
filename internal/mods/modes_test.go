package mods_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"duskward/internal/mods"
	"duskward/internal/mods/modstest"
)

func TestTheLayersOfAMode(t *testing.T) {
	root, mode := t.TempDir(), ""
	for name, content := range (modstest.Files{
		"duel.zip": modstest.Files{
			"Data/modes.toml": "[duel]", "Scripts/rules.lua": "-- plain", "modes/DUEL/Scripts/rules.lua": "-- duel's rules",
			"modes/DUEL/Scripts/spawn.lua": "-- duel's spawn", "modes/DUEL/Data/enemies.toml": modstest.Slime("speed = 1\nhealth = 1"),
			"modes/DUEL/Sprites/slime.png": modstest.PNG(8, 8),
		}.Under("Duel/").Zip(),
		"tough/Modes/duel/Data/more.lua":     `data.set("enemies.slime.health", data.get("enemies.slime.health") + 1)`,
		"horde/Data/enemies.toml":            modstest.Slime("speed = 2"),
		"horde/Scripts/spawn.lua":            "-- horde's spawn",
		"tough/mod.toml":                     "dependencies = ['duel']",
		"tough/Modes/duel/Data/enemies.toml": modstest.Slime("health = 2"),
	}) {
		path := filepath.Join(root, "Mods", name)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(content), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	loader := mods.NewLoader(mods.Options{Root: root, Builtin: modstest.Builtin.FS(), Choices: func() mods.Choices {
		return mods.Choices{Mode: mode}
	}})
	const ordinary = "|2|10|(32,16)|Mods/horde/Scripts/spawn.lua|built-in/Scripts/spawn.d/swarm.lua|Mods/duel.zip/Duel/Scripts/rules.lua"
	const inMode = "duel:duel|1|3|(8,8)|Mods/duel.zip/Duel/modes/DUEL/Scripts/spawn.lua|built-in/Scripts/spawn.d/swarm.lua|" +
		"Mods/duel.zip/Duel/modes/DUEL/Scripts/rules.lua"
	hashes := map[string]bool{}
	for _, c := range [][2]string{
		{"", ordinary}, {"duel:duel", inMode},
		{"duel:gone", ordinary}, {"gone:duel", ordinary},
	} {
		mode = c[0]
		b := loader.Load()
		got := []string{b.Mode, b.Rules.Lookup("enemies.slime.speed").JSON(), b.Rules.Lookup("enemies.slime.health").JSON(),
			b.Pictures["sprites/slime.png"].Image.Rect.Size().String()}
		for _, script := range b.Scripts {
			got = append(got, script.File)
		}
		if strings.Join(got, "|") != c[1] || len(b.Diagnostics)+len(b.Conflicts) > 0 {
			t.Errorf("%q gives %q, want %s; with %v", mode, got, c[1], b.Diagnostics)
		}
		hashes[b.Hash] = true
	}
	if len(hashes) != 2 {
		t.Errorf("the hashes are %v", hashes)
	}
}
