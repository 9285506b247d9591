package data_test

import (
	"slices"
	"testing"

	"duskward/internal/data"
)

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
			files: files{
				"a/Locale/de.toml": "enemies.slim.display_name = 'x'\nenemies.slime.speed = 'x'\nenemies.'off:x'.display_name = 'x'",
			},
			problems: says(`did you mean "slime"?`, "is not a text that players read"),
		},
		"a translation of what was removed": {
			files: files{"a/Locale/de.toml": "dialogue.leere.nodes.me.text = 'Ich'", set: "dialogue.leere.nodes.me._remove=true"},
		},
	})
}

func TestPlaceholdersOfATranslationAreThoseOfTheOriginal(t *testing.T) {
	const labels, pt = "Assets/Data/ui.toml", "a/Locale/pt.toml"
	const profile = "labels.profile = 'Profile {slot}'"
	runExamples(t, map[string]example{
		"translated, in a language that is not chosen": {
			files:    files{labels: profile, pt: "ui.labels.profile = 'Perfil {vaga}'"},
			problems: says("a/Locale/pt.toml:1:11: warning: ui.labels.profile has {vaga} where the English has {slot}"),
		},
		"left out":     {files: files{labels: profile, pt: "ui.labels.profile = 'Perfil {slot'"}, problems: says("lacks {slot}")},
		"added":        {files: files{pt: "enemies.bat.display_name = '{x}'"}, problems: says("has {x}, which the English has not")},
		"said twice":   {files: files{labels: profile, pt: "ui.labels.profile = '{slot} {slot}'"}},
		"made a count": {files: files{labels: profile, pt: "ui.labels.profile = '{slot, plural, one {#} other {{slot}}}'"}},
		"within a form": {
			files:    files{labels: profile, pt: "ui.labels.profile = '{slot, plural, one {#} other {{vaga}}}'"},
			problems: says("has {vaga}"),
		},
		"by key": {files: files{"a/Locale/en.toml": "a.hi = 'Hi {name}'", pt: "a.hi = 'Oi {Name}'"}, problems: says("has {Name} where")},
		"by the path of a key": {
			files: files{labels: "labels.hi = 'loc:a.hi'", "a/Locale/en.toml": "a.hi = 'Hi {name}'", pt: "ui.labels.hi = 'Oi {name}'"},
		},
		"without the namespace": {
			files:    files{enemiesA: "'a:x' = {extends = 'slime', display_name = '{n}'}", pt: "enemies.x.display_name = 'x'"},
			problems: says("lacks {n}"),
		},
		"outdated, and so not shown": {
			files: files{labels: profile, pt: "ui.labels.profile = 'Perfil {slot}'", "b/Data/ui.toml": "labels.profile = 'Me'"},
		},
	})
}

func TestMistakesInPluralsAreNamed(t *testing.T) {
	examples := map[string]example{
		"in English": {files: files{"a/Data/ui.toml": "labels.n = '{n, plural, other {#}}'"}, problems: says(`"one", which en uses for 1`)},
	}
	for text, problem := range map[string]string{
		"{n, plural, one {a} other {b}}":         `lacks the form "many", which ru uses for 0`,
		"{n, plural, one {a} few {b} many {c}}":  `lacks the form "other"`,
		"{n, plural, один {a} other {b}}":        `has no form "один"`,
		"{n, plural, one {a} few {b} other {c}":  "is shown as it is typed",
		"{n, plural one {a} few {b} other {c}}":  "is shown as it is typed",
		"{n, plural, one: a, few: b, other: c }": "is shown as it is typed",
	} {
		examples[text] = example{
			files:    files{"a/Data/ui.toml": "labels.n = '{n}'", "a/Locale/ru.toml": "ui.labels.n = '" + text + "'"},
			problems: says(problem),
		}
	}
	runExamples(t, examples)
}

func TestAVarietyFallsBackToItsLanguage(t *testing.T) {
	examples := map[string]example{
		"without a file of its own": {
			files:  files{set: "settings.language=de_AT"},
			values: values{"enemies.bat.display_name": `"Fledermaus"`},
		},
		"by way of a region": {
			files: files{
				set:                    "settings.language=es_MX",
				"a/Locale/es-419.toml": "entity.bat.name = 'M'",
				"a/Locale/es.toml":     "entity.bat.name = 'E'",
			},
			values: values{"enemies.bat.display_name": `"M"`},
		},
		"a made-up one": {
			files:  files{set: "settings.language=de_pirates_only", "a/Locale/de_pirates_only.toml": "entity.bat.name = 'Arr'"},
			values: values{"enemies.bat.display_name": `"Arr"`, "enemies.slime.display_name": `"Schleim"`},
		},
		"of no language": {files: files{set: "settings.language=fr_CH"}, problems: says("there is no Locale/fr_CH.toml")},
	}
	for _, file := range []string{"de_CH", "de-ch"} {
		for _, chosen := range []string{"de_CH", "de-CH", "DE_ch", "de_CH.UTF-8", "de-CH-1996"} {
			examples[file+" as "+chosen] = example{
				files: files{
					set:                          "settings.language='" + chosen + "'",
					"a/Locale/" + file + ".toml": "enemies.slime.display_name = 'Schliim'",
				},
				values: values{
					"enemies.slime.display_name":   `"Schliim"`,
					"enemies.bat.display_name":     `"Fledermaus"`,
					"dialogue.leere.nodes.me.text": `"Me"`,
				},
			}
		}
	}
	runExamples(t, examples)
}

func TestALanguageHasANameOfItsOwn(t *testing.T) {
	for _, c := range []struct{ file, text, code, name string }{
		{"pt", "", "pt", "português"},
		{"pt", "language.name = 'Português'", "pt", "Português"},
		{"pt", "language.name = 'English'", "pt", "português"},
		{"de_CH", "", "de-CH", "Deutsch (de-CH)"},
		{"en_GB", "", "en-GB", "English (en-GB)"},
		{"pirate", "", "pirate", "pirate"},
	} {
		content, _ := data.Build(input(t, files{
			set: "settings.language=" + c.file, "a/Locale/" + c.file + ".toml": c.text,
			"Assets/Locale/en.toml": "language.name = 'English'",
		}))
		name, _ := content.Text("language.name")
		if name != c.name || content.Language() != c.code || !slices.Contains(content.Languages(), c.code) {
			t.Errorf("%+v is %q, %s among %v", c, name, content.Language(), content.Languages())
		}
	}
}
