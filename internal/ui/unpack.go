package ui

import "duskward/internal/ui/widget"

// unpack writes the base game's files out for editing, in the background, and opens their folder.
func (a *App) unpack() {
	if a.options.OpenWorkshop != nil {
		a.options.OpenWorkshop()
		return
	}
	if a.modsPage.unpacking {
		return
	}
	a.modsPage.unpacking = true
	a.notify("unpacking", nil)
	library, open := a.options.Library, a.options.OpenFolder
	go func() {
		done, err := library.Unpack("")
		label, values := "unpacked", widget.Values{"path": done.Dir, "kept": done.Kept}
		switch {
		case err != nil:
			label, values = "not_unpacked", widget.Values{"reason": err.Error()}
		case open == nil || open(done.Dir) != nil:
			label = "unpacked_not_opened"
		case done.Kept > 0:
			label = "unpacked_but_kept"
		}
		a.later(func() {
			a.modsPage.unpacking = false
			a.notify(label, values)
		})
	}()
}
