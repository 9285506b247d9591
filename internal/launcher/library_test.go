package launcher

import (
	"os"
	"path/filepath"
	"testing"

	"duskward/internal/mods"
)

func TestGoingWithoutModsBeatsTheCommandLine(t *testing.T) {
	root := t.TempDir()
	if err := os.MkdirAll(filepath.Join(root, "Mods", "m"), 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(filepath.Join(root, "Mods", "m", "mod.toml"), []byte(`id = "m"`), 0o644); err != nil {
		t.Fatal(err)
	}
	library := Open(mods.Options{Root: root, UserDir: t.TempDir(), Mods: []string{"m"}})
	library.WithoutMods()
	if library.Bundle().Mods[0].Active {
		t.Error("the mod is still on")
	}
}
