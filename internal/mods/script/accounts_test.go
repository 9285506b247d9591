package script_test

import (
	"fmt"
	"strings"
	"testing"
)

func manyFiles(count int, source string) files {
	written := files{"bystander/Scripts/main.lua": says("tick")}
	for i := range count {
		written[fmt.Sprintf("arena/Scripts/s%03d.lua", i)] = source
	}
	return written
}

func TestAModsFilesShareOneBudget(t *testing.T) {
	for name, c := range map[string]struct {
		files        files
		place, words string
	}{
		"endless":       {manyFiles(200, `print("ran") while true do end`), "s004.lua", "over their work limit of 20000000 units together"},
		"waiting calls": {manyFiles(600, `for i = 1, 20000 do game.setFlag("a") end`), "s012.lua", "may make 250000 calls"},
		"hooks":         {manyFiles(20, `for i = 1, 1000 do game.on("onHeal", print) end`), "s010.lua", "a mod may register 10000"},
	} {
		t.Run(name, func(t *testing.T) {
			b := start(t, c.files)
			b.ticks(1)
			b.wantProblem(c.place, c.words)
			said := b.said()
			wantEqual(t, "the bystander's ticks", strings.Count(said, "tick"), 1)
			wantEqual(t, "more than four endless files ran", strings.Count(said, "ran") > 4, false)
		})
	}
}

func TestAWeaponPastTheRulesLimitsIsToldOfAtItsLine(t *testing.T) {
	b := start(t, files{
		"big/Data/weapons.toml": "[\"big:ember\"]\nrange = 0\namount = 1000\nduration = 3600\narea = 10000\n" +
			"behaviour = { type = \"orbit\" }",
		"big/Scripts/main.lua": `game.giveWeapon(game.players()[1], "ember")`,
	})
	b.ticks(2)
	b.wantProblem("big/Data/weapons.toml:", "room for 1000000 enemies")
}

func TestOnRunStartComesBeforeAnySpawn(t *testing.T) {
	b := start(t, files{
		"arena/Data/stages.toml": "[\"arena:floor\"]\npeople = [{ id = \"post\", position = [50, 0] }]",
		mainFile: `game.spawnEntity("dummy", 900, 0)
			for _, name in ipairs({ "onEntitySpawn", "onMapLoad", "onPlayerJoin" }) do game.on(name, function() print(name) end) end
			game.on("onRunStart", function() print("onRunStart " .. game.count("npc")) end)`,
	})
	b.wantSaid("onMapLoad, onRunStart 1, onEntitySpawn, onEntitySpawn, onPlayerJoin")
}

func TestCallingWhatAModDoesNotExportIsToldOf(t *testing.T) {
	b := start(t, files{"lib/Scripts/main.lua": `game.export("line", print)`, mainFile: eachTick(`game.call("off", "line")`)})
	b.ticks(1)
	b.wantClean()
	b.save(files{mainFile: eachTick(`game.call("lib", "lne")`)})
	b.ticks(1)
	b.wantProblem("main.lua:1:", `did you mean "line"`)
}

func TestATimerWaitsForItsFunction(t *testing.T) {
	const timers = `game.on("onRunStart", function() game.every(0.1, "pay") game.after(0.1, "once") end) `
	const good = timers + `game.timer("pay", function() print("pay") end) game.timer("once", function() print("once") end)`
	for name, broken := range map[string]string{
		"top level": good + " local x = nil + 1", "syntax": good + " end", "gone": "",
	} {
		t.Run(name, func(t *testing.T) {
			b := start(t, files{mainFile: good, "arena/Scripts/other.lua": ""})
			b.write(files{mainFile: broken})
			b.relaunch()
			b.ticks(30)
			b.wantSaid("")
			b.write(files{mainFile: good})
			b.relaunch()
			b.ticks(1)
			b.wantSaid("pay, once")
		})
	}
}
