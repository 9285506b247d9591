package game

import (
	"math"

	"duskward/internal/data"
	"duskward/internal/game/vec"
)

// arrival is an item that has reached a player.
type arrival struct {
	pickup ID
	player *Player
	item   string
	amount float64
}

// DropItem lays an amount of an item on the ground. It returns 0 if there is no such item, or no room.
func (w *World) DropItem(item string, amount float64, at vec.V) ID {
	return w.addPickup(w.NewID(), item, amount, at)
}

func (w *World) addPickup(id ID, item string, amount float64, at vec.V) ID {
	if w.content.Items.Get(item) == nil || w.Full() {
		return 0
	}
	// What falls outside the stage or in a wall could never be fetched.
	at = w.freeSpot(at, 1)
	entity := w.add(Body{ID: id, Class: ClassPickup, Kind: w.defs.items.kind(item), Pos: at, Last: at})
	*pickups.of(&w.store, entity) = Pickup{Amount: amount}
	return id
}

func (w *World) movePickups() {
	w.pileUp()
	magnet := &w.content.Player.Magnet
	arrivals := w.scratch.arrivals[:0]
	w.EachPickup(func(body *Body, pickup *Pickup, def *data.Item) {
		p := w.Player(pickup.Bound)
		if p == nil || p.Down {
			p, pickup.Bound = w.NearestPlayer(body.Pos), 0
			if p.Down {
				return
			}
			if def.Magnetic && body.Pos.Within(p.Pos, float32(p.Stats.PickupRange)) {
				pickup.Bound, pickup.Speed = p.ID, -magnet.HopSpeed
			}
		}
		to, step := p.Pos.Sub(body.Pos), float32(0)
		if pickup.Bound != 0 {
			pickup.Speed += float32(magnet.Acceleration * Dt)
			step = pickup.Speed * Dt
			body.Pos = body.Pos.Add(to.Unit().Scale(step))
		}
		if reach := magnet.Reach + max(step, 0); to.Len2() <= reach*reach && w.hasRoom(p, def) {
			arrivals = append(arrivals, arrival{body.ID, p, def.ID, pickup.Amount})
		}
	})
	w.scratch.arrivals = arrivals
	for _, a := range arrivals {
		// What the step has no work left for stays on the ground until the next.
		if actions := w.Item(a.item).OnPickup; (len(actions) == 0 || w.budget.afford(&actions[0], 0)) && w.Remove(a.pickup) {
			w.GiveItem(a.player, a.item, a.amount)
		}
	}
}

// hasRoom leaves on the ground what a player cannot carry more of. What flies to them cannot wait.
func (w *World) hasRoom(p *Player, def *data.Item) bool {
	return def.Magnetic || len(def.OnPickup) > 0 || Held(p.Inventory, def.ID) < def.MaxStack
}

func (w *World) gather(p *Player) {
	w.budget.charge(w.Count(ClassPickup))
	w.EachPickup(func(_ *Body, pickup *Pickup, def *data.Item) {
		if def.Magnetic && pickup.Bound == 0 {
			pickup.Bound, pickup.Speed = p.ID, -w.content.Player.Magnet.HopSpeed
		}
	})
}

type pileKey struct {
	kind Kind
	x, y int32
}

// pileUp merges neighbouring items, over wider and wider squares, until there is room again.
// No amount is lost.
func (w *World) pileUp() {
	most := w.content.Progression.MaxPickups
	if w.Count(ClassPickup) <= most {
		return
	}
	loose := 0
	w.EachPickup(func(_ *Body, pickup *Pickup, def *data.Item) {
		if def.Merges && pickup.Bound == 0 {
			loose++
		}
	})
	if loose <= most {
		return
	}
	if w.scratch.piles == nil {
		w.scratch.piles = map[pileKey]*Pickup{}
	}
	const firstSide = 32
	// Going well below the limit keeps this from running in every tick.
	for side := float64(firstSide); loose > most*3/4 && side < 4*vec.Far; side *= 2 {
		w.toRemove = w.toRemove[:0]
		w.EachPickup(func(body *Body, pickup *Pickup, def *data.Item) {
			if !def.Merges || pickup.Bound != 0 || loose <= most*3/4 {
				return
			}
			key := pileKey{body.Kind, int32(math.Floor(float64(body.Pos.X) / side)), int32(math.Floor(float64(body.Pos.Y) / side))}
			if pile := w.scratch.piles[key]; pile != nil {
				pile.Amount += pickup.Amount
				w.toRemove, loose = append(w.toRemove, body.ID), loose-1
			} else {
				w.scratch.piles[key] = pickup
			}
		})
		clear(w.scratch.piles)
		for _, id := range w.toRemove {
			w.Remove(id)
		}
	}
}
