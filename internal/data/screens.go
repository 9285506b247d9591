package data

import (
	"duskward/internal/data/diag"
)

// checkScreens reports widgets that no screen will show, since what they are in is not there.
func (c *Content) checkScreens() diag.List {
	var problems diag.List
	for id, screen := range c.Screens.All() {
		for name, widget := range screen.All() {
			if widget.In == "" {
				continue
			}
			at := c.merged.Root.Get("screens").Get(id).Get(name).Get("in")
			path := "screens." + id + "." + name
			parent, steps := screen.Get(widget.In), 0
			for ; parent != nil && parent != widget && steps < len(screen.Keys); steps++ {
				parent = screen.Get(parent.In)
			}
			switch {
			case parent == widget:
				problems.Add(at.Write.Source.Namespace, diag.Errorf(at.Pos, "%s is in itself, so it is not shown", path))
			case steps == 0 && !c.wasRemoved("screens."+id+"."+widget.In):
				problems.Add(at.Write.Source.Namespace, diag.Errorf(at.Pos, "%s is in %q, which this screen does not have%s",
					path, widget.In, diag.DidYouMean(widget.In, screen.Keys)))
			}
		}
	}
	return problems
}

func (c *Content) wasRemoved(path string) bool {
	for _, removal := range c.merged.Removals {
		if removal.Path == path {
			return true
		}
	}
	return false
}
