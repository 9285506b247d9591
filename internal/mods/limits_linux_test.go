package mods

import (
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

func TestAPipeIsNeverOpened(t *testing.T) {
	w := newWorld(t, files{"Mods/a/Data/player.toml": ""})
	var patterns []string
	for _, path := range []string{"data.pak", "Mods/b.zip", "Mods/a/mod.toml", "Mods/a/Data/enemies.toml"} {
		w.must(syscall.Mkfifo(w.path(path), 0o644))
		patterns = append(patterns, path+":*error*pipe")
	}
	wantMessages(t, w.Load(), patterns...)
}

func TestNoArchiveStaysOpen(t *testing.T) {
	w := newWorld(t, files{"data.pak": builtin.pak(), "Mods/a.zip": builtin.zip(), "Mods/cut.zip": "PK", "b.zip": builtin.zip()})
	w.Load()
	_, err := NewCatalog(w.options).Inspect(w.path("b.zip"))
	w.must(err)
	descriptors, _ := filepath.Glob("/proc/self/fd/*")
	for _, descriptor := range descriptors {
		if target, _ := os.Readlink(descriptor); strings.HasPrefix(target, w.root) {
			t.Errorf("%s is open", target)
		}
	}
}
