package widget

import (
	"cmp"
	"math"
	"slices"

	"duskward/internal/asset/font"
	"duskward/internal/data"
	"duskward/internal/data/schema"
	"duskward/internal/mods"
	"duskward/internal/mods/script/canvas"
)

// Op is one thing to draw: a line of text if it has Text, else a drawing or a picture if it has one, else a plain box.
type Op struct {
	Rect
	Color data.Color

	// Picture is drawn by one Frame. With a Border, in art pixels, it is a nine-slice.
	Picture       *mods.Picture
	Frame, Border int
	// Turns rotates the picture round its middle, and Glow makes it added light.
	Turns float32
	Glow  bool

	// Drawing is a script's, which Color fades.
	Drawing *canvas.Drawing

	// Text is in Face, or else in font.Regular.
	Text    string
	Face    *font.Face
	Size    int
	Outline data.Color
}

// Untinted leaves a picture's colours as they are.
var Untinted = data.Color{R: 1, G: 1, B: 1, A: 1}

// Draw appends the page to a draw list. focus holds the buttons to show as having it.
func (p *Page) Draw(list []Op, focus ...*Box) []Op {
	laidOut := p.work.spent
	list = p.draw(list, p.root, focus, false, false)
	p.work.spent = laidOut
	return list
}

// emit appends one of a box's ops, as far as the box is in view. Plain boxes and frames shrink; text and pictures cannot.
func (p *Page) emit(list []Op, b *Box, op Op) []Op {
	if at := (span{op.Y, op.Y + op.H}); !b.window.holds(at) {
		shrinks := op.Text == "" && op.Drawing == nil && (op.Picture == nil || op.Border > 0)
		if !b.window.touches(at) || (!shrinks && op.H <= b.window.height()) {
			return list
		}
		if shrinks {
			at = at.within(b.window)
			op.Y, op.H = at.top, at.height()
		}
	}
	if !p.work.allows(drawingMark) {
		return list
	}
	p.work.chargeOp(&op)
	return append(list, op)
}

// color returns the first of some colours that is given, by its name in ui.colors or as it is written.
func (p *Page) color(names ...string) data.Color {
	name := cmp.Or(names...)
	p.work.chargeNames(name)
	if named := p.env.Bundle.Content.UI.Colors.Get(name); named != nil {
		return *named
	}
	color, _ := schema.ParseColor(name)
	return color
}

// draw draws a box and what it holds, which shares its focus and whether it is off.
func (p *Page) draw(list []Op, b *Box, focus []*Box, focused, off bool) []Op {
	if b.hidden || !p.work.allows(drawingMark) {
		return list
	}
	focused, off = focused || slices.Contains(focus, b), off || !b.CanPress()
	style, first := b.style, len(list)
	frame, fill, ink := style.Frame, style.Fill, style.Color
	if focused {
		frame, fill, ink = cmp.Or(style.FocusFrame, frame), cmp.Or(style.FocusFill, fill), cmp.Or(style.FocusColor, ink)
	}
	if off {
		ink = cmp.Or(style.OffColor, ink)
	}
	textColor, barColor := p.color(ink), p.color(style.BarColor)
	if tint, ok := p.tint(b); ok && b.Bar != "" {
		barColor = tint
	} else if ok {
		textColor = tint
	}

	if fill != "" {
		list = p.emit(list, b, Op{Rect: b.Rect, Color: p.color(fill)})
	}
	if picture := p.env.picture(frame); picture != nil {
		list = p.emit(list, b, Op{Rect: b.Rect, Color: Untinted, Picture: picture, Border: style.Border})
	}
	inner := b.inset(style.Padding[0], style.Padding[1])
	if b.picture != nil {
		list = p.emit(list, b, p.pictureOp(b, inner))
	}
	if b.drawing != nil {
		list = p.emit(list, b, Op{Rect: inner, Color: Untinted, Drawing: b.drawing})
	}
	if b.Flakes != nil {
		list = p.drawFlakes(list, b)
	}
	if b.Bar != "" {
		full := inner
		if share := float32(min(max(b.Scope.Number(b.Bar), 0), 1)); b.Upright {
			full.Y, full.H = full.Y+full.H*(1-share), full.H*share
		} else {
			full.W *= share
		}
		list = p.emit(list, b, Op{Rect: full, Color: barColor})
	}
	list = p.drawText(list, b, inner, textColor)
	for _, child := range b.children {
		list = p.draw(list, child, focus, focused, off)
	}
	if s := b.scroller; s != nil {
		const width = 2 * data.UnitsPerPixel
		height := max(inner.H*inner.H/s.content, width)
		y := inner.Y + (inner.H-height)*min(s.offset/s.clamp(s.content), 1)
		list = p.emit(list, b, Op{Rect: Rect{inner.X + inner.W + width, y, width, height}, Color: barColor})
	}
	p.move(list[first:], b, slices.Contains(focus, b))
	return list
}

func (p *Page) pictureOp(b *Box, inner Rect) Op {
	op := Op{Rect: fit(b.picture, inner), Color: Untinted, Picture: b.picture, Glow: b.style.Glow}
	if b.style.PictureColor != "" {
		op.Color = p.color(b.style.PictureColor)
	}
	if b.Animation != "" {
		animation := b.picture.Animation(b.Animation)
		op.Frame = animation.Frames[animation.Looping(p.env.Seconds, p.env.Bundle.Content.Feel.FPS)]
	}
	op.Turns = float32(math.Mod(p.env.Seconds*float64(b.Spin), 1))
	return op
}

func (p *Page) tint(b *Box) (data.Color, bool) {
	if b.Tint == "" {
		return data.Color{}, false
	}
	switch tint := b.Scope.Get(b.Tint).(type) {
	case data.Color:
		return tint, true
	case string:
		return p.color(tint), tint != ""
	}
	return data.Color{}, false
}

func (p *Page) drawText(list []Op, b *Box, inner Rect, color data.Color) []Op {
	size, lines := b.style.TextSize, b.linesShown()
	lineHeight := float32(b.face.LineHeight * size)
	y := inner.Y + (inner.H-lineHeight*float32(len(lines)))/2
	for _, line := range lines {
		width := float32(b.face.Width(line) * size)
		x := inner.X + (inner.W-width)*b.lean()
		at := Rect{snap(x), snap(y), width, lineHeight}
		y += lineHeight
		if line != "" {
			list = p.emit(list, b, Op{Rect: at, Text: line, Face: b.face, Size: size, Color: color, Outline: p.color(b.style.Outline)})
		}
	}
	return list
}

// linesShown returns as many lines as the box has room for.
func (b *Box) linesShown() []string {
	if len(b.lines) == 0 {
		return nil
	}
	return b.lines[:min(len(b.lines), max(int(b.H)/(b.face.LineHeight*b.style.TextSize), 1))]
}

// fit centres a picture in a box, at the largest whole scale that has room, if one does.
func fit(picture *mods.Picture, box Rect) Rect {
	w, h := float32(picture.Frames[0].Dx()), float32(picture.Frames[0].Dy())
	scale := min(box.W/w, box.H/h)
	if scale > 1 {
		scale = float32(int(scale))
	}
	return Rect{snap(box.X + (box.W-w*scale)/2), snap(box.Y + (box.H-h*scale)/2), w * scale, h * scale}
}
