package scene

import (
	"math"

	"duskward/internal/game"
)

// signals is the mood of the run, each part from 0 to 1.
type signals struct{ dawn, danger, boss, won float32 }

// followSignals moves the signals towards the state of the world, by the time that has passed.
func (s *Scene) followSignals(seconds float32) {
	w, rules, now := s.world, &s.feel.Signals, signals{}
	if rules.DawnHours > 0 {
		hours := math.Remainder(float64(w.Clock.Hour-s.bundle.Content.Daynight.EndHour)+w.Clock.Fraction, 24)
		now.dawn = max(1-float32(math.Abs(hours))/rules.DawnHours, 0)
	}
	for _, p := range w.Players {
		if share := p.Health.Current / p.Health.Max; !p.Down && share < rules.DangerBelow {
			now.danger = max(now.danger, 1-max(share, 0)/rules.DangerBelow)
		}
	}
	if w.Outcome == game.Victory {
		now.won, now.danger = 1, 0
	} else if len(w.Bosses()) > 0 {
		now.boss = 1
	}
	step := seconds / max(rules.EaseSeconds, game.Dt)
	towards := func(from, to float32) float32 { return min(max(to, from-step), from+step) }
	old := s.signals
	s.signals = signals{now.dawn, towards(old.danger, now.danger), towards(old.boss, now.boss), towards(old.won, now.won)}
}

func (s signals) allow(when string) bool {
	switch when {
	case "dawn":
		return s.dawn > 0
	case "danger":
		return s.danger > 0
	case "boss":
		return s.boss > 0
	case "won":
		return s.won > 0
	}
	return true
}

// signal returns what the game gives a uniform of this name, or nil.
func (s *Scene) signal(name string) []float32 {
	switch name {
	case "Time":
		return []float32{float32(s.seconds)}
	case "Hour":
		return []float32{float32(s.world.Clock.Hour) + float32(s.world.Clock.Fraction)}
	case "Dawn":
		return []float32{s.signals.dawn}
	case "Danger":
		return []float32{s.signals.danger}
	case "Boss":
		return []float32{s.signals.boss}
	case "Won":
		return []float32{s.signals.won}
	case "Shroud":
		return []float32{s.shroud}
	case "Flashes":
		if s.bundle.Content.Settings.Flashes {
			return []float32{1}
		}
	case "Ambient":
		return []float32{s.ambient.R, s.ambient.G, s.ambient.B, 1}
	case "Camera":
		return []float32{s.camera.corner.X, s.camera.corner.Y}
	case "Player":
		if len(s.world.Players) > 0 {
			p := s.world.Players[0]
			at := s.onCanvas(s.placeOf(p.ID, p.Pos))
			return []float32{at.X, at.Y}
		}
	}
	return nil
}
