package script

import (
	"encoding/json"
	"fmt"

	"duskward/internal/data"
	"duskward/internal/game"
)

// A call that is cheap in Lua may give the rules much to do. It is charged for that here, by counts
// and never by the clock, so that an overrun happens at the same place in a replay.

const (
	// spawnCost is the work of each entity or event that a call makes.
	spawnCost = 8
	// statCost is that of working out all of a player's stats again.
	statCost = 100
)

// crowd is what the calls of one step have done to the crowd.
type crowd struct {
	// stirred counts the entities that have appeared or jumped since a search last sorted them in.
	stirred int
	// sweep is the sum of sweepOf over all shots, once it is measured.
	sweep    int
	measured bool
}

// perform runs the call, and charges for what it made.
func (c *call) perform() error {
	if !c.effect {
		return c.run(c)
	}
	w := c.world
	events, nextID := len(w.Events), w.NextID
	if c.acts {
		c.chargeCrowd()
	}
	err := c.run(c)
	made := int(w.NextID - nextID)
	c.mod.host.stirred += made
	c.work += spawnCost * (len(w.Events) - events + made)
	return err
}

// chargeCrowd is for a call that may look through everything in the world.
func (c *call) chargeCrowd() {
	w := c.world
	c.work += statCost + (w.Count(game.ClassEnemy) + w.Count(game.ClassPickup) + w.Count(game.ClassNPC) + len(w.StatusEffects))
	for _, p := range w.Players {
		c.work += 2 * len(p.Modifiers)
	}
}

// chargeActions spares the usual actions the cost of the crowd. Any other may look through all of it.
func (c *call) chargeActions(actions []data.Part) {
	const actionCost = 20
	for i := range actions {
		c.work += actionCost
		switch a := actions[i].Params.(type) {
		case nil, *data.Heal, *data.Shield, *data.GainXP, *data.GainGold, *data.Spawn, *data.DropItem, *data.SetFlag, *data.PlayEffect:
		case *data.Modify:
			c.chargeStats(c.world.Players[0].ID)
		case *data.Damage:
			if a.Radius > 0 {
				c.chargeCrowd()
			}
		default:
			c.chargeCrowd()
		}
	}
}

// chargeStats is for a call that makes a player's stats be summed anew, if the entity is a player.
func (c *call) chargeStats(id game.ID) {
	if p := c.world.Player(id); p != nil {
		c.work += statCost + 2*len(p.Modifiers) + len(c.world.StatusEffects)
	}
}

// chargeSearch is for the search for enemies that was just made.
func (c *call) chargeSearch(radius float32) {
	const rebuildAfter = 256 // stirred entities, past which a search sorts the whole horde again
	h, enemies := c.mod.host, c.world.Count(game.ClassEnemy)
	const wide = 4000 // a radius that looks through all of the grid's cells, wherever it is
	share := min(max(radius/wide*radius/wide, 1.0/128), 0.5)
	c.work += int(min(radius/8, 500)) + int(share*float32(enemies)) + c.world.LastFound() + min(h.stirred, rebuildAfter)/4
	if h.stirred > rebuildAfter {
		h.stirred, c.work = 0, c.work+enemies
	}
}

// maxSweep bounds the enemies that all shots together could have to look at in one tick.
const maxSweep = 1_000_000

// sweepOf returns how many enemies fit in what a shot covers in a tick.
func sweepOf(shot *game.Shot, radius float32) int {
	const room, homingReach = 16, 100
	if radius += (shot.Speed*game.Dt + shot.Length) / 2; shot.Homing > 0 {
		radius = max(radius, homingReach)
	}
	return int(min(1+radius/room*radius/room, game.MaxEntities))
}

// launch puts a shot into the world. Its work is done in later ticks, when no budget could stop it.
func (c *call) launch(a *game.Attack, shot game.Shot) error {
	h := c.mod.host
	if !shot.Hostile {
		if !h.measured {
			h.measured = true
			c.world.EachShot(func(body *game.Body, other *game.Shot, _ *data.Weapon) {
				if !other.Hostile {
					h.sweep += sweepOf(other, body.Radius)
				}
			})
		}
		sweep := sweepOf(&shot, a.Area)
		if h.sweep+sweep > maxSweep {
			c.warn(fmt.Sprintf("refused, as the shots in the world cover the limit of room for %d enemies; fire fewer, smaller or shorter ones", maxSweep))
			return c.give(nil)
		}
		const hitCost = 4
		h.sweep += sweep
		h.touched = c.world.EnemiesNear(h.touched[:0], a.From, a.Area)
		c.chargeSearch(a.Area)
		c.work += hitCost * len(h.touched)
	}
	return c.spawned(c.world.Launch(a.Weapon, shot, a.From, a.Area))
}

// savingCost is the work of lua.Save, which gives nothing only after it has reached its limit.
func savingCost(saved json.RawMessage) int {
	if saved == nil {
		return loadBudget
	}
	return len(saved)
}
