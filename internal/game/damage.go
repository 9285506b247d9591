package game

import (
	"slices"

	"duskward/internal/data"
	"duskward/internal/game/vec"
)

// Hit is damage that is about to be dealt.
type Hit struct {
	Target, Source ID
	// Shot is the shot that deals it, if any.
	Shot   ID
	Amount float32
	Crit   bool
	// Lingering marks a status's damage, which a player's moment of safety neither stops nor follows.
	Lingering bool
	// Weapon is the id that the damage is counted under, if any.
	Weapon string
	Push   vec.V
	// onHit is that of the shot's weapon, with its forks.
	onHit []data.Part
	// unshrouded is that of the shot's weapon.
	unshrouded bool
}

// landHits deals the hits that this tick's queries have collected.
func (w *World) landHits() {
	tellsOfShots := w.hooks.Listens(ShotHit)
	for _, hit := range w.hits {
		if !w.Hurt(hit) || hit.Lingering {
			continue
		}
		if tellsOfShots && hit.Shot != 0 {
			w.emit(Event{Kind: ShotHit, Subject: hit.Shot, Source: hit.Target})
		}
		if len(hit.onHit) > 0 && !w.isBreakable(hit.Target) {
			at, _ := w.Position(hit.Target)
			hostile := w.Player(hit.Target) != nil
			w.Do(hit.onHit, ActionContext{Subject: hit.Target, Source: hit.Source, Pos: at, Weapon: hit.Weapon, Hostile: hostile})
		}
	}
	w.hits = w.hits[:0]
}

// health returns an entity's health, or nil if it has none. It is stale after any hook or spawn.
func (w *World) health(id ID) *Health {
	if entity, ok := w.store.byID.get(id); ok {
		if health := healths.of(&w.store, entity); health != nil {
			return health
		}
		if state := breakableStates.of(&w.store, entity); state != nil && state.Base > 0 {
			return &state.Health
		}
	}
	if p := w.Player(id); p != nil && !p.Down {
		return &p.Health
	}
	return nil
}

// Hurt deals a hit now, if scripts let it, and reports whether it landed. A death waits for settle.
func (w *World) Hurt(hit Hit) bool {
	p := w.Player(hit.Target)
	if health := w.health(hit.Target); health == nil || health.Dying || w.Outcome != Running {
		return false
	}
	if p != nil {
		if w.Setup.Invincible || (p.Safe > 0 && !hit.Lingering) {
			return false
		}
		hit.Amount = float32(hit.Amount * float32(w.escalation.EnemyDamage) * w.Pressure().Damage)
		hit.Amount = max(hit.Amount-float32(p.Stats.Armor), min(float32(w.content.Player.MinDamage), hit.Amount))
	} else if !hit.Lingering && w.blocks(hit.Target) {
		return false
	} else if body, _, def := w.enemy(hit.Target); body != nil {
		taken := w.exposure(def, body.Pos).DamageTaken
		if hit.unshrouded {
			taken = max(taken, def.InLight.DamageTaken)
		}
		hit.Amount = min(hit.Amount*taken*w.mightAt(hit.Source, body.Pos), maxDamage)
	}
	hit, allowed := w.hooks.FilterHit(hit)
	health := w.health(hit.Target)
	if !allowed || health == nil || health.Dying {
		return false
	}

	dealt := min(hit.Amount, health.Current)
	if hit.Amount > 0 {
		health.Current, health.HurtTick = health.Current-dealt, int32(w.Tick)
		at, _ := w.Position(hit.Target)
		w.emit(Event{
			Kind: Damaged, Subject: hit.Target, Source: hit.Source, Amount: float64(hit.Amount), Name: hit.Weapon, Pos: at, Crit: hit.Crit,
		})
		w.checkDeath(hit.Target, hit.Source, health)
		if p != nil && health.Dying {
			w.Killer = w.dealerOf(hit)
		}
	}
	switch slain := health.Dying; {
	case p == nil:
		w.Throw(hit.Target, hit.Push)
		if hit.Weapon != "" && !w.isBreakable(hit.Target) {
			w.Damage[hit.Weapon] += float64(dealt)
			if slain {
				w.Tally.Add("slain_with", hit.Weapon, 1)
			}
		}
	case hit.Amount > 0 && !hit.Lingering:
		p.Safe = Ticks(w.content.Player.InvulnerableSeconds)
	}
	return true
}

// mightAt returns what the light at a place, or the lack of it, multiplies a player's damage by.
func (w *World) mightAt(source ID, at vec.V) float32 {
	p := w.Player(source)
	if p == nil {
		return 1
	}
	if p.Stats.MightInLight != p.Stats.MightInDark && w.IsLit(at) {
		return float32(p.Stats.MightInLight)
	}
	return float32(p.Stats.MightInDark)
}

// dealerOf returns the id of the enemy behind a hit, or else of its weapon, if any. An enemy that is gone by now is known by its weapon.
func (w *World) dealerOf(hit Hit) string {
	if _, _, def := w.enemy(hit.Source); def != nil {
		return def.ID
	}
	fires := func(action data.Part) bool {
		fire, ok := action.Params.(*data.Fire)
		return ok && fire.Weapon == hit.Weapon
	}
	for id, def := range w.content.Enemies.All() {
		if slices.Contains(def.Weapons, hit.Weapon) || slices.ContainsFunc(def.OnDeath, fires) {
			return id
		}
	}
	return hit.Weapon
}

// blocks spends one of an enemy's guard, if it has any left.
func (w *World) blocks(id ID) bool {
	body, state, def := w.enemy(id)
	if body == nil || !state.Guards(def) {
		return false
	}
	state.Blocked++
	w.emit(Event{Kind: Blocked, Subject: id, Pos: body.Pos})
	return true
}

// Guards reports whether an enemy will block the next hit.
func (m *AIState) Guards(def *data.Enemy) bool { return int(m.Blocked) < def.Guard }

// Throw knocks an enemy back by this distance, less its steadiness.
func (w *World) Throw(id ID, push vec.V) {
	entity, ok := w.store.byID.get(id)
	if !ok || push == (vec.V{}) {
		return
	}
	// A charge keeps to the line that it showed.
	if state := aiStates.of(&w.store, entity); state != nil && state.Phase == Roaming {
		steadiness := w.defs.enemies.defs[bodies.of(&w.store, entity).Kind].Steadiness
		state.Thrown = state.Thrown.Add(push.Scale(1 - steadiness)).Bounded()
	}
}

// Heal restores health, and returns how much.
func (w *World) Heal(id ID, amount float32) float32 {
	health := w.health(id)
	if health == nil {
		return 0
	}
	amount = min(amount, health.Max-health.Current)
	if amount > 0 {
		health.Current += amount
		at, _ := w.Position(id)
		w.emit(Event{Kind: Healed, Subject: id, Amount: float64(amount), Pos: at})
	}
	return amount
}

// SetHealth sets an entity's health, with no hit or filter. At 0 it dies.
func (w *World) SetHealth(id ID, current float32) bool {
	health := w.health(id)
	if health != nil {
		health.Current = min(max(current, 0), health.Max)
		w.checkDeath(id, 0, health)
	}
	return health != nil
}

// SetMaxHealth sets the most health that an entity can have. Its health keeps its proportion.
func (w *World) SetMaxHealth(id ID, most float32) bool {
	health := w.health(id)
	if p := w.Player(id); p != nil {
		w.SetStat(p, maxHealthStat, float64(most))
	} else if health != nil {
		health.setMax(most)
	}
	return health != nil
}

func (w *World) checkDeath(id, killer ID, health *Health) {
	if health.Current <= 0 && !health.Dying {
		health.Dying = true
		w.Dying = append(w.Dying, Death{ID: id, Killer: killer})
		if body, state := w.breakable(id); body != nil {
			w.fitBreakable(body, state) // its wall goes now, so that the loot of many costs one update
		}
	}
}
