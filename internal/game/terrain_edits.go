package game

import (
	"fmt"
	"image"
	"maps"
	"slices"

	"duskward/internal/data"
	"duskward/internal/data/tiled"
	"duskward/internal/game/nav"
	"duskward/internal/game/vec"
)

// TerrainEdits is what scripts have done to a stage. Each overlay stays on the grid that it was
// written on until it is written again, so a map that is changed and changed back loses nothing.
type TerrainEdits struct {
	// Walls holds wallCleared, wallOfStage, or firstLook and an index into Looks.
	Walls *Overlay        `json:",omitempty"`
	Looks []data.WallLook `json:",omitempty"`
	// Tiles holds packed tiles by the name of their layer, and Tilesets the names that those refer to.
	Tiles    map[string]*Overlay `json:",omitempty"`
	Tilesets []string            `json:",omitempty"`
}

func (e *TerrainEdits) valid() bool {
	if e == nil || len(e.Tiles) > maxEditedLayers {
		return false
	}
	if e.Walls != nil && (!e.Walls.valid() || int(slices.Max(e.Walls.Cells.values)) >= firstLook+len(e.Looks)) {
		return false
	}
	for _, layer := range e.Tiles {
		if !layer.valid() || int(slices.Max(layer.Cells.values)>>tilesetShift) > len(e.Tilesets) {
			return false
		}
	}
	return true
}

// edited is what follows from the stage, the TerrainEdits and the solid breakables. It is made bit by bit as
// they change, and must come out as layEdits makes it at once.
type edited struct {
	// live is nil until a wall has changed. cover counts for each cell the tiles and objects of the
	// map that block it, and blocks the breakables.
	live          *nav.Walls
	cover, blocks counts
	// wallEdits and tileEdits are those of the TerrainEdits, on the stage's grids.
	wallEdits *Overlay
	tileEdits map[string]*Overlay
	// ownTiles is the map, or what tiles_from gives. shown is that until a tile is set, and then the draft.
	ownTiles, shown *data.Map
	draft           *tiled.Draft
}

// maxTerrainWork is what all changes to the terrain may cost in one step.
const maxTerrainWork = 8_000_000

var errTerrainWork = fmt.Errorf("the tick's limit of %d units of work on the terrain is used up; "+
	"make all changes first, and then spawn or ask the way", maxTerrainWork)

func (w *World) chargeTerrain(units int) {
	w.budget.charge(units)
	w.budget.terrain += units
}

func (w *World) canEditTerrain() bool { return w.budget.terrain < maxTerrainWork }

// edits returns those of the stage, to be written.
func (w *World) edits() *TerrainEdits {
	if w.Terrain[w.stage.ID] == nil {
		w.Terrain = with(w.Terrain, w.stage.ID, new(TerrainEdits))
	}
	return w.Terrain[w.stage.ID]
}

// layEdits lays the edits and the solid breakables on terrain that has just been loaded.
func (w *World) layEdits() {
	t, raised := &w.terrain, w.Raised
	if w.stage.ID == w.Setup.Stage { // what was done to a stand-in goes with it
		maps.DeleteFunc(w.Terrain, func(stage string, _ *TerrainEdits) bool { return stage != w.stage.ID })
	}
	if edits := w.Terrain[w.stage.ID]; edits != nil {
		w.layTiles(edits)
		t.wallEdits = edits.Walls.on(t.grid)
		if t.wallEdits != nil {
			w.repaint(t.grid.Bounds())
		}
	}
	for q := w.store.query(ClassBreakable); q.Next(); {
		state := breakableStates.in(&q)
		state.cells = image.Rectangle{}
		w.fitBreakable(bodies.in(&q), state)
	}
	w.walls()
	w.Raised = raised
	w.budget.reset()
}

// makeEditable is the first step of any change to the walls.
func (t *terrain) makeEditable() {
	if t.live != nil {
		return
	}
	g := &t.grid
	t.live = nav.NewEditable(t.own, g.Corner, g.Cell.X, g.Columns, g.Rows)
	if t.source != nil {
		_, _, t.cover = t.source.Cover(g.Cell.X / data.UnitsPerPixel)
	}
}

// counts holds a number for each cell of the wall grid. It is nil while all are 0.
type counts []int32

func (c counts) some(i int) bool { return c != nil && c[i] > 0 }

func (c *counts) add(g *Grid, area image.Rectangle, by int32) {
	if *c == nil {
		*c = make(counts, g.Columns*g.Rows)
	}
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			(*c)[y*g.Columns+x] += by
		}
	}
}

// repaint brings the walls of an area into line with what blocks it.
func (w *World) repaint(area image.Rectangle) {
	t := &w.terrain
	t.makeEditable()
	raised := false
	t.live.Paint(area, func(i int) bool {
		solid := t.cover.some(i)
		if t.wallEdits != nil && t.wallEdits.Cells.values[i] != 0 {
			solid = t.wallEdits.Cells.values[i] != wallCleared
		}
		solid = solid || t.blocks.some(i)
		raised = raised || solid
		return solid
	})
	t.walls = t.live.OrNil()
	if raised {
		w.Raised = w.Raised.Union(area)
	}
	const perArea, cellsPerUnit = 8, 3
	w.chargeTerrain(perArea + area.Dx()*area.Dy()/cellsPerUnit)
}

// walls returns the walls, ready for any question. Many changes in a row thus cost one update.
func (w *World) walls() *nav.Walls {
	if t := &w.terrain; t.live != nil {
		w.chargeTerrain(t.live.Update())
	}
	return w.terrain.walls
}

// leaveRaisedWalls moves out whoever stands in a wall that has appeared. It waits for the end of the
// step, so that a script can fill a room and then carve it.
func (w *World) leaveRaisedWalls() {
	walls, g := w.walls(), &w.terrain.grid
	if w.Raised.Empty() {
		return
	}
	reach := vec.V{X: wallRadius, Y: wallRadius}
	low, high := g.CornerOf(w.Raised.Min).Sub(reach), g.CornerOf(w.Raised.Max).Add(reach)
	w.Raised = image.Rectangle{}
	buried := func(pos vec.V, radius float32) bool {
		return pos.Clamp(low, high) == pos && walls.Blocked(pos, min(radius, wallRadius))
	}
	for _, p := range w.Players {
		if buried(p.Pos, p.Radius()) {
			p.Pos = w.freeSpot(p.Pos, p.Radius())
		}
	}
	w.EachEnemy(func(body *Body, _ *Health, _ *AIState, def *data.Enemy) {
		if !def.Flying && buried(body.Pos, body.Radius) {
			body.Pos, w.index.stale = walls.Free(body.Pos, min(body.Radius, wallRadius)), true
		}
	})
	w.EachPickup(func(body *Body, pickup *Pickup, _ *data.Item) {
		if pickup.Bound == 0 && buried(body.Pos, 1) {
			body.Pos = w.freeSpot(body.Pos, 1)
		}
	})
	w.EachNPC(func(body *Body, _ *NPCState, def *data.NPC) {
		if !def.Flat && buried(body.Pos, body.Radius) {
			body.Pos = w.freeSpot(body.Pos, body.Radius)
			body.Last = body.Pos
		}
	})
}
