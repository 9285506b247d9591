package script_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"duskward/internal/game"
	"duskward/internal/game/vec"
	"duskward/internal/lua"
	"duskward/internal/mods"
	"duskward/internal/mods/script"
	"duskward/internal/mods/script/canvas"
	"duskward/internal/play"
)

// shapes draws a frame, and returns what is in a layer.
func (b *table) shapes(layer string) (shapes []canvas.Shape) {
	b.Scripts.DrawUnseen()
	for _, drawing := range b.Scripts.Draw(layer, vec.V{}) {
		shapes = append(shapes, drawing.Shapes...)
	}
	return shapes
}

// prey is a mod with every kind of state that a draw function might disturb. Its hooks go on using all of it.
const prey = `
	local count, list, holes, set = 0, { 5, 3, 9, 1 }, { 1, 2, 3 }, { a = 1, b = 2, [true] = 3 }
	local words, long = ("one two three "):rep(50):gmatch("%a+"), ("x"):rep(300)
	local object = setmetatable({}, { __index = function(t, k) rawset(t, k, count) return count end })
	local function bump() count = count + 1 return count end
	local p, e
	game.timer("later", bump)
	game.export("mine", function() list[1] = bump() return list end)
	game.on("onRunStart", function()
		p, e = game.players()[1], game.spawnEntity("dummy", 60, 0)
		for i = 1, 20 do game.spawnEntity("walker", 100 + i * 9, i * 5) end
		game.storage.log, game.custom(e).n = {}, 0
	end)
	game.on("onTick", function()
		holes[2], holes[3], set[count] = nil, nil, words()
		game.spawnEntity("dummy", 300, bump())
		game.inSight(0, 0, -500, 0)
		table.insert(game.storage.log, math.random() + #game.findNear(0, 0, 400) + game.call("other", "next"))
	end)
	game.ui.values(function() game.setWall(-400, count * 40, 64, 32, true) end)
	game.on("onSave", function() game.setWall(-800, count * 40, 64, 32, true) end)
	game.draw("%s", function(g) BODY end)`

var attacks = []string{
	"bump()", "count = nil", "list = {}", "words()", "for _ in words do end", "long = long .. long", "newGlobal = g", "game = nil",
	"list[#list + 1] = 4", "list[100000] = 1", "table.insert(list, 1, 0)", "table.remove(list, 1)", "table.sort(list)", "local _ = #holes",
	"table.concat(holes)", "unpack(holes)", "set.a = nil", "set.fresh = {}", "rawset(set, 2.5, bump)", "local _ = object.missing",
	"for i = 1, 100 do set['k' .. i] = i set['k' .. i] = nil end", "setmetatable(list, { __index = bump })", "setmetatable(_G, nil)",
	"getmetatable('').__add = nil", "string.upper = nil", "math.random()", "require('util')", "require('missing')", "print('x')",
	"game.storage.x = 1", "game.storage.log[1] = nil", "game.profile.x = 1", "game.storage = nil", "game.custom(e).n = 5",
	"game.custom(p).n = 5", "game.custom(game.entities()[3]).n = 5", "game.call('other', 'next')", "game.call('other', 'spoil')",
	"game.call('arena', 'mine')", "game.call('other', 'back')", "game.findNear(0, 0, 500)", "game.nearestEnemy(0, 0, 500)",
	"game.timer('later', print)", "game.after(0, 'later')", "game.on('onTick', bump)", "game.draw('hud', bump)", "game.emit('x')",
	"error('x')", "while true do end", "local function f() f() end f()", "local t = {} for i = 1, 1e9 do t[i] = long:rep(3000) end",
	"g.x, g.line = nil, nil", "set.each = g.each()", "g.healthBars(20, 4, 'health', 'ink', true)", "g.walls('ink')", "g.measure('x')",
	"game.inSight(0, 0, -500, 40)", "game.findPath(0, 0, -500, 40)",
}

// everyCall returns a call of each function of the API, with arguments that pass where that can be told.
func everyCall() (calls []string) {
	for _, section := range script.API {
		for _, f := range section.Functions {
			var args []string
			for _, p := range f.Params {
				arg, known := sample(p)
				if !known {
					arg = map[bool]string{true: "bump", false: `"dummy"`}[strings.HasPrefix(p.Type, "fun")]
				}
				args = append(args, arg)
			}
			calls = append(calls, fmt.Sprintf("game.%s(%s)", f.Name, strings.Join(args, ", ")))
		}
	}
	return calls
}

func TestNoDrawFunctionLeavesATrace(t *testing.T) {
	b := newTable(t, files{
		mainFile: "--", "arena/Scripts/lib/util.lua": "return {}",
		"other/Scripts/main.lua": `local n = 0
			game.export("next", function() n = n + 1 return n end)
			game.export("spoil", function() game.storage.x = math.random() game.setGold(5) end)
			game.export("back", function() n = -1 return game.call("arena", "mine") end)`,
	})
	loaded, calls := b.library.Load(), everyCall()
	check := func(t rapid.TB, layer string, statements []string) {
		var body string
		for _, statement := range statements {
			body += "pcall(function() " + statement + " end)\n"
		}
		source := strings.NewReplacer(`"%s"`, `"`+layer+`"`, "BODY", body+statements[0]).Replace(prey)
		bundle := *loaded
		bundle.Scripts = slices.Clone(bundle.Scripts)
		main := &bundle.Scripts[slices.IndexFunc(bundle.Scripts,
			func(s mods.Script) bool { return s.Mod == "arena" && s.Path == "scripts/main.lua" })]
		var err error
		if main.Compiled, err = lua.Compile(main.File, source); err != nil {
			t.Fatal(err)
		}
		var states [2]string
		for i := range states {
			run, err := play.Start(&bundle, arena(1), play.Options{})
			if err != nil {
				t.Fatal(err)
			}
			for range 4 {
				run.Scripts.Saving(1)
				if i == 1 {
					run.Scripts.DrawUnseen()
				}
				run.Step([]game.Input{{}})
			}
			if i == 1 {
				run.Scripts.DrawUnseen()
			} else if problem := run.Scripts.LatestError(); problem != nil {
				t.Fatal(problem)
			}
			saved, _ := json.Marshal(run.Scripts.Snapshot())
			states[i] = fmt.Sprint(run.Hash(), run.World.Checksum(), string(saved))
			run.Close()
		}
		if states[0] != states[1] {
			t.Fatalf("drawing has changed the run: %q", statements)
		}
	}
	for _, attack := range attacks {
		check(t, "world", []string{attack})
	}
	check(t, "hud", calls)
	rapid.Check(t, func(t *rapid.T) {
		statement := rapid.OneOf(rapid.SampledFrom(attacks), rapid.SampledFrom(attacks), rapid.SampledFrom(calls))
		check(t, rapid.SampledFrom([]string{"world", "overlay", "hud_top_right"}).Draw(t, "layer"),
			rapid.SliceOfN(statement, 1, 8).Draw(t, "body"))
	})
}

func TestADrawFunctionReadsItsModAndSeesItsOwnWrites(t *testing.T) {
	b := start(t, files{mainFile: `
		local scores, e = { 3, 1, 2 }, game.spawnEntity("dummy", 40, 8)
		game.storage.size, game.custom(e).size = 10, 20
		game.on("onTick", function() print(scores[1]) end)
		game.draw("world", function(g)
			table.sort(scores)
			local x, y = game.position(e)
			g.rect(x, y, game.storage.size + scores[1], game.custom(e).size, "#ff000080")
			print(game.nearestEnemy(0, 0, 100) == e, game.findNear(0, 0, 100)[1] == e, math.random() ~= math.random())
		end)`})
	shapes := b.shapes("world")
	wantEqual(t, "shapes", len(shapes), 1)
	wantEqual(t, "corners", [2]vec.V{shapes[0].A, shapes[0].B}, [2]vec.V{{X: 40, Y: 8}, {X: 51, Y: 28}})
	b.ticks(1)
	b.wantSaid("true\ttrue\ttrue, 3")
	b.wantClean()
}

func TestMistakesInDrawingSayHowToMendThem(t *testing.T) {
	mistakes := [][2]string{
		{`game.setGold(1)`, "game.setGold: a draw function can only look"},
		{`game.pickEnemy()`, "can only look"},
		{`game.on("onTick", print)`, "cannot register"},
		{`require("x")`, "top of the file"},
		{`frames = frames + 1`, "undone each time"},
		{`game.storage.frames = 1`, "undone each time"},
		{`g:line(0, 0, 1, 1, "gold")`, "with a dot, not a colon"},
		{`g.line(0, 0, 1, 1, "golt")`, `did you mean "gold"?`},
		{`g.rect(0, 0, 1, 1)`, "argument 5 (color) must be a colour, and is missing"},
		{`g.circle(0/0, 0, 1, "gold")`, "NaN"},
		{`g.sprite("Sprites/icons/golt.png", 0, 0)`, "icons/gold.png"},
		{`g.sprite("Sprites/icons/gold.png", 0, 0, 1, 0, nil, 9)`, "from 1 to 1"},
		{`g.text("x", 0, 0, nil, nil, nil, "fine_golt")`, "fine_gold"},
		{`for _ = 1, 70 do g.rect(0, 0, 1e5, 1e5, "ink") end`, "cover the screen 64 times"},
	}
	source := "local frames = 0 "
	for _, mistake := range mistakes {
		source += `game.draw("hud", function(g) ` + mistake[0] + " end)\n"
	}
	b := start(t, files{mainFile: source})
	b.Scripts.DrawUnseen()
	for i, mistake := range mistakes {
		b.wantProblem(fmt.Sprintf("main.lua:%d:", i+1), mistake[1])
	}
}

func TestDrawingHasABudgetAndStrikesOfItsOwn(t *testing.T) {
	b := start(t, files{
		mainFile: `game.draw("hud", function() print("hog") while true do end end)
			game.draw("hud", function(g) g.circle(5, 5, 5, "gold") end)
			game.on("onTick", function() for _ = 1, 200000 do end print("tick") end)`,
		"other/Scripts/main.lua": `game.draw("hud", function(g) for _ = 1, 4000 do g.circle(9, 9, 40, "gold", 1) end end)
			game.draw("hud", function(g) g.rect(0, 0, 1, 1, "gold") end)`,
	})
	for range 3 {
		wantEqual(t, "shapes up to the quota", len(b.shapes("hud")), canvas.MaxWork/canvas.Sides(40))
	}
	b.ticks(1)
	wantEqual(t, "shapes once the hog is off", len(b.shapes("hud")), canvas.MaxWork/canvas.Sides(40)+1)
	b.wantSaid("hog, hog, hog, tick")
	b.wantProblem("arena/Scripts/main.lua:1:", "work limit")
	b.wantProblem("arena/Scripts/main.lua:1:", "switched off")
	b.wantProblem("other/Scripts/main.lua:1:", "left out")
}

func TestASlotKeepsItsSizeThroughASave(t *testing.T) {
	b := start(t, files{mainFile: `
		local function fill(g) g.rect(g.x, g.y, g.width, g.height, "gold") end
		game.draw("hud_top_right", fill, 120, 40) game.draw("hud_top_right", function() end) game.draw("hud_top_right", fill)`})
	b.Scripts.DrawUnseen()
	b.relaunch()
	shapes := b.shapes("hud_top_right")
	wantEqual(t, "sizes", [2]vec.V{shapes[0].B, shapes[1].B}, [2]vec.V{{X: 120, Y: 40}, {X: 200, Y: 100}})
	wantEqual(t, "rows", len(b.Scripts.Draw("hud_top_right", vec.V{})), 2)
}

func TestTheCanvasFollowsItsTransformAndClip(t *testing.T) {
	b := start(t, files{mainFile: `
		local near, far = game.spawnEntity("dummy", 400, 0), game.spawnEntity("dummy", 900, 0)
		game.draw("hud", function(g)
			g.clip(0, 0, 100, 100)
			g.transform(50, 50, 0.1)
			g.opacity(0.5)
			g.dots("enemy", "#fff", 4)
			for id, x, _, _, health, most in g.each() do print(id == near, x, health == most) end
			print(g.measure("a\nb"))
		end)`})
	shapes := b.shapes("hud")
	wantEqual(t, "a clip and a dot", len(shapes), 2)
	wantEqual(t, "the dot", [2]vec.V{shapes[1].A, shapes[1].B}, [2]vec.V{{X: 88, Y: 48}, {X: 92, Y: 52}})
	wantEqual(t, "its opacity", shapes[1].Color.A, 0.5)
	if said := b.said(); !strings.HasPrefix(said, "true\t400\ttrue, ") || !strings.HasSuffix(said, "\t56") {
		t.Errorf("the script said %q", said)
	}
}

func TestExtremeCanvasesStayBounded(t *testing.T) {
	b := start(t, files{mainFile: `
		for _, scale in ipairs({ 0, 1e-3, 1000 }) do
			for _, size in ipairs({ 0, 1, 1e6 }) do
				game.draw("hud", function(g)
					g.clip(0, 0, size, 1e6) g.transform(-1e6, 1e6, scale) g.walls("ink") g.dots("player", "ink", 1280)
					g.circle(1e6, -1e6, 1e6, "ink", 1) g.line(-1e6, -1e6, 1e6, 1e6, "ink", 1280) g.text("", 0, 0)
				end)
			end
		end`})
	for _, shape := range b.shapes("hud") {
		if shape.A != shape.A || shape.B != shape.B { //nolint:gocritic,staticcheck // it finds NaN
			t.Errorf("%v is not finite", shape)
		}
	}
	b.wantClean()
}

func TestUnusedLayersAllocateNothing(t *testing.T) {
	b := start(t, files{mainFile: `game.on("onTick", function() end)`})
	b.Scripts.DrawUnseen()
	wantEqual(t, "allocations", testing.AllocsPerRun(100, func() {
		b.Scripts.Draw(script.LightLayer, vec.V{}) // the base game draws in neither
		b.Scripts.Draw(script.GlowLayer, vec.V{})
	}), 0)
}
