package script_test

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"duskward/internal/game"
	"duskward/internal/mods/script"
	"duskward/internal/play"
)

// Each script in testdata/api checks its own results.
func TestEveryFunctionAndEvent(t *testing.T) {
	suites, err := filepath.Glob("testdata/api/*.lua")
	must(t, err)
	var lines []string
	for _, suite := range suites {
		b := start(t,
			files{"arena/Scripts/a.lua": read(t, "testdata/trace.lua"), "arena/Scripts/b_" + filepath.Base(suite): read(t, suite)})
		b.ticks(10)
		b.wantClean()
		if !slices.Contains(b.lines, "[arena] done") || b.Over() != slices.Contains(b.lines, "[arena] ended") {
			t.Errorf("%s did not get to its end", suite)
		}
		b.resume()
		b.save(files{"arena/Data/npcs.toml": ""})
		lines = append(lines, b.lines...)
	}
	if !slices.Contains(lines, "[arena] a 1 true") {
		t.Error("game.log did not write its arguments")
	}
	wantTraced := func(name string) {
		if !slices.ContainsFunc(lines,
			func(line string) bool { return slices.Equal(strings.Fields(line), []string{"[arena]", "traced", name}) }) {
			t.Errorf("no script in testdata/api exercises %s", name)
		}
	}
	for _, section := range script.API {
		for _, f := range section.Functions {
			if !slices.ContainsFunc(script.NightAPI, func(other script.Function) bool { return other.Name == f.Name }) {
				wantTraced(f.Name)
			}
		}
	}
	for _, event := range script.Events[:len(script.Events)-len(script.NightEvents)] {
		wantTraced(event.Name)
	}
}

// sample returns Lua for an argument of the right type, or false if that depends on content.
func sample(p script.Param) (string, bool) {
	switch {
	case p.Optional:
		return "nil", true
	case p.Type == "integer" && p.Name != "hour":
		return "game.players()[1]", true
	case p.Type == "integer" || p.Type == "number":
		return "1", true
	case strings.HasPrefix(p.Type, `"`):
		first, _, _ := strings.Cut(p.Type, "|")
		return first, true
	}
	return "", false
}

func TestWrongArgumentsAreNamed(t *testing.T) {
	var source strings.Builder
	source.WriteString("local function try(wanted, ...)\n local ok, message = pcall(...)\n" +
		" if ok or not message:find(wanted, 1, true) then print(wanted, message) end\nend\n")
	for _, section := range script.API {
		for _, f := range section.Functions {
			var before string
			for i, p := range f.Params {
				wanted := fmt.Sprintf("game.%s: argument %d (%s)", f.Name, i+1, p.Name)
				for _, wrong := range []string{"0/0", "1/0", "{ print }"} {
					if p.Type != "any" {
						fmt.Fprintf(&source, "try(%q, game.%s%s, %s)\n", wanted, f.Name, before, wrong)
					}
				}
				right, known := sample(p)
				before += ", " + right
				if !known {
					break
				}
			}
		}
	}
	b := start(t, files{mainFile: source.String()})
	b.wantSaid("")
	b.wantClean()
}

func TestMistakesSayHowToMendThem(t *testing.T) {
	mistakes := [][2]string{
		{`game.spawnEntiti("dummy", 0, 0)`, "did you mean game.spawnEntity?"},
		{`game.spawn_entity("dummy", 0, 0)`, "did you mean game.spawnEntity?"},
		{`game.spawn("dummy", 0, 0)`, "did you mean game.spawnEntity?"},
		{`game.ui.slots("hud_top_right", print)`, "did you mean game.ui.slot?"},
		{`game.button("x", print)`, "did you mean game.ui.button?"},
		{`game.storge.count = 1`, "did you mean game.storage?"},
		{`game.teleportEverybody()`, "there is no game.teleportEverybody"},
		{`game:spawnEntity("dummy", 0, 0)`, "with a dot, not a colon"},
		{`game.ui:open("x")`, "with a dot, not a colon"},
		{`game.on("onTik", print)`, `did you mean "onTick"?`},
		{`game.spawnEntity("dumy", 0, 0)`, "dummy"},
		{`game.spawnEntity("dummy", 0)`, "argument 3 (y) must be a number, and is missing"},
		{`game.getStat(1, "move_speed")`, "game.players()[1]"},
		{`game.setEntityField(game.players()[1], "health", "x", 1)`, "there is no field health.x"},
		{`game.blast({ weapon = "dart", x = 0, y = 0, damge = 1 })`, `did you mean "damage"?`},
		{`game.shoot({ weapon = "dart" })`, "needs x and y"},
		{`game.act({ type = "heel" })`, "heal"},
		{`game.after(1, "nothing")`, "add game.timer"},
		{`game.after(1, "x", { print })`, "argument 3 (data) must be plain data"},
		{`game.ai("chase", print)`, "built in"},
		{`game.ui.open("nothing")`, "add game.ui.screen"},
		{`game.startDialogue(game.players()[1], "host", "helo")`, `did you mean "hello"?`},
		{`game.filter("damage", function() return 5 end) game.damage(game.spawnEntity("dummy", 900, 0), 1)`, "must change the table"},
		{`game.ui.slot("hud_top_right", function() return { txt = "x" } end)`, `did you mean "text"?`},
		{`game.ui.slot("hud_top_right", function() return { button = "x" } end)`, "add game.ui.button"},
		{`game.ui.values(function() return 1 end)`, "table of named values"},
		{`io.open("x")`, "cannot reach files"},
	}
	var source string
	for _, mistake := range mistakes {
		source += `game.on("onRunStart", function() ` + mistake[0] + " end)\n"
	}
	b := start(t, files{mainFile: source})
	for i, mistake := range mistakes {
		b.wantProblem(fmt.Sprintf("main.lua:%d:", i+1), mistake[1])
	}
}

func TestInterface(t *testing.T) {
	b := newTable(t, files{mainFile: `
		game.on("onRunStart", function() game.storage.run = { presses = 0 } end)
		game.ui.button("press", function(player) game.storage.run.presses = 1 game.ui.open("page") print(game.isPlayer(player)) end)
		game.ui.screen("page", function() return "On the page" end)
		game.ui.values(function() return { begun = game.inRun() } end)
		game.ui.slot("main_menu_buttons", function() return { text = "Press", button = "press" } end)
		for _, slot in ipairs({ "hud_top_right", "inventory_sidebar", "pause_menu_extras" }) do
			game.ui.slot(slot, function() return { slot, { bar = game.storage.run.presses, color = "#ff0000" } } end)
		end`,
		"other/Scripts/main.lua": `game.on("onTick", game.ui.close)`,
	})
	b.adopt(play.Prepare(b.library.Load(), arena(1), b.options()))
	b.World.Step([]game.Input{{Hold: true}})
	b.wantClean()
	button := *b.Scripts.Interface().Slots["main_menu_buttons"][0].Button
	wantEqual(t, "inRun in the menus", b.Scripts.Interface().Values["arena:begun"].Bool, false)

	b.begin(1)
	b.Step([]game.Input{{Hold: true, Order: game.Order{Verb: game.Signal, Name: button}}})
	b.ticks(1)
	b.wantSaid("true")
	b.wantClean()
	shown := b.Scripts.Interface()
	wantEqual(t, "the screen, which another mod cannot close", shown.Screen, "arena:page")
	wantEqual(t, "its text", *shown.Widgets[0].Text, "On the page")
	for _, slot := range []string{"hud_top_right", "inventory_sidebar", "pause_menu_extras"} {
		wantEqual(t, "a slot's text", string(*shown.Slots[slot][0].Text), slot)
		wantEqual(t, "its bar", *shown.Slots[slot][1].Bar, 1)
	}
}

func TestScriptOrderAndIsolation(t *testing.T) {
	b := start(t, files{
		"one/Scripts/main.lua":       `shared = 1 string.upper = nil game.hour = nil print("one main", require("util"))`,
		"one/Scripts/lib/util.lua":   `return 1`,
		"one/Scripts/spawn.d/b.lua":  `print("one b")`,
		"one/Scripts/spawn.d/a.lua":  `print("one a")`,
		"one/Scripts/spawn.lua":      `print("one spawn")`,
		"two/Scripts/spawn.lua":      `this does not compile`,
		"two/Scripts/spawn.d/a.lua":  `print("two a")`,
		"two/Scripts/lib/util.lua":   `return 2`,
		"two/Scripts/main.lua":       `game.log("two main", require("util"), shared, ("a"):upper(), (game.hour()))`,
		"two/Scripts/lib/unused.lua": `print("never")`,
	})
	wantEqual(t, "what was said", strings.Join(strings.Fields(b.said()), " "),
		"one spawn, one a, one b, two a, one main 1, two main 2 nil A 18")
	wantEqual(t, "mods with a cost", len(b.Scripts.Costs()) >= 2, true)
}

func TestRemovedContentIsQuiet(t *testing.T) {
	b := start(t, files{
		mainFile:                 `game.on("onRunStart", function() print(game.spawnEntity("dummy", 0, 0)) end)`,
		"cull/Data/enemies.toml": "[\"arena:dummy\"]\n_remove = true",
	})
	b.wantSaid("nil")
	b.wantClean()
}

func TestEventsWithoutHooksAllocateNothing(t *testing.T) {
	b := start(t, nil)
	allocations := testing.AllocsPerRun(100, func() {
		b.Scripts.Notify(game.Event{Kind: game.Damaged, Subject: 5, Amount: 2.5})
		b.Scripts.FilterHit(game.Hit{Target: 5, Amount: 2.5})
		b.Scripts.FilterDeath(game.Death{ID: 5})
		b.Scripts.FilterDrops(5, nil)
	})
	wantEqual(t, "allocations", allocations, 0)
}

func BenchmarkThousandScriptedEnemies(t *testing.B) {
	b := start(t, files{mainFile: `
		for i = 1, 1000 do game.spawnEntity("walker", i % 40 * 50 + 500, math.floor(i / 40) * 50) end
		game.ai("march", function(_, x, y, targetX, targetY)
			local dx, dy = targetX - x, targetY - y
			local distance = math.sqrt(dx * dx + dy * dy) + 1
			return -dy / distance, dx / distance
		end)`, "arena/Data/daynight.toml": "dawn_wins = false"})
	inputs := []game.Input{{}}
	t.ReportAllocs()
	t.ResetTimer()
	for range t.N {
		b.World.Step(inputs)
	}
	b.wantClean()
}
