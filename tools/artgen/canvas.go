package main

import (
	"image"
	"image/color"
)

// canvas is a picture whose origin is (0, 0). Reads outside it are clear and writes are dropped.
type canvas struct{ *image.NRGBA }

func newCanvas(w, h int) canvas { return canvas{image.NewNRGBA(image.Rect(0, 0, w, h))} }

// paint makes a canvas from a function of each pixel.
func paint(w, h int, at func(x, y int) color.NRGBA) canvas {
	c := newCanvas(w, h)
	for y := range h {
		for x := range w {
			c.SetNRGBA(x, y, at(x, y))
		}
	}
	return c
}

func (c canvas) w() int              { return c.Rect.Dx() }
func (c canvas) h() int              { return c.Rect.Dy() }
func (c canvas) solid(x, y int) bool { return c.NRGBAAt(x, y).A > 0 }

// stamp copies the pixels of src that are not clear, with its top left corner at (left, top).
func (c canvas) stamp(src canvas, left, top int) {
	for y := range src.h() {
		for x := range src.w() {
			if src.solid(x, y) {
				c.SetNRGBA(left+x, top+y, src.NRGBAAt(x, y))
			}
		}
	}
}

// padded leaves room for an outline.
func (c canvas) padded() canvas {
	const margin = 1
	out := newCanvas(c.w()+2*margin, c.h()+2*margin)
	out.stamp(c, margin, margin)
	return out
}

func (c canvas) outlined(ink color.NRGBA) canvas {
	return paint(c.w(), c.h(), func(x, y int) color.NRGBA {
		if !c.solid(x, y) && (c.solid(x-1, y) || c.solid(x+1, y) || c.solid(x, y-1) || c.solid(x, y+1)) {
			return ink
		}
		return c.NRGBAAt(x, y)
	})
}

func (c canvas) flipped() canvas {
	return paint(c.w(), c.h(), func(x, y int) color.NRGBA { return c.NRGBAAt(c.w()-1-x, y) })
}

// turned is a quarter turn clockwise.
func (c canvas) turned() canvas {
	return paint(c.h(), c.w(), func(x, y int) color.NRGBA { return c.NRGBAAt(y, c.h()-1-x) })
}

func (c canvas) resized(w, h int) canvas {
	return paint(w, h, func(x, y int) color.NRGBA {
		return c.NRGBAAt((2*x+1)*c.w()/(2*w), (2*y+1)*c.h()/(2*h))
	})
}

// leaned slides the rows sideways: the top one not at all, the bottom one by shift.
// The result is wider by the size of shift, on the side it leans to.
func (c canvas) leaned(shift int) canvas {
	return paint(c.w()+max(shift, -shift), c.h(), func(x, y int) color.NRGBA {
		slide := y * (max(shift, -shift) + 1) / c.h()
		if shift < 0 {
			slide = -shift - slide
		}
		return c.NRGBAAt(x-slide, y)
	})
}

func (c canvas) recoloured(swaps map[color.NRGBA]color.NRGBA) canvas {
	return paint(c.w(), c.h(), func(x, y int) color.NRGBA {
		if to, ok := swaps[c.NRGBAAt(x, y)]; ok {
			return to
		}
		return c.NRGBAAt(x, y)
	})
}

// strip lays frames of one size in a row.
func strip(frames []canvas) canvas {
	w := frames[0].w()
	out := newCanvas(w*len(frames), frames[0].h())
	for i, frame := range frames {
		out.stamp(frame, i*w, 0)
	}
	return out
}
