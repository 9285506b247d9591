package parse_test

import (
	"encoding/json"
	"testing"

	"duskward/internal/data/diag"
	"duskward/internal/data/parse"
	"duskward/internal/data/tree"
)

func fuzzFile(f *testing.F, name string) {
	f.Add([]byte(samples[name]))
	f.Fuzz(func(t *testing.T, content []byte) {
		root, problem := parse.File(name, content)
		if problem != nil {
			if root != nil || problem.File != name || problem.Message == "" {
				t.Fatalf("got %s with %v", root.JSON(), problem)
			}
		} else if !root.Is(tree.Table) || !json.Valid([]byte(root.JSON())) {
			t.Fatalf("got %s", root.JSON())
		}
	})
}

func FuzzTOML(f *testing.F) { fuzzFile(f, "a.toml") }
func FuzzYAML(f *testing.F) { fuzzFile(f, "a.yaml") }
func FuzzJSON(f *testing.F) { fuzzFile(f, "a.json") }

func FuzzAssignment(f *testing.F) {
	for text := range assignments {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		root, err := parse.Assignment(text, diag.Pos{})
		if err == nil && (len(root.Keys) != 1 || !root.Items[0].Is(tree.Table)) {
			t.Fatalf("got %s, want one file's table", root.JSON())
		}
	})
}
