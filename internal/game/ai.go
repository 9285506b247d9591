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

// steer returns an enemy's velocity in world units a second. It runs inside a query.
func (w *World) steer(body *Body, state *AIState, def *data.Enemy) vec.V {
	speed := state.speed(def)
	towards, distance := w.towardsPlayer(body.Pos)
	inSight := true
	if w.terrain.walls != nil && !def.Flying {
		if detour, needed := w.terrain.flow.Detour(body.Pos); needed {
			towards, inSight = detour, false
		}
	}
	if ai, charges := def.AI.Params.(*data.Charge); charges {
		return w.charge(ai, body, state, towards.Scale(speed), distance, inSight)
	}
	state.Phase = Roaming // its AI may have been changed in mid-charge

	switch ai := def.AI.Params.(type) {
	case *data.Chase:
		if distance > ai.AggroRange || distance < body.Radius {
			return vec.V{}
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
		if state.Timer--; state.Timer <= 0 {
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
		if state.Timer++; state.Timer == 1 {
			if state.Heading = towards; ai.Parallel {
				state.Heading = towards.Cardinal()
			}
		} else if state.Timer > Ticks(ai.Seconds) {
			w.toRemove = append(w.toRemove, body.ID)
		}
		return state.Heading.Scale(speed)
	case nil: // scripted
		return state.Heading.Scale(speed)
	}
	return vec.V{}
}

// towardsPlayer returns the direction and distance to the nearest player who stands.
func (w *World) towardsPlayer(from vec.V) (vec.V, float32) {
	var nearest vec.V
	least := float32(16 * vec.Far * vec.Far)
	for _, pos := range w.scratch.players {
		if to := pos.Sub(from); to.Len2() < least {
			nearest, least = to, to.Len2()
		}
	}
	distance := vec.Sqrt(least)
	if distance == 0 {
		return vec.V{}, 0
	}
	return nearest.Scale(1 / distance), distance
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
