package duskward_test

import (
	"os/exec"
	"slices"
	"strings"
	"testing"
)

// parts lists each part of the game, a package with its sub-packages, and the others that it may import.
// The longest name that fits a package counts.
var parts = map[string][]string{
	"internal/data":            {},
	"internal/lua":             {},
	"internal/fmath":           {},
	"internal/disk":            {},
	"internal/game":            {"internal/data"},
	"internal/asset":           {"internal/data"},
	"internal/mods":            {"internal/data", "internal/disk", "internal/lua", "internal/asset", "internal/mods/datascript"},
	"internal/mods/datascript": {"internal/lua", "internal/data"},
	"internal/mods/script":     {"internal/lua", "internal/data", "internal/game", "internal/mods"},
	"internal/mods/plugin":     {"internal/data", "internal/asset", "internal/game", "internal/mods"},
	"internal/save":            {"internal/disk", "internal/data", "internal/game", "internal/mods"},
	"internal/launcher":        append(below("launcher"), ""),
	"internal/logging":         below("launcher"),
	"internal/play":            append(below("play"), ""),
	"internal/ui":              append(below("ui"), ""),
	"internal/runtime":         append(below("runtime"), ""),
	"internal/browser":         append(below("runtime"), "internal/workbench", ""),
	"internal/workbench":       append(below("runtime"), ""),
}

func below(part string) []string {
	order := []string{
		"data", "disk", "lua", "asset", "game", "mods/datascript", "mods", "mods/script", "mods/plugin",
		"save", "launcher", "logging", "play", "ui", "runtime",
	}
	var lower []string
	for _, name := range order[:slices.Index(order, part)] {
		lower = append(lower, "internal/"+name)
	}
	return lower
}

// libraries names the parts that may import each of these.
var libraries = map[string]string{
	"github.com/hajimehoshi/ebiten": "internal/runtime",
	"github.com/ebitengine/oto":     "internal/runtime",
	"github.com/yuin/gopher-lua":    "internal/lua internal/mods/script internal/mods/datascript",
	"github.com/tetratelabs/wazero": "internal/asset",
	"github.com/fsnotify/fsnotify":  "internal/mods",
	"github.com/mlange-42/arche":    "internal/game",
}

// system lists the packages that may import os. All others reach files through disk, which a browser can stand in for.
var system = []string{
	"internal/disk",
	"internal/mods/modstest",       // sets up folders for tests
	"internal/save",                // asks for the home folder, to take it out of reports
	"internal/workbench/publish",   // lends the terminal to steamcmd
	"internal/workbench/reference", // writes beneath an os.Root
}

// worldly lists what the rules and the data must do without, to be pure and repeatable.
var worldly = []string{"os", "time", "net", "io/fs", "math/rand", "math/rand/v2", "crypto/rand"}

func partOf(path string) string {
	path, longest := strings.TrimPrefix(path, "duskward/")+"/", ""
	for part := range parts {
		if strings.HasPrefix(path, part+"/") && len(part) > len(longest) {
			longest = part
		}
	}
	return longest
}

func TestImportsRunOnlyDownwards(t *testing.T) {
	listing, err := exec.Command("go", "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, "./internal/...").Output()
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(listing)) {
		imports := strings.Fields(line)
		from, part := imports[0], partOf(imports[0])
		if part == "" {
			t.Errorf("%s belongs to no part of the architecture", from)
		}
		for _, to := range imports[1:] {
			own := to == "duskward" || strings.HasPrefix(to, "duskward/")
			if own && partOf(to) != part && to != "duskward/internal/fmath" && !slices.Contains(parts[part], partOf(to)) {
				t.Errorf("%s imports %s, which is not below it", from, to)
			}
			for library, owner := range libraries {
				if strings.HasPrefix(to, library) && !slices.Contains(strings.Fields(owner), part) {
					t.Errorf("%s imports %s, which only %s may", from, to, owner)
				}
			}
			if to == "os" && !slices.Contains(system, strings.TrimPrefix(from, "duskward/")) {
				t.Errorf("%s imports os; use internal/disk", from)
			}
			if (part == "internal/data" || part == "internal/game") && slices.Contains(worldly, to) {
				t.Errorf("%s imports %s; it must open no file, read no clock and use only the run's generator", from, to)
			}
		}
	}
}
