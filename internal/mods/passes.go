package mods

import (
	"cmp"
	"slices"

	"duskward/internal/data"
	"duskward/internal/data/diag"
	"duskward/internal/data/tree"
)

const (
	maxPasses = 32
	// maxFrameSteps bounds the work of all passes for one pixel of the world. It has room for the
	// base game's and the costliest shader that there can be.
	maxFrameSteps = 60_000
	// glowShare is how many pixels the world has for each one of the glow.
	glowShare = 16
)

// Passes returns the entries of feel.passes that run, in their order, and an error for those that
// do not fit in a frame. Room is given in the order of writing, so a mod cannot crowd out an earlier one.
func (b *Bundle) Passes() (passes []*data.Pass, problems diag.List) {
	var used, leftOut int
	var first string
	for name, pass := range b.Content.Feel.Passes.All() {
		program, usable := b.Shaders[data.PathKey(pass.Shader)]
		if !usable {
			continue
		}
		steps := program.Steps()
		if pass.On == "glow" {
			steps /= glowShare
		}
		if len(passes) < maxPasses && used+steps <= maxFrameSteps {
			passes, used = append(passes, pass), used+steps
		} else {
			first, leftOut = cmp.Or(first, name), leftOut+1
		}
	}
	if leftOut > 0 {
		pos, mod := diag.Pos{File: "Data/feel.toml"}, tree.Base
		if shader := b.Content.Lookup("feel.passes").Get(first).Field("shader"); shader != nil && shader.Write != nil {
			pos, mod = shader.Pos, shader.Write.Source.Namespace
		}
		problems.Add(mod, diag.Errorf(pos, "passes that do not fit in a frame are left out: %d, from %q on. "+
			"A frame has room for %d passes and %d steps for each pixel, and the %d that run take %d; use fewer, or smaller loops",
			leftOut, first, maxPasses, maxFrameSteps, len(passes), used))
	}
	slices.SortStableFunc(passes, func(a, b *data.Pass) int { return cmp.Compare(a.Order, b.Order) })
	return passes, problems
}
