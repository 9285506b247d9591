package play

import (
	"slices"

	"duskward/internal/game"
	"duskward/internal/game/vec"
	"duskward/internal/save"
)

// Score is what a loop compares.
type Score struct {
	Dealt, Taken float64
	Kills        int
}

// Less returns the difference to another score.
func (s Score) Less(other Score) Score {
	return Score{s.Dealt - other.Dealt, s.Taken - other.Taken, s.Kills - other.Kills}
}

// Moment is what is remembered of every tick.
type Moment struct {
	Score
	Players [game.MaxPlayers]vec.V
	// Boss is the id of the latest boss's definition, if there was one.
	Boss    string
	BossPos vec.V
}

// momentOf sums up the step that has just been taken.
func momentOf(w *game.World, before Score) Moment {
	m := Moment{Score: Score{Taken: before.Taken, Kills: w.Kills}}
	for _, dealt := range w.Damage {
		m.Dealt += dealt
	}
	for i := range w.Events {
		if e := &w.Events[i]; e.Kind == game.Damaged && w.Player(e.Subject) != nil {
			m.Taken += e.Amount
		}
	}
	for seat, p := range w.Players {
		m.Players[seat] = p.Pos
	}
	if bosses := w.Bosses(); len(bosses) > 0 {
		boss, _ := w.Entity(slices.Max(bosses))
		m.Boss, m.BossPos = boss.Type, boss.Pos
	}
	return m
}

// Loop is a stretch of a run that is played again and again with the same inputs, under the latest rules.
type Loop struct {
	First, Last int
	// Ghost has a Moment for each of its ticks, as they were when it was marked.
	Ghost []Moment
	// Laps counts those that have been finished under the latest rules.
	Laps int
	// Now is the score of the last such lap, or of the first so far, and Was that of the ghost to go with it.
	Now, Was Score
	// Fell is set if that lap has ended in a defeat.
	Fell bool

	// start is nil until the run has gone back there.
	start *checkpoint
	// log is all that came after the start, up to the tick end.
	log     []save.Stretch
	end     int
	tape    tape
	restart bool
}

// Loop returns the loop that is playing, or nil.
func (s *Session) Loop() *Loop { return s.loop }

// BeginLoop loops between two ticks, as far as they have been played.
func (s *Session) BeginLoop(first, last int) {
	s.EndLoop()
	t := s.timeline
	if first, last = max(first, t.first), min(last, t.last()); first < last {
		s.GoTo(first)
		s.loop = &Loop{First: first, Last: last, Ghost: slices.Clone(t.trail[first-t.first : last-t.first+1])}
	}
}

// EndLoop leaves the run where the loop has brought it, with the rest of the old inputs still ahead on its timeline.
// A replay goes on from the loop's start, where its own wait.
func (s *Session) EndLoop() {
	l := s.loop
	if l == nil {
		return
	}
	s.loop, s.quiet = nil, false
	switch {
	case l.start == nil:
	case !s.Watching():
		s.unfinished = l
	case s.goBack(l.start):
		s.dropFuture()
	}
}

func (s *Session) advanceLoop(control Control) bool {
	l := s.loop
	if l.start == nil {
		l.start, l.log, l.restart = s.checkpoint(), s.future(), true
		if _, l.end = s.Span(); s.unfinished != nil {
			l.log, s.unfinished = append(l.log, s.unfinished.tape.at.rest(s.unfinished.log)...), nil
		}
		if driver := s.replay(); driver != nil {
			driver.leaveRecording(l.log)
		}
		s.dropFuture()
		s.timeline.checkpoints = append(s.timeline.checkpoints, l.start)
	}
	if l.restart && !s.beginLap() {
		return false
	}
	if control.Held {
		return false
	}
	inputs, more := l.tape.next(s.Run)
	if more {
		s.Step(inputs)
	}
	l.restart = !more || s.Over() || s.World.Tick >= l.Last
	if t := s.timeline; l.Laps == 0 {
		l.Now, l.Was = t.trail[len(t.trail)-1].Less(l.Ghost[0].Score), l.GhostAt(s.World.Tick).Less(l.Ghost[0].Score)
		l.Fell = s.World.Outcome == game.Defeat
	}
	if l.restart {
		l.Was, l.Laps = l.GhostAt(l.Last).Less(l.Ghost[0].Score), l.Laps+1
	}
	return more
}

// beginLap logs only the first lap under each version of the rules, as the others are the same.
func (s *Session) beginLap() bool {
	l := s.loop
	if l.First < s.timeline.first || l.start.at.steps > s.recorder.at.steps { // the timeline no longer reaches there
		s.loop, s.quiet = nil, false
		return false
	}
	if !s.goBack(l.start) {
		return false
	}
	l.restart, l.tape, s.quiet = false, tape{log: l.log}, l.Laps > 0
	s.playOn()
	return true
}

// GhostAt returns the ghost at a tick, or at the nearest that it has.
func (l *Loop) GhostAt(tick int) *Moment { return &l.Ghost[min(max(tick, l.First), l.Last)-l.First] }
