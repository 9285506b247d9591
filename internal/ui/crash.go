package ui

import (
	"errors"
	"fmt"
	"path"
	"path/filepath"
	"runtime/debug"
	"slices"

	"duskward/internal/play"
	"duskward/internal/save"
	"duskward/internal/ui/widget"
)

const crashScreen = "base:crashed"

// Rescue is to be deferred round all of a frame's work. After a panic it saves the run, writes a
// report, and sets *failure to an error that says where that is.
func (a *App) Rescue(failure *error) {
	if cause := recover(); cause != nil {
		*failure = a.crash(fmt.Errorf("panic: %v", cause), debug.Stack())
	}
}

// Crash is Rescue for a failure that is no panic, such as the graphics driver's.
func (a *App) Crash(cause error) error { return a.crash(cause, nil) }

func (a *App) crash(cause error, stack []byte) error {
	crash := save.Crash{Report: fmt.Sprintf("Duskward %s\n%v\n\n%s", play.Build(), cause, stack), Mods: a.activeMods()}
	if a.session != nil {
		crash.Recording = a.session.Rescue()
	}
	a.session, a.menus, a.Quit = nil, nil, true
	folder, err := a.options.Library.User.WriteCrash(a.options.Library.Options.Root, crash)
	return errors.Join(fmt.Errorf("the game has crashed. The report is in %s", folder), cause, err)
}

// activeMods describes each mod that is on. One from outside the game's folders, such as the Workshop's, gets only its last name.
func (a *App) activeMods() (lines []string) {
	folders := a.options.Library.Options
	redactor := save.NewRedactor(folders.Root, folders.UserDir)
	for _, mod := range a.bundle.Mods {
		place := redactor.Redact(mod.Location)
		if filepath.IsAbs(place) {
			place = ".../" + path.Base(place)
		}
		if mod.Active {
			lines = append(lines, fmt.Sprint(mod.ID, " ", mod.Version, " ", place))
		}
	}
	return lines
}

// recallCrash opens the screen that offers to go without mods, if the game has crashed. The offer
// stands until it is answered: a start that goes straight into a run, or fails, does not use it up.
func (a *App) recallCrash() {
	a.crashReport = a.options.Library.User.LastCrash()
	if a.crashReport == "" {
		return
	}
	a.open(crashScreen)
	a.later(func() {
		if a.OffersNoMods() {
			a.dismissCrashOnceAnswered()
		}
	})
}

func (a *App) dismissCrashOnceAnswered() {
	if a.OffersNoMods() {
		a.later(a.dismissCrashOnceAnswered)
	} else {
		a.saved(a.options.Library.User.DismissCrash())
	}
}

// OffersNoMods reports whether the player has yet to say if mods may run after a crash.
func (a *App) OffersNoMods() bool {
	return slices.ContainsFunc(a.stack, func(s *screen) bool { return s.id == crashScreen })
}

func (a *App) goWithoutMods() {
	a.options.Library.WithoutMods()
	a.back()
}

// Resumable reports whether a run is on that Close will suspend.
func (a *App) Resumable() bool {
	return a.session != nil && a.session.Suspends() && !a.session.Over()
}

// Restarted tells the player which shader the game has started again without, and may resume their run.
func (a *App) Restarted(shader string, resume bool) {
	if resume {
		a.resume()
	}
	a.notify("shader_refused", widget.Values{"path": shader})
}
