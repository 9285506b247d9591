// Package modstest sets up a root and a user folder for the tests of the packages that manage mods.
package modstest

import (
	"archive/zip"
	"bytes"
	"image"
	"image/png"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"duskward/internal/asset/sound/soundtest"
	"duskward/internal/mods"
	"duskward/internal/mods/pak"
)

// Files maps paths to contents.
type Files map[string]string

// Builtin is a base game just large enough to be changed.
var Builtin = Files{
	"Data/player.toml":          "move_speed = 250\n",
	"Data/enemies.toml":         "[slime]\nhealth = 10\nspeed = 100\n",
	"Sprites/slime.png":         PNG(32, 16),
	"Audio/hit.wav":             WAV(8000),
	"Scripts/spawn.lua":         "-- base spawn",
	"Scripts/spawn.d/swarm.lua": "-- base swarm",
}

// PNG returns a black picture.
func PNG(width, height int) string {
	var b bytes.Buffer
	_ = png.Encode(&b, image.NewGray(image.Rect(0, 0, width, height)))
	return b.String()
}

// WAV returns a short silence, which its sample rate tells from others.
func WAV(rate int) string { return string(soundtest.WAV(rate, 0.01, soundtest.Steady(0))) }

// Slime returns an enemies.toml that sets these fields of the slime.
func Slime(fields string) string { return "[slime]\n" + fields + "\n" }

// Under returns the files with a prefix before each path.
func (f Files) Under(prefix string) Files {
	moved := Files{}
	for path, content := range f {
		moved[prefix+path] = content
	}
	return moved
}

// FS returns the files as a file system.
func (f Files) FS() fstest.MapFS {
	fsys := fstest.MapFS{}
	for path, content := range f {
		fsys[path] = &fstest.MapFile{Data: []byte(content)}
	}
	return fsys
}

// Zip returns a zip of the files.
func (f Files) Zip() string {
	var b bytes.Buffer
	archive := zip.NewWriter(&b)
	for _, name := range slices.Sorted(maps.Keys(f)) {
		entry, _ := archive.Create(name)
		_, _ = entry.Write([]byte(f[name]))
	}
	_ = archive.Close()
	return b.String()
}

// Pak returns a pack of the files.
func (f Files) Pak() string {
	var b bytes.Buffer
	_ = pak.Write(&b, slices.Collect(maps.Keys(f)), func(name string) ([]byte, error) { return []byte(f[name]), nil }, "key")
	return b.String()
}

// World is a root and a user folder on disk. A name is a path in the root, or after ~/ one in the user folder.
type World struct {
	*testing.T
	mods.Options
}

// New makes a world that holds these files.
func New(t *testing.T, start Files) *World {
	dir := t.TempDir()
	w := &World{t, mods.Options{Root: filepath.Join(dir, "Spiele für mich"), UserDir: filepath.Join(dir, "user"), Builtin: Builtin.FS()}}
	w.Must(w.FS.MkdirAll(w.Root))
	w.Write(start)
	return w
}

// Catalog returns the world's catalog.
func (w *World) Catalog() *mods.Catalog { return mods.NewCatalog(w.Options) }

// Load loads the world afresh.
func (w *World) Load() *mods.Bundle { return mods.NewLoader(w.Options).Load() }

// Value loads the world, and returns the JSON of the value at a path.
func (w *World) Value(path string) string { return w.Load().Content.Lookup(path).JSON() }

// Speed is the Value of the slime's speed.
func (w *World) Speed() string { return w.Value("enemies.slime.speed") }

// Messages loads the world, and returns what is wrong with anything but Builtin, which is no whole game.
func (w *World) Messages() (lines []string) {
	unfinished := mods.NewLoader(mods.Options{Builtin: w.Builtin}).Load().Diagnostics
	for _, d := range w.Load().Diagnostics {
		if !slices.Contains(unfinished, d) {
			lines = append(lines, d.String())
		}
	}
	return lines
}

// Path returns where a name lies.
func (w *World) Path(name string) string {
	if rest, found := strings.CutPrefix(name, "~/"); found {
		return filepath.Join(w.UserDir, rest)
	}
	return filepath.Join(w.Root, name)
}

// Write adds or replaces files.
func (w *World) Write(files Files) {
	w.Helper()
	for name, content := range files {
		w.Must(os.MkdirAll(filepath.Dir(w.Path(name)), 0o755))
		w.Must(os.WriteFile(w.Path(name), []byte(content), 0o644))
	}
}

// Read returns a file's content, or "".
func (w *World) Read(name string) string {
	content, _ := os.ReadFile(w.Path(name))
	return string(content)
}

// Remove deletes a file or folder.
func (w *World) Remove(name string) { w.Must(os.RemoveAll(w.Path(name))) }

// Link makes a symbolic link, or skips the test.
func (w *World) Link(name, target string) {
	w.Must(os.MkdirAll(filepath.Dir(w.Path(name)), 0o755))
	if err := os.Symlink(target, w.Path(name)); err != nil {
		w.Skipf("no symbolic links here: %v", err)
	}
}

// Tree lists the files and links below a folder.
func (w *World) Tree(name string) (paths []string) {
	_ = fs.WalkDir(os.DirFS(w.Path(name)), ".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			paths = append(paths, path)
		}
		return nil
	})
	return paths
}

// Must ends the test at an error.
func (w *World) Must(err error) {
	w.Helper()
	if err != nil {
		w.Fatal(err)
	}
}

// Want checks that two values are equal.
func (w *World) Want(what string, got, wanted any) {
	w.Helper()
	if diff := cmp.Diff(wanted, got, cmpopts.EquateEmpty()); diff != "" {
		w.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

// WantError checks an error's text against a pattern, in which * stands for any text.
func (w *World) WantError(err error, pattern string) {
	w.Helper()
	if err == nil || !regexp.MustCompile(strings.ReplaceAll(regexp.QuoteMeta(pattern), `\*`, `(?s:.*)`)).MatchString(err.Error()) {
		w.Errorf("got the error %v, want one like %q", err, pattern)
	}
}

// WantNothingOpen checks that the process has no file in the root open. Only Linux can tell.
func (w *World) WantNothingOpen() {
	w.Helper()
	descriptors, _ := filepath.Glob("/proc/self/fd/*")
	for _, descriptor := range descriptors {
		if target, _ := os.Readlink(descriptor); strings.HasPrefix(target, w.Root) {
			w.Errorf("%s is open", target)
		}
	}
}
