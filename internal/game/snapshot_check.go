package game

import (
	"errors"
	"fmt"
	"slices"
)

// check refuses what the rules could not survive, and never write themselves.
func (s *snapshot) check() error {
	const lastID = 1 << 53 // scripts hold ids as floating-point numbers
	if len(s.Players) == 0 || len(s.Players) > MaxPlayers || s.Flags == nil || s.Spawned == nil || s.Damage == nil ||
		s.Lasting == nil || s.Placed == nil || s.Tally == nil || slices.Contains(s.Companions, nil) || s.NextID > lastID ||
		!slices.Contains([]Outcome{Running, Victory, Defeat}, s.Outcome) || s.Tick < 0 || s.Clock.Hour < 0 || s.Clock.Hour > 23 {
		return errors.New("it holds no run")
	}
	seen := map[ID]bool{}
	claim := func(id ID) bool {
		free := id > 0 && id < s.NextID && !seen[id]
		seen[id] = true
		return free
	}
	for _, p := range s.Players {
		if p == nil || p.Cooldowns == nil || p.Adjust == nil || p.Health.Max <= 0 || p.Level < 1 || p.Pos != p.Pos.Bounded() || !claim(p.ID) {
			return errors.New("a player is incomplete")
		}
	}
	if s.Talk != nil && !seen[s.Talk.Player] {
		return errors.New("a talk has no player")
	}
	for _, e := range s.Entities {
		if !e.whole() || !claim(e.Body.ID) {
			return fmt.Errorf("entity %d is incomplete", e.Body.ID)
		}
	}
	afflicted := map[statusKey]bool{}
	for _, a := range s.StatusEffects {
		key := statusKey{a.Target, a.Status}
		if afflicted[key] {
			return fmt.Errorf("entity %d has a status twice", a.Target)
		}
		afflicted[key] = true
	}
	return nil
}

// whole reports whether an entity has the components of its class, and none that would be divided by 0.
func (e *savedEntity) whole() bool {
	switch e.Class {
	case ClassEnemy:
		return e.Health != nil && e.AIState != nil && e.Health.Max > 0
	case ClassShot:
		return e.Shot != nil && e.Shot.Motion <= Blasting && (e.Shot.Motion != Circling || e.Shot.Distance != 0)
	case ClassPickup:
		return e.Pickup != nil
	case ClassNPC:
		return e.NPCState != nil
	}
	return e.Class == ClassBreakable
}
