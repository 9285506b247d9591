package tiled

import (
	"bytes"
	"fmt"
	"strings"
	"testing"

	"duskward/internal/data/diag"
)

const (
	head     = `<map width="2" height="1" tilewidth="16" tileheight="16"><tileset firstgid="1" source="sets/ground.tsx"/>` + "\n"
	jsonHead = `{"width": 2, "height": 1, "tilewidth": 16, "tileheight": 16, "layers": [{"type": "tilelayer", "data": [0,` + "\n0]},\n"
	hugeWall = `<object type="wall" width="1e6" height="1e6"/>`
	oneLayer = `<layer><data encoding="csv">1,0</data></layer>`
)

func inMap(body string) string   { return head + body + "</map>" }
func inLayer(data string) string { return inMap("<layer>" + data + "</layer>") }
func inGroup(body string) string { return inMap("<objectgroup>" + body + "</objectgroup>") }

func withTileset(body string) string {
	return inMap(`<tileset firstgid="50" tilewidth="16" tileheight="16" columns="1" tilecount="1">` + body +
		`</tileset><layer><data>50,0</data></layer>`)
}

func withProperty(name, value string) string {
	return inGroup(`<object type="light" width="9"><properties><property name="` + name + `" value="` + value + `"/></properties></object>`)
}

// refusals and remarks map the start of a message, with its line, to a file that gives only that.
var refusals = map[string]string{
	"1: error: the file is empty":                                " ",
	"1: error: the file is not UTF-8":                            "<map name=\"\xe4\"/>",
	"2: error: the XML is broken: it ends too soon":              head,
	"1: error: this is not a Tiled map":                          "<tileset/>",
	"1: error: infinite maps":                                    `{"type": "map", "infinite": true}`,
	"1: error: isometric maps":                                   `<map orientation="isometric"/>`,
	"1: error: hexagonal maps":                                   `<map orientation="hexagonal"/>`,
	"1: error: the map needs a width":                            "<map/>",
	"1: error: the map is 513×1 tiles":                           `<map width="513" height="1" tilewidth="1" tileheight="1"/>`,
	"1: error: the map is over the limit of 16384":               `<map width="512" height="1" tilewidth="33" tileheight="1"/>`,
	`2: error: the layer "" cannot be read: zstd`:                inLayer(`<data encoding="base64" compression="zstd"/>`),
	`2: error: the layer "" cannot be read: it holds 1 of`:       inLayer("<data>1</data>"),
	`2: error: the layer "" cannot be read: its data is damaged`: inLayer(`<data encoding="base64" compression="zlib">eJxjYA==</data>`),
	`3: error: the layer "" cannot be read: "-1" is not`:         jsonHead + `{"type": "tilelayer", "data": [0, -1]}]}`,
	"3: error: these are curly quotes":                           jsonHead + `{“type”: 1}]}`,
	`2: error: the tileset "Maps/none.tsx" cannot be used`:       inMap(`<tileset firstgid="9" source="none.tsx"/>`),
	`2: error: the tileset "../../a.tsx" lies outside`:           inMap(`<tileset firstgid="9" source="../../a.tsx"/>`),
	`2: error: "Maps/sample.tmx" is not a Tiled tileset`:         inMap(`<tileset firstgid="9" source="sample.tmx"/>`),
	"2: error: embedded pictures":                                withTileset(`<image format="png"><data/></image>`),
	`2: error: the picture "/a.png" lies outside`:                withTileset(`<image source="/a.png"/>`),
	"2: error: nested deeper":                                    inMap(strings.Repeat("<group>", 70)),
	"2: error: a map of this size has a limit of 64":             inMap(strings.Repeat(oneLayer, 65)),
}

var remarks = map[string]string{
	"2: warning: image layers":                                           inMap("<imagelayer/>"),
	"3: warning: image layers":                                           jsonHead + `{"type": "imagelayer", "image": "a.png"}]}`,
	"2: warning: parallax":                                               inMap(`<group parallaxx="0.5"/>`),
	"2: warning: blend modes":                                            inMap(`<group mode="add"/>`),
	"1: warning: the render order":                                       `<map renderorder="left-up"` + inMap("")[len("<map"):],
	"2: warning: a transparent colour":                                   withTileset(`<image source="a.png" trans="ff00ff"/>`),
	"2: warning: text objects":                                           inGroup("<object><text/></object>"),
	"2: warning: nothing reads this object":                              inGroup("<object/>"),
	`2: warning: nothing reads the class "lihgt"; did you mean "light"?`: inGroup(`<object type="lihgt"/>`),
	"2: warning: the map has a start already":                            inGroup(`<object type="start"/><object type="start"/>`),
	"2: error: templates":                                                inGroup(`<object template="a.tx"/>`),
	"2: error: the wall has no size":                                     inGroup(`<object type="wall"/>`),
	"2: error: the light has no size":                                    inGroup(`<object type="light"/>`),
	"2: error: the object does not say who":                              inGroup(`<object type="person"/>`),
	`2: error: x is "NaN"`:                                               inGroup(`<object type="start" x="NaN"/>`),
	`2: error: flicker is "1,5"`:                                         withProperty("flicker", "1,5"),
	`2: error: color is "red"`:                                           withProperty("color", "red"),
	"2: error: a tile is used here that no tileset":                      inLayer("<data>7,8</data>"),
}

func wantMessage(t *testing.T, text, want string, usable bool) {
	t.Helper()
	m, problems := readText(text)
	if len(problems) != 1 || (m != nil) != usable {
		t.Errorf("want %q, got %v; usable: %t", want, problems, m != nil)
		return
	}
	line, message, _ := strings.Cut(want, ":")
	if got := problems[0].String(); !strings.HasPrefix(got, "m:"+line+":") || !strings.Contains(got, message) {
		t.Errorf("want %q, got %q", want, got)
	}
}

func TestMessages(t *testing.T) {
	for want, text := range refusals {
		wantMessage(t, text, want, false)
	}
	for want, text := range remarks {
		wantMessage(t, text, want, true)
	}
}

func TestLargeFilesAreRefused(t *testing.T) {
	for want, text := range map[string]string{
		"1: error: the file is over the limit of 8 MiB":        strings.Repeat(" ", 8<<20+1),
		"2: error: the file is over the limit of 500000":       inMap(strings.Repeat("<a/>", maxValues)),
		"1: error: the file is over the limit of 500000":       `{"a": [` + strings.Repeat("0,", maxValues) + "]}",
		"2: error: the map is over the limit of 20000":         inGroup(strings.Repeat(`<object gid="1"/>`, MaxObjects+1)),
		"2: error: the walls are over the limit":               inGroup(strings.Repeat(hugeWall, 5)),
		`2: error: the layer "" cannot be read: it holds more`: inLayer(pack("zlib", make([]byte, 32<<20))),
	} {
		wantMessage(t, text, want, false)
	}
}

// filled is a map whose layers have a tile in every cell.
func filled(cells, cellSize, tileSize, layers int) string {
	layer := "<layer>" + pack("zlib", bytes.Repeat([]byte{1, 0, 0, 0}, cells*cells)) + "</layer>"
	return fmt.Sprintf(`<map width="%d" height="%[1]d" tilewidth="%d" tileheight="%[2]d">`, cells, cellSize) +
		fmt.Sprintf(`<tileset firstgid="1" tilewidth="%d" tileheight="%[1]d" columns="1" tilecount="1">`, tileSize) +
		`<image source="a.png"/></tileset>` + strings.Repeat(layer, layers) + "</map>"
}

func TestAMapWithTooMuchInOneViewIsRefused(t *testing.T) {
	wantMessage(t, filled(512, 1, 1, 2), "1: error: about 401408 tiles are in view at once, over the limit of 100000", false)
	wantMessage(t, filled(64, 16, 4096, 1), "1: error: its tiles cover the view about", false)
	wantMessage(t, inGroup(strings.Repeat(`<object gid="1" y="900" width="900" height="900"/>`, 129)), "1: error: its tiles cover", false)
	for _, text := range []string{filled(128, 16, 16, MaxLayers), filled(256, 8, 8, 16), filled(256, 2, 2, 1)} {
		if m, problems := readText(text); m == nil {
			t.Error(problems)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, format := range layerFormats {
		f.Add(reencode(textOf(f, "testdata", "Maps/sample.tmx"), format))
	}
	f.Add(textOf(f, "testdata", "Maps/sample.tmj"))
	for _, cases := range []map[string]string{refusals, remarks} {
		for _, text := range cases {
			f.Add(text)
		}
	}
	f.Fuzz(func(t *testing.T, text string) {
		m, problems := Read("m", "Maps/m.tmx", []byte(text), sampleTileset{"testdata"})
		if m == nil {
			if problems.Count(diag.Error) == 0 {
				t.Fatal("refused with no error")
			}
			return
		}
		m.Solid(64)
		for _, layer := range m.Layers {
			for i := range m.Width * m.Height {
				for _, frame := range m.Tiles[layer.Cells[i].Tile].Frames {
					if frame.Seconds <= 0 || m.Tiles[frame.Tile].Rect.Empty() {
						t.Fatalf("a frame of %v", frame)
					}
				}
			}
		}
	})
}

// sampleTileset keeps the paths that fuzzing makes up away from the disk.
type sampleTileset struct{ folder }

func (s sampleTileset) Tileset(string) (string, []byte, error) {
	return s.folder.Tileset("Maps/sets/ground.tsx")
}
