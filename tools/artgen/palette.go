package main

import (
	"fmt"
	"image/color"
)

// rampLetters gives each ramp of palette.gpl its grid letters, dark to light.
var rampLetters = map[string]string{
	"ink": "0123", "stone": "abcd", "moss": "mnop", "slime": "ghi", "wood": "wxyz",
	"flame": "fFYW", "blood": "rRP", "void": "uvV", "frost": "jkK",
}

// palette maps a grid letter to its colour.
var palette = loadPalette()

func loadPalette() map[byte]color.NRGBA {
	named := map[string]color.NRGBA{}
	err := readLines(sources, "palette.gpl", func(words []string) error {
		if len(words) != 4 {
			return nil // a header line
		}
		c := color.NRGBA{A: 255}
		_, err := fmt.Sscan(words[0]+" "+words[1]+" "+words[2], &c.R, &c.G, &c.B)
		named[words[3]] = c
		return err
	})
	if err != nil {
		panic(err)
	}
	colours := map[byte]color.NRGBA{}
	for ramp, letters := range rampLetters {
		for i := range len(letters) {
			c, ok := named[fmt.Sprint(ramp, i)]
			if !ok {
				panic(fmt.Sprintf("palette.gpl has no colour %s%d", ramp, i))
			}
			colours[letters[i]] = c
		}
	}
	return colours
}

// darker maps each colour to the one below it in its ramp; the lowest becomes ink.
func darker() map[color.NRGBA]color.NRGBA {
	steps := map[color.NRGBA]color.NRGBA{}
	for ramp, letters := range rampLetters {
		if ramp != "ink" {
			letters = "2" + letters
		}
		for i := 1; i < len(letters); i++ {
			steps[palette[letters[i]]] = palette[letters[i-1]]
		}
	}
	return steps
}

// mix blends from a (t = 0) to b (t = 1).
func mix(a, b color.NRGBA, t float64) color.NRGBA {
	channel := func(x, y uint8) uint8 { return uint8(lerp(float64(x), float64(y), clamp(t)) + 0.5) }
	return color.NRGBA{channel(a.R, b.R), channel(a.G, b.G), channel(a.B, b.B), channel(a.A, b.A)}
}

func withAlpha(c color.NRGBA, alpha float64) color.NRGBA {
	c.A = uint8(clamp(alpha)*255 + 0.5)
	if c.A == 0 {
		return color.NRGBA{}
	}
	return c
}
