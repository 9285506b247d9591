package mods

import (
	"archive/zip"
	"bytes"
	"image"
	"image/png"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"duskward/internal/asset/sound/soundtest"
	"duskward/internal/mods/pak"
)

// files maps paths to contents.
type files map[string]string

// builtin is a base game just large enough to be changed.
var builtin = files{
	"Data/player.toml":          "move_speed = 250\n",
	"Data/enemies.toml":         "[slime]\nhealth = 10\nspeed = 100\n",
	"Data/sprites.toml":         "[slime]\nsheet = 'Sprites/slime.png'\nframe = [8, 16]\nanimations.idle = { frames = [0, 1], fps = 5 }\nanimations.walk = { frames = [2, 3], fps = 8 }\n",
	"Sprites/slime.png":         pngOf(32, 16),
	"Audio/hit.wav":             wavOf(8000),
	"Scripts/spawn.lua":         "-- base spawn",
	"Scripts/spawn.d/swarm.lua": "-- base swarm",
}

func pngOf(width, height int) string {
	var b bytes.Buffer
	_ = png.Encode(&b, image.NewGray(image.Rect(0, 0, width, height)))
	return b.String()
}

func (f files) under(prefix string) files {
	moved := files{}
	for path, content := range f {
		moved[prefix+path] = content
	}
	return moved
}

func (f files) fs() fstest.MapFS {
	fsys := fstest.MapFS{}
	for path, content := range f {
		fsys[path] = &fstest.MapFile{Data: []byte(content)}
	}
	return fsys
}

func (f files) zip() string {
	var b bytes.Buffer
	archive := zip.NewWriter(&b)
	for _, name := range slices.Sorted(maps.Keys(f)) {
		entry, _ := archive.Create(name)
		_, _ = entry.Write([]byte(f[name]))
	}
	_ = archive.Close()
	return b.String()
}

func (f files) pak() string {
	var b bytes.Buffer
	if err := pak.Write(&b, slices.Collect(maps.Keys(f)), func(name string) ([]byte, error) { return []byte(f[name]), nil }, "key"); err != nil {
		panic(err)
	}
	return b.String()
}

// world is a root and a user folder on disk, and a loader for them.
type world struct {
	testing.TB
	*Loader
	*Reloader
	root, user string
}

func newWorld(t testing.TB, start files, changes ...func(*Options)) *world {
	t.Helper()
	dir := t.TempDir()
	w := &world{TB: t, root: filepath.Join(dir, "Spiele für mich"), user: filepath.Join(dir, "config", "Duskward")}
	w.must(os.Mkdir(w.root, 0o755))
	w.write(start)
	options := Options{Root: w.root, UserDir: w.user, Builtin: builtin.fs()}
	for _, change := range changes {
		change(&options)
	}
	w.Loader = NewLoader(options)
	w.Reloader = NewReloader(w.Loader)
	return w
}

func (w *world) must(err error) {
	w.Helper()
	if err != nil {
		w.Fatal(err)
	}
}

// path takes a path in the root, or with ~/ one in the user folder.
func (w *world) path(name string) string {
	if rest, found := strings.CutPrefix(name, "~/"); found {
		return filepath.Join(w.user, rest)
	}
	return filepath.Join(w.root, name)
}

func (w *world) write(f files) {
	w.Helper()
	for name, content := range f {
		w.must(os.MkdirAll(filepath.Dir(w.path(name)), 0o755))
		w.must(os.WriteFile(w.path(name), []byte(content), 0o644))
	}
}

func (w *world) remove(name string) { w.must(os.RemoveAll(w.path(name))) }

func (w *world) link(name, target string) {
	w.must(os.MkdirAll(filepath.Dir(w.path(name)), 0o755))
	if err := os.Symlink(target, w.path(name)); err != nil {
		w.Skipf("no symbolic links here: %v", err)
	}
}

// unfinished is what is wrong with builtin by itself, which is no whole game.
var unfinished = NewLoader(Options{Builtin: builtin.fs()}).Load().Diagnostics

func messages(b *Bundle) []string {
	var lines []string
	for _, d := range b.Diagnostics {
		if !slices.Contains(unfinished, d) {
			lines = append(lines, d.String())
		}
	}
	return lines
}

// wantMessages checks that there is one message for each pattern and no other. A * stands for any text.
func wantMessages(t testing.TB, b *Bundle, patterns ...string) {
	t.Helper()
	left := messages(b)
	for _, pattern := range patterns {
		if i := slices.IndexFunc(left, func(line string) bool { return matches(line, pattern) }); i >= 0 {
			left = slices.Delete(left, i, i+1)
		} else {
			t.Errorf("no message like %q", pattern)
		}
	}
	for _, line := range left {
		t.Errorf("unexpected message: %s", line)
	}
}

func matches(text, pattern string) bool {
	for part := range strings.SplitSeq(pattern, "*") {
		var found bool
		if _, text, found = strings.Cut(text, part); !found {
			return false
		}
	}
	return true
}

func want[T any](t testing.TB, what string, got, wanted T) {
	t.Helper()
	if diff := cmp.Diff(wanted, got, cmpopts.EquateEmpty()); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

func value(b *Bundle, path string) string { return b.Content.Lookup(path).JSON() }

func speed(b *Bundle) string { return value(b, "enemies.slime.speed") }

func slime(fields string) string { return "[slime]\n" + fields + "\n" }

func active(b *Bundle) []string {
	var ids []string
	for _, m := range b.Mods {
		if m.Active {
			ids = append(ids, m.ID)
		}
	}
	return ids
}

func wavOf(rate int) string { return string(soundtest.WAV(rate, 0.01, soundtest.Steady(0))) }

// sources returns the sum of each script's source.
func sources(b *Bundle) []string {
	var sums []string
	for _, script := range b.Scripts {
		sums = append(sums, script.Compiled.Sum())
	}
	return sums
}

// comments returns the sum of a script that is one comment, for each text.
func comments(texts ...string) []string {
	var sums []string
	for _, text := range texts {
		chunk, _ := CompileScript("", "-- "+text)
		sums = append(sums, chunk.Sum())
	}
	return sums
}
