package script

import (
	"cmp"
	"fmt"
	"math"

	glua "github.com/yuin/gopher-lua"

	"duskward/internal/data"
	"duskward/internal/game/vec"
	"duskward/internal/lua"
	"duskward/internal/mods/script/canvas"
)

// CanvasFields names and describes the numbers in the table that a draw function is given.
var CanvasFields = [...][2]string{
	{"x", "The left edge of what can be seen: the camera's in a layer of the world, and else 0."},
	{"y", "Its top edge."},
	{"width", "That of the screen, or of the room in a slot."},
	{"height", "That of the screen, or of the room in a slot."},
	{"seconds", "A clock to animate by, which goes on while the game is paused."},
}

// textStyle is the entry of styles that text has if it names none.
const textStyle = "base:text"

var (
	white       = data.Color{R: 1, G: 1, B: 1, A: 1}
	colorParam  = color("color")
	widthParam  = coordinate("width")
	heightParam = coordinate("height")
	strokeParam = number("thickness", 0, data.ViewWidth).optional()
	dotParam    = whole("size", 1, 12).optional()
	styleParam  = reference("style", "styles").optional()
	leans       = map[string]float32{"left": 0, "center": 0.5, "right": 1}
)

func (c *call) canvas() *canvas.Canvas { return &c.mod.host.painter.canvas }

// stroke declares a function of the canvas that cannot fail once its arguments are checked.
func stroke(name, doc string, draw func(*call, *canvas.Canvas), params ...Param) Function {
	return Function{Name: name, Doc: doc, Params: params, run: func(c *call) error {
		draw(c, c.canvas())
		return nil
	}}
}

// CanvasAPI lists the functions of the table that a draw function is given.
var CanvasAPI = []Function{
	stroke("line", "Draws a line, an art pixel thick unless told.",
		func(c *call, g *canvas.Canvas) {
			g.Line(c.point(0), c.point(2), c.color(4), float32(c.numberOr(5, data.UnitsPerPixel)))
		}, xParam, yParam, coordinate("toX"), coordinate("toY"), colorParam, strokeParam),
	stroke("rect", "Fills a rectangle from its top left corner, or with a thickness draws its edge.",
		func(c *call, g *canvas.Canvas) {
			if c.number(5) > 0 {
				g.Frame(c.point(0), c.point(2), c.color(4), float32(c.number(5)))
			} else {
				g.Rect(c.point(0), c.point(2), c.color(4))
			}
		}, xParam, yParam, widthParam, heightParam, colorParam, strokeParam),
	stroke("circle", "Fills a circle, or with a thickness draws its edge.",
		func(c *call, g *canvas.Canvas) {
			g.Circle(c.point(0), float32(c.number(2)), c.color(3), float32(c.number(4)))
		}, xParam, yParam, number("radius", 0, vec.Far), colorParam, strokeParam),
	stroke("bar", "Fills a share of a rectangle from the left, from 0 to 1, on a backing that is an art pixel larger all round.",
		func(c *call, g *canvas.Canvas) {
			g.Bar(c.point(0), c.point(2), float32(c.number(4)), c.color(5), c.colorOr(6, data.Color{}))
		}, xParam, yParam, widthParam, heightParam, coordinate("share"), colorParam, color("back").optional()),
	{
		Name: "sprite",
		Doc: "Draws a picture round a place. A scale below 0 mirrors it, the angle is in radians, and the colour tints it. " +
			"It plays the animation that is named, or shows the frame of that number, from 1; else the first.",
		Params: []Param{
			ofType("picture", "string", glua.LTString), xParam, yParam, number("scale", -1000, 1000).optional(),
			coordinate("angle").optional(), colorParam.optional(), {Name: "animation", Type: "string|integer", Optional: true},
		},
		cost: 4, run: drawSprite,
	},
	{
		Name: "text",
		Doc: "Writes text, in the player's language, with its top at a place. size is the units that a dot of the font covers. " +
			`What is left out comes from the entry of styles, which is "text" unless told.`,
		Params: []Param{textParam(), xParam, yParam, colorParam.optional(), dotParam, oneOf("align", "left", "center", "right").optional(),
			styleParam},
		cost: 10, run: drawText,
	},
	{
		Name: "measure", Doc: "Returns the room that g.text would take for some text, in the player's language.",
		Params: []Param{textParam(), dotParam, styleParam}, Returns: []Param{result("width", "number"), result("height", "number")},
		cost: 100, run: measureText,
	},
	stroke("opacity", "Fades all that this function draws from here on.",
		func(c *call, g *canvas.Canvas) { g.Opacity = vec.Clamp(float32(c.number(0)), 0, 1) }, coordinate("opacity")),
	stroke("transform",
		"From here on, multiplies each place and size by the scale and adds x, y. Thicknesses, dots and text keep their size. "+
			"It replaces any earlier transform.",
		func(c *call, g *canvas.Canvas) { g.Transform(c.point(0), float32(max(c.numberOr(2, 1), leastScale))) },
		xParam, yParam, number("scale", 0, 1000).optional()),
	stroke("clip", "From here on, leaves out what lies outside a rectangle. It replaces any earlier one.",
		func(c *call, g *canvas.Canvas) { g.Clip(c.point(0), c.point(2)) }, xParam, yParam, widthParam, heightParam),
	{
		Name: "each", Doc: "Loops over the entities of a kind that lie on the canvas or near it; the enemies, if none is named.",
		Params:  []Param{kindParam},
		Returns: []Param{result("iterator", "fun(): id: integer, x: number, y: number, radius: number, health: number, maxHealth: number")},
		cost:    10, run: eachVisible,
	},
	stroke("dots", "Draws a square on each entity of a kind.", drawDots,
		oneOf("kind", kindNames...), colorParam, number("size", 0, data.ViewWidth)),
	stroke("healthBars", "Draws a bar over the head of each enemy that is hurt, or with true of all.", drawHealthBars,
		widthParam, heightParam, colorParam, color("back").optional(), boolean("all").optional()),
	stroke("walls", "Fills the walls, and the edge of the stage.", drawWalls, colorParam),
}

// leastScale keeps what can be seen finite.
const leastScale = 1e-6

// canvasTable returns what the mod's draw functions are given. No script can keep it, so no save holds it.
func (m *mod) canvasTable() *glua.LTable {
	if m.canvas == nil {
		m.canvas = m.state.L().CreateTable(0, len(CanvasAPI)+len(CanvasFields))
		for i := range CanvasAPI {
			f := &CanvasAPI[i]
			m.canvas.RawSetString(f.Name, m.state.Native("canvas."+f.Name, func(l *glua.LState) int { return m.paint(f, l) }))
		}
	}
	return m.canvas
}

// paint is invoke for a function of the canvas, which may be called for each of a horde.
func (m *mod) paint(f *Function, l *glua.LState) int {
	c := &m.host.painter.call
	c.Function, c.mod, c.world, c.work, c.gone = f, m, m.host.world, callCost+f.cost, false
	c.args, c.results = c.args[:0], c.results[:0]
	for i := range f.Params {
		c.args = append(c.args, l.Get(i+1))
	}
	err := c.checkArguments()
	if err == nil && !c.gone {
		err = f.run(c)
	}
	m.state.Charge(l, c.work)
	if err != nil && l.Get(1) == m.canvas {
		l.RaiseError("write g.%s with a dot, not a colon", f.Name)
	} else if err != nil {
		l.RaiseError("g.%s: %s", f.Name, err.Error())
	}
	for _, result := range c.results {
		l.Push(result)
	}
	return len(c.results)
}

// textParam is words that may be a number.
func textParam() Param {
	isWords := words("text").check
	return Param{Name: "text", Type: "string|number", check: func(c *call, value glua.LValue) (glua.LValue, error) {
		if value.Type() == glua.LTNumber {
			return glua.LString(lua.ToString(c.mod.state.L(), value)), nil
		}
		return isWords(c, value)
	}}
}

func drawSprite(c *call) error {
	p := &c.mod.host.painter
	picture, err := p.picture(c, c.text(0))
	if err != nil {
		return fmt.Errorf("argument 1 (picture) %w", err)
	}
	detail := canvas.Detail{Text: c.text(0), Picture: picture}
	switch which := c.args[6].(type) {
	case *glua.LNilType:
	case glua.LString:
		c.work += len(which) / 16
		animation := picture.Animation(string(which))
		detail.Frame = animation.Frames[animation.Looping(p.Seconds, p.Bundle.Content.Feel.FPS)]
	default:
		n, err := finite(which, 1, float64(len(picture.Frames)))
		if err != nil {
			return fmt.Errorf("argument 7 (animation) is a name, or else %w", err)
		}
		detail.Frame = int(math.Floor(n)) - 1
	}
	p.canvas.Sprite(detail, c.point(1), float32(c.numberOr(3, 1)), float32(c.number(4)), c.colorOr(5, white))
	return nil
}

func (p *painter) style(id string) *data.Style {
	if style := p.Bundle.Content.Styles.Get(cmp.Or(id, textStyle)); style != nil {
		return style
	}
	return &data.Style{TextSize: data.UnitsPerPixel} // a mod has removed it
}

func measureText(c *call) error {
	const shapingCost = 40 // of a byte
	p := &c.mod.host.painter
	style, text := p.style(c.text(2)), p.Phrasebook.Translate(c.text(0))
	dot := int(c.numberOr(1, float64(style.TextSize)))
	face, width := p.Bundle.Fonts.Styled(style, dot), 0
	lines := face.Lines(text)
	for _, line := range lines {
		width = max(width, face.Width(line))
	}
	c.work += shapingCost * len(text)
	return c.give(width*dot, len(lines)*face.LineHeight*dot)
}

func drawText(c *call) error {
	p := &c.mod.host.painter
	style := p.style(c.text(6))
	ink, known := p.color(style.Color)
	if !known {
		ink = white
	}
	outline, _ := p.color(style.Outline)
	c.work += len(c.text(0)) / 16
	p.canvas.Text(canvas.Detail{
		Text: c.text(0), Style: style, Outline: outline,
		Dot: int(c.numberOr(4, float64(style.TextSize))), Lean: leans[cmp.Or(c.text(5), style.Align)],
	}, c.point(1), c.colorOr(3, ink), p.Phrasebook.Translate)
	return nil
}
