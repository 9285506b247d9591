package data_test

import "testing"

const (
	weaponsA = "a/Data/weapons.toml"
	weaponsB = "b/Data/weapons.toml"
	weapons  = "'a:wand'.levels = [{damage = 5}, {amount = 1}, {damage = 7}]\n'a:stick' = {}"
)

func TestAWildcardWithinAnEntry(t *testing.T) {
	runExamples(t, map[string]example{
		"every level of every weapon": {
			files:  files{weaponsA: weapons, weaponsB: "['*']\nlevels.'*'.damage = {mul = 2}"},
			values: values{"weapons.a:wand.levels": `[{"damage":10},{"amount":1},{"damage":14}]`, "weapons.a:stick.levels": "null"},
		},
		"of one, before its other edits": {
			files: files{
				weaponsA: weapons, "a/Data/weapons/more.toml": "'a:wand'.levels = {append = [{damage = 1}], 2.damage = 4, '*'.damage = 3}",
			},
			values: values{"weapons.a:wand.levels": `[{"damage":3},{"amount":1,"damage":4},{"damage":3},{"damage":1}]`},
		},
		"from --set": {
			files:  files{set: "enemies.*.loot_table.drops.*.chance={mul=0.5}"},
			values: values{"enemies.slime.loot_table.drops.1.chance": "0.05", "enemies.slime.loot_table.drops.2.chance": "0.5"},
		},
		"in a mod's own data": {
			files: files{
				"a/Data/notes.toml": "n = 1\nt = {p = {a = 1, b = 'x'}, l = [1, 2], any = {'*' = 1, a = 1}}",
				"b/Data/notes.toml": "'*'.mul = 5\nt = {p.'*'.add = 1, l.'*'.mul = 3, any.'*'.add = 1}",
			},
			values: values{"notes": `{"n":5,"t":{"p":{"a":2,"b":"x"},"l":[3,6],"any":{"*":2,"a":1}}}`},
		},
	})
}

func TestAnEditThatChangesNothingGetsAWarning(t *testing.T) {
	examples := map[string]example{}
	for line, want := range map[string]string{
		"'*'.custom.x.mul = 2":                                   "enemies.*.custom: this changes nothing",
		"'*'.loot_table.drops.bomb.max = 2":                      "has such an element",
		"'*'.loot_table.drops.9.max = 2":                         "has such an element",
		"'*'.loot_table.drops.update = [{id = 'bomb', max = 2}]": "has such an element",
		"'*'.tags.remove = ['oozy']":                             "has such an element",
		"'*'.on_death.'*'.amount = 1":                            `for "*" to stand for`,
		"'*'.on_death._remove = true":                            "has a value here",
		"'*'.ai.keep = 1\n'a:x' = {}":                            "has a type with this parameter",
		"slime.tags.remove = ['flying']":                         `the list holds no "flying" to remove`,
		"slime.loot_table.drops.remove = [{chance = 0.7}]":       `holds no {"chance":0.7} to remove`,
		"bat.spawn._remove = true":                               "nothing here to remove",
		"_defaults.speed = 1\nslime.health = 2":                  `to change all of them, write ["*"]`,
	} {
		examples[line] = example{files: files{enemiesA: line, "a/Data/ai_types.toml": "'a:shy'.keep = 3"}, problems: says(want)}
	}
	examples["a misspelled node"] = example{
		files: files{leereA: "nodes: {helo: {_remove: true}}"}, problems: says("nothing here to remove"),
	}
	for _, line := range []string{
		"slime.tags.remove = ['ooze']", "'*'.tags.remove = ['ooze']", "slime.spawn._remove = true", "'*'.spawn._remove = true",
		"slime.loot_table.drops.remove = [{chance = 0.1}]",
	} {
		examples["but not as another mod was first: "+line] = example{files: files{enemiesA: line, enemiesB: line}}
	}
	runExamples(t, examples)
}

func TestYAMLAsPeopleWriteIt(t *testing.T) {
	runExamples(t, map[string]example{
		"a template": {
			files: files{"a/Data/enemies.yaml": ".fast: &fast\n  speed: {mul: 2}\n  boss: yes\n" +
				"slime:\n  <<: *fast\n  xp: !!int 42\nbat: *fast"},
			values: values{
				"enemies.slime.speed": "200", "enemies.bat.speed": "160", "enemies.bat.boss": "true", "enemies.slime.xp": "42",
			},
		},
		"a stated version": {
			files:  files{"a/Data/enemies.yaml": "# mine\r\n%YAML 1.2\r\n---\r\nslime:\r\n  xp: 42\r\n...\r\n"},
			values: values{"enemies.slime.xp": "42"},
		},
		"text that starts with &": {
			files:    files{leereA: "nodes:\n  me:\n    text: &c and so on"},
			values:   values{"dialogue.leere.nodes.me.text": `"and so on"`},
			problems: says(`3:5: warning: dialogue.base:leere.nodes.me.text: YAML reads a leading "&"`),
		},
		"odd spaces within names and values": {
			files:    files{"a/Data/enemies.yaml": "slime:\n  speed: 1\u202f000\n  'xp\u00a0': 1"},
			problems: says("space (U+202F)", "space (U+00A0)"),
		},
	})
}
