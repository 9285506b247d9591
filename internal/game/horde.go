package game

import (
	"slices"

	"duskward/internal/data"
	"duskward/internal/game/vec"
)

// moveEnemies steers every enemy, parts those that overlap, and rebuilds the index as it goes.
func (w *World) moveEnemies() {
	w.steerScripted()

	x, s := &w.index, &w.store
	if x.stale {
		w.reindex()
	}
	push := x.grid.Separate()

	w.scratch.players = w.scratch.players[:0]
	for _, p := range w.Players {
		if !p.Down {
			w.scratch.players = append(w.scratch.players, p.Pos)
		}
	}
	walls := w.terrain.walls
	w.terrain.flow.Aim(walls, w.scratch.players)
	pace := float32(Dt * w.escalation.EnemySpeed)
	if weather := w.content.Weather.Get(w.Weather); weather != nil {
		pace *= weather.EnemySpeed
	}
	separation := w.content.Spawning.Separation
	// Three time constants take a knockback 95% of the way.
	slide := min(3*Dt/w.content.Spawning.KnockbackDecay, 1)

	defs := w.defs.enemies.defs
	x.begin(len(defs))
	w.doomed = w.doomed[:0]
	for q := s.query(ClassEnemy); q.Next(); {
		body, mind := (*Body)(q.Get(s.body)), (*Mind)(q.Get(s.mind))
		def := defs[body.Kind]
		step := w.steer(body, mind, def).Scale(pace * mind.Pace)
		if step.X != 0 {
			body.Left = step.X < 0
		}
		if body.slot >= 0 && mind.Phase == Roaming {
			step = step.Add(push[body.slot].Limit(body.Radius).Scale(separation * (1 - def.Steadiness)))
		}
		if mind.Thrown != (vec.V{}) {
			step = step.Add(mind.slide(slide))
		}
		body.Last, body.Pos = body.Pos, body.Pos.Add(step).Bounded()
		if walls != nil && !def.Flying {
			body.Pos = walls.Slide(body.Last, body.Pos, min(body.Radius, wallRadius))
		}
		x.put(q.Entity(), body, def)
	}
	w.buildGrid()
	for _, id := range w.doomed {
		w.Remove(id)
	}
}

// slide takes a share of the knockback that is left.
func (m *Mind) slide(share float32) vec.V {
	const negligible = 0.1
	step := m.Thrown.Scale(share)
	if m.Thrown = m.Thrown.Sub(step); m.Thrown.Len2() < negligible*negligible {
		m.Thrown = vec.V{}
	}
	return step
}

func (m *Mind) speed(def *data.Enemy) float32 {
	if m.HasSpeed {
		return m.Speed
	}
	return def.Speed
}

// steerScripted asks scripts where their enemies go, before the query that moves them opens.
func (w *World) steerScripted() {
	w.steerHerds()
	isScripted := func(def *data.Enemy) bool {
		return def != nil && def.AI.Params == nil && def.AI.Type != "" && !w.isHerded(def)
	}
	if !slices.ContainsFunc(w.defs.enemies.defs, isScripted) {
		return
	}
	w.scratch.scripted = w.scratch.scripted[:0]
	w.EachEnemy(func(body *Body, _ *Health, _ *Mind, def *data.Enemy) {
		if isScripted(def) {
			w.scratch.scripted = append(w.scratch.scripted, body.ID)
		}
	})
	for _, id := range w.scratch.scripted {
		entity, alive := w.store.byID.get(id)
		if !alive {
			continue
		}
		body := *w.store.bodyOf(entity)
		heading := w.hooks.Steer(&w.defs.enemies.defs[body.Kind].AI, id, body.Pos, w.NearestPlayer(body.Pos).Pos)
		if w.store.Alive(entity) {
			w.store.mindOf(entity).Heading = heading
		}
	}
	w.settle()
}

// touchPlayers hurts each player by the strongest enemy that touches them.
func (w *World) touchPlayers() {
	for _, p := range w.Players {
		if p.Down || p.Safe > 0 {
			continue
		}
		hit := Hit{Target: p.ID}
		w.scratch.targets = w.EnemiesNear(w.scratch.targets[:0], p.Pos, p.Radius())
		for _, t := range w.scratch.targets {
			if damage := w.defs.enemies.defs[w.store.bodyOf(w.store.entity(t.ID)).Kind].Damage; damage > hit.Amount {
				hit.Source, hit.Amount = t.ID, damage
			}
		}
		if hit.Amount > 0 {
			w.hits = append(w.hits, hit)
		}
	}
}
