package game

import (
	"cmp"
	"slices"
	"strings"

	"duskward/internal/data"
)

// A weapon with forks is a definition of its own, kept for the run under its data.Weapon.Key. So these bound its memory.
const maxForksEach, maxForksInRun = 8, 10_000

// Forks lists the ids of the forks that it has taken.
func (s *WeaponSlot) Forks() []string { return strings.Fields(s.Forked)[min(len(s.Forked), 1):] }

// Becoming returns it as the weapon that it evolves into, with the same forks.
func (s *WeaponSlot) Becoming(into string) WeaponSlot {
	evolved := WeaponSlot{ID: into, Level: 1}
	if s.Forked != "" {
		evolved.Forked = into + strings.TrimPrefix(s.Forked, s.ID)
	}
	return evolved
}

// Wielded returns a held weapon's definition with its forks, or nil.
func (w *World) Wielded(slot *WeaponSlot) *data.Weapon { return w.Weapon(cmp.Or(slot.Forked, slot.ID)) }

// findWeapon returns the definition that a key stands for. A fork whose mod is off changes nothing.
func (c *catalogs) findWeapon(content *data.Content, key string) *data.Weapon {
	id, forks, forked := strings.Cut(key, " ")
	if !forked {
		return content.Weapons.Get(id)
	}
	def := c.weapons.get(id)
	for _, id := range strings.SplitN(forks, " ", maxForksEach) {
		if fork := content.Forks.Get(id); def != nil && fork != nil {
			def = def.With(fork)
		}
	}
	return def
}

// canFork reports whether a weapon has room for a fork, and has taken no side of that choice.
func (w *World) canFork(slot *WeaponSlot, fork *data.Fork) bool {
	taken := slot.Forks()
	return w.Weapon(slot.ID) != nil && len(taken) < maxForksEach && w.Tally["forks"][""] < maxForksInRun &&
		!slices.ContainsFunc(taken, func(id string) bool {
			other := w.content.Forks.Get(id)
			return other != nil && other.Weapon == fork.Weapon && other.Level == fork.Level
		})
}

// GiveFork gives a player's weapon a fork, whatever its level. It reports false if they lack the weapon, or have chosen there.
func (w *World) GiveFork(p *Player, id string) bool {
	fork := w.content.Forks.Get(id)
	if fork == nil {
		return false
	}
	slot := w.WeaponSlot(p.ID, fork.Weapon)
	if slot == nil || !w.canFork(slot, fork) {
		return false
	}
	slot.Forked = cmp.Or(slot.Forked, slot.ID) + " " + id
	w.budget.charge(statsCost)
	w.Tally.Add("forks", id, 1)
	w.emit(Event{Kind: Forked, Subject: p.ID, Name: id, Pos: p.Pos})
	return true
}

// forkCards returns the sides of the lowest choice that a player's weapons have reached and not made.
func (w *World) forkCards(p *Player) (cards []Card) {
	if w.Setup.Unforked {
		return nil
	}
	var first *data.Fork
	for id, fork := range w.content.Forks.All() {
		if slot := w.WeaponSlot(p.ID, fork.Weapon); slot == nil || slot.Level < fork.Level || !w.canFork(slot, fork) {
			continue
		}
		if first == nil || fork.Level < first.Level {
			first, cards = fork, nil
		}
		if fork.Weapon == first.Weapon && fork.Level == first.Level {
			cards = append(cards, Card{Kind: ForkCard, ID: id})
		}
	}
	return cards
}
