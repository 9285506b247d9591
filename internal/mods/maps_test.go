package mods

import (
	"fmt"
	"strings"
	"testing"

	"duskward/internal/data"
	"duskward/internal/data/tiled"
)

// mapOf is a map of one row of tiles.
func mapOf(tileset, row string) string {
	return fmt.Sprintf(`<map width="%d" height="1" tilewidth="16" tileheight="16">
<tileset firstgid="1" source=%q/>
<layer><data encoding="csv">%s</data></layer>
</map>`, strings.Count(row, ",")+1, tileset, row)
}

func tilesetOf(picture string, solid bool) string {
	return fmt.Sprintf(`<tileset tilewidth="16" tileheight="16" columns="2" tilecount="2">
<image source=%q/>
<tile id="0"><properties><property name="solid" value="%t"/></properties></tile>
</tileset>`, picture, solid)
}

var field = files{
	"Assets/Maps/field.tmx":  mapOf("ground.tsx", "1,2"),
	"Assets/Maps/ground.tsx": tilesetOf("ground.png", false),
	"Assets/Maps/ground.png": pngOf(32, 16),
}

// loadField loads, and returns field.tmx as data.Build was given it.
func (w *world) loadField() (*Bundle, *tiled.Map) {
	b := w.Load()
	for _, m := range w.rules.input.Maps {
		if data.PathKey(m.Path) == "maps/field.tmx" {
			return b, m.Map
		}
	}
	return b, nil
}

func TestMapFollowsItsTilesetAndPicture(t *testing.T) {
	w := newWorld(t, field)
	first, m := w.loadField()
	wantMessages(t, first)

	w.write(files{"Assets/Maps/ground.png": pngOf(32, 32), "Assets/Maps/field.tmx": strings.ReplaceAll(field["Assets/Maps/field.tmx"], "\n", "\r\n")})
	b, again := w.loadField()
	if again != m || b.Hash != first.Hash || b.Content != first.Content || b.Pictures["maps/ground.png"].Image.Rect.Dy() != 32 {
		t.Error("a picture or a line ending must change the picture alone")
	}

	w.write(files{"Mods/rocky/maps/Ground.TSX": tilesetOf("ground.png", true)})
	if _, m = w.loadField(); !m.Tiles[1].Solid {
		t.Error("a mod's tileset did not reach the map")
	}
	w.remove("Mods/rocky")
	w.write(files{"Assets/Maps/ground.tsx": tilesetOf("ground.png", true)})
	if b, m = w.loadField(); !m.Tiles[1].Solid || b.Hash == first.Hash {
		t.Error("a changed tileset must change the map and the hash")
	}
}

func TestBrokenMapKeepsItsLastVersion(t *testing.T) {
	for name, c := range map[string]struct{ path, content, message string }{
		"map":             {"Assets/Maps/field.tmx", "<map>\n<layer", "Assets/Maps/field.tmx:2:1: error: the XML is broken*"},
		"tileset":         {"Assets/Maps/ground.tsx", "<tileset>", "Assets/Maps/ground.tsx:1:*the XML is broken*"},
		"useless tileset": {"Assets/Maps/ground.tsx", "<tileset><image/></tileset>", "Assets/Maps/ground.tsx:1:1: error: the tileset needs*"},
		"missing tileset": {"Assets/Maps/field.tmx", mapOf("grund.tsx", "1"), `Assets/Maps/field.tmx:2:1: error: *did you mean "Maps/ground.tsx"?`},
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t, field)
			before, m := w.loadField()
			w.write(files{c.path: c.content})
			b, kept := w.loadField()
			if wantMessages(t, b, c.message); kept != m || b.Hash != before.Hash {
				t.Error("the last good version is not live")
			}
			w.write(field)
			wantMessages(t, w.Load())
		})
	}
}

func TestFaultyModLeavesTheMapBeneath(t *testing.T) {
	for path, content := range map[string]string{
		"field.tmx":  `<map infinite="1"/>`,
		"ground.tsx": "<tileset><image/></tileset>",
	} {
		w := newWorld(t, field)
		w.write(files{"Mods/bad/Maps/" + path: content})
		b, m := w.loadField()
		if wantMessages(t, b, "Mods/bad/Maps/"+path+":1:1: error: *"); m == nil {
			t.Errorf("a bad %s took the map away", path)
		}
		for _, d := range b.Diagnostics {
			if strings.HasPrefix(d.File, "Mods/bad") && d.Mod != "bad" {
				t.Errorf("%s is blamed on %q", d, d.Mod)
			}
		}
	}
}

func TestModsShareTilesetsAndConflictOverMaps(t *testing.T) {
	w := newWorld(t, field)
	w.write(files{
		"Mods/a/Maps/field.tmx": mapOf("../../../Assets/Maps/ground.tsx", "1"),
		"Mods/b.zip": files{
			"Maps/field.tmx":          mapOf("sets/own.json", "1,1,1"),
			"Maps/sets/own.json":      `{"type": "tileset", "tilewidth": 16, "tileheight": 16, "columns": 2, "tilecount": 2, "image": "..\\..\\sprites\\Slime.png"}`,
			"Maps/my.tiled-project":   "{}",
			"Maps/my.tiled-session":   "{}",
			"Maps/exported/also.json": `{"type": "map", "width": 1, "height": 1, "tilewidth": 8, "tileheight": 8}`,
		}.zip(),
	})
	b, m := w.loadField()
	wantMessages(t, b, "Mods/b.zip/Maps/field.tmx:1:1: warning: conflict: a and b each supply Maps/field.tmx*")
	if m.Width != 3 || len(w.rules.input.Maps) != 2 {
		t.Errorf("got a width of %d, and %d maps", m.Width, len(w.rules.input.Maps))
	}
	w.remove("Mods/b.zip")
	if b, m = w.loadField(); m.Width != 1 {
		t.Errorf("the map that borrows a base tileset did not win: %v", messages(b))
	}
}

func TestMapPicturesAreChecked(t *testing.T) {
	for picture, message := range map[string]string{
		"gruond.png": `no layer has a usable picture "Maps/gruond.png"; did you mean "Maps/ground.png"?`,
		"ground.jpg": "*is not a PNG*",
		"small.png":  "Assets/Maps/small.png is 16×16, too small*",
	} {
		w := newWorld(t, field)
		w.write(files{
			"Assets/Maps/ground.tsx": tilesetOf(picture, false),
			"Assets/Maps/small.png":  pngOf(16, 16),
			"Assets/Maps/twin.tmx":   mapOf("ground.tsx", "2"),
		})
		wantMessages(t, w.Load(), "Assets/Maps/ground.tsx:2:1: error: "+message)
	}
}

func TestMapOutsideMapsIsPointedHome(t *testing.T) {
	w := newWorld(t, files{"Mods/a/mod.toml": "", "Mods/a/Data/field.tmx": "", "Mods/a/Maps/field.tmx.txt": ""})
	wantMessages(t, w.Load(), `Mods/a/Data/*did you mean "Maps/field.tmx"?`, `Mods/a/Maps/*did you mean "Maps/field.tmx"?`)
}

func TestATilesetThatStatesNoSizeTakesThatOfItsPicture(t *testing.T) {
	w := newWorld(t, files{
		"Mods/a/Maps/s.tmx": `<map width="2" height="1" tilewidth="16" tileheight="16">
			<tileset firstgid="1" tilewidth="16" tileheight="16"><image source="t.png"/></tileset>
			<tileset firstgid="9"><tile id="0"><image source="t.png"/></tile></tileset>
			<layer><data>2,9</data></layer></map>`,
	})
	for size, rects := range map[[2]int]string{{32, 16}: "(16,0)-(32,16) (0,0)-(32,16)", {16, 48}: "(0,16)-(16,32) (0,0)-(16,48)"} {
		w.write(files{"Mods/a/Maps/t.png": pngOf(size[0], size[1])})
		b := w.Load()
		wantMessages(t, b)
		tiles := b.Content.Maps["maps/s.tmx"].Tiles
		want(t, "tiles", fmt.Sprint(tiles[1].Rect, tiles[2].Rect), rects)
	}
}

func TestWatchFollowsTilesetsAndTheirPictures(t *testing.T) {
	still := newWorld(t, field)
	before, w := still.Load().Hash, still.watch()
	w.write(files{"Assets/Maps/ground.tsx": tilesetOf("ground.png", true)})
	w.until("another hash", func(b *Bundle) bool { return b.Hash != before })
	w.write(files{"Assets/Maps/ground.png": pngOf(32, 48)})
	w.until("the taller picture", func(b *Bundle) bool { return b.Pictures["maps/ground.png"].Image.Rect.Dy() == 48 })
}
