package play

import (
	"cmp"
	"time"

	"duskward/internal/game"
	"duskward/internal/mods"
	"duskward/internal/mods/script"
	"duskward/internal/play/bot"
	"duskward/internal/save"
)

// Session is a run as the window plays or shows it: with one driver, and a slot that it may be kept in.
type Session struct {
	*Run
	// Earned lists the achievements that it has brought.
	Earned []string
	// StepTime is how long a step takes, smoothed.
	StepTime time.Duration

	slot   *Slot
	driver Driver
	redraw bool
	keeping
	travel
}

// Launch says how a run begins.
type Launch struct {
	// Setup gets its Progress from the profile. Anything that it has unlocked besides makes the run practice.
	Setup game.Setup
	// Bot, if set, plays the whole run.
	Bot bot.Bot
	// StartAt is the seconds that are played at once: by Bot, or else by the best bot.
	StartAt float64
	// Replaces lets it end a run that is suspended. Otherwise it is then only practice.
	Replaces bool
	// Practice makes it count for nothing.
	Practice bool
}

// Counts reports whether it is for the profile: a person plays all of it, and can be hurt.
func (l *Launch) Counts() bool {
	return l.Bot == nil && !l.Practice && !l.Setup.Invincible && l.StartAt <= 0
}

// Play begins a run. After an error in playing up to StartAt there is a session all the same.
func (s *Slot) Play(bundle *mods.Bundle, launch Launch, people People, scripts script.Options) (*Session, error) {
	s.Read()
	session := &Session{slot: s, driver: botDriver{launch.Bot}}
	if launch.Bot == nil && launch.Setup.Daily { // it has nothing from the profile
		session.driver = people
	} else if launch.Bot == nil { // a bot plays as in sim, so that a seed gives the same run
		has := s.Progress(bundle.Rules)
		if given := launch.Setup.Progress.Unlocked; given != nil {
			has.Unlocked, launch.Practice = given, true
		}
		launch.Setup.Progress, session.driver = has, people
	}
	var err error
	if session.Run, err = Start(bundle, launch.Setup, s.runOptions(scripts, launch.Bot == nil)); err != nil {
		return nil, err
	}
	session.beginTravel(bundle)
	switch {
	case launch.StartAt > 0:
		err = session.Autoplay(cmp.Or(launch.Bot, bot.New(bot.Usual)), launch.StartAt)
	case !launch.Counts():
	case s.Suspended != nil && !launch.Replaces:
		s.listener.Notify("practice", nil)
	default:
		session.toKeep = true
	}
	return session, err
}

// Resume goes on with the suspended run, and puts the library in its mode. If it cannot, it tells the player why, and returns nil.
func (s *Slot) Resume(people People, scripts script.Options) *Session {
	release := s.claim()
	if release == nil {
		return nil
	}
	s.Read()
	saved := s.Suspended
	if saved == nil {
		release()
		return nil
	}
	if mode := saved.ModeIn(s.library.Bundle().Rules); !s.library.UseMode(mode) {
		release()
		s.listener.Notify("mode_missing", map[string]any{"name": mode})
		return nil
	}
	run, err := Resume(s.library.Bundle(), saved, s.Number, s.runOptions(scripts, true))
	if err != nil {
		release()
		s.listener.Notify("not_resumed", map[string]any{"reason": err.Error()})
		return nil
	}
	if missingMods, missingIDs := run.Absences(saved); missingMods+missingIDs != "" {
		s.listener.Notify("resumed_without", map[string]any{"missing": cmp.Or(missingMods, missingIDs)})
	}
	session := &Session{Run: run, slot: s, driver: people, keeping: keeping{id: saved.ID, release: release}}
	session.beginTravel(run.bundle)
	return session
}

// Watch shows a recording, from its detour if it is given one. It also returns the replay's Differences.
func (s *Slot) Watch(bundle *mods.Bundle, recording *save.Recording, detour *Detour, scripts script.Options) (*Session, []string, error) {
	options := s.runOptions(scripts, false)
	options.Detour = detour
	replay, err := NewReplay(bundle, recording, options)
	if err != nil {
		return nil, nil, err
	}
	session := &Session{Run: replay.Run, slot: s, driver: &replayDriver{replay: replay}}
	session.beginTravel(bundle)
	if detour != nil {
		session.GoTo(int(game.Ticks(detour.Seconds)))
	}
	return session, replay.Differences, nil
}

// Menus runs the scripts on a world that never starts. It returns nil if the content is not playable.
func (s *Slot) Menus(bundle *mods.Bundle, setup game.Setup, scripts script.Options) *Session {
	run, err := Prepare(bundle, setup, s.runOptions(scripts, true))
	if err != nil {
		return nil
	}
	return &Session{Run: run, slot: s, driver: menuDriver{}}
}

// ByPeople reports whether people play it, rather than a bot or a recording.
func (s *Session) ByPeople() bool {
	_, byPeople := s.driver.(People)
	return byPeople && s.loop == nil
}

// Watching reports whether it shows what was played before: a recording, or a flashback.
func (s *Session) Watching() bool {
	_, isFlashback := s.driver.(flashbackDriver)
	return isFlashback || s.replay() != nil
}

func (s *Session) replay() *replayDriver {
	driver, _ := s.driver.(*replayDriver)
	return driver
}

// Verdict reports whether it is a replay that has reached its end, and how it differed from the recording.
func (s *Session) Verdict() (over bool, difference error) {
	if replay := s.replay(); replay != nil && !s.InPast() && s.loop == nil {
		return replay.over, replay.verdict
	}
	return false, nil
}

// Advance takes a step if the driver has one, and reports whether it did. World.Events then holds what happened.
func (s *Session) Advance(control Control) bool {
	if s.toKeep {
		s.keepNew()
	}
	switch {
	case s.Seeking():
		s.catchUp()
		return false
	case s.loop != nil:
		return s.advanceLoop(control)
	case s.Watching() && !control.Held && s.hasNewRules():
		s.playOn()
	case s.Watching() && s.InPast():
		return !control.Held && s.redo()
	}
	control.redraw = s.redraw
	inputs, more := s.driver.Next(s.World, control)
	if !more {
		if s.Over() && !s.ended { // a script can end it between steps, as when it is loaded or reloaded
			s.keep()
		}
		return false
	}
	s.playOn()
	began := time.Now()
	s.Step(inputs)
	const smoothing = 16
	s.StepTime += (time.Since(began) - s.StepTime) / smoothing
	s.redraw = false
	s.autosave()
	if !s.World.Started && control.Order.Verb != "" {
		s.keepScriptProfile()
	}
	return true
}

// Reload takes over new content: at once in the present, in the past when the run goes on, and in a loop from its start.
func (s *Session) Reload(bundle *mods.Bundle) {
	if s.timeline != nil {
		s.offerRules(bundle)
	}
	if s.timeline == nil || (s.loop == nil && !s.InPast() && !s.Seeking() && !s.Watching()) {
		s.redraw = s.Run.Reload(bundle) || s.redraw
	}
}

// Eval runs a line of the console, and returns its result.
func (s *Session) Eval(scope script.Scope, line string) string {
	return s.meddle(save.Stretch{Console: &save.Console{Mod: scope.Mod, File: scope.File, Line: line}})
}

// Spawn puts something before the first player.
func (s *Session) Spawn(id string) { s.meddle(save.Stretch{Spawn: id}) }

func (s *Session) meddle(change save.Stretch) string {
	s.redraw = true // so that what it did is settled and shown, even while time stands still
	s.playOn()
	return s.do(change)
}
