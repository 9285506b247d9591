package main

import (
	"fmt"
	"image/color"
	"strings"
)

const (
	contactWidth = groundSize // the widest picture
	contactGap   = 3
	contactScale = 4
)

// contactSheet lays out the pictures whose path contains only, on moss.
func contactSheet(pictures []picture, only string) (canvas, error) {
	var placed []layer
	x, y, bottom := contactGap, contactGap, 0
	for _, p := range pictures {
		if !strings.Contains(p.path, only) {
			continue
		}
		if x > contactGap && x+p.image.w() > contactWidth {
			x, y = contactGap, bottom
		}
		placed = append(placed, layer{p.image, x, y})
		x += p.image.w() + contactGap
		bottom = max(bottom, y+p.image.h()+contactGap)
	}
	if len(placed) == 0 {
		return canvas{}, fmt.Errorf("no picture's path contains %q", only)
	}
	all := newCanvas(contactWidth+2*contactGap, bottom)
	for _, l := range placed {
		all.stamp(l.art, l.x, l.y)
	}
	return paint(all.w()*contactScale, all.h()*contactScale, func(x, y int) color.NRGBA {
		c := all.NRGBAAt(x/contactScale, y/contactScale)
		return mix(palette['n'], withAlpha(c, 1), float64(c.A)/255)
	}), nil
}
