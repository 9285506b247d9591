package ui

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"duskward/internal/data"
	"duskward/internal/game"
	"duskward/internal/ui/input"
	"duskward/internal/ui/widget"
)

// ofWorld declares a value that follows from the world alone.
func ofWorld(name, doc string, get func(*game.World) any) Value {
	return inRun(name, doc, func(a *App) any { return get(a.session.World) })
}

func runValues() []Value {
	return []Value{
		ofWorld("clock", "The time of night, as 23:40.", func(w *game.World) any { return clockText(w.Clock) }),
		ofWorld("nights", "The number of this night, once a run has gone past dawn.", func(w *game.World) any {
			if w.Clock.Nights == 0 {
				return 0
			}
			return w.Clock.Nights + 1
		}),
		inRun("weather", "The weather's name.", func(a *App) any { return deref(a.content().Weather.Get(a.World().Weather)).DisplayName }),
		ofWorld("graph", "The night in stretches, each from 0 to 1: alive, kills, wounds.", graphRows),
		inRun("can_stay", "Whether the run was won at dawn, and can go on.", func(a *App) any {
			return a.session.World.CanStay() && a.session.ByPeople()
		}),
		inRun("kept", "Whether the run is saved when it is left.", func(a *App) any { return a.session.Suspends() }),
		inRun("can_join", "The button that joins, while a gamepad lies idle and there is room for another player.", func(a *App) any {
			s, join := a.session, a.content().Input.Bindings.Get("join")
			idle := a.tracker.Of(func(id int) bool { return s.owner(0)(id) && id != input.Keyboard && id != a.tracker.Last })
			if !s.ByPeople() || join == nil || len(s.World.Players) >= game.MaxPlayers || !idle.Present() {
				return ""
			}
			return strings.Join(a.bindingNames("join", true), ", ")
		}),
		inRun("remark", "What a companion is saying, as a list of one: speaker, portrait, text.", (*App).remarkRow),
		ofWorld("night", "How much of the night has passed, from 0 to 1.", func(w *game.World) any {
			night := &w.Content().Daynight
			return (float64(night.NightHour(w.Clock.Hour)) + w.Clock.Fraction) / float64(cmp.Or(night.NightHour(night.EndHour), 24))
		}),
		ofWorld("time", "The time played, as 12:05.", func(w *game.World) any { return minutes(w.Seconds()) }),
		ofWorld("gold", "The gold gathered.", func(w *game.World) any { return math.Floor(w.Gold) }),
		ofWorld("kills", "The enemies killed.", func(w *game.World) any { return w.Kills }),
		inRun("stage", "The stage's name.", func(a *App) any {
			return cmp.Or(a.content().Stages.Get(a.World().Stage().ID), a.World().Stage()).DisplayName
		}),
		inRun("epitaph", "What a script said as it ended the run.",
			func(a *App) any { return a.phrasebook.Translate(a.World().EndMessage) }),
		ofWorld("together", "Whether there is more than one player.", func(w *game.World) any { return len(w.Players) > 1 }),
		inRun("bosses", "The bosses alive, up to `ui.boss_bars` of them: name, health.", (*App).bossRows),
		ofWorld("more_bosses", "How many more there are.",
			func(w *game.World) any { return max(len(w.Bosses())-w.Content().UI.BossBars, 0) }),
		inRun("elites", "The elites in view, in the room that the bosses leave: name, icon, health.", (*App).eliteRows),
		inRun("in_play", "Whether no screen is over the HUD.", func(a *App) any { return a.Screen() == a.hud() }),
		inRun("damage", "The damage dealt by each weapon, most first: name, icon, amount, share.", (*App).damageRows),
		inRun("listener", "Who or what a player could talk to or use now, as a list of one: name, prompt.", func(a *App) any {
			w := a.World()
			for _, p := range w.Players {
				if _, def := w.Listener(p); def != nil && !w.Waiting() && w.Outcome == game.Running {
					def = cmp.Or(a.content().Npcs.Get(def.ID), def)
					return []widget.Values{{"name": def.DisplayName, "prompt": def.Prompt}}
				}
			}
			return nil
		}),
		inRun("players", "Every player: number, color, icon, name, level, xp, health, health_now, health_max, down, "+
			"rerolls, skips, banishes, weapons, upgrades, abilities, relics, gauges, quick, latched, owed. "+
			"Weapons and upgrades have name, icon, level; abilities have icon, waiting, is_dash, is_ability; "+
			"gauges have name, icon, color, share, now, max. "+
			"Quick lists the items in their quick slots: name, icon, count, prompt, clickable. Owed counts the cards that wait. "+
			"Latched lists the inputs that a menu has left held: name, prompt.", func(a *App) any {
			var rows []widget.Values
			for _, p := range a.session.World.Players {
				rows = append(rows, a.playerRow(p))
			}
			return rows
		}),
		inRun("player", "The same, for the one player whom the screen is about.", func(a *App) any {
			return []widget.Values{a.playerRow(a.player())}
		}),
		inRun("stats", "That player's stats, first those that have changed: name, value, changed.", (*App).statRows),
		inRun("inventory", "What that player carries: name, description, icon, count, usable.", (*App).inventoryRows),
		inRun("recipes", "The recipes, first those that can be made: name, description, icon, needs, begun, possible, needs_shrine.",
			(*App).recipeRows),
	}
}

func clockText(c game.Clock) string { return fmt.Sprintf("%02d:%02d", c.Hour, int(c.Fraction*60)) }

func graphRows(w *game.World) any {
	most := game.Sample{Alive: 1, Kills: 1}
	for _, s := range w.History.Samples {
		most.Alive, most.Kills = max(most.Alive, s.Alive), max(most.Kills, s.Kills)
	}
	var rows []widget.Values
	for _, s := range w.History.Samples {
		rows = append(rows, widget.Values{"alive": float64(s.Alive) / float64(most.Alive),
			"kills": float64(s.Kills) / float64(most.Kills), "wounds": 1 - s.Health})
	}
	return rows
}

func (a *App) remarkRow() any {
	c := a.content()
	npc := c.Npcs.Get(deref(c.Companions.Get(a.remarker)).NPC)
	if npc == nil || a.remark.text == "" {
		return nil
	}
	return []widget.Values{{"speaker": npc.DisplayName, "portrait": deref(c.Dialogue.Get(npc.Dialogue)).Portrait, "text": a.remark.text}}
}

func minutes(seconds float64) string { return fmt.Sprintf("%d:%02d", int(seconds)/60, int(seconds)%60) }

func (a *App) playerRow(p *game.Player) widget.Values {
	weaponSlots, upgradeSlots := a.World().Slots(p)
	var weapons, upgrades, abilities []widget.Values
	for i, arm := range p.Weapons {
		if def := a.weapon(arm.ID); def != nil {
			weapons = append(weapons, slotRow(&def.Named, def.Icon, arm.Level, a.forkRows(&p.Weapons[i])))
		}
	}
	for _, held := range p.Upgrades {
		if def := a.upgrade(held.ID); def != nil {
			upgrades = append(upgrades, slotRow(&def.Named, def.Icon, held.Count, nil))
		}
	}
	for i, id := range []string{a.World().Dash(p), p.Def().Ability} {
		if def := a.content().Abilities.Get(id); def != nil {
			abilities = append(abilities, widget.Values{
				"name": def.DisplayName, "icon": def.Icon, "is_dash": i == 0, "is_ability": i == 1,
				"waiting": float64(p.Cooldowns[id]) / float64(max(game.Ticks(def.Cooldown), 1)),
			})
		}
	}
	withEmptySlots := func(rows []widget.Values, slots int) []widget.Values {
		for len(rows) < slots {
			rows = append(rows, widget.Values{"key": "", "name": "", "description": "", "icon": "", "level": 0, "forks": []widget.Values{}})
		}
		return rows
	}
	return widget.Values{
		"number": a.seatOf(p) + 1, "color": a.content().Feel.Players.Color(a.seatOf(p)), "icon": p.Def().Sprite.Sheet,
		"name": a.character(p).DisplayName, "level": p.Level, "down": p.Down,
		"rerolls": p.Remaining(game.Reroll), "skips": p.Remaining(game.Skip), "banishes": p.Remaining(game.Banish),
		"relics":     a.relicRows(p),
		"xp":         p.XP / a.content().Progression.XPToLeave(p.Level),
		"health":     p.Health.Current / p.Health.Max,
		"health_now": math.Ceil(float64(p.Health.Current)), "health_max": math.Ceil(float64(p.Health.Max)),
		"weapons": withEmptySlots(weapons, weaponSlots), "upgrades": withEmptySlots(upgrades, upgradeSlots), "abilities": abilities,
		"gauges": a.gaugeRows(p), "latched": a.latchedRows(a.seatOf(p)), "quick": a.quickRows(a.seatOf(p)), "owed": p.Owed,
		"forking": a.forking(p),
	}
}

func slotRow(def *data.Named, icon string, level int, forks []widget.Values) widget.Values {
	return widget.Values{"key": def.ID, "name": def.DisplayName, "description": def.Description, "icon": icon, "level": level, "forks": forks}
}

func (a *App) gaugeRows(p *game.Player) []widget.Values {
	var rows []widget.Values
	for id, def := range a.content().Stats.All() {
		if def.Gauge == nil {
			continue
		}
		now, most := a.World().Stat(p, id), a.World().Stat(p, def.Gauge.Of)
		if most > 0 {
			rows = append(rows, widget.Values{"key": id, "name": def.DisplayName, "icon": def.Gauge.Icon, "color": def.Gauge.Color,
				"share": now / most, "now": math.Ceil(min(now, most)), "max": math.Ceil(most)})
		}
	}
	return rows
}

func (a *App) bossRows() any {
	w := a.World()
	var rows []widget.Values
	for _, id := range w.Bosses()[:min(len(w.Bosses()), w.Content().UI.BossBars)] {
		boss, _ := w.Entity(id)
		rows = append(rows, widget.Values{"name": a.enemy(boss.Type).DisplayName, "health": boss.Health.Current / boss.Health.Max})
	}
	return rows
}

func (a *App) eliteRows() any {
	w := a.World()
	var rows []widget.Values
	for _, id := range a.moments.elites {
		if elite, alive := w.Entity(id); alive && len(rows)+len(w.Bosses()) < w.Content().UI.BossBars {
			def := a.enemy(elite.Type)
			rows = append(rows, widget.Values{"key": fmt.Sprint(id), "name": def.DisplayName, "icon": def.Sprite.Sheet,
				"health": elite.Health.Current / elite.Health.Max})
		}
	}
	return rows
}

func (a *App) damageRows() any {
	w := a.World()
	ids := slices.SortedFunc(maps.Keys(w.Damage), func(a, b string) int {
		return cmp.Or(cmp.Compare(w.Damage[b], w.Damage[a]), cmp.Compare(a, b))
	})
	var rows []widget.Values
	for _, id := range ids {
		if def := a.weapon(id); def != nil && w.Damage[id] > 0 {
			rows = append(rows, widget.Values{"name": def.DisplayName, "icon": def.Icon,
				"amount": math.Round(w.Damage[id]), "share": w.Damage[id] / w.Damage[ids[0]]})
		}
	}
	return rows
}

func (a *App) showStat(def *data.Stat, value float64) string {
	if def.Format == "percent" {
		return a.label("percent", widget.Values{"value": math.Round(value * 100)})
	}
	return roughly(value)
}

func (a *App) statRows() any {
	var changed, others []widget.Values
	for id, def := range a.content().Stats.All() {
		_, common := a.content().StartOf(a.player().Def(), id)
		value := a.showStat(def, a.session.World.Stat(a.player(), id))
		row := widget.Values{"name": def.DisplayName, "value": value, "changed": value != a.showStat(def, common) && def.Gauge == nil}
		if row["changed"] == true {
			changed = append(changed, row)
		} else {
			others = append(others, row)
		}
	}
	return append(changed, others...)
}

func (a *App) inventoryRows() any {
	var rows []widget.Values
	for _, held := range a.player().Inventory {
		if def := a.item(held.ID); def != nil {
			rows = append(rows, widget.Values{
				"key": held.ID, "id": held.ID, "name": def.DisplayName, "description": def.Description,
				"icon": def.Sprite.Sheet, "count": held.Count, "usable": len(def.OnUse) > 0,
			})
		}
	}
	return rows
}

func (a *App) recipeRows() any {
	w, p := a.session.World, a.player()
	var rows []widget.Values
	for id, recipe := range a.content().Recipes.All() {
		carried := func(s data.Stack) bool { return game.Held(p.Inventory, s.Item) > 0 }
		if recipe.Result == nil {
			continue
		}
		var needs []widget.Values
		for _, stack := range recipe.Ingredients {
			def := a.item(stack.Item)
			needs = append(needs, widget.Values{"name": def.DisplayName, "icon": def.Sprite.Sheet,
				"count": stack.Count, "held": game.Held(p.Inventory, stack.Item)})
		}
		result := a.item(recipe.Result.Item)
		rows = append(rows, widget.Values{
			"key": id, "id": id, "name": cmp.Or(recipe.DisplayName, result.DisplayName),
			"description": cmp.Or(recipe.Description, result.Description),
			"icon":        result.Sprite.Sheet, "needs": needs, "begun": slices.ContainsFunc(recipe.Ingredients, carried),
			"possible": w.CanCraftHere(p, recipe), "needs_shrine": !recipe.Anywhere && !w.CanCraftHere(p, recipe),
		})
	}
	possible := slices.DeleteFunc(slices.Clone(rows), func(row widget.Values) bool { return row["possible"] == false })
	return append(possible, slices.DeleteFunc(rows, func(row widget.Values) bool { return row["possible"] == true })...)
}
