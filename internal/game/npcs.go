package game

import "duskward/internal/data"

// Spent reports whether a landmark has been used up.
func (p *NPCState) Spent(def *data.NPC) bool { return def.Uses > 0 && int(p.Uses) >= def.Uses }

// Figure returns how it looks now.
func (p *NPCState) Figure(def *data.NPC) *data.Figure {
	if def.Spent != nil && p.Spent(def) {
		return def.Spent
	}
	return &def.Figure
}

// Approachable reports whether pressing interact beside an NPC does anything.
func (w *World) Approachable(body *Body, person *NPCState, def *data.NPC) bool {
	return (def.Dialogue != "" || len(def.OnUse) > 0) && !person.Spent(def) && w.companionOf(body.ID) == nil
}

func (w *World) inReach(p *Player, body *Body) bool {
	return !p.Down && body.Pos.Within(p.Pos, w.content.Player.TalkRange+body.Radius)
}

// Listener returns the nearest NPC that a player could talk to or use now.
func (w *World) Listener(p *Player) (id ID, nearest *data.NPC) {
	var least float32
	w.EachNPC(func(body *Body, person *NPCState, def *data.NPC) {
		distance := body.Pos.Sub(p.Pos).Len2()
		if w.inReach(p, body) && w.Approachable(body, person, def) && (nearest == nil || distance < least) {
			id, nearest, least = body.ID, def, distance
		}
	})
	return id, nearest
}

func (w *World) interact(p *Player) {
	id, def := w.Listener(p)
	if def == nil || w.Talk != nil { // another player may have begun one in this same tick
		return
	}
	entity := w.store.entity(id)
	at := bodies.of(&w.store, entity).Pos
	npcStates.of(&w.store, entity).Uses++
	w.emit(Event{Kind: Used, Subject: p.ID, Source: id, Name: def.ID, Pos: at})
	w.Do(def.OnUse, ActionContext{Subject: p.ID, Source: p.ID, Pos: at})
	w.StartTalk(p, def.Dialogue, "")
}

// expireNPCs takes away those whose time is up.
func (w *World) expireNPCs() {
	w.toRemove = w.toRemove[:0]
	w.EachNPC(func(body *Body, person *NPCState, def *data.NPC) {
		if def.Seconds > 0 {
			person.Age++
			if person.Age > Ticks(def.Seconds) {
				w.toRemove = append(w.toRemove, body.ID)
			}
		}
	})
	for _, id := range w.toRemove {
		w.Remove(id)
	}
}
