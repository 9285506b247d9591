package game

import "slices"

// Affliction is a status on one enemy or player.
type Affliction struct {
	Target, Source ID
	Status, Weapon string
	Stacks         int
	// Left counts the ticks until it ends, and Pulse those until it next hurts.
	Left, Pulse int32
}

type afflictionKey struct {
	target ID
	status string
}

// Afflict puts a status on an enemy or player, or stacks and renews it. With seconds at 0 it lasts
// as long as its definition says.
func (w *World) Afflict(target, source ID, status, weapon string, seconds float64) bool {
	def := w.defs.statuses.get(status)
	if def == nil || w.health(target) == nil {
		return false
	}
	if entity, isEnemy := w.store.byID.get(target); isEnemy && slices.Contains(w.defs.enemies.defs[w.store.bodyOf(entity).Kind].Immune, status) {
		return false
	}
	if seconds == 0 {
		seconds = def.Seconds
	}
	key := afflictionKey{target, status}
	i, has := w.afflicted[key]
	if !has {
		i = len(w.Afflictions)
		w.afflicted[key] = i
		w.Afflictions = append(w.Afflictions, Affliction{Target: target, Status: status, Pulse: Ticks(def.PulseSeconds)})
	}
	a := &w.Afflictions[i]
	a.Source, a.Weapon, a.Stacks, a.Left = source, weapon, min(a.Stacks+1, def.MaxStacks), max(a.Left, Ticks(seconds))
	w.emit(Event{Kind: Afflicted, Subject: target, Source: source, Name: status})
	if p := w.Player(target); p != nil {
		w.restat(p)
	}
	return true
}

// Stacks returns how often a status is on an entity.
func (w *World) Stacks(target ID, status string) int {
	if i, has := w.afflicted[afflictionKey{target, status}]; has {
		return w.Afflictions[i].Stacks
	}
	return 0
}

// Cure ends a status on an entity.
func (w *World) Cure(target ID, status string) bool {
	had := w.Stacks(target, status) > 0
	if had {
		a := &w.Afflictions[w.afflicted[afflictionKey{target, status}]]
		a.Left, a.Stacks = 0, 0
		if p := w.Player(target); p != nil {
			w.restat(p)
		}
	}
	return had
}

func (w *World) tickAfflictions() {
	for i := 0; i < len(w.Afflictions); i++ {
		a := w.Afflictions[i]
		if pace, shown := w.paceOf(a.Target); pace != nil {
			*pace, *shown = 1, 0
		}
		if a.Left > 0 && w.health(a.Target) != nil {
			continue
		}
		last := len(w.Afflictions) - 1
		w.Afflictions[i] = w.Afflictions[last]
		w.afflicted[afflictionKey{w.Afflictions[i].Target, w.Afflictions[i].Status}] = i
		w.Afflictions = slices.Delete(w.Afflictions, last, last+1)
		delete(w.afflicted, afflictionKey{a.Target, a.Status})
		if p := w.Player(a.Target); p != nil {
			w.restat(p)
		}
		i--
	}
	for i := range w.Afflictions {
		a := &w.Afflictions[i]
		a.Left--
		kind := w.defs.statuses.kind(a.Status)
		def := w.defs.statuses.defs[kind]
		if def == nil {
			continue
		}
		pace, shown := w.paceOf(a.Target)
		*pace, *shown = min(*pace*def.Speed, maxPace), kind
		if a.Pulse--; a.Pulse <= 0 && def.Damage > 0 {
			a.Pulse = Ticks(def.PulseSeconds)
			w.hits = append(w.hits, Hit{Target: a.Target, Source: a.Source, Weapon: a.Weapon, Amount: def.Damage * float32(a.Stacks), Lingering: true})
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
		if mind := w.store.mindOf(entity); mind != nil {
			return &mind.Pace, &mind.Status
		}
	}
	return nil, nil
}
