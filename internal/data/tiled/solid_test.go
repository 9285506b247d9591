package tiled

import (
	"strings"
	"testing"
)

func sketch(m *Map, cell float32) string {
	columns, _, solid := m.Solid(cell)
	var b strings.Builder
	for i, s := range solid {
		if i > 0 && i%columns == 0 {
			b.WriteByte(' ')
		}
		b.WriteString(map[bool]string{true: "#", false: "."}[s])
	}
	return b.String()
}

func TestSolidTakesTilesAndShapes(t *testing.T) {
	m := load(t, "testdata", "Maps/sample.tmx")
	if got, want := sketch(m, 8), "..##..## ..##..## .....#.. .....#.. .#...... .#......"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestSolidShapes(t *testing.T) {
	box := func(x, y, width, height float32) []Point {
		return stretch(rectangle(Point{1, 1}), Cell{}, Point{x, y}, Point{width, height})
	}
	for name, c := range map[string]struct {
		wall []Point
		want string
	}{
		"drawn by eye":    {box(7.4, 8.5, 17, 7.9), ".... .##. .... ...."},
		"thin":            {box(9, 0, 1, 32), ".#.. .#.. .#.. .#.."},
		"thin, leftwards": {box(10, 0, -1, 32), ".#.. .#.. .#.. .#.."},
		"tiny":            {box(17, 17, 2, 2), ".... .... ..#. ...."},
		"off the map":     {box(-100, 16, 116, 100), ".... .... ##.. ##.."},
		"triangle":        {[]Point{{0, 0}, {33, 0}, {0, 33}}, "#### ###. ##.. #..."},
		"slanting line":   {stroke(Point{1, 4}, Point{28, 31}), "#... ##.. .##. ..##"},
	} {
		m := &Map{Width: 2, Height: 2, TileWidth: 16, TileHeight: 16, Walls: [][]Point{c.wall}}
		if got := sketch(m, 8); got != c.want {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
}

func TestTheBaseMapsFencesBlock(t *testing.T) {
	const cell = 8
	for _, name := range []string{"moor", "pass"} {
		m, fences := load(t, "../../../Assets", "Maps/"+name+".tmx"), 0
		columns, _, solid := m.Solid(cell)
		for _, thing := range m.Scenery {
			if m.Tiles[thing.Tile].Picture != "Sprites/props/fence.png" {
				continue
			}
			fences++
			low, high := thing.Bounds()
			for x := int(low.X) + 2; x < int(high.X)-2; x++ {
				if !solid[int(high.Y-3)/cell*columns+x/cell] {
					t.Fatalf("%s: the fence at %v is open at x = %d", name, low, x)
				}
			}
		}
		if fences == 0 {
			t.Errorf("the %s has no fence", name)
		}
	}
}
