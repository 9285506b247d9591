package play

import (
	"cmp"

	"duskward/internal/game"
	"duskward/internal/mods"
)

// travel is where on its timeline a session is going, and the rules that wait for it.
type travel struct {
	// target is the tick that it is making for, while seeking is set.
	target  int
	seeking bool
	loop    *Loop
	// unfinished is a loop that has been ended. Its inputs lead on from the end of the log, until the run is played on.
	unfinished *Loop
	// offered is the latest content. newRules is set once that has had other rules than at the start: until
	// then a replay keeps to those of its recording.
	offered  *mods.Bundle
	newRules bool
}

// A frame of catching up does this much work, where a step costs stepWork and 1 for each enemy and shot.
const frameWork, stepWork = 24_000, 200

func (s *Session) beginTravel(bundle *mods.Bundle) {
	s.offered = bundle
	s.keepTimeline()
}

// Span returns the ticks that the session can go to.
func (s *Session) Span() (first, last int) {
	first, last = s.timeline.first, s.timeline.last()
	if driver := s.replay(); driver != nil && !driver.over {
		last = max(last, driver.replay.LastTick)
	}
	if l := cmp.Or(s.loop, s.unfinished); l != nil {
		last = max(last, l.end)
	}
	return first, last
}

// HasFuture reports whether playing on would drop something.
func (s *Session) HasFuture() bool {
	_, last := s.Span()
	return s.loop == nil && (s.InPast() || s.World.Tick < last)
}

// Tick returns the tick that it is at, or on its way to.
func (s *Session) Tick() int {
	if s.seeking {
		return s.target
	}
	return s.World.Tick
}

// Seeking reports whether it is still catching up with GoTo. Until it has, Advance does only that.
func (s *Session) Seeking() bool { return s.seeking }

// Failure returns the script error that there is reason to go back to, or nil.
func (s *Session) Failure() *Failure { return s.timeline.failure }

// Changes returns the ticks at which the rules were changed.
func (s *Session) Changes() (ticks []int) {
	for _, kept := range s.timeline.rules {
		ticks = append(ticks, kept.tick)
	}
	return ticks
}

// GoTo sets out for a tick, and ends any loop. The run is practice from then on. What comes after that tick is kept
// until the run is played on from there.
func (s *Session) GoTo(tick int) {
	s.EndLoop()
	if s.id != "" {
		s.MakePractice()
		s.keepRecording() // the night as it counted
	}
	s.toKeep, s.redraw, s.Earned = false, false, nil
	first, last := s.Span()
	s.target, s.seeking = min(max(tick, first), last), true
}

// catchUp does a frame's share of the way to the target, silently.
func (s *Session) catchUp() {
	t := s.timeline
	if c := t.checkpoints[t.checkpointFor(s.target)]; s.World.Tick > s.target || s.World.Tick < c.tick {
		if !s.goBack(c) {
			return
		}
	}
	for work := 0; work < frameWork; work += stepWork + s.World.Count(game.ClassEnemy) + s.World.Count(game.ClassShot) {
		// The last tick is the present, with whatever was done in it.
		there := s.World.Tick >= s.target && (s.target < t.last() || !s.InPast() || s.loop != nil)
		if there || !s.stepAhead() {
			s.seeking = false
			return
		}
	}
}

// goBack restores a checkpoint, or tells the player why it cannot and stays.
func (s *Session) goBack(c *checkpoint) bool {
	err := s.restore(c)
	if err != nil {
		s.seeking, s.loop = false, nil
		s.slot.listener.Notify("not_rewound", map[string]any{"reason": err.Error()})
	}
	return err == nil
}

// stepAhead takes the next step that is known: from the log, or else from a loop or the recording.
func (s *Session) stepAhead() bool {
	if s.InPast() {
		s.redo()
		return true
	}
	var inputs []game.Input
	var more bool
	if s.replay() != nil {
		inputs, more = s.driver.Next(s.World, Control{})
	} else if s.unfinished != nil && !s.Over() {
		inputs, more = s.unfinished.tape.next(s.Run)
	}
	if more {
		s.Step(inputs)
	} else {
		s.unfinished = nil
	}
	return more
}

// offerRules notes new content, wherever on the timeline the run is.
func (s *Session) offerRules(bundle *mods.Bundle) {
	if !bundle.Rules.Playable() {
		return
	}
	before, _ := bundle.Changes(s.offered)
	s.recorder.keepOriginals(before)
	if !bundle.SameRules(s.offered) {
		s.newRules = true
		if failure := s.timeline.failure; failure != nil {
			s.timeline.failure = &Failure{failure.Diagnostic, failure.Tick, true}
		}
		if s.loop != nil {
			s.loop.restart, s.loop.Laps = true, 0
		}
	}
	s.offered = bundle
}

func (s *Session) hasNewRules() bool { return s.newRules && !s.offered.SameRules(s.bundle) }

// playOn makes where the run is its present, under the latest rules. A replay has the rest of its inputs still to come.
func (s *Session) playOn() {
	if s.timeline == nil {
		return
	}
	s.seeking, s.unfinished = false, nil
	if driver := s.replay(); driver != nil && s.loop == nil && (s.InPast() || s.hasNewRules()) {
		driver.leaveRecording(s.future())
	}
	s.dropFuture()
	if s.hasNewRules() {
		s.Run.Reload(s.offered)
	}
}

// Flashback returns a session that shows the last seconds again, or nil. It touches neither this one nor the profile,
// and is released with Close.
func (s *Session) Flashback(ticks int) *Session {
	twin, err := s.twin(s.World.Tick - ticks)
	if err != nil {
		return nil
	}
	flashback := &Session{Run: twin, slot: s.slot, driver: flashbackDriver{}, travel: travel{offered: twin.bundle}}
	flashback.GoTo(s.World.Tick - ticks)
	return flashback
}
