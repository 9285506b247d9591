package game

import (
	"duskward/internal/data"
	"duskward/internal/game/vec"
)

// moveEnemies steers every enemy, parts those that overlap, and rebuilds the index as it goes.
func (w *World) moveEnemies() {
	w.leaving = w.leaving[:0]
	w.steerBatches()

	x, s := &w.index, &w.store
	if x.stale {
		w.reindex()
	}
	push := x.grid.Separate()

	w.aimHorde()
	walls := w.walls()

	tempers, light := w.takeTempers(), w.lightField()
	separation := w.content.Spawning.Separation
	// Three time constants take a knockback 95% of the way.
	slide := min(3*Dt/w.content.Spawning.KnockbackDecay, 1)

	x.begin(len(tempers))
	for q := s.query(ClassEnemy); q.Next(); {
		body, state := bodies.in(&q), aiStates.in(&q)
		t := &tempers[body.Kind]
		def, pace := t.def, t.inDark
		if t.inLight != t.inDark && light.covers(body.Pos) {
			pace = t.inLight
		}
		step := w.steer(body, state, def, w.AIOf(body, def), t.lures).Scale(pace * state.Pace)
		if step.X != 0 {
			body.Left = step.X < 0
		}
		if body.slot >= 0 && state.Phase == Roaming {
			step = step.Add(push[body.slot].Limit(body.Radius).Scale(separation * (1 - def.Steadiness)))
		}
		if state.Thrown != (vec.V{}) {
			step = step.Add(state.slide(slide))
		}
		body.Last, body.Pos = body.Pos, body.Pos.Add(step).Bounded()
		if walls != nil && !def.Flying {
			body.Pos = walls.Slide(body.Last, body.Pos, min(body.Radius, wallRadius))
		}
		x.put(q.Entity(), body, def)
	}
	w.buildGrid()
	for _, id := range w.leaving {
		w.Remove(id)
	}
}

// slide takes a share of the knockback that is left.
func (m *AIState) slide(share float32) vec.V {
	const negligible = 0.1
	step := m.Thrown.Scale(share)
	m.Thrown = m.Thrown.Sub(step)
	if m.Thrown.Len2() < negligible*negligible {
		m.Thrown = vec.V{}
	}
	return step
}

func (m *AIState) speed(def *data.Enemy) float32 {
	if m.HasSpeed {
		return m.Speed
	}
	return def.Speed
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
			if damage := w.touchOf(t); damage > hit.Amount {
				hit.Source, hit.Amount = t.ID, damage
			}
		}
		if hit.Amount > 0 {
			w.hits = append(w.hits, hit)
		}
	}
}

// touchOf returns the damage of an enemy's touch.
func (w *World) touchOf(enemy Target) float32 {
	_, _, def := w.enemy(enemy.ID)
	return def.Damage * w.exposure(def, enemy.Pos).Damage
}

// temper is what all enemies of a kind have in common in one tick.
type temper struct {
	def   *data.Enemy
	lures []lure
	// inLight and inDark multiply their velocity to this tick's step.
	inLight, inDark float32
}

func (w *World) takeTempers() []temper {
	pace := float32(Dt * w.escalation.EnemySpeed)
	if weather := w.content.Weather.Get(w.Weather); weather != nil {
		pace *= weather.EnemySpeed
	}
	w.tempers = append(w.tempers[:0], temper{})
	for _, def := range w.defs.enemies.defs[1:] {
		w.tempers = append(w.tempers, temper{def, w.lures.of(def.DrawnTo), pace * def.InLight.Speed, pace * def.Shrouded(w.Shroud()).Speed})
	}
	return w.tempers
}
