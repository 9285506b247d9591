package main

import (
	"image/color"
	"math"
)

// A wall that a script sets shows its top, and along its lower edge its face. Both repeat every wallRepeat pixels.
const wallRepeat, wallHeight = 32, 16

func wallTop(x, y int) color.NRGBA {
	inStone, down, luck := spot{x: x, y: y}.block(16, 8)
	switch {
	case inStone == 11 || down == 7:
		return blend('a', 'b', 0.25)
	case noise(float64(x)/4, float64(y)/4, wallRepeat/4, 150)+0.3*hash(x, y, 151) > 0.95:
		return blend('p', 'b', 0.35)
	case down == 0:
		return blend('b', 'c', 0.2)
	}
	return blend('a', 'b', 0.7+0.3*luck)
}

func wallSide(x, y int) color.NRGBA {
	inStone, down, luck := spot{x: x, y: y + 2}.block(8, 4)
	stone := blend('3', 'a', luck)
	switch {
	case y == 0:
		return blend('b', 'c', 0.55)
	case y == 1 || inStone == 7 || down == 3:
		stone = palette['2']
	case down == 0:
		stone = mix(stone, palette['b'], 0.25)
	}
	if float64(wallHeight-y) < 1+6*noise(float64(x)/4, 0, wallRepeat/4, 152) {
		return mix(stone, palette['n'], 0.65)
	}
	return stone
}

func wallBlock(x, y int) color.NRGBA {
	if y >= wallRepeat-wallHeight {
		return wallSide(x, y-(wallRepeat-wallHeight))
	}
	return wallTop(x, y)
}

// crackedWall is a block of wall in warmer stone, with embers in its cracks.
func crackedWall(x, y int) color.NRGBA {
	crack := math.Abs(roughNoise(float64(x)/14, float64(y)/14, 8, 156) - 0.5)
	switch {
	case x == 0 || y == 0 || x == wallRepeat-1 || y == wallRepeat-1:
		return palette['1']
	case crack < 0.012:
		return palette['F']
	case crack < 0.03:
		return palette['w']
	}
	return mix(wallBlock(x, y), palette['y'], 0.4)
}

// mazeVignette is a wall under the night sky, with a way in and a crack.
func mazeVignette(sprites map[string]canvas) canvas {
	s := newScene(sprites, "012uv", point{30, 13})
	s.floor(func(int) int { return 44 }, "ground/abbey", 60)
	far := paint(vignetteWidth, wallHeight, func(x, y int) color.NRGBA { return mix(wallSide(x, y), palette['1'], 0.5) })
	s.stamp(far, 0, 29)
	near := paint(wallRepeat, wallRepeat, wallBlock)
	for _, left := range []int{-16, 16, 112} {
		s.stamp(near, left, 34)
	}
	s.stamp(paint(wallRepeat, wallRepeat, crackedWall), 80, 34)
	s.stand("props/candles", 64, 58)
	return s.canvas
}
