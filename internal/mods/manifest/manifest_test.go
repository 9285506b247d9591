package manifest

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"duskward/internal/data/diag"
	"duskward/internal/data/parse"
)

func read(t *testing.T, text string) (*Manifest, diag.List) {
	t.Helper()
	name := "mod.toml"
	if strings.HasPrefix(text, "{") {
		name = "mod.json"
	}
	root, problem := parse.File(name, []byte(text))
	if problem != nil {
		t.Fatal(problem)
	}
	return Read(root, Implied("Folder", diag.Pos{}))
}

func version(text string) Version {
	v, _ := ParseVersion(text)
	return v
}

func TestEverySpellingGivesTheSameManifest(t *testing.T) {
	const want = "night_market|Night Market|1.2.0|Ann, Bo|[coins >= 1.1 lamps]|[maps]|[early]|false"
	for _, text := range []string{
		`id = "night_market"
		name = "Night Market"
		version = "1.2.0"
		author = "Ann, Bo"
		dependencies = ["coins >= 1.1", "lamps"]
		optional_dependencies = ["maps"]
		load_after = ["early"]
		enabled_by_default = false`,
		`[mod]
		ID = "Night_Market"
		name = "Night Market"
		version = 1.2
		authors = ["Ann", "Bo"]
		license = "MIT"
		optional-dependencies = "maps"
		load_after = "Early"
		enabled_by_default = false
		[dependencies]
		coins = "1.1"
		lamps = "*"`,
		`{"$schema": "x", "id": "night_market", "displayName": "Night Market", "version": "v1.2", "author": "Ann, Bo", "tags": null,
		"dependencies": [{"id": "coins", "version": ">= 1.1"}, "lamps", {"id": "maps", "optional": true}],
		"loadAfter": ["early"], "enabledByDefault": false, "gameVersionMin": "1.0.0", "apiVersion": "1.0"}`,
		`{"id": "night_market", "name": "Night Market", "version": "1.2.0", "author": "Ann, Bo",
		"dependencies": {"coins": {"minVersion": "1.1"}, "lamps": true}, "optionalDependencies": [{"id": "maps"}],
		"loadAfter": ["early"], "enabledByDefault": false}`,
	} {
		m, problems := read(t, text)
		got := fmt.Sprintf("%s|%s|%s|%s|%v|%v|%v|%v", m.ID, m.Name, m.Version, m.Author, m.Dependencies, m.OptionalDependencies,
			m.LoadAfter, m.EnabledByDefault)
		if got != want || len(problems) > 0 {
			t.Errorf("%s\ngave %s, %v", text, got, problems)
		}
	}
}

func TestAMistakeCostsOnlyItsField(t *testing.T) {
	for line, want := range map[string]string{
		`dependencys = ["a"]`:              `warning: a manifest has no field "dependencys"; did you mean "dependencies"?`,
		`colour = 1`:                       "its fields are api_version,",
		`id = "My Mod!"`:                   `write id = "my_mod"`,
		`id = ""`:                          `write id = "folder"`,
		`version = "one"`:                  `error: version "one" is not a version`,
		`description = ["a"]`:              "must be text in quotes, not a list",
		`enabled_by_default = "no"`:        "without quotes",
		`dependencies = ["Night Market"]`:  "without spaces",
		`dependencies = [">= 1"]`:          "must name a mod",
		`conflicts = [{id="a", vrsion=1}]`: `did you mean "version"?`,
		`game_version_max = "soon"`:        "is not a version",
		`title = "B"`:                      "written twice",
	} {
		m, problems := read(t, "name = 'A'\n"+line+"\nauthor = 'B'")
		if len(problems) != 1 || problems[0].Line != 2 || !strings.Contains(problems[0].String(), want) || m.Name+m.Author != "AB" {
			t.Errorf("%s gave %v, want %q", line, problems, want)
		}
	}
}

func TestDependencyVersions(t *testing.T) {
	for _, c := range []struct{ ref, met, unmet string }{
		{"a >= 1.0.0", "1.0 v1.0.0 V1 1.10 2.0.0-beta", "0.9 1.0.0-beta"},
		{"a>=1.9", "1.10", "1.8.9"},
		{"a 1.1", "1.1 2.0", "1.0"},
		{"a@^1.1", "1.1 1.9", "2.0"},
		{"a (>= 1, < 2)", "1.5", "2.0 0.5"},
		{"a == 1.2.3", "1.2.3", "1.2.4"},
		{"a 1.*", "1.7", "2.0"},
	} {
		m, problems := read(t, fmt.Sprintf("dependencies = [%q]", c.ref))
		for _, v := range strings.Fields(c.met + " " + c.unmet) {
			if met := slices.Contains(strings.Fields(c.met), v); len(problems) > 0 || m.Dependencies[0].Versions.Allows(version(v)) != met {
				t.Errorf("%s against %s: want %v, and got %v", v, c.ref, met, problems)
			}
		}
	}
}

func TestGameAndAPIVersions(t *testing.T) {
	for line, want := range map[string]string{
		`api_version = "1.0"`: "", `api_version = 1`: "", `api_version = "1.2.0"`: "", `api_version = "1.*"`: "", `api_version = ""`: "",
		`api_version = "1.3"`: "update the game", `api_version = "2.0"`: "update the game",
		`api_version = "0.9"`:        "newer version of the mod",
		`game_version_min = "1.4.2"`: "", `game_version_min = "1.5"`: "1.5 or newer and this is 1.4.2",
		`game_version_max = "1.*"`: "", `game_version_max = "2.x"`: "", `game_version_max = "1.4"`: "", `game_version_max = "*"`: "",
		`game_version_max = "1.4.1"`: "up to 1.4.1", `game_version_max = "0.*"`: "up to 0.*",
	} {
		m, problems := read(t, line)
		got, _ := m.Incompatible(version("1.4.2"), version("1.2.0"))
		if len(problems) > 0 || !strings.Contains(got, want) || (got == "") != (want == "") {
			t.Errorf("%s gave %q, %v; want %q", line, got, problems, want)
		}
	}
}

func TestTheIDThatANameImplies(t *testing.T) {
	for name, want := range map[string]string{
		"Night Market": "night_market 0.0.0", "night-market-1.2.0": "night_market 1.2.0", "BigWolf_v2": "bigwolf 2.0.0",
		"cool v1.1-beta (2)": "cool 1.1.0-beta", "a (1)": "a 0.0.0", "a - Copy": "a 0.0.0", "level_2": "level_2 0.0.0",
		"Über Mod!": "uber_mod 0.0.0", "1.0": "1_0 0.0.0",
	} {
		if m := Implied(name, diag.Pos{}); m.ID+" "+m.Version.String() != want {
			t.Errorf("%q gave %s %s, want %s", name, m.ID, m.Version, want)
		}
	}
	if a, b := Slug("夜"), Slug("朝"); a == b || !validID.MatchString(a) {
		t.Errorf("got %q and %q", a, b)
	}
}

func TestEveryFieldIsDocumented(t *testing.T) {
	page, _ := os.ReadFile("../../../Docs/MODS.md")
	for _, field := range Fields() {
		if !strings.Contains(string(page), "| `"+field+"` |") {
			t.Errorf("Docs/MODS.md has no row for %s", field)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add("id = 'a'\nversion = '1.0'\napi_version = '1'\ndependencies = ['b >= 1', {id = 'c', version = '^2'}]", "a-1.0")
	f.Add(`{"id": "A b", "gameVersionMax": "1.*", "loadAfter": {"b": "1"}, "disableScripts": ["base:a.lua"]}`, "夜 (1)")
	f.Fuzz(func(t *testing.T, text, folder string) {
		for _, name := range []string{"mod.toml", "mod.json"} {
			root, problem := parse.File(name, []byte(text))
			if problem != nil {
				continue
			}
			m, _ := Read(root, Implied(folder, diag.Pos{}))
			m.Incompatible(m.Version, Version{})
			if !validID.MatchString(m.ID) {
				t.Errorf("got the id %q", m.ID)
			}
		}
	})
}
