package main

import (
	"errors"
	"fmt"
	"image"
	"io/fs"
	"math"
	"slices"
)

const tileSize = 16

// layout is a map as its source describes it. Positions are in tiles; play starts in the middle.
type layout struct {
	name     string
	w, h     int
	csv      bool
	areas    map[string]*area // by terrain
	props    []placed
	entities []placed
}

// placed is a prop or an entity, and where its feet are.
type placed struct {
	name string
	at   point
}

type point struct{ x, y float64 }

func (p point) distance(q point) float64 { return math.Hypot(p.x-q.x, p.y-q.y) }
func (p point) cell() (int, int)         { return int(p.x), int(p.y) }
func (l *layout) start() point           { return point{float64(l.w) / 2, float64(l.h) / 2} }

// area is the cells that one terrain covers. It continues past the map's edge.
type area struct {
	w, h  int
	cells []bool
}

func (a *area) has(x, y int) bool {
	return a != nil && a.cells[min(max(y, 0), a.h-1)*a.w+min(max(x, 0), a.w-1)]
}

func (a *area) set(s shape, value bool) {
	for i := range a.cells {
		if s(point{float64(i%a.w) + 0.5, float64(i/a.w) + 0.5}) {
			a.cells[i] = value
		}
	}
}

// blocks tells whether the terrain is a wall in a cell. A bridge opens what lies under it.
func (l *layout) blocks(t terrain, x, y int) bool {
	return t.solid && l.areas[t.name].has(x, y) && !l.areas["bridge"].has(x, y)
}

func (l *layout) solid(x, y int) bool {
	outside := !image.Pt(x, y).In(image.Rect(0, 0, l.w, l.h))
	return outside || slices.ContainsFunc(terrains, func(t terrain) bool { return l.blocks(t, x, y) })
}

func loadLayouts(files fs.FS) ([]*layout, error) {
	var layouts []*layout
	err := readLines(files, "maps/*.txt", func(words []string) error {
		if len(words) < 3 {
			return errors.New("expected at least three words")
		}
		if words[0] == "map" {
			w, h, err := parseSize(words[2])
			csv := slices.Contains(words[3:], "csv")
			layouts = append(layouts, &layout{name: words[1], w: w, h: h, csv: csv, areas: map[string]*area{}})
			return err
		}
		if len(layouts) == 0 {
			return errors.New("a map line must come first")
		}
		return layouts[len(layouts)-1].readLine(words[0], words[1], words[2:])
	})
	return layouts, err
}

func (l *layout) readLine(keyword, name string, rest []string) error {
	switch keyword {
	case "prop", "entity", "cluster":
		return l.place(keyword, name, rest)
	case "scatter", "crown":
		return l.scatter(name, rest, keyword == "crown")
	}
	if keyword != "open" && !slices.ContainsFunc(terrains, func(t terrain) bool { return t.name == keyword }) {
		return fmt.Errorf("unknown keyword %q", keyword)
	}
	s, err := parseShape(name, rest)
	if err != nil {
		return err
	}
	for _, t := range terrains {
		if keyword == t.name && l.areas[t.name] == nil {
			l.areas[t.name] = &area{l.w, l.h, make([]bool, l.w*l.h)}
		}
		if a := l.areas[t.name]; keyword == t.name || (keyword == "open" && t.solid && a != nil) {
			a.set(s, keyword != "open")
		}
	}
	return nil
}
