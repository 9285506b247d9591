package play

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"

	"duskward/internal/game"
	"duskward/internal/mods/script"
	"duskward/internal/play/progress"
	"duskward/internal/save"
)

// keeping is how a session is kept in its slot. The zero value keeps nothing, as for a bot or a replay.
type keeping struct {
	// toKeep makes a run count from its first frame, so that a window which fails to open costs nothing.
	toKeep bool
	// id is set for a run that counts for the profile.
	id string
	// release is set while the run has the slot's suspended run to itself.
	release func()
	// ended is set while what was last kept is the run's end.
	ended     bool
	savedTick int
}

// Suspends reports whether the run is saved when it is left.
func (s *Session) Suspends() bool { return s.release != nil }

// ID tells the run from all others of its profile. It is empty for one that does not count.
func (s *Session) ID() string { return s.id }

// keepNew makes a new run count. A run that was suspended in its slot ends, and brings its gold home.
func (s *Session) keepNew() {
	s.toKeep, s.id, s.release = false, fmt.Sprintf("%x-%x", s.World.Setup.Seed, rand.Uint64()), s.slot.claim()
	if old := s.slot.Suspended; old != nil && s.release != nil {
		report := progress.Report{Run: old.ID, Gold: old.Gold, Void: true} // its deeds were banked as it was saved
		bank := func(p *save.Profile) { progress.Bank(p, s.bundle.Rules, report) }
		if !s.slot.Change(bank) && old.Gold > 0 { // it stays, or its gold would be lost
			s.letGo()
		}
	}
	s.keep()
}

func (s *Session) letGo() {
	s.slot.Wait()
	if s.release != nil {
		s.release()
		s.release = nil
	}
}

// keep banks what the run has achieved, and saves it, or deletes its save if it is over.
func (s *Session) keep() {
	if s.id == "" {
		return
	}
	slot := s.slot
	s.ended = s.Over()
	var saved *save.Run
	var err error
	if !s.Over() && s.release != nil {
		saved, err = s.Suspend(slot.Number)
		saved.ID = s.id
	}
	report, scripts, mods, ends := progress.ReportOf(s.id, s.World), s.scriptChanges(), s.origin().Mods, s.Over() && s.release != nil
	content, profileFile, runFile := s.bundle.Rules, slot.profileFile(slot.Number), slot.runFile()
	if !s.Mode().Rewards {
		report.Tally, report.Gold, report.Void = nil, 0, true
	}
	slot.inBackground(func() func() {
		var earned []string
		// The profile comes first: if the game dies in between, the ledger keeps the run from counting twice.
		bank := func(p *save.Profile) { earned, p.Mods = progress.Bank(p, content, report), mods }
		profile, profileErr := profileFile.Update(func(p *save.Profile) {
			bank(p)
			if scripts != nil {
				scripts(p)
			}
		})
		var scriptsErr error
		if errors.Is(profileErr, save.ErrTooLarge) { // what the scripts add must not cost the night's gold
			scriptsErr = profileErr
			profile, profileErr = profileFile.Update(bank)
		}
		if saved != nil && err == nil {
			_, err = runFile.Update(func(r *save.Run) { *r = *saved })
		} else if ends && profileErr == nil {
			err = runFile.Delete()
		}
		return func() {
			slot.report(errors.Join(profileErr, scriptsErr, err))
			if profileErr != nil {
				s.options.Profile = nil // so that every table counts as changed
				return
			}
			slot.Profile, s.Earned = profile, append(s.Earned, earned...)
			for _, id := range earned {
				slot.listener.Earned(id)
			}
		}
	})
}

// scriptChanges returns the change to a profile that keeps the game.profile tables which the scripts
// have changed since it was last called, or nil if they have changed none.
func (s *Session) scriptChanges() func(*save.Profile) {
	before := s.options.Profile
	s.options.Profile = s.Scripts.Profile()
	changed := maps.Clone(s.options.Profile)
	maps.DeleteFunc(changed, func(mod string, table json.RawMessage) bool { return script.SameJSON(table, before[mod]) })
	if len(changed) == 0 {
		return nil
	}
	return func(p *save.Profile) {
		if p.Scripts == nil {
			p.Scripts = map[string]json.RawMessage{}
		}
		maps.Copy(p.Scripts, changed)
	}
}

func (s *Session) keepScriptProfile() {
	if change := s.scriptChanges(); change != nil && !s.slot.Change(change) {
		s.options.Profile = nil
	}
}

// autosave keeps the run as each hour strikes, and at its end.
func (s *Session) autosave() {
	const leastTicks = 5 * game.TicksPerSecond // a script may strike hours in every tick
	due := slices.ContainsFunc(s.World.Events, func(e game.Event) bool { return e.Kind == game.HourStruck || e.Kind == game.RunEnded })
	if due && (s.Over() || s.World.Tick >= s.savedTick+leastTicks) {
		s.savedTick = s.World.Tick
		s.keep()
	}
}

// Save keeps the run as it is now, and returns once that is written.
func (s *Session) Save() {
	if s.World.Started {
		s.keep()
	} else {
		s.keepScriptProfile()
	}
	s.slot.Wait()
}

// MakePractice makes the run count for nothing from here on. Up to here it is kept, and can be continued.
// It reports whether the run had counted.
func (s *Session) MakePractice() (counted bool) {
	counted = s.id != ""
	s.keep()
	s.letGo()
	s.keeping = keeping{}
	return counted
}

// End keeps what is to be kept, and releases the run.
func (s *Session) End() {
	slot := s.slot
	if !s.World.Started {
		s.keepScriptProfile()
		s.Close()
		return
	}
	s.loop = nil
	s.keep() // an end too, in case it could not be written at the time
	s.keepRecording()
	s.letGo()
	s.Close()
	slot.Read()
}

func (s *Session) keepRecording() {
	if s.ByPeople() && s.World.Tick > 0 {
		s.slot.report(s.slot.library.User.KeepRecording(s.Recording()))
	}
}

// Rescue is End after a panic. It returns the recording that leads up to that, if it can.
func (s *Session) Rescue() (recording *save.Recording) {
	attempt(func() { recording = s.Recording() })
	// The world may have stopped in the middle of a tick. Unless it opens again, the last autosave stays.
	attempt(func() {
		snapshot, err := s.World.Snapshot()
		if _, restoreErr := game.Restore(s.World.Content(), snapshot); err == nil && restoreErr == nil {
			s.keep()
		}
	})
	attempt(s.letGo)
	return recording
}

// attempt does what it can in a state that has already panicked once.
func attempt(do func()) {
	defer func() { _ = recover() }()
	do()
}
