package ui

import (
	"cmp"
	"errors"
	"fmt"

	"duskward/internal/game"
	"duskward/internal/play"
	"duskward/internal/play/progress"
	"duskward/internal/save"
	"duskward/internal/ui/widget"
)

// keeping is how a session is kept. The zero value keeps nothing, as for a bot or a replay.
type keeping struct {
	// id is set for a run that counts for the profile.
	id string
	// release is set while the run has the slot's suspended run to itself.
	release func()
	// ended is set while what was last kept is the run's end.
	ended bool
	// earned lists the achievements that it has brought.
	earned []string
}

// claim takes the slot's suspended run, or tells the player why not.
func (a *App) claim() (release func()) {
	release, err := save.Claim(a.options.Library.Options.UserDir, a.storage.slot)
	if a.saved(err); release == nil && err == nil {
		a.notify("slot_busy", nil)
	}
	return release
}

// keepNew makes a new run count. A run that was suspended in its slot ends, and brings its gold home.
func (a *App) keepNew() {
	s := a.session
	s.toKeep = false
	s.id, s.release = fmt.Sprintf("%x-%x", s.World.Setup.Seed, a.options.Seed()), a.claim()
	if old := a.storage.suspended; old != nil && s.release != nil {
		bank := func(p *save.Profile) { progress.Bank(p, a.content(), progress.Report{Run: old.ID, Gold: old.Gold}) }
		if !a.changeProfile(bank) && old.Gold > 0 { // it stays, or its gold would be lost
			s.release()
			s.release = nil
		}
	}
	a.keepRun()
}

// resume goes on with the slot's suspended run.
func (a *App) resume() {
	a.Close()
	release := a.claim()
	if release == nil {
		return
	}
	a.readSlot()
	saved := a.storage.suspended
	if saved == nil {
		release()
		return
	}
	run, err := play.Resume(a.bundle, saved, a.storage.slot, a.runOptions())
	if err != nil {
		release()
		a.notify("not_resumed", widget.Values{"reason": err.Error()})
		return
	}
	a.begin(run)
	a.session.keeping = keeping{id: saved.ID, release: release}
	if missingMods, missingIDs := run.Absences(saved); missingMods+missingIDs != "" {
		a.notify("resumed_without", widget.Values{"missing": cmp.Or(missingMods, missingIDs)})
	}
	if a.pause(); len(a.editing.patch) > 0 {
		a.meddle()
	}
}

// keepRun banks what the run has achieved, and saves it, or deletes its save if it is over.
// The writing goes on in the background.
func (a *App) keepRun() {
	s := a.session
	if s.id == "" {
		return
	}
	s.ended = s.Over()
	var saved *save.Run
	var err error
	if !s.Over() && s.release != nil {
		saved, err = s.Suspend(a.storage.slot)
		saved.ID = s.id
	}
	report, scripts, mods := progress.ReportOf(s.id, s.World), scriptChanges(s.Run), s.Mods()
	content, profileFile, runFile, ends := a.content(), a.profileFile(a.storage.slot), a.runFile(), s.Over() && s.release != nil

	a.storage.writing.Wait()
	a.storage.writing.Go(func() {
		var earned []string
		// The profile comes first: if the game dies in between, the ledger keeps the run from counting twice.
		profile, profileErr := profileFile.Update(func(p *save.Profile) {
			if earned, p.Mods = progress.Bank(p, content, report), mods; scripts != nil {
				scripts(p)
			}
		})
		if saved != nil && err == nil {
			_, err = runFile.Update(func(r *save.Run) { *r = *saved })
		} else if ends && profileErr == nil {
			err = runFile.Delete()
		}
		a.later(func() {
			if profileErr != nil && scripts != nil {
				s.ProfileNotKept()
			}
			if a.saved(errors.Join(profileErr, err)); profileErr == nil && profileFile.Path == a.profileFile(a.storage.slot).Path {
				a.storage.profile = profile
				a.congratulate(s, earned)
			}
		})
	})
}

func (a *App) congratulate(s *session, earned []string) {
	s.earned = append(s.earned, earned...)
	for _, id := range earned {
		if def := a.content().Achievements.Get(id); def != nil && !s.Over() {
			a.notify("achievement_earned", widget.Values{"name": def.DisplayName})
		}
		a.sound(a.content().UI.Sounds.Achievement)
	}
}

// autosave keeps the run as each hour strikes, and at its end.
func (a *App) autosave(events []game.Event) {
	for i := range events {
		if kind := events[i].Kind; kind == game.HourStruck || kind == game.RunEnded {
			// A script may strike hours in every tick.
			const leastTicks = 5 * game.TicksPerSecond
			if s := a.session; s.Over() || s.World.Tick >= s.savedTick+leastTicks {
				s.savedTick = s.World.Tick
				a.keepRun()
			}
			return
		}
	}
}

func (a *App) endSession() {
	s := a.session
	if s == nil {
		return
	}
	a.keepRun() // an end too, in case it could not be written at the time
	if s.driver == nil && s.World.Tick > 0 {
		a.saved(save.KeepRecording(a.options.Library.Options.UserDir, s.Recording()))
	}
	a.storage.writing.Wait()
	a.catchUp()
	if s.release != nil {
		s.release()
	}
	s.Close()
	a.session, a.stack = nil, nil
	a.readSlot()
}
