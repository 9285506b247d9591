package game

import (
	"duskward/internal/data"
	"duskward/internal/game/nav"
	"duskward/internal/game/parallel"
	"duskward/internal/game/vec"
)

// march is one tick's move of the horde. Its slices run beside the enemies' table.
type march struct {
	w       *World
	loop    parallel.Loop
	bodies  []Body
	states  []AIState
	push    []vec.V
	tempers []temper
	walls   *nav.Walls
	// separation is how firmly they part, and slide the share of a knockback that one tick takes.
	separation, slide float32
}

// temper is what all enemies of a kind have in common in one tick.
type temper struct {
	def   *data.Enemy
	lures []lure
	// inLight and inDark turn their velocity into this tick's step.
	inLight, inDark float32
	// inTurn is set for an AI that draws on chance or causes events, and so cannot run beside others.
	inTurn bool
}

// moveEnemies steers every enemy, parts those that overlap, and rebuilds the index.
func (w *World) moveEnemies() {
	w.steerBatches()
	x, s, m := &w.index, &w.store, &w.march
	if x.stale {
		w.reindex()
	}
	m.w, m.push, m.walls = w, x.grid.Separate(), w.walls()
	w.aimHorde()
	m.takeTempers()
	// Three time constants take a knockback 95% of the way.
	m.separation, m.slide = w.content.Spawning.Separation, min(3*Dt/w.content.Spawning.KnockbackDecay, 1)
	m.bodies, m.states = bodies.column(s, ClassEnemy), aiStates.column(s, ClassEnemy)
	threads := parallel.Threads(len(m.bodies))
	if threads > 1 {
		w.lures.finish()
	}
	m.loop.Run(len(m.bodies), threads, m)

	w.toRemove = w.toRemove[:0]
	x.begin(len(m.tempers))
	for q, i := s.query(ClassEnemy), 0; q.Next(); i++ {
		body, t := &m.bodies[i], &m.tempers[m.bodies[i].Kind]
		if t.inTurn || body.Has&hasAI != 0 {
			m.move(body, &m.states[i], t)
		}
		if body.Leaving {
			w.toRemove = append(w.toRemove, body.ID)
		}
		x.put(q.Entity(), body, t.def)
	}
	w.buildGrid()
	for _, id := range w.toRemove {
		w.Remove(id)
	}
}

func (m *march) takeTempers() {
	w := m.w
	pace := float32(Dt * w.escalation.EnemySpeed)
	if weather := w.content.Weather.Get(w.Weather); weather != nil {
		pace *= weather.EnemySpeed
	}
	m.tempers = append(m.tempers[:0], temper{})
	for _, def := range w.defs.enemies.defs[1:] {
		t := temper{def: def, lures: w.lures.of(def.DrawnTo), inLight: pace * def.InLight.Speed, inDark: pace * def.Shrouded(w.Shroud()).Speed}
		switch def.AI.Params.(type) {
		case *data.Wander, *data.Charge:
			t.inTurn = true
		}
		m.tempers = append(m.tempers, t)
	}
}

// Do implements parallel.Job.
func (m *march) Do(from, to int) {
	for i := from; i < to; i++ {
		body := &m.bodies[i]
		if t := &m.tempers[body.Kind]; !t.inTurn && body.Has&hasAI == 0 {
			m.move(body, &m.states[i], t)
		}
	}
}

func (m *march) move(body *Body, state *AIState, t *temper) {
	w, def, pace := m.w, t.def, t.inDark
	if t.inLight != t.inDark && w.light.covers(body.Pos) {
		pace = t.inLight
	}
	step := w.steer(body, state, def, w.AIOf(body, def), t.lures).Scale(pace * state.Pace)
	if step.X != 0 {
		body.Left = step.X < 0
	}
	if body.slot >= 0 && state.Phase == Roaming {
		step = step.Add(m.push[body.slot].Limit(body.Radius).Scale(m.separation * (1 - def.Steadiness)))
	}
	if state.Thrown != (vec.V{}) {
		step = step.Add(state.slide(m.slide))
	}
	body.Last, body.Pos = body.Pos, body.Pos.Add(step).Bounded()
	if m.walls != nil && !def.Flying {
		body.Pos = m.walls.Slide(body.Last, body.Pos, min(body.Radius, wallRadius))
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
