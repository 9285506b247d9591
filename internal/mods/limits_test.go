package mods

import (
	"archive/zip"
	"bytes"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"os"
	"runtime"
	"strings"
	"testing"

	"duskward/internal/data/parse"
	"duskward/internal/mods/pak"
)

// claims makes a zip from headers alone: each entry holds a few bytes, whatever it says.
func claims(count int, header func(i int) zip.FileHeader) string {
	var b bytes.Buffer
	archive := zip.NewWriter(&b)
	for i := range count {
		h := header(i)
		h.CompressedSize64 = 4
		entry, _ := archive.CreateRaw(&h)
		_, _ = entry.Write([]byte("tiny"))
	}
	_ = archive.Close()
	return b.String()
}

func claim(h zip.FileHeader) string { return claims(1, func(int) zip.FileHeader { return h }) }

func pngClaiming(width, height uint32) string {
	content := []byte(pngOf(1, 1))
	binary.BigEndian.PutUint32(content[16:], width)
	binary.BigEndian.PutUint32(content[20:], height)
	binary.BigEndian.PutUint32(content[29:], crc32.ChecksumIEEE(content[12:29]))
	return string(content)
}

// loadCheaply fails if loading allocates as much as reading the offending file would.
func (w *world) loadCheaply() *Bundle {
	w.Helper()
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	b := w.Load()
	runtime.ReadMemStats(&after)
	if allocated := (after.TotalAlloc - before.TotalAlloc) >> 20; allocated > 60 {
		w.Errorf("loading allocated %d MiB", allocated)
	}
	return b
}

func TestAFileOverItsLimitIsRefusedUnread(t *testing.T) {
	for path, limit := range map[string]int64{
		"Data/enemies.toml": 8, "Dialogue/a.yaml": 8, "Scripts/a.lua": 1, "Audio/hit.wav": 64, "mod.toml": 1, "Sprites/slime.png": 130,
	} {
		w := newWorld(t, files{"Mods/a/" + path: pngOf(1, 1)})
		w.must(os.Truncate(w.path("Mods/a/"+path), limit<<20+1))
		w.write(files{"Mods/b.zip": claim(zip.FileHeader{Name: path, UncompressedSize64: uint64(limit<<20 + 1)})})
		inZip := fmt.Sprintf("b.zip/%s*error*limit of %d MiB", path, limit)
		wantMessages(t, w.loadCheaply(), fmt.Sprintf("a/%s*error*limit of %d MiB", path, limit), inZip)
	}
}

func TestAFileAtItsLimitLoads(t *testing.T) {
	text := slime("speed = 7") + strings.Repeat("# ----- a comment ......\n", parse.MaxSize/25)
	b := newWorld(t, files{"Mods/a/Data/enemies.toml": text[:parse.MaxSize], "Mods/a/Sprites/wide.png": pngOf(4096, 1)}).Load()
	wantMessages(t, b)
	want(t, "speed", speed(b), "7")
}

func TestLimitsOnArchivesAndWholeMods(t *testing.T) {
	numbered := func(format string, size uint64) func(int) zip.FileHeader {
		return func(i int) zip.FileHeader {
			return zip.FileHeader{Name: fmt.Sprintf(format, i), UncompressedSize64: size}
		}
	}
	link := zip.FileHeader{Name: "Data/enemies.toml", UncompressedSize64: 4}
	link.SetMode(os.ModeSymlink | 0o777)
	pictures := files{}
	for i := range 9 {
		pictures[fmt.Sprintf("Sprites/%d.png", i)] = pngClaiming(4096, 4096)
	}
	for pattern, archive := range map[string]string{
		"limit of 1 GiB":                   claims(17, numbered("Audio/%d.wav", 64<<20)),
		"more than the limit of 1 GiB":     claim(zip.FileHeader{Name: "a", UncompressedSize64: 1<<64 - 1}),
		"limit of 50000 files":             claims(pak.MaxFiles+1, numbered("%d", 4)),
		"more than the limit of 50000":     claims(400, numbered("%d"+strings.Repeat("x", 60_000), 4)),
		"limit of 32 MiB for one mod":      claims(5, numbered("Data/enemies/%d.toml", 8<<20)),
		"about 2000000 values":             files{"Data/enemies.toml": "[slime.custom]\na = [" + strings.Repeat("1,", 2_000_000) + "]"}.zip(),
		"8 pictures of 4096×4096":          pictures.zip(),
		"4097×1, over the limit of 4096":   files{"Sprites/a.png": pngClaiming(4097, 1)}.zip(),
		"1000000000×1000000000, over":      files{"Sprites/a.png": pngClaiming(1e9, 1e9)}.zip(),
		"limit of 64 levels":               files{"Data/enemies.json": strings.Repeat("[", 1e6)}.zip(),
		"Data/enemies.toml*zip is damaged": claim(zip.FileHeader{Name: "Data/enemies.toml", UncompressedSize64: 2}),
		`../x.toml*outside`:                files{"Data/../../x.toml": ""}.zip(),
		`..\\x*outside`:                    files{`..\x`: ""}.zip(),
		"/tmp/x*outside":                   files{"/tmp/x": ""}.zip(),
		"C:*outside":                       files{`C:\x`: ""}.zip(),
		"link":                             claim(link),
		"password":                         claim(zip.FileHeader{Name: "mod.toml", Flags: 1}),
		"Deflate":                          claim(zip.FileHeader{Name: "mod.toml", Method: 14}),
	} {
		t.Run(pattern, func(t *testing.T) {
			b := newWorld(t, files{"Mods/a.zip": archive, "Mods/b/Data/enemies.toml": slime("speed = 7")}).loadCheaply()
			wantMessages(t, b, "Mods/a.zip*"+pattern)
			want(t, "speed", speed(b), "7")
		})
	}
}

func TestNoLinkLeavesAMod(t *testing.T) {
	w := newWorld(t, files{"outside/player.toml": "move_speed = 1", "Mods/a/docs/shared.toml": slime("speed = 7")})
	w.link("Mods/a/Data/enemies.toml", "../docs/shared.toml")
	w.link("Mods/a/Data/player.toml", w.path("outside/player.toml"))
	w.link("Mods/a/Locale", "../../outside")
	w.link("Mods/a/Data/loop", "..")
	w.link("Mods/a/Data/self.toml", "self.toml")
	w.link("Mods/gone", "nowhere")
	b := w.Load()
	wantMessages(t, b, "a/Data/player.toml*error*outside", "a/Locale*error*outside", "loop*error*holds it", "self.toml*nowhere", "Mods/gone*nowhere")
	want(t, "values", []string{speed(b), value(b, "player.move_speed")}, []string{"7", "250"})

	w.link("Assets/Data", "../outside")
	want(t, "a link in Assets/", value(w.Load(), "player.move_speed"), "1")
}
