package mods

import (
	"testing"

	"duskward/internal/data"
)

func TestScriptsRunInOrder(t *testing.T) {
	w := newWorld(t, nil)
	for _, path := range []string{
		"Assets/Scripts/spawn.d/swarm.lua", "Assets/Scripts/z.lua", "Assets/Scripts/lib/util.lua",
		"Mods/a/Scripts/spawn.lua", "Mods/a/Scripts/main.lua", "Mods/a/Scripts/Z.lua", "Mods/a/Scripts/spawn.d/swarm.lua",
		"Mods/b/Scripts/main.lua", "Mods/b/Scripts/spawn.d/a.lua", "Mods/b/Scripts/lib/util.lua",
	} {
		w.write(files{path: "-- " + path})
	}
	b := w.Load()
	wantMessages(t, b)
	want(t, "order", sources(b), comments(
		"Mods/a/Scripts/spawn.lua",
		"Assets/Scripts/spawn.d/swarm.lua", "Mods/a/Scripts/spawn.d/swarm.lua", "Mods/b/Scripts/spawn.d/a.lua",
		"Assets/Scripts/z.lua", "Mods/a/Scripts/main.lua", "Mods/a/Scripts/Z.lua", "Mods/b/Scripts/main.lua",
	))
	want(t, "first", []string{b.Scripts[0].Mod, b.Scripts[0].Path, b.Scripts[0].File}, []string{"a", "scripts/spawn.lua", "Mods/a/Scripts/spawn.lua"})
	want(t, "libraries", []string{b.Libraries["base"]["util"].File, b.Libraries["b"]["util"].File},
		[]string{"Assets/Scripts/lib/util.lua", "Mods/b/Scripts/lib/util.lua"})
}

func TestDisableScripts(t *testing.T) {
	b := newWorld(t, files{
		"Mods/a/mod.toml":            `disable_scripts = ["base:spawn.d/swarm.lua", 'z:Scripts\Main', "z:spawn.lua", "absent:thing.lua"]`,
		"Mods/b/mod.toml":            `disable_scripts = ["spawn.d/swarm.lua", "base:spawn.d/swram.lua", "base:other.lua"]`,
		"Mods/z/Scripts/main.lua":    "broken, but never reported",
		"Mods/z/Scripts/spawn.lua":   "-- z spawn",
		"Mods/z/Scripts/another.lua": "-- another",
	}).Load()
	wantMessages(t, b, `Mods/b/mod.toml:1:*did you mean "base:spawn.d/swarm.lua"?`, `no script "base:other.lua"`)
	want(t, "scripts", sources(b), comments("base spawn", "another"))
}

func TestModsThatSupplyOneFileConflict(t *testing.T) {
	supplied := files{"Sprites/slime.png": pngOf(32, 16), "Audio/new.wav": wavOf(8000), "Scripts/spawn.lua": "", "Scripts/main.lua": ""}
	w := newWorld(t, supplied.under("Mods/first/"))
	wantMessages(t, w.Load())

	w.write(supplied.under("Mods/second/"))
	b := w.Load()
	wantMessages(t, b, "second/Sprites/slime.png*warning*first and second*second wins", "new.wav*conflict", "spawn.lua*conflict")
	want(t, "conflict", b.Conflicts[0], data.Conflict{Path: "Sprites/slime.png", Mods: []string{"first", "second"}, Winner: "second"})

	w.write(files{"Mods/between/mod.toml": "dependencies = ['second']", "Mods/first/mod.toml": "dependencies = ['between']"})
	b = w.Load()
	wantMessages(t, b)
	want(t, "spawn.lua", b.Scripts[0].Mod, "first")
}

func TestBaseScriptsStandInForTheBaseGames(t *testing.T) {
	w := newWorld(t, files{
		"Assets/Scripts/lib/util.lua": "-- base util", "Assets/Scripts/z.lua": "-- base z",
		"Mods/a/Scripts/main.lua": "-- a", "Mods/a/BaseScripts/z.lua": "-- a z", "Mods/a/basescripts/LIB/util.lua": "-- a util",
		"Mods/alone.zip": files{"Alone/BaseScripts/spawn.d/swarm.lua": "-- alone swarm"}.zip(),
	})
	b := w.Load()
	wantMessages(t, b)
	want(t, "order", sources(b), comments("base spawn", "alone swarm", "a z", "a"))
	want(t, "z", []string{b.Scripts[2].Mod, b.Scripts[2].Path, b.Scripts[2].File},
		[]string{"base", "scripts/z.lua", "Mods/a/BaseScripts/z.lua"})
	want(t, "the library", b.Libraries["base"]["util"].File, "Mods/a/basescripts/LIB/util.lua")

	w.write(files{"Mods/b/BaseScripts/z.lua": "-- b z", "Mods/b/BaseScripts/spawn.d/swram.lua": "", "Mods/b/BaseScripts/novelty.lua": ""})
	b = w.Load()
	wantMessages(t, b, "novelty.lua*belongs in Scripts/", `swram.lua*did you mean "base:spawn.d/swarm.lua"`, "conflict: a and b*b wins")
	want(t, "the later one", sources(b), comments("base spawn", "alone swarm", "b z", "a"))
}

func TestAStandInThatIsBrokenOrDisabledDoesNotRun(t *testing.T) {
	b := newWorld(t, files{
		"Mods/a/BaseScripts/spawn.lua": "broken", "Mods/a/BaseScripts/spawn.d/swarm.lua": "-- a swarm",
		"Mods/b/mod.toml": `disable_scripts = ["base:spawn.d/swarm.lua"]`,
	}).Load()
	wantMessages(t, b, "Mods/a/BaseScripts/spawn.lua:1*error")
	want(t, "at fault", b.Diagnostics[0].Mod, "a")
	want(t, "scripts", sources(b), comments("base spawn"))
}

func TestAStandInInAModesFolderRunsOnlyInThatMode(t *testing.T) {
	w := newWorld(t, files{"Mods/a/Data/modes.toml": "[duel]", "Mods/a/Modes/duel/BaseScripts/spawn.d/swarm.lua": "-- duel swarm"})
	want(t, "the ordinary game", sources(w.Load()), comments("base spawn", "base swarm"))
	want(t, "the mode", sources(w.LoadVariant(Variant{Mods: []string{"a"}, Mode: "a:duel"})), comments("base spawn", "duel swarm"))
}
