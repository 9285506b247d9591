package game

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"duskward/internal/data"
)

// snapshot is a whole World as plain data. Players keep it in their saves: a field may be added
// if its zero value means what an older save meant, and any other change needs a migration.
type snapshot struct {
	State
	Entities []savedEntity
}

// savedEntity is an entity with its definition's id in place of its Kind.
type savedEntity struct {
	Class  Class
	Type   string
	Body   Body
	Health *Health `json:",omitempty"`
	Mind   *Mind   `json:",omitempty"`
	Shot   *Shot   `json:",omitempty"`
	Pickup *Pickup `json:",omitempty"`
	Person *Person `json:",omitempty"`
}

// dormant holds the saved entities whose definitions are missing, until their mod is back.
type dormant []savedEntity

func (d dormant) holds(id ID) bool {
	return slices.ContainsFunc(d, func(e savedEntity) bool { return e.Body.ID == id })
}

// Snapshot returns the world as JSON, between steps. Equal worlds give equal bytes.
func (w *World) Snapshot() (json.RawMessage, error) {
	saved, s := snapshot{State: w.State}, &w.store
	for class := range ClassPlayer {
		for q := s.query(class); q.Next(); {
			entity := q.Entity()
			body := s.bodyOf(entity)
			saved.Entities = append(saved.Entities, savedEntity{
				Class: class, Type: w.defs.of(class).id(body.Kind), Body: *body,
				Health: s.healthOf(entity), Mind: s.mindOf(entity), Shot: s.shotOf(entity), Pickup: s.pickupOf(entity), Person: s.personOf(entity),
			})
		}
	}
	saved.Entities = append(saved.Entities, w.dormant...)
	return json.Marshal(saved)
}

// Restore makes a world that goes on exactly as the snapshotted one would, given the same content.
// The content must be Playable.
func Restore(content *data.Content, encoded json.RawMessage) (*World, error) {
	var saved snapshot
	if err := json.Unmarshal(encoded, &saved); err != nil {
		return nil, err
	}
	if err := saved.check(); err != nil {
		return nil, err
	}
	w := newWorld(content, saved.State)
	for i, a := range w.Afflictions {
		w.afflicted[afflictionKey{a.Target, a.Status}] = i
	}
	w.dormant = saved.Entities
	w.wake()
	w.refresh()
	w.reindex()
	return w, nil
}

// check refuses what the rules could not survive.
func (s *snapshot) check() error {
	if len(s.Players) == 0 || len(s.Players) > MaxPlayers || s.Flags == nil || s.Spawned == nil || s.Damage == nil ||
		s.Lasting == nil || s.Placed == nil || s.Tally == nil || slices.Contains(s.Companions, nil) {
		return errors.New("it holds no run")
	}
	seen := map[ID]bool{}
	for _, p := range s.Players {
		if p == nil || p.Cooldowns == nil || p.Adjust == nil || p.Health.Max <= 0 || seen[p.ID] {
			return errors.New("a player is incomplete")
		}
		seen[p.ID] = true
	}
	if s.Talk != nil && !seen[s.Talk.Player] {
		return errors.New("a talk has no player")
	}
	for _, e := range s.Entities {
		whole := e.Class == ClassBreakable || (e.Class == ClassNPC && e.Person != nil) || (e.Class == ClassEnemy && e.Health != nil && e.Mind != nil) ||
			(e.Class == ClassShot && e.Shot != nil) || (e.Class == ClassPickup && e.Pickup != nil)
		if !whole || seen[e.Body.ID] || e.Body.ID >= s.NextID {
			return fmt.Errorf("entity %d is incomplete", e.Body.ID)
		}
		seen[e.Body.ID] = true
	}
	return nil
}

// wake brings the dormant entities whose definitions exist into the world.
func (w *World) wake() {
	s := &w.store
	w.dormant = slices.DeleteFunc(w.dormant, func(e savedEntity) bool {
		e.Body.Class, e.Body.Kind, e.Body.Pos = e.Class, w.defs.of(e.Class).kind(e.Type), e.Body.Pos.Bounded()
		if e.Body.Kind == 0 {
			return false
		}
		if e.Class == ClassEnemy {
			e.Body.Radius = w.defs.enemies.defs[e.Body.Kind].Radius()
		}
		switch entity := s.add(e.Body); e.Class {
		case ClassEnemy:
			*s.healthOf(entity), *s.mindOf(entity) = *e.Health, *e.Mind
		case ClassShot:
			*s.shotOf(entity) = *e.Shot
		case ClassNPC:
			*s.personOf(entity) = *e.Person
		case ClassPickup:
			*s.pickupOf(entity) = *e.Pickup
		}
		return true
	})
}

// Missing lists the ids that the run holds and the content lacks. They are kept, and are all back
// when their mod is.
func (w *World) Missing() []string {
	var ids []string
	note := func(id string, exists bool) {
		if !exists && !slices.Contains(ids, id) {
			ids = append(ids, id)
		}
	}
	note(w.Setup.Stage, w.Setup.Stage == w.stage.ID)
	for _, p := range w.Players {
		note(p.Character, p.Character == p.def.ID)
		for _, arm := range p.Weapons {
			note(arm.ID, w.Weapon(arm.ID) != nil)
		}
		for _, held := range p.Upgrades {
			note(held.ID, w.Upgrade(held.ID) != nil)
		}
		for _, held := range p.Inventory {
			note(held.ID, w.Item(held.ID) != nil)
		}
	}
	for _, c := range w.Companions {
		note(c.Type, w.content.Companions.Get(c.Type) != nil)
	}
	for _, e := range w.dormant {
		note(e.Type, false)
	}
	return ids
}
