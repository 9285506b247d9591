package ui

import (
	"cmp"
	"math"
	"slices"

	"duskward/internal/data"
	"duskward/internal/game"
	"duskward/internal/ui/widget"
)

func choiceValues() []Value {
	return []Value{
		inRun("cards", "The cards on offer: name, description, icon, level, is_new, is_evolution, is_fusion, is_fork, "+
			"fork_of, forks_next, evolves, fuses, banishable, changes. Each change has name, before, after, worse.", func(a *App) any { return a.cardRows(a.player()) }),
		inRun("forking", "The name of the weapon whose fork is on offer.", func(a *App) any { return a.forking(a.player()) }),
		inRun("players_choosing", "Every player as in `players`, with their `cards`, the `focused_card` as a list of one, "+
			"and `banishing` while their focus is on that.", (*App).partyRows),
		inRun("line", "What is being said, as a list of one: speaker, portrait, text, choices. Each choice has text.", func(a *App) any {
			dialogue, line, choices := a.line()
			if line == nil {
				return nil
			}
			var rows []widget.Values
			for i, choice := range choices {
				rows = append(rows, widget.Values{"index": i, "text": choice.Text})
			}
			return []widget.Values{{
				"speaker": cmp.Or(line.Speaker, dialogue.Speaker), "portrait": cmp.Or(line.Portrait, dialogue.Portrait),
				"text": line.Text, "choices": rows,
			}}
		}),
	}
}

func (a *App) cardRows(p *game.Player) []widget.Values {
	var rows []widget.Values
	for i, card := range p.Cards {
		row := widget.Values{"index": i, "name": card.ID, "description": "", "icon": "", "level": 0, "changes": []widget.Values{}}
		evolving := a.session.World.Evolving(p, card.ID)
		row["is_evolution"], row["is_fusion"] = evolving != nil, evolving != nil && a.fuses(evolving.ID)
		row["is_fork"], row["fork_of"] = card.Kind == game.ForkCard, a.forking(p)
		row["forks_next"], row["evolves"], row["fuses"] = false, "", ""
		a.describeCard(row, p, card)
		row["is_new"] = row["level"] == 1 && row["is_evolution"] == false
		row["banishable"] = card.Kind != game.ItemCard && p.Remaining(game.Banish) > 0
		rows = append(rows, row)
	}
	return rows
}

func (a *App) describeCard(row widget.Values, p *game.Player, card game.Card) {
	w := a.session.World
	describe := func(named *data.Named, icon string, level int, changes []widget.Values) {
		row["name"], row["description"], row["icon"] = named.DisplayName, named.Description, icon
		row["level"], row["changes"] = level, changes
	}
	if def := a.weapon(card.ID); card.Kind == game.WeaponCard && def != nil {
		level, wielded := p.WeaponLevel(card.ID), def
		if slot := w.WeaponSlot(p.ID, card.ID); slot != nil {
			wielded = w.Wielded(slot)
		} else if slot := w.Evolving(p, card.ID); slot != nil && !a.fuses(slot.ID) {
			wielded = w.Wielded(new(slot.Becoming(card.ID)))
		}
		describe(&def.Named, def.Icon, level+1, a.weaponChanges(w.Prepare(p.ID, wielded, level), w.Prepare(p.ID, wielded, level+1)))
		row["forks_next"] = slices.ContainsFunc(a.content().Forks.Values, func(f data.Fork) bool { return f.Weapon == card.ID && f.Level == level+1 })
		if partner := a.names([]string{deref(def.Evolves).With}); w.CanEvolve(p, card.ID) && !a.fuses(card.ID) {
			row["evolves"] = partner
		}
		row["fuses"] = a.names(a.fusesWith(card.ID))
	} else if def := a.content().Forks.Get(card.ID); card.Kind == game.ForkCard && def != nil {
		describe(&def.Named, def.Icon, 0, nil)
		if slot := w.WeaponSlot(p.ID, def.Weapon); slot != nil {
			now := w.Wielded(slot)
			row["changes"] = a.weaponChanges(w.Prepare(p.ID, now, slot.Level), w.Prepare(p.ID, now.With(def), slot.Level))
		}
	} else if def := a.upgrade(card.ID); card.Kind == game.UpgradeCard && def != nil {
		var changes []widget.Values
		for id, modifier := range def.Modifiers.All() {
			if stat := a.content().Stats.Get(id); stat != nil {
				changes = append(changes, widget.Values{
					"name":   stat.DisplayName,
					"before": a.showStat(stat, w.Stat(p, id)), "after": a.showStat(stat, w.StatWith(p, id, *modifier)), "worse": false,
				})
			}
		}
		describe(&def.Named, def.Icon, game.Held(p.Upgrades, card.ID)+1, changes)
		row["evolves"] = a.names(slices.DeleteFunc(slices.Clone(a.evolvedBy(card.ID)), func(weapon string) bool {
			return p.WeaponLevel(weapon) == 0 || !w.CanEvolve(p, weapon)
		}))
	} else if def := a.item(card.ID); def != nil {
		describe(&def.Named, def.Sprite.Sheet, 0, nil)
		if card.Count > 1 {
			row["name"] = a.label("several", widget.Values{"name": def.DisplayName, "count": card.Count})
		}
	}
}

// forking names the weapon whose fork a player is choosing, or is "".
func (a *App) forking(p *game.Player) string {
	if !p.AtFork() {
		return ""
	}
	return a.names([]string{deref(a.content().Forks.Get(p.Cards[0].ID)).Weapon})
}

// fusesWith lists the weapons that one can be joined with.
func (a *App) fusesWith(id string) (partners []string) {
	for _, other := range a.evolvedBy(id) {
		if a.content().Weapons.Get(other).Evolves.Consumes {
			partners = append(partners, other)
		}
	}
	if own := deref(deref(a.content().Weapons.Get(id)).Evolves); own.Consumes && a.content().Weapons.Get(own.With) != nil &&
		!slices.Contains(partners, own.With) {
		partners = append(partners, own.With)
	}
	return partners
}

// weaponChanges lists the numbers that differ; for a new weapon, which is at level 0, its damage and cooldown.
func (a *App) weaponChanges(now, next game.Attack) []widget.Values {
	numbers := func(n game.Attack) [8]float32 {
		return [...]float32{n.Damage, n.Cooldown, float32(n.Amount), n.Area, n.Speed, n.Duration, float32(n.Pierce), n.Knockback}
	}
	before, after := numbers(now), numbers(next)
	var changes []widget.Values
	for i, name := range [...]string{"damage", "cooldown", "amount", "area", "speed", "duration", "pierce", "knockback"} {
		change := widget.Values{"name": a.label("weapon_"+name, nil), "before": roughly(float64(before[i])), "after": roughly(float64(after[i]))}
		change["worse"] = now.Level > 0 && (after[i] < before[i]) != (name == "cooldown")
		if now.Level == 0 && i < 2 {
			change["before"] = ""
		} else if change["before"] == change["after"] {
			continue
		}
		changes = append(changes, change)
	}
	return changes
}

// roughly shows a number with only the decimals that matter: 0.85, 2.4, 10.
func roughly(n float64) string {
	switch size := math.Abs(n); {
	case size >= 10:
		n = math.Round(n)
	case size >= 2:
		n = math.Round(n*10) / 10
	}
	return widget.Number(n)
}
