package data

import (
	"slices"
	"strings"

	"duskward/internal/data/diag"
)

// engineInputs are the bindings that the game reads itself.
var engineInputs = strings.Fields(`up down left right point dash ability interact pause confirm back
	diagnostics editor scroll_up scroll_down join fullscreen screenshot`)

func (c *Controls) isEngines(name string) bool {
	return slices.Contains(engineInputs, name) || slices.Contains(TimelineInputs, name) || c.Bindings.Get(name).Quick
}

// MaxOwnInputs bounds the bindings that scripts can read.
const MaxOwnInputs = 256

// OwnInputs yields the other bindings, which are for scripts to read.
func (c *Controls) OwnInputs(yield func(name string) bool) {
	count := 0
	for _, name := range c.Bindings.Keys {
		if c.isEngines(name) {
			continue
		}
		count++
		if count > MaxOwnInputs || !yield(name) {
			return
		}
	}
}

// checkOwnInputs warns of the first binding that OwnInputs leaves out.
func (c *Content) checkOwnInputs() diag.List {
	own := slices.DeleteFunc(slices.Clone(c.Input.Bindings.Keys), c.Input.isEngines)
	if len(own) <= MaxOwnInputs {
		return nil
	}
	var problems diag.List
	mod, pos := c.lastToChange("input", []string{"bindings"})
	problems.Add(mod, diag.Warningf(pos, "input.bindings is over the limit of %d that scripts can read, so they see none from %q on",
		MaxOwnInputs, own[MaxOwnInputs]))
	return problems
}
