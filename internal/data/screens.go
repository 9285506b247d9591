package data

import (
	"slices"

	"duskward/internal/data/diag"
)

func (c *Content) checkScreens() diag.List {
	return slices.Concat(c.checkPlaces(), c.checkNames().problems, c.checkExits(), c.checkOwnInputs())
}

// walkWidgets visits the widgets that are on a screen, which may be nil, each before those that it holds. Those placed on the
// screen itself have a depth of 1. It leaves out what a widget holds if visit returns false or it lies too deep.
func walkWidgets(screen *Screen, visit func(name string, w *Widget, depth int) bool) {
	if screen == nil {
		return
	}
	children := map[string][]string{}
	for name, widget := range screen.All() {
		children[widget.In] = append(children[widget.In], name)
	}
	var walk func(parent string, depth int)
	walk = func(parent string, depth int) {
		for _, name := range children[parent] {
			if name != "" && visit(name, screen.Get(name), depth) && depth <= MaxWidgetDepth {
				walk(name, depth+1)
			}
		}
	}
	walk("", 1)
}

// checkPlaces reports widgets that no screen will show, since what they are in is not there or lies too deep.
func (c *Content) checkPlaces() diag.List {
	var problems diag.List
	var advice diag.Budget
	type place struct {
		pos    diag.Pos
		widget string
	}
	reported := map[place]bool{} // a screen's heirs have its faults too
	for id, screen := range c.Screens.All() {
		walkWidgets(screen, func(name string, _ *Widget, depth int) bool {
			if depth <= MaxWidgetDepth {
				return true
			}
			if at := c.merged.Root.Get("screens").Get(id).Get(name).Get("in"); !reported[place{at.Pos, name}] {
				reported[place{at.Pos, name}] = true
				problems.Add(at.Write.Source.Namespace,
					diag.Errorf(at.Pos, "screens.%s.%s is within %d widgets, so it is not shown", id, name, MaxWidgetDepth))
			}
			return false
		})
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
