package mods

import (
	"image"
	"testing"
)

const atlas = `{"frames": [{"frame": {"x": 0, "y": 0, "w": 10, "h": 16}, "duration": 250}, {"frame": {"x": 10, "y": 0, "w": 10, "h": 16}, "duration": 250}],
	"meta": {"frameTags": [{"name": "Walk", "from": 1, "to": 1}]}}`

func TestWhereFramesComeFrom(t *testing.T) {
	const sheet = "Mods/a/Sprites/slime.png"
	described := Animation{Frames: []int{2, 3}, FPS: 8}
	for name, c := range map[string]struct {
		files    files
		frame    image.Point
		count    int
		walk     Animation
		resized  bool
		messages []string
	}{
		"sprites":   {nil, image.Pt(8, 16), 4, described, false, nil},
		"same size": {files{sheet: pngOf(32, 16)}, image.Pt(8, 16), 4, described, false, nil},
		"a strip":   {files{sheet: pngOf(96, 32)}, image.Pt(32, 32), 3, Animation{Frames: []int{0, 1, 2}}, true, nil},
		"one":       {files{sheet: pngOf(20, 30)}, image.Pt(20, 30), 1, Animation{Frames: []int{0}}, true, nil},
		"resized beside a copy of the data": {
			files{"Assets/Sprites/slime.png": pngOf(64, 64), "Assets/Data/sprites.toml": builtin["Data/sprites.toml"]},
			image.Pt(64, 64), 1, Animation{Frames: []int{0}}, true, nil,
		},
		"resized and described": {
			files{sheet: pngOf(64, 32), "Mods/a/Data/sprites.toml": slime("frame = [16, 32]")},
			image.Pt(16, 32), 4, described, true, nil,
		},
		"described with fewer frames": {
			files{sheet: pngOf(32, 32), "Mods/a/Data/sprites.toml": slime("frame = [16, 32]")},
			image.Pt(16, 32), 2, Animation{Frames: []int{0, 1}, FPS: 5}, true, nil,
		},
		"a strip with an animation": {
			files{sheet: pngOf(96, 32), "Mods/a/Data/sprites.toml": slime("animations.walk.frames = [2, 1]")},
			image.Pt(32, 32), 3, Animation{Frames: []int{2, 1}, FPS: 8}, true, nil,
		},
		"a higher atlas": {
			files{sheet: pngOf(32, 16), "Mods/a/Sprites/Slime.json": atlas},
			image.Pt(10, 16), 2, Animation{Frames: []int{1}, FPS: 4}, false, nil,
		},
		"an atlas beneath a resized picture": {
			files{"Assets/Sprites/slime.json": atlas, sheet: pngOf(40, 40)},
			image.Pt(40, 40), 1, Animation{Frames: []int{0}}, true, nil,
		},
		"an atlas that does not fit": {
			files{sheet: pngOf(8, 8), "Mods/a/Sprites/slime.json": atlas},
			image.Pt(8, 8), 1, Animation{Frames: []int{0}}, true, []string{"slime.json*error*outside"},
		},
		"a broken atlas": {
			files{"Mods/a/Sprites/slime.json": "{}"}, image.Pt(8, 16), 4, described, false, []string{`slime.json*error*"frames"`},
		},
		"frames too large": {
			files{"Mods/a/Data/sprites.toml": slime("frame = [64, 64]")},
			image.Pt(16, 16), 2, Animation{Frames: []int{0, 1}, FPS: 5}, false, []string{"a/Data/sprites.toml:2:*error*64×64*32×16"},
		},
		"a frame past the end": {
			files{"Mods/a/Data/sprites.toml": slime("animations.walk.frames = [3, 4]")},
			image.Pt(8, 16), 4, Animation{Frames: []int{3}, FPS: 8}, false, []string{"a/Data/sprites.toml:2:*error*frame 4*0 to 3"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			b := newWorld(t, c.files).Load()
			wantMessages(t, b, c.messages...)
			p := b.Pictures["sprites/slime.png"]
			want(t, "frame", p.Frames[0].Size(), c.frame)
			want(t, "count", len(p.Frames), c.count)
			want(t, "walk", p.Animation("WALK"), c.walk)
			want(t, "any other name", p.Animation("dance"), c.walk)
			want(t, "resized", p.Resized, c.resized)
		})
	}
}
