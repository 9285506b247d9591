package main

import (
	"fmt"
	"image/color"
	"math"
)

// The fen has no layout: Assets/Scripts/islands.lua lays these tiles, and counts on their order.
const (
	shoreTiles   = 4 * 4 * 4 * 4 // one for each height, from 0 to 3, of each corner
	deepTiles    = 16
	plankTiles   = 4 // for each way that a causeway runs, and for its first row, its middle and its last
	shoreHeight  = 1.5
	fenLayersTMX = `<map version="1.8" orientation="orthogonal" renderorder="right-down" width="1" height="1" tilewidth="16" tileheight="16" infinite="0" nextlayerid="3" nextobjectid="1">
 <tileset firstgid="1" source="fen.tsx"/>
 <layer id="1" name="water" width="1" height="1">%[1]s</layer>
 <layer id="2" name="causeway" width="1" height="1">%[1]s</layer>
</map>
`
)

var blackWater = mix(blend('1', 'm', 0.55), palette['j'], 0.16)

func fenTiles() ([]document, picture) {
	set := &tileset{}
	add := func(at func(x, y int) color.NRGBA) {
		set.tiles = append(set.tiles, tile{art: paint(tileSize, tileSize, at)})
	}
	for corners := range shoreTiles {
		add(func(x, y int) color.NRGBA { return shore(corners, x, y) })
	}
	for variant := range deepTiles {
		add(func(x, y int) color.NRGBA { return deepWater(spot{x: x, y: y, variant: variant}) })
	}
	for i := range 2 * 3 * plankTiles {
		add(func(x, y int) color.NRGBA {
			if i >= 3*plankTiles {
				x, y = y, x
			}
			return planks(x, y, i/plankTiles%3, i%plankTiles)
		})
	}
	return []document{
		{mapDir + "fen.tmx", xmlHeader + fmt.Sprintf(fenLayersTMX, `<data encoding="csv">0</data>`)},
		{mapDir + "fen.tsx", set.tsx("fen")},
	}, picture{spriteDir + "tiles/fen.png", set.atlas(), true}
}

// shore slopes between the heights of its corners: top left, top right, bottom left and bottom right, from the lowest bits.
func shore(corners, x, y int) color.NRGBA {
	corner := func(i int) float64 { return float64(corners >> (2 * i) & 3) }
	height := func(y int) float64 {
		across, down := (float64(x)+0.5)/tileSize, (float64(y)+0.5)/tileSize
		ragged := 0.3 * (noise(across*3, down*3, 3, 210) - 0.5)
		return lerp(lerp(corner(0), corner(1), across), lerp(corner(2), corner(3), across), down) + ragged
	}
	h, speck := height(y), hash(x, y, 211+corners)
	switch {
	case h > 2.25+0.4*speck:
		return nothing
	case h > shoreHeight+0.3:
		return withAlpha(blend('w', 'o', 0.45), 0.55)
	case h > shoreHeight:
		return mix(blend('x', 'p', 0.45), palette['z'], 0.2*math.Floor(speck*1.4))
	case height(y-4) > shoreHeight: // the face of a bank that lies to the north
		return blend('w', '1', 0.35+0.3*hash(x, 0, 212))
	case h > shoreHeight-0.16 || height(y-6) > shoreHeight:
		return blend('c', 'K', 0.3+0.5*speck) // pale, so that the shore shows in the dark
	case h > 0.75 && hash(x/2, y, 213+corners) < 0.035:
		return blend('p', 'g', speck) // duckweed
	case h > 0.95:
		return mix(blackWater, blend('k', 'g', 0.35), 0.42)
	case h > 0.3+0.3*dither(x, y):
		return mix(blackWater, blend('k', 'g', 0.3), 0.18)
	}
	return blackWater
}

// deepWater has a lily, a stake, a star or a ripple.
func deepWater(s spot) color.NRGBA {
	dx, dy := s.fromMark()
	switch {
	case s.variant < 2 && math.Abs(dx+1)+math.Abs(dy+1) <= float64(s.variant)*2-1:
		return blend('d', 'V', 0.2*math.Abs(dx))
	case s.variant < 3 && math.Hypot(dx/4.6, dy/3) < 1 && (dx < 1 || dy != 0):
		return blend('o', 'g', 0.5-dy*0.2)
	case s.variant == 3 && (dx == 0 || dx == 1) && math.Abs(dy) < 4:
		return blend('y', 'w', 0.3+0.5*dx+dy*0.06)
	case s.variant == 3 && dy == 4 && math.Abs(dx-0.5) < 3:
		return blend('j', 'b', 0.4)
	case s.variant > 3 && s.variant < 7 && dx == 0 && dy == 0:
		return blend('j', 'K', 0.6)
	case s.variant >= 7 && (dy == 0 && math.Abs(dx) < 4 || dy == 2 && math.Abs(dx-2) < 2):
		return mix(blackWater, palette['K'], 0.3)
	}
	return blackWater
}

// planks lie across a causeway that runs along x. Row 0 and row 2 are its edges, with a beam and posts.
func planks(x, y, row, variant int) color.NRGBA {
	in := [...]int{y, tileSize, tileSize - 1 - y}[row] // how far from the edge
	luck := hash(x/4, variant, 214+row)
	wood := mix(blend('y', 'z', 0.1+0.35*luck), blend('o', 'a', 0.45), 0.72-0.2*luck)
	switch {
	case variant%2 == 0 && x > 5 && x < 10 && in > 0 && in < 7:
		return blend('z', 'w', 0.15+0.2*float64(x-6))
	case in < 1+int(luck*3):
		return withAlpha(palette['0'], 0.45)
	case in == 4 || in == 5:
		return mix(wood, palette["z1"[y%2]], 0.35)
	case x%4 == 3 || row == 1 && y == int(luck*97)%24:
		return mix(wood, palette['1'], 0.55)
	case noise(float64(x)/4, float64(y)/4, 4, 217+variant) > 0.68+0.2*hash(x, y, 218):
		return mix(wood, palette['p'], 0.6)
	case x%4 == 0:
		return mix(wood, palette['z'], 0.12)
	}
	return wood
}

// fen is sedge and sphagnum over peat, with puddles.
func fen(lib *library) canvas {
	wetness := func(x, y int) float64 { return groundNoise(x, 2*y, 14, 220) }
	ground := paint(groundSize, groundSize, func(x, y int) color.NRGBA {
		blade := int(hash(x, y/4, 224) * 3.5)
		band := math.Floor(clamp((groundNoise(x, y+blade, 10, 225)-0.34)/0.32) * 3.99)
		sedge := mix(blend('o', 'x', 0.25), blend('p', 'z', 0.2), band/3)
		switch wet := wetness(x, y); {
		case wet > 0.69 && wetness(x, y-2) > 0.69:
			return mix(sedge, blend('j', 'b', 0.3+0.4*math.Floor(hash(x/5, y, 229)*1.06)), 0.5)
		case wet > 0.65+0.03*hash(x, y, 230):
			return mix(sedge, palette['w'], 0.45)
		}
		return sedge
	})
	for i := range 4200 {
		part := []string{"ground_blades", "ground_tuft", "ground_blades", "ground_reeds", "ground_straw", "ground_tuft"}[i%6]
		x, y := int(hash(i, 0, 231)*groundSize), int(hash(i, 1, 231)*groundSize)
		if wetness(x, y) < 0.64 && groundNoise(x, y, 12, 232+i%2*4) > 0.46 {
			blendWrapped(ground, lib.part(part), x, y, 0.6)
		}
	}
	return ground
}

// marshGas is a low cloud that turns over on itself, with bubbles that rise through it.
func marshGas(x, y, t float64) float64 {
	heat := 0.0
	for i := range 7 {
		turn := 2 * math.Pi * (float64(i) + t) / 7
		heat += 0.3 * hump(math.Hypot(x-13*math.Cos(turn), 1.35*(y-3)-12*math.Sin(turn)), 0, 9)
	}
	heat *= 0.55 + 0.7*noise(x/4, y/3, 64, 240)
	for i := range 5 {
		rise := math.Mod(t+float64(i)*0.37, 1)
		heat = max(heat, 0.9*hump(math.Hypot(x-float64(i-2)*7, y-10+26*rise), 1+1.6*rise, 0.55))
	}
	return heat
}

func fenVignette(sprites map[string]canvas) canvas {
	s := newScene(sprites, "01uopz", point{72, 20})
	s.land(hills(46, 9, 9, 241), plain(palette['1']))
	s.land(func(int) int { return 47 }, func(x, y int) color.NRGBA {
		glint := noise(float64(x)/5, float64(y), 64, 242) * (0.62 + 0.75*hump(float64(x), 72, 10))
		return mix(blackWater, palette['W'], 0.5*math.Floor(glint*1.5))
	})
	s.land(func(int) int { return 49 }, func(x, y int) color.NRGBA { // a causeway that narrows into the distance
		if math.Abs(float64(x)-98+float64(y-49)*1.5) < 3+float64(y-49)*0.55 {
			return blend('y', 'w', 0.3+0.5*math.Floor(math.Mod(math.Sqrt(float64(y-47))*2, 1)*1.6))
		}
		return s.NRGBAAt(x, y)
	})
	s.floor(func(x int) int { return 56 + x*x/130 }, "ground/fen", 100)
	s.stand("props/willow", 20, 68)
	s.stand("props/reed_bed_1", 116, 76)
	s.stand("props/reed_bed_2", 44, 78)
	return s.canvas
}
