package modtest_test

import (
	"testing"

	"duskward/internal/launcher"
	"duskward/internal/mods"
	"duskward/internal/workbench/modtest"
)

// runTestsOf runs those of a mod in testdata: the base game's scripts are tested as a mod's are. It returns their names.
func runTestsOf(t *testing.T, mod string) (library *launcher.Library, names []string) {
	t.Helper()
	library = launcher.Open(mods.Options{Root: "testdata", UserDir: t.TempDir(), Mods: []string{mod}})
	if problems := library.Problems(); len(problems) > 0 {
		t.Fatal(problems)
	}
	for _, m := range library.Bundle().Mods {
		if m.ID != mod {
			continue
		}
		files, err := modtest.Files(library, m)
		if err != nil {
			t.Fatal(err)
		}
		for result := range (modtest.Suite{Library: library, Files: files}).Results() {
			if names = append(names, result.Name); len(result.Problems) > 0 {
				t.Errorf("%s: %v", result.Title(), result.Problems)
			}
		}
	}
	return library, names
}

func TestTheLanternLampsTidesAndDawn(t *testing.T) {
	if _, names := runTestsOf(t, "rules"); len(names) == 0 {
		t.Error("no test ran")
	}
}

func TestWhatLightDoesToBosses(t *testing.T) {
	if _, names := runTestsOf(t, "bosses"); len(names) == 0 {
		t.Error("no test ran")
	}
}
