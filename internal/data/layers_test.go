package data_test

import (
	"cmp"
	_ "embed"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"duskward/internal/data"
	"duskward/internal/data/diag"
	"duskward/internal/data/parse"
	"duskward/internal/data/tree"
)

//go:embed testdata/base.txtar
var baseGame []byte

// files maps "layer/path" to a file's text. The layers are the base game of testdata, "Assets",
// mods in the order of their ids, "settings" and "--set". A mod's "needs" and "optional" name other mods,
// and the text of "settings" or "--set" is an assignment a line. Every mod may use the data file "notes".
type files map[string]string

// values maps paths to JSON.
type values map[string]string

func input(t testing.TB, extra files) data.Input {
	t.Helper()
	all := files{}
	for _, file := range txtar.Parse(baseGame).Files {
		all[file.Name] = string(file.Data)
	}
	maps.Copy(all, extra)
	ranks := map[string]int{"base": -2, "Assets": -1, "settings": 1, "--set": 2}
	layerOf := func(name string) string { return strings.Split(name, "/")[0] }
	in := data.Input{Pictures: []string{"Sprites/slime.png", "Sprites/bat.png", "Sprites/bär.png"}}
	for _, name := range slices.SortedFunc(maps.Keys(all), func(a, b string) int {
		return cmp.Or(ranks[layerOf(a)]-ranks[layerOf(b)], strings.Compare(a, b))
	}) {
		id, path, _ := strings.Cut(name, "/")
		if len(in.Layers) == 0 || in.Layers[len(in.Layers)-1].Name != id {
			layer := data.Layer{Source: &tree.Source{Name: id, Namespace: tree.Base, Order: len(in.Layers)}}
			if ranks[id] == 0 {
				layer.Namespace, layer.DataFiles = id, []string{"notes"}
			}
			in.Layers = append(in.Layers, layer)
		}
		addFile(t, &in.Layers[len(in.Layers)-1], path, all[name])
	}
	return in
}

func addFile(t testing.TB, layer *data.Layer, path, text string) {
	t.Helper()
	switch path {
	case "needs":
		layer.Needs = strings.Fields(text)
	case "optional":
		layer.Optional = strings.Fields(text)
	case "":
		for i, line := range strings.Split(text, "\n") {
			document, err := data.Override(line, diag.Pos{File: layer.Name, Line: i + 1})
			if err != nil {
				t.Fatal(err)
			}
			layer.Documents = append(layer.Documents, document)
		}
	default:
		root, problem := parse.File(layer.Name+"/"+path, []byte(text))
		if problem != nil {
			t.Fatal(problem)
		}
		layer.Documents = append(layer.Documents, data.Document{Path: path, Root: root})
	}
}

// example is some files, and what must come of them. Each of problems is part of one message, and there are no others.
type example struct {
	files    files
	values   values
	problems []string
}

func runExamples(t *testing.T, examples map[string]example) {
	for name, e := range examples {
		t.Run(name, func(t *testing.T) {
			content, problems := data.Build(input(t, e.files))
			for path, want := range e.values {
				if got := content.Lookup(path).JSON(); got != want {
					t.Errorf("%s = %s, want %s", path, got, want)
				}
			}
			for _, want := range e.problems {
				at := slices.IndexFunc(problems, func(p diag.Diagnostic) bool { return strings.Contains(p.String(), want) })
				if at < 0 {
					t.Errorf("no problem says %q", want)
					continue
				}
				problems = slices.Delete(problems, at, at+1)
			}
			for _, problem := range problems {
				t.Errorf("unexpected: %s", problem)
			}
		})
	}
}

func says(problems ...string) []string { return problems }

// The files that most examples write.
const (
	enemiesA = "a/Data/enemies.toml"
	enemiesB = "b/Data/enemies.toml"
	enemiesC = "c/Data/enemies.toml"
	moreA    = "a/Data/enemies/more.toml"
	leereA   = "a/Dialogue/leere.yaml"
	set      = "--set"
)
