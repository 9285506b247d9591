package game

import (
	"slices"

	"duskward/internal/data"
	"duskward/internal/game/vec"
)

// station returns where a companion wants to be: by a foe on their own side of the player,
// or else in their place in the formation.
func (w *World) station(def *data.Companion, leader *Player, place int) vec.V {
	count := float32(max(len(w.Companions), 1))
	post := leader.Pos.Add(vec.Polar(float32(place)/count*vec.Turn, def.FanOut/2))
	if foe, found := w.NearestFoe(false, post, def.FanOut); found {
		spot := foe.Pos.Add(post.Sub(foe.Pos).Unit().Scale(def.StandOff + foe.Radius))
		return leader.Pos.Add(spot.Sub(leader.Pos).Limit(def.FanOut))
	}
	spread := def.Spread * vec.Degree
	return leader.Pos.Add(vec.Polar(leader.Facing.Angle()+vec.Turn/2+fanned(place, len(w.Companions), spread), def.Follow))
}

const (
	// nearEnough is how far from their station a companion does not bother to move.
	nearEnough = 10
	// A companion looks for a new way every repathTicks, and gives up after stallTicks without moving.
	repathTicks, stallTicks = 20, 90
)

func (w *World) walk(c *Companion, def *data.Companion, body *Body, leader *Player, goal vec.V) {
	walls, radius := w.walls(), min(body.Radius, wallRadius)
	// A station behind a wall from the player is no place to follow them from.
	goal = w.inStage(goal)
	if walls.Blocked(goal, radius) || !walls.Sight(leader.Pos, goal, 1) {
		goal = w.freeSpot(leader.Pos, radius) // the player may be slimmer than they are
	}
	body.Last = body.Pos
	lost := !body.Pos.Within(leader.Pos, def.LostAt) || c.Stalled > stallTicks
	switch {
	case lost:
	case walls.Sight(body.Pos, goal, radius):
		c.Path = c.Path[:0]
	case len(c.Path) == 0 || (w.Tick+int(c.Entity))%repathTicks == 0:
		var reached bool
		c.Path, reached = w.terrain.finder.Path(walls, body.Pos, goal, radius, c.Path[:0])
		lost = !reached && !walls.Sight(body.Pos, leader.Pos, 1)
	}
	if lost {
		body.Pos, c.Path, c.Stalled = w.freeSpot(goal, radius), c.Path[:0], 0
		body.Last = body.Pos
		return
	}

	stride := float32(leader.Stats.MoveSpeed) * def.Speed * Dt
	for len(c.Path) > 0 && body.Pos.Within(c.Path[0], 1) {
		c.Path = slices.Delete(c.Path, 0, 1)
	}
	if len(c.Path) > 0 {
		goal = c.Path[0]
	} else if to := goal.Sub(body.Pos); to.Len() <= nearEnough {
		c.Stalled = 0
		return
	} else {
		goal = goal.Sub(to.Unit().Scale(nearEnough - 1))
	}
	body.Pos = walls.Slide(body.Pos, body.Pos.Add(goal.Sub(body.Pos).Limit(stride)), radius)
	if moved := body.Pos.Sub(body.Last); moved.Len() < stride/10 {
		c.Stalled++
	} else {
		c.Stalled = 0
		body.Left = moved.X < 0 || (moved.X == 0 && body.Left)
	}
}
