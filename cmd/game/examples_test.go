package main

import (
	"path/filepath"
	"testing"
)

func TestExampleModsPassTheirTests(t *testing.T) {
	root, err := filepath.Abs(repository)
	must(t, err)
	folders, _ := filepath.Glob(repository + "/Mods/*/Tests")
	if len(folders) == 0 {
		t.Fatal("no example mod has tests")
	}
	for _, folder := range folders {
		id := filepath.Base(filepath.Dir(folder))
		t.Run(id, func(t *testing.T) {
			t.Parallel()
			(&reader{t: t, root: root, user: t.TempDir()}).run([]string{"mod", "test", id, "--seconds", "0"})
		})
	}
}
