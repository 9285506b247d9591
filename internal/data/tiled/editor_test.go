package tiled

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// editor runs the real Tiled in a copy of a layer.
type editor struct {
	*testing.T
	root string
}

func newEditor(t *testing.T, layer string) editor {
	if _, err := exec.LookPath("tiled"); err != nil {
		if os.Getenv("CI") != "" {
			t.Fatal("tiled is not installed, and CI must run this test")
		}
		t.Skip("tiled is not installed: apt-get install tiled")
	}
	e := editor{t, t.TempDir()}
	e.must(os.CopyFS(e.root, os.DirFS(layer)))
	return e
}

func (e editor) must(err error) {
	e.Helper()
	if err != nil {
		e.Fatal(err)
	}
}

func (e editor) write(path, content string) {
	e.must(os.MkdirAll(filepath.Dir(filepath.Join(e.root, path)), 0o755))
	e.must(os.WriteFile(filepath.Join(e.root, path), []byte(content), 0o644))
}

func (e editor) run(args ...string) {
	e.Helper()
	command, home := exec.Command("tiled", args...), e.TempDir()
	command.Dir = e.root
	command.Env = append(os.Environ(), "QT_QPA_PLATFORM=offscreen", "HOME="+home, "XDG_CONFIG_HOME="+home, "XDG_RUNTIME_DIR="+home)
	if output, err := command.CombinedOutput(); err != nil {
		e.Fatalf("tiled %v: %v\n%s", args, err, output)
	}
}

// wantSame has Tiled open a map and save it in a format, and checks that both load alike.
func (e editor) wantSame(path, format string, flags ...string) {
	e.Helper()
	saved := "Maps/saved." + map[string]string{"tmx": "tmx", "json": "tmj"}[format]
	e.run(append(flags, "--export-map", format, path, saved)...)
	want, got := load(e, e.root, path), load(e, e.root, saved)
	if reflect.DeepEqual(want.Layers, got.Layers) && reflect.DeepEqual(want.Hidden, got.Hidden) {
		want.Layers, got.Layers, want.Hidden, got.Hidden = nil, nil, nil, nil // cmp is slow over many cells
	}
	if diff := cmp.Diff(want, got, alike); diff != "" {
		e.Errorf("%s as %s %v:\n%.2000s", path, format, flags, diff)
	}
}

func TestWhatTiledSavesLoadsTheSame(t *testing.T) {
	e := newEditor(t, "testdata")
	for path, size := range map[string]image.Point{"Maps/sets/ground.png": {54, 36}, "Sprites/tree.png": {16, 32}} {
		var b bytes.Buffer
		e.must(png.Encode(&b, image.NewGray(image.Rectangle{Max: size})))
		e.write(path, b.String())
	}
	sample := textOf(t, e.root, "Maps/sample.tmx")
	for _, format := range layerFormats { // Tiled keeps the one that it read
		e.write("Maps/in.tmx", reencode(sample, format))
		e.wantSame("Maps/in.tmx", "tmx")
		e.wantSame("Maps/in.tmx", "json")
	}
	e.wantSame("Maps/sample.tmx", "tmx", "--embed-tilesets", "--minimize")
	e.wantSame("Maps/sample.tmx", "json", "--embed-tilesets", "--minimize")

	e.run("--export-tileset", "json", "Maps/sets/ground.tsx", "Maps/sets/ground.tsj")
	e.write("Maps/in.tmx", strings.Replace(sample, "ground.tsx", "ground.tsj", 1))
	if diff := cmp.Diff(load(t, e.root, "Maps/sample.tmx"), load(t, e.root, "Maps/in.tmx"), alike); diff != "" {
		t.Errorf("with a JSON tileset:\n%s", diff)
	}
}

func TestJSONLoadsAsTMXDoes(t *testing.T) {
	if diff := cmp.Diff(load(t, "testdata", "Maps/sample.tmx"), load(t, "testdata", "Maps/sample.tmj"), alike); diff != "" {
		t.Error(diff)
	}
}

func TestBaseMapsOpenInTiled(t *testing.T) {
	e := newEditor(t, "../../../Assets")
	paths, _ := filepath.Glob(filepath.Join(e.root, "Maps", "*.tmx"))
	if len(paths) == 0 {
		t.Fatal("the base game has no maps")
	}
	for _, path := range paths {
		// Embedding shows that Tiled found the tilesets, and cut their pictures as we do.
		e.wantSame("Maps/"+filepath.Base(path), "tmx", "--embed-tilesets")
		e.wantSame("Maps/"+filepath.Base(path), "json")
	}
}
