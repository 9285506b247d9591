package main

import (
	"errors"
	"fmt"
	"image/color"
	"strconv"
	"strings"
)

// layer is a part on its way into a frame.
type layer struct {
	art  canvas
	x, y int
}

// drawLayer draws "PART X,Y [OPTION...]". Options apply in the order written.
func drawLayer(frame canvas, lib *library, words []string) error {
	if len(words) < 2 {
		return errors.New("a layer needs a part and a position")
	}
	g := lib.parts[words[0]]
	if g == nil {
		return fmt.Errorf("unknown part %q", words[0])
	}
	x, y, err := parsePair(words[1], ",")
	if err != nil {
		return err
	}
	l := layer{g.canvas(), x, y}
	for _, option := range words[2:] {
		if err := l.apply(option, frame); err != nil {
			return err
		}
	}
	frame.stamp(l.art, l.x, l.y)
	return nil
}

func (l *layer) apply(option string, frame canvas) error {
	name, value, _ := strings.Cut(option, "=")
	switch name {
	case "flip":
		l.art = l.art.flipped()
	case "dim":
		l.art = l.art.recoloured(darker())
	case "ink":
		l.inkAgainst(frame)
	case "pair":
		both := newCanvas(frame.w(), l.art.h())
		both.stamp(l.art, l.x, 0)
		both.stamp(both.flipped(), 0, 0)
		l.art, l.x = both, 0
	case "size":
		w, h, err := parseSize(value)
		if err != nil {
			return err
		}
		l.art = l.art.resized(w, h)
	case "lean":
		shift, err := strconv.Atoi(value)
		if err != nil {
			return err
		}
		l.art = l.art.leaned(shift)
		l.x += min(shift, 0)
	case "turn":
		quarters, err := strconv.Atoi(value)
		if err != nil {
			return err
		}
		for range wrap(quarters, 4) {
			l.art = l.art.turned()
		}
	case "swap":
		return l.swap(value)
	default:
		return fmt.Errorf("unknown option %q", option)
	}
	return nil
}

// inkAgainst outlines the layer only where it covers the frame. The rest gets the frame's own outline later.
func (l *layer) inkAgainst(frame canvas) {
	plain := l.art.padded()
	inked := plain.outlined(palette['0'])
	l.x, l.y = l.x-1, l.y-1
	l.art = paint(plain.w(), plain.h(), func(x, y int) color.NRGBA {
		if frame.solid(l.x+x, l.y+y) {
			return inked.NRGBAAt(x, y)
		}
		return plain.NRGBAAt(x, y)
	})
}

func (l *layer) swap(value string) error {
	from, to, _ := strings.Cut(value, ">")
	if len(from) != len(to) {
		return fmt.Errorf("swap=%s needs as many letters after > as before", value)
	}
	if err := checkLetters(from + to); err != nil {
		return err
	}
	swaps := map[color.NRGBA]color.NRGBA{}
	for i := range len(from) {
		swaps[palette[from[i]]] = palette[to[i]]
	}
	l.art = l.art.recoloured(swaps)
	return nil
}
