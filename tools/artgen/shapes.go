package main

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
)

// shape tells whether it covers a point of a map.
type shape func(p point) bool

func parsePoints(words []string) ([]point, error) {
	points := make([]point, len(words))
	for i, word := range words {
		if _, err := fmt.Sscanf(word, "%g,%g", &points[i].x, &points[i].y); err != nil {
			return nil, fmt.Errorf("%q is not a position", word)
		}
	}
	return points, nil
}

// parseShape reads "rect WxH CORNER...", "blob WxH CENTRE..." or "trail WIDTH POINT...".
func parseShape(kind string, words []string) (shape, error) {
	if len(words) < 2 {
		return nil, errors.New("a shape needs a size and a position")
	}
	points, err := parsePoints(words[1:])
	if err != nil {
		return nil, err
	}
	if kind == "trail" {
		width, err := strconv.ParseFloat(words[0], 64)
		return trail(points, width), err
	}
	across, down, err := parseSize(words[0])
	w, h := float64(across), float64(down)
	covers := map[string]func(p, at point) bool{
		"rect": func(p, at point) bool { return p.x > at.x && p.x < at.x+w && p.y > at.y && p.y < at.y+h },
		"blob": func(p, at point) bool { return 2*math.Hypot((p.x-at.x)/w, (p.y-at.y)/h) < lumps(p) },
	}[kind]
	if covers == nil {
		return nil, fmt.Errorf("unknown shape %q", kind)
	}
	return func(p point) bool {
		return slices.ContainsFunc(points, func(at point) bool { return covers(p, at) })
	}, err
}

// lumps varies a radius, so that nothing natural is a true ellipse.
func lumps(p point) float64 { return 0.86 + 0.28*noise(p.x/6, p.y/6, 64, 120) }

func trail(points []point, width float64) shape {
	return func(p point) bool {
		for i, b := range points[1:] {
			a := points[i]
			t := clamp(((p.x-a.x)*(b.x-a.x) + (p.y-a.y)*(b.y-a.y)) / math.Pow(a.distance(b), 2))
			if 2*p.distance(point{lerp(a.x, b.x, t), lerp(a.y, b.y, t)}) < width*lumps(p) {
				return true
			}
		}
		return false
	}
}
