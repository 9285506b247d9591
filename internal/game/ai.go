package game

import (
	"duskward/internal/data"
	"duskward/internal/game/vec"
)

// Phase is where an enemy is in a charge.
type Phase uint8

// The phases.
const (
	Roaming Phase = iota
	WindingUp
	Charging
)

// steer returns an enemy's velocity in world units a second. It runs inside a query, and but for Wander and
// Charge on many threads.
func (w *World) steer(body *Body, state *AIState, def *data.Enemy, part *data.Part, lures []lure) vec.V {
	if part.Params == nil { // scripted
		return state.Steering.Scale(state.speed(def))
	}
	speed := state.speed(def)
	towards, distance, inSight := vec.V{}, float32(4*vec.Far), true
	goal := strongest(lures, body.Pos)
	if goal != nil {
		towards = goal.pos.Sub(body.Pos)
		if distance = towards.Len(); distance > 0 {
			towards = towards.Scale(1 / distance)
		}
		if w.terrain.walls != nil && !def.Flying {
			if detour, needed := goal.flow.Detour(body.Pos); needed {
				towards, inSight = detour, false
			}
		}
	}
	if ai, charges := part.Params.(*data.Charge); charges {
		return w.charge(ai, body, state, towards.Scale(speed), distance, inSight && goal != nil && goal.prey)
	}
	state.Phase = Roaming // its AI may have been changed in mid-charge

	switch ai := part.Params.(type) {
	case *data.Chase:
		if ai.Seconds > 0 {
			if state.Timer++; state.Timer > Ticks(ai.Seconds+ai.Ebb) {
				body.Leaving = true
			}
			if state.Timer > Ticks(ai.Seconds) {
				return towards.Scale(-speed)
			}
		}
		if distance > ai.AggroRange || distance < body.Radius {
			return vec.V{}
		}
		// At full speed a herd would press itself into one spot.
		if gather := w.content.Spawning.GatherRange; distance < gather && inSight && !goal.prey {
			speed *= distance / gather
		}
		if ai.Sway > 0 {
			// The id sets each one's place in the weave, so that a flock does not move as one.
			const period = 3600
			turns := float32((w.Tick+int(body.ID)*7)%period) * Dt * ai.SwayRate
			towards = towards.Add(towards.Perp().Scale(ai.Sway * vec.Sin(turns*vec.Turn))).Unit()
		}
		return towards.Scale(speed)
	case *data.Aggressive:
		if distance < body.Radius {
			return vec.V{}
		} else if distance > ai.AggroRange {
			speed *= ai.Drift
		}
		return towards.Scale(speed)
	case *data.Wander:
		if distance <= ai.AggroRange {
			return towards.Scale(speed)
		}
		state.Timer--
		if state.Timer <= 0 {
			state.Timer, state.Heading = Ticks(ai.TurnSeconds), vec.Polar(w.Random.Between(0, vec.Turn), 1)
			if distance > ai.Leash {
				state.Heading = towards
			}
		}
		return state.Heading.Scale(speed)
	case *data.KeepDistance:
		if distance > ai.AggroRange || (inSight && distance < ai.Distance) {
			return vec.V{}
		}
		return towards.Scale(speed)
	case *data.Circle:
		if inSight && distance <= ai.AggroRange {
			towards = towards.Scale(ai.Inwards).Add(towards.Perp().Scale(1 - ai.Inwards)).Unit()
		}
		return towards.Scale(speed)
	case *data.Rush:
		state.Timer++
		if state.Timer == 1 {
			state.Heading = towards
			if ai.Parallel {
				state.Heading = towards.Cardinal()
			}
		} else if state.Timer > Ticks(ai.Seconds) {
			body.Leaving = true
		}
		return state.Heading.Scale(speed)
	}
	return vec.V{}
}

// Steer runs a built-in AI type for one enemy, as a scripted one may. It returns a velocity in multiples
// of the enemy's speed.
func (w *World) Steer(id ID, ai *data.Part) vec.V {
	body, state, def := w.enemy(id)
	if body == nil {
		return vec.V{}
	}
	w.noteLures()
	lures := w.lures.of(def.DrawnTo)
	if goal := strongest(lures, body.Pos); goal != nil {
		w.aimFlow(goal)
	}
	velocity := w.steer(body, state, def, ai, lures)
	if speed := state.speed(def); speed > 0 {
		return velocity.Scale(1 / speed).Bounded()
	}
	return vec.V{}
}

func (w *World) charge(ai *data.Charge, body *Body, state *AIState, walk vec.V, distance float32, inSight bool) vec.V {
	state.Timer = max(state.Timer-1, 0)
	switch {
	case state.Phase == Roaming && state.Timer == 0 && distance <= ai.AggroRange && inSight && walk != (vec.V{}):
		state.Phase, state.Timer, state.Heading = WindingUp, Ticks(ai.Windup), walk.Unit()
		w.emit(Event{Kind: WoundUp, Subject: body.ID, Pos: body.Pos})
	case state.Phase == WindingUp && state.Timer == 0:
		state.Phase, state.Timer = Charging, Ticks(ai.Distance/ai.Speed)
	case state.Phase == Charging && state.Timer == 0:
		state.Phase, state.Timer = Roaming, Ticks(ai.Rest)
	}
	switch {
	case state.Phase == Charging:
		return state.Heading.Scale(ai.Speed)
	case state.Phase == WindingUp || distance < body.Radius:
		return vec.V{}
	}
	return walk
}
