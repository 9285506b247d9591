package script

import (
	"errors"

	"duskward/internal/data"
	"duskward/internal/game/vec"
	"duskward/internal/mods/script/canvas"
)

// Drawn is a shape as test.drawn tells of it, after any transform. A bar, a dot, a wall and the edge of a rectangle are made of rects.
type Drawn struct {
	Kind    string     `doc:"\"rect\", \"line\", \"circle\", \"sprite\" or \"text\"."`
	X       float32    `doc:"The place that it was drawn at."`
	Y       float32    `doc:"The place that it was drawn at."`
	Color   data.Color `doc:"As \"#rrggbb\" or \"#rrggbbaa\", also if it was given by name."`
	To      *Point     `doc:"Where a line ends."`
	Width   *float32   `doc:"Of a rect or a sprite."`
	Height  *float32   `doc:"Of a rect or a sprite."`
	Radius  *float32   `doc:"Of a circle."`
	Text    *string    `doc:"What a text says, in English."`
	Picture *string    `doc:"The path of a sprite."`
}

func (t *Tester) drawn(c *call) error {
	if !t.testing {
		return errors.New("belongs inside a test.case")
	}
	h := c.mod.host
	h.DrawUnseen()
	var list []Drawn
	for _, drawing := range h.Draw(c.text(0), vec.V{}) {
		for _, s := range drawing.Shapes {
			d := Drawn{X: s.A.X, Y: s.A.Y, Color: s.Color}
			switch s.Kind {
			case canvas.Rect:
				d.Kind, d.Width, d.Height = "rect", new(s.B.X-s.A.X), new(s.B.Y-s.A.Y)
			case canvas.Line:
				d.Kind, d.To = "line", new(pointOf(s.B))
			case canvas.Circle:
				d.Kind, d.Radius = "circle", &s.B.X
			case canvas.Sprite:
				d.Kind, d.Width, d.Height, d.Picture = "sprite", &s.B.X, &s.B.Y, &drawing.Details[s.Detail].Text
			case canvas.Text:
				d.Kind, d.Text = "text", &drawing.Details[s.Detail].Text
			case canvas.Clip:
				continue
			}
			list = append(list, d)
		}
	}
	for _, m := range h.active {
		if m.drawing.frame == h.painter.frames {
			c.work += frameBudget - m.drawing.left
		}
	}
	return c.give(list)
}
