package ui

import (
	"cmp"

	"duskward/internal/game"
	"duskward/internal/ui/widget"
)

const relicElement = "key name description price icon color rarity rarity_color family"

func relicValues() []Value {
	return []Value{
		inRun("new_relics", "Each player's new relic, for `feel.relic_seconds`; several take turns: name, description, price, icon, "+
			"rarity, rarity_color, family, and the player's color. A player's `relics` have the same.", func(a *App) any {
			var rows []widget.Values
			for _, p := range a.World().Players {
				if id := a.newRelic(p); id != "" {
					rows = append(rows, a.relicRow(p, id))
				}
			}
			return rows
		}),
		inRun("offered_relics", "The relics that a talk offers, for the action `choose`: the same, and line.", func(a *App) any {
			w := a.World()
			ids, first := w.RelicsOnOffer()
			var rows []widget.Values
			for i, id := range ids {
				row := a.relicRow(w.Player(w.Talk.Player), id)
				row["index"], row["line"] = first+i, deref(a.content().Relics.Get(id)).Line
				rows = append(rows, row)
			}
			return rows
		}),
	}
}

// newRelic returns the relic whose turn it is to be shown, or "".
func (a *App) newRelic(p *game.Player) string {
	w, until := a.World(), 0
	for _, held := range p.Relics {
		until = max(until, held.Since) + int(game.Ticks(a.content().Feel.RelicSeconds))
		if w.Tick < until && w.Relic(held.ID) != nil {
			return held.ID
		}
	}
	return ""
}

func (a *App) relicRows(p *game.Player) (rows []widget.Values) {
	for _, held := range p.Relics {
		if a.World().Relic(held.ID) != nil {
			rows = append(rows, a.relicRow(p, held.ID))
		}
	}
	return rows
}

func (a *App) relicRow(p *game.Player, id string) widget.Values {
	def := cmp.Or(a.content().Relics.Get(id), a.World().Relic(id))
	rarity := deref(a.content().Rarities.Get(def.Rarity))
	return widget.Values{"key": id, "name": def.DisplayName, "description": def.Description, "price": def.Price, "icon": def.Icon,
		"rarity": rarity.DisplayName, "rarity_color": rarity.Color, "family": deref(a.content().Families.Get(def.Family)).DisplayName,
		"color": a.content().Feel.Players.Color(a.seatOf(p))}
}
