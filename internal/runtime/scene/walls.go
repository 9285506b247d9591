package scene

import (
	"cmp"
	"image"
	"math"
	"slices"

	"duskward/internal/data"
	"duskward/internal/data/tiled"
	"duskward/internal/game"
	"duskward/internal/game/vec"
	"duskward/internal/runtime/gfx"
)

const (
	// tallestFace is the most of a wall that its face takes, in pixels, and faceRows in how many cells twice that fits.
	tallestFace, faceRows = 64, 16
	wallShadow            = 4
)

// wallCells returns the cells of the wall grid that lie under a box on the canvas.
func (s *Scene) wallCells(grid *game.Grid, low, high vec.V) image.Rectangle {
	cellAt := func(pixel vec.V) image.Point { return grid.At(pixel.Add(s.camera.corner).Scale(data.UnitsPerPixel)) }
	half := vec.V{X: 0.5, Y: 0.5}
	return image.Rectangle{cellAt(low.Add(half)), cellAt(high.Sub(half)).Add(image.Pt(1, 1))}
}

// cellBox returns the corners of a cell on the canvas.
func (s *Scene) cellBox(grid *game.Grid, cell image.Point) (low, high vec.V) {
	return s.onCanvas(grid.CornerOf(cell)), s.onCanvas(grid.CornerOf(cell.Add(image.Pt(1, 1))))
}

func (s *Scene) wallLook(column, row int) *data.WallLook {
	look, _ := s.world.WallEdit(image.Pt(column, row))
	return look
}

// drawWalls draws the walls that scripts have set, in upright strips of one look.
func (s *Scene) drawWalls() {
	if !s.world.HasWallEdits() {
		return
	}
	s.batch.Begin(s.canvas, gfx.Paint)
	grid := s.world.WallGrid()
	view := s.wallCells(&grid, vec.V{}, vec.V{X: s.width, Y: s.height})
	for column := view.Min.X - 1; column < view.Max.X; column++ {
		for row, end := view.Min.Y-faceRows, view.Max.Y+faceRows; row < end; row++ {
			look, top := s.wallLook(column, row), row
			for row+1 < end && s.wallLook(column, row+1) == look {
				row++
			}
			if look != nil {
				s.drawStrip(&grid, look, column, top, row)
			}
		}
	}
	s.batch.Begin(s.canvas, gfx.Paint)
}

func (s *Scene) drawStrip(grid *game.Grid, look *data.WallLook, column, top, bottom int) {
	stage := &s.world.Stage().Wall
	tint := *cmp.Or(look.Tint, stage.Tint, &white)
	line := gfx.Times(*cmp.Or(look.Outline, stage.Outline, &data.Color{}), tint)
	shadow := gfx.Faded(s.feel.Shadow, tint.A)
	low, _ := s.cellBox(grid, image.Pt(column, top))
	_, high := s.cellBox(grid, image.Pt(column, bottom))
	across, brink := high.X-low.X, high.Y

	if s.wallLook(column, bottom+1) == nil {
		face := cmp.Or(s.picture(look.Face), s.picture(stage.Face))
		brink -= min(face.H, round((high.Y-low.Y)/2), tallestFace)
		s.repeat(face, vec.V{X: low.X, Y: brink}, high, vec.V{X: -s.camera.corner.X, Y: brink}, tint)
		s.fill(low.X, high.Y-1, across, 1, line)
		s.fill(low.X, high.Y, across, wallShadow, shadow)
	}
	if picture := cmp.Or(s.picture(look.Top), s.picture(stage.Top)); picture.W > 0 {
		s.repeat(picture, low, vec.V{X: high.X, Y: brink}, s.camera.corner.Scale(-1), tint)
	} else {
		s.fill(low.X, low.Y, across, brink-low.Y, tint)
	}
	if s.wallLook(column, top-1) == nil {
		s.fill(low.X, low.Y, across, 1, line)
	}
	for row := top; row <= bottom; row++ {
		from, to := s.cellBox(grid, image.Pt(column, row))
		if s.wallLook(column-1, row) == nil {
			s.fill(from.X, from.Y, 1, to.Y-from.Y, line)
		}
		if s.wallLook(column+1, row) == nil {
			s.fill(to.X-1, from.Y, 1, to.Y-from.Y, line)
			s.fill(to.X, from.Y, wallShadow/2, to.Y-from.Y, shadow)
		}
	}
}

// repeat fills what is on the canvas of a box with copies of a picture, one of which has its corner at origin.
func (s *Scene) repeat(picture gfx.Region, low, high, origin vec.V, color data.Color) {
	const smallest = 4 // a smaller one would take a quad for every few pixels
	whole := vec.V{X: s.width, Y: s.height}
	low, high = low.Clamp(vec.V{}, whole), high.Clamp(vec.V{}, whole)
	if min(picture.W, picture.H) < smallest {
		s.batch.Quad(picture, low.X, low.Y, high.X-low.X, high.Y-low.Y, color)
		return
	}
	for y := low.Y; y < high.Y; {
		v := wrap(y-origin.Y, picture.H)
		h := min(picture.H-v, high.Y-y)
		for x := low.X; x < high.X; {
			u := wrap(x-origin.X, picture.W)
			w := min(picture.W-u, high.X-x)
			s.batch.Quad(picture.Part(u, v, w, h), x, y, w, h, color)
			x += w
		}
		y += h
	}
}

func wrap(n, size float32) float32 { return n - size*float32(math.Floor(float64(n)/float64(size))) }

// drawBreached draws a solid tile without the parts whose wall a script has cleared. It reports false if there are none.
func (s *Scene) drawBreached(region *gfx.Region, cell tiled.Cell, low, high vec.V, color data.Color) bool {
	if !s.world.HasWallEdits() {
		return false
	}
	grid, whole, breached := s.world.WallGrid(), vec.V{X: s.width, Y: s.height}, false
	under := s.wallCells(&grid, low.Clamp(vec.V{}, whole), high.Clamp(vec.V{}, whole))
	at := func(i int) image.Point { return under.Min.Add(image.Pt(i%under.Dx(), i/under.Dx())) }
	for i := 0; !breached && i < under.Dx()*under.Dy(); i++ {
		_, breached = s.world.WallEdit(at(i))
	}
	for i := 0; breached && i < under.Dx()*under.Dy(); i++ {
		if _, cleared := s.world.WallEdit(at(i)); cleared {
			continue
		}
		from, to := s.cellBox(&grid, at(i))
		from, to = from.Clamp(low, high), to.Clamp(low, high)
		corner, size := from.Sub(low), to.Sub(from)
		if cell.FlipX {
			corner.X = high.X - to.X
		}
		if cell.FlipY {
			corner.Y = high.Y - to.Y
		}
		if cell.Diagonal {
			corner, size = vec.V{X: corner.Y, Y: corner.X}, vec.V{X: size.Y, Y: size.X}
		}
		part := region.Part(corner.X, corner.Y, size.X, size.Y)
		s.drawCell(&part, cell, cornersOf(from, to), color)
	}
	return breached
}

// flashBreakables makes the gathered actors of breakables that have just been hit flash.
func (s *Scene) flashBreakables() {
	rest := s.actors.standing[s.actors.scenery:]
	since := max(int32(s.world.Tick)-game.Ticks(s.feel.HitFlashSeconds), 0)
	s.world.EachHurtBreakable(since, func(body *game.Body, def *data.Breakable) {
		one, inView := s.actorOf(s.look(&def.Sprite, &def.Collider), body, &def.Collider)
		if !inView {
			return
		}
		if i := slices.IndexFunc(rest, func(a actor) bool { return a.frame == one.frame && a.at == one.at }); i >= 0 {
			rest[i].color, rest[i].struck = s.struckColor(), !def.Solid // a wall keeps its shape
			rest = rest[i+1:]
		}
	})
}
