package ui

import (
	"cmp"

	"duskward/internal/data"
	"duskward/internal/ui/widget"
)

// shelves are the parts of the codex, each named after its data file and its label.
var shelves = []string{"enemies", "weapons", "forks", "upgrades", "relics", "items", "npcs"}

func codexValues() []Value {
	return []Value{
		always("shelves", "The parts of the codex: title, picked.", func(a *App) any {
			var rows []widget.Values
			for _, shelf := range shelves {
				rows = append(rows, widget.Values{"key": shelf, "id": shelf, "group": pickShelf,
					"title": a.label("shelf_"+shelf, nil), "picked": shelf == cmp.Or(a.shelf, shelves[0])})
			}
			return rows
		}),
		always("codex", "What the picked part holds: name, description, icon, shape, known, facts. Each fact has name, value.",
			(*App).codexRows),
	}
}

func (a *App) codexRows() any {
	c, totals, has := a.content(), a.slot.Profile.Totals, a.metaProgress()
	var rows []widget.Values
	// facts are pairs of a label and a value. An empty value is left out.
	add := func(def *data.Named, icon string, known bool, facts ...any) {
		row := widget.Values{"key": def.ID, "name": a.label("unknown", nil), "description": a.unlockHint(def.ID),
			"icon": "", "shape": icon, "known": known, "facts": []widget.Values{}}
		rows = append(rows, row)
		if !known {
			return
		}
		var list []widget.Values
		for i := 0; i < len(facts); i += 2 {
			if facts[i+1] != "" {
				list = append(list, widget.Values{"name": a.label(facts[i].(string), nil), "value": facts[i+1]})
			}
		}
		row["name"], row["description"], row["icon"], row["facts"] = def.DisplayName, def.Description, icon, list
	}
	switch cmp.Or(a.shelf, shelves[0]) {
	case "enemies":
		for id, def := range c.Enemies.All() {
			if slain := totals["kills"][id]; def.CountsAs == "" || def.CountsAs == id {
				add(&def.Named, def.Sprite.Sheet, slain > 0,
					"fact_health", def.Health, "weapon_damage", def.Damage, "weapon_speed", def.Speed, "enemies_slain", slain)
			}
		}
	case "weapons":
		evolutions := map[string]bool{}
		for _, def := range c.Weapons.All() {
			evolutions[deref(def.Evolves).Into] = true
		}
		for id, def := range c.Weapons.All() {
			// Those of enemies and abilities are locked, and nothing leads to them.
			known := has.Offers(id, def.Locked) || totals["held"][id]+totals["evolved"][id] > 0
			if known || evolutions[id] || a.unlockHint(id) != "" {
				partner := deref(def.Evolves)
				if partner.Consumes {
					partner.With = ""
				}
				add(&def.Named, def.Icon, known, "weapon_damage", def.Damage, "weapon_cooldown", def.Cooldown,
					"fact_levels", def.MaxLevel(),
					"fact_evolves_with", a.names([]string{partner.With}), "fact_fuses_with", a.names(a.fusesWith(id)),
					"fact_evolves_into", a.names([]string{deref(def.Evolves).Into}))
			}
		}
	case "forks":
		for id, weapon := range c.Weapons.All() { // in whose order those that are open at first come first
			for _, def := range c.Forks.All() {
				if def.Weapon != id {
					continue
				}
				known := totals["forks"][def.ID] > 0 || int(a.slot.Profile.Bests["held"][id]) >= def.Level
				if add(&def.Named, def.Icon, known, "fact_weapon", weapon.DisplayName, "fact_level", def.Level); !known {
					rows[len(rows)-1]["description"] = a.label("fork_not_found", widget.Values{"name": weapon.DisplayName, "level": def.Level})
				}
			}
		}
	case "upgrades":
		for id, def := range c.Upgrades.All() {
			if known := has.Offers(id, def.Locked); known || a.unlockHint(id) != "" {
				add(&def.Named, def.Icon, known, "fact_levels", def.MaxLevel, "fact_evolves", a.names(a.evolvedBy(id)))
			}
		}
	case "relics":
		for id, def := range c.Relics.All() {
			found, open := totals["relics"][id], has.Offers(id, def.Locked)
			if found == 0 && !open && a.unlockHint(id) == "" {
				continue // nothing leads to it
			}
			add(&def.Named, def.Icon, found > 0, "fact_rarity", string(deref(c.Rarities.Get(def.Rarity)).DisplayName),
				"fact_family", string(deref(c.Families.Get(def.Family)).DisplayName), "fact_found", found)
			switch row := rows[len(rows)-1]; {
			case found > 0 && def.Price != "":
				row["description"] = a.label("relic_with_price", widget.Values{"description": def.Description, "price": def.Price})
			case found == 0 && open:
				row["description"] = a.label("relic_not_found", nil)
			case found == 0:
				row["description"] = a.label("relic_locked", widget.Values{"deed": a.unlockHint(id)})
			}
		}
	case "items":
		for id, def := range c.Items.All() {
			add(&def.Named, def.Sprite.Sheet, totals["picked_up"][id] > 0, "fact_found", totals["picked_up"][id])
		}
	case "npcs":
		for id, def := range c.Npcs.All() {
			if def.Dialogue != "" || len(def.OnUse) > 0 {
				add(&def.Named, cmp.Or(deref(c.Dialogue.Get(def.Dialogue)).Portrait, def.Sprite.Sheet),
					totals["used"][id] > 0, "fact_visits", totals["used"][id])
			}
		}
	}
	return rows
}

// evolvedBy lists the weapons that evolve with an upgrade.
func (a *App) evolvedBy(upgrade string) []string {
	return perFrame(a, " evolutions", func() map[string][]string {
		weapons := map[string][]string{}
		for id, def := range a.content().Weapons.All() {
			if def.Evolves != nil {
				weapons[def.Evolves.With] = append(weapons[def.Evolves.With], id)
			}
		}
		return weapons
	})[upgrade]
}
