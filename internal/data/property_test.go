package data_test

import (
	"encoding/json"
	"flag"
	"fmt"
	"math"
	"os"
	"slices"
	"testing"

	"github.com/pelletier/go-toml/v2"
	"gopkg.in/yaml.v3"
	"pgregory.net/rapid"

	"duskward/internal/data"
	"duskward/internal/data/diag"
	"duskward/internal/data/parse"
	"duskward/internal/data/tree"
)

// TestMain fixes the seed. To search further: go test -rapid.seed=0 -rapid.checks=100000.
func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

var (
	kindNames = []string{
		"enemies", "items", "recipes", "loot", "player", "ui", "styles", "screens", "spawning",
		"ai_types", "actions", "notes", "dialogue", "settings",
	}
	paths = append([]string{
		"Locale/en", "Locale/de", "entities/slime", "items/x", "loot/scraps", "recipes/bomb", "Dialogue/leere",
	}, dataPaths()...)
	entryKeys = []string{
		"slime", "Slime", "bat", "a:x", "b:x", "x", "*", "_defaults", "base:_defaults", "bone", "bomb", "chase", "menu",
		"leere", "", "_replace", "labels", "hours", "nodes", "components",
	}
	fieldKeys = []string{
		"speed", "health", "tags", "custom", "ai", "type", "sway", "loot_table", "drops", "ref", "item",
		"id", "chance", "spawn", "weight", "from_hour", "at_hour",
		"display_name", "on_death", "result", "nodes", "hello", "me", "next", "choices", "text", "in", "page", "1", "*", "", "max",
		"mul", "add", "append", "remove", "update", "extends", "_remove", "_replace",
	}
	words = []any{
		true, true, false, 0, 2, 0.5, -1, "", "slime", "x", "a:x", "bone", "chase", "still", "heal", "give_item",
		"scraps", "me", "page", "loc:entity.bat.name", "loot/scraps.json",
	}
)

func dataPaths() (all []string) {
	for _, kind := range kindNames {
		all = append(all, "Data/"+kind, "Data/enemies") // enemies have the most sorts of field
	}
	return all
}

func anyTable(keys []string, depth int) *rapid.Generator[map[string]any] {
	return rapid.MapOfN(rapid.SampledFrom(keys), anyValue(depth), 0, 4)
}

func anyValue(depth int) *rapid.Generator[any] {
	if depth == 0 {
		return rapid.SampledFrom(words)
	}
	table := anyTable(fieldKeys, depth-1).AsAny()
	return rapid.OneOf(table, table, rapid.SampledFrom(words), rapid.SliceOfN(anyValue(depth-1), 0, 3).AsAny())
}

// anyMods draws the files of two mods, named without their endings.
var anyMods = rapid.MapOfN(rapid.Custom(func(t *rapid.T) string {
	return rapid.SampledFrom([]string{"a/", "b/"}).Draw(t, "mod") + rapid.SampledFrom(paths).Draw(t, "path")
}), anyTable(entryKeys, 4), 1, 6)

var formats = map[string]func(any) ([]byte, error){".json": json.Marshal, ".toml": toml.Marshal, ".yaml": yaml.Marshal}

func written(t *rapid.T, mods map[string]map[string]any, ending string) files {
	result := files{}
	for name, root := range mods {
		text, err := formats[ending](root)
		if err != nil {
			t.Fatal(err)
		}
		result[name+ending] = string(text)
	}
	return result
}

func everything(content *data.Content) *tree.Node {
	all := tree.NewTable(diag.Pos{})
	for _, kind := range kindNames {
		all.Set(kind, content.Lookup(kind))
	}
	return all
}

func TestTheOrderOfFindingFilesDoesNotMatter(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		in := input(t, written(r, anyMods.Draw(r, "mods"), ".json"))
		want, wantProblems := data.Build(in)
		for i := range in.Layers {
			in.Layers[i].Documents = rapid.Permutation(in.Layers[i].Documents).Draw(r, "order")
		}
		got, problems := data.Build(in)
		if everything(got).JSON() != everything(want).JSON() || !slices.Equal(problems, wantProblems) {
			r.Fatalf("got %s\n%v\nwant %s\n%v", everything(got).JSON(), problems, everything(want).JSON(), wantProblems)
		}
	})
}

// Each encoder orders keys in its own way, so this draws no two keys for one thing.
func TestTheFormatDoesNotMatter(t *testing.T) {
	number := rapid.OneOf(rapid.IntRange(-5, 500).AsAny(), rapid.Float64Range(0, 9).AsAny())
	change := rapid.OneOf(number, rapid.MapOfN(rapid.SampledFrom([]string{"mul", "add"}), number, 1, 2).AsAny())
	text := rapid.OneOf(rapid.StringMatching(`[ -~äß“]{0,12}`), rapid.SampledFrom([]string{"no", "1.10", "null", "a #1", "a: b", "~"}))
	enemy := rapid.Custom(func(r *rapid.T) map[string]any {
		return map[string]any{
			"speed": change.Draw(r, "speed"), "displayName": text.Draw(r, "name"), "boss": rapid.Bool().Draw(r, "boss"),
			"tags":   map[string]any{"append": rapid.SliceOfN(text, 0, 3).Draw(r, "tags")},
			"custom": map[string]any{"rows": []any{map[string]any{"n": number.Draw(r, "n"), "s": text.Draw(r, "s")}}},
		}
	})
	rapid.Check(t, func(r *rapid.T) {
		mods := map[string]map[string]any{"a/Data/enemies": {}, "b/Data/enemies": {}}
		for _, file := range []string{"a/Data/enemies", "b/Data/enemies"} {
			entries := rapid.SampledFrom([]string{"slime", "a:x", "*", "_defaults", "base:_defaults"})
			for _, key := range rapid.SliceOfN(entries, 0, 3).Draw(r, "keys") {
				mods[file][key] = enemy.Draw(r, key)
			}
		}
		want, wantProblems := data.Build(input(t, written(r, mods, ".json")))
		for _, ending := range []string{".toml", ".yaml"} {
			got, problems := data.Build(input(t, written(r, mods, ending)))
			if !tree.Equal(everything(got), everything(want)) || len(problems) != len(wantProblems) {
				r.Fatalf("%s gives %s\n%v\nwant %s\n%v", ending, got.Lookup("enemies").JSON(),
					problems, want.Lookup("enemies").JSON(), wantProblems)
			}
		}
	})
}

func TestABadValueChangesNothing(t *testing.T) {
	numbers := []string{"speed", "health", "ai.sway", "spawn.weight", "collider.width", "loot_table.drops.gold_coin.chance"}
	others := []string{"tags", "boss", "sprite.sheet", "loot_table.ref", "ai.type", "extends", "collider.offset", "spawn"}
	bad := rapid.OneOf(
		rapid.Custom(func(r *rapid.T) string {
			return rapid.SampledFrom(numbers).Draw(r,
				"field") + " = " + rapid.SampledFrom([]string{
				"'3'", "nan", "-inf", "-1e12", "true", "[1]", "{x = 1}", "{mul = 'x'}",
			}).Draw(r, "value")
		}),
		rapid.Custom(func(r *rapid.T) string {
			return rapid.SampledFrom(others).Draw(r,
				"field") + " = " + rapid.SampledFrom([]string{"'no such'", "3", "[true]"}).Draw(r, "value")
		}),
	)
	rapid.Check(t, func(r *rapid.T) {
		mods := written(r, anyMods.Draw(r, "mods"), ".json")
		entry := rapid.SampledFrom([]string{"slime", "bat"}).Draw(r, "entry")
		mods[enemiesC] = fmt.Sprintf("[%s]\nxp = 7\n", entry)
		want, _ := data.Build(input(t, mods))
		mods[enemiesC] += bad.Draw(r, "line")
		got, problems := data.Build(input(t, mods))
		if !tree.Equal(everything(got), everything(want)) {
			r.Fatalf("got %s\nwant %s", got.Lookup("enemies").JSON(), want.Lookup("enemies").JSON())
		}
		if !slices.ContainsFunc(problems, func(p diag.Diagnostic) bool { return p.File == enemiesC && p.Line == 3 }) {
			r.Fatalf("nothing is said of it: %v", problems)
		}
	})
}

func TestMulAndAddCompose(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		mods, want := files{}, 5.0
		for i := range rapid.IntRange(1, 6).Draw(r, "mods") {
			mul, add := float64(rapid.IntRange(2, 8).Draw(r, "quarters"))/4, rapid.IntRange(1, 50).Draw(r, "add")
			mods[fmt.Sprintf("m%d/Data/items.toml", i)] = fmt.Sprintf("gold_coin.max_stack = {add = %d, mul = %v}", add, mul)
			want = want*mul + float64(add)
		}
		content, problems := data.Build(input(t, mods))
		if got := content.Items.Get("base:gold_coin").MaxStack; got != int(math.Round(want)) || len(problems) > 0 {
			r.Fatalf("got %d, want %v rounded; %v", got, want, problems)
		}
	})
}

func TestAWildcardIsTheSameAsNamingEachElement(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		change := rapid.SampledFrom([]string{"{mul = 1.5}", "{add = 2}", "{mul = 0, add = 1}"}).Draw(r, "change")
		levels, named := "", ""
		for i, damage := range rapid.SliceOfN(rapid.IntRange(0, 9), 1, 8).Draw(r, "damages") {
			levels += fmt.Sprintf("{damage = %d}, {amount = 1},", damage)
			named += fmt.Sprintf("'a:w'.levels.%d.damage = %s\n", 2*i+1, change)
		}
		want, _ := data.Build(input(t, files{weaponsA: "'a:w'.levels = [" + levels + "]", weaponsB: named}))
		got, problems := data.Build(input(t, files{
			weaponsA: "'a:w'.levels = [" + levels + "]", weaponsB: "'*'.levels.'*'.damage = " + change,
		}))
		if !tree.Equal(got.Lookup("weapons"), want.Lookup("weapons")) || len(problems) > 0 {
			r.Fatalf("got %s, want %s; %v", got.Lookup("weapons").JSON(), want.Lookup("weapons").JSON(), problems)
		}
	})
}

// buildAndExplain fails by panicking.
func buildAndExplain(in data.Input) {
	content, _ := data.Build(in)
	for _, path := range append([]string{"enemies.slime.speed", "enemies.a:x.tags.1", "notes.x.speed", "enemies._defaults"}, kindNames...) {
		_, _ = content.Explain(path)
	}
}

func TestBuildTakesAnyTree(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		ending := rapid.SampledFrom([]string{".json", ".yaml"}).Draw(r, "ending")
		buildAndExplain(input(t, written(r, anyMods.Draw(r, "mods"), ending)))
	})
}

func FuzzBuild(f *testing.F) {
	f.Add(uint8(8), "slime = {extends = 'bat', speed.mul = 2, tags.remove = ['ooze']}\n'*'.ai = 'still'", "enemies.slime._replace=true")
	f.Add(uint8(6), "nodes.me._remove = true\nnodes.'*'.next = 'hello'", "dialogue.leere.start=me")
	f.Add(uint8(1), "_replace = true\nentity.bat.name = 'x'", "settings.language=de")
	f.Fuzz(func(t *testing.T, choice uint8, text, assignment string) {
		mods := files{}
		if _, problem := parse.File("x.toml", []byte(text)); problem == nil {
			mods["a/"+paths[int(choice)%len(paths)]+".toml"] = text
		}
		in := input(t, mods)
		if document, err := data.Override(assignment, diag.Pos{File: set}); err == nil {
			source := &tree.Source{Name: set, Namespace: tree.Base, Order: len(in.Layers)}
			in.Layers = append(in.Layers, data.Layer{Source: source, Documents: []data.Document{document}})
		}
		buildAndExplain(in)
	})
}
