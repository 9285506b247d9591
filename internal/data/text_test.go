package data_test

import "testing"

func TestTextAsTyped(t *testing.T) {
	runExamples(t, map[string]example{
		"words that YAML has a type for": {
			files: files{leereA: "nodes:\n  x: {text: no}\n  y: {text: 1.10}\n  z: {text: null}"},
			values: values{
				"dialogue.leere.nodes.x.text": `"no"`,
				"dialogue.leere.nodes.y.text": `"1.10"`,
				"dialogue.leere.nodes.z.text": `"null"`,
			},
		},
		"a hash": {
			files:    files{leereA: "nodes:\n  me:\n    text: You are my #1 guest"},
			values:   values{"dialogue.leere.nodes.me.text": `"You are my #1 guest"`},
			problems: says(":3:5: warning"),
		},
		"a hash in a locale": {
			files:    files{"a/Locale/en.yaml": "entity.bat.name: Bat #1"},
			values:   values{"enemies.bat.display_name": `"Bat #1"`},
			problems: says("put the text in quotes"),
		},
		"codes": {
			files:  files{enemiesA: `slime.display_name = "%s {x} \u001b[31m\u009b"`},
			values: values{"enemies.slime.display_name": `"%s {x} \u001b[31m\u009b"`},
		},
	})
}

func TestLocales(t *testing.T) {
	runExamples(t, map[string]example{
		"by path and by key, else English": {
			files: files{set: "settings.language=de"},
			values: values{
				"enemies.slime.display_name":                  `"Schleim"`,
				"enemies.bat.display_name":                    `"Fledermaus"`,
				"dialogue.leere.nodes.me.text":                `"Me"`,
				"dialogue.leere.nodes.hello.choices.who.text": `"Wer?"`,
			},
		},
		"changed text beats a lower translation": {
			files: files{
				set:                "settings.language=de",
				enemiesA:           "slime.display_name = 'Blob'",
				"a/Locale/en.toml": "entity.bat.name = 'Moth'",
			},
			values: values{"enemies.slime.display_name": `"Blob"`, "enemies.bat.display_name": `"Moth"`},
		},
		"repeated text keeps it, in a list too": {
			files: files{
				set:                          "settings.language=de",
				"Assets/Dialogue/leere.yaml": "nodes: {hello: {text: Hello, choices: [{id: who, text: 'Who?'}]}}",
			},
			values: values{"dialogue.leere.nodes.hello.text": `"Hallo"`, "dialogue.leere.nodes.hello.choices.who.text": `"Wer?"`},
		},
		"an heir has the translation": {
			files:  files{set: "settings.language=de", enemiesA: "'a:x'.extends = 'slime'"},
			values: values{"enemies.a:x.display_name": `"Schleim"`},
		},
		"a translation may load before its mod": {
			files: files{
				set:                "settings.language=de",
				"a/Locale/de.toml": "enemies.'b:x'.display_name = 'X'\nb.key = 'Y'",
				enemiesB:           "'b:x' = {display_name = 'x', description = 'loc:b.key'}",
				"b/Locale/en.toml": "b.key = 'y'",
			},
			values: values{"enemies.b:x.display_name": `"X"`, "enemies.b:x.description": `"Y"`},
		},
		"English by path is the fallback": {
			files:  files{set: "settings.language=de", "a/Locale/en.toml": "dialogue.leere.nodes.me.text = 'I'"},
			values: values{"dialogue.leere.nodes.me.text": `"I"`},
		},
		"laid out as the dialogue": {
			files: files{
				set:                "settings.language=de",
				"a/Locale/de.yaml": "dialogue.leere.nodes:\n  me.text:\n  hello.choices: [{id: bye, text: Ade}]",
			},
			values: values{"dialogue.leere.nodes.hello.choices.bye.text": `"Ade"`, "dialogue.leere.nodes.me.text": `"Me"`},
		},
		"_remove": {
			files:  files{set: "settings.language=de", "a/Locale/de.toml": "enemies.slime._remove = true"},
			values: values{"enemies.slime.display_name": `"Slime"`, "enemies.bat.display_name": `"Fledermaus"`},
		},
		"_replace": {
			files:  files{set: "settings.language=de", "a/Locale/de.toml": "_replace = true\nentity.bat.name = 'F'"},
			values: values{"enemies.slime.display_name": `"Slime"`, "enemies.bat.display_name": `"F"`},
		},
		"a key without English": {
			files:    files{enemiesA: "slime.display_name = 'loc:entity.slim.name'"},
			values:   values{"enemies.slime.display_name": `"Slime"`},
			problems: says(`did you mean "entity.slime.name"?`),
		},
		"a translation of nothing": {
			files:    files{"a/Locale/de.toml": "enemies.slim.display_name = 'x'\nenemies.slime.speed = 'x'\nenemies.'off:x'.display_name = 'x'"},
			problems: says(`did you mean "slime"?`, "is not a text that players read"),
		},
		"a translation of what was removed": {
			files: files{"a/Locale/de.toml": "dialogue.leere.nodes.me.text = 'Ich'", set: "dialogue.leere.nodes.me._remove=true"},
		},
	})
}
