package main

import "image/color"

// logo sets the word under a lantern and an iron scroll.
func logo(lib *library) canvas {
	const width, height, baseline = 300, 70, 66
	var letters []canvas
	total := 0
	for _, name := range "duskward" {
		letter := bevelled(doubled(lib.part("letter_" + string(name))))
		letters = append(letters, letter)
		total += letter.w() + 2
	}
	out := newCanvas(width, height)
	x := (width - total + 2) / 2
	for _, letter := range letters {
		out.stamp(letter, x, baseline-letter.h()-2)
		x += letter.w() + 2
	}
	scroll, lantern := lib.part("logo_scroll"), lib.part("logo_lantern")
	left := newCanvas(width, height)
	for x := 30; x < width/2-30; x++ {
		left.SetNRGBA(x, 16, palette['z'])
		left.SetNRGBA(x, 17, palette['x'])
	}
	left.stamp(lib.part("logo_finial"), 20, 13)
	left.stamp(scroll, width/2-scroll.w()-10, 8)
	out.stamp(left, 0, 0)
	out.stamp(left.flipped(), 0, 0)
	out.stamp(lantern, (width-lantern.w())/2, 1)
	return out.outlined(palette['0'])
}

// doubled scales by two and rounds off diagonal steps.
func doubled(c canvas) canvas {
	return paint(c.w()*2, c.h()*2, func(x, y int) color.NRGBA {
		dx, dy := x%2*2-1, y%2*2-1
		x, y = x/2, y/2
		side := c.NRGBAAt(x+dx, y)
		if side == c.NRGBAAt(x, y+dy) && side != c.NRGBAAt(x-dx, y) && side != c.NRGBAAt(x, y-dy) {
			return side
		}
		return c.NRGBAAt(x, y)
	})
}

// bevelled colours a letter's shape like hot brass and gives it three pixels of depth.
func bevelled(shape canvas) canvas {
	return paint(shape.w()+1, shape.h()+3, func(x, y int) color.NRGBA {
		if !shape.solid(x, y) {
			switch {
			case shape.solid(x, y-1) || shape.solid(x-1, y-1):
				return palette['r']
			case shape.solid(x-1, y-2) || shape.solid(x-1, y-3):
				return palette['w']
			}
			return color.NRGBA{}
		}
		tone := int(3.45 - 2.3*float64(y)/float64(shape.h()) + (dither(x, y)-0.5)*0.4)
		if !shape.solid(x, y-1) || !shape.solid(x-1, y) {
			tone++
		} else if !shape.solid(x, y+1) || !shape.solid(x+1, y) {
			tone--
		}
		return palette[flameRamp[min(max(tone, 0), 3)]]
	})
}
