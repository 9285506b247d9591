package reference

import (
	"encoding/json"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// tool finds a program that modders use. CI must have it.
func tool(t *testing.T, name string) string {
	path, err := exec.LookPath(name)
	if err != nil && os.Getenv("CI") != "" {
		t.Fatalf("%s is not on PATH", name)
	} else if err != nil {
		t.Skipf("%s is not on PATH, so what is generated for it is not checked", name)
	}
	return path
}

func shipped(t *testing.T, pattern string) []string {
	root, err := filepath.Abs(repository)
	must(t, err)
	paths, err := filepath.Glob(filepath.Join(root, pattern))
	must(t, err)
	if len(paths) == 0 {
		t.Fatalf("nothing matches %s", pattern)
	}
	return paths
}

func TestLuaLanguageServer(t *testing.T) {
	server, reference := tool(t, "lua-language-server"), write(t, t.TempDir(), Files())
	var config object
	content, err := os.ReadFile(repository + "/.luarc.json")
	must(t, err)
	must(t, json.Unmarshal(content, &config))
	config["workspace.library"] = []string{filepath.Join(reference, "lua")}
	write(t, reference, map[string][]byte{"luarc.json": config.encode()})
	check := func(folder string) (string, error) {
		output, err := exec.Command(server, "--check="+folder, "--checklevel=Warning",
			"--configpath="+filepath.Join(reference, "luarc.json"),
			"--logpath="+filepath.Join(reference, "log"), "--metapath="+filepath.Join(reference, "meta")).CombinedOutput()
		return string(output), err
	}

	for _, scripts := range append(shipped(t, "Assets/Scripts"), shipped(t, "Mods/*/Scripts")...) {
		if output, err := check(scripts); err != nil || !strings.Contains(output, "no problems found") {
			t.Errorf("%s: %v\n%s", scripts, err, output)
		}
	}
	mistakes := map[string]string{
		`game.spawnEntiti("slime", 0, 0)`:                           "spawnEntiti",
		`game.ui.slott("hud_top_right", print)`:                     "slott",
		`game.on("onTik", print)`:                                   "onTik",
		`game.on("onSpawnWave", function(ctx) print(ctx.wav) end)`:  "`wav`",
		`game.filter("damage", function(hit) print(hit.amont) end)`: "amont",
		`game.shoot({ x = 0, y = 0 })`:                              "`weapon`",
		`print(os.time())`:                                          "`os`",
	}
	var source string
	for mistake := range mistakes {
		source += mistake + "\n"
	}
	output, _ := check(write(t, t.TempDir(), map[string][]byte{"main.lua": []byte(source)}))
	for mistake, complaint := range mistakes {
		// The line itself is quoted under each complaint about it.
		if !strings.Contains(output, mistake) || !strings.Contains(output, complaint) {
			t.Errorf("%s was not flagged:\n%s", mistake, output)
		}
	}
}

func TestTaplo(t *testing.T) {
	taplo, generated := tool(t, "taplo"), Files()
	reference := write(t, t.TempDir(), generated)
	lint := func(schema string, files ...string) (string, error) {
		url := "file:///" + strings.TrimPrefix(filepath.ToSlash(filepath.Join(reference, "schemas", schema+".json")), "/")
		output, err := exec.Command(taplo, append([]string{"lint", "--no-auto-config", "--schema", url}, files...)...).CombinedOutput()
		return string(output), err
	}

	bySchema := map[string][]string{"mod": shipped(t, "Mods/*/mod.toml")}
	for _, folder := range append(shipped(t, "Assets/Data"), shipped(t, "Mods/*/Data")...) {
		must(t, fs.WalkDir(os.DirFS(folder), ".", func(path string, _ fs.DirEntry, err error) error {
			name, _, _ := strings.Cut(strings.TrimSuffix(path, ".toml"), "/")
			if strings.HasSuffix(path, ".toml") && generated["schemas/"+name+".json"] != nil { // a mod's own file has none
				bySchema[name] = append(bySchema[name], filepath.Join(folder, path))
			}
			return err
		}))
	}
	for schema, files := range bySchema {
		if output, err := lint(schema, files...); err != nil {
			t.Errorf("%s: %v\n%s", schema, err, output)
		}
	}

	for _, c := range []struct{ schema, text, complaint string }{
		{"enemies", "_replace = true\n[\"*\"]\nspeed = { mul = 1.5, add = 1 }\n[bat]\n_remove = true", ""},
		{"enemies", "[\"a:wolf\"]\nextends = \"slime\"\nai = { type = \"a:prowl\", stealth = 1 }\nsprite = \"x.png\"\ncustom.x = [1]", ""},
		{"enemies", "[slime]\ntags = { append = [\"x\"], remove = \"y\" }\n" +
			"loot_table.drops = { update = [{ item = \"x\", chance = { mul = 2 } }] }", ""},
		{"enemies", "[slime]\nloot_table.drops.gold_coin.chance = 1\nspawn = { _remove = true, from_hour = 20.0 }", ""},
		{"dialogue", "start = \"a\"\nnodes.a = { text = \"Hello\", choices = [{ id = \"b\", text = \"Bye\" }] }\nnodes.b = \"Bye\"", ""},
		{"enemies", "[slime]\nsped = 300", "'sped'"},
		{"enemies", "[slime]\nspeed = { mull = 2 }", "'mull'"},
		{"enemies", "[slime]\nspeed = -1", "minimum"},
		{"enemies", "[slime]\nspeed = \"300\"", "type"},
		{"enemies", "[slime]\nai = { type = \"chase\", agro_range = 1 }", "'agro_range'"},
		{"enemies", "[slime]\non_death = { append = [{ type = \"heal\", amont = 1 }] }", "'amont'"},
		{"player", "mov_speed = 1", "'mov_speed'"},
		{"dialogue", "nodes.a = { txt = \"Hello\" }", "'txt'"},
		{"mod", "load_aftr = []", "'load_aftr'"},
	} {
		output, err := lint(c.schema, filepath.Join(write(t, t.TempDir(), map[string][]byte{"x.toml": []byte(c.text)}), "x.toml"))
		if (err == nil) != (c.complaint == "") || !strings.Contains(output, c.complaint) {
			t.Errorf("%q: wanted the complaint %q, got %v\n%s", c.text, c.complaint, err, output)
		}
	}
}
