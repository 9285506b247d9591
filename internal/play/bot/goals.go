package bot

import (
	"slices"

	"duskward/internal/data"
	"duskward/internal/game"
	"duskward/internal/game/vec"
)

// goal is an NPC to walk to. The zero goal is none.
type goal struct {
	id  game.ID
	pos vec.V
	// near is how close is close enough.
	near float32
	lamp bool
}

const (
	// loiter is how near it stays to a goal that is not for pressing.
	loiter = 90
	// urgency is how much more it wants a goal than a gem.
	urgency = 2
)

func nearestNPC(w *game.World, p *game.Player, reach float32, fits func(*game.Body, *game.NPCState, *data.NPC) bool) (g goal, found bool) {
	w.EachNPC(func(body *game.Body, state *game.NPCState, def *data.NPC) {
		if body.Pos.Within(p.Pos, reach) && fits(body, state, def) {
			g, found, reach = goal{id: body.ID, pos: body.Pos, near: loiter}, true, body.Pos.Sub(p.Pos).Len()
			if w.Approachable(body, state, def) {
				g.near = 0
			}
		}
	})
	return g, found
}

func nearestTagged(w *game.World, p *game.Player, tag string, reach float32) (goal, bool) {
	return nearestNPC(w, p, reach, func(_ *game.Body, _ *game.NPCState, def *data.NPC) bool { return slices.Contains(def.Tags, tag) })
}

// dawnGoal is the last beacon, which no night can be won without. Once that burns, it is enough to stay about.
func dawnGoal(w *game.World, p *game.Player) goal {
	const about = 600
	beacon, _ := nearestTagged(w, p, "dawn", vec.Far)
	if _, burns := nearestTagged(w, p, "lit", vec.Far); burns {
		beacon.near = about
	}
	return beacon
}

// wish is where it would go if nothing threatened: to its goal, or to the best pickup, or else back to the start.
func (k *kite) wish(w *game.World, p *game.Player, g goal) vec.V {
	const rareWorth, homeRange = 3, 300
	if g.id != 0 && !p.Pos.Within(g.pos, g.near) {
		return k.wayTo(w, p, g.pos).Scale(urgency)
	}
	var best vec.V
	var bestWorth float32
	w.EachPickup(func(body *game.Body, pickup *game.Pickup, def *data.Item) {
		if pickup.Bound != 0 || (len(def.OnPickup) == 0 && game.Held(p.Inventory, def.ID) >= def.MaxStack) {
			return
		}
		worth := vec.Sqrt(float32(pickup.Amount)) / (body.Pos.Sub(p.Pos).Len() + comfort)
		if !def.Magnetic {
			worth *= rareWorth
		} else if slices.Contains(def.Tags, "oil") {
			worth *= 1 + k.thirst
		}
		if worth > bestWorth {
			best, bestWorth = body.Pos, worth
		}
	})
	if bestWorth == 0 && (g.id != 0 || p.Pos.Within(best, homeRange)) {
		return vec.V{}
	}
	return k.wayTo(w, p, best)
}

func (k *kite) wayTo(w *game.World, p *game.Player, at vec.V) vec.V {
	if !w.InSight(p.Pos, at) {
		k.path, _ = w.FindPath(k.path[:0], p.Pos, at)
		if len(k.path) > 0 {
			at = k.path[0]
		}
	}
	return at.Sub(p.Pos).Unit()
}
