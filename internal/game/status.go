package game

import "slices"

// StatusEffect is a status on one enemy or player.
type StatusEffect struct {
	Target, Source ID
	Status, Weapon string
	Stacks         int
	// Left counts the ticks until it ends, and Pulse those until it next hurts.
	Left, Pulse int32
}

type statusKey struct {
	target ID
	status string
}

// ApplyStatus puts a status on an enemy or player, or stacks and renews it. With seconds at 0 it lasts
// as long as its definition says.
func (w *World) ApplyStatus(target, source ID, status, weapon string, seconds float64) bool {
	def := w.defs.statuses.get(status)
	if def == nil || w.health(target) == nil || w.isBreakable(target) {
		return false
	}
	entity, isEnemy := w.store.byID.get(target)
	if isEnemy && slices.Contains(w.defs.enemies.defs[bodies.of(&w.store, entity).Kind].Immune, status) {
		return false
	}
	if seconds == 0 {
		seconds = def.Seconds
	}
	key := statusKey{target, status}
	i, has := w.statusIndex[key]
	if !has {
		i = len(w.StatusEffects)
		if i >= MaxStatusEffects && w.Player(target) == nil {
			return w.budget.refuse(StatusLimit, def)
		}
		w.indexStatus(key, i)
		w.StatusEffects = append(w.StatusEffects, StatusEffect{Target: target, Status: status, Pulse: Ticks(def.PulseSeconds)})
	}
	a := &w.StatusEffects[i]
	a.Source, a.Weapon, a.Stacks, a.Left = source, weapon, min(a.Stacks+1, def.MaxStacks), max(a.Left, Ticks(seconds))
	w.emit(Event{Kind: StatusApplied, Subject: target, Source: source, Name: status})
	if p := w.Player(target); p != nil {
		w.updateStats(p)
	}
	return true
}

func (w *World) indexStatus(key statusKey, i int) {
	w.statusIndex[key] = i
	if p := w.Player(key.target); p != nil {
		at, _ := slices.BinarySearch(p.statuses, key.status)
		p.statuses = slices.Insert(p.statuses, at, key.status)
	}
}

// Stacks returns how often a status is on an entity.
func (w *World) Stacks(target ID, status string) int {
	if i, has := w.statusIndex[statusKey{target, status}]; has {
		return w.StatusEffects[i].Stacks
	}
	return 0
}

// RemoveStatus ends a status on an entity.
func (w *World) RemoveStatus(target ID, status string) bool {
	had := w.Stacks(target, status) > 0
	if had {
		a := &w.StatusEffects[w.statusIndex[statusKey{target, status}]]
		a.Left, a.Stacks = 0, 0
		if p := w.Player(target); p != nil {
			w.updateStats(p)
		}
	}
	return had
}

func (w *World) tickStatuses() {
	for i := 0; i < len(w.StatusEffects); i++ {
		a := w.StatusEffects[i]
		if pace, shown := w.paceOf(a.Target); pace != nil {
			*pace, *shown = 1, 0
		}
		if a.Left > 0 && w.health(a.Target) != nil {
			continue
		}
		last := len(w.StatusEffects) - 1
		w.StatusEffects[i] = w.StatusEffects[last]
		w.statusIndex[statusKey{w.StatusEffects[i].Target, w.StatusEffects[i].Status}] = i
		w.StatusEffects = slices.Delete(w.StatusEffects, last, last+1)
		delete(w.statusIndex, statusKey{a.Target, a.Status})
		if p := w.Player(a.Target); p != nil {
			p.statuses = slices.DeleteFunc(p.statuses, func(id string) bool { return id == a.Status })
			w.updateStats(p)
		}
		i--
	}
	for i := range w.StatusEffects {
		a := &w.StatusEffects[i]
		a.Left--
		kind := w.defs.statuses.kind(a.Status)
		def := w.defs.statuses.defs[kind]
		if def == nil {
			continue
		}
		pace, shown := w.paceOf(a.Target)
		*pace, *shown = min(*pace*def.Speed, maxPace), kind
		a.Pulse--
		if a.Pulse <= 0 && def.Damage > 0 {
			a.Pulse = Ticks(def.PulseSeconds)
			amount := def.Damage * float32(a.Stacks)
			w.hits = append(w.hits, Hit{Target: a.Target, Source: a.Source, Weapon: a.Weapon, Amount: amount, Lingering: true})
		}
	}
}

// maxPace keeps many statuses that each quicken their target from overflowing.
const maxPace = 1000

func (w *World) paceOf(id ID) (pace *float32, shown *Kind) {
	if p := w.Player(id); p != nil {
		return &p.Pace, &p.status
	}
	if entity, ok := w.store.byID.get(id); ok {
		if state := aiStates.of(&w.store, entity); state != nil {
			return &state.Pace, &state.Status
		}
	}
	return nil, nil
}
