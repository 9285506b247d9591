package script

import (
	"fmt"

	"duskward/internal/data"
	"duskward/internal/data/diag"
	"duskward/internal/data/tree"
	"duskward/internal/game"
)

// perform runs a call, and charges for what it made the rules do.
func (c *call) perform() error {
	w := c.world
	events, work, refused := len(w.Events), w.Work(), w.Refusals()[game.WorkLimit]
	err := c.run(c)
	c.work += w.Work() - work + game.EventCost*(len(w.Events)-events)
	if refused == nil && w.Refusals()[game.WorkLimit] != nil {
		c.warn("some of it was left out, as " + limitWords[game.WorkLimit])
	}
	return err
}

// launch puts a shot into the world.
func (c *call) launch(a *game.Attack, shot game.Shot) error {
	shot.Spared = c.mod.host.spared
	id := c.world.Launch(a.Weapon, shot, a.From, a.Area)
	if id == 0 && c.world.Refusals()[game.SweepLimit] != nil {
		c.warn("refused, as " + limitWords[game.SweepLimit])
	}
	return c.spawned(id)
}

// limitWords says what each of the rules' limits is, and how to stay within it.
var limitWords = [...]string{
	game.WorkLimit: fmt.Sprintf("the tick's limit of %d units of work is used up; look for large counts, areas or chains that multiply",
		game.MaxWork),
	game.SweepLimit: fmt.Sprintf("the shots in the world cover the limit of room for %d enemies; fire fewer, smaller or shorter ones",
		game.MaxSweep),
	game.WeaponSlotLimit: fmt.Sprintf("enemies and NPCs hold the limit of %d weapons between them", game.MaxWeaponSlots),
	game.StatusLimit:     fmt.Sprintf("enemies have the limit of %d statuses between them", game.MaxStatusEffects),
	game.NameLimit: fmt.Sprintf("a mod can have %d flags and as many tallies, with %d KiB of names each",
		game.MaxNames, game.MaxNameBytes>>10),
}

// reportRefusals tells, at its place in the data, of what the rules have left undone in this step.
func (h *Host) reportRefusals() {
	content := h.world.Content()
	for limit, payer := range h.world.Refusals() {
		var node *tree.Node
		switch payer := payer.(type) {
		case *data.Weapon:
			node = content.Lookup("weapons").Get(payer.ID)
		case *data.Enemy:
			node = content.Lookup("enemies").Get(payer.ID)
		case *data.Status:
			node = content.Lookup("statuses").Get(payer.ID)
		case *data.Part:
			node = payer.Values
		}
		if node = lastWritten(node); node != nil {
			h.problems.add(node.Write.Source.Namespace, nil, diag.Warningf(node.Pos, "some of this was left out, as %s", limitWords[limit]))
		}
	}
}

// lastWritten returns the field of a table that the highest layer wrote, which is the likeliest cause.
func lastWritten(table *tree.Node) (last *tree.Node) {
	for i := 0; table != nil && i < len(table.Items); i++ {
		item := table.Items[i]
		if item.Pos.File != "" && item.Write != nil && (last == nil || item.Write.Source.Order > last.Write.Source.Order) {
			last = item
		}
	}
	return last
}
