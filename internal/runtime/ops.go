package runtime

import (
	"cmp"
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"duskward/internal/asset/font"
	"duskward/internal/data"
	"duskward/internal/game/vec"
	"duskward/internal/runtime/gfx"
	"duskward/internal/ui/widget"
)

// drawOps draws the screens' list.
func (w *window) drawOps(screen *ebiten.Image) {
	glowing, firstText := false, firstTextShown(w.list, w.margin)
	for i := range w.list {
		op := &w.list[i]
		if op.Color.A <= 0 || (op.Text != "" && (i < firstText || !isOnScreen(op, w.margin))) {
			continue
		}
		if op.Glow && !glowing {
			w.batch.Begin(screen, gfx.Add)
		} else if glowing && !op.Glow {
			w.batch.Begin(screen, gfx.Paint)
		}
		glowing = op.Glow
		w.drawOp(op)
		if op.Drawing != nil { // it has a quota of its own, and must leave the batch's to the screens
			w.batch.Begin(screen, gfx.Paint)
		}
	}
}

// maxTextArea bounds the text in a frame, and so the glyphs to make for it. Each byte counts as a square as high as its line.
const maxTextArea = 32 * data.ViewWidth * data.ViewHeight

// firstTextShown returns the index from which text is drawn. What is before it lies beneath too much other text to be read.
func firstTextShown(list []widget.Op, margin image.Point) int {
	const lowest, highest = 16, 128
	room := maxTextArea
	for i := len(list) - 1; i >= 0; i-- {
		if op := &list[i]; isOnScreen(op, margin) {
			side := int(min(max(op.H, lowest), highest))
			room -= len(op.Text) * side * side
		}
		if room < 0 {
			return i + 1
		}
	}
	return 0
}

func isOnScreen(op *widget.Op, margin image.Point) bool {
	x, y := float32(margin.X), float32(margin.Y)
	return op.X < data.ViewWidth+x && op.Y < data.ViewHeight+y && op.X+op.W >= -x && op.Y+op.H >= -y
}

func (w *window) drawOp(op *widget.Op) {
	if op.Text != "" {
		w.batch.Text(w.atlas, cmp.Or(op.Face, font.Regular), op.Text, op.X, op.Y, float32(op.Size), op.Color, op.Outline)
		return
	}
	if op.Drawing != nil {
		w.batch.Drawing(w.atlas, op.Drawing, gfx.Placement{Corner: vec.V{X: op.X, Y: op.Y}, Scale: 1, Opacity: op.Color.A})
		return
	}
	region := w.atlas.White
	if op.Picture != nil {
		region = w.atlas.Picture(op.Picture.Image).Frame(op.Picture.Frames[op.Frame])
	}
	switch {
	case op.Border > 0:
		w.batch.NineSlice(region, float32(op.Border), data.UnitsPerPixel, op.X, op.Y, op.W, op.H, op.Color)
	case op.Turns != 0:
		w.batch.Turned(region, vec.V{X: op.X + op.W/2, Y: op.Y + op.H/2}, vec.Polar(op.Turns*vec.Turn, 1), op.W, op.H, op.Color)
	case !w.drawBackdrop(op, region):
		w.batch.Quad(region, op.X, op.Y, op.W, op.H, op.Color)
	}
}
