package plugin

import (
	"duskward/internal/data/diag"
	"duskward/internal/game"
	"duskward/internal/mods"
)

// Failures says why each plugin is off, if it is. That is all that a host remembers from one call to the next.
type Failures []*diag.Diagnostic

// Failures returns those of now.
func (h *Host) Failures() (failures Failures) {
	for _, p := range h.plugins {
		failures = append(failures, p.failure)
	}
	return failures
}

// Resume is New for the bundle of an earlier host, with its failures. It reports nothing twice.
func Resume(world *game.World, bundle *mods.Bundle, failures Failures, report func(diag.Diagnostic)) *Host {
	h := New(world, bundle, nil)
	h.report = report
	for i, p := range h.plugins {
		p.failure = failures[i]
	}
	return h
}
