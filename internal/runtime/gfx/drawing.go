package gfx

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"duskward/internal/data"
	"duskward/internal/game/vec"
	"duskward/internal/mods/script/canvas"
)

// Placement says where a script's drawing goes: its place From lies at Corner of the target.
type Placement struct {
	From, Corner vec.V
	// Scale is the target's pixels for each unit.
	Scale, Opacity float32
}

// pixel returns the corner of a pixel that is nearest to a place, which keeps edges hard.
func (p *Placement) pixel(place vec.V) vec.V {
	at := place.Sub(p.From).Scale(p.Scale).Add(p.Corner)
	return vec.V{X: round(at.X), Y: round(at.Y)}
}

func round(n float32) float32 { return float32(math.Floor(float64(n) + 0.5)) }

// Drawing draws what a script has drawn, and nothing outside its canvas.
func (b *Batch) Drawing(a *Atlas, d *canvas.Drawing, p Placement) {
	whole := b.target
	clip := func(low, high vec.V) {
		low, high = p.pixel(low), p.pixel(high)
		b.Flush()
		b.target = whole.SubImage(image.Rect(int(low.X), int(low.Y), int(high.X), int(high.Y))).(*ebiten.Image)
	}
	clip(p.From, p.From.Add(d.Size))
	for i := range d.Shapes {
		s := &d.Shapes[i]
		at, c := p.pixel(s.A), Faded(s.Color, p.Opacity)
		switch s.Kind {
		case canvas.Rect:
			to := p.pixel(s.B)
			if to.X == at.X {
				to.X++
			}
			if to.Y == at.Y {
				to.Y++
			}
			b.Corners(&a.White, at, vec.V{X: to.X, Y: at.Y}, vec.V{X: at.X, Y: to.Y}, to, c)
		case canvas.Line:
			b.line(&a.White, at, p.pixel(s.B), max(s.Size*p.Scale, 1), c)
		case canvas.Circle:
			b.circle(&a.White, at, s.B.X*p.Scale, s.B.Y*p.Scale, canvas.Sides(s.B.X), c)
		case canvas.Sprite:
			detail, size := &d.Details[s.Detail], s.B.Scale(p.Scale)
			region := a.Picture(detail.Picture.Image).Frame(detail.Picture.Frames[detail.Frame])
			centre := at.Add(vec.V{X: size.X/2 - round(size.X/2), Y: size.Y/2 - round(size.Y/2)}) // its corner on a pixel's
			b.Turned(region, centre, vec.Polar(s.Size, 1), size.X, size.Y, c)
		case canvas.Text:
			b.lines(a, &d.Details[s.Detail], at, &p, c)
		case canvas.Clip:
			clip(s.A, s.B)
		}
	}
	b.Flush()
	b.target = whole
}

func (b *Batch) line(white *Region, from, to vec.V, width float32, c data.Color) {
	across := to.Sub(from).Unit().Perp().Scale(width / 2)
	b.Corners(white, from.Sub(across), to.Sub(across), from.Add(across), to.Add(across), c)
}

func (b *Batch) circle(white *Region, centre vec.V, radius, hole float32, sides int, c data.Color) {
	if hole > 0 {
		hole = max(min(hole, radius-1), 0)
	}
	step, from := vec.Polar(vec.Turn/float32(sides), 1), vec.V{X: 1}
	for side := range sides {
		to := from.Scale(step.X).Add(from.Perp().Scale(step.Y))
		if side == sides-1 { // rounding must leave no seam
			to = vec.V{X: 1}
		}
		b.Corners(white, centre.Add(from.Scale(radius)), centre.Add(to.Scale(radius)), centre.Add(from.Scale(hole)),
			centre.Add(to.Scale(hole)), c)
		from = to
	}
}

func (b *Batch) lines(a *Atlas, d *canvas.Detail, at vec.V, p *Placement, c data.Color) {
	dot := max(round(float32(d.Dot)*p.Scale), 1)
	face := a.bundle.Fonts.Styled(d.Style, int(dot))
	for _, line := range face.Lines(d.Text) {
		b.Text(a, face, line, at.X-round(float32(face.Width(line))*dot*d.Lean), at.Y, dot, c, Faded(d.Outline, p.Opacity))
		at.Y += float32(face.LineHeight) * dot
	}
}
