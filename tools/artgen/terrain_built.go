package main

import "image/color"

// terrain is something that lies on the ground. Each is one tile layer.
type terrain struct {
	name  string
	solid bool
	paint func(s spot) color.NRGBA
}

// terrains are in drawing order.
var terrains = []terrain{
	{"earth", false, earth}, {"lawn", false, lawn}, {"tiles", false, floorTiles}, {"carpet", false, carpet},
	{"ice", false, ice}, {"pond", true, pond}, {"channel", true, channel}, {"bridge", false, bridge},
	{"thicket", true, thicket}, {"cliff", true, cliff}, {"lowwall", true, masonry(9)}, {"wall", true, masonry(tileSize)},
}

var nothing color.NRGBA

func blend(a, b byte, t float64) color.NRGBA { return mix(palette[a], palette[b], t) }

// contactShadow falls down and to the right of whatever covers.
func contactShadow(covers func(dx, dy int) bool) color.NRGBA {
	switch {
	case covers(-1, -2) || covers(0, -2) || covers(-1, 0):
		return withAlpha(palette['0'], 0.5)
	case covers(-3, -5) || covers(-3, -2):
		return withAlpha(palette['0'], 0.26)
	}
	return nothing
}

// block finds a pixel in staggered courses of stones: its place in its stone, and that stone's own random number.
func (s spot) block(w, h int) (x, y int, luck float64) {
	row := s.y % tileRepeat / h
	along := (s.x + row%2*w/2) % tileRepeat
	return along % w, s.y % h, hash(along/w, row, 140)
}

func masonry(height int) func(spot) color.NRGBA {
	return func(s spot) color.NRGBA {
		top := func(dx, dy int) bool { return s.in(dx, dy) && s.in(dx, dy+height) }
		switch {
		case !s.in(0, 0):
			return contactShadow(s.in)
		case !s.in(-1, 0) || !s.in(1, 0) || !s.in(0, -1) || !s.in(0, 1):
			return palette['1']
		case !top(0, 0):
			return wallFace(s, top(0, -1))
		case !top(0, -2) || !top(-2, 0) || !top(0, 1):
			return blend('b', 'c', 0.55)
		case !top(2, 0):
			return palette['a']
		}
		x, y, luck := s.block(16, 8)
		switch {
		case s.noise(3, 141)+0.3*s.speck(142) > 0.92:
			return blend('p', 'b', 0.35)
		case x == 11 || y == 7:
			return blend('a', 'b', 0.3)
		}
		return blend('a', 'b', 0.7+0.3*luck)
	}
}

func wallFace(s spot, underCoping bool) color.NRGBA {
	x, y, luck := s.block(8, 4)
	stone := blend('3', 'a', luck)
	switch {
	case underCoping || x == 7 || y == 3:
		stone = palette['2']
	case y == 0:
		stone = mix(stone, palette['b'], 0.25)
	}
	if !s.in(0, 1+int(6*tileNoise(s.x, 0, 8, 143))) {
		return mix(stone, palette['n'], 0.65)
	}
	return stone
}

// floorTiles is a chequer that has lost tiles along its edge.
func floorTiles(s spot) color.NRGBA {
	x, y := s.x%8, s.y%8
	luck := hash(s.x%tileRepeat/8, s.y%tileRepeat/8, 144)
	dx, dy := s.fromMark()
	if s.depth(4-x, 4-y) < 0.5*luck-0.15 || (s.variant == 1 && s.x%tileSize < 8 && s.y%tileSize < 8) {
		return nothing
	}
	face := blend('3', 'a', 0.35+0.2*luck)
	if (s.x/8+s.y/8)%2 == 0 {
		face = blend('a', 'b', 0.05+0.15*luck)
	}
	face = mix(face, palette['o'], 0.2)
	if x == 7 || y == 7 || (s.variant == 2 && int(dx) == int(dy*0.6) && dy*dy < 20) {
		return mix(face, palette['2'], 0.35)
	}
	return face
}

func carpet(s spot) color.NRGBA {
	inset := func(n int) bool { return s.in(-n, 0) && s.in(n, 0) && s.in(0, -n) && s.in(0, n) }
	x, y := s.x%tileRepeat-16, s.y%tileRepeat-16
	cloth := mix(blend('r', '2', 0.45), palette['x'], 0.25)
	switch diamond := max(x, -x) + max(y, -y); {
	case !inset(int(2.4 * s.noise(16, 145))):
		return nothing
	case inset(4) && !inset(6):
		return mix(cloth, palette['z'], 0.45)
	case inset(8) && (diamond == 10 || diamond < 3):
		return mix(cloth, palette['y'], 0.3)
	case s.speck(146) < 0.08:
		return mix(cloth, palette['2'], 0.4)
	}
	return cloth
}

func bridge(s spot) color.NRGBA {
	if !s.in(0, 0) {
		return contactShadow(s.in)
	}
	x, y, luck := s.block(32, 4)
	switch {
	case !s.in(-1, 0) || !s.in(1, 0) || !s.in(0, -1) || !s.in(0, 2):
		return palette['w']
	case !s.in(-4, 0) || !s.in(4, 0) || !s.in(0, -3) || !s.in(0, 5):
		return blend('x', 'y', 0.75)
	case y == 3 || x == 7:
		return blend('w', 'x', 0.4)
	case y == 1 && (x == 5 || x == 9):
		return palette['a']
	}
	return mix(blend('x', 'y', 0.1+0.35*luck), blend('a', 'o', 0.5), 0.36)
}

// channel is black water below a stone kerb, whose far side shows.
func channel(s spot) color.NRGBA {
	inset := func(n int) bool { return s.in(-n, -n) && s.in(n, -n) && s.in(-n, n) && s.in(n, n) }
	switch {
	case !s.in(0, 0):
		return nothing
	case !inset(3) && (s.x%8 == 7 && s.in(3, 0) && s.in(-3, 0) || s.y%8 == 7 && s.in(0, 3) && s.in(0, -3)):
		return palette['3']
	case !inset(3):
		return blend('a', 'b', 0.45+0.4*s.noise(4, 147))
	case !inset(4):
		return palette['1']
	case !s.in(0, -11):
		return mix(wallFace(s, false), palette['1'], 0.3)
	case !s.in(0, -12) || !inset(5):
		return blend('m', 'j', 0.3+0.4*s.noise(8, 148))
	}
	return water(s, mix(blend('0', 'm', 0.55), palette['j'], 0.1))
}
