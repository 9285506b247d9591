package main

import (
	"image/color"
	"math"
)

const (
	tileColumns  = 24
	tileRepeat   = 2 * tileSize // every terrain's texture repeats after this many pixels
	tileVariants = 12           // of a tile far from any edge
)

// spot is a pixel of a map, as one terrain sees it.
type spot struct {
	area    *area
	x, y    int
	variant int // 0 near an edge
}

// in tells whether the pixel at an offset lies in one of the terrain's cells.
func (s spot) in(dx, dy int) bool { return s.area.has((s.x+dx)>>4, (s.y+dy)>>4) }

// depth is in with round, ragged corners: 0 on the edge, 0.5 well inside and -0.5 well outside.
func (s spot) depth(dx, dy int) float64 {
	x, y := s.x+dx, s.y+dy
	weights := func(v int) [3]float64 {
		t := (float64(wrap(v, tileSize)) + 0.5) / tileSize
		return [3]float64{(1 - t) * (1 - t) / 2, 0.5 + t*(1-t), t * t / 2}
	}
	sum := 0.0
	for j, down := range weights(y) {
		for i, across := range weights(x) {
			if s.area.has(x>>4+i-1, y>>4+j-1) {
				sum += across * down
			}
		}
	}
	return sum - 0.5 + 0.6*sum*(1-sum)*(tileNoise(x, y, 6, 130)-0.5)
}

func tileNoise(x, y, bumps, seed int) float64 {
	scale := float64(bumps) / tileRepeat
	return noise(float64(x)*scale, float64(y)*scale, bumps, seed)
}

func (s spot) noise(bumps, seed int) float64 { return tileNoise(s.x, s.y, bumps, seed) }
func (s spot) speck(seed int) float64        { return hash(s.x%tileRepeat, s.y%tileRepeat, seed) }

// fromMark is the offset from a point in the tile that differs with each variant.
func (s spot) fromMark() (dx, dy float64) {
	return float64(s.x%tileSize) - 5 - math.Floor(6*hash(s.variant, 0, 131)),
		float64(s.y%tileSize) - 4 - math.Floor(8*hash(s.variant, 1, 131))
}

type tile struct {
	art   canvas
	solid bool
}

// tileset holds each distinct tile of a map once. A tile's gid is its index plus 1.
type tileset struct {
	tiles []tile
	gids  map[tileLook]uint32
}

type tileLook struct {
	pixels string
	solid  bool
}

// lay gives the gid of each cell in a terrain's layer, and draws the tiles that are new.
func (set *tileset) lay(l *layout, t terrain) []uint32 {
	type situation struct {
		around         uint64
		phase, variant int
		solid          bool
	}
	a, known := l.areas[t.name], map[situation]uint32{}
	gids := make([]uint32, l.w*l.h)
	for i := range gids {
		x, y := i%l.w, i/l.w
		here := situation{phase: x%2 + y%2*2, solid: l.blocks(t, x, y)}
		inner := true
		for n := range 5 * 7 {
			dx, dy := n%5-2, n/5-3
			if a.has(x+dx, y+dy) {
				here.around |= 1 << n
			} else if dx*dx <= 1 && dy*dy <= 1 {
				inner = false
			}
		}
		if inner {
			here.variant = 1 + int(hash(x, y, 132)*tileVariants)
		}
		if _, ok := known[here]; !ok && here.around != 0 {
			known[here] = set.add(tile{paint(tileSize, tileSize, func(px, py int) color.NRGBA {
				return t.paint(spot{a, x*tileSize + px, y*tileSize + py, here.variant})
			}), here.solid})
		}
		gids[i] = known[here]
	}
	return gids
}

func (set *tileset) add(t tile) uint32 {
	look := tileLook{string(t.art.Pix), t.solid}
	if _, ok := set.gids[look]; !ok && (t.solid || look.pixels != string(make([]byte, len(t.art.Pix)))) {
		set.tiles = append(set.tiles, t)
		set.gids[look] = uint32(len(set.tiles))
	}
	return set.gids[look]
}

func (set *tileset) atlas() canvas {
	c := newCanvas(tileColumns*tileSize, (len(set.tiles)+tileColumns-1)/tileColumns*tileSize)
	for i, t := range set.tiles {
		c.stamp(t.art, i%tileColumns*tileSize, i/tileColumns*tileSize)
	}
	return c
}
