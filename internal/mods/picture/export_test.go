package picture

import (
	"fmt"
	"image"
	"image/color"
	"strings"
	"testing"
)

// exported is a sheet whose pixels are told apart by a letter. A dot is clear.
var exported = func() *image.RGBA {
	rows := []string{"abcdefgh", "ijklmnop", "....q...", "........"}
	sheet := image.NewRGBA(image.Rect(0, 0, 8, 4))
	for y, row := range rows {
		for x, letter := range []byte(row) {
			if letter != '.' {
				sheet.SetRGBA(x, y, color.RGBA{R: letter, A: 0xff})
			}
		}
	}
	return sheet
}()

// entry is one of "frames". Its box is x, y, w, h in the sheet, and kept the same in a canvas of 2×2.
func entry(name string, box, kept [4]int, more string) string {
	rect := func(r [4]int) string {
		return fmt.Sprintf(`{"x": %d, "y": %d, "w": %d, "h": %d}`, r[0], r[1], r[2], r[3])
	}
	return fmt.Sprintf(`{"filename": "%s.aseprite", "frame": %s, "spriteSourceSize": %s,
		"sourceSize": {"w": 2, "h": 2}, "duration": 100%s}`,
		name, rect(box), rect(kept), more)
}

// plain is an untrimmed entry from the top of the sheet.
func plain(name string, x int) string { return entry(name, [4]int{x, 0, 2, 2}, [4]int{0, 0, 2, 2}, "") }

// atlasOf has the tag "walk".
func atlasOf(from, to int, direction string, entries ...string) string {
	return fmt.Sprintf(`{"frames": [%s], "meta": {"frameTags": [{"name": "walk", "from": %d, "to": %d, "direction": %q}]}}`,
		strings.Join(entries, ", "), from, to, direction)
}

// exports maps an option of the exporter to an atlas, and the frames of "walk" with their rows joined.
var exports = map[string]struct{ atlas, want string }{
	"Trim Cels": {
		atlasOf(0, 1, "",
			entry("s 0", [4]int{0, 0, 1, 1}, [4]int{0, 1, 1, 1}, ""), entry("s 1", [4]int{1, 0, 1, 2}, [4]int{1, 0, 1, 2}, "")),
		"..a. .b.j",
	},
	"Inner Padding":          {atlasOf(0, 0, "", entry("s", [4]int{1, 0, 4, 4}, [4]int{0, 0, 2, 2}, "")), "kl.."},
	"rotation":               {atlasOf(0, 0, "", entry("s", [4]int{0, 0, 2, 2}, [4]int{0, 0, 2, 2}, `, "rotated": true`)), "bjai"},
	"rotation, trimmed":      {atlasOf(0, 0, "", entry("s", [4]int{0, 0, 2, 1}, [4]int{0, 1, 2, 1}, `, "rotated": true`)), "..ai"},
	"Merge Duplicates":       {atlasOf(0, 1, "", plain("s 0", 0), plain("s 1", 0)), "abij abij"},
	"Ignore Empty":           {atlasOf(1, 3, "", plain("s 0", 0), plain("s 2", 2), plain("s 3", 4)), ".... cdkl efmn"},
	"Ignore Empty, at first": {atlasOf(0, 1, "", plain("s 1", 0)), ".... abij"},
	"Ignore Empty, at last":  {atlasOf(0, 2, "", plain("s 0", 0), plain("s 1", 2)), "abij cdkl ...."},
	"counting from 1":        {atlasOf(0, 1, "", plain("s 1", 0), plain("s 2", 2)), "abij cdkl"},
	"two sprites":            {atlasOf(0, 1, "", plain("s 0", 0), plain("t 0", 2)), "abij cdkl"},
	"Split Layers": {
		atlasOf(0, 1, "", plain("s (body) 0", 0), plain("s (body) 1", 2), entry("s (hat) 1", [4]int{4, 2, 2, 2}, [4]int{0, 0, 2, 2}, "")),
		"abij qdkl",
	},
	"Split Tags":        {atlasOf(5, 6, "reverse", plain("s #idle 0", 0), plain("s #walk 0", 2), plain("s #walk 1", 4)), "efmn cdkl"},
	"Ping-pong":         {atlasOf(0, 2, "pingpong", plain("s 0", 0), plain("s 1", 2), plain("s 2", 4)), "abij cdkl efmn cdkl"},
	"Ping-pong Reverse": {atlasOf(0, 2, "pingpong_reverse", plain("s 0", 0), plain("s 1", 2), plain("s 2", 4)), "efmn cdkl abij cdkl"},
}

func TestEveryExportOptionPlaysAsInAseprite(t *testing.T) {
	for option, c := range exports {
		atlas, err := readAtlas(c.atlas)
		if err != nil || !atlas.Fits(exported.Rect.Size()) {
			t.Errorf("%s: %v", option, err)
			continue
		}
		sheet := exported
		if atlas.Restored != (image.Point{}) {
			sheet = atlas.Restore(exported)
		}
		var got []byte
		for _, index := range atlas.Animations["walk"].Frames {
			frame := atlas.Frames[index]
			for i := range frame.Dx() * frame.Dy() {
				got = append(got, max(sheet.RGBAAt(frame.Min.X+i%frame.Dx(), frame.Min.Y+i/frame.Dx()).R, '.'))
			}
			got = append(got, ' ')
		}
		if string(got) != c.want+" " || atlas.Animations["walk"].FPS != 10 {
			t.Errorf("%s: got %q at %v a second, want %q", option, got, atlas.Animations["walk"].FPS, c.want)
		}
	}
}

func TestEachFrameLastsAsLongAsItSays(t *testing.T) {
	atlas, err := readAtlas(atlasOf(0, 1, "", plain("s 0", 0), strings.Replace(plain("s 1", 2), "100", "900", 1)))
	if err != nil {
		t.Fatal(err)
	}
	for _, animation := range []Animation{atlas.Animations["walk"], atlas.All} {
		for seconds, want := range map[float64]int{0: 0, 0.09: 0, 0.11: 1, 0.99: 1, 1.05: 0, 1.2: 1} {
			if got := animation.Looping(seconds, 60); got != want {
				t.Errorf("at %v s frame %d shows", seconds, got)
			}
		}
	}
}

func TestAnAtlasThatCannotBePlayedSaysWhy(t *testing.T) {
	huge := strings.ReplaceAll(atlasOf(0, 1, "", plain("s 0", 0), plain("s 1", 2)), `{"w": 2, "h": 2}`, `{"w": 4096, "h": 4096}`)
	for text, want := range map[string]string{
		atlasOf(0, 2, "", plain("one", 0), plain("two", 2)):     "Ignore Empty",
		atlasOf(4, 5, "", plain("s 0", 0), plain("s 1", 2)):     "export All Frames",
		atlasOf(0, 60000, "", plain("s 0", 0), plain("s 9", 2)): "between 0 and 1",
		huge: "over the limit of 4096×4096",
	} {
		if _, err := readAtlas(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
