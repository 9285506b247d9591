package data_test

import "testing"

func TestNumbers(t *testing.T) {
	runExamples(t, map[string]example{
		"tables merge by field": {
			files:  files{enemiesA: "slime.speed = 300", enemiesB: "slime.health = 7"},
			values: values{"enemies.slime.speed": "300", "enemies.slime.health": "7", "enemies.slime.damage": "5"},
		},
		"mul goes first, and mods compose": {
			files:  files{enemiesA: "slime.speed = {add = 10, mul = 1.1}", enemiesB: "slime.speed.mul = 2"},
			values: values{"enemies.slime.speed": "240"},
		},
		"a default is changed too": {
			files:  files{enemiesA: "bat.speed.mul = 2"},
			values: values{"enemies.bat.speed": "160"},
		},
		"whole numbers round once": {
			files:  files{set: "player.weapon_slots={mul=1.1}\nplayer.weapon_slots={mul=1.1}"},
			values: values{"player.weapon_slots": "6"},
		},
		"null changes nothing": {
			files: files{
				"a/Data/enemies.json": `{"slime": {"speed": {"mul": null, "add": 1}, "health": {"mul": null}, "tags": {"remove": null}}}`,
			},
			values: values{"enemies.slime.speed": "101", "enemies.slime.health": "10", "enemies.slime.tags": `["ooze","small"]`},
		},
		"nothing beneath": {
			files:    files{enemiesA: "bat.custom.x.add = 1"},
			values:   values{"enemies.bat.custom": "null"},
			problems: says("a/Data/enemies.toml:1:12: error: enemies.base:bat.custom.x: there is no number beneath"),
		},
		"with _replace it starts from the default": {
			files:  files{enemiesA: "slime.speed = {_replace = true, mul = 2}"},
			values: values{"enemies.slime.speed": "160"},
		},
	})
}

func TestLists(t *testing.T) {
	runExamples(t, map[string]example{
		"a list is one value": {
			files:  files{enemiesA: "slime.tags = ['x']"},
			values: values{"enemies.slime.tags": `["x"]`},
		},
		"remove and append": {
			files:  files{enemiesA: "slime.tags = {append = ['x'], remove = ['ooze']}", enemiesB: "slime.tags.append = 'y'"},
			values: values{"enemies.slime.tags": `["small","x","y"]`},
		},
		"update by item or id": {
			files:  files{enemiesA: "slime.loot_table.drops.update = [{item = 'gold_coin', chance = {mul = 2}}, {id = 'bone', max = 4}]"},
			values: values{"enemies.slime.loot_table.drops.gold_coin.chance": "0.2", "enemies.slime.loot_table.drops.bone.max": "4"},
		},
		"a path names an element": {
			files:  files{set: "enemies.slime.loot_table.drops.bone.max=3\nenemies.slime.loot_table.drops.1._remove=true"},
			values: values{"enemies.slime.loot_table.drops.1.max": "3", "enemies.slime.loot_table.drops.2": "null"},
		},
		"names and operators together": {
			files:  files{enemiesA: "slime.loot_table.drops = {bone.max = 3, append = ['bomb']}"},
			values: values{"enemies.slime.loot_table.drops.bone.max": "3", "enemies.slime.loot_table.drops.3.item": `"base:bomb"`},
		},
		"remove by fields": {
			files:  files{enemiesA: "slime.loot_table.drops.remove = [{chance = 0.1}]"},
			values: values{"enemies.slime.loot_table.drops.1.item": `"base:bone"`},
		},
		"with _replace it starts from nothing": {
			files:  files{enemiesA: "slime.tags = {_replace = true, append = ['x']}"},
			values: values{"enemies.slime.tags": `["x"]`},
		},
		"a bad element costs itself": {
			files:    files{enemiesA: "slime.loot_table.drops = [{item = 'bnoe'}, {item = 'bomb'}, {item = 'bone', max = -1}]"},
			values:   values{"enemies.slime.loot_table.drops.1.item": `"base:bomb"`, "enemies.slime.loot_table.drops.2": "null"},
			problems: says(`drops.1.item: there is no "bnoe" in items; did you mean "bone"?`, "drops.3.max: -1 is out of range"),
		},
		"a misspelled operator": {
			files:    files{enemiesA: "slime.tags.apend = ['x']"},
			values:   values{"enemies.slime.tags": `["ooze","small"]`},
			problems: says(`did you mean "append"?`),
		},
		"an update of what another mod removed": {
			files: files{
				"a/Data/items.toml": "bone._remove = true", enemiesB: "slime.loot_table.drops.update = [{item = 'bone', max = 2}]",
			},
			values: values{"enemies.slime.loot_table.drops.2": "null"},
		},
		"ref replaces drops, and drops ref": {
			files:  files{enemiesA: "slime.loot_table.ref = 'scraps'\nbat.loot_table.drops = []"},
			values: values{"enemies.slime.loot_table": `{"ref":"base:scraps"}`, "enemies.bat.loot_table": `{"drops":[]}`},
		},
	})
}

func TestInheritance(t *testing.T) {
	runExamples(t, map[string]example{
		"from the entry as all layers left it": {
			files:  files{enemiesA: "'a:big' = {extends = 'slime', speed.mul = 2}", enemiesB: "slime.speed = 7"},
			values: values{"enemies.a:big.speed": "14"},
		},
		"a namesake extends the base entry": {
			files:  files{enemiesA: "'a:slime'.extends = 'slime'"},
			values: values{"enemies.a:slime.speed": "100"},
		},
		"a circle": {
			files:    files{enemiesA: "'a:x'.extends = 'y'\n'a:y' = {extends = 'x', speed = 3}"},
			values:   values{"enemies.a:x.speed": "3"},
			problems: says("inherit from each other"),
		},
		"itself": {
			files:    files{enemiesA: "slime.extends = 'slime'"},
			values:   values{"enemies.slime.speed": "100"},
			problems: says("cannot extend itself"),
		},
		"heirs outlive their parent": {
			files:  files{enemiesA: "'a:big'.extends = 'slime'", enemiesB: "slime._remove = true"},
			values: values{"enemies.a:big.speed": "100", "enemies.slime": "null"},
		},
		"a mod's defaults cover only its own": {
			files:  files{enemiesA: "_defaults.speed = 9\n'a:x' = {}\n'a:heir'.extends = 'slime'\nbat.health = 2"},
			values: values{"enemies.a:x.speed": "9", "enemies.a:heir.speed": "100", "enemies.bat.speed": "80"},
		},
		"a mod can change the base game's defaults, which cover all": {
			files:  files{enemiesA: "'base:_defaults'.speed = 9", enemiesB: "'b:x' = {}"},
			values: values{"enemies.b:x.speed": "9", "enemies.bat.speed": "9", "enemies.slime.speed": "100"},
		},
		"two mods that change the base game's defaults are in conflict": {
			files:    files{enemiesA: "'base:_defaults'.speed = 9", enemiesB: "'Base:_Defaults'.speed = 8"},
			values:   values{"enemies.bat.speed": "8"},
			problems: says("conflict"),
		},
		"a mod's defaults count once": {
			files:  files{enemiesA: "_defaults.speed.mul = 2\n'a:x' = {}\n'a:y'.extends = 'x'"},
			values: values{"enemies.a:y.speed": "160"},
		},
		"a mod's defaults reach a part's parameters": {
			files:  files{enemiesA: "_defaults.ai.sway = 2\n'a:x' = {}\n'a:y'.extends = 'bat'"},
			values: values{"enemies.a:x.ai.sway": "2", "enemies.a:y.ai": `{"type":"still"}`},
		},
		"a mod's defaults yield to inherited drops": {
			files:  files{enemiesA: "_defaults.loot_table.ref = 'scraps'\n'a:x'.extends = 'slime'"},
			values: values{"enemies.a:x.loot_table.drops.1.chance": "0.1"},
		},
		"two mods' defaults are no conflict": {
			files: files{enemiesA: "_defaults.speed = 1\n'a:x' = {}", enemiesB: "_defaults.speed = 2\n'b:y'.extends = 'a:x'"},
		},
		"a new type keeps the parameters that were written": {
			files:  files{enemiesA: "slime.ai.aggro_range = 5", set: "enemies.slime.ai.type=aggressive"},
			values: values{"enemies.slime.ai": `{"type":"aggressive","aggro_range":5}`},
		},
	})
}

func TestRemoval(t *testing.T) {
	runExamples(t, map[string]example{
		"references drop quietly": {
			files:  files{"a/Data/items.toml": "bone._remove = true\nbomb._remove = true"},
			values: values{"enemies.slime.loot_table.drops.2": "null", "recipes.bomb.result": "null", "loot.scraps.drops": "[]"},
		},
		"a reference to what is gone leaves the value beneath": {
			files:  files{"a/optional": "off", enemiesA: "bat.loot_table.ref = 'off:hoard'"},
			values: values{"enemies.bat.loot_table.ref": `"base:scraps"`},
		},
		"a later patch does not bring it back": {
			files:  files{enemiesA: "slime._remove = true", enemiesB: "slime.speed = 1"},
			values: values{"enemies.slime": "null"},
		},
		"a table": {
			files:  files{enemiesA: "slime.spawn._remove = true"},
			values: values{"enemies.slime.spawn": "null"},
		},
		"_replace keeps the defaults": {
			files:  files{enemiesA: "slime = {_replace = true, health = 3}"},
			values: values{"enemies.slime.speed": "80", "enemies.slime.tags": "null"},
		},
		"_replace atop a file": {
			files:  files{enemiesA: "_replace = true\n'a:x'.extends = 'slime'", enemiesB: "'b:y' = {}"},
			values: values{"enemies.bat": "null", "enemies.a:x.speed": "100", "enemies.b:y.speed": "80"},
		},
		"_replace atop a single file": {
			files:  files{"a/Data/player.toml": "_replace = true\nmove_speed = 9"},
			values: values{"player.move_speed": "9", "player.custom": "null"},
		},
		"_remove atop a file": {
			files:    files{"a/Data/player.toml": "_remove = true", enemiesA: "_remove = true"},
			values:   values{"player.move_speed": "250"},
			problems: says("a whole file cannot be removed", "belongs in an entry"),
		},
		"a dialogue node": {
			files:  files{leereA: "nodes: {me: {_remove: true}}"},
			values: values{"dialogue.leere.nodes.hello.choices.who": `{"id":"who","text":"Who?"}`},
		},
		"the part that the defaults name": {
			files:  files{"a/Data/ai_types.toml": "chase._remove = true", enemiesB: "slime.ai.sway = 1"},
			values: values{"enemies.slime.ai": "null"},
		},
		"a colour": {
			files:  files{set: "ui.colors.gold._remove=true"},
			values: values{"styles.plain.color": "null"},
		},
		"a widget that heirs use": {
			files:  files{set: "screens.menu.page._remove=true"},
			values: values{"screens.pause.page": "null"},
		},
		"a required field": {
			files:    files{set: "recipes.bomb.result.item._remove=true"},
			values:   values{"recipes.bomb.result.item": `"base:bomb"`},
			problems: says(`needs a "item"`),
		},
	})
}

func TestEveryEntry(t *testing.T) {
	runExamples(t, map[string]example{
		"once, after all layers and inheritance": {
			files:  files{enemiesA: "'*'.speed.mul = 2", enemiesB: "'b:big'.extends = 'slime'\nslime.speed = 7"},
			values: values{"enemies.slime.speed": "14", "enemies.b:big.speed": "14"},
		},
		"operators make no table": {
			files:  files{enemiesA: "'*'.spawn.weight.mul = 2"},
			values: values{"enemies.slime.spawn.weight": "20", "enemies.bat.spawn": "null"},
		},
		"it passes over what lacks the thing": {
			files: files{enemiesA: "'*' = {ai.sway = 1, loot_table.drops.bone.max = 3}"},
			values: values{
				"enemies.slime.ai.sway":                   "1",
				"enemies.slime.loot_table.drops.bone.max": "3",
				"enemies.bat.loot_table":                  `{"ref":"base:scraps"}`,
			},
		},
		"a fault is reported once": {
			files:    files{enemiesA: "'*' = {sped = 1, health = 'x'}"},
			problems: says(`did you mean "speed"?`, "is not a number"),
		},
		"_remove": {
			files:  files{enemiesA: "'*'._remove = true"},
			values: values{"enemies": "{}"},
		},
		"within a table": {
			files:  files{set: "spawning.hours.*.per_wave={mul=2}"},
			values: values{"spawning.hours.18.per_wave": "4", "spawning.hours.19.per_wave": "6"},
		},
	})
}

func TestTheBaseGamesCustomValuesKeepTheirTypes(t *testing.T) {
	over := func(file, text string) files {
		return files{"base/Data/enemies/custom.toml": `slime.custom = { burn = 2, lift = -1, pair = [1, 2], on = true, lamps = { apart = 5 } }`, file: text}
	}
	const assets = "Assets/Data/enemies.toml"
	kept := values{"enemies.slime.custom": `{"burn":2,"lift":-1,"pair":[1,2],"on":true,"lamps":{"apart":5}}`}
	runExamples(t, map[string]example{
		"quotes":   {over(assets, `slime.custom.burn = "3"`), kept, says("enemies.toml:1:14: error: enemies.base:slime.custom.burn: there are quotes")},
		"negative": {over(enemiesA, `slime.custom.burn = -3`), kept, says("out of range")},
		"huge":     {over(set, `enemies.slime.custom.lift=1e9`), kept, says("out of range")},
		"a list":   {over(enemiesA, `slime.custom.pair = 3`), kept, says("must be a list")},
		"its item": {over(enemiesA, `slime.custom.pair = ["x"]`), kept, says("is not a number")},
		"a switch": {over(enemiesA, `slime.custom.on = "false"`), kept, says("must be true or false")},
		"a table":  {over(enemiesA, `slime.custom.lamps = 4`), kept, says("must be a table")},
		"a slip":   {over(assets, `slime.custom.brun = 3`), values{"enemies.slime.custom.burn": "2"}, says(`did you mean "burn"`)},
		"what is allowed": {
			files:  over(enemiesA, `slime.custom = { burn = 0, lift = -9, pair.append = [3], on = false, lamps = false, born = "x" }`),
			values: values{"enemies.slime.custom": `{"burn":0,"lift":-9,"pair":[1,2,3],"on":false,"lamps":false,"born":"x"}`},
		},
		"replaced": {files: over(enemiesA, `slime.custom = { _replace = true, burn = "x" }`), values: values{"enemies.slime.custom": `{"burn":"x"}`}},
		"a mod's own": {
			files:  with(over(enemiesA, `slime.custom.mine = 1`), files{enemiesB: `slime.custom.mine = { mul = -1 }`, set: `enemies.slime.custom.mine="x"`}),
			values: values{"enemies.slime.custom.mine": `"x"`},
		},
	})
}

func TestFreeForm(t *testing.T) {
	runExamples(t, map[string]example{
		"custom": {
			files: files{
				enemiesA: "slime.custom = {n = 2, list = [1, 2]}",
				enemiesB: "slime.custom = {N.mul = 3, list = {remove = [1], append = [5]}}",
			},
			values: values{"enemies.slime.custom": `{"n":6,"list":[2,5]}`},
		},
		"a path into a list": {
			files:  files{enemiesA: "slime.custom.list = [1, 2]", set: "enemies.slime.custom.list.2=9"},
			values: values{"enemies.slime.custom.list": "[1,9]"},
		},
		"a misspelled operator": {
			files:    files{enemiesA: "slime.custom.n = 2", enemiesB: "slime.custom.n.mull = 3"},
			values:   values{"enemies.slime.custom.n": "2"},
			problems: says("must be a number, or a change"),
		},
		"a mod's own file": {
			files: files{
				"a/Data/notes.toml": "n = 2\ntags = ['x']\n_defaults.cost = 1\none.size = 3\ntwo.extends = 'one'\nold = {}",
				"b/Data/notes.yaml": "n: {add: 1}\ntags: {append: [y]}\n'*': {size: {mul: 2}}\nold: {_remove: true}",
			},
			values: values{"notes": `{"n":3,"tags":["x","y"],"one":{"cost":1,"size":6},"two":{"cost":1,"size":6}}`},
		},
	})
}
