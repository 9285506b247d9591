package scene

import (
	"math"

	"duskward/internal/data"
	"duskward/internal/data/tiled"
	"duskward/internal/game/vec"
	"duskward/internal/runtime/gfx"
)

// tiles holds the look of each tile of the map, until the map or the atlas changes.
type tiles struct {
	of    *tiled.Map
	epoch int
	looks []look
	// overhang is how many cells the largest tile reaches beyond its own.
	overhang int
}

func (s *Scene) tileLook(m *data.Map, index int32) *look {
	t := &s.tiles
	if t.of != m.Map || t.epoch != s.atlas.Epoch {
		*t = tiles{of: m.Map, epoch: s.atlas.Epoch, looks: make([]look, len(m.Tiles))}
		for _, tile := range m.Tiles {
			t.overhang = max(t.overhang, (tile.Rect.Dx()-1)/m.TileWidth, (tile.Rect.Dy()-1)/m.TileHeight)
		}
	}
	tile := &m.Tiles[index]
	if len(tile.Frames) > 0 {
		index = animatedTile(tile.Frames, s.seconds)
		tile = &m.Tiles[index]
	}
	l := &t.looks[index]
	if l.frames == nil {
		var region gfx.Region
		if picture := s.bundle.Pictures[data.PathKey(tile.Picture)]; picture != nil {
			region = s.atlas.Picture(picture.Image).Frame(tile.Rect.Intersect(picture.Image.Rect))
		}
		*l = look{frames: []gfx.Region{region}, tint: white, scale: 1, anchor: vec.V{X: region.W / 2, Y: region.H}, girth: region.W * 0.7}
	}
	return l
}

func animatedTile(frames []tiled.Frame, seconds float64) int32 {
	var total float64
	for _, frame := range frames {
		total += float64(frame.Seconds)
	}
	left := math.Mod(seconds, total)
	for _, frame := range frames {
		if left -= float64(frame.Seconds); left < 0 {
			return int32(frame.Tile)
		}
	}
	return int32(frames[0].Tile)
}

func (s *Scene) drawTiles() {
	m := s.world.Map()
	if m == nil {
		return
	}
	s.tileLook(m, 0)
	for i := range m.Layers {
		layer := &m.Layers[i]
		at := m.InWorld(layer.Offset)
		corner, color := s.onCanvas(vec.V{X: at[0], Y: at[1]}), gfx.Faded(white, layer.Opacity)
		left, top := int(-corner.X)/m.TileWidth, int(-corner.Y)/m.TileHeight
		for row := max(top, 0); row < min(top+height/m.TileHeight+2+s.tiles.overhang, m.Height); row++ {
			for column := max(left-s.tiles.overhang, 0); column < min(left+width/m.TileWidth+2, m.Width); column++ {
				if cell := layer.Cells[row*m.Width+column]; cell.Tile != 0 {
					s.drawTile(&s.tileLook(m, cell.Tile).frames[0], cell, corner.Add(vec.V{X: float32(column * m.TileWidth), Y: float32((row + 1) * m.TileHeight)}), color)
				}
			}
		}
	}
}

// drawTile draws a tile from its bottom left corner. As in Tiled, the diagonal flip comes first.
func (s *Scene) drawTile(region *gfx.Region, cell tiled.Cell, foot vec.V, color data.Color) {
	w, h := region.W, region.H
	if cell.Diagonal {
		w, h = h, w
	}
	left, right, top, bottom := foot.X, foot.X+w, foot.Y-h, foot.Y
	if cell.FlipX {
		left, right = right, left
	}
	if cell.FlipY {
		top, bottom = bottom, top
	}
	second, third := vec.V{X: right, Y: top}, vec.V{X: left, Y: bottom}
	if cell.Diagonal {
		second, third = third, second
	}
	s.batch.Corners(region, vec.V{X: left, Y: top}, second, third, vec.V{X: right, Y: bottom}, color)
}

// gatherMap adds the map's lights and the scenery that stands on it.
func (s *Scene) gatherMap() {
	m := s.world.Map()
	if m == nil {
		return
	}
	inWorld := func(p tiled.Point) vec.V { return vec.V{X: m.InWorld(p)[0], Y: m.InWorld(p)[1]} }
	for _, l := range m.Lights {
		s.addLight(&data.Light{Radius: l.Radius, Color: l.Color, Flicker: l.Flicker}, inWorld(l.At), 0)
	}
	for i := range m.Scenery {
		thing := &m.Scenery[i]
		at := s.onCanvas(inWorld(thing.At))
		if !visible(at, max(thing.Width, thing.Height)) {
			continue
		}
		l := s.tileLook(m, thing.Tile)
		frame := &l.frames[0]
		if frame.W != thing.Width && frame.W > 0 { // it was resized in Tiled
			resized := *l
			resized.scale, resized.girth = thing.Width/frame.W, l.girth*thing.Width/frame.W
			l = &resized
		}
		s.actors.standing = append(s.actors.standing, actor{look: l, frame: frame, at: at, color: white, row: rowOf(at.Y), left: thing.FlipX, scenery: true})
	}
}
