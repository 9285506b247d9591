package script_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"duskward/internal/game"
	"duskward/internal/play"
)

func says(text string) string { return eachTick(`print("` + text + `")`) }

func TestSavingReplacesHooksAndKeepsStorage(t *testing.T) {
	source := `game.timer("beat", function() print("beat") end) game.every(2 / 60, "beat")
		game.on("onReload", function() game.storage.reloads = (game.storage.reloads or 0) + 1 end)
		` + eachTick("print(game.storage.reloads)")
	b := start(t, files{mainFile: source})
	for range 5 {
		b.save(files{mainFile: source})
	}
	b.ticks(2)
	b.wantSaid("5, beat, 5")
	b.wantClean()
}

func TestFailingVersionsKeepTheOldHooks(t *testing.T) {
	const library = "arena/Scripts/lib/word.lua"
	good := files{library: `return "old"`,
		mainFile: `local word = require("word") game.spawnEntity("dummy", 900, 0) ` + eachTick("print(word)")}
	for name, broken := range map[string]files{
		"syntax":    {mainFile: says("new") + "\nend"},
		"top level": {mainFile: says("new") + ` game.spawnEntity("dummy", 0, 900)` + "\nerror('oops')"},
		"library":   {library: "\nerror('oops')"},
	} {
		t.Run(name, func(t *testing.T) {
			b := start(t, good)
			for range 2 {
				b.save(broken)
				b.ticks(1)
				b.wantSaid("old")
				b.wantProblem(".lua:2:", "")
			}
			wantEqual(t, "enemies", b.World.Count(game.ClassEnemy), 1)
			b.save(files{library: `return "mended"`, mainFile: good[mainFile]})
			b.ticks(1)
			b.wantSaid("mended")
			b.wantClean()
		})
	}
}

func TestThreeStrikes(t *testing.T) {
	const sibling, library = "arena/Scripts/other.lua", "arena/Scripts/lib/fail.lua"
	failing := files{mainFile: `local fail = require("fail")` + "\n" + eachTick(`print("try") fail()`)}
	b := start(t, files{mainFile: failing[mainFile], library: `return function() error("oops") end`, sibling: ""})
	tries := func(wanted int) {
		t.Helper()
		b.ticks(5)
		wantEqual(t, "tries", strings.Count(b.said(), "try"), wanted)
	}
	tries(3)
	b.wantProblem("fail.lua:1:", "oops")
	b.wantProblem("main.lua:2:", "switched off until its file is saved again")

	b.save(files{sibling: "-- changed"})
	tries(0)
	b.wantProblem("main.lua:2:", "switched off")
	b.resume()
	tries(0)
	b.save(failing)
	tries(3)
	b.save(files{library: "return function() end"})
	tries(5)
	b.wantClean()
}

func TestTopLevelEffectsWaitAndHappenOnce(t *testing.T) {
	b := newTable(t, files{
		mainFile: `game.data("player") local id = game.spawnEntity("dummy", 900, 0)
			game.export("reinforce", function() game.spawnEntity("dummy", math.random(900), 900) end)
			` + eachTick("print(game.exists(id))"),
		"later/Scripts/main.lua": `game.call("arena", "reinforce")`,
	})
	b.adopt(play.Prepare(b.library.Load(), arena(1), b.options()))
	b.save(files{"arena/Scripts/other.lua": "-- before the start"})
	wantEqual(t, "enemies before the start", b.World.Count(game.ClassEnemy), 0)
	b.Scripts.Start()
	for _, change := range []func(){
		func() {},
		func() { b.save(files{"arena/Scripts/other.lua": "-- a sibling"}) },
		func() { b.save(files{"arena/Data/player.toml": "move_speed = 1"}) },
		b.resume,
	} {
		change()
		b.ticks(1)
		b.wantSaid("true")
		wantEqual(t, "enemies", b.World.Count(game.ClassEnemy), 2)
	}
	b.save(files{mainFile: `game.spawnEntity("dummy", 900, 0) game.export("reinforce", function() end)`})
	wantEqual(t, "enemies after its own file is saved", b.World.Count(game.ClassEnemy), 3)
	b.wantClean()
}

func TestModsComeAndGoMidRun(t *testing.T) {
	guest := files{
		"guest/Data/ai_types.toml": `["guest:drift"]`,
		"guest/Data/enemies.toml":  "[\"guest:ghost\"]\nai = { type = \"drift\" }",
		"guest/Scripts/main.lua": `game.spawnEntity("ghost", 900, 0) game.ai("drift", function() end)
			game.ui.slot("hud_top_right", function() return "guest" end)
			` + eachTick("game.storage.n = (game.storage.n or 0) + 1 print(game.storage.n)"),
	}
	b := start(t, nil)
	b.save(guest)
	b.ticks(2)
	b.wantSaid("1, 2")
	b.remove("guest")
	b.ticks(2)
	b.wantSaid("")
	b.wantClean()
	wantEqual(t, "widgets", len(b.Scripts.Interface().Slots["hud_top_right"]), 0)
	b.resume()
	b.save(guest)
	b.ticks(1)
	b.wantSaid("3")
}

func TestAPartWithoutAFunctionIsToldOfUntilItHasOne(t *testing.T) {
	b := start(t, files{mainFile: `game.spawnEntity("walker", 900, 0)`})
	b.ticks(1)
	b.wantProblem("enemies.toml:", "game.ai")
	b.save(files{"other/Scripts/main.lua": `game.ai("arena:march", function() end)`})
	b.ticks(1)
	b.wantClean()
}

// busy uses all that must outlive a save: storage, timers with data, random numbers and a scripted AI.
const busy = `
	local s = game.storage
	s.seen = s.seen or {}
	local jitter = math.random(50)
	local leader = game.spawnEntity("walker", 300, jitter)
	game.timer("bring", function(data)
		local id = game.spawnEntity("walker", math.random(-400, 400), math.random(200, 400))
		s.seen[id] = data.n
		game.after(math.random() / 4, "bring", { n = data.n + 1 })
	end)
	game.after(0, "bring", { n = jitter })
	game.timer("cull", function()
		for id, n in pairs(s.seen) do game.damage(id, n % 40 + math.random(30), leader) end
		game.blast({ weapon = "dart", x = 0, y = 300, area = 200, delay = 0.3 })
	end)
	game.every(0.4, "cull")
	game.ai("march", function(id) return math.random() - 0.5, id == leader and 1 or 0 end)
	game.on("onEntityDeath", function(id) s.seen[id] = nil game.profile.kills = (game.profile.kills or 0) + 1 end)`

func TestRunsWithScriptsRepeat(t *testing.T) {
	b := newTable(t, files{mainFile: busy})
	hash := func(seed uint64, between func()) string {
		b.begin(seed)
		for range 4 {
			b.ticks(47)
			between()
		}
		b.wantClean()
		return b.Hash()
	}
	// A reload makes Lua anew, so only the world and what is stored can be the same.
	outcome := func() string {
		kept := b.Scripts.Snapshot().Mods["arena"]
		return fmt.Sprint(b.World.Checksum(), string(kept.Storage), string(kept.Profile), kept.Timers, kept.Random)
	}
	unbroken := hash(1, func() {})
	unbrokenOutcome := outcome()
	wantEqual(t, "some have died", b.World.Kills > 0, true)
	replay, err := play.NewReplay(b.library.Load(), b.Recording(), b.options())
	must(t, err)
	defer replay.Close()
	must(t, replay.Finish())

	wantEqual(t, "resumed", hash(1, b.resume), unbroken)
	hash(1, func() { b.save(files{"arena/Scripts/other.lua": "-- changed"}) })
	wantEqual(t, "reloaded", outcome(), unbrokenOutcome)
	wantEqual(t, "another seed differs", hash(2, func() {}) != unbroken, true)
}

func TestOnlyTheProfileOutlivesARun(t *testing.T) {
	b := start(t, files{mainFile: `print(game.profile.runs or 0, game.storage.runs or 0, runs or 0)
		game.on("onRunStart", function() game.profile.runs, game.storage.runs, runs, game.storage.fn = 1, 1, 1, print end)`})
	b.said()
	b.Scripts.Snapshot()
	b.wantProblem("main.lua", "fn")
	options := b.options()
	options.Profile = b.Scripts.Profile()
	options.Profile["off"] = json.RawMessage("{}")
	b.adopt(play.Start(b.library.Load(), arena(1), options))
	wantEqual(t, "what was kept", strings.Join(strings.Fields(b.said()), " "), "1 0 0")
	wantEqual(t, "the profile of a mod that is off", string(b.Scripts.Profile()["off"]), "{}")
}
