package ui

import (
	"slices"

	"duskward/internal/game"
	"duskward/internal/ui/widget"
)

const ceremonyScreen = "base:ceremony"

// ceremony is the evolution or fusion that is being shown.
type ceremony struct {
	from, into string
	// left counts the frames for which it still is.
	left int32
	// staged is set if it has had the screen, so that the HUD does not tell of it again.
	staged bool
}

// followCeremony gives someone who plays alone a screen for it. In company the others play on, and the HUD shows it.
func (a *App) followCeremony() {
	c, s := &a.moments.ceremony, a.session
	isCeremony := func(s *screen) bool { return s.id == ceremonyScreen }
	if c.left > 0 {
		if c.left--; c.left == 0 || c.staged && !slices.ContainsFunc(a.stack, isCeremony) {
			c.left, a.stack = 0, slices.DeleteFunc(a.stack, isCeremony)
		}
	}
	for i := range a.Events {
		e := &a.Events[i]
		if e.Kind != game.Evolved {
			continue
		}
		*c = ceremony{from: e.Detail, into: e.Name, left: game.Ticks(a.content().Feel.CeremonySeconds)}
		if c.left > 0 && s.ByPeople() && !s.Over() && len(s.World.Players) == 1 {
			a.open(ceremonyScreen)
			c.staged = slices.ContainsFunc(a.stack, isCeremony)
		}
	}
}

func (a *App) ceremonyRow() any {
	c := &a.moments.ceremony
	if c.left == 0 {
		return nil
	}
	from, into := a.weapon(c.from), a.weapon(c.into)
	if from == nil || into == nil {
		return nil
	}
	rows, evolution := namedRow(&into.Named, into.Icon), deref(from.Evolves)
	row, partner := rows[0], deref(a.upgrade(evolution.With))
	row["partner_name"], row["partner_icon"] = partner.DisplayName, partner.Icon
	if def := a.weapon(evolution.With); def != nil {
		row["partner_name"], row["partner_icon"] = def.DisplayName, def.Icon
	}
	row["old_name"], row["old_icon"] = from.DisplayName, from.Icon
	row["is_fusion"], row["fuses"] = a.fuses(c.from), a.names(a.fusesWith(c.into))
	return rows
}

// fuses reports whether a weapon's evolution uses up another weapon.
func (a *App) fuses(weapon string) bool {
	evolution := deref(deref(a.weapon(weapon)).Evolves)
	return evolution.Consumes && a.weapon(evolution.With) != nil
}

func (a *App) forkRows(slot *game.WeaponSlot) (rows []widget.Values) {
	for _, id := range slot.Forks() {
		if def := a.content().Forks.Get(id); def != nil {
			rows = append(rows, namedRow(&def.Named, def.Icon)...)
		}
	}
	return rows
}
