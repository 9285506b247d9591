package game

import "duskward/internal/data"

// EachEnemy visits every enemy. Like the other Each methods it is for reading: visit must not
// change the world.
func (w *World) EachEnemy(visit func(*Body, *Health, *AIState, *data.Enemy)) {
	s := &w.store
	for q := s.query(ClassEnemy); q.Next(); {
		body := (*Body)(q.Get(s.body))
		visit(body, (*Health)(q.Get(s.health)), (*AIState)(q.Get(s.aiState)), w.defs.enemies.defs[body.Kind])
	}
}

// EachShot visits every projectile and area attack.
func (w *World) EachShot(visit func(*Body, *Shot, *data.Weapon)) {
	s := &w.store
	for q := s.query(ClassShot); q.Next(); {
		body := (*Body)(q.Get(s.body))
		visit(body, (*Shot)(q.Get(s.shot)), w.defs.weapons.defs[body.Kind])
	}
}

// EachPickup visits every item on the ground.
func (w *World) EachPickup(visit func(*Body, *Pickup, *data.Item)) {
	s := &w.store
	for q := s.query(ClassPickup); q.Next(); {
		body := (*Body)(q.Get(s.body))
		visit(body, (*Pickup)(q.Get(s.pickup)), w.defs.items.defs[body.Kind])
	}
}

// EachBreakable visits every breakable.
func (w *World) EachBreakable(visit func(*Body, *data.Breakable)) {
	s := &w.store
	for q := s.query(ClassBreakable); q.Next(); {
		body := (*Body)(q.Get(s.body))
		visit(body, w.defs.breakables.defs[body.Kind])
	}
}

// EachNPC visits every NPC.
func (w *World) EachNPC(visit func(*Body, *NPCState, *data.NPC)) {
	s := &w.store
	for q := s.query(ClassNPC); q.Next(); {
		body := (*Body)(q.Get(s.body))
		visit(body, (*NPCState)(q.Get(s.npcState)), w.defs.npcs.defs[body.Kind])
	}
}

// EachBody visits the body of every entity of a class other than ClassPlayer, with its definition's id.
func (w *World) EachBody(class Class, visit func(body *Body, definition string)) {
	s, defs := &w.store, w.defs.of(class)
	for q := s.query(class); q.Next(); {
		body := (*Body)(q.Get(s.body))
		visit(body, defs.id(body.Kind))
	}
}
