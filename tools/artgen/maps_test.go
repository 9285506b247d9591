package main

import (
	"image"
	"regexp"
	"slices"
	"strconv"
	"testing"
)

var packedLayer = regexp.MustCompile(`"zlib">[^<]*`)

func layouts(t *testing.T) []*layout {
	t.Helper()
	return must(t, func() ([]*layout, error) { return loadLayouts(sources) })
}

// reachable is every cell that a square body of the given width can cover, walking from the start.
func reachable(l *layout, width int) map[image.Point]bool {
	covered, seen := map[image.Point]bool{}, map[image.Point]bool{}
	for queue := []image.Point{image.Pt(l.start().cell())}; len(queue) > 0; queue = queue[1:] {
		p := queue[0]
		if seen[p] {
			continue
		}
		seen[p] = true
		var body []image.Point
		for i := range width * width {
			body = append(body, p.Add(image.Pt(i%width, i/width)))
		}
		if slices.ContainsFunc(body, func(c image.Point) bool { return l.solid(c.X, c.Y) }) {
			continue
		}
		for _, c := range body {
			covered[c] = true
		}
		queue = append(queue, image.Pt(p.X+1, p.Y), image.Pt(p.X-1, p.Y), image.Pt(p.X, p.Y+1), image.Pt(p.X, p.Y-1))
	}
	return covered
}

func TestMapsHaveRoomToWalk(t *testing.T) {
	for _, l := range layouts(t) {
		byPlayer, byBoss := reachable(l, 1), reachable(l, 4)
		for i := range l.w * l.h {
			x, y := i%l.w, i/l.w
			if !l.solid(x, y) && !byPlayer[image.Pt(x, y)] {
				t.Errorf("%s: %d,%d is cut off", l.name, x, y)
			}
			if l.solid(x, y) && l.start().distance(point{float64(x), float64(y)}) < clearing {
				t.Errorf("%s: %d,%d is a wall near the start", l.name, x, y)
			}
		}
		for _, e := range l.entities {
			if !byBoss[image.Pt(e.at.cell())] {
				t.Errorf("%s: no passage four tiles wide leads to the %s at %v", l.name, e.name, e.at)
			}
		}
	}
}

// Light is the players' to make, so scenery must stay well under the opacity that lights ground.
func TestSceneryOnlyGlimmers(t *testing.T) {
	const brightest = 0.4
	for _, l := range layouts(t) {
		for _, p := range l.props {
			light := propKinds[propIndex(p.name)].light
			if light.radius == 0 {
				continue
			}
			if opacity, err := strconv.ParseUint(light.colour[1:3], 16, 8); err != nil || float64(opacity)/255 > brightest {
				t.Errorf("%s: the %s at %v shines with %s", l.name, p.name, p.at, light.colour)
			}
		}
	}
}

func TestMapsMatchTheirSources(t *testing.T) {
	documents, atlases, err := renderMaps(must(t, testPictures))
	if err != nil {
		t.Fatal(err)
	}
	for _, d := range documents {
		// Packed layers are left out, because their bytes depend on the version of Go.
		unpacked := func(text string) string { return packedLayer.ReplaceAllString(text, "") }
		if unpacked(string(committed(t, d.path))) != unpacked(d.text) {
			t.Errorf("%s %s", d.path, staleHint)
		}
	}
	checkPictures(t, atlases)
}
