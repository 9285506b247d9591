package data

import (
	"duskward/internal/data/diag"
)

// checkScreens reports widgets that no screen will show, since what they are in is not there.
func (c *Content) checkScreens() diag.List {
	var problems diag.List
	var advice diag.Budget
	type place struct {
		pos    diag.Pos
		widget string
	}
	reported := map[place]bool{} // a screen's heirs have its faults too
	for id, screen := range c.Screens.All() {
		circular := circularWidgets(screen)
		for name, widget := range screen.All() {
			if widget.In == "" || (screen.Get(widget.In) != nil && !circular[widget]) {
				continue
			}
			at := c.merged.Root.Get("screens").Get(id).Get(name).Get("in")
			if reported[place{at.Pos, name}] || (!circular[widget] && c.widgetWasRemoved(id, widget.In)) {
				continue
			}
			reported[place{at.Pos, name}] = true
			problem := diag.Errorf(at.Pos, "screens.%s.%s is in itself, so it is not shown", id, name)
			if !circular[widget] {
				problem = diag.Errorf(at.Pos, "screens.%s.%s is in %q, which this screen does not have", id, name, widget.In)
				if advice.Allows(widget.In, len(screen.Keys)) {
					problem.Message += diag.DidYouMean(widget.In, screen.Keys)
				}
			}
			problems.Add(at.Write.Source.Namespace, problem)
		}
	}
	return problems
}

// circularWidgets finds the widgets that are, however indirectly, in themselves.
func circularWidgets(screen *Screen) map[*Widget]bool {
	circular, reachedFrom := map[*Widget]bool{}, map[*Widget]*Widget{}
	for _, start := range screen.All() {
		w := start
		for ; w != nil && reachedFrom[w] == nil; w = screen.Get(w.In) {
			reachedFrom[w] = start
		}
		for ; w != nil && reachedFrom[w] == start && !circular[w]; w = screen.Get(w.In) {
			circular[w] = true
		}
	}
	return circular
}

func (c *Content) widgetWasRemoved(screen, widget string) bool {
	for _, path := range c.merged.Ancestry("screens", screen) {
		if c.merged.WasRemoved(path + "." + widget) {
			return true
		}
	}
	return false
}
