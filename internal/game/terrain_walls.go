package game

import (
	"fmt"
	"image"
	"slices"

	"duskward/internal/data"
	"duskward/internal/game/vec"
)

// The values of TerrainEdits.Walls.
const (
	wallCleared = 1 + iota
	wallOfStage
	firstLook
)

// maxWallLooks is how many different looks the walls can have at once, besides the stage's.
const maxWallLooks = 256

// WallGrid returns the grid that walls lie on.
func (w *World) WallGrid() Grid { return w.terrain.grid }

// SetWall makes a box a wall, or open ground whatever the map has there. A nil look is the stage's.
// It reports whether any of the box is in the stage.
func (w *World) SetWall(corner, size vec.V, solid bool, look *data.WallLook) (bool, error) {
	t := &w.terrain
	area := t.grid.under(corner, size)
	inStage := corner.X < t.high.X && corner.Y < t.high.Y && corner.X+size.X > t.low.X && corner.Y+size.Y > t.low.Y
	switch {
	case solid && t.source == nil && inStage && (w.beyondReach(corner) || w.beyondReach(corner.Add(size))):
		return false, fmt.Errorf("on a stage without a map, walls must lie within %d units of the middle", MaxWallReach)
	case area.Empty():
		return false, nil
	case !w.canEditTerrain():
		return false, errTerrainWork
	}
	value := uint32(wallCleared)
	if solid {
		var err error
		if value, err = w.wallValue(look); err != nil {
			return false, err
		}
	}
	if t.wallEdits == nil {
		t.wallEdits = newOverlay(t.grid)
	}
	w.writeWalls(area, value)
	w.repaint(area)
	return true, nil
}

// beyondReach reports whether the place in the stage that is nearest to a point is past MaxWallReach.
func (w *World) beyondReach(pos vec.V) bool {
	pos = w.inStage(pos)
	return max(pos.X, -pos.X, pos.Y, -pos.Y) > MaxWallReach
}

func (w *World) writeWalls(area image.Rectangle, value uint32) {
	overlay := w.terrain.wallEdits
	w.edits().Walls = overlay
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			overlay.Cells.set(y*overlay.Columns+x, value)
		}
	}
}

// wallValue returns what stands for a look. When there is no room for a new one, it takes that of one which no wall has.
func (w *World) wallValue(look *data.WallLook) (uint32, error) {
	if look == nil {
		return wallOfStage, nil
	}
	edits := w.edits()
	w.chargeTerrain(len(edits.Looks) / 2)
	i := slices.IndexFunc(edits.Looks, look.Equal)
	switch {
	case i >= 0:
	case len(edits.Looks) < maxWallLooks:
		i, edits.Looks = len(edits.Looks), append(edits.Looks, *look)
	default:
		used := make([]bool, firstLook+len(edits.Looks))
		if overlay := w.terrain.wallEdits; overlay != nil {
			w.chargeTerrain(len(overlay.Cells.values) / 16)
			for _, value := range overlay.Cells.values {
				used[value] = true
			}
		}
		i = slices.Index(used[firstLook:], false)
		if i < 0 {
			return 0, fmt.Errorf("the walls have the limit of %d different looks", maxWallLooks)
		}
		edits.Looks[i] = *look
	}
	return uint32(firstLook + i), nil
}

// WallEdit tells what scripts have done to a cell of the WallGrid. look is that of a wall which they have set, or nil.
func (w *World) WallEdit(cell image.Point) (look *data.WallLook, cleared bool) {
	overlay := w.terrain.wallEdits
	if overlay == nil || !cell.In(overlay.Bounds()) {
		return nil, false
	}
	switch value := overlay.Cells.values[cell.Y*overlay.Columns+cell.X]; value {
	case 0, wallCleared:
		return nil, value == wallCleared
	case wallOfStage:
		return &w.stage.Wall, false
	default:
		return &w.Terrain[w.stage.ID].Looks[value-firstLook], false
	}
}

// HasWallEdits reports whether WallEdit can have anything to tell.
func (w *World) HasWallEdits() bool { return w.terrain.wallEdits != nil }
