package ui

import (
	"duskward/internal/data/diag"
	"duskward/internal/game"
	"duskward/internal/play"
	"duskward/internal/ui/editor"
)

// These are for a page that holds the game. It calls them between frames.

// Session returns the run that is on, or nil.
func (a *App) Session() *play.Session {
	if a.session == nil {
		return nil
	}
	return a.session.Session
}

// Problems returns what F1 lists.
func (a *App) Problems() diag.List { return a.problems() }

// Setup returns a run of what the player has picked, with a new seed.
func (a *App) Setup() game.Setup { return a.setup() }

// SetupIn leaves the run, and is then Setup in a mode. It reports false if that cannot be played.
func (a *App) SetupIn(mode string) (setup game.Setup, playable bool) {
	a.Close()
	a.adopt()
	if !a.useMode(mode) {
		return setup, false
	}
	return a.setup(), true
}

// Suspend pauses and saves, since no frame may follow. It returns once all is written.
func (a *App) Suspend() {
	a.pause()
	if run := a.run(); run != nil {
		run.Save()
	}
}

// ReadProfile leaves the run, has replace change the profiles' files, and reads the one in use again.
func (a *App) ReadProfile(replace func()) {
	a.Close()
	replace()
	a.slot.Read()
}

// SaveEditsInto names the mod that the live editor saves into, unless the player then chooses another. It may be yet to make.
func (a *App) SaveEditsInto(id, name string) { a.editing.target = editor.Target{ID: id, Name: name} }

// FollowFullscreen makes the setting agree with the screen, which a browser changes by itself.
func (a *App) FollowFullscreen(on bool) {
	if on != a.content().Settings.Fullscreen {
		a.set("settings.fullscreen", on)
	}
}
