package ui

import (
	"errors"
	"fmt"
	"runtime/debug"

	"duskward/internal/game"
	"duskward/internal/play"
	"duskward/internal/save"
)

const crashScreen = "base:crashed"

// Rescue is to be deferred round all of a frame's work. After a panic it saves the run, writes a
// report, and sets *failure to an error that says where that is.
func (a *App) Rescue(failure *error) {
	cause := recover()
	if cause == nil {
		return
	}
	crash := save.Crash{Report: fmt.Sprintf("Duskward %s\npanic: %v\n\n%s", play.Build(), cause, debug.Stack())}
	for _, mod := range a.bundle.Mods {
		if mod.Active {
			crash.Mods = append(crash.Mods, fmt.Sprint(mod.ID, " ", mod.Version, " ", mod.Location))
		}
	}
	if s := a.session; s != nil {
		attempt(func() { crash.Recording = s.Recording() })
		// The world may have stopped in the middle of a tick. Unless it opens again, the last autosave stays.
		attempt(func() {
			snapshot, err := s.World.Snapshot()
			if _, restoreErr := game.Restore(s.World.Content(), snapshot); err == nil && restoreErr == nil {
				a.keepRun()
			}
		})
		a.storage.writing.Wait()
		if s.release != nil {
			s.release()
		}
	}
	a.session, a.menus, a.Quit = nil, nil, true
	folder, err := save.WriteCrash(a.options.Library.Options.UserDir, crash)
	*failure = errors.Join(fmt.Errorf("the game has crashed (%v). The report is in %s", cause, folder), err)
}

// attempt does what it can in a state that has already panicked once.
func attempt(do func()) {
	defer func() { _ = recover() }()
	do()
}

// recallCrash opens the screen that offers to go without mods, if the last start ended in a crash.
func (a *App) recallCrash() {
	if a.crashReport = save.TakeCrash(a.options.Library.Options.UserDir); a.crashReport != "" {
		a.open(crashScreen)
	}
}

func (a *App) goWithoutMods() {
	a.options.Library.WithoutMods()
	a.back()
}
