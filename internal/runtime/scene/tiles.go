package scene

import (
	"math"

	"duskward/internal/data"
	"duskward/internal/data/tiled"
	"duskward/internal/game/vec"
	"duskward/internal/runtime/gfx"
)

// tiles holds what is known of the map's tiles, until the map or the atlas changes.
type tiles struct {
	of    *tiled.Map
	epoch int
	// known runs beside the map's Tiles, and scenery beside its Scenery.
	known   []knownTile
	scenery []look
	// before and after are how far any tile reaches beyond its cell: left and up, and right and down.
	before, after vec.V
}

type knownTile struct {
	region gfx.Region
	found  bool
	// shows is the tile that stands for an animated one, as of a time.
	shows int32
	asOf  float64
}

// useMap returns the world's tiles as they are now, if it has any, ready to draw.
func (s *Scene) useMap() *data.Map {
	m, t := s.world.Tiles(), &s.tiles
	if m == nil || t.of == m.Map && t.epoch == s.atlas.Epoch && len(t.known) == len(m.Tiles) {
		return m
	}
	*t = tiles{of: m.Map, epoch: s.atlas.Epoch, known: make([]knownTile, len(m.Tiles)), scenery: make([]look, len(m.Scenery))}
	for _, tile := range m.Tiles {
		side := float32(max(tile.Rect.Dx(), tile.Rect.Dy())) // it may be turned
		t.before = vec.V{X: max(t.before.X, -tile.Offset.X), Y: max(t.before.Y, side-float32(m.TileHeight)-tile.Offset.Y)}
		t.after = vec.V{X: max(t.after.X, side-float32(m.TileWidth)+tile.Offset.X), Y: max(t.after.Y, tile.Offset.Y)}
	}
	for i := range m.Scenery {
		low, high := m.Scenery[i].Bounds()
		t.scenery[i] = look{girth: (high.X - low.X) * 0.7, placed: &m.Scenery[i]}
	}
	return m
}

// tileRegion returns what a tile shows now.
func (s *Scene) tileRegion(m *data.Map, index int32) *gfx.Region {
	known := &s.tiles.known[index]
	if frames := m.Tiles[index].Frames; len(frames) > 0 {
		if known.shows == 0 || known.asOf != s.seconds {
			known.shows, known.asOf = animatedTile(frames, s.seconds), s.seconds
		}
		index = known.shows
		known = &s.tiles.known[index]
	}
	if !known.found {
		tile := &m.Tiles[index]
		if picture := s.bundle.Pictures[data.PathKey(tile.Picture)]; picture != nil {
			known.region = s.atlas.Picture(picture.Image).Frame(tile.Rect.Intersect(picture.Image.Rect))
		}
		known.found = true
	}
	return &known.region
}

func animatedTile(frames []tiled.Frame, seconds float64) int32 {
	var total float64
	for _, frame := range frames {
		total += float64(frame.Seconds)
	}
	left := math.Mod(seconds, total)
	for _, frame := range frames {
		left -= float64(frame.Seconds)
		if left < 0 {
			return int32(frame.Tile)
		}
	}
	return int32(frames[0].Tile)
}

// onMap returns the pixel at which a point of the map is drawn.
func (s *Scene) onMap(m *data.Map, p tiled.Point) vec.V {
	return s.onCanvas(vec.V{X: m.Corner[0], Y: m.Corner[1]}).Add(vec.V{X: round(p.X), Y: round(p.Y)})
}

func (s *Scene) boxVisible(low, high vec.V) bool {
	return high.X > 0 && low.X < s.width && high.Y > 0 && low.Y < s.height
}

// drawTiles draws the tile layers, and between them the scenery that they cover.
func (s *Scene) drawTiles() {
	m := s.useMap()
	if m == nil {
		return
	}
	scenery := m.Scenery
	for i := range m.Layers {
		for ; len(scenery) > 0 && scenery[0].Layers <= i; scenery = scenery[1:] {
			if thing := &scenery[0]; thing.Flat && s.sceneryVisible(m, thing) {
				s.drawScenery(thing, s.tileRegion(m, thing.Tile), thing.Tint)
			}
		}
		if m.Layers[i].Cells != nil {
			s.drawLayer(m, &m.Layers[i])
		}
	}
}

func (s *Scene) drawLayer(m *data.Map, layer *tiled.Layer) {
	corner, t := s.onMap(m, layer.Offset), &s.tiles
	origin := corner.Sub(vec.V(layer.Offset))
	left, right := int(-corner.X-t.after.X)/m.TileWidth, int(s.width-corner.X+t.before.X)/m.TileWidth
	top, bottom := int(-corner.Y-t.after.Y)/m.TileHeight, int(s.height-corner.Y+t.before.Y)/m.TileHeight
	for row := max(top, 0); row <= min(bottom, m.Height-1); row++ {
		for column := max(left, 0); column <= min(right, m.Width-1); column++ {
			cell := layer.Cells[row*m.Width+column]
			if cell.Tile == 0 {
				continue
			}
			from, to := m.CellBounds(layer, column, row)
			low, high := origin.Add(vec.V(from)), origin.Add(vec.V(to))
			if !s.boxVisible(low, high) {
				continue
			}
			region := s.tileRegion(m, cell.Tile)
			size := vec.V{X: region.W, Y: region.H} // the frames of an animation may differ in size
			if cell.Diagonal {
				size.X, size.Y = size.Y, size.X
			}
			low.Y, high.X = high.Y-size.Y, low.X+size.X
			if !m.Tiles[cell.Tile].Solid || !s.drawBreached(region, cell, low, high, layer.Tint) {
				s.drawCell(region, cell, cornersOf(low, high), layer.Tint)
			}
		}
	}
}

func cornersOf(low, high vec.V) [4]vec.V {
	return [4]vec.V{low, {X: high.X, Y: low.Y}, {X: low.X, Y: high.Y}, high}
}

// drawCell draws a tile between its top left, top right, bottom left and bottom right corners.
// As in Tiled, the diagonal flip comes first.
func (s *Scene) drawCell(region *gfx.Region, cell tiled.Cell, p [4]vec.V, color data.Color) {
	if cell.FlipX {
		p = [4]vec.V{p[1], p[0], p[3], p[2]}
	}
	if cell.FlipY {
		p = [4]vec.V{p[2], p[3], p[0], p[1]}
	}
	if cell.Diagonal {
		p[1], p[2] = p[2], p[1]
	}
	s.batch.Corners(region, p[0], p[1], p[2], p[3], color)
}

func (s *Scene) sceneryVisible(m *data.Map, thing *tiled.Scenery) bool {
	const shadow = 0.125 // how far that reaches below it, for each pixel of its width
	low, high := thing.Bounds()
	return s.boxVisible(s.onMap(m, low), s.onMap(m, high).Add(vec.V{Y: (high.X - low.X) * shadow}))
}

// drawScenery puts the first corner on a whole pixel, and the others where they lie from that.
func (s *Scene) drawScenery(thing *tiled.Scenery, region *gfx.Region, color data.Color) {
	shift := s.onMap(s.world.Tiles(), thing.Corners[0]).Sub(vec.V(thing.Corners[0]))
	var corners [4]vec.V
	for i, p := range thing.Corners {
		corners[i] = shift.Add(vec.V(p))
	}
	s.drawCell(region, thing.Cell, corners, color)
}

// gatherMap adds the map's lights and the scenery that stands on it.
func (s *Scene) gatherMap() {
	m := s.useMap()
	if m == nil {
		return
	}
	for _, l := range m.Lights {
		at := m.InWorld(l.At)
		s.addWeakLight(data.Light{Radius: l.Radius, Color: l.Color, Flicker: l.Flicker}, vec.V{X: at[0], Y: at[1]}, 0)
	}
	for i := range m.Scenery {
		thing := &m.Scenery[i]
		if thing.Flat || !s.sceneryVisible(m, thing) {
			continue
		}
		low, high := thing.Bounds()
		s.actors.standing = append(s.actors.standing, actor{
			look: &s.tiles.scenery[i], frame: s.tileRegion(m, thing.Tile), color: thing.Tint, scenery: true,
			at: s.onMap(m, tiled.Point{X: (low.X + high.X) / 2, Y: high.Y}), row: s.rowOf(s.onMap(m, tiled.Point{Y: thing.Depth}).Y),
		})
	}
}
