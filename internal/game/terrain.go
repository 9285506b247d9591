package game

import (
	"fmt"
	"maps"
	"math"
	"slices"

	"duskward/internal/data"
	"duskward/internal/game/nav"
	"duskward/internal/game/vec"
)

// terrain is what follows from the stage and the run's edits: its edges, walls and tiles, and where its breakables stand.
type terrain struct {
	source    *data.Map
	low, high vec.V
	// fingerprint tells the stage's own edges and walls from others. Edits are no part of it.
	fingerprint uint64
	grid        Grid
	// own are the map's walls, and walls those that stand now. Each is nil if there are none. Ask World.walls for the latter.
	own, walls *nav.Walls
	edited
	finder nav.Finder

	breakables breakableIndex
}

const (
	// wallCell is the grain of walls, in art pixels.
	wallCell = 8
	// maxWallCells is the most cells across or down. A larger map gets a coarser grain.
	maxWallCells = 1024
	// MaxWallReach is how far from the origin walls and tiles can lie on a stage without a map.
	MaxWallReach = maxWallCells / 2 * wallCell * data.UnitsPerPixel
	// wallRadius is the widest that anything counts as against walls, so that a boss can follow
	// wherever a player goes.
	wallRadius = 14
)

// Map returns the stage's map as its file has it, or nil.
func (w *World) Map() *data.Map { return w.terrain.source }

// loadTerrain takes the stage's map and size, without the run's edits.
func (w *World) loadTerrain() {
	t, source := &w.terrain, w.content.Maps[data.PathKey(w.stage.Map)]
	tiles := source
	switch {
	case source == nil:
		t.loadOpenGround(point(w.stage.Size).Scale(0.5))
		tiles = t.blankTiles(w.content.Maps[data.PathKey(w.stage.TilesFrom)])
	case t.source == nil || source.Map != t.source.Map:
		t.loadMap(source)
	}
	t.source, t.walls, t.edited = source, t.own, edited{ownTiles: tiles, shown: tiles}
}

func (t *terrain) loadOpenGround(reach vec.V) {
	if reach == (vec.V{}) {
		reach = vec.V{X: vec.Far, Y: vec.Far}
	}
	t.own, t.low, t.high = nil, reach.Scale(-1), reach
	t.fingerprint = t.fingerprintOf(nil)
	const cell = wallCell * data.UnitsPerPixel
	half := func(reach float32) int { return max(int(math.Ceil(float64(min(reach, MaxWallReach))/cell)), 1) }
	columns, rows := half(reach.X), half(reach.Y)
	t.grid = Grid{vec.V{X: float32(-columns * cell), Y: float32(-rows * cell)}, vec.V{X: cell, Y: cell}, 2 * columns, 2 * rows}
}

func (t *terrain) loadMap(source *data.Map) {
	extent := source.Extent()
	t.low, t.high = point(source.Corner), point(source.InWorld(extent))
	cell := max(wallCell, max(extent.X, extent.Y)/(maxWallCells-1))
	columns, rows, solid := source.Solid(cell)
	t.grid = Grid{t.low, vec.V{X: cell, Y: cell}.Scale(data.UnitsPerPixel), columns, rows}
	t.own = nav.NewWalls(t.low, t.grid.Cell.X, columns, rows, solid)
	t.fingerprint = t.fingerprintOf(solid)
}

func (t *terrain) fingerprintOf(solid []bool) uint64 {
	var sum checksum
	for _, edge := range [...]float32{t.low.X, t.low.Y, t.high.X, t.high.Y} {
		sum.add(uint64(math.Float32bits(edge)))
	}
	for i, isWall := range solid {
		if isWall {
			sum.add(uint64(i))
		}
	}
	return uint64(sum>>12) | 1 // never 0, and whole even as a float64
}

func point(p [2]float32) vec.V { return vec.V{X: p[0], Y: p[1]} }

// Bounds returns the corners of the ground that players can walk on.
func (w *World) Bounds() (low, high vec.V) { return w.terrain.low, w.terrain.high }

func (w *World) inStage(pos vec.V) vec.V { return pos.Clamp(w.terrain.low, w.terrain.high) }

// CanStand reports whether a player of this radius could be at a place.
func (w *World) CanStand(pos vec.V, radius float32) bool {
	return w.inStage(pos) == pos && !w.terrain.walls.Blocked(pos, min(radius, wallRadius))
}

// IsWall reports whether a point is in a wall.
func (w *World) IsWall(pos vec.V) bool { return w.terrain.walls.Solid(pos) }

// InSight reports whether no wall lies between two places.
func (w *World) InSight(from, to vec.V) bool { return w.walls().Sight(from, to, 1) }

// FindPath appends the corners of a way round the walls, and reports whether it gets there.
func (w *World) FindPath(into []vec.V, from, to vec.V) ([]vec.V, bool) {
	return w.terrain.finder.Path(w.walls(), from, to, wallRadius, into)
}

// freeSpot returns the nearest place in the stage where a circle is clear of walls.
func (w *World) freeSpot(at vec.V, radius float32) vec.V {
	return w.inStage(w.walls().Free(w.inStage(at), min(radius, wallRadius)))
}

// leaveWalls moves whatever a new map has buried.
func (w *World) leaveWalls() {
	for _, p := range w.Players {
		p.Pos = w.freeSpot(p.Pos, p.Radius())
	}
	w.EachEnemy(func(body *Body, _ *Health, _ *AIState, def *data.Enemy) {
		if radius := min(body.Radius, wallRadius); !def.Flying && w.terrain.walls.Blocked(body.Pos, radius) {
			body.Pos = w.walls().Free(body.Pos, radius)
		}
	})
	w.EachPickup(func(body *Body, _ *Pickup, _ *data.Item) { body.Pos = w.freeSpot(body.Pos, 1) })
	w.EachNPC(func(body *Body, _ *NPCState, def *data.NPC) {
		if !def.Flat {
			body.Pos = w.freeSpot(body.Pos, body.Radius)
			body.Last = body.Pos
		}
	})
	for _, c := range w.Companions {
		c.Path = nil
	}
}

// place makes what the stage and its map put in the world. After a reload it makes only what is new
// there, and takes away what has gone.
func (w *World) place() {
	if w.stage.ID != w.Setup.Stage { // a stand-in's people are not this run's
		return
	}
	placements := w.stage.People
	if w.terrain.source != nil {
		placements = slices.Concat(placements, w.terrain.source.Placements)
	}
	wanted := map[string]bool{}
	for _, p := range placements {
		key := fmt.Sprint(p.ID, p.Position)
		if _, made := w.Placed[key]; !made {
			w.Placed[key] = w.Spawn(p.ID, point(p.Position))
		}
		wanted[key] = true
	}
	for _, key := range slices.Sorted(maps.Keys(w.Placed)) {
		// What belongs to a mod that is off waits for it.
		if id := w.Placed[key]; !wanted[key] && w.Exile == nil && !w.dormant.holds(id) && w.companionOf(id) == nil {
			w.Remove(id)
			delete(w.Placed, key)
		}
	}
}
