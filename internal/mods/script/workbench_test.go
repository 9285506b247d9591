package script_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"duskward/internal/mods/script"
)

func TestAnErrorsCallsCrossMods(t *testing.T) {
	for call, want := range map[string]string{
		`game.call("lib", "pay")`: "lib/Scripts/main.lua:2, in the function of line 2",
		`game.emit("paid")`:       "lib/Scripts/main.lua:3, in the function of line 3",
	} {
		b := start(t, files{
			"lib/Scripts/lib/purse.lua": "local purse = {}\nfunction purse.add(n) return n + 1 end\nreturn purse",
			"lib/Scripts/main.lua": "local purse = require('purse')\ngame.export('pay', function() purse.add() end)\n" +
				"game.on('arena:paid', function() purse.add() end)",
			mainFile: "local function toll()\n" + call + " end\n" + eachTick("toll()"),
		})
		b.ticks(1)
		wantEqual(t, call, strings.ReplaceAll(b.Scripts.LatestError().Calls, "at Mods/", ""), "lib/Scripts/lib/purse.lua:2, in purse.add\n"+
			want+"\narena/Scripts/main.lua:2, in toll\narena/Scripts/main.lua:3, in the function of line 3")
	}
}

func TestTheConsoleSeesAndChangesAModsState(t *testing.T) {
	b := start(t, files{
		mainFile:              "local wave = 1 shared = 'global' game.storage.kills = { 3 }\n" + eachTick("print(wave)"),
		"arena/Scripts/a.lua": "local wave, shared, only = 7, 'local', 8\n" + eachTick("return wave, shared, only"),
	})
	inside := script.Scope{Mod: "arena"}
	wantEqual(t, "outside", b.Scripts.Eval("wave, shared"), "nil, nil")
	wantEqual(t, "inside", b.Scripts.EvalIn(inside, "wave, shared, only, game.storage -- all"), `1, "global", 8, { kills = { 3 } }`)
	wantEqual(t, "in a file", b.Scripts.EvalIn(script.Scope{Mod: "arena", File: "A"}, "wave, shared"), `7, "local"`)
	wantEqual(t, "in no mod", strings.Contains(b.Scripts.EvalIn(script.Scope{Mod: "arina"}, "1"), `did you mean "arena"`), true)
	b.Scripts.EvalIn(inside, "wave = 10 "+eachTick("wave = wave + 1"))
	b.ticks(1)
	b.resume()
	b.ticks(1)
	b.wantSaid("10, 11")
	b.wantClean()
}

func TestEachHooksWorkIsCountedAlikeWithOrWithoutASave(t *testing.T) {
	written := files{
		"arena/Scripts/lib/Dear.lua": "\n" + eachTick("for i = 1, 1000 do end"),
		mainFile:                     "require('dear')\n" + eachTick("") + ` game.on("onSave", print) game.on("onLoad", print)`,
	}
	unbroken, resumed := start(t, written), start(t, written)
	unbroken.ticks(6)
	resumed.ticks(2)
	resumed.resume()
	resumed.ticks(4)
	wantEqual(t, "the work", fmt.Sprint(resumed.Summary().Hooks), fmt.Sprint(unbroken.Summary().Hooks))
	own := slices.DeleteFunc(unbroken.Summary().Hooks, func(k script.HookWork) bool { return k.Mod != "arena" })
	if len(own) != 2 || own[0].Site != (script.Site{Mod: "arena", File: "Scripts/lib/Dear.lua", Line: 2, Event: "onTick"}) ||
		own[0].Calls != 6 || own[0].Work < 6000 || own[0].Peak > 3000 || own[1].Work > 200 {
		t.Errorf("the hooks are %+v", own)
	}
}
