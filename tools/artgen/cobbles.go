package main

import "image/color"

const cobbleHeight = 6

// layCobbles sets whole stones in rows, and leaves more of them out toward a path's edge.
func layCobbles(ground canvas) {
	for top := 0; top < groundSize; top += cobbleHeight {
		start := int(hash(0, top, 60) * 12)
		for left := start; left < start+groundSize; {
			w := 7 + int(hash(left, top, 61)*6)
			if rest := start + groundSize - left; rest < w+5 {
				w = rest
			}
			edge := pathDistance(left+w/2, top+cobbleHeight/2)
			luck := hash(left, top, 62)
			stray := edge < 32 && luck > 0.95
			if stray || (edge < 13+11*luck && luck > 0.04) {
				sag := int(groundNoise(left, top, 24, 63)*5) - 2
				blendWrapped(ground, cobble(w, left, top), left, top+sag, 1-0.45*clamp((edge-8)/16))
			}
			left += w
		}
	}
}

// cobble is one rounded stone with a joint below and to its right.
func cobble(w, left, top int) canvas {
	face := mix(palette['a'], palette['b'], hash(left, top, 64)*0.5)
	face = mix(face, palette["yp3"[int(hash(left, top, 65)*3)]], 0.16)
	joint := mix(palette['2'], palette['o'], 0.55)
	const last = cobbleHeight - 1
	return paint(w, cobbleHeight, func(x, y int) color.NRGBA {
		corner := (x == 0 || x == w-2) && (y == 0 || y == last-1)
		switch {
		case x == w-1 || y == last || corner:
			return joint
		case groundNoise(left+x, top+y, 48, 66) > 0.68:
			return mix(face, palette['p'], 0.7)
		case y == 0 || (x == 0 && y == 1):
			return mix(face, palette['c'], 0.2)
		case y == last-1 || x == w-2 || hash(left+x, top+y, 67) < 0.05:
			return mix(face, joint, 0.3)
		}
		return face
	})
}
