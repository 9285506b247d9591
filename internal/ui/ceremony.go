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
}

// followCeremony gives someone who plays alone a screen for it. In company the others play on, and the HUD shows it.
func (a *App) followCeremony() {
	c, s := &a.moments.ceremony, a.session
	if c.left > 0 {
		if c.left--; c.left == 0 {
			a.stack = slices.DeleteFunc(a.stack, func(s *screen) bool { return s.id == ceremonyScreen })
		}
	}
	for i := range a.Events {
		e := &a.Events[i]
		if e.Kind != game.Evolved {
			continue
		}
		*c = ceremony{e.Detail, e.Name, game.Ticks(a.content().Feel.CeremonySeconds)}
		if c.left > 0 && s.ByPeople() && !s.Over() && len(s.World.Players) == 1 {
			a.open(ceremonyScreen)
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
	partner := deref(a.upgrade(evolution.With)).Icon
	if def := a.weapon(evolution.With); def != nil {
		partner = def.Icon
	}
	rows[0]["old_icon"], rows[0]["partner_icon"], rows[0]["is_fusion"] = from.Icon, partner, a.fuses(c.from)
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
