package game

import (
	"cmp"
	"slices"

	"duskward/internal/data"
	"duskward/internal/game/vec"
)

func (w *World) fireWeapons() {
	for _, p := range w.Players {
		if !p.Down {
			w.fireWeaponsOf(p.ID, float32(p.Stats.Haste))
		}
	}
	w.Loadouts = slices.DeleteFunc(w.Loadouts, func(a Loadout) bool {
		_, alive := w.store.byID.get(a.Owner)
		return !alive && !w.dormant.holds(a.Owner)
	})
	// Scripted behaviours may arm and disarm, so lengths are read anew each time round.
	for i, count := 0, len(w.Loadouts); i < min(count, len(w.Loadouts)); i++ {
		w.fireWeaponsOf(w.Loadouts[i].Owner, 1)
	}
}

func (w *World) fireWeaponsOf(owner ID, haste float32) {
	slots := w.WeaponSlots(owner)
	for i := 0; i < len(slots); i++ {
		slot := &slots[i]
		if slot.Cooldown = max(slot.Cooldown-Dt*haste, 0); slot.Cooldown > Dt/100 {
			continue
		}
		if attack, ok := w.Aim(owner, slot.ID, slot.Level); ok {
			slot.Cooldown = attack.Cooldown
			w.Fire(attack)
			slots = w.WeaponSlots(owner)
		}
	}
}

// Attack is one use of a weapon.
type Attack struct {
	Weapon *data.Weapon
	// WeaponNumbers are those of its level, with its owner's stats applied.
	data.WeaponNumbers
	Level   int
	Owner   ID
	Hostile bool
	From    vec.V
	// Anchored is set when it starts away from its owner, and is not to follow them.
	Anchored bool
	Angle    float32
	// Target is who it is aimed at, if anyone, and At where.
	Target ID
	At     vec.V
}

// Prepare returns an attack from where its owner stands, the way they face. Without an owner
// it is on the players' side.
func (w *World) Prepare(owner ID, def *data.Weapon, level int) Attack {
	a := Attack{Weapon: def, WeaponNumbers: def.At(level), Level: level, Owner: owner}
	if p := w.Player(owner); p != nil {
		a.From, a.Angle = p.Pos, p.Facing.Angle()
		a.Damage *= float32(p.Stats.Might)
		a.Area *= float32(p.Stats.Area)
		a.Speed *= float32(p.Stats.ProjectileSpeed)
		a.Duration *= float32(p.Stats.Duration)
		a.Amount += int(p.Stats.Amount)
	} else if entity, ok := w.store.byID.get(owner); ok {
		body := w.store.bodyOf(entity)
		if a.From, a.Hostile = body.Pos, body.Class == ClassEnemy; body.Left {
			a.Angle = vec.Turn / 2
		}
		if body.Class == ClassNPC {
			a.Damage *= w.mightOf(owner)
		}
	}
	const maxAmount = 1000
	a.Damage, a.Area, a.Amount, a.Cooldown = max(a.Damage, 0), max(a.Area, 0), min(a.Amount, maxAmount), max(a.Cooldown, 0)
	return a
}

// Aim prepares an attack and points it. It reports false if the weapon has nothing in range.
func (w *World) Aim(owner ID, weapon string, level int) (Attack, bool) {
	def := w.Weapon(weapon)
	if _, exists := w.Position(owner); def == nil || !exists {
		return Attack{}, false
	}
	a := w.Prepare(owner, def, level)
	reach := cmp.Or(def.Range, data.ViewWidth/2)
	target, found := w.NearestFoe(a.Hostile, a.From, reach)
	switch {
	case def.Aim == "anywhere":
		a.Angle = w.Random.Between(0, vec.Turn)
		a.At = a.From.Add(vec.Polar(a.Angle, w.Random.Between(0, reach)))
	case def.Aim == "facing" || !found:
		a.At = a.From.Add(vec.Polar(a.Angle, reach))
	default:
		if def.Aim == "random" {
			target = w.randomFoe(a.Hostile, a.From, reach, target)
		}
		a.Target, a.At, a.Angle = target.ID, target.Pos, target.Pos.Sub(a.From).Angle()
	}
	return a, found || def.Range == 0
}

func (w *World) randomFoe(hostile bool, at vec.V, reach float32, otherwise Target) Target {
	foes := w.foesNear(w.scratch.targets[:0], hostile, at, reach)
	if w.scratch.targets = foes; len(foes) == 0 {
		return otherwise
	}
	return foes[w.Random.Index(len(foes))]
}
