package data

import (
	"slices"
	"strings"
)

// engineInputs are the bindings that the game reads itself.
var engineInputs = strings.Fields(`up down left right point dash ability interact pause confirm back
	diagnostics editor scroll_up scroll_down join fullscreen screenshot`)

// MaxOwnInputs bounds the bindings that scripts can read.
const MaxOwnInputs = 256

// OwnInputs yields the other bindings, which are for scripts to read.
func (c *Controls) OwnInputs(yield func(name string) bool) {
	count := 0
	for _, name := range c.Bindings.Keys {
		if slices.Contains(engineInputs, name) {
			continue
		}
		count++
		if count > MaxOwnInputs || !yield(name) {
			return
		}
	}
}
