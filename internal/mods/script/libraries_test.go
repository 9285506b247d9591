package script_test

import (
	"fmt"
	"strconv"
	"testing"

	"duskward/internal/game"
)

var library = files{
	"lib/Scripts/lib/greet.lua": `local word = require("word") return function() return word end`,
	"lib/Scripts/lib/word.lua":  `return "theirs"`,
	"lib/Scripts/main.lua": `local subscribers = {}
		game.export("subscribe", function(name) subscribers[#subscribers + 1] = name end)
		` + eachTick(`game.emit("beat", table.concat(subscribers, "+"))`),
	"user/mod.toml":             "id = 'user'\ndependencies = ['lib']",
	"user/Scripts/lib/word.lua": `return "mine"`,
	"user/Scripts/main.lua": `local greet = require("lib:greet")
		game.call("lib", "subscribe", "user")
		game.on("lib:beat", function(subscribers) print(subscribers .. " " .. greet() .. " " .. require("word")) end)`,
}

func TestEachRegistrationWithALibraryIsThereOnce(t *testing.T) {
	b := start(t, library)
	edit := func(name string) files { return files{name: library[name] + " -- " + strconv.Itoa(b.saves)} }
	for _, change := range []func(){
		func() {},
		func() { b.save(edit("user/Scripts/main.lua")) },
		func() { b.save(edit("lib/Scripts/main.lua")) },
		func() { b.save(edit("lib/Scripts/lib/greet.lua")) },
		b.relaunch,
		func() { b.write(edit("user/Scripts/main.lua")); b.relaunch() },
		func() { b.write(edit("lib/Scripts/main.lua")); b.relaunch() },
		func() { b.remove("user"); b.relaunch(); b.save(library) },
	} {
		change()
		b.ticks(1)
		b.wantSaid("user theirs mine")
		b.wantClean()
	}
}

func TestOnlyADependencyCanBeRequired(t *testing.T) {
	b := newTable(t, library)
	b.write(files{mainFile: `require("lib:greet")`, "user/Scripts/z.lua": `require("lib:gret")`})
	b.begin(1)
	b.wantProblem("arena/Scripts/main.lua:1:", "list it under dependencies")
	b.wantProblem("user/Scripts/z.lua:1:", `did you mean "greet"`)
}

func TestAnEntitysOwnThingsLastAsLongAsItDoes(t *testing.T) {
	const source = `game.on("onRunStart", function()
			local id = game.spawnEntity("dummy", 900, 0)
			game.storage.id, game.custom(id).name = id, "Bert"
			game.setSprite(id, { scale = 3 })
			game.setAI(id, { type = "march", dx = -1 })
		end)
		game.ai("march", function(_, _, _, _, _, params) return params.dx, 0 end)
		game.on("onEntityDeath", function(id) print("farewell " .. game.custom(id).name) end)
		game.on("onTick", function()
			local id = game.storage.id
			local e = game.getEntity(id)
			print(e and game.custom(id).name .. " " .. e.radius .. " " .. e.position.x or tostring(game.custom(id)))
		end)`
	b := start(t, files{mainFile: source})
	for i, between := range []func(){
		func() {}, b.relaunch, func() { b.save(files{mainFile: source + " ", "arena/Data/player.toml": "move_speed = 1"}) },
		func() { b.write(files{mainFile: source}); b.relaunch() },
	} {
		between()
		b.ticks(1)
		b.wantSaid(fmt.Sprint("Bert 30 ", 900-i))
	}
	b.World.EachBody(game.ClassEnemy, func(body *game.Body, _ string) { b.World.SetHealth(body.ID, 0) })
	b.ticks(1)
	b.wantSaid("farewell Bert, nil")
	wantEqual(t, "what is left", len(b.World.Sprites)+len(b.World.AIs)+len(b.Scripts.Snapshot().Mods["arena"].Custom), 0)
}

func BenchmarkVolley(b *testing.B) {
	for name, source := range map[string]string{
		"no scripts": "", "another filter": `game.filter("cards", print)`,
		"shot filter": `game.filter("shot", function(s) s.damage = 1 end)`,
	} {
		b.Run(name, func(b *testing.B) {
			w := start(b, files{mainFile: source}).World
			attack := w.Prepare(w.Players[0].ID, w.Weapon("arena:dart"), 1)
			attack.Amount, attack.Duration = 100, 0
			for b.Loop() {
				w.Fire(attack)
				w.Step(nil)
			}
		})
	}
}
