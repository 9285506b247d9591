package game

import (
	"duskward/internal/data"
	"duskward/internal/game/vec"
)

// react does what the data says should follow from an event. It waits for the event, so that
// nothing which causes its own kind can recurse.
func (w *World) react(e Event) {
	switch e.Kind {
	case Spawned:
		if def := w.content.Enemies.Get(e.Name); def != nil {
			w.Do(def.OnSpawn, ActionContext{Subject: e.Subject, Source: e.Subject, Pos: e.Pos, Hostile: true})
			if def.Boss {
				w.remark("boss", nil)
			}
		}
	case Damaged:
		if p := w.Player(e.Subject); p != nil {
			w.trigger(p, "hurt", p.Pos)
			w.remark("low_health", nil)
		} else {
			w.changePhase(e.Subject)
			if e.Crit {
				w.triggerCrit(w.Player(e.Source), e.Pos)
			}
		}
	case Died:
		if def := w.Enemy(e.Name); def != nil && w.Player(e.Subject) == nil {
			w.trigger(w.Player(e.Source), "kill", e.Pos)
			if def.Boss {
				w.remark("boss_slain", nil)
			}
		}
	case AbilityUsed:
		if p := w.Player(e.Subject); p != nil && e.Name == w.Dash(p) {
			w.trigger(p, "dash", e.Pos)
		}
	case LevelledUp:
		w.Tally.Reach("level", "", e.Amount)
		w.trigger(w.Player(e.Subject), "level_up", e.Pos)
		w.remark("level_up", nil)
	case HourStruck:
		w.remark("hour", nil)
	case WeatherSet:
		w.remark("weather", nil)
	case PickedUp:
		w.Tally.Add("picked_up", e.Name, e.Amount)
	case Crafted:
		w.Tally.Add("crafted", e.Name, 1)
		w.remark("craft", nil)
	case Revived:
		w.Tally.Add("revived", "", 1)
		w.remark("revive", nil)
	case Recruited:
		w.Tally.Add("recruited", e.Name, 1)
		if c := w.Companion(e.Name); c != nil {
			w.remark("join", c)
		}
	case Evolved:
		w.Tally.Add("evolved", e.Name, 1)
	case Broke:
		w.Tally.Add("broken", e.Name, 1)
	case Used, ItemUsed:
		w.Tally.Add("used", e.Name, 1)
	}
}

// trigger does what a player's character, upgrades and relics do when something happens. p may be nil.
func (w *World) trigger(p *Player, on string, at vec.V) {
	if p == nil || p.Down {
		return
	}
	pull := func(triggers []data.Trigger, times int) {
		if len(triggers) == 0 || !w.budget.afford(&triggers[0], len(triggers)) {
			return
		}
		for i := range triggers {
			if t := &triggers[i]; t.On == on && w.Random.Chance(t.Chance*float64(times)) {
				w.Do(t.Actions, ActionContext{Subject: p.ID, Source: p.ID, Pos: at})
			}
		}
	}
	if !w.budget.afford(p, len(p.Upgrades)+len(p.Relics)) {
		return
	}
	pull(p.def.Triggers, 1)
	for passive, level := range w.passives(p) {
		pull(passive.Triggers, level)
	}
}

// triggerCrit acts on a player's first critical hit of a step, since one beam can land thousands.
func (w *World) triggerCrit(p *Player, at vec.V) {
	if p != nil && !p.hasCrit {
		p.hasCrit = true
		w.trigger(p, "crit", at)
	}
}

// changePhase turns an enemy into what its health now calls for.
func (w *World) changePhase(id ID) {
	body, _, def := w.enemy(id)
	if body == nil || len(def.Phases) == 0 {
		return
	}
	health := w.health(id)
	for i := 0; i < len(def.Phases) && w.budget.afford(def, len(def.Phases)); i++ {
		phase := &def.Phases[i]
		// A later form that extends the first inherits its phases. Skip those that lead to this form or an earlier one.
		if !health.Dying && health.Current <= health.Max*phase.Below && phase.Becomes != def.ID && !w.passed(def, phase) {
			at := body.Pos
			if w.Transform(id, phase.Becomes) {
				w.Do(phase.Actions, ActionContext{Subject: id, Source: id, Pos: at, Hostile: true})
			}
			return
		}
	}
}

// passed reports whether an enemy is what one of its own later phases turns into.
func (w *World) passed(def *data.Enemy, phase *data.Phase) bool {
	for _, later := range def.Phases {
		if later.Becomes == def.ID && later.Below <= phase.Below {
			return true
		}
	}
	return false
}

// Transform makes an enemy or an NPC one of another definition. It keeps its place, and an enemy its health.
func (w *World) Transform(id ID, into string) bool {
	entity, alive := w.store.byID.get(id)
	if !alive {
		return false
	}
	body := bodies.of(&w.store, entity)
	var weapons []string
	switch enemy, npc := w.content.Enemies.Get(into), w.content.Npcs.Get(into); {
	case body.Class == ClassEnemy && enemy != nil:
		state := aiStates.of(&w.store, entity)
		*state, weapons = AIState{Pace: state.Pace, Status: state.Status}, enemy.Weapons
	case body.Class == ClassNPC && npc != nil:
		*npcStates.of(&w.store, entity), weapons = NPCState{}, w.innateWeapons(id, npc)
	default:
		return false
	}
	w.dropExtras(body, hasSprite|hasAI|hasLight)
	body.Kind = w.defs.of(body.Class).kind(into)
	w.fitRadius(body)
	w.Move(id, body.Pos) // for the index, which knows its old size
	w.equip(id, weapons)
	w.emit(Event{Kind: Changed, Subject: id, Name: into, Pos: body.Pos})
	return true
}
