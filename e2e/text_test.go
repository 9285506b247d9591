package e2e

import (
	"image"
	"image/color"
	"regexp"
	"slices"
	"strings"
	"sync"

	"duskward/internal/asset/font"
	"duskward/internal/data"
	"duskward/internal/launcher"
	"duskward/internal/mods"
)

// base is the base game, from which the tests take the words and colours that they look for.
var base = sync.OnceValue(func() *data.Content {
	return launcher.Open(mods.Options{Root: builds, UserDir: builds}).Bundle().Content
})

var placeholder = regexp.MustCompile(`\[?\{[^}]*\}\]?`)

// label returns the longest part of a label of ui.toml that has no value filled into it.
func label(name string) string {
	text := base().UI.Labels.Get(name)
	if text == nil {
		panic("there is no label " + name)
	}
	return strings.TrimSpace(slices.MaxFunc(placeholder.Split(string(*text), -1), func(a, b string) int { return len(a) - len(b) }))
}

// opening returns the first words of a text, which are on one line however it is wrapped.
func opening[T ~string](text T) string {
	words := strings.Fields(string(text))
	return strings.Join(words[:min(len(words), 3)], " ")
}

// sighting is a text in a frame.
type sighting struct {
	image.Rectangle
	ink color.RGBA
}

func (s sighting) centre() image.Point { return s.Min.Add(s.Max).Div(2) }

// beside reports whether two texts are in one row.
func (s sighting) beside(other sighting) bool { return s.Min.Y < other.Max.Y && other.Min.Y < s.Max.Y }

func (f frame) shows(texts ...string) bool {
	return !slices.ContainsFunc(texts, func(text string) bool { return len(f.find(text)) == 0 })
}

// find returns the places of a line of text, in the first size and face of the pixel font that has any.
func (f frame) find(text string) []sighting {
	for _, size := range []int{2, 4, 6, 1, 3, 5, 8} {
		for _, face := range []*font.Face{font.Regular, font.Small, font.Regular.Bold(), font.Small.Bold()} {
			if found := f.match(stencilOf(face, text), size); len(found) > 0 {
				return found
			}
		}
	}
	return nil
}

// stencil is the dots of a text, and those that touch them.
type stencil struct {
	ink, edge []image.Point
	bounds    image.Rectangle
}

func stencilOf(face *font.Face, text string) stencil {
	var s stencil
	inked, pen := map[image.Point]bool{}, 0
	for _, r := range text {
		glyph := face.Glyph(r)
		for y := glyph.Mask.Rect.Min.Y; y < glyph.Mask.Rect.Max.Y; y++ {
			for x := glyph.Mask.Rect.Min.X; x < glyph.Mask.Rect.Max.X; x++ {
				if dot := image.Pt(pen+x, y); glyph.Mask.AlphaAt(x, y).A > 0 {
					s.ink, inked[dot] = append(s.ink, dot), true
					s.bounds = s.bounds.Union(image.Rect(dot.X-1, y-1, dot.X+2, y+2))
				}
			}
		}
		pen += glyph.Advance
	}
	for _, dot := range s.ink {
		for _, side := range []image.Point{{-1, 0}, {1, 0}, {0, -1}, {0, 1}} {
			if !inked[dot.Add(side)] {
				s.edge = append(s.edge, dot.Add(side))
			}
		}
	}
	return s
}

// match finds where all of a stencil's ink is of one colour, and none of its edge is.
func (f frame) match(s stencil, size int) []sighting {
	var found []sighting
	box := image.Rectangle{s.bounds.Min.Mul(size), s.bounds.Max.Mul(size)}
	for y := -box.Min.Y; y+box.Max.Y <= f.Rect.Dy(); y += size {
		for x := -box.Min.X; x+box.Max.X <= f.Rect.Dx(); x += size {
			at := func(dot image.Point) color.RGBA { return f.RGBAAt(x+dot.X*size, y+dot.Y*size) }
			ink := at(s.ink[0])
			isInk := func(dot image.Point) bool { return alike(at(dot), ink) }
			if !slices.ContainsFunc(s.edge, isInk) && !slices.ContainsFunc(s.ink, func(dot image.Point) bool { return !isInk(dot) }) {
				found = append(found, sighting{box.Add(image.Pt(x, y)), ink})
			}
		}
	}
	return found
}

func alike(a, b color.RGBA) bool {
	const tolerance = 20
	apart := func(a, b uint8) uint8 { return max(a, b) - min(a, b) }
	return max(apart(a.R, b.R), apart(a.G, b.G), apart(a.B, b.B)) <= tolerance
}

// focused reports whether a button's text is in the colour that shows the focus.
func (s sighting) focused() bool {
	c := base().UI.Colors.Get(base().Styles.Get("base:button").FocusColor)
	return alike(s.ink, color.RGBA{R: uint8(c.R * 0xff), G: uint8(c.G * 0xff), B: uint8(c.B * 0xff)})
}
