package script

import (
	"math"

	glua "github.com/yuin/gopher-lua"

	"duskward/internal/data"
	"duskward/internal/game"
	"duskward/internal/game/vec"
	"duskward/internal/mods/script/canvas"
)

// The functions of the canvas that go through the world, where a loop in Lua would be too slow for a horde.

// nearCanvas is how far outside the canvas an entity still counts, in world units, so that what is drawn round it does not pop in.
const nearCanvas = 64

// sighting is an entity as g.each tells of it.
type sighting struct {
	id                game.ID
	pos               vec.V
	radius            float32
	health, maxHealth float32
}

// visibleTest returns whether a circle lies on the canvas or near it.
func visibleTest(g *canvas.Canvas) func(pos vec.V, radius float32) bool {
	low, high := g.Visible()
	return func(pos vec.V, radius float32) bool {
		radius += nearCanvas
		return pos.X+radius >= low.X && pos.X-radius <= high.X && pos.Y+radius >= low.Y && pos.Y-radius <= high.Y
	}
}

// visit goes through the entities of a class that can be seen, and charges for it.
func (c *call) visit(class game.Class, see func(sighting)) {
	visible, behind := visibleTest(c.canvas()), c.mod.host.painter.Behind
	other := func(id game.ID, pos vec.V, radius float32) {
		if visible(pos, radius) {
			e, _ := c.world.Entity(id)
			c.work += 2
			see(sighting{id, c.mod.host.seenAt(id, pos), radius, e.Health.Current, e.Health.Max})
		}
	}
	c.work += c.world.Count(class)
	switch class {
	case game.ClassEnemy:
		c.world.EachEnemy(func(body *game.Body, health *game.Health, _ *game.AIState, _ *data.Enemy) {
			if visible(body.Pos, body.Radius) {
				see(sighting{body.ID, game.Between(body.Last, body.Pos, behind), body.Radius, health.Current, health.Max})
			}
		})
	case game.ClassPlayer:
		for _, p := range c.world.Players {
			other(p.ID, p.Pos, p.Radius())
		}
	default:
		c.world.EachBody(class, func(body *game.Body, _ string) { other(body.ID, body.Pos, body.Radius) })
	}
}

func eachVisible(c *call) error {
	const stepCost = 4
	state := c.mod.state
	left := make([]sighting, 0, c.world.Count(c.class(0)))
	c.visit(c.class(0), func(s sighting) { left = append(left, s) })
	c.results = append(c.results, state.L().NewFunction(func(l *glua.LState) int {
		state.Debit(stepCost)
		if len(left) == 0 {
			return 0
		}
		s := &left[0]
		left = left[1:]
		l.Push(glua.LNumber(s.id))
		for _, n := range [...]float32{s.pos.X, s.pos.Y, s.radius, s.health, s.maxHealth} {
			l.Push(glua.LNumber(n))
		}
		return 6
	}))
	return nil
}

func drawDots(c *call, g *canvas.Canvas) {
	color, size := c.color(1), float32(c.number(2))
	c.visit(c.class(0), func(s sighting) { g.Dot(s.pos, size, color) })
}

func drawHealthBars(c *call, g *canvas.Canvas) {
	size, color, back, all := c.point(0), c.color(2), c.colorOr(3, data.Color{}), c.args[4] == glua.LTrue
	visible, heads := visibleTest(g), map[*data.Enemy]float32{}
	c.work += 2 * c.world.Count(game.ClassEnemy)
	c.world.EachEnemy(func(body *game.Body, health *game.Health, _ *game.AIState, def *data.Enemy) {
		if (health.Current >= health.Max && !all) || !visible(body.Pos, body.Radius) {
			return
		}
		head, known := heads[def]
		if !known {
			head = c.mod.host.painter.headOf(&def.Figure)
			heads[def] = head
		}
		at := game.Between(body.Last, body.Pos, c.mod.host.painter.Behind)
		corner := vec.V{X: at.X - float32(size.X/2), Y: at.Y - float32(head*body.Radius) - size.Y}
		g.Bar(corner, size, health.Current/health.Max, color, back)
	})
}

// headOf returns how far above a figure's place its picture ends, as a multiple of its radius, which grows with the picture.
func (p *painter) headOf(figure *data.Figure) float32 {
	picture := p.Bundle.Pictures[data.PathKey(figure.Sprite.Sheet)]
	if picture == nil || figure.Radius() <= 0 {
		return 1
	}
	return float32(figure.Collider.Anchor(picture.Frames[0], picture.Resized)[1]*figure.Sprite.Scale) * data.UnitsPerPixel / figure.Radius()
}

// drawWalls looks at the middle of each cell of a grid that stays put in the world, and joins the solid cells of a row.
func drawWalls(c *call, g *canvas.Canvas) {
	color, origin, cell := c.color(0), vec.V{}, float32(16)
	if m := c.world.Map(); m != nil {
		origin = vec.V{X: m.Corner[0], Y: m.Corner[1]}
	}
	low, high := g.Visible()
	// A cell is no finer than an art pixel, and the coarser for a large canvas.
	const mostCells = 1 << 15
	for cell*g.Scale() < data.UnitsPerPixel || (high.X-low.X)/cell*(high.Y-low.Y)/cell > mostCells {
		cell *= 2
	}
	// One cell beyond the stage stands for its edge.
	stageLow, stageHigh := c.world.Bounds()
	edgeLow, edgeHigh := stageLow.Sub(vec.V{X: cell, Y: cell}), stageHigh.Add(vec.V{X: cell, Y: cell}.Scale(0.5))
	low, high = low.Clamp(edgeLow, edgeHigh), high.Clamp(edgeLow, edgeHigh)
	align := func(n, origin float32) float32 {
		return origin + float32(cell*float32(math.Floor(float64((n-origin)/cell))))
	}
	first := vec.V{X: align(low.X, origin.X), Y: align(low.Y, origin.Y)}
	count := func(span float32) int { return int(vec.Clamp(span/cell, 0, data.ViewWidth)) + 1 }
	columns, rows := count(high.X-first.X), count(high.Y-first.Y)
	c.work += columns * rows
	at := func(column, row float32) vec.V { return first.Add(vec.V{X: column, Y: row}.Scale(cell)) }
	for row := range rows {
		from := 0
		for column := range columns + 1 {
			middle := at(float32(column)+0.5, float32(row)+0.5)
			if column < columns && (middle.Clamp(stageLow, stageHigh) != middle || c.world.IsWall(middle)) {
				continue
			}
			if column > from {
				g.Rect(at(float32(from), float32(row)), vec.V{X: float32(column-from) * cell, Y: cell}, color)
			}
			from = column + 1
		}
	}
}
