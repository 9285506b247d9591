package ui

import (
	"bytes"
	"encoding/json"
	"maps"
	"sync"

	"duskward/internal/play"
	"duskward/internal/save"
	"duskward/internal/ui/widget"
)

// storage is the slot in use, as it was last read or written.
type storage struct {
	slot    int
	profile *save.Profile
	// picks holds what has been picked since the slot was opened, whether or not that could be saved.
	picks map[string]string
	// suspended is the slot's run, if it has one.
	suspended *save.Run
	// writing is the autosave under way, if any. All else waits for it.
	writing sync.WaitGroup
}

// noticed has the library keep what a file has to tell.
func noticed[T any](library *play.Library, file save.File[T]) save.File[T] {
	file.Notice = func(message string) { library.Notice(file.Path, message) }
	return file
}

func (a *App) profileFile(slot int) save.File[save.Profile] {
	return noticed(a.options.Library, save.ProfileFile(a.options.Library.Options.UserDir, slot))
}

func (a *App) runFile() save.File[save.Run] {
	return noticed(a.options.Library, save.RunFile(a.options.Library.Options.UserDir, a.storage.slot))
}

// load reads a file, or gives nil and a warning.
func load[T any](library *play.Library, file save.File[T]) *T {
	value, err := file.Load()
	if err != nil {
		library.Notice(file.Path, err.Error()+"; it is left as it is")
	}
	return value
}

// useSlot goes over to a slot. It stays in use whichever another copy of the game picks.
func (a *App) useSlot(slot int) {
	a.storage.slot, a.storage.picks = min(max(slot, 1), save.Slots), map[string]string{}
	a.readSlot()
}

// readSlot reads the slot in use anew. Another copy of the game may have written to it.
func (a *App) readSlot() {
	s, library := &a.storage, a.options.Library
	s.writing.Wait()
	if s.profile = load(library, a.profileFile(s.slot)); s.profile == nil {
		s.profile = new(save.Profile)
	}
	s.suspended = load(library, a.runFile())
}

// changeProfile changes the profile as it is now on disk, and reports whether it could.
func (a *App) changeProfile(change func(*save.Profile)) bool {
	a.storage.writing.Wait()
	profile, err := a.profileFile(a.storage.slot).Update(change)
	if a.saved(err); err == nil {
		a.storage.profile = profile
	}
	return err == nil
}

func (a *App) runOptions() play.Options {
	scripts := a.options.Scripts
	scripts.Log, scripts.Report, scripts.Profile = a.options.Journal.Log, a.options.Journal.Report, a.storage.profile.Scripts
	return a.options.Library.RunOptions(scripts)
}

// scriptChanges returns the change to a profile that keeps the game.profile tables which a run's
// scripts have changed, or nil if they have changed none.
func scriptChanges(run *play.Run) func(*save.Profile) {
	changed := run.Scripts.Profile()
	maps.DeleteFunc(changed, func(mod string, table json.RawMessage) bool { return sameJSON(table, run.StartingProfile()[mod]) })
	if len(changed) == 0 {
		return nil
	}
	run.ProfileKept(changed)
	return func(p *save.Profile) {
		if p.Scripts == nil {
			p.Scripts = map[string]json.RawMessage{}
		}
		maps.Copy(p.Scripts, changed)
	}
}

func sameJSON(a, b json.RawMessage) bool {
	var compactA, compactB bytes.Buffer
	return json.Compact(&compactA, a) == nil && json.Compact(&compactB, b) == nil && bytes.Equal(compactA.Bytes(), compactB.Bytes())
}

func (a *App) keepScriptProfile(run *play.Run) {
	if change := scriptChanges(run); change != nil && !a.changeProfile(change) {
		run.ProfileNotKept()
	}
}

// saved tells the player if something could not be written.
func (a *App) saved(err error) {
	if err != nil {
		a.notify("not_saved", widget.Values{"reason": err.Error()})
	}
}

// set covers the data at a path with the player's choice.
func (a *App) set(path string, value any) {
	a.saved(a.options.Library.Choose(func(s *save.Settings) { s.Set(path, value) }))
}
