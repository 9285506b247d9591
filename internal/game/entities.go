package game

import (
	"image"

	"github.com/mlange-42/arche/ecs"

	"duskward/internal/data"
	"duskward/internal/game/vec"
)

// Entity is a copy of what there is to know about one entity.
type Entity struct {
	ID     ID
	Class  Class
	Type   string // the id of its definition
	Pos    vec.V
	Radius float32
	Health Health // of enemies, players and some breakables
	Speed  float32
	Amount float64 // of a pickup
	Owner  ID      // of a shot
}

// Count returns how many entities of a class are alive.
func (w *World) Count(class Class) int {
	if class == ClassPlayer {
		return len(w.Players)
	}
	return w.store.counts[class]
}

// Full reports whether the limit on entities is reached.
func (w *World) Full() bool { return w.store.byID.count >= MaxEntities }

// Entity describes an entity, if it exists.
func (w *World) Entity(id ID) (Entity, bool) {
	if p := w.Player(id); p != nil {
		return Entity{
			ID: id, Class: ClassPlayer, Type: p.Character, Pos: p.Pos, Radius: p.Radius(),
			Health: p.Health, Speed: float32(p.Stats.MoveSpeed),
		}, true
	}
	entity, ok := w.store.byID.get(id)
	if !ok {
		return Entity{}, false
	}
	body := bodies.of(&w.store, entity)
	e := Entity{ID: id, Class: body.Class, Type: w.defs.of(body.Class).id(body.Kind), Pos: body.Pos, Radius: body.Radius}
	switch body.Class {
	case ClassEnemy:
		e.Health, e.Speed = *healths.of(&w.store, entity), aiStates.of(&w.store, entity).speed(w.defs.enemies.defs[body.Kind])
	case ClassBreakable:
		e.Health = breakableStates.of(&w.store, entity).Health
	case ClassShot:
		shot := shots.of(&w.store, entity)
		e.Type, e.Owner, e.Speed = w.defs.weapons.defs[body.Kind].ID, shot.Owner, shot.Speed
	case ClassPickup:
		e.Amount = pickups.of(&w.store, entity).Amount
	}
	return e, true
}

// Position returns where an entity is, if it exists.
func (w *World) Position(id ID) (vec.V, bool) {
	if entity, ok := w.store.byID.get(id); ok {
		return bodies.of(&w.store, entity).Pos, true
	}
	if p := w.Player(id); p != nil {
		return p.Pos, true
	}
	return vec.V{}, false
}

// Spawn brings an enemy, an NPC, a breakable or one of an item into the world, outside any wall.
// It returns 0 if there is no such definition, or no room.
func (w *World) Spawn(definition string, at vec.V) ID { return w.SpawnAs(w.NewID(), definition, at) }

// SpawnAs is Spawn with an id from NewID.
func (w *World) SpawnAs(id ID, definition string, at vec.V) ID {
	if w.Full() {
		return 0
	}
	at = at.Bounded()
	body := Body{ID: id, Pos: at, Last: at}
	if enemy := w.content.Enemies.Get(definition); enemy != nil {
		w.addEnemy(body, enemy)
	} else if npc := w.content.Npcs.Get(definition); npc != nil {
		body.Class, body.Kind, body.Radius = ClassNPC, w.defs.npcs.kind(definition), npc.Radius()
		if !npc.Flat {
			body.Pos = w.walls().Free(at, min(body.Radius, wallRadius))
		}
		w.add(body)
		w.equip(id, npc.Weapons)
		w.emit(Event{Kind: Spawned, Subject: id, Name: npc.ID, Pos: body.Pos})
	} else if breakable := w.content.Breakables.Get(definition); breakable != nil {
		if breakable.Solid && !w.canEditTerrain() {
			return 0
		}
		body.Class, body.Kind, body.Radius = ClassBreakable, w.defs.breakables.kind(definition), breakable.Radius()
		w.add(body)
		w.fitBreakable(w.breakable(id))
	} else {
		return w.addPickup(id, definition, 1, at)
	}
	return id
}

// add makes an entity with its components at zero. Component pointers taken before it are stale afterwards.
func (w *World) add(body Body) ecs.Entity {
	w.budget.charge(entityCost)
	w.disturbLight(body.Class)
	return w.store.add(body)
}

func (w *World) addEnemy(body Body, def *data.Enemy) {
	body.Class, body.Kind, body.Radius = ClassEnemy, w.defs.enemies.kind(def.ID), def.Radius()
	if !def.Flying {
		body.Pos = w.walls().Free(body.Pos, min(body.Radius, wallRadius))
		body.Last = body.Pos
	}
	health := def.Health * float32(w.escalation.EnemyHealth)
	if !def.Boss {
		health *= w.Pressure().Health
	}
	entity := w.add(body)
	*healths.of(&w.store, entity) = Health{Current: health, Max: health}
	*aiStates.of(&w.store, entity) = AIState{Pace: 1}
	w.index.added(entity)
	w.Spawned[def.ID]++
	w.equip(body.ID, def.Weapons)
	w.emit(Event{Kind: Spawned, Subject: body.ID, Name: def.ID, Pos: body.Pos})
}

// Remove takes an entity out of the world with no death, event or loot. Players stay.
func (w *World) Remove(id ID) bool {
	entity, ok := w.store.byID.get(id)
	if ok {
		class := bodies.of(&w.store, entity).Class
		w.dropExtras(bodies.of(&w.store, entity), ^Extras(0))
		w.disturbLight(class)
		w.index.changed = w.index.changed || class == ClassEnemy
		if class == ClassBreakable {
			w.block(breakableStates.of(&w.store, entity), image.Rectangle{})
		}
		w.store.remove(entity)
	}
	return ok
}

// Move puts an entity somewhere else at once.
func (w *World) Move(id ID, to vec.V) bool {
	if p := w.Player(id); p != nil {
		p.Pos = w.freeSpot(to, p.Radius())
		w.disturbLight(ClassPlayer)
		return true
	}
	entity, ok := w.store.byID.get(id)
	if !ok {
		return false
	}
	body := bodies.of(&w.store, entity)
	if body.Class == ClassBreakable && to != body.Pos && w.defs.breakables.defs[body.Kind].Solid && !w.canEditTerrain() {
		return false
	}
	if to.X != body.Pos.X {
		body.Left = to.X < body.Pos.X
	}
	body.Pos = to.Bounded()
	w.disturbLight(body.Class)
	if body.Class == ClassBreakable {
		w.fitBreakable(body, breakableStates.of(&w.store, entity))
	}
	if body.Class == ClassEnemy && body.slot >= 0 {
		body.slot = -1
		w.index.added(entity)
	}
	return true
}

// SetSpeed sets the speed of a player, an enemy or a shot.
func (w *World) SetSpeed(id ID, speed float32) bool {
	if p := w.Player(id); p != nil {
		w.SetStat(p, moveSpeedStat, float64(speed))
		return true
	}
	entity, ok := w.store.byID.get(id)
	if !ok {
		return false
	}
	state, shot := aiStates.of(&w.store, entity), shots.of(&w.store, entity)
	if state != nil {
		state.Speed, state.HasSpeed = speed, true
	} else if shot != nil {
		shot.Speed = speed
	}
	return state != nil || shot != nil
}
