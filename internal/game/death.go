package game

import (
	"cmp"
	"slices"

	"duskward/internal/data"
	"duskward/internal/game/vec"
)

// Death is someone whose health has run out.
type Death struct{ ID, Killer ID }

// Drop is an amount of an item that is about to drop.
type Drop struct {
	Item   string
	Amount float64
}

// applyDeaths carries out the deaths that are due. Those that they cause wait for the next round.
func (w *World) applyDeaths() {
	due := len(w.Dying)
	for i := range due {
		w.die(w.Dying[i])
	}
	w.Dying = slices.Delete(w.Dying, 0, due)
}

func (w *World) die(c Death) {
	if health := w.health(c.ID); health == nil || !health.Dying {
		return
	}
	if w.isBreakable(c.ID) {
		w.breakNow(c)
		return
	}
	dies := w.hooks.FilterDeath(c)
	health := w.health(c.ID)
	if health == nil {
		return
	}
	if p := w.Player(c.ID); dies && p != nil && p.Spent.Revives < int(p.Stats.Revives) {
		p.Spent.Revives++
		w.Revive(p, 0)
		return
	}
	if !dies {
		health.Dying, health.Current = false, max(health.Current, min(1, health.Max))
		return
	}

	// The entity stays until its death hooks have run, so that they can look at it.
	e, _ := w.Entity(c.ID)
	w.emit(Event{Kind: Died, Subject: c.ID, Source: c.Killer, Name: e.Type, Pos: e.Pos})
	w.deliver()
	if p := w.Player(c.ID); p != nil {
		w.fall(p)
		return
	}
	def := w.Enemy(e.Type)
	w.Kills++
	w.Tally.Add("kills", cmp.Or(def.CountsAs, def.ID), 1)
	if def.Boss {
		w.Tally.Add("bosses", cmp.Or(def.CountsAs, def.ID), 1)
	}
	w.drops = w.drops[:0]
	if item := w.content.Progression.XPItem; item != "" && def.XP > 0 {
		w.drops = append(w.drops, Drop{item, def.XP})
	}
	w.dropLoot(c, &def.LootTable, e.Pos)
	w.Do(def.OnDeath, ActionContext{Subject: c.ID, Source: c.Killer, Pos: e.Pos, Hostile: true})
	w.Remove(c.ID)
}

func (w *World) fall(p *Player) {
	p.Down, p.Health.Dying, p.Health.Current, p.Dashing = true, false, 0, 0
	if !slices.ContainsFunc(w.Players, func(p *Player) bool { return !p.Down }) {
		w.End(Defeat, "")
	}
}

// helpUp revives a fallen player once another has stood by them for long enough.
func (w *World) helpUp(p *Player) {
	rules, helper := &w.content.Player.Revive, w.NearestPlayer(p.Pos)
	if helper.Down || !helper.Pos.Within(p.Pos, rules.Range) {
		p.Helped = max(p.Helped-1, 0)
		return
	}
	p.Helped++
	if p.Helped >= Ticks(rules.Seconds) {
		w.Revive(p, helper.ID)
	}
}

// Revive puts a player back on their feet.
func (w *World) Revive(p *Player, helper ID) {
	rules := &w.content.Player.Revive
	p.Down, p.Helped, p.Health.Dying, p.Health.Current = false, 0, false, max(p.Health.Current, p.Health.Max*rules.Health)
	w.emit(Event{Kind: Revived, Subject: p.ID, Source: helper, Pos: p.Pos})
	w.Do(rules.Actions, p.actionContext())
}

// dropLoot adds a table's rolls to w.drops, and drops what scripts leave of them.
func (w *World) dropLoot(c Death, table *data.LootTable, at vec.V) {
	luck := cmp.Or(w.Player(c.Killer), w.NearestPlayer(at)).Stats.Luck
	roll := func(drops []data.Drop) {
		if len(drops) == 0 || !w.budget.afford(&drops[0], len(drops)) {
			return
		}
		for _, drop := range drops {
			if drop.Chance < 1 && !w.Random.Chance(drop.Chance*luck) {
				continue
			}
			if amount := drop.Min + w.Random.Index(max(drop.Max-drop.Min, 0)+1); amount > 0 {
				w.drops = append(w.drops, Drop{drop.Item, float64(amount)})
			}
		}
	}
	roll(table.Drops)
	if shared := w.content.Loot.Get(table.Ref); shared != nil {
		roll(shared.Drops)
	}
	w.drops = w.hooks.FilterDrops(c.ID, w.drops)
	for i, spoil := range w.drops {
		var aside vec.V
		if i > 0 {
			aside = vec.Polar(w.Random.Between(0, vec.Turn), w.content.Progression.DropSpread)
		}
		w.DropItem(spoil.Item, spoil.Amount, at.Add(aside))
	}
}
