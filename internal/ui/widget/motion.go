package widget

import (
	"math"

	"duskward/internal/data"
	"duskward/internal/game/rng"
)

// noteBirth starts the entrance of a box that the last layout did not have.
func (p *Page) noteBirth(b *Box) {
	if b.Enter == nil {
		return
	}
	born, known := p.view.born[b.Key]
	if !known {
		born = p.env.Seconds
	}
	b.born, p.born[b.Key] = born, born
	if siblings := b.parent.children; len(siblings) > 0 && siblings[len(siblings)-1].Widget == b.Widget {
		b.copy = siblings[len(siblings)-1].copy + 1
	}
}

// Skip ends the entrances that are under way.
func (v *View) Skip() {
	for key := range v.born {
		v.born[key] = math.Inf(-1)
	}
}

// progress returns how much of a span has passed, from 0 to 1.
func progress(passed, span float32) float32 {
	switch {
	case passed < 0:
		return 0
	case passed >= span:
		return 1
	}
	return passed / span
}

// move shifts and fades what has been drawn for a box.
func (p *Page) move(ops []Op, b *Box, focused bool) {
	var x, y, opacity float32 = 0, 0, 1
	if focused {
		x, y = b.style.FocusShift[0], b.style.FocusShift[1]
	}
	if e := b.Enter; e != nil {
		age := float32(p.env.Seconds-b.born) - e.Delay - e.Stagger*float32(b.copy)
		if p.env.Still {
			age = math.MaxFloat32
		}
		left := 1 - progress(age, e.Seconds)
		x, y, opacity = x+e.From[0]*left*left*left, y+e.From[1]*left*left*left, 1-left*left
		if e.Stay != nil {
			opacity *= 1 - progress(age-e.Seconds-*e.Stay, e.Fade)
		}
	}
	if w := b.Wave; w != nil {
		swing := float32(1-math.Cos(2*math.Pi*p.env.Seconds/float64(w.Seconds))) / 2
		x, y, opacity = x+w.By[0]*swing, y+w.By[1]*swing, opacity*(1-w.Dim*swing)
	}
	if x == 0 && y == 0 && opacity == 1 {
		return
	}
	x, y = snap(x), snap(y)
	p.work.spent += len(ops) / 16 // each box round an op moves it again
	for i := range ops {
		op := &ops[i]
		op.X, op.Y, op.Color.A, op.Outline.A = op.X+x, op.Y+y, op.Color.A*opacity, op.Outline.A*opacity*opacity
	}
}

// drawFlakes draws specks whose places follow from their number and the time. They fade towards the box's edges.
func (p *Page) drawFlakes(list []Op, b *Box) []Op {
	f, dice := b.Flakes, rng.New(0, b.Key)
	w, h := f.Size[0]*data.UnitsPerPixel, f.Size[1]*data.UnitsPerPixel
	along := func(start, velocity, span float32, sway float64) float32 {
		share := float64(start) + (float64(velocity)*p.env.Seconds+sway*float64(f.Sway))/float64(max(span, 1))
		return float32(share - math.Floor(share))
	}
	picture := p.env.picture(f.Picture)
	for i := 0; i < f.Count && p.work.allows(flakesMark); i++ {
		p.work.spent++ // also for one that is scrolled away
		x, y, pace := dice.Between(0, 1), dice.Between(0, 1), dice.Between(0.6, 1.4)
		sin, cos := math.Sincos(p.env.Seconds*float64(pace) + float64(x)*100)
		x, y = along(x, f.Velocity[0]*pace, b.W, sin), along(y, f.Velocity[1]*pace, b.H, cos/2)
		color := f.Color
		color.A *= min(8*min(x, 1-x, y, 1-y), 1)
		at := Rect{snap(b.X + x*b.W - w/2), snap(b.Y + y*b.H - h/2), w, h}
		list = p.emit(list, b, Op{Rect: at, Color: color, Picture: picture, Glow: b.style.Glow})
	}
	return list
}
