package main

// disc is a round button for a finger: a rim that is lit from above, round a face that the ground shows through.
// Its colours are letters of the palette.
func disc(size int, light, rim, face byte, opacity float64) canvas {
	round := func(inset int, letter byte) canvas {
		return silhouette(mask(size-2*inset, size-2*inset, between(0, 1)), palette[letter])
	}
	c := round(0, '0')
	c.stamp(round(1, light), 1, 1)
	c.stamp(round(2, rim), 2, 3)
	c.stamp(round(3, '0'), 3, 3)
	c.stamp(round(4, face), 4, 4)
	inside := mask(size-8, size-8, between(0, 1))
	for y := range inside.h() {
		for x := range inside.w() {
			if inside.solid(x, y) {
				c.SetNRGBA(x+4, y+4, withAlpha(palette[face], opacity))
			}
		}
	}
	return c
}

func touchControls(add func(name string, image canvas)) {
	add("ui/touch/button", disc(56, 'b', '3', '1', 0.7))
	add("ui/touch/button_held", disc(56, 'W', 'F', 'u', 0.85))
	add("ui/touch/large", disc(84, 'b', '3', '1', 0.7))
	add("ui/touch/large_held", disc(84, 'W', 'F', 'u', 0.85))
	add("ui/touch/stick", disc(88, 'b', '3', '1', 0.35))
	add("ui/touch/knob", disc(40, 'd', 'b', 'a', 0.9))
}
