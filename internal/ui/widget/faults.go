package widget

import (
	"fmt"
	"slices"
	"strings"

	"duskward/internal/data"
)

// Faults lists the text on the page that cannot be read in full: cut off, broken within a word,
// outside its parent or the screen, or pushed out of a column that is no list.
func (p *Page) Faults() []string {
	return p.root.faults(nil, Rect{W: data.ViewWidth, H: data.ViewHeight})
}

func (b *Box) faults(found []string, room Rect) []string {
	const slack = 2 * data.UnitsPerPixel
	report := func(what string) { found = append(found, fmt.Sprintf("%s: %q %s", b.Key, b.text, what)) }
	switch {
	case b.text == "" || b.hidden || b.window != unbounded:
	case len(b.linesShown()) < len(b.lines):
		report("is cut off")
	case b.X < room.X-slack || b.Y < room.Y-slack || b.X+b.W > room.X+room.W+slack || b.Y+b.H > room.Y+room.H+slack:
		report("sticks out")
	case b.breaksWord():
		report("is broken within a word")
	}
	if b.scroller != nil && !b.hidden && !b.holdsList() {
		report("has no room for all that it holds")
	}
	if b.Layout != "free" && b.parent != nil {
		right, bottom := min(room.X+room.W, b.X+b.W), min(room.Y+room.H, b.Y+b.H)
		room.X, room.Y = max(room.X, b.X), max(room.Y, b.Y)
		room.W, room.H = right-room.X, bottom-room.Y
	}
	for _, child := range b.children {
		found = child.faults(found, room)
	}
	return found
}

// holdsList tells a box with the rows of a list or grid, which is meant to scroll, from one with fixed rows.
func (b *Box) holdsList() bool {
	for i, child := range b.children {
		if (i > 0 && child.Widget == b.children[i-1].Widget) || (child.stacked && child.scroller == nil && child.holdsList()) {
			return true
		}
	}
	return false
}

// breaksWord allows for paths and ids, which can be of any length.
func (b *Box) breaksWord() bool {
	words := func(text string) []string { return strings.Fields(strings.ReplaceAll(text, "-", " ")) }
	whole := words(strings.Join(b.lines, " "))
	isBroken := func(word string) bool { return !slices.Contains(whole, word) && !strings.ContainsAny(word, `/\_`) }
	return slices.ContainsFunc(words(b.text), isBroken)
}
