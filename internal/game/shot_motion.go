package game

import (
	"math"

	"duskward/internal/data"
	"duskward/internal/game/vec"
)

func (w *World) moveShot(body *Body, shot *Shot) {
	if shot.GrowthLeft > 0 {
		body.Radius, shot.GrowthLeft = body.Radius+shot.Growth, shot.GrowthLeft-1
	}
	switch {
	case shot.Homing <= 0 && shot.Drift <= 0, shot.Returning, shot.Shape == Link:
	case shot.Motion != Flying || shot.Age == 0:
		w.home(body, shot, Dt)
	case (int64(shot.Age)+int64(body.ID))%steerTicks == 0:
		w.home(body, shot, steerTicks*Dt)
	}
	switch shot.Motion {
	case Still:
		return
	case Flying:
		w.fly(body, shot)
		return
	}
	centre, hasOwner := w.Position(shot.Owner)
	switch {
	case shot.Motion == Following && hasOwner:
		body.Pos = centre
	case shot.Motion == Circling && hasOwner:
		shot.face(vec.AngleBetween(0, shot.Angle+shot.Speed*Dt/shot.Distance))
		body.Pos = centre.Add(shot.Heading.Scale(shot.Distance))
	case shot.Motion == Circling:
		shot.end()
	}
}

// end makes this tick a shot's last.
func (s *Shot) end() { s.Life, s.Return = 0, 0 }

func (w *World) fly(body *Body, shot *Shot) {
	switch {
	case shot.Returning:
		shot.Speed = min(shot.Speed+float32(shot.Recoil*Dt), vec.Far)
	case shot.Recoil > 0:
		shot.Speed -= float32(shot.Recoil * Dt)
		if shot.Speed < 0 {
			shot.Speed = -shot.Speed
			shot.face(vec.AngleBetween(0, shot.Angle+vec.Turn/2))
			// Straight back is the way home only for one that has flown straight.
			shot.turnBack(shot.Return > 0 || shot.Homing > 0 || shot.BounceRange+shot.Bounce > 0 || shot.Generation > 0)
		}
	}
	if shot.Pull != (vec.V{}) {
		velocity := shot.Heading.Scale(shot.Speed).Add(shot.Pull.Scale(Dt)).Bounded()
		shot.Angle, shot.Heading, shot.Speed = velocity.Angle(), velocity.Unit(), velocity.Len()
	}
	if shot.Homebound {
		owner, exists := w.Position(shot.Owner)
		shot.face(owner.Sub(body.Pos).Angle())
		if !exists || body.Pos.Within(owner, body.Radius+float32(shot.Speed*Dt)) {
			shot.end()
		}
	}
	body.Pos = body.Pos.Add(shot.Heading.Scale(shot.Speed * Dt)).Bounded()
}

// turnBack begins the way back: to its owner, wherever they go, or else only as it now points.
func (s *Shot) turnBack(toOwner bool) {
	s.Returning, s.Homebound = true, toOwner
	if s.Return > 0 && s.Recoil > 0 { // it would have come back anyway, with all of its damage
		s.Return++
	}
	if s.Return > 0 {
		s.Damage, s.Return = shareOf(s.Damage, s.Return), 0
	}
	if toOwner { // with time to get there, but not for ever
		s.Life, s.Pull = max(s.Life, min(3*s.Age+TicksPerSecond, math.MaxInt32/2)), vec.V{}
	}
}

// A shot looks for the nearest foe within homingReach, and only every retargetTicks: a search costs more than all else it does.
// One that flies turns every steerTicks, which must divide that.
const homingReach, retargetTicks, steerTicks = data.ViewHeight / 2, 12, 2

// home turns or drifts a shot towards a foe, by what it can in some seconds.
func (w *World) home(body *Body, shot *Shot, seconds float32) {
	goal, alive := w.Position(shot.Target)
	if shot.Age == 0 || (shot.Target != 0 && !alive) || (int64(shot.Age)+int64(body.ID))%retargetTicks == 0 {
		var target Target
		target, alive = w.nearestFoeBut([]ID{shot.Spared, shot.Touching}, shot.Hostile, body.Pos, homingReach)
		shot.Target, goal = target.ID, target.Pos
	}
	if !alive {
		return
	}
	to, drift := goal.Sub(body.Pos), float32(shot.Drift*seconds)
	switch {
	case shot.Motion == Circling:
		centre, _ := w.Position(shot.Owner)
		shot.Distance = max(shot.Distance+vec.Clamp(goal.Sub(centre).Len()-shot.Distance, -drift, drift), 1)
	case shot.Motion == Still && shot.Shape == Disc && shot.Arc >= vec.Turn:
		body.Pos = body.Pos.Add(to.Limit(drift))
	default:
		shot.turnTowards(to, float32(shot.Homing*seconds))
	}
}

// turnTowards turns a shot by at most some radians. One that is on course, or far off it, is spared the arc tangent.
func (s *Shot) turnTowards(to vec.V, most float32) {
	ahead, aside := s.Heading.Dot(to), float32(s.Heading.X*to.Y)-float32(s.Heading.Y*to.X)
	const onCourse = 0.002
	switch off := max(aside, -aside); {
	case off <= ahead*onCourse:
	case most < 1 && off > 2*ahead*most: // below 1, tan(x) < 2x
		s.face(s.Angle + float32(math.Copysign(float64(most), float64(aside))))
	default:
		s.face(s.Angle + vec.Clamp(vec.AngleBetween(s.Angle, to.Angle()), -most, most))
	}
}
