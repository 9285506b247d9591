package script_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"duskward/internal/play"
)

// forgetful keeps nothing in game.storage.
const forgetful = `
	local n, words = 0, ("a b c d e f"):gmatch("%a")
	local Counter = {}
	Counter.__index = Counter
	function Counter:add() self.sum = self.sum + n end
	local counter, helper = setmetatable({ sum = 0 }, Counter), require("helper")
	game.spawnEntity("walker", 300, 0)
	game.ai("march", function(_, _, _, _, _, params) params.dx = params.dx + 1 return params.dx % 3 - 1, 1 end)
	game.ui.screen("map", function() return "at " .. n end)
	game.on("onTick", function()
		n, global = n + 1, (global or 0) + helper()
		counter:add()
		if n == 20 then game.on("onTick", function() late = (late or 0) + 1 end) end
		if n == 25 then game.ui.open("map") end
		if n % 20 == 0 then word = words() end
		if n == 60 then print(n .. " " .. global .. " " .. counter.sum .. " " .. late .. " " .. word) end
	end)`

var forgetfulMod = files{mainFile: forgetful,
	"arena/Scripts/lib/helper.lua": "local calls = 0 return function() calls = calls + 1 return calls end"}

const forgetfulSays = "60 1830 1830 39 c"

func TestAResumedRunHasAllOfItsLua(t *testing.T) {
	b := start(t, forgetfulMod)
	b.ticks(60)
	b.wantSaid(forgetfulSays)
	unbroken := b.Hash()

	b.begin(1)
	for range 2 {
		b.ticks(27)
		b.relaunch()
		shown := b.Scripts.Interface()
		wantEqual(t, "the screen", fmt.Sprint(shown.Screen, " ", *shown.Widgets[0].Text), fmt.Sprint("arena:map at ", b.World.Tick))
	}
	b.ticks(6)
	b.wantSaid(forgetfulSays)
	wantEqual(t, "hash", b.Hash(), unbroken)
	b.wantClean()
}

func TestLuaOutlivesWhateverLeavesItsScriptsAlone(t *testing.T) {
	for name, between := range map[string]func(*table){
		"another mod is added": func(b *table) {
			b.write(files{"other/Scripts/main.lua": "", "other/Data/player.toml": "move_speed = 1"})
			b.relaunch()
		},
		"its data is edited": func(b *table) { b.save(files{"arena/Data/player.toml": "move_speed = 1"}) },
		"an update is broken, and taken back": func(b *table) {
			b.write(files{mainFile: forgetful + " game.storage.spoilt = true local x = nil + 1"})
			b.relaunch()
			b.wantProblem("main.lua", "off in this run")
			b.relaunch()
			b.save(forgetfulMod)
		},
		"its scripts are away": func(b *table) {
			b.remove("arena/Scripts")
			b.relaunch()
			b.write(files{"arena/Scripts/spawn.lua": read(b.t, "testdata/mods/arena/Scripts/spawn.lua")})
			b.save(forgetfulMod)
		},
	} {
		t.Run(name, func(t *testing.T) {
			b := start(t, forgetfulMod)
			b.ticks(30)
			between(b)
			b.ticks(30)
			b.wantSaid(forgetfulSays)
			wantEqual(t, "spoilt", strings.Contains(string(b.Scripts.Snapshot().Mods["arena"].Storage), "spoilt"), false)
			b.wantClean()
		})
	}
}

func TestAChangedModStartsAgainWithItsStorage(t *testing.T) {
	source := `local n, speed = 0, game.data("player.move_speed")
		game.on("onTick", function() n, game.storage.n = n + 1, (game.storage.n or 0) + 1 end)
		game.on("onLoad", function() print(n .. " " .. game.storage.n .. " " .. speed) end)`
	b := start(t, files{mainFile: source, "arena/Data/player.toml": "move_speed = 7"})
	for _, c := range []struct {
		change files
		said   string
	}{
		{nil, "5 5 7"},
		{files{mainFile: source + " -- changed"}, "0 10 7"},
		{files{"arena/Data/player.toml": "move_speed = 8"}, "0 15 8"},
	} {
		b.ticks(5)
		b.write(c.change)
		b.relaunch()
		b.wantSaid(c.said)
	}
}

func TestAResumedModSeesTheProfileAsItIsNow(t *testing.T) {
	b := start(t, files{mainFile: `game.profile.best = game.profile.best or { score = 1, old = true }
		local best = game.profile.best
		` + eachTick(`print(best.score .. " " .. tostring(best.old))`)})
	saved, err := b.Suspend(1)
	must(t, err)
	options := b.options()
	options.Profile = map[string]json.RawMessage{"arena": []byte(`{"value":{"table":0},"tables":[["best",{"table":1}],["score",9]]}`)}
	b.adopt(play.Resume(b.library.Load(), saved, 1, options))
	b.ticks(1)
	b.wantSaid("9 nil")
}

func TestAReplayNoticesAnyEntityAndAnyLocal(t *testing.T) {
	const source = `local n, id = 0, game.spawnEntity("dummy", 2000, 0) `
	for name, change := range map[string]string{"a local": "n = 1", "an entity": "game.moveEntity(id, 2001, 0)"} {
		t.Run(name, func(t *testing.T) {
			b := start(t,
				files{mainFile: source + eachTick(`if game.seconds() == 1 and game.data("player.move_speed") == 1 then `+change+" end")})
			b.ticks(120)
			b.write(files{"arena/Data/player.toml": "move_speed = 1"})
			replay, err := play.NewReplay(b.library.Load(), b.Recording(), b.options())
			must(t, err)
			defer replay.Close()
			wantEqual(t, "the verdict", fmt.Sprint(replay.Finish()), "the replay differs from the recording by tick 60 (1.0 s)")
		})
	}
}

func TestALongStringFromTheDataIsStoredLikeAnyOther(t *testing.T) {
	b := start(t, files{
		"arena/Data/spawning.toml": "custom.tale = '" + strings.Repeat("x", 1_100_000) + "'",
		mainFile: `game.on("onRunStart", function() game.storage.tale, game.profile.kept = game.data("spawning.custom.tale"), 1 end)
			game.on("onLoad", function() print(#game.storage.tale + game.profile.kept) end)`,
	})
	b.relaunch()
	b.write(files{"arena/Scripts/other.lua": ""})
	b.relaunch()
	b.wantSaid("1100001, 1100001")
}
