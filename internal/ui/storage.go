package ui

import (
	"bytes"
	"encoding/json"
	"maps"

	"duskward/internal/play"
	"duskward/internal/save"
	"duskward/internal/ui/widget"
)

func (a *App) profileFile() save.File[save.Profile] {
	library := a.options.Library
	file := save.ProfileFile(library.Options.UserDir, 1)
	file.Notice = func(message string) { library.Notice(file.Path, message) }
	return file
}

func (a *App) runOptions() play.Options {
	scripts := a.options.Scripts
	scripts.Log, scripts.Report = a.options.Journal.Log, a.options.Journal.Report
	file := a.profileFile()
	if profile, err := file.Load(); err != nil {
		a.options.Library.Notice(file.Path, err.Error())
	} else if profile != nil {
		scripts.Profile = profile.Scripts
	}
	return a.options.Library.RunOptions(scripts)
}

// keepProfile writes the game.profile tables that a run's scripts have changed.
func (a *App) keepProfile(run *play.Run) {
	changed := run.Scripts.Profile()
	maps.DeleteFunc(changed, func(mod string, table json.RawMessage) bool { return bytes.Equal(table, run.StartingProfile()[mod]) })
	if len(changed) == 0 {
		return
	}
	_, err := a.profileFile().Update(func(p *save.Profile) {
		if p.Scripts == nil {
			p.Scripts = map[string]json.RawMessage{}
		}
		maps.Copy(p.Scripts, changed)
	})
	a.saved(err)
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
