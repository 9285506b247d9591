package watch

import (
	"path/filepath"
	"testing"

	"duskward/internal/disk"
)

func TestOnlyWhatIsInTheSetMatters(t *testing.T) {
	root, _ := filepath.EvalSymlinks(t.TempDir())
	set := Set{}
	set.AddPath(disk.FS{}, filepath.Join(root, "Assets"))
	set.AddPath(disk.FS{}, filepath.Join(root, "config", "Duskward", "Mods"))
	set.AddFolder(filepath.Join(root, "Assets"))
	for path, want := range map[string]bool{
		"Assets": true, "assets": true, "config": true, "Assets/Data": true,
		"log.txt": false, "Assets/.a.swp": false, "other/Assets": false,
	} {
		if set.matters(filepath.Join(root, path)) != want {
			t.Errorf("%s: want %v", path, want)
		}
	}
}
