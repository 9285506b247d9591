package datascript_test

import (
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"duskward/internal/data/diag"
	"duskward/internal/data/merge"
	"duskward/internal/mods"
	"duskward/internal/mods/modstest"
)

func init() { _ = flag.Set("rapid.seed", "1") } // unless the command line says otherwise

type files = modstest.Files

// game is a small base game with some mods, and a loader that stays open.
type game struct {
	*modstest.World
	loader   *mods.Loader
	bundle   *mods.Bundle
	settings []string
	// unfinished is what is wrong with the base game by itself.
	unfinished diag.List
}

var base = files{
	"Data/player.toml": "move_speed = 250\n",
	"Data/enemies.toml": "[_defaults]\nspeed = 80\n[slime]\ndisplay_name = 'Slime'\nhealth = 10\ntags = ['ooze']\n" +
		"[giant]\nextends = 'slime'\nspeed = 40\n",
	"Data/items.toml": "[bone]\ndisplay_name = 'Bone'\n",
	"Locale/de.toml":  "enemies.slime.display_name = 'Schleim'\n",
}

func open(t *testing.T, start files, sets ...string) *game {
	g := &game{World: modstest.New(t, start)}
	g.Builtin, g.Sets = base.FS(), sets
	g.Choices = func() mods.Choices { return mods.Choices{Sets: g.settings} }
	g.unfinished = mods.NewLoader(mods.Options{Builtin: g.Builtin}).Load().Diagnostics
	g.loader = mods.NewLoader(g.Options)
	return g.save(nil)
}

func (g *game) save(changed files) *game {
	g.Write(changed)
	g.bundle = g.loader.Load()
	return g
}

// has takes paths and the JSON of their values in turns.
func (g *game) has(pairs ...string) *game {
	g.Helper()
	for pair := range slices.Chunk(pairs, 2) {
		g.Want(pair[0], g.bundle.Content.Lookup(pair[0]).JSON(), pair[1])
	}
	return g
}

// says wants exactly these messages, in order. A * stands for any text.
func (g *game) says(patterns ...string) *game {
	g.Helper()
	var lines []string
	for _, d := range g.bundle.Diagnostics {
		if !slices.Contains(g.unfinished, d) {
			lines = append(lines, d.String())
		}
	}
	fits := func(line, pattern string) bool {
		found := true
		for part := range strings.SplitSeq(pattern, "*") {
			if _, line, found = strings.Cut(line, part); !found {
				break
			}
		}
		return found
	}
	if !slices.EqualFunc(lines, patterns, fits) {
		g.Errorf("the messages are\n%.3000s\nwant %q", strings.Join(lines, "\n"), patterns)
	}
	return g
}

const double = `for _, id in ipairs(data.ids("enemies")) do
  data.set("enemies." .. id .. ".health", data.get("enemies." .. id .. ".health") * 2)
end`

func TestAScriptSeesAllFilesAndNothingAppliesTwice(t *testing.T) {
	open(t, files{
		"Mods/a/Data/deep/double.lua": double,
		"Mods/z/Data/enemies.toml":    "['*']\nhealth = { mul = 3 }\n[wolf]\nhealth = 7\n",
	}).says().has("enemies.slime.health", "60", "enemies.giant.health", "60", "enemies.z:wolf.health", "42")
}

func TestScriptsRunInLoadOrderAndSeeEarlierWrites(t *testing.T) {
	step := func(digit int) string {
		return fmt.Sprintf(`data.set("player.move_speed", data.get("player.move_speed") %% 100 * 10 + %d) `+
			`print(data.get("player.move_speed"))`, digit)
	}
	open(t, files{"Assets/Data/z.lua": step(1), "Mods/a/Data/b.lua": step(3), "Mods/a/Data/A.lua": step(2), "Mods/b/Data/a.lua": step(4)}).
		says("Assets/Data/z.lua:1:1: note: 501", "A.lua*12", "b.lua*123", "Mods/b*234").has("player.move_speed", "234")
}

func TestOverridesStayOnTopAndAreNotSeen(t *testing.T) {
	g := open(t, files{"Mods/a/Data/a.lua": double + ` data.set("enemies.wolf", { health = 5, speed = 1 })`},
		"enemies.slime.health={add=1}", "enemies.a:wolf.speed=9", "enemies.*.damage=4")
	g.says().has("enemies.slime.health", "21", "enemies.giant.health", "20", "enemies.a:wolf.speed", "9", "enemies.a:wolf.damage", "4")
	g.settings = []string{"enemies.giant.health=3", "enemies.a:wolf={_replace=true, health=8}"}
	g.save(nil).says().has("enemies.giant.health", "3", "enemies.a:wolf.health", "8")
}

func TestSetTakesWhatAFileCanSay(t *testing.T) {
	for _, c := range []struct{ script, path, want string }{
		{`data.set("enemies.wolf.health", 3)`, "enemies.a:wolf.speed", "80"},
		{`data.set("enemies.slime.health", 11) data.set("enemies.wolf", { extends = "slime" }) data.set("enemies.slime.health", 12)`,
			"enemies.a:wolf.health", "11"},
		{`data.set("enemies.slime.health", { mul = 2, add = 1 })`, "enemies.slime.health", "21"},
		{`data.set("enemies.slime.guard", 3) data.set("enemies.slime.guard", { mul = 1.5 })`, "enemies.slime.guard", "5"},
		{`data.set("enemies.slime._remove", true)`, "enemies.slime", "null"},
		{`data.set("enemies.slime._remove", true) data.set("enemies.slime._remove", false)`, "enemies.slime.health", "10"},
		{`data.set("enemies.slime", { _replace = true, speed = 5 })`, "enemies.slime.health", "1"},
		{`data.set("enemies.*.speed", { mul = 2 }) data.set("enemies.wolf.health", 1)`, "enemies.a:wolf.speed", "80"},
		{`data.set("enemies.wolf.health", 1) data.set("enemies.*.speed", { mul = 2 })`, "enemies.a:wolf.speed", "160"},
		{`data.set("enemies.*._remove", true) data.set("enemies.wolf.health", 2)`, "enemies.a:wolf.health", "2"},
		{`data.set("enemies", { _replace = true, slime = { speed = 2 } })`, "enemies.giant", "null"},
		{`data.set("enemies", { _replace = true, slime = { speed = 2 } })`, "enemies.slime.health", "1"},
		{`data.set("enemies._defaults.health", 6) data.set("enemies.wolf", {})`, "enemies.a:wolf.health", "6"},
		{`data.set("enemies.slime.tags", { append = { "a", "b" } }) data.set("enemies.slime.tags", { remove = { "a" } })`,
			"enemies.slime.tags", `["ooze","b"]`},
		{`data.set("enemies.slime.tags", {})`, "enemies.slime.tags", "[]"},
		{`data.set("items.tusk.display_name", "Tusk") data.set("enemies.slime.loot_table.drops", { { item = "tusk" } })`,
			"enemies.slime.loot_table.drops.1.item", `"a:tusk"`},
		{`data.set("spawning.hours", { [20] = { per_wave = 4 } })`, "spawning.hours.20.per_wave", "4"},
		{`data.set("ai_types.hop.height", 3) data.set("enemies.slime.ai", "hop")`, "enemies.slime.ai.height", "3"},
		{`data.set("dialogue.hi", { start = "a", nodes = { a = { text = "A" } } })
		  data.set("dialogue.hi.nodes", { b = { text = "B" }, a = { next = "b" } })`, "dialogue.a:hi.nodes.a.next", `"b"`},
		{`data.set("own.prices", { 1, 2 }) data.set("own.prices", { append = 3 })`, "own.prices", "[1,2,3]"},
		{`data.set("enemies.slime.custom.a", 1) data.replace("enemies.slime.custom", { b = 2 })`, "enemies.slime.custom", `{"b":2}`},
		{`data.replace("enemies.slime.tags", nil) data.replace("enemies.slime.spawn", nil)`, "enemies.slime.tags", "null"},
		{`data.replace("enemies.slime", nil) data.replace("enemies.slime", { speed = 2 })`, "enemies.slime.speed", "2"},
	} {
		t.Run(c.script, func(t *testing.T) {
			open(t, files{"Mods/a/mod.toml": "data_files = ['own']", "Mods/a/Data/a.lua": c.script, "Mods/a/Data/b.lua": echo(c.path)}).
				says().has(c.path, c.want, "player.custom.echo", c.want)
		})
	}
}

// echo is a script that copies what it sees at a path to player.custom.echo.
func echo(path string) string {
	return fmt.Sprintf(`local seen = data.get(%q)
if type(seen) == "table" and not next(seen) then data.set("player.custom.echo", { 0 }) seen = { remove = 0 } end
data.replace("player.custom.echo", seen)`, path)
}

func TestFilesReachWhatAScriptMakesAndRemoves(t *testing.T) {
	open(t, files{
		"Mods/a/Data/enemies.toml": "['b:wolf']\nspeed = { mul = 2 }\n" +
			"[slime]\nloot_table.drops = [{ item = 'b:tusk' }, { item = 'bone' }]\n" +
			"[cub]\nextends = 'b:wolf'",
		"Mods/a/Data/a.lua": `data.set("enemies.b:wolf.speed", { add = 1 })`,
		"Mods/b/Data/a.lua": `data.set("enemies.wolf", {}) data.set("enemies.wolf.speed", 5)
data.set("items", { tusk = {}, bone = { _remove = true } })`,
	}).says("enemies.toml:6:*a data script makes b:wolf later").
		has("enemies.b:wolf.speed", "11", "enemies.slime.loot_table.drops.1.item", `"b:tusk"`, "enemies.slime.loot_table.drops.2", "null")
}

func TestABadValueCostsOnlyItself(t *testing.T) {
	open(t, files{"Mods/a/Data/a.lua": `data.set("enemies.slime", { health = "much", speed = 5 })
print(data.get("enemies.slime.health"))
data.set("enemies.slime.helth", 1)
data.set("enemys.slime.health", 1)
data.set("enemies.slime.extends", "giant")
data.set("enemies.slime.speed", 0 / 0)`}).
		says("a.lua:2:1: note: 10", `a.lua:4:1: warning*did you mean "enemies"`, "a.lua:1:1: error: enemies.base:slime.health",
			`a.lua:3:1: warning*did you mean "health"`, "a.lua:5:1: error*there already", "a.lua:6:1: error*not a number").
		has("enemies.slime.health", "10", "enemies.slime.speed", "5")
}

func TestAScriptThatFailsCostsOnlyItself(t *testing.T) {
	for fault, message := range map[string]string{
		`for i = 1, 1e9 do if not pcall(data.set, "player.custom.k" .. i, 1) then break end end`: "256 MiB",

		`error("oops")`:     "oops",
		`while true do end`: "work limit",
		`while true do pcall(data.get, "enemies") end`:                           "work limit",
		`while true do data.set("enemies.*.speed", 1) end`:                       "limit",
		`for i = 1, 1e9 do data.set("player.custom.k" .. i, 1) end`:              "limit",
		`local t = {} for i = 1, 1e9 do t[i] = ("x"):rep(1e5) .. i end`:          "memory limit",
		`local t = {} t.t = t data.set("player.custom", t)`:                      "64 levels",
		`local t = {} for i = 1, 50 do t = { t, t } end data.set("player.x", t)`: "work limit",
		`data.set("player.move_speed", print)`:                                   "cannot hold a function",
		`data.set("player.move_speed")`:                                          "_remove",
		`data.set("player", 5)`:                                                  "whole file",
		`data.set("ui.labels.a", "\255")`:                                        "UTF-8",
		`data.get("enemies.*.speed")`:                                            "data.ids",
		`data.get("enemies..speed")`:                                             "not a path",
		`data.get(5)`:                                                            "must be text",
		`data.ids("enemys")`:                                                     `did you mean "enemies"`,
		`data.setting("nope")`:                                                   "mod_settings.toml",
		`game.on("onTick", print)`:                                               "move the file to Scripts/",
		`require("b:tools")`:                                                     "not among the dependencies",
	} {
		t.Run(fault, func(t *testing.T) {
			open(t, files{
				"Mods/a/Data/a.lua": `data.set("player.move_speed", 1) ` +
					`data.set("enemies", { slime = { health = 1 }, giant = { _remove = true }, wolf = { health = 4 }, _defaults = { damage = 9 } })` + "\n" + fault,
				"Mods/a/Data/b.lua": `print(data.get("player.move_speed"), data.get("enemies.slime.health"), #data.ids("enemies"))
data.set("enemies.wolf.speed", 3) print(data.get("enemies.wolf.health"), data.get("enemies.wolf.damage"))`,
			}).says("Mods/a/Data/a.lua:2:1: error*"+message, "250\t10\t2", "1\tnil").
				has("player.move_speed", "250", "enemies.giant.health", "10", "enemies.a:wolf.speed", "3")
		})
	}
}

func TestWorkIsDrawnForEachMod(t *testing.T) {
	start := files{"Mods/b/Data/a.lua": double}
	for i := range 4 {
		start[fmt.Sprintf("Mods/a/Data/%d.lua", i)] = "while true do end"
	}
	open(t, start).says("0.lua*work limit", "1.lua*work limit", "2.lua*together", "3.lua*does not run").has("enemies.slime.health", "20")
}

func TestAModThatIsRefusedRunsNoScriptAndIsNotSeen(t *testing.T) {
	bomb := "['*']\ntags = [" + strings.Repeat("'x',", 2000) + "]\n"
	for i := range 2000 {
		bomb += fmt.Sprintf("[e%d]\n", i)
	}
	open(t, files{"Mods/a/Data/enemies.toml": bomb, "Mods/a/Data/a.lua": double, "Mods/b/Data/a.lua": `print(#data.ids("enemies"))`}).
		says("none of this mod's data is loaded", "note: 2").has("enemies.slime.health", "10")
}

func TestAScriptReloadsAndKeepsItsLastGoodVersion(t *testing.T) {
	g := open(t, files{"Mods/a/Data/a.lua": `data.set("player.move_speed", require("speed"))`, "Mods/a/Scripts/lib/speed.lua": "return 1"})
	first := g.has("player.move_speed", "1").bundle.Hash
	g.save(files{"Mods/a/Scripts/lib/speed.lua": "return 2"}).has("player.move_speed", "2")
	second := g.bundle.Hash
	g.save(files{"Mods/a/Data/a.lua": "\nbroken ="}).says("a.lua:2:*error").has("player.move_speed", "2")
	g.save(files{"Mods/a/Data/a.lua": double}).says().has("player.move_speed", "250", "enemies.slime.health", "20")
	g.Want("the hashes differ", first != second && second != g.bundle.Hash, true)
	g.save(files{"Mods/b/Data/enemies.toml": "[slime]\nhealth = 4"}).has("enemies.slime.health", "8")
	g.Must(os.RemoveAll(g.Path("Mods/a/Data")))
	g.save(nil).has("enemies.slime.health", "4")
}

func TestRequireFindsOwnBaseAndDependenciesLibraries(t *testing.T) {
	open(t, files{
		"Assets/Scripts/lib/one.lua":      "return 1",
		"Mods/a/Scripts/lib/deep/two.lua": "return 20", "Mods/a/Scripts/lib/inner.lua": "return 0",
		"Mods/b/Scripts/lib/three.lua": `return require("inner")`, "Mods/b/Scripts/lib/inner.lua": "return 300",
		"Mods/a/mod.toml": "dependencies = ['b']",
		"Mods/a/Data/a.lua": `print(require("one") + require("deep/two") + require("b:three"), data.hasMod("b"), data.hasMod("c"))
require("iner")`,
	}).says("321\ttrue\tfalse", `did you mean "inner"`)
}

func TestSettingsAreSeenAndPreferencesAreNot(t *testing.T) {
	g := open(t, files{
		"Mods/a/Data/mod_settings.toml": "[size]\nvalue = 2\nmax = 5",
		"Mods/a/Data/a.lua": `data.set("mod_settings.made", { value = 1, max = 9 })
data.set("player.custom.seen", { data.setting("size"), data.setting("made"), data.get("enemies.slime.display_name"),
  data.get("settings.language") == "de" })`,
	}).has("player.custom.seen", `[2,1,"Slime",false]`)
	g.settings = []string{`settings.language="de"`, "mod_settings.a:size.value=70", "mod_settings.a:made.value=3"}
	g.save(nil).says().has("player.custom.seen", `[5,3,"Slime",false]`, "enemies.slime.display_name", `"Schleim"`)
	g.Want("the rules", g.bundle.Rules.Lookup("player.custom.seen").JSON(), `[5,3,"Slime",false]`)
}

func TestTextsAreTranslated(t *testing.T) {
	open(t, files{
		"Mods/a/Data/a.lua": `data.set("enemies", { wolf = { display_name = "Wolf" }, giant = { display_name = "Giant" } })
data.set("enemies.slime", data.get("enemies.slime")) data.set("items.bone.display_name", "loc:a.rib")`,
		"Mods/a/Locale/en.toml": "a.rib = 'Rib'",
		"Mods/a/Locale/de.toml": "a.rib = 'Rippe'\n[enemies]\nwolf.display_name = 'Isegrim'\ngiant.display_name = 'Riese'",
	}, "settings.language=de").says().has("enemies.a:wolf.display_name", `"Isegrim"`, "enemies.giant.display_name", `"Riese"`,
		"enemies.slime.display_name", `"Schleim"`, "items.bone.display_name", `"Rippe"`)
}

func TestWritesAreExplainedListedAndInConflict(t *testing.T) {
	g := open(t, files{
		"Mods/a/Data/a.lua": "data.set('enemies.wolf.health', 1)\ndata.set('enemies.slime.health', 1)\n" +
			"data.set('enemies.slime.speed', data.get('enemies.slime.speed') + 1)\ndata.set('enemies.giant.damage', 1)",
		"Mods/z/Data/enemies.toml": "['*']\ndamage = 7\n[slime]\nhealth = 2\nspeed = 2",
	}, "enemies.slime.health={add=1}")
	g.says("a.lua:2:1: warning: conflict: z and a both set enemies.base:slime.health; a wins, as its data script",
		"a.lua:4:1: warning: conflict*giant.damage")
	g.Want("changes", g.bundle.Content.Changes["a"][:2],
		[]merge.Change{{Op: "add", Path: "enemies.a:wolf"}, {Op: "change", Path: "enemies.base:slime.health"}})
	explained, err := g.bundle.Content.Explain("enemies.slime.health")
	g.Must(err)
	var writes []string
	for _, w := range explained[0].Writes[2:] {
		writes = append(writes, fmt.Sprint(w.Layer, " ", w.Pos, " ", w.Result))
	}
	g.Want("writes", writes, []string{"z Mods/z/Data/enemies.toml:4:1 2", "a Mods/a/Data/a.lua:2:1 1", "--set --set:1:1 2"})
}

// The numbers are pinned: a seed that players share must give the same game in every release.
func TestRandomNumbersFollowFromTheSeedAlone(t *testing.T) {
	const draw = "print(math.random(1000), math.random(1000))"
	open(t, files{"Mods/a/Data/a.lua": draw + " math.randomseed(7) " + draw, "Mods/b/Data/a.lua": draw + " math.randomseed('7') " + draw}).
		says("note: 669\t723", "note: 871\t312", "note: 569\t742", "note: 871\t312")
}

func TestPrintingIsBounded(t *testing.T) {
	g := open(t, files{"Mods/a/Data/a.lua": `for i = 1, 1000 do print(("x"):rep(5000)) end`})
	g.Want("notes", g.bundle.Diagnostics.Count(diag.Note), 201)
}
