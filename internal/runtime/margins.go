package runtime

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"duskward/internal/data"
	"duskward/internal/game/vec"
	"duskward/internal/runtime/gfx"
	"duskward/internal/ui/widget"
)

// marginOf returns how far a window reaches beyond each side of the view, in screen units. Shapes from 5:4 to 32:9 are filled.
func marginOf(window image.Point) image.Point {
	const widest, tallest = 2560, 1024
	if window.X <= 0 || window.Y <= 0 {
		return image.Point{}
	}
	width, height := min(window.X*data.ViewHeight/window.Y, widest), min(window.Y*data.ViewWidth/window.X, tallest)
	return image.Pt(max(width-data.ViewWidth, 0)/2, max(height-data.ViewHeight, 0)/2)
}

func (w *window) Layout(width, height int) (int, int) {
	w.margin = marginOf(image.Pt(width, height))
	return data.ViewWidth + 2*w.margin.X, data.ViewHeight + 2*w.margin.Y
}

// surface returns what to draw a frame on: an image as large as the screen, on which the view begins at 0, 0.
func (w *window) surface(screen *ebiten.Image) *ebiten.Image {
	if w.margin == (image.Point{}) {
		return screen
	}
	if bounds := screen.Bounds().Sub(w.margin); w.shifted == nil || w.shifted.Bounds() != bounds {
		if w.shifted != nil {
			w.shifted.Deallocate()
		}
		w.shifted = ebiten.NewImageWithOptions(bounds, &ebiten.NewImageOptions{Unmanaged: true})
	}
	w.shifted.Clear()
	return w.shifted
}

// drawBackdrop draws a widget that fills the view so that it fills the window: a colour goes on, and a picture
// is mirrored and fades into the dark. It reports false for any other widget.
func (w *window) drawBackdrop(op *widget.Op, region gfx.Region) bool {
	m, size := vec.V{X: float32(w.margin.X), Y: float32(w.margin.Y)}, vec.V{X: data.ViewWidth, Y: data.ViewHeight}
	wide, tall := op.X == 0 && op.W == size.X, op.Y == 0 && op.H == size.Y
	switch {
	case m == (vec.V{}) || !wide:
		return false
	case op.Picture == nil && tall:
		w.batch.Quad(region, -m.X, -m.Y, size.X+2*m.X, size.Y+2*m.Y, op.Color)
	case op.Picture == nil:
		w.batch.Quad(region, -m.X, op.Y, size.X+2*m.X, op.H, op.Color)
	case tall:
		w.batch.Quad(region, 0, 0, size.X, size.Y, op.Color)
		// Only its rim is mirrored, or a wide window would have two moons.
		const rim = 1.0 / 14
		across, down := region.W*rim, region.H*rim
		w.batch.Quad(region.Part(0, 0, across, region.H), 0, 0, -m.X, size.Y, op.Color)
		w.batch.Quad(region.Part(region.W-across, 0, across, region.H), size.X+m.X, 0, -m.X, size.Y, op.Color)
		w.batch.Quad(region.Part(0, 0, region.W, down), 0, 0, size.X, -m.Y, op.Color)
		w.batch.Quad(region.Part(0, region.H-down, region.W, down), 0, size.Y+m.Y, size.X, -m.Y, op.Color)
		if !op.Glow {
			w.batch.Surround(w.atlas.White, vec.V{}, size, m, gfx.Faded(w.bundle.Content.Feel.Margins, op.Color.A))
		}
	default:
		return false
	}
	return true
}
