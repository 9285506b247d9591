package game

import (
	"cmp"
	"slices"
	"strings"
)

// dormant holds the saved entities whose definitions are missing, by id, until their mod is back.
type dormant []savedEntity

func (d dormant) holds(id ID) bool {
	_, found := slices.BinarySearchFunc(d, id, func(e savedEntity, id ID) int { return cmp.Compare(bodies.saved(e).ID, id) })
	return found
}

// wake brings the dormant entities whose definitions exist into the world.
func (w *World) wake() {
	hasStatus, due := map[ID]bool{}, map[ID]bool{}
	for _, a := range w.StatusEffects {
		hasStatus[a.Target] = true
	}
	for _, c := range w.Dying {
		due[c.ID] = true
	}
	w.dormant = slices.DeleteFunc(w.dormant, func(e savedEntity) bool {
		body := bodies.saved(e)
		body.Class, body.Kind, body.Pos = e.class(), w.defs.of(e.class()).kind(e.definition()), body.Pos.Bounded()
		if body.Kind == 0 {
			return false
		}
		w.fitRadius(body)
		// While an enemy was dormant its statuses may have ended, and its death been passed over.
		if body.Class == ClassEnemy && !hasStatus[body.ID] {
			aiStates.saved(e).Pace = 1
		}
		if body.Class == ClassEnemy && healths.saved(e).Dying && !due[body.ID] {
			w.Dying = append(w.Dying, Death{ID: body.ID})
		}
		if body.Class == ClassBreakable && breakableStates.saved(e).Health.Dying && !due[body.ID] {
			w.Dying = append(w.Dying, Death{ID: body.ID})
		}
		w.store.restore(e)
		return true
	})
	slices.SortFunc(w.dormant, func(a, b savedEntity) int { return cmp.Compare(bodies.saved(a).ID, bodies.saved(b).ID) })
}

// Missing lists the ids that the run holds and the content lacks. They are kept, and are all back
// when their mod is.
func (w *World) Missing() []string {
	var ids []string
	noted := map[string]bool{}
	note := func(id string, exists bool) {
		if !exists && !noted[id] {
			ids, noted[id] = append(ids, id), true
		}
	}
	note(w.Setup.Stage, w.Setup.Stage == w.stage.ID)
	for _, p := range w.Players {
		note(p.Character, p.Character == p.def.ID)
		for _, slot := range p.Weapons {
			note(slot.ID, w.Weapon(slot.ID) != nil)
			for _, fork := range slot.Forks() {
				note(fork, w.content.Forks.Get(fork) != nil)
			}
		}
		for _, held := range p.Upgrades {
			note(held.ID, w.Upgrade(held.ID) != nil)
		}
		for _, held := range p.Relics {
			note(held.ID, w.Relic(held.ID) != nil)
		}
		for _, held := range p.Inventory {
			note(held.ID, w.Item(held.ID) != nil)
		}
	}
	for _, c := range w.Companions {
		note(c.Type, c.def != nil)
	}
	for _, e := range w.dormant {
		id, _, _ := strings.Cut(e.definition(), " ") // a shot's is followed by its forks
		note(id, false)
	}
	return ids
}
