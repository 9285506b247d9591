package ui

import "cmp"

// hud returns the id of the screen that is shown during play.
func (a *App) hud() string { return cmp.Or(a.mode().HUD, hudScreen) }
