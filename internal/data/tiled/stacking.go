package tiled

import "slices"

// stackScenery works out Flat and Depth, so that whatever overlaps is drawn in Tiled's order although scenery is sorted
// among the actors. It runs after checkCrowding, which bounds the area that it goes over.
func (m *Map) stackScenery() {
	if len(m.Scenery) == 0 {
		return
	}
	const finest, mostSquares = 8, 1024 // pixels, and squares a side
	grid := m.squares(max(finest, max(m.Width*m.TileWidth, m.Height*m.TileHeight)/mostSquares))

	// From the top down: what lies under a tile layer, or under scenery that does, is part of the ground.
	covered, layer := make([]bool, grid.columns*grid.rows), len(m.Layers)
	cover := func(low, high Point) {
		for square := range grid.each(low, high) {
			covered[square] = true
		}
	}
	for i := range slices.Backward(m.Scenery) {
		thing := &m.Scenery[i]
		for ; layer > thing.Layers; layer-- {
			m.eachTile(&m.Layers[layer-1], cover)
		}
		for square := range grid.each(thing.Bounds()) {
			thing.Flat = thing.Flat || covered[square]
		}
		if thing.Flat {
			cover(thing.Bounds())
		}
	}

	// From the bottom up: what lies on other scenery stands no farther back than that.
	depths := slices.Repeat([]float32{-maxNumber}, len(covered))
	for i := range m.Scenery {
		thing := &m.Scenery[i]
		low, high := thing.Bounds()
		thing.Depth = high.Y
		if thing.Flat {
			continue
		}
		for square := range grid.each(low, high) {
			thing.Depth = max(thing.Depth, depths[square])
		}
		for square := range grid.each(low, high) {
			depths[square] = thing.Depth
		}
	}
}
