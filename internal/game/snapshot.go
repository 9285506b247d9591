package game

import (
	"encoding/json"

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
	Class    Class
	Type     string
	Body     Body
	Health   *Health   `json:",omitempty"`
	AIState  *AIState  `json:"Mind,omitempty"`
	Shot     *Shot     `json:",omitempty"`
	Pickup   *Pickup   `json:",omitempty"`
	NPCState *NPCState `json:"Person,omitempty"`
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
				Health: s.healthOf(entity), AIState: s.aiStateOf(entity), Shot: s.shotOf(entity), Pickup: s.pickupOf(entity), NPCState: s.npcStateOf(entity),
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
	for i, a := range w.StatusEffects {
		w.statusIndex[statusKey{a.Target, a.Status}] = i
	}
	w.dormant = saved.Entities
	w.wake()
	w.refresh()
	w.reindex()
	return w, nil
}
