package script_test

import (
	"fmt"
	"strings"
	"testing"

	"duskward/internal/game"
)

// bystander listens to what the hazards set off, and acts on it, but drives no loop.
const bystander = `
	game.on("onTick", function() print("tick") end)
	local shown = 0
	game.on("onDamage", function() shown = shown + 1 if shown < 100 then game.effect("arena:puff", 0, 0) end end)`

// A hazard's script starts on line 2, after the line that makes a horde.
type hazard struct {
	name, script, words string
	horde, ticks        int
}

func eachTick(body string) string { return `game.on("onTick", function() ` + body + " end)" }

func endlessly(body string) string { return eachTick("while true do " + body + " end") }

const overWork = "over the work limit"

var hazards = []hazard{
	{name: "endless loop", script: endlessly(""), words: overWork},
	{name: "endless top level", script: "while true do end", words: "work limit of 5000000"},
	{name: "endless under pcall", script: endlessly("pcall(function() while true do end end)"), words: overWork},
	{name: "endless slot", script: `game.ui.slot("hud_top_right", function() while true do end end)`, words: overWork},
	{name: "recursion", script: eachTick("local function f() return 1 + f() end f()"), words: "stack overflow"},
	{name: "string in one call", script: eachTick(`local s = "x" while true do s = s .. s end`), words: "1 MiB"},
	{name: "string each tick", script: `local s = "" ` + eachTick(`s = s .. ("x"):rep(300000)`), words: "1 MiB"},
	{name: "list in one call", script: "local t = {} for i = 1, 1e9 do table.insert(t, i) end", words: "limit"},
	{name: "table each tick", script: "local t = {} " + eachTick(`for _ = 1, 20 do t[#t + 1] = ("x"):rep(1e6) end`), words: "memory limit", ticks: 8},
	{name: "growth in params", horde: 1, words: "memory limit", ticks: 8, script: `game.spawnEntity("walker", 0, 900) ` +
		`game.ai("march", function(...) local p = select(6, ...) for _ = 1, 20 do p[#p + 1] = ("x"):rep(1e6) end end)`},
	{name: "slow pattern", script: eachTick(`("a"):rep(5000):find(("a-"):rep(20) .. "b")`), words: overWork},
	{name: "deep source", script: "x = " + strings.Repeat("{", 5000) + strings.Repeat("}", 5000), words: "nest"},
	{name: "deep table", script: eachTick("local t = {} for _ = 1, 5000 do t = { t } end game.act(t)"), words: "levels"},
	{name: "table in itself", script: `local t = {} t[1] = t game.ui.values(function() return t end)`, words: "holds itself"},
	{name: "table of holes", script: "local t, h = {}, {} h[200000] = 1 for i = 1, 3000 do t[i] = h end " + eachTick("game.act(t)"), words: "limit"},
	{name: "unknown names", words: "no ", script: `local t = {} for i = 1, 3000 do t[i] = { icon = "Sprites/icon" .. i } end ` +
		`game.ui.slot("hud_top_right", function() return t end)`},
	{name: "saving too much", words: overWork, script: `local t = {} for i = 1, 20 do t[i] = ("x"):rep(1e6) .. i end ` +
		endlessly(`pcall(game.after, 1, "x", t)`)},
	{name: "log flood", script: eachTick(`for i = 1, 5000 do game.log(i) end`), words: "lines are being dropped"},
	{name: "NaN position", script: eachTick(`game.spawnEntity("dummy", 0/0, 0)`), words: "argument 2 (x) is NaN"},
	{name: "NaN from an AI", script: `game.spawnEntity("walker", 0, 900) game.ai("march", function() return 0/0, 0 end)`, words: "dx is NaN"},
	{name: "NaN from a filter", horde: 1, words: "hit.amount is NaN",
		script: `game.filter("damage", function(hit) hit.amount = 0/0 end) ` + eachTick("game.damage(first, 1)")},
	{name: "dead id", horde: 1, script: eachTick("game.removeEntity(first) game.damage(first, 1)"), words: "dead or gone"},
	{name: "spawn flood", script: endlessly(`game.spawnEntity("dummy", math.random(500, 4000), math.random(4000))`), words: overWork},
	{name: "full world", script: eachTick(`for _ = 1, 20 do game.act({ type = "spawn", entity = "post", count = 10000 }) end`), words: overWork},
	{name: "spawns in spawn hooks", horde: 1, words: "used up", ticks: 2, script: `game.on("onEntitySpawn", function(_, _, x, y) ` +
		`game.spawnEntity("post", x, y) game.spawnEntity("post", x, y) end)`},
	{name: "hook sets off itself", horde: 1, words: "keep triggering each other",
		script: `game.on("onDamage", function(id) game.damage(id, 0.001) end) ` + eachTick("game.damage(first, 1)")},
	{name: "hooks set off each other", horde: 1, words: "keep triggering each other", script: eachTick("game.damage(first, 1)") +
		` game.on("onDamage", function(id) game.heal(id, 1) end) game.on("onHeal", function(id) pcall(game.damage, id, 1) end)`},
	{name: "hours without end", script: `game.on("onTimeChange", function() game.setHour(20) end)`, words: "keep triggering each other"},
	{name: "filters that deal damage", horde: 1, words: "work", script: eachTick("game.damage(first, 0)") +
		` for _ = 1, 20 do game.filter("damage", function(hit) game.damage(hit.target, 0) end) end`},
	{name: "deaths in death hooks", horde: 1, words: "used up", script: `game.damage(first, 1000) game.on("onEntityDeath", function() ` +
		`for _ = 1, 3 do game.setEntityField(game.spawnEntity("dummy", 900, 900), "health", "current", 0) end end) ` +
		`game.filter("drops", function() return false end)`, ticks: 1},
	{name: "action that does itself", words: overWork, script: `game.action("cheer", function() while true do game.act({ type = "cheer" }) end end) ` +
		eachTick(`game.act({ type = "cheer" })`)},
	{name: "calls in a cycle", script: `game.export("ping", function() return game.call("partner", "pong") end) ` +
		eachTick(`game.call("partner", "pong")`), words: "nested more than"},
	{name: "endless in another mod", script: endlessly(`pcall(game.call, "partner", "spin")`), words: overWork},
	{name: "shots from shot filters", words: overWork, script: eachTick(`game.shoot({ weapon = "dart", x = 0, y = 0 })`) +
		` for _ = 1, 12 do game.filter("shot", function() game.shoot({ weapon = "dart", x = 0, y = 0 }) end) end`},
	{name: "behaviour that fires itself", words: "nested more than",
		script: `game.behaviour("zap", function(attack) game.fire(attack) end) game.giveWeapon(game.players()[1], "wand")`},
	{name: "event that emits itself", words: "nested more than", script: `game.on("arena:x", function() game.emit("x") end) game.emit("x")`},
	{name: "NaN for a shot", words: "shot.angle is NaN",
		script: `game.filter("shot", function(s) s.angle = 0/0 end) ` + eachTick(`game.shoot({ weapon = "dart", x = 0, y = 0 })`)},
	{name: "too many hooks", script: eachTick(`for _ = 1, 600 do game.on("onHeal", print) end`), words: "may register 1000"},
	{name: "many hooks on many events", horde: 2000, words: "used up", script: `for _ = 1, 990 do game.on("onDamage", function() end) end ` +
		eachTick(`game.act({ type = "damage", amount = 0.001, radius = 100000 })`)},
	{name: "timer flood", script: `game.timer("x", print) ` + eachTick(`for _ = 1, 3000 do game.after(1000, "x") end`), words: "10000 timers", ticks: 6},
	{name: "data in a loop", script: endlessly(`game.data("screens")`), words: overWork},
	{name: "missing data in a loop", script: endlessly(`game.data("ui.labels.no_such_label")`), words: overWork},
	{name: "wrong ids in a loop", script: endlessly(`pcall(game.spawnEntity, "nobody", 0, 0)`), words: overWork},
	{name: "findNear on a horde", horde: 20_000, script: endlessly("game.findNear(0, 0, 1e6)"), words: overWork},
	{name: "searching beside a horde", horde: 20_000, script: endlessly("game.nearestEnemy(-1e5, 0, 9e4)"), words: overWork},
	{name: "stirring a horde", horde: 20_000, words: overWork,
		script: endlessly("for id = first, first + 300 do game.moveEntity(id, id % 999, 900) end game.findNear(0, 0, 1)")},
	{name: "act on a horde", horde: 20_000, script: endlessly(`game.act({ type = "damage", amount = 0, radius = 100000 })`), words: overWork},
	{name: "act at the top level", horde: 20_000, words: "left out",
		script: `for _ = 1, 2000 do game.act({ type = "apply_status", status = "mark", chance = 0, radius = 100000 }) end`},
	{name: "stats among statuses", horde: 20_000, words: overWork, script: `game.act({ type = "apply_status", status = "mark", radius = 100000 }) ` +
		endlessly(`game.setStat(game.players()[1], "move_speed", 100)`)},
	{name: "blasts on a horde", horde: 20_000, words: "refused",
		script: endlessly(`game.blast({ weapon = "dart", x = 0, y = 0, area = 10000, damage = 0 })`)},
	{name: "shots that stay", horde: 20_000, words: "refused", script: eachTick(
		`for _ = 1, 10 do game.shoot({ weapon = "dart", x = 0, y = 0, area = 9000, speed = 0, damage = 0, pierce = 1e6, duration = 3600 }) end`)},
}

// The count of work alone ends each of these.
func TestHazards(t *testing.T) {
	b := newTable(t, files{
		"bystander/Scripts/main.lua": bystander,
		"partner/Scripts/main.lua": `game.export("pong", function() return game.call("arena", "ping") end)
			game.export("spin", function() while true do end end)`,
	})
	for _, h := range hazards {
		t.Run(h.name, func(t *testing.T) {
			b.t, b.lines = t, nil
			b.write(files{mainFile: fmt.Sprintf(
				"local first for i = 1, %d do local id = game.spawnEntity('dummy', 500 + i %% 150 * 25, math.floor(i / 150) * 25) first = first or id end\n%s",
				h.horde, h.script)})
			b.begin(1)
			ticks := h.ticks
			if ticks == 0 {
				ticks = 4
			}
			b.ticks(ticks)
			b.wantProblem("arena/Scripts/main.lua:2:", h.words)
			wantEqual(t, "ticks", b.World.Tick, ticks)
			for _, problem := range b.Problems() {
				if problem.Mod != "arena" && !strings.Contains(problem.Message, "skipped") {
					t.Errorf("another mod was blamed: %v", problem)
				}
			}
			if h.horde < 2000 { // a flood of events may use up a listener's work too
				wantEqual(t, "the bystander's ticks", strings.Count(b.said(), "tick"), ticks)
			}
		})
	}
}

func TestSpawnsPastTheLimitAreRefused(t *testing.T) {
	b := start(t, files{mainFile: eachTick(`game.act({ type = "spawn", entity = "post", count = 10000 })
		if not game.spawnEntity("post", 0, 0) then print("full") end`)})
	b.ticks(game.MaxEntities / 10_000)
	b.wantProblem("main.lua:2:", "limit of 200000 entities")
	b.wantSaid("full")
}

func TestOrdinaryCallsStayCheapInAHorde(t *testing.T) {
	b := start(t, files{mainFile: `for i = 1, 20000 do game.spawnEntity("dummy", 500 + i % 150 * 25, math.floor(i / 150) * 25) end
		game.on("onTick", function()
			local player = game.players()[1]
			for i = 1, 200 do
				game.giveItem(player, "token")
				game.act({ type = "heal", amount = 1 })
				game.applyStatus(game.nearestEnemy(900, i * 10, 100), "mark")
				game.shoot({ weapon = "dart", owner = player })
			end
		end)`})
	b.ticks(3)
	b.wantClean()
}

func TestBudgets(t *testing.T) {
	b := start(t, files{mainFile: `local function work(units) for _ = 1, units do end print(units) end
		work(2e6)
		game.on("onRunStart", function() work(2e6) end)
		game.on("onTick", function() work(2e6) end)
		game.on("onTick", function() work(2e5) end)`})
	b.ticks(1)
	b.wantSaid("2000000, 2000000, 200000")
	b.wantProblem("main.lua:1:", "work limit of 500000")
}
