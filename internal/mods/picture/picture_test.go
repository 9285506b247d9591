package picture

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"slices"
	"strings"
	"testing"

	"duskward/internal/data/parse"
)

func TestDecodePremultipliesAndNamesEveryCut(t *testing.T) {
	source := image.NewNRGBA(image.Rect(0, 0, 3, 2))
	source.SetNRGBA(1, 1, color.NRGBA{R: 255, A: 128})
	var b bytes.Buffer
	_ = png.Encode(&b, source)
	if decoded, err := Decode(b.Bytes()); err != nil || decoded.RGBAAt(1, 1) != (color.RGBA{R: 128, A: 128}) {
		t.Errorf("got %v, %v", decoded, err)
	}
	for n := 1; n < b.Len(); n++ {
		if _, err := Decode(b.Bytes()[:n]); err == nil || !strings.Contains(err.Error(), "cut off") {
			t.Errorf("cut to %d bytes: %v", n, err)
		}
	}
}

func TestGridGoesRowByRowAndLeavesTheRest(t *testing.T) {
	if got := fmt.Sprint(Grid(image.Pt(5, 6), image.Pt(2, 3))); got != "[(0,0)-(2,3) (2,0)-(4,3) (0,3)-(2,6) (2,3)-(4,6)]" {
		t.Error(got)
	}
	if Grid(image.Pt(MaxSide, MaxSide), image.Pt(1, 1)) != nil {
		t.Error("want no frames past the limit")
	}
}

// hashAtlas has its keys out of alphabetical order, as Aseprite's are from the tenth frame on.
const hashAtlas = `{"frames": {
	"orc 9.aseprite":  {"frame": {"x": 0, "y": 0, "w": 8, "h": 9}, "rotated": false, "duration": 100},
	"orc 10.aseprite": {"frame": {"x": 8, "y": 0, "w": 8, "h": 9}, "duration": 100},
	"orc 11.aseprite": {"frame": {"x": 0, "y": 9, "w": 8, "h": 9}, "duration": 200}},
	"meta": {"frameTags": [{"name": "Idle", "from": 0, "to": 1, "direction": "reverse"},
		{"name": "walk", "from": 0, "to": 2, "direction": "pingpong"}]}}`

func readAtlas(text string) (*Atlas, error) {
	root, problem := parse.File("a.json", []byte(text))
	if problem != nil {
		return nil, problem
	}
	atlas, problem := ReadAtlas(root)
	if problem != nil {
		return nil, problem
	}
	return atlas, nil
}

func TestReadAtlas(t *testing.T) {
	const want = "[(0,0)-(8,9) (8,0)-(16,9) (0,9)-(8,18)] map[idle:{[1 0] 10 []} walk:{[0 1 2 1] 8 [0.2 0.4 0.8 1]}] <nil>"
	atlas, err := readAtlas(hashAtlas)
	if got := fmt.Sprint(atlas.Frames, atlas.Animations, err); got != want {
		t.Error(got)
	}
	for _, c := range [][3]string{
		{`"x": 8`, `"x": -8`, "a.json:3:"}, {`"w": 8`, `"w": 0`, "whole numbers"},
		{`"to": 2`, `"to": 3`, "between 0 and 2"}, {`"frames"`, `"cels"`, `needs "frames"`},
	} {
		if _, err := readAtlas(strings.Replace(hashAtlas, c[0], c[1], 1)); err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("with %s: got %v, want %q", c[1], err, c[2])
		}
	}
}

func FuzzReadAtlas(f *testing.F) {
	f.Add(hashAtlas)
	for _, c := range exports {
		f.Add(c.atlas)
	}
	f.Add(`{"frames": [{"x": 0, "y": 0, "w": 1, "h": 1}], "meta": {"frameTags": [{"name": "a", "from": 0, "to": 0}]}}`)
	f.Fuzz(func(t *testing.T, text string) {
		atlas, err := readAtlas(text)
		if err != nil {
			return
		}
		if atlas.Fits(exported.Rect.Size()) && atlas.RestoreWork() < 1<<16 {
			atlas.Restore(exported)
		}
		for name, animation := range atlas.Animations {
			frames := animation.Frames
			if len(frames) == 0 || slices.Min(frames) < 0 || slices.Max(frames) >= len(atlas.Frames) || animation.FPS < 0 {
				t.Errorf("%q is %v, of %d frames", name, animation, len(atlas.Frames))
			}
		}
	})
}
