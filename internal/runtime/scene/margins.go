package scene

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"duskward/internal/data"
	"duskward/internal/game/vec"
	"duskward/internal/runtime/gfx"
)

// The size of the view, in art pixels. All drawing here is in those. The canvas is the view and its margins.
const (
	viewWidth  = data.ViewWidth / data.UnitsPerPixel
	viewHeight = data.ViewHeight / data.UnitsPerPixel
)

// Surround makes the canvas reach at least this far beyond each side of the view, in world units.
func (s *Scene) Surround(by image.Point) {
	const step = 2 // the glow is quartered
	whole := func(units int) float32 {
		return float32((units + step*data.UnitsPerPixel - 1) / (step * data.UnitsPerPixel) * step)
	}
	margin := vec.V{X: whole(by.X), Y: whole(by.Y)}
	if margin == s.margin && s.canvas != nil {
		return
	}
	s.margin, s.width, s.height = margin, viewWidth+2*margin.X, viewHeight+2*margin.Y
	for layer, shrunk := range map[**ebiten.Image]int{
		&s.canvas: 1, &s.spare: 1, &s.litGround: 1, &s.gloom: 1, &s.smallGloom: gloomScale,
		&s.glow.full: 1, &s.glow.half: 2, &s.glow.quarter: 4, &s.glow.spare: 4,
	} {
		if *layer != nil {
			(*layer).Deallocate()
		}
		*layer = gfx.NewLayer(int(s.width)/shrunk, int(s.height)/shrunk)
	}
	s.actors.rows = make([]int32, int(s.height)+2*rowMargin+1)
}

func (s *Scene) middle() vec.V { return vec.V{X: s.width / 2, Y: s.height / 2} }

// visible reports whether something that reaches this far from a pixel is on the canvas.
func (s *Scene) visible(at vec.V, reach float32) bool {
	return at.X > -reach && at.X < s.width+reach && at.Y > -reach && at.Y < s.height+reach
}

// beyondView returns how far a pixel lies outside the view, or 0.
func (s *Scene) beyondView(at vec.V) float32 {
	at = at.Sub(s.margin)
	return max(-at.X, at.X-viewWidth, -at.Y, at.Y-viewHeight, 0)
}

// presence is the opacity of an enemy at a pixel. It is gone within a few pixels of the view, since enemies appear out there.
func (s *Scene) presence(at vec.V) float32 {
	const fade = 16
	if s.margin == (vec.V{}) {
		return 1
	}
	return max(1-s.beyondView(at)/fade, 0)
}

// drawMargins lets the scenery beyond the view fade into the dark.
func (s *Scene) drawMargins() {
	s.batch.Begin(s.canvas, gfx.Paint)
	s.batch.Surround(s.atlas.White, s.margin, s.margin.Add(vec.V{X: viewWidth, Y: viewHeight}), s.margin, s.feel.Margins)
}
