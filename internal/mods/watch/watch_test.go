package watch

import (
	"maps"
	"path/filepath"
	"slices"
	"syscall"
	"testing"

	"duskward/internal/disk"
)

// Windows refuses to rename a folder while one below it is watched. The stand-in shows which folders are held.
func TestWhereTreesAreWatchedNoFolderOfAModIsHeld(t *testing.T) {
	root, _ := disk.FS{}.Real(t.TempDir())
	all := filepath.Join(root, "Mods")
	set := Set{}
	set.AddPath(disk.FS{}, all)
	for _, dir := range []string{"", "a", "a/Data"} {
		set.AddFolder(filepath.Join(all, dir))
	}
	held := map[string]func(bool){}
	w := New()
	w.watchTree = func(dir string, changed func(bool)) (func(), error) {
		held[dir] = changed
		return func() { delete(held, dir) }, nil
	}
	w.Follow(set)
	if len(held) != 1 || held[all] == nil || !slices.Equal(w.notify.WatchList(), []string{root}) {
		t.Fatalf("holds %v and %v", held, w.notify.WatchList())
	}
	<-w.changed
	held[all](false)
	if len(w.changed) != 1 {
		t.Error("a change in the tree gave no cue")
	}
	w.Close()
	if len(held) > 0 {
		t.Errorf("still holds %v", held)
	}
}

func TestFallingBackToPollingReleasesEveryWatch(t *testing.T) {
	set := Set{t.TempDir(): {"a"}}
	w := New()
	notify := w.notify
	w.watchTree = func(string, func(bool)) (func(), error) { return nil, syscall.EMFILE }
	w.Follow(set)
	if w.Blind() || len(notify.WatchList()) != 1 {
		t.Fatalf("watches %v", notify.WatchList())
	}
	set = maps.Clone(set)
	set.AddFolder(t.TempDir())
	w.Follow(set)
	w.Renew()
	if !w.Blind() || notify.Add(t.TempDir()) == nil {
		t.Error("the system's watcher is still open")
	}
}
