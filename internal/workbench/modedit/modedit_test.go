package modedit_test

import (
	"io/fs"
	"strings"
	"testing"

	"duskward"
	"duskward/internal/disk"
	"duskward/internal/disk/memory"
	"duskward/internal/launcher"
	"duskward/internal/mods"
	"duskward/internal/workbench/modedit"
)

const (
	enemies = "Data/enemies.toml"
	home    = "/user/Mods/mine/"
)

// failer is a *testing.T or a *rapid.T.
type failer interface {
	Helper()
	Fatalf(format string, args ...any)
}

func must(t failer, err error) {
	t.Helper()
	if err != nil {
		t.Fatalf("%v", err)
	}
}

func library(fsys disk.FS) *launcher.Library {
	return launcher.OpenUnloaded(mods.Options{FS: fsys, Root: "/game", UserDir: "/user"})
}

func open(fsys disk.FS) *modedit.Mod { return modedit.Open(library(fsys), "mine", "My mod") }

func shipped(t failer, path string) string {
	t.Helper()
	content, err := fs.ReadFile(duskward.Assets(), path)
	must(t, err)
	return string(content)
}

func read(t failer, mod *modedit.Mod, path string) string {
	t.Helper()
	content, err := mod.Read(path)
	must(t, err)
	return string(content)
}

// onDisk returns "" for a file that is not there.
func onDisk(fsys disk.FS, path string) string {
	content, _ := fsys.ReadFile(path)
	return string(content)
}

func same(t failer, what, got, want string) {
	t.Helper()
	if got != want {
		t.Fatalf("%s is\n%s\nwant\n%s", what, got, want)
	}
}

// withSpeed returns enemies.toml with another line for the slime's speed.
func withSpeed(t failer, line string) string {
	t.Helper()
	before, slime, _ := strings.Cut(shipped(t, enemies), "[slime]\n")
	above, rest, _ := strings.Cut(slime, "speed = ")
	_, below, _ := strings.Cut(rest, "\n")
	return before + "[slime]\n" + above + line + "\n" + below
}

func TestAnEditIsKeptAsTheSmallestMod(t *testing.T) {
	fsys := memory.New()
	mod := open(fsys)
	same(t, "the file", read(t, mod, enemies), shipped(t, enemies))
	if !strings.Contains(read(t, mod, "mod.toml"), `name = "My mod"`) || len(mod.Search("slime", 1)) != 1 || fsys.Exists("/user") {
		t.Fatal("looking has written something, or shows no manifest")
	}
	typed := withSpeed(t, "speed = 300 # fast")
	must(t, mod.Write(enemies, []byte(typed)))
	same(t, "the mod's file", onDisk(fsys, home+enemies), "[slime]\nspeed = 300\n")
	same(t, "the manifest", onDisk(fsys, home+"mod.toml"), read(t, mod, "mod.toml"))
	same(t, "the file after a reload", read(t, open(fsys), enemies), typed)

	must(t, mod.Write(enemies, []byte(shipped(t, enemies))))
	if fsys.Exists(home + enemies) {
		t.Error("the mod has a file that changes nothing")
	}
}
