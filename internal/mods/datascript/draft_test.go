package datascript_test

import (
	"fmt"
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"pgregory.net/rapid"

	"duskward"
	"duskward/internal/data"
	"duskward/internal/data/diag"
	"duskward/internal/data/parse"
	"duskward/internal/data/tree"
	"duskward/internal/mods"
	"duskward/internal/mods/datascript"
	"duskward/internal/mods/modstest"
)

// build merges the files of a base game and of a mod, with the mod's script.
type build struct {
	data.Input
	stage datascript.Stage
}

func document(t rapid.TB, path, text string) data.Document {
	root, problem := parse.File(path, []byte(text))
	if problem != nil {
		t.Fatal(problem)
	}
	return data.Document{Path: path, Root: root}
}

func newBuild(t rapid.TB, enemies, patch string, scripts ...string) *build {
	b := &build{Input: data.Input{Layers: []data.Layer{
		{Source: &tree.Source{Name: "base", Namespace: tree.Base}, Documents: []data.Document{document(t, "Data/enemies.toml", enemies)}},
		{Source: &tree.Source{Name: "a", Namespace: "a", Order: 1}, Documents: []data.Document{document(t, "Data/enemies.toml", patch)}},
	}}}
	var program datascript.Program
	for i, source := range scripts {
		name := fmt.Sprint(i, ".lua")
		chunk, problem := mods.CompileScript(name, source)
		if problem != nil {
			t.Fatal(problem)
		}
		program.Scripts = append(program.Scripts, datascript.Script{Layer: 1, Path: name, File: name, Compiled: chunk})
	}
	b.stage.Use(program)
	b.RunScripts = b.stage.Run
	return b
}

func TestWhatTheLastScriptSeesIsWhatTheGameGets(t *testing.T) {
	id := rapid.SampledFrom([]string{"slime", "giant", "wolf", "a:cub", "base:slime", "*", "_defaults"})
	value := rapid.SampledFrom([]string{
		"{}", "{ health = 3 }", "{ health = { mul = 2 } }", "{ guard = { add = 0.4 } }", "{ speed = 'x' }", "{ _remove = true }",
		"{ _remove = false }", "{ _replace = true, damage = 2 }", "{ extends = 'slime' }", "{ extends = 'wolf', xp = 2 }",
		"{ tags = { append = { 'x' } } }", "{ tags = { remove = { 'ooze' } } }", "{ ai = 'wander' }", "{ ai = { aggro_range = 5 } }",
		"{ spawn = { weight = 2 } }", "{ spawn = { _remove = true } }",
	})
	set := rapid.Custom(func(t *rapid.T) string {
		return fmt.Sprintf("data.set('enemies.%s', %s)", id.Draw(t, "id"), value.Draw(t, "value"))
	})
	call := rapid.OneOf(set, set,
		rapid.SampledFrom([]string{"data.get('enemies')", "data.set('enemies', { _replace = true, slime = {} })", "error('no')"}),
	)
	script := rapid.Map(rapid.SliceOfN(call, 0, 8), func(calls []string) string { return strings.Join(calls, "\n") })
	patch := rapid.SampledFrom([]string{"", "['*']\nhealth = { add = 1 }", "[slime]\n_remove = true", "[_defaults]\nxp = 4\n[wolf]"})
	rapid.Check(t, func(t *rapid.T) {
		const last = "data.set('player.custom.seen', data.get('enemies'))"
		scripts := append(rapid.SliceOfN(script, 1, 3).Draw(t, "scripts"), last)
		b := newBuild(t, base["Data/enemies.toml"], patch.Draw(t, "patch"), scripts...)
		content, _ := data.Build(b.Input)
		plain := strings.NewReplacer("[]", "{}") // Lua cannot tell them apart
		seen, got := content.Lookup("player.custom.seen"), content.Lookup("enemies")
		same := len(seen.Keys) == len(got.Keys)
		for i, id := range got.Keys {
			same = same && plain.Replace(seen.Get(id).JSON()) == plain.Replace(got.Items[i].JSON())
		}
		if !same {
			t.Fatalf("the script saw\n%s\nand the game has\n%s", seen.JSON(), got.JSON())
		}
	})
}

func TestSettingAllThatWasGotChangesNothing(t *testing.T) {
	var script strings.Builder
	for _, file := range data.Files.Fields {
		fmt.Fprintf(&script, "data.set(%[1]q, data.get(%[1]q))\n", file.Name)
	}
	w := modstest.New(t, nil)
	w.Builtin, w.Sets = duskward.Assets(), []string{"settings.language=de"}
	before := w.Load()
	w.Write(files{"Mods/a/Data/a.lua": script.String()})
	after := w.Load()
	w.Want("problems", after.Diagnostics, before.Diagnostics)
	for _, file := range data.Files.Fields {
		values := func(b *mods.Bundle) []string { return strings.Split(b.Content.Lookup(file.Name).JSON(), ",") }
		w.Want(file.Name, values(after), values(before))
	}
}

func horde(enemies int) string {
	var text strings.Builder
	for i := range enemies {
		fmt.Fprintf(&text, "[e%d]\nhealth = %d\ntags = ['x']\n", i, i+1)
	}
	return text.String()
}

const setThenGet = `for _, id in ipairs(data.ids("enemies")) do
  local path = "enemies." .. id
  data.set(path .. ".health", data.get(path).health * 2)
  data.set(path .. "_twin", { extends = id, speed = data.get(path .. ".health") })
end`

func TestWorkGrowsWithTheNumberOfEnemiesAndNoFaster(t *testing.T) {
	allocations := func(enemies int) float64 {
		return testing.AllocsPerRun(1, func() {
			content, problems := data.Build(newBuild(t, "", horde(enemies), setThenGet).Input)
			if len(content.Enemies.Keys) != 2*enemies {
				t.Fatal(problems.ErrorsFirst()[0])
			}
		})
	}
	if few, many := allocations(500), allocations(5000); many > 11*few {
		t.Errorf("500 enemies take %.0f allocations, and 5000 take %.0f", few, many)
	}
}

func TestScriptsRunAgainOnlyIfWhatTheyReadHasChanged(t *testing.T) {
	b := newBuild(t, horde(1), "", setThenGet)
	written := func() *tree.Node {
		layers, _ := b.stage.Run(b.Input)
		return layers[0].Documents[0].Root
	}
	first := written()
	b.Layers = []data.Layer{b.Layers[0], {Source: b.Layers[1].Source, Documents: append(b.Layers[1].Documents[:1:1],
		document(t, "Data/player.toml", "move_speed = 1"))}}
	for _, set := range []string{"settings.volume=0", "enemies.e0.health=5"} {
		override, _ := data.Override(set, diag.Pos{})
		source := &tree.Source{Name: "--set", Namespace: tree.Base, Order: len(b.Layers), Phase: tree.Overrides}
		b.Layers = append(b.Layers, data.Layer{Source: source, Documents: []data.Document{override}})
	}
	if written() != first {
		t.Error("it ran again for a file that it does not read, or for an override")
	}
	b.Layers[0].Documents = []data.Document{document(t, "Data/enemies.toml", horde(2))}
	if written() == first {
		t.Error("it did not run again for a file that it reads")
	}
}

func BenchmarkSetThenGet(b *testing.B) {
	for _, enemies := range []int{500, 5000} {
		b.Run(fmt.Sprint(enemies), func(b *testing.B) {
			for b.Loop() {
				data.Build(newBuild(b, "", horde(enemies), setThenGet).Input)
			}
		})
	}
}

// BenchmarkReload changes a setting that no script reads, in the real game.
func BenchmarkReload(b *testing.B) {
	for name, script := range map[string]string{"plain": "", "scripted": double} {
		b.Run(name, func(b *testing.B) {
			files := fstest.MapFS{"Data/double.lua": {Data: []byte(script)}}
			root, speed := b.TempDir(), 0
			if script != "" {
				_ = os.CopyFS(root+"/Mods/a", files)
			}
			loader := mods.NewLoader(mods.Options{Builtin: duskward.Assets(), Root: root, Choices: func() mods.Choices {
				speed++
				return mods.Choices{Sets: []string{fmt.Sprint("player.move_speed=", speed)}}
			}})
			loader.Load()
			for b.Loop() {
				loader.Load()
			}
		})
	}
}
