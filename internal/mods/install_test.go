package mods

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

func cool(speed string) files {
	return files{"mod.toml": "id = 'cool'\nversion = '1." + speed + "'", "Data/enemies.toml": slime("speed = " + speed), ".git/HEAD": "junk"}
}

// tree lists the files under a folder.
func (w *world) tree(dir string) []string {
	var paths []string
	_ = fs.WalkDir(os.DirFS(w.path(dir)), ".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			paths = append(paths, path)
		}
		return nil
	})
	return paths
}

func TestInstallTakesFoldersZipsAndPacks(t *testing.T) {
	downloads := cool("1").under("Cool Mod/")
	downloads["cool.zip"], downloads["cool.pak"] = cool("1").under("x/").zip(), cool("1").pak()
	for name, installed := range map[string][]string{
		"Cool Mod": {"Cool Mod/Data/enemies.toml", "Cool Mod/mod.toml"}, "cool.zip": {"cool.zip"}, "cool.pak": {"cool.pak"},
	} {
		w := newWorld(t, downloads)
		mod, err := w.Install(w.path(name), false)
		w.must(err)
		want(t, "with no Mods/ in the root", w.tree("~/Mods"), installed)
		want(t, "mod", []Mod{mod}, w.Load().Mods)
		want(t, "speed", speed(w.Load()), "1")

		w = newWorld(t, nil)
		w.must(os.Mkdir(w.path("Mods"), 0o755))
		mod, err = w.InstallFS(downloads.fs(), name, false)
		w.must(err)
		want(t, "dropped", w.tree("Mods"), installed)
		want(t, "location", mod.Location, "Mods/"+name)
	}
}

func TestInstallReplacesNothingUnasked(t *testing.T) {
	w := newWorld(t, files{"new/cool.zip": cool("1").zip(), "new/other.zip": cool("1").zip(), "Mods/other.zip": builtin.zip()})
	w.write(cool("2").under("Mods/mine/"))
	before := w.tree("Mods")
	if _, err := w.Install(w.path("new/cool.zip"), false); !errors.Is(err, fs.ErrExist) {
		t.Errorf("over the same id: %v", err)
	}
	want(t, "files", w.tree("Mods"), before)

	_, err := w.Install(w.path("Mods/mine"), true)
	wantError(t, err, "Mods/mine itself")
	want(t, "files", w.tree("Mods"), before)

	_, err = w.Install(w.path("new/cool.zip"), true)
	w.must(err)
	want(t, "forced", w.tree("Mods"), []string{"cool.zip", "other.zip"})

	w.remove("Mods/cool.zip")
	if _, err := w.Install(w.path("new/other.zip"), false); !errors.Is(err, fs.ErrExist) {
		t.Errorf("over the same name: %v", err)
	}
}

func TestInstallRefusesWhatCannotLoad(t *testing.T) {
	damaged := []byte(files{"Audio/a.wav": "sound"}.pak())
	damaged[16] ^= 1
	for name, c := range map[string][2]string{
		"cut.zip":      {cool("1").zip()[:50], "cut off"},
		"damaged.pak":  {string(damaged), "checksum"},
		"holiday.zip":  {files{"beach.jpg": ""}.zip(), "no mod"},
		"outside.zip":  {files{"mod.toml": "", "../x": ""}.zip(), "outside"},
		"manifest.zip": {files{"mod.toml": "\nid ="}.zip(), "manifest.zip/mod.toml:2"},
		"future.zip":   {files{"mod.toml": "api_version = '2.0'"}.zip(), "API version 2.0"},
		"base.zip":     {builtin.zip(), "another id"},
		"enemies.toml": {"", ".zip or a .pak"},
		".hidden.zip":  {cool("1").zip(), "rename"},
	} {
		w := newWorld(t, files{name: c[0]})
		_, err := w.Install(w.path(name), true)
		wantError(t, err, name+"*"+c[1])
		if left, _ := os.ReadDir(w.path("~/Mods")); len(left) > 0 {
			t.Errorf("%s left %v behind", name, left)
		}
	}
}

func TestInstallGoesToTheUserFolderWhenTheRootIsReadOnly(t *testing.T) {
	w := newWorld(t, files{"Mods/README.md": "", "cool.zip": cool("1").zip()})
	w.must(os.Chmod(w.path("Mods"), 0o555))
	t.Cleanup(func() { _ = os.Chmod(w.path("Mods"), 0o755) })
	if os.Mkdir(w.path("Mods/probe"), 0o755) == nil {
		t.Skip("permissions do not bind this user")
	}
	_, err := w.Install(w.path("cool.zip"), false)
	w.must(err)
	want(t, "installed", w.tree("~/Mods"), []string{"cool.zip"})
	want(t, "speed", speed(w.Load()), "1")
}

func TestPackIsReproducibleAndLoadsAlike(t *testing.T) {
	for _, out := range []string{"Mods/x/out.zip", "new folder/out.pak"} {
		w := newWorld(t, cool("1").under("Mods/x/"))
		wanted := w.Load().Hash
		w.must(w.Pack("cool", w.path(out), false))
		first, _ := os.ReadFile(w.path(out))
		if err := w.Pack("cool", w.path(out), false); !errors.Is(err, fs.ErrExist) {
			t.Errorf("over a file: %v", err)
		}
		w.must(os.Chtimes(w.path("Mods/x/mod.toml"), time.Unix(1, 0), time.Unix(1, 0)))
		w.must(w.Pack("cool", w.path(out), true))
		second, _ := os.ReadFile(w.path(out))
		want(t, "bytes", second, first)
		want(t, "junk", strings.Contains(string(first), ".git"), false)

		b := newWorld(t, files{"Mods/" + filepath.Base(out): string(first)}).Load()
		wantMessages(t, b)
		want(t, "hash", b.Hash, wanted)
	}
}

func TestPackKeepsTheIDOfAModWithoutAManifest(t *testing.T) {
	w := newWorld(t, files{"Mods/cool/wrapper/Data/enemies.toml": slime("speed = 1")})
	w.must(w.Pack("cool", w.path("~/Mods/release.zip"), false))
	wantError(t, w.Pack("coll", w.path("x.zip"), false), `did you mean "cool"?`)
	wantError(t, w.Pack("cool", w.path("x.rar"), false), ".zip or .pak")
	w.remove("Mods")
	want(t, "active", active(w.Load()), []string{"cool"})
	want(t, "speed", speed(w.Load()), "1")
}
