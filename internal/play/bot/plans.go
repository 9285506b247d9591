package bot

import (
	"slices"

	"duskward/internal/data"
	"duskward/internal/game"
)

// Card takes any evolution, gathers a few weapons, and then raises those that are nearest to evolving.
func (*keeper) Card(w *game.World, p *game.Player) (index int) {
	var best float64
	for i, card := range p.Cards {
		if worth := cardWorth(w, p, card); worth > best {
			index, best = i, worth
		}
	}
	return index
}

// statWorth is what it thinks of the stats that upgrades raise.
var statWorth = map[string]float64{
	"base:might": 4, "base:haste": 4, "base:amount": 7, "base:area": 3, "base:armor": 4, "base:regen": 4, "base:max_health": 3.5,
	"base:move_speed": 3,
}

func cardWorth(w *game.World, p *game.Player, card game.Card) (worth float64) {
	const enoughWeapons, evolving = 4, 100
	switch card.Kind {
	case game.WeaponCard:
		level := p.WeaponLevel(card.ID)
		switch {
		case w.Evolving(p, card.ID) != nil:
			return evolving
		case level == 0 && len(p.Weapons) < enoughWeapons:
			return 8
		case level == 0:
			return 3.2
		}
		return 4.5 + float64(level)/3
	case game.UpgradeCard:
		worth = 1
		for _, stat := range w.Upgrade(card.ID).Modifiers.Keys {
			worth = max(worth, statWorth[stat])
		}
		needed := slices.ContainsFunc(p.Weapons, func(slot game.WeaponSlot) bool {
			def := w.Weapon(slot.ID)
			return def != nil && def.Evolves != nil && def.Evolves.With == card.ID
		})
		if needed && game.Held(p.Upgrades, card.ID) == 0 {
			worth += 5
		}
	}
	return worth
}

// Answer takes the shortest way to someone's joining. Where there is none, it answers as the others do.
func (*keeper) Answer(w *game.World) int {
	const patience, depth = 40, 6
	def, _, choices := w.Line()
	for steps := 0; steps <= depth && w.Talk.Turns < patience && !w.PartyFull(); steps++ {
		if i := slices.IndexFunc(choices, func(c *data.Choice) bool { return leadsToJoining(def, c.Actions, c.Next, steps) }); i >= 0 {
			return i
		}
	}
	return aimless{}.Answer(w)
}

func leadsToJoining(def *data.Dialogue, actions []data.Part, node string, steps int) bool {
	const widest = 6 // of the answers that it thinks through, so that no dialogue takes long
	if slices.ContainsFunc(actions, is[*data.Recruit]) {
		return true
	}
	line := def.Nodes.Get(node)
	if line == nil || steps == 0 {
		return false
	}
	return leadsToJoining(def, line.Actions, line.Next, steps-1) ||
		slices.ContainsFunc(line.Choices[:min(len(line.Choices), widest)], func(c data.Choice) bool {
			return leadsToJoining(def, c.Actions, c.Next, steps-1)
		})
}
