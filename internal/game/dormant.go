package game

import (
	"cmp"
	"slices"
)

// dormant holds the saved entities whose definitions are missing, by id, until their mod is back.
type dormant []savedEntity

func (d dormant) holds(id ID) bool {
	_, found := slices.BinarySearchFunc(d, id, func(e savedEntity, id ID) int { return cmp.Compare(e.Body.ID, id) })
	return found
}

// wake brings the dormant entities whose definitions exist into the world.
func (w *World) wake() {
	s := &w.store
	afflicted, due := map[ID]bool{}, map[ID]bool{}
	for _, a := range w.StatusEffects {
		afflicted[a.Target] = true
	}
	for _, c := range w.Dying {
		due[c.ID] = true
	}
	w.dormant = slices.DeleteFunc(w.dormant, func(e savedEntity) bool {
		e.Body.Class, e.Body.Kind, e.Body.Pos = e.Class, w.defs.of(e.Class).kind(e.Type), e.Body.Pos.Bounded()
		if e.Body.Kind == 0 {
			return false
		}
		switch e.Class {
		case ClassEnemy:
			e.Body.Radius = w.defs.enemies.defs[e.Body.Kind].Radius()
			// While it slept, its statuses have ended and its turn to be buried has passed.
			if !afflicted[e.Body.ID] {
				e.AIState.Pace = 1
			}
			if e.Health.Dying && !due[e.Body.ID] {
				w.Dying = append(w.Dying, Death{ID: e.Body.ID})
			}
		case ClassNPC:
			e.Body.Radius = w.defs.npcs.defs[e.Body.Kind].Radius()
		case ClassBreakable:
			e.Body.Radius = w.defs.breakables.defs[e.Body.Kind].Radius()
		}
		switch entity := s.add(e.Body); e.Class {
		case ClassEnemy:
			*s.healthOf(entity), *s.aiStateOf(entity) = *e.Health, *e.AIState
		case ClassShot:
			*s.shotOf(entity) = *e.Shot
		case ClassNPC:
			*s.npcStateOf(entity) = *e.NPCState
		case ClassPickup:
			*s.pickupOf(entity) = *e.Pickup
		}
		return true
	})
	slices.SortFunc(w.dormant, func(a, b savedEntity) int { return cmp.Compare(a.Body.ID, b.Body.ID) })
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
		for _, slot := range p.Weapons {
			note(slot.ID, w.Weapon(slot.ID) != nil)
		}
		for _, held := range p.Upgrades {
			note(held.ID, w.Upgrade(held.ID) != nil)
		}
		for _, held := range p.Inventory {
			note(held.ID, w.Item(held.ID) != nil)
		}
	}
	for _, c := range w.Companions {
		note(c.Type, c.def != nil)
	}
	for _, e := range w.dormant {
		note(e.Type, false)
	}
	return ids
}
