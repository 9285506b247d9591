package main

import (
	"fmt"
	"slices"
	"strconv"
)

// clearing is how many tiles round the start have nothing to bump into.
const clearing = 10

// lamp is a light: its radius in world units, its colour as Tiled writes it (#AARRGGBB), and its height in pixels.
type lamp struct {
	radius, flicker float64
	colour          string
	height          int
}

// propKind is a picture in Assets/Sprites/props. foot is the width in pixels of the round wall at its foot, if any.
// A rail blocks along its whole width instead, so that several in a row leave no gap.
type propKind struct {
	name  string
	foot  int
	rail  bool
	light lamp
}

var propKinds = []propKind{
	{name: "gravestone_1"}, {name: "gravestone_2"}, {name: "cross"}, {name: "rock"}, {name: "stump"},
	{name: "fence", rail: true}, {name: "pew"}, {name: "reeds"}, {name: "cairn"}, {name: "broken_arch"},
	{name: "dead_tree", foot: 12}, {name: "pine", foot: 10}, {name: "snow_pine", foot: 10},
	{name: "statue", foot: 16}, {name: "pillar", foot: 16}, {name: "boulder", foot: 26}, {name: "tent", foot: 34},
	{name: "standing_stone", foot: 16, light: lamp{70, 0.04, "#508fe8f5", 18}},
	{name: "lamp", light: lamp{190, 0.06, "#d0ffb060", 24}},
	{name: "candles", light: lamp{70, 0.12, "#58ffb868", 8}},
	{name: "mushrooms", light: lamp{60, 0, "#508fe8f5", 4}},
	{name: "ice_crystal", light: lamp{70, 0.02, "#30d5dee3", 8}},
}

func propIndex(name string) int {
	return slices.IndexFunc(propKinds, func(k propKind) bool { return k.name == name })
}

func (l *layout) place(keyword, name string, words []string) error {
	if keyword == "prop" && propIndex(name) < 0 {
		return fmt.Errorf("unknown prop %q", name)
	}
	points, err := parsePoints(words)
	for i, p := range points {
		switch keyword {
		case "prop":
			l.props = append(l.props, placed{name, p})
		case "entity":
			l.entities = append(l.entities, placed{name, p})
		case "cluster":
			for _, step := range []point{{0, 0}, {1.25, 0.375}, {0.375, 1.125}, {-0.875, 0.75}}[:2+(i+1)%3] {
				l.entities = append(l.entities, placed{name, point{p.x + step.x, p.y + step.y}})
			}
		}
	}
	return err
}

// scatter reads "COUNT [SHAPE]". It stands props on open ground, or with crown on top of solid terrain.
func (l *layout) scatter(name string, words []string, crown bool) error {
	count, err := strconv.Atoi(words[0])
	within := shape(func(point) bool { return true })
	if err == nil && len(words) > 1 {
		within, err = parseShape(words[1], words[2:])
	}
	if err != nil {
		return err
	}
	if propIndex(name) < 0 {
		return fmt.Errorf("unknown prop %q", name)
	}
	seed := len(l.props)
	for try := 0; count > 0; try++ {
		if try > 200000 {
			return fmt.Errorf("no room for %d more of %s", count, name)
		}
		x, y := int(hash(try, seed, 121)*float64(l.w*tileSize)), int(hash(try, seed, 122)*float64(l.h*tileSize))
		p := point{float64(x) / tileSize, float64(y) / tileSize}
		if within(p) && l.hasRoom(p, propKinds[propIndex(name)].foot > 0 && !crown, crown) {
			l.props = append(l.props, placed{name, p})
			count--
		}
	}
	return nil
}

// hasRoom keeps props apart and off paths, and leaves a passage round any that blocks.
func (l *layout) hasRoom(p point, blocks, crown bool) bool {
	reach, fromStart := 1, 4.0
	if blocks {
		reach, fromStart = 4, clearing+1.5
	}
	x, y := p.cell()
	for dy := -reach; dy <= reach; dy++ {
		for dx := -reach; dx <= reach; dx++ {
			if l.solid(x+dx, y+dy) != crown {
				return false
			}
		}
	}
	paved := slices.ContainsFunc([]string{"bridge", "carpet", "earth", "tiles", "ice"}, func(t string) bool { return l.areas[t].has(x, y) })
	if paved || p.distance(l.start()) < fromStart || (l.name == "moor" && onMoorPath(p, l.start())) {
		return false
	}
	crowds := func(other placed) bool {
		return p.distance(other.at) < 1.75 || (blocks && p.distance(other.at) < 5 && propKinds[propIndex(other.name)].foot > 0)
	}
	return !slices.ContainsFunc(l.props, crowds) &&
		!slices.ContainsFunc(l.entities, func(e placed) bool { return p.distance(e.at) < 3.5 })
}

func onMoorPath(p, start point) bool {
	return pathDistance(int((p.x-start.x)*tileSize)+groundSize/2, int((p.y-start.y)*tileSize)+groundSize/2) < 34
}
