package tiled

import (
	"bytes"
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"image"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"duskward/internal/data/diag"
	"duskward/internal/data/schema"
)

var alike = cmp.Options{cmpopts.IgnoreTypes(diag.Pos{}), cmpopts.EquateApprox(0, 1e-3), cmp.AllowUnexported(Tileset{}, sheetLayout{})}

// folder is the Sources of a layer on disk. Any picture is 32×16, and there is room for anything.
type folder string

func (f folder) Tileset(path string) (string, []byte, error) {
	content, err := os.ReadFile(filepath.Join(string(f), path))
	return path, content, err
}

func (folder) PictureSize(string) image.Point { return image.Pt(32, 16) }
func (folder) Afford(int) error               { return nil }

func textOf(t testing.TB, root, path string) string {
	t.Helper()
	_, content, err := folder(root).Tileset(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}

// load reads a map that must give no message.
func load(t testing.TB, root, path string) *Map {
	t.Helper()
	m, problems := Read(path, path, []byte(textOf(t, root, path)), folder(root))
	if len(problems) > 0 {
		t.Fatal(problems)
	}
	return m
}

func readText(text string) (*Map, diag.List) {
	return Read("m", "Maps/m.tmx", []byte(text), folder("testdata"))
}

func pack(compression string, raw []byte) string {
	var b bytes.Buffer
	if w := map[string]io.WriteCloser{"zlib": zlib.NewWriter(&b), "gzip": gzip.NewWriter(&b)}[compression]; w != nil {
		_, _ = w.Write(raw)
		_ = w.Close()
		raw = b.Bytes()
	}
	return fmt.Sprintf("<data encoding=\"base64\" compression=%q>\n   %s\n  </data>", compression, base64.StdEncoding.EncodeToString(raw))
}

var layerFormats = []string{"csv", "xml", "", "zlib", "gzip"}

// reencode rewrites a TMX file's CSV layers in one of layerFormats.
func reencode(text, format string) string {
	csv := regexp.MustCompile(`<data encoding="csv">([^<]*)</data>`)
	return csv.ReplaceAllStringFunc(text, func(data string) string {
		numbers, _ := decodeCSV(csv.FindStringSubmatch(data)[1], 1000)
		raw, _ := binary.Append(nil, binary.LittleEndian, numbers)
		switch format {
		case "csv":
			return data
		case "xml":
			var tiles strings.Builder
			for _, number := range numbers {
				tiles.WriteString(strings.Replace(fmt.Sprintf("\n<tile gid=\"%d\"/>", number), ` gid="0"`, "", 1))
			}
			return "<data>" + tiles.String() + "\n</data>"
		}
		return pack(format, raw)
	})
}

func TestSample(t *testing.T) {
	const ground, tree = "Maps/sets/ground.png", "Sprites/tree.png"
	want := &Map{
		Width: 4, Height: 3, TileWidth: 16, TileHeight: 16,
		Tiles: []Tile{
			{},
			{Picture: ground, Rect: image.Rect(1, 1, 17, 17)},
			{Picture: ground, Rect: image.Rect(19, 1, 35, 17), Solid: true, ID: 1},
			{Picture: ground, Rect: image.Rect(37, 1, 53, 17), ID: 2, Shapes: [][]Point{{{0, 0}, {1, 0}, {1, 0.5}, {0, 0.5}}}},
			{Picture: ground, Rect: image.Rect(19, 19, 35, 35), ID: 4, Frames: []Frame{{4, 0.25}, {5, 0.5}}},
			{Picture: ground, Rect: image.Rect(37, 19, 53, 35), ID: 5},
			{Picture: tree, Rect: image.Rect(0, 0, 16, 32), Set: 1},
			{Picture: tree, Rect: image.Rect(0, 0, 16, 32), Set: 1, ID: 5},
		},
		Layers: []Layer{
			{"ground", white, Point{}, []Cell{
				0: {Tile: 1}, 1: {Tile: 2}, 6: {Tile: 3, FlipX: true, Diagonal: true}, 8: {Tile: 4}, 11: {Tile: 1, FlipY: true},
			}},
			{"mist", schema.Color{R: 1, G: 1, B: 1, A: 0.25}, Point{3, -1}, []Cell{0: {Tile: 1}, 11: {}}},
		},
		Hidden: []Layer{{"unseen", white, Point{}, []Cell{3: {Tile: 2}, 11: {}}}},
		Walls: [][]Point{
			{{48, 16}, {48, 32}, {40, 32}, {40, 16}}, // the top half of a tile, turned clockwise
			{{16, 32}, {16, 48}, {8, 48}, {8, 32}},
			stretch(ellipse(Point{1, 1}), Cell{}, Point{100, 0}, Point{20, 10}),
			{{100, 20}, {108, 20}, {100, 28.5}},
			{{100, 39.5}, {108, 39.5}, {108, 40.5}, {100, 40.5}},
		},
		Start:    &Point{8, 24},
		Entities: []Entity{{Name: "leere", At: Point{24, 22}}},
		Lights:   []Light{{Point{20, 20}, 40, schema.Color{R: 1}, 0.25}, {Point{8, 24}, 90, schema.Color{R: 1, G: 1, B: 1, A: 1}, 0}},
		Scenery: []Scenery{
			{Cell: Cell{Tile: 7}, Corners: [4]Point{{0, 8}, {16, 8}, {0, 40}, {16, 40}}, Tint: white, Layers: 2, Depth: 40},
			{
				Cell: Cell{Tile: 6, FlipX: true}, Corners: [4]Point{{24, -16}, {56, -16}, {24, 48}, {56, 48}},
				Tint: white, Layers: 2, Depth: 48,
			},
		},
		Pictures: []Picture{{Path: ground, Needs: image.Pt(53, 35)}, {Path: tree, Needs: image.Pt(16, 32)}},
	}
	for _, format := range layerFormats {
		text := reencode(textOf(t, "testdata", "Maps/sample.tmx"), format)
		fromWindows := "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n")
		for _, text := range []string{text, fromWindows, strings.ReplaceAll(text, `type="person"`, `class="ENTITY"`)} {
			got, problems := readText(text)
			if len(got.Tilesets) != 2 || got.Tilesets[1].Name != "props" {
				t.Fatalf("as %q, the tilesets are %v", format, got.Tilesets)
			}
			got.Tilesets = nil
			if diff := cmp.Diff(want, got, alike); diff != "" || problems != nil {
				t.Fatalf("as %q: %v\n%s", format, problems, diff)
			}
		}
	}
}

func TestAWallTurnsWithItsPlacedTile(t *testing.T) {
	m, problems := readText(inGroup(`<object gid="2" x="10" y="20" width="32" height="8" rotation="90"/>`))
	if diff := cmp.Diff([][]Point{{{18, 20}, {18, 52}, {10, 52}, {10, 20}}}, m.Walls, alike); diff != "" || problems != nil {
		t.Error(problems, diff)
	}
}

func TestLocate(t *testing.T) {
	for written, want := range map[string]string{
		"a.tsx":                                  "Maps/sets/a.tsx",
		`..\..\Sprites\a.png`:                    "Sprites/a.png",
		"../../../../Assets/Maps/old/a.tsx":      "Maps/old/a.tsx",
		"C:/Games/Duskward/Assets/sprites/a.png": "sprites/a.png",
		"../../../Downloads/a.png":               "",
		"/a.png":                                 "",
		"../../Maps/../../a.png":                 "",
	} {
		if got := locate("Maps/sets", written); got != want {
			t.Errorf("%s: got %q, want %q", written, got, want)
		}
	}
}
