package widget

import (
	"math"
	"strings"

	"duskward/internal/data"
)

func (b *Box) fillsWidth() bool { return b.Size[0] < 0 }

func (b *Box) fillsHeight() bool { return b.Size[1] < 0 }

// measure sets the size that a box wants, given the width that it could have.
func (b *Box) measure(room float32) {
	if b.Size[0] > 0 {
		room = b.Size[0]
	}
	room = capped(room, b.MaxWidth)
	pad := b.style.Padding
	inner := max(room-2*pad[0], 0)
	w, h := b.measureChildren(inner)
	if b.text != "" {
		size := float32(b.style.TextSize)
		b.lines = b.face.Wrap(b.text, int(inner/size))
		for _, line := range b.lines {
			w = max(w, float32(b.face.Width(line))*size)
		}
		h = max(h, float32(len(b.lines)*b.face.LineHeight)*size)
	}
	if b.picture != nil {
		frame := b.picture.Frames[0]
		w, h = max(w, float32(frame.Dx()*data.UnitsPerPixel)), max(h, float32(frame.Dy()*data.UnitsPerPixel))
	}
	b.W, b.H = min(w, inner)+2*pad[0], capped(h+2*pad[1], b.MaxHeight)
	if b.Size[0] > 0 {
		b.W = b.Size[0]
	}
	if b.Size[1] > 0 {
		b.H = b.Size[1]
	}
}

func (b *Box) measureChildren(room float32) (w, h float32) {
	if b.Layout == "row" {
		return b.measureRow(room)
	}
	for i, child := range b.children {
		child.measure(room)
		w = max(w, child.W)
		if b.Layout == "column" && i > 0 {
			h += b.Gap + child.H
		} else {
			h = max(h, child.H)
		}
	}
	return w, h
}

func (b *Box) measureRow(room float32) (w, h float32) {
	for _, child := range b.children {
		if !child.fillsWidth() {
			child.measure(room)
		}
	}
	for i, line := range b.rowLines(room) {
		share := b.share(line, room)
		var lineW, lineH float32
		for _, child := range line {
			if child.fillsWidth() {
				child.measure(share)
			}
			lineW, lineH = lineW+child.W+b.Gap, max(lineH, child.H)
		}
		w, h = max(w, lineW-b.Gap), h+lineH
		if i > 0 {
			h += b.Gap
		}
	}
	return w, h
}

// rowLines breaks a row where it is full.
func (b *Box) rowLines(room float32) (lines [][]*Box) {
	start, used := 0, float32(0)
	for i, child := range b.children {
		width := child.W
		if child.fillsWidth() && child.MinWidth == 0 {
			continue
		} else if child.fillsWidth() {
			width = child.MinWidth
		}
		if used+width > room+0.5 && i > start {
			lines, start, used = append(lines, b.children[start:i]), i, 0
		}
		used += width + b.Gap
	}
	if start < len(b.children) {
		lines = append(lines, b.children[start:])
	}
	return lines
}

// share returns the width of each child of a line that fills what the others leave, or all of
// that if none does.
func (b *Box) share(line []*Box, room float32) float32 {
	fillers := 0
	for _, child := range line {
		if child.fillsWidth() {
			fillers++
		} else {
			room -= child.W
		}
	}
	return max(room-b.Gap*float32(len(line)-1), 0) / float32(max(fillers, 1))
}

// lean is how far across the spare room something stands: 0, a half or all of it.
func lean(word, first, last string) float32 {
	switch {
	case strings.Contains(word, first) || word == "":
		return 0
	case strings.Contains(word, last):
		return 1
	}
	return 0.5
}

func (b *Box) lean() float32 { return lean(b.style.Align, "left", "right") }

// snap rounds to whole art pixels, which keep every edge hard.
func snap(n float32) float32 {
	return float32(math.Round(float64(n)/data.UnitsPerPixel)) * data.UnitsPerPixel
}

func (p *Page) place(b *Box, at Rect) {
	b.Rect = Rect{snap(at.X + b.Offset[0]), snap(at.Y + b.Offset[1]), at.W, at.H}
	inner := b.inset(b.style.Padding[0], b.style.Padding[1])
	b.slot = span{at.Y, at.Y + at.H}
	switch b.Layout {
	case "row":
		p.placeRow(b, inner)
	case "column":
		p.placeColumn(b, inner)
	default:
		for _, child := range b.children {
			w, h := child.stretched(inner.W, inner.H)
			if b == p.root && child.Size[1] == 0 && child.Layout != "free" {
				h = min(h, child.roomOnScreen())
			}
			p.place(child, Rect{
				inner.X + (inner.W-w)*lean(child.Anchor, "left", "right"),
				inner.Y + (inner.H-h)*lean(child.Anchor, "top", "bottom"), w, h,
			})
		}
	}
}

// roomOnScreen returns the height that a box can have at its anchor and offset without leaving the screen.
func (b *Box) roomOnScreen() float32 {
	lost := 2 * max(b.Offset[1], -b.Offset[1])
	if side := lean(b.Anchor, "top", "bottom"); side != 0.5 {
		lost = max(b.Offset[1]*(1-2*side), 0)
	}
	return max(data.ViewHeight-lost, data.ViewHeight/4)
}

// stretched returns a box's size where it may fill this much.
func (b *Box) stretched(width, height float32) (w, h float32) {
	w, h = b.W, b.H
	if b.fillsWidth() {
		w = width
	}
	if b.fillsHeight() {
		h = height
	}
	return capped(w, b.MaxWidth), capped(h, b.MaxHeight)
}

func capped(size, most float32) float32 {
	if most > 0 {
		return min(size, most)
	}
	return size
}

func (p *Page) placeRow(b *Box, inner Rect) {
	lines, y := b.rowLines(inner.W), inner.Y
	for _, line := range lines {
		share, x, lineH := b.share(line, inner.W), inner.X, float32(0)
		spare := inner.W + b.Gap
		for _, child := range line {
			w, _ := child.stretched(share, 0)
			lineH, spare = max(lineH, child.H), spare-w-b.Gap
		}
		x += spare * b.lean()
		if len(lines) == 1 {
			lineH = inner.H
		}
		for _, child := range line {
			w, h := child.stretched(share, lineH)
			p.place(child, Rect{x, y + (lineH-h)/2, w, h})
			child.slot = span{y, y + lineH}
			x += w + b.Gap
		}
		y += lineH + b.Gap
	}
	b.stacked = len(lines) > 1
	if b.stacked {
		p.scrollIfFull(b, inner, y-b.Gap-inner.Y)
	}
}

func (p *Page) placeColumn(b *Box, inner Rect) {
	spare, fillers := inner.H+b.Gap, float32(0)
	for _, child := range b.children {
		spare -= b.Gap
		if child.fillsHeight() {
			fillers++
		} else {
			spare -= child.H
		}
	}
	y, full := inner.Y, spare < -0.5
	for _, child := range b.children {
		w, h := child.stretched(inner.W, max(spare, 0)/max(fillers, 1))
		if full { // there is nothing to fill
			h = child.H
		}
		p.place(child, Rect{inner.X + (inner.W-w)*b.lean(), y, w, h})
		y += h + b.Gap
	}
	b.stacked = len(b.children) > 1
	if full {
		p.scrollIfFull(b, inner, y-b.Gap-inner.Y)
	}
}
