package ui

import (
	"encoding/json"
	"fmt"
	"slices"

	"duskward/internal/data"
	"duskward/internal/game"
	"duskward/internal/mods/script"
	"duskward/internal/play"
	"duskward/internal/ui/widget"
)

const newRunScreen = "base:new_run"

// mostUnattended is how many runs in a row scripts may start while nobody plays them.
const mostUnattended = 5

// askedRun is a call of game.startRun that waits for the player's consent.
type askedRun struct {
	script.RunRequest
	// ends is the clock of the run that it would end.
	ends game.Clock
}

// askedRun returns the question that is on top, or nil.
func (a *App) askedRun() *askedRun {
	if len(a.stack) == 0 {
		return nil
	}
	asked, _ := a.stack[len(a.stack)-1].about.(*askedRun)
	return asked
}

// answerRequest deals with this frame's last game.startRun. pressed says that the player has just pressed a script's button.
func (a *App) answerRequest(pressed bool) {
	var asked askedRun
	s, encoded := a.session, a.request
	a.request = ""
	if encoded == "" || json.Unmarshal([]byte(encoded), &asked.RunRequest) != nil || (s != nil && !s.ByPeople()) {
		return
	}
	switch {
	case pressed || (s != nil && s.attended):
		a.unattended = 0
	case s == nil:
		a.refuseRequest(asked.Mod, "in the menus only a button can start a run")
		return
	case a.unattended >= mostUnattended:
		a.refuseRequest(asked.Mod, fmt.Sprintf("scripts have started %d runs in a row that nobody played", mostUnattended))
		return
	}
	if s == nil {
		a.slot.Read()
	}
	switch {
	case s == nil && a.slot.Suspended != nil:
		asked.ends = a.slot.Suspended.Clock
	case !a.Resumable():
		a.startAsked(&asked, false)
		return
	case s.questioned && !pressed: // or a script could keep the question open for ever
		return
	default:
		asked.ends, s.questioned = s.World.Clock, true
	}
	if a.content().Screens.Get(newRunScreen) != nil {
		a.stack = slices.DeleteFunc(a.stack, func(open *screen) bool { return open.id == newRunScreen })
		a.stack = append(a.stack, &screen{id: newRunScreen, about: &asked, guard: game.Ticks(a.content().UI.GuardSeconds)})
		a.closingScreen = a.scriptsScreen() != ""
	}
}

// refuseRequest says why once, however often a script asks.
func (a *App) refuseRequest(mod, reason string) {
	if a.refusedRun != a.run() {
		a.refusedRun = a.run()
		a.tellNotStarted(mod, reason)
	}
}

func (a *App) tellNotStarted(mod, reason string) {
	a.options.Journal.Log(mod, "game.startRun: "+reason)
	a.notify("run_not_started", widget.Values{"name": mod, "reason": reason})
}

// confirmAsked does nothing anywhere but on the screen that asks.
func (a *App) confirmAsked() {
	if asked := a.askedRun(); asked != nil {
		a.back()
		a.startAsked(asked, true)
	}
}

// startAsked begins a script's run. If its ids are wrong, the run that was on is left as if for the title screen.
func (a *App) startAsked(asked *askedRun, replaces bool) {
	players, seats := 1, []int(nil)
	if s := a.session; s != nil {
		players, seats = len(s.World.Players), s.seats
	}
	a.Close()
	mode := asked.Mode
	if mode == data.NoMode {
		mode = ""
	}
	if !a.useMode(mode) {
		return
	}
	picked := a.setup()
	picked.Characters = slices.Repeat(picked.Characters, players)
	setup, err := asked.Setup(a.bundle.Rules, picked)
	if err == nil {
		err = a.Play(play.Launch{Setup: setup, Replaces: replaces})
	}
	if err != nil {
		a.tellNotStarted(asked.Mod, err.Error())
		return
	}
	a.session.seats = seats
	a.unattended++
}
