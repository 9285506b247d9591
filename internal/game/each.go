package game

import "duskward/internal/data"

// EachEnemy visits every enemy. Like the other Each methods it is for reading: visit must not
// change the world.
func (w *World) EachEnemy(visit func(*Body, *Health, *AIState, *data.Enemy)) {
	s := &w.store
	for q := s.query(ClassEnemy); q.Next(); {
		body := bodies.in(&q)
		visit(body, healths.in(&q), aiStates.in(&q), w.defs.enemies.defs[body.Kind])
	}
}

// EachShot visits every projectile and area attack.
func (w *World) EachShot(visit func(*Body, *Shot, *data.Weapon)) {
	s := &w.store
	for q := s.query(ClassShot); q.Next(); {
		body := bodies.in(&q)
		visit(body, shots.in(&q), w.defs.weapons.defs[body.Kind])
	}
}

// EachPickup visits every item on the ground.
func (w *World) EachPickup(visit func(*Body, *Pickup, *data.Item)) {
	s := &w.store
	for q := s.query(ClassPickup); q.Next(); {
		body := bodies.in(&q)
		visit(body, pickups.in(&q), w.defs.items.defs[body.Kind])
	}
}

// EachBreakable visits every breakable.
func (w *World) EachBreakable(visit func(*Body, *data.Breakable)) {
	s := &w.store
	for q := s.query(ClassBreakable); q.Next(); {
		body := bodies.in(&q)
		visit(body, w.defs.breakables.defs[body.Kind])
	}
}

// EachNPC visits every NPC.
func (w *World) EachNPC(visit func(*Body, *NPCState, *data.NPC)) {
	s := &w.store
	for q := s.query(ClassNPC); q.Next(); {
		body := bodies.in(&q)
		visit(body, npcStates.in(&q), w.defs.npcs.defs[body.Kind])
	}
}

// EachBody visits the body of every entity of a class other than ClassPlayer, with its definition's id.
func (w *World) EachBody(class Class, visit func(body *Body, definition string)) {
	s, defs := &w.store, w.defs.of(class)
	for q := s.query(class); q.Next(); {
		body := bodies.in(&q)
		visit(body, defs.id(body.Kind))
	}
}
