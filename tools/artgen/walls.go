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
		return blend('a', 'b', 0.45)
	case noise(float64(x)/4, float64(y)/4, wallRepeat/4, 150)+0.3*hash(x, y, 151) > 0.95:
		return blend('p', 'c', 0.35)
	case down == 0:
		return blend('b', 'c', 0.5)
	}
	return blend('b', 'c', 0.05+0.3*luck)
}

func wallSide(x, y int) color.NRGBA {
	inStone, down, luck := spot{x: x, y: y + 2}.block(8, 4)
	stone := blend('3', 'a', luck)
	switch {
	case y == 0:
		return blend('c', 'd', 0.2)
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

// crackedWall is a block of wall in warmer stone, with embers in its cracks.
func crackedWall(x, y int) color.NRGBA {
	stone := wallTop(x, y)
	if y >= wallRepeat-wallHeight {
		stone = wallSide(x, y-(wallRepeat-wallHeight))
	}
	crack := math.Abs(roughNoise(float64(x)/14, float64(y)/14, 8, 156) - 0.5)
	switch {
	case x == 0 || y == 0 || x == wallRepeat-1 || y == wallRepeat-1:
		return palette['1']
	case crack < 0.012:
		return palette['F']
	case crack < 0.03:
		return palette['w']
	}
	return mix(stone, palette['y'], 0.4)
}
