package bot

import (
	"slices"

	"duskward/internal/data"
	"duskward/internal/game"
	"duskward/internal/game/rng"
)

// Card takes any evolution, gathers a few weapons, and then raises those that are nearest to evolving.
// Among equals it goes by a taste that follows from the seed, so that its builds differ as people's do.
func (*keeper) Card(w *game.World, p *game.Player) (index int) {
	var best float64
	for i, card := range p.Cards {
		if worth := cardWorth(w, p, card) + taste(w, p, card.ID); worth > best {
			index, best = i, worth
		}
	}
	return index
}

func taste(w *game.World, p *game.Player, id string) float64 {
	dice := rng.New(w.Setup.Seed, p.Character+id)
	return float64(dice.Between(0, 0.5))
}

// fuses reports whether two weapons lead to evolutions of which the first can take in the second.
func fuses(w *game.World, first, second string) bool {
	evolved := func(id string) *data.Weapon {
		def := w.Weapon(id)
		if def != nil && def.Evolves != nil && !def.Evolves.Consumes {
			return w.Weapon(def.Evolves.Into)
		}
		return def
	}
	a, b := evolved(first), evolved(second)
	return a != nil && b != nil && a.Evolves != nil && a.Evolves.With == b.ID
}

// statWorth is what it thinks of the stats that upgrades raise.
var statWorth = map[string]float64{
	"base:might": 4, "base:haste": 4, "base:amount": 7, "base:area": 3, "base:armor": 4, "base:regen": 4, "base:max_health": 3.5,
	"base:move_speed": 3, "base:max_oil": 3.5, "base:oil_gain": 3.5, "base:beam_damage": 3.5,
}

func cardWorth(w *game.World, p *game.Player, card game.Card) (worth float64) {
	const enoughWeapons, evolving, keen = 4, 100, 0.25
	switch card.Kind {
	case game.WeaponCard:
		level := p.WeaponLevel(card.ID)
		switch {
		case w.Evolving(p, card.ID) != nil:
			return evolving
		case level > 0:
			return 5 + float64(level)
		case taste(w, p, card.ID) > keen && slices.ContainsFunc(p.Weapons, func(held game.WeaponSlot) bool {
			return fuses(w, held.ID, card.ID) || fuses(w, card.ID, held.ID)
		}):
			return 8.5
		case len(p.Weapons) < min(enoughWeapons, 2+p.Level/8):
			return 7.5
		}
		return 0.4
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
			worth = 8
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
