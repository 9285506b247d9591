package mods

import (
	"archive/zip"
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"image"
	"image/color"
	"image/png"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"
)

// fileGroup is a number of files of one size, by the pattern of their names.
type fileGroup struct {
	pattern string
	count   int
	size    uint64
}

func zipClaiming(groups ...fileGroup) string {
	var headers []zip.FileHeader
	for _, g := range groups {
		for i := range g.count {
			headers = append(headers, zip.FileHeader{Name: fmt.Sprintf(g.pattern, i), UncompressedSize64: g.size})
		}
	}
	return claims(len(headers), func(i int) zip.FileHeader { return headers[i] })
}

func TestEveryKindOfFileDrawsOnOneBudget(t *testing.T) {
	for pattern, groups := range map[string][]fileGroup{
		"its sounds":          {{"Audio/%d.wav", 600, 1_500_000}},
		"OGG, MP3 and FLAC":   {{"Audio/%d.ogg", 5000, 4}},
		"its fonts":           {{"Fonts/%d.ttf", 10, 32 << 20}},
		"its scripts":         {{"Scripts/%d.lua", 40, 1 << 20}},
		"its shaders*8 MiB":   {{"Shaders/%d.kage", 10, 1 << 20}},
		"its shaders*files":   {{"Shaders/%d.kage", 2000, 4}},
		"its maps*1000 files": {{"Maps/%d.tmx", 2000, 4}},
		// Each of these would fit alone.
		"share*its scripts": {{"Scripts/%d.lua", 20, 1 << 20}, {"Audio/%d.wav", 2, 60 << 20}, {"Fonts/%d.ttf", 3, 30 << 20}},
	} {
		t.Run(pattern, func(t *testing.T) {
			b := newWorld(t, files{"Mods/a.zip": zipClaiming(groups...), "Mods/b/Data/enemies.toml": slime("speed = 7")}).loadCheaply()
			wantMessages(t, b, "Mods/a.zip*error*budget*"+pattern)
			want(t, "speed", speed(b), "7")
		})
	}
}

func TestTheBudgetHasRoomForEachLimitThatItNames(t *testing.T) {
	for e, count := range (account{
		dataBytes: 32 << 20, dataValues: 2_000_000, scriptBytes: 32 << 20, pixels: 8 * 4096 * 4096, sheetFrames: 8e6,
		soundBytes: 350 << 20, compressedSounds: 4000, fontBytes: 250 << 20, shaderBytes: 8 << 20, shaderFiles: 1000,
		mapFiles: 1000, mapCells: 40e6, tilesetBytes: 128 << 20,
	}) {
		a := &account{}
		if err := a.draw(expense(e), count); err != nil {
			t.Error(err)
		}
		if err := a.draw(expense(e), count/4); err == nil || !strings.Contains(err.Error(), prices[e].advice) {
			t.Errorf("a quarter more than %d: %v", count, err)
		}
	}
}

// nearlyFull is a mod that leaves about 25 million steps of work in its budget. Its sounds are covered, and so never read.
func nearlyFull(t *testing.T, more files) *world {
	w := newWorld(t, more)
	for i := range 47 {
		w.write(files{fmt.Sprintf("Mods/a/Audio/%d.wav", i): "", fmt.Sprintf("Mods/b/Audio/%d.wav", i): wavOf(11025)})
		w.must(os.Truncate(w.path(fmt.Sprintf("Mods/a/Audio/%d.wav", i)), 25_000_000/3))
	}
	w.write(files{"Mods/b/mod.toml": `dependencies = ["a"]`})
	return w
}

func TestMapsDrawOnWhatTheOtherFilesLeave(t *testing.T) {
	var packed bytes.Buffer
	z := zlib.NewWriter(&packed)
	_, _ = z.Write(make([]byte, 4*512*512))
	_ = z.Close()
	layer := `<layer><data encoding="base64" compression="zlib">` + base64.StdEncoding.EncodeToString(packed.Bytes()) + `</data></layer>`
	text := `<map width="512" height="512" tilewidth="1" tileheight="1">` + strings.Repeat(layer, 2) + `</map>`
	w := nearlyFull(t, files{"Mods/a/Maps/1.tmx": text, "Mods/a/Maps/2.tmx": text})
	for range 2 { // the second time, the first map is not read again
		b := w.Load()
		wantMessages(t, b, "Mods/a/Maps/2.tmx*error*budget*its sounds")
		want(t, "maps", slices.Sorted(maps.Keys(b.Content.Maps)), []string{"maps/1.tmx"})
	}
	w.must(os.Remove(w.path("Mods/a/Audio/0.wav")))
	wantMessages(t, w.Load())
}

func trimmedAtlas(side int) string {
	return fmt.Sprintf(`{"frames": [{"frame": {"x": 1, "y": 0, "w": 1, "h": 1}, "duration": 250,
		"spriteSourceSize": {"x": 3, "y": 2, "w": 1, "h": 1}, "sourceSize": {"w": %d, "h": %[1]d}}]}`, side)
}

func TestATrimmedSheetIsRestoredIfTheBudgetAllows(t *testing.T) {
	exported, red := image.NewRGBA(image.Rect(0, 0, 2, 1)), color.RGBA{R: 0xff, A: 0xff}
	exported.SetRGBA(1, 0, red)
	var content bytes.Buffer
	_ = png.Encode(&content, exported)
	w := nearlyFull(t, files{"Mods/a/Sprites/a.png": content.String(), "Mods/a/Sprites/a.json": trimmedAtlas(4)})
	p := w.Load().Pictures["sprites/a.png"]
	want(t, "frames", p.Frames, []image.Rectangle{image.Rect(0, 0, 4, 4)})
	want(t, "the pixel", p.Image.RGBAAt(3, 2), red)
	want(t, "the speed without tags", p.Animation("walk").FPS, 4.0)
	want(t, "it is kept", w.Load().Pictures["sprites/a.png"] == p, true)

	w.write(files{"Mods/a/Sprites/a.json": trimmedAtlas(4096)})
	wantMessages(t, w.loadCheaply(), "Mods/a/Sprites/a.json*error*budget")
}

func TestAPictureWithALongHeaderLoads(t *testing.T) {
	var content bytes.Buffer
	_ = png.Encode(&content, image.NewPaletted(image.Rect(0, 0, 5, 3), color.Palette{color.Black}))
	const firstChunkEnd = 33
	note := "tEXt" + strings.Repeat("x", 1<<16)
	chunk := binary.BigEndian.AppendUint32([]byte("\x00\x01\x00\x00"+note), crc32.ChecksumIEEE([]byte(note)))
	b := newWorld(t, files{"Mods/a/Sprites/a.png": string(slices.Insert(content.Bytes(), firstChunkEnd, chunk...))}).Load()
	wantMessages(t, b)
	want(t, "size", b.Pictures["sprites/a.png"].Image.Rect.Size(), image.Pt(5, 3))
}
