package data_test

import "testing"

func TestAStoredSettingIsHeldToItsDeclaration(t *testing.T) {
	examples := map[string]example{}
	for _, test := range []struct{ declared, stored, want string }{
		{"value = 10, min = 5, max = 20", "50", "20"},
		{"value = 10, min = 5, max = 20", "1", "5"},
		{"value = 10, min = 5, max = 50", "50", "50"},
		{"value = -10", "-20", "-20"},
		{"value = 10, max = 20", `"50"`, "20"},
		{"value = 10", `"many"`, "10"},
		{"value = 10", `"NaN"`, "10"},
		{"value = 10", "true", "10"},
		{"value = 10", `["a"]`, "10"},
		{"value = true", "0", "false"},
		{"value = true", "7", "true"},
		{"value = true", "false", "false"},
		{"value = 'b', choices = ['a', 'b']", `"a"`, `"a"`},
		{"value = 'b', choices = ['a', 'b']", `"gone"`, `"b"`},
		{"value = 'b', choices = ['Big_One', 'b']", `"bigone"`, `"Big_One"`},
		{"value = '10', choices = ['10', '40', 'all']", "50", `"40"`},
		{"value = 'free text'", "3", `"free text"`},
	} {
		examples[test.declared+", stored "+test.stored] = example{
			files: files{
				"a/Data/mod_settings.toml": "'a:x' = {" + test.declared + "}", "settings": "mod_settings.a:x.value=" + test.stored,
			},
			values: values{"mod_settings.a:x.value": test.want},
		}
	}
	examples["the declared value too"] = example{
		files:    files{"a/Data/mod_settings.toml": "'a:x' = {value = 'c', choices = ['a', 'b']}\n'a:y' = {value = 9, max = 3}"},
		values:   values{"mod_settings.a:x.value": `"a"`, "mod_settings.a:y.value": "3"},
		problems: says(`do not allow "c", so it is "a"`, "do not allow 9, so it is 3"),
	}
	examples["but not --set"] = example{
		files:  files{"a/Data/mod_settings.toml": "'a:x' = {value = 1, max = 3}", set: "mod_settings.a:x.value=9"},
		values: values{"mod_settings.a:x.value": "9"},
	}
	examples["the game's own"] = example{
		files:  files{"settings": "settings.volume=1.5\nsettings.shake=-1"},
		values: values{"settings.volume": "1", "settings.shake": "0"},
	}
	runExamples(t, examples)
}
