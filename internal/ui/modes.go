package ui

import (
	"cmp"
	"slices"

	"duskward/internal/data"
	"duskward/internal/play"
	"duskward/internal/ui/widget"
)

func modeValues() []Value {
	return []Value{
		always("modes", "The modes: name, description, icon, picked, rewards.", func(a *App) any {
			var rows []widget.Values
			picked := a.slot.Picked("", play.PickMode)
			for id, mode := range a.content().Modes.All() {
				rows = append(rows, widget.Values{
					"key": id, "id": id, "is_mode": true, "name": mode.DisplayName, "description": mode.Description, "icon": mode.Picture,
					"picked": id == picked, "rewards": mode.Rewards,
				})
			}
			return rows
		}),
		always("mode", "The name of the mode that is on, if any.", func(a *App) any { return a.mode().DisplayName }),
		always("suspended_mode", "The name of the mode of the run that can be continued, if it has one.", func(a *App) any {
			if run := a.slot.Suspended; run != nil && a.session == nil {
				id := run.ModeIn(a.content())
				return cmp.Or(a.content().Mode(id).DisplayName, data.Text(id))
			}
			return ""
		}),
		always("asked_run", "What a script's new run would end, as a list of one: clock.", func(a *App) any {
			if asked := a.askedRun(); asked != nil {
				return []widget.Values{{"clock": clockText(asked.ends)}}
			}
			return nil
		}),
	}
}

func (a *App) mode() *data.Mode { return a.content().Mode(a.bundle.Mode) }

// useMode goes over to a mode's content, or for "" the ordinary game's. No run may be on.
// If that mode cannot be played, it tells the player, and reports false.
func (a *App) useMode(id string) bool {
	if id == a.bundle.Mode {
		return true
	}
	a.closeMenus()
	library := a.options.Library
	playable := library.UseMode(id) && (id == "" || library.Bundle().Rules.Playable())
	if !playable {
		a.options.Journal.ReportNew(library.Problems())
		library.UseMode("")
	}
	a.adopt()
	if !playable {
		a.notify("mode_unplayable", widget.Values{"name": id})
	}
	return playable
}

// pickMode opens a screen in a mode, which stays on for as long as that screen is open.
func (a *App) pickMode(button *widget.Box) {
	id := button.Scope.Text("id")
	if a.session != nil || a.content().Modes.Get(id) == nil || !a.useMode(id) {
		return
	}
	a.slot.Pick("", play.PickMode, id)
	a.open(button.Screen)
	if len(a.stack) > 0 {
		a.modeScreen = a.stack[len(a.stack)-1]
	}
}

// leaveMode goes back to the title screen's own content once nothing is left of a mode.
func (a *App) leaveMode() {
	if a.session == nil && !slices.Contains(a.stack, a.modeScreen) && !a.useMode(a.options.TitleMode) {
		a.options.TitleMode = ""
	}
}

// holdMode is for a reload that has come without the mode that is on. If that is gone, its run is saved and left,
// since under other rules it would be spoilt.
func (a *App) holdMode() {
	if a.options.Library.UseMode(a.bundle.Mode) {
		return
	}
	name, suspends := a.mode().DisplayName, a.Resumable()
	a.Close()
	a.stack = slices.DeleteFunc(a.stack, func(s *screen) bool { return s == a.modeScreen })
	a.options.TitleMode = ""
	a.options.Library.UseMode("")
	if suspends {
		a.notify("mode_missing", widget.Values{"name": name})
	} else {
		a.notify("mode_unplayable", widget.Values{"name": name})
	}
}
