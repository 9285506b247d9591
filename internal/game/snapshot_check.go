package game

import (
	"errors"
	"fmt"
	"maps"
	"slices"
)

// check refuses what the rules could not survive, and never write themselves.
func (s *snapshot) check(entities []savedEntity) error {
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
		if p == nil || p.Cooldowns == nil || p.Adjust == nil || !p.Health.valid() || p.Level < 1 ||
			p.Pos != p.Pos.Bounded() || !claim(p.ID) {
			return errors.New("a player is incomplete")
		}
	}
	if slices.Contains(slices.Collect(maps.Values(s.Sprites)), nil) {
		return errors.New("a sprite is incomplete")
	}
	for _, edits := range s.Terrain {
		if !edits.valid() {
			return errors.New("its terrain is damaged")
		}
	}
	if s.Talk != nil && !seen[s.Talk.Player] {
		return errors.New("a talk has no player")
	}
	for i, e := range entities {
		if !e.whole() || !claim(bodies.saved(e).ID) {
			return fmt.Errorf("entity number %d is incomplete", i+1)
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

// whole reports whether an entity has the components of its class, and all are valid.
func (e savedEntity) whole() bool {
	for i, d := range declarations {
		if !slices.Contains(d.classes, e.class()) {
			continue
		}
		checked, hasCheck := e.component(i).Interface().(interface{ valid() bool })
		if e.component(i).IsNil() || (hasCheck && !checked.valid()) {
			return false
		}
	}
	return e.class() < ClassPlayer
}
