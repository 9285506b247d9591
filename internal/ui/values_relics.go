package ui

import (
	"cmp"

	"duskward/internal/game"
	"duskward/internal/ui/widget"
)

const relicElement = "key name description price icon color rarity rarity_color family"

func relicValues() []Value {
	return []Value{
		inRun("new_relics", "The last few relics that the players have got within `feel.relic_seconds`: name, description, price, icon, "+
			"rarity, rarity_color, family, and the player's color. A player's `relics` have the same.", func(a *App) any {
			const most = 3 // but one for each player
			w := a.World()
			var rows []widget.Values
			for _, p := range w.Players {
				recent := a.relicRows(p, w.Tick+1-int(game.Ticks(a.content().Feel.RelicSeconds)))
				rows = append(rows, recent[max(len(recent)-max(most/len(w.Players), 1), 0):]...)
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

// relicRows lists the relics that a player has got from some tick on.
func (a *App) relicRows(p *game.Player, since int) (rows []widget.Values) {
	for _, held := range p.Relics {
		if held.Since >= since && a.World().Relic(held.ID) != nil {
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
