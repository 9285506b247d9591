package game

import (
	"cmp"
	"math"

	"duskward/internal/data"
)

// Score is what a run is worth so far.
type Score struct {
	// Parts lists those that have brought points.
	Parts []Scored
	// Percent is the hundredths that the difficulty and the ladder's steps add to their sum.
	Percent float64
	Total   float64
}

// Scored is what one part of the score has counted, and the points for that.
type Scored struct {
	*data.ScorePart
	Count, Worth float64
}

// Score works the score out from the tally.
func (w *World) Score() (s Score) {
	for _, part := range w.content.Score.All() {
		if part.Per == nil || part.Per.Count <= 0 {
			continue
		}
		count := w.Tally[part.Per.Of][cmp.Or(part.Per.ID, part.Per.Name)]
		if worth := math.Round(min(math.Floor(count/part.Per.Count), maxXP) * part.Points); worth != 0 {
			s.Parts, s.Total = append(s.Parts, Scored{part, count, worth}), s.Total+worth
		}
	}
	if difficulty := w.content.Difficulty.Get(w.Setup.Difficulty); difficulty != nil {
		s.Percent = difficulty.Score
	}
	for step := range w.Setup.Steps(w.content) {
		s.Percent += step.Score
	}
	s.Total = min(math.Round(max(s.Total, 0)*max(100+s.Percent, 0)/100), maxXP)
	return s
}

// ScoreKey returns the id under which the tally "score" holds that of such a run. Only runs of one key compete:
// the ordinary game's is empty, and each mode and each daily night has its own.
func (s *Setup) ScoreKey() string {
	if s.Daily {
		return s.Date
	}
	return s.Mode
}

// noteScore puts the score of a run that is over into its tally.
func (w *World) noteScore() {
	if w.Outcome != Running {
		w.Tally.of("score")[w.Setup.ScoreKey()] = w.Score().Total
	}
}

// noteIdling counts the ticks in which nobody has been at the controls for a while.
func (w *World) noteIdling() {
	for _, p := range w.Players {
		if in := &p.Input; in.MoveX != 0 || in.MoveY != 0 || in.Buttons != 0 || in.Own != "" || in.Aiming {
			w.Stirred = w.Tick
		}
	}
	if w.Tick-w.Stirred > int(Ticks(w.content.Progression.IdleSeconds)) {
		w.Idle++
	}
}

// Earns reports whether the run has been played for long enough to bring anything home. One that was won has.
func (w *World) Earns() bool {
	return w.Tally["wins"][""] > 0 || w.Tick-w.Idle >= int(Ticks(w.content.Progression.EarnsAfter))
}
