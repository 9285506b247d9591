package game

import (
	"duskward/internal/data"
)

func (w *World) useCompanionAbilities(c *Companion, def *data.Companion, leader *Player) {
	for _, habit := range def.Abilities {
		ability := w.content.Abilities.Get(habit.ID)
		at, alive := w.Position(c.Entity)
		if ability == nil || !alive || w.Tick < c.Cooldowns[habit.ID] || leader.Health.Current > leader.Health.Max*habit.BelowHealth {
			continue
		}
		if habit.MinEnemies > 0 {
			w.scratch.targets = w.foesNear(w.scratch.targets[:0], false, at, def.FanOut)
			if len(w.scratch.targets) < habit.MinEnemies {
				continue
			}
		}
		if c.Cooldowns == nil {
			c.Cooldowns = map[string]int{}
		}
		c.Cooldowns[habit.ID] = w.Tick + max(int(Ticks(ability.Cooldown)), 1)
		ctx := ActionContext{Subject: c.Entity, Source: c.Entity, Pos: at}
		if habit.On == "player" {
			ctx.Subject, ctx.Pos = leader.ID, leader.Pos
		}
		w.emit(Event{Kind: AbilityUsed, Subject: c.Entity, Name: habit.ID, Pos: at})
		w.Do(ability.Actions, ctx)
		w.remark("ability", c)
	}
}

// Remark has an entity say one of a companion's remarks, however lately they have spoken. They need not be along.
func (w *World) Remark(entity ID, companion, on string) {
	c := w.Companion(companion)
	if c == nil {
		c = &Companion{Type: companion, Entity: entity, def: w.content.Companions.Get(companion)}
	}
	c.Silent = 0
	w.remark(on, c)
}

// remark lets one companion say something that fits: only, or any if that is nil.
func (w *World) remark(on string, only *Companion) {
	party := w.Companions
	if only != nil {
		party = []*Companion{only}
	}
	var speaker *Companion
	var line *data.Remark
	var silence float64
	fitting := 0
	for _, c := range party {
		def, leader := c.def, w.leaderOf(c)
		if def == nil || w.Tick < c.Silent ||
			(on == "low_health" && leader.Health.Current > leader.Health.Max*def.LowHealth) {
			continue
		}
		if !w.budget.afford(def, len(def.Remarks)) {
			continue
		}
		for i := range def.Remarks {
			if r := &def.Remarks[i]; r.On == on && w.Holds(&r.When, leader) && w.Random.Chance(r.Chance) {
				fitting++
				if w.Random.Index(fitting) == 0 {
					speaker, line, silence = c, r, def.RemarkEvery
				}
			}
		}
	}
	if speaker != nil {
		speaker.Silent = w.Tick + int(Ticks(silence))
		w.emit(Event{Kind: Remarked, Subject: speaker.Entity, Name: speaker.Type, Detail: string(line.Text)})
	}
}
