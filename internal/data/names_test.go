package data_test

import "testing"

func TestIDs(t *testing.T) {
	runExamples(t, map[string]example{
		"case and underscores": {
			files:  files{"a/Data/Enemies/x.json": `{"Slime": {"Speed": 300.0, "AI": {"aggroRange": 5},}} // c`},
			values: values{"enemies.slime.speed": "300", "enemies.slime.ai.aggro_range": "5"},
		},
		"numbered entries stay apart": {
			files:  files{enemiesA: "'a:w_1_11'.speed = 1\n'a:w_11_1'.speed = 2"},
			values: values{"enemies.a:w_1_11.speed": "1"},
		},
		"a bare name makes an entry": {
			files:  files{enemiesA: "wolf.speed = 1"},
			values: values{"enemies.a:wolf.speed": "1"},
		},
		"a near miss": {
			files:    files{enemiesA: "slmie.speed = 1"},
			values:   values{"enemies.slime.speed": "100"},
			problems: says(`warning: "slmie" makes a new entry; did you mean "slime"?`),
		},
		"the name of another mod's": {
			files:    files{enemiesA: "'a:wolf' = {}", enemiesB: "wolf = {}"},
			problems: says(`did you mean "a:wolf"?`),
		},
		"own namespace first": {
			files:  files{"a/Data/items.toml": "'a:bone' = {}", enemiesA: "slime.loot_table.drops = ['bone', 'bomb']"},
			values: values{"enemies.slime.loot_table.drops.1.item": `"a:bone"`, "enemies.slime.loot_table.drops.2.item": `"base:bomb"`},
		},
		"a patch waits for the maker": {
			files:  files{enemiesA: "'b:wolf'.speed.mul = 2", enemiesB: "'b:wolf'.speed = 4"},
			values: values{"enemies.b:wolf.speed": "8"},
		},
		"a patch for a mod that is off": {
			files:    files{enemiesA: "'other:wolf'.speed = 1\n'bsae:slime'.speed = 1"},
			values:   values{"enemies.other:wolf": "null"},
			problems: says(`did you mean "base"?`),
		},
		"settings for what is gone": {
			files: files{
				"raid/Data/mod_settings.toml": "'raid:size'.value = 1",
				"settings":                    "mod_settings.raids:size.value=2\nmod_settings.raid:old.value=2",
			},
			values: values{"mod_settings.raid:size.value": "1"},
		},
		"empty names": {
			files:    files{enemiesA: "''.speed = 1", "a/Data/notes.toml": "'' = 1", "a/Data/screens.toml": "menu.''.gap = 1"},
			problems: says("enemies has an empty name", "notes has an empty name", "a name cannot be empty"),
		},
		"an entry twice": {
			files:    files{enemiesA: "[Slime]\nspeed = 1\n[slime]\nhealth = 2"},
			values:   values{"enemies.slime.speed": "1"},
			problems: says(`:3:2: warning: "slime" is also written on line 1`),
		},
		"a field twice": {
			files:    files{enemiesA: "[slime]\nSpeed = 1\nspeed = 2"},
			values:   values{"enemies.slime.speed": "2"},
			problems: says(`:2:1: warning: enemies.base:slime: "speed" is also written on line 3`),
		},
		"a node twice": {
			files:    files{leereA: "nodes:\n  End: Bye\n  end: Farewell"},
			problems: says(`"End" is also written on line 2`),
		},
		"a node spelled another way": {
			files:  files{leereA: "start: Me\nnodes: {Me: {next: HELLO}}"},
			values: values{"dialogue.leere.start": `"me"`, "dialogue.leere.nodes.me.next": `"hello"`},
		},
		"a picture with its accents stored apart": {
			files:  files{enemiesA: "slime.sprite.sheet = 'Sprites/ba\u0308r.png'"},
			values: values{"enemies.slime.sprite.sheet": `"Sprites/bär.png"`},
		},
		"a picture spelled another way": {
			files:  files{enemiesA: "slime.sprite.sheet = 'sprites\\Bat.PNG'"},
			values: values{"enemies.slime.sprite.sheet": `"Sprites/bat.png"`},
		},
	})
}

func TestMistakes(t *testing.T) {
	runExamples(t, map[string]example{
		"the earlier mod's value stays": {
			files:    files{enemiesA: "slime.health = 3", enemiesB: "\nslime.health = 'x'"},
			values:   values{"enemies.slime.health": "3"},
			problems: says("b/Data/enemies.toml:2:7: error:"),
		},
		"numbers": {
			files:    files{enemiesA: "slime = {speed = '300', health = nan, damage = -1, xp = '1,5'}"},
			values:   values{"enemies.slime.speed": "100"},
			problems: says("quotes round the number", "nan is not a number", "out of range", "decimal comma"),
		},
		"each fault of one --set": {
			files:    files{set: "enemies.slime={speed='x', health=true}"},
			problems: says("slime.speed:", "slime.health:"),
		},
		"an unknown field makes no table": {
			files:    files{enemiesA: "bat.spawn.wieght = 1"},
			values:   values{"enemies.bat.spawn": "null"},
			problems: says(`did you mean "weight"?`),
		},
		"an unknown file": {
			files:    files{"a/Data/enemys.toml": "slime.speed = 1"},
			problems: says(`did you mean "enemies`),
		},
		"an entry without a field": {
			files:    files{set: "enemies.slime=3"},
			problems: says("name the field to change"),
		},
		"a field outside any entry": {
			files:    files{enemiesA: "speed = 1"},
			problems: says("stands outside any entry"),
		},
		"a recipe without a result": {
			files:    files{"a/Data/recipes.toml": "'a:x' = {}"},
			problems: says(`needs a "result"`),
		},
		"a colour that YAML takes for a comment": {
			files:    files{"a/Data/ui.yaml": "colors:\n  ink: #ff0000"},
			values:   values{"ui.colors.ink": `"#000000"`},
			problems: says("put the value in quotes"),
		},
		"a colour for a node": {
			files:    files{leereA: "start: '#fff'"},
			values:   values{"dialogue.leere.start": `"hello"`},
			problems: says(`there is no "#fff"`),
		},
		"widgets in nothing": {
			files:    files{"a/Data/screens.toml": "[menu]\nx.in = 'y'\ny.in = 'x'\nz.in = 'pgae'"},
			problems: says("menu.x is in itself", "menu.y is in itself", `did you mean "page"?`),
		},
	})
}

func TestConflicts(t *testing.T) {
	runExamples(t, map[string]example{
		"names both and the winner": {
			files:    files{enemiesA: "slime.speed = 1", enemiesB: "slime.speed = 2"},
			values:   values{"enemies.slime.speed": "2"},
			problems: says("conflict: a and b both set enemies.base:slime.speed; b wins"),
		},
		"none for equal values or operators": {
			files:  files{enemiesA: "slime.speed = 1", enemiesB: "slime.speed = 1", enemiesC: "slime.speed.add = 1"},
			values: values{"enemies.slime.speed": "2"},
		},
		"none with a dependency": {
			files: files{enemiesA: "slime.speed = 1", enemiesB: "slime.speed = 2", "b/needs": "a"},
		},
		"a mod is named once": {
			files:    files{enemiesA: "slime.speed = 1", "a/Data/enemies/more.toml": "slime.speed = 3", enemiesB: "slime.speed = 2"},
			problems: says("conflict: a and b both"),
		},
		"one for all entries": {
			files:    files{enemiesA: "'*'.speed = 1", enemiesB: "'*'.speed = 2"},
			values:   values{"enemies.slime.speed": "2"},
			problems: says("a and b both set enemies.*.speed"),
		},
		"all entries against one": {
			files:    files{enemiesA: "'*'.speed = 1", enemiesB: "slime.speed = 2"},
			values:   values{"enemies.slime.speed": "1"},
			problems: says("b and a both set enemies.*.speed; a wins, as its patch applies last"),
		},
		"in a single file": {
			files:    files{"a/Data/player.toml": "move_speed = 1", "b/Data/player.toml": "move_speed = 2"},
			problems: says("both set player.move_speed"),
		},
		"in a locale": {
			files:    files{"a/Locale/de.toml": "entity.bat.name = 'A'", "b/Locale/de.toml": "entity.bat.name = 'B'"},
			problems: says("both set locale.de.entity.bat.name"),
		},
	})
}

func TestBlueprints(t *testing.T) {
	runExamples(t, map[string]example{
		"the usual slime": {
			files: files{"a/entities/slime.json": `{"id": "base:slime", "displayName": "loc:entity.slime.name",
				"components": {"health": {"max": 30, "current": 1}, "lootTable": {"ref": "loot/slime_drops.json"}}}`},
			values: values{
				"enemies.slime.health":       "30",
				"enemies.slime.display_name": `"Slime"`,
				"enemies.slime.loot_table":   `{"ref":"base:slime_drops"}`,
			},
		},
		"it merges with Data": {
			files: files{
				"a/entities/orc.json": `{"id": "a:orc", "components": {"health": {"current": 40}}}`, enemiesA: "'a:orc'.speed = 3",
			},
			values: values{"enemies.a:orc.health": "40", "enemies.a:orc.speed": "3"},
		},
		"an item with a name, and its recipe": {
			files: files{
				"a/items/tusk.json": `{"id": "a:tusk", "name": "Tusk"}`,
				"a/recipes/r.json":  `{"ingredients": [{"itemId": "tusk", "amount": 2}], "result": "bomb"}`,
			},
			values: values{"items.a:tusk.display_name": `"Tusk"`, "recipes.a:r.ingredients": `[{"count":2,"item":"a:tusk"}]`},
		},
		"each mod finds its own loot file": {
			files: files{
				"a/loot/drops.json": `{"id": "a:one"}`,
				"b/loot/drops.json": `{"id": "b:two"}`,
				enemiesA:            "slime.loot_table.ref = 'loot/drops.json'",
				enemiesB:            "bat.loot_table.ref = 'drops.json'",
			},
			values: values{"enemies.slime.loot_table.ref": `"a:one"`, "enemies.bat.loot_table.ref": `"b:two"`},
		},
		"a path with a namespace": {
			files:  files{enemiesA: "slime.loot_table.ref = 'base:loot/scraps.json'"},
			values: values{"enemies.slime.loot_table.ref": `"base:scraps"`},
		},
		"an unknown member": {
			files:    files{"a/entities/slime.json": `{"components": {"health": {"maxx": 1}}}`},
			values:   values{"enemies.slime.health": "10"},
			problems: says(`did you mean "max"?`),
		},
	})
}
