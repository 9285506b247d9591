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
		slot.Cooldown = max(slot.Cooldown-float32(Dt*haste), 0)
		if slot.Cooldown > Dt/100 {
			continue
		}
		def := w.Wielded(slot)
		if _, exists := w.Position(owner); def == nil || !exists || !w.budget.afford(def, 1+slot.Level) {
			continue
		}
		w.budget.payAs(def)
		if attack := w.Prepare(owner, def, slot.Level); w.Aim(&attack) {
			slot.Cooldown = attack.Cooldown
			w.Fire(attack)
			slots = w.WeaponSlots(owner)
		}
		w.budget.payAs(nil)
	}
}

// fireFrom carries out the action "fire": one attack that starts, and is aimed, from the action's place.
func (w *World) fireFrom(weapon string, ctx ActionContext) {
	// In on_hit the subject is whoever was hit, and the one who hit them fires.
	owner, onHit := ctx.Subject, ctx.Weapon != ""
	if onHit {
		owner = ctx.Source
	}
	def := w.Weapon(weapon)
	if _, exists := w.Position(owner); def == nil || !exists {
		return
	}
	a := w.Prepare(owner, def, 1)
	a.Anchored = ctx.Pos != a.From
	if onHit && travels(def) {
		a.Spared = ctx.Subject
		if a.Anchored { // with no target it carries on the way that the hit went
			a.Angle = ctx.Pos.Sub(a.From).Angle()
		}
	}
	a.From = ctx.Pos
	w.Aim(&a)
	w.Fire(a)
}

// travels reports whether a weapon's attack leaves the place that it starts from. The others are areas,
// which are meant to catch whoever stands there.
func travels(def *data.Weapon) bool {
	switch def.Behaviour.Params.(type) {
	case *data.Pulse, *data.Strike, *data.Zone, *data.Orbit:
		return false
	}
	return true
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
	// Spared is who it neither aims at nor hits: the one whose hit has set it off.
	Spared ID
	// Target is who it is aimed at, if anyone, and At where.
	Target ID
	At     vec.V
}

// Prepare returns an attack from where its owner stands, the way they face. Without an owner
// it is on the players' side.
func (w *World) Prepare(owner ID, def *data.Weapon, level int) Attack {
	a := Attack{Weapon: def, WeaponNumbers: def.At(level), Level: level, Owner: owner}
	// Levels may take away more than there is. Two negatives must not multiply to a gain.
	a.Damage, a.Area, a.Speed, a.Duration = max(a.Damage, 0), max(a.Area, 0), max(a.Speed, 0), max(a.Duration, 0)
	if p := w.Player(owner); p != nil {
		a.From, a.Angle = p.Pos, p.Facing.Angle()
		a.Damage *= float32(p.Stats.Might)
		a.Area *= float32(p.Stats.Area)
		a.Speed *= float32(p.Stats.ProjectileSpeed)
		a.Duration *= float32(p.Stats.Duration)
		a.Amount += int(p.Stats.Amount)
	} else if entity, ok := w.store.byID.get(owner); ok {
		body := bodies.of(&w.store, entity)
		a.From, a.Hostile = body.Pos, body.Class == ClassEnemy
		if body.Left {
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

// Aim points an attack. It reports false if the weapon has nothing in range.
func (w *World) Aim(a *Attack) bool {
	def := a.Weapon
	reach := cmp.Or(def.Range, data.ViewWidth/2)
	target, found := w.nearestTarget(a, reach)
	aim, p := def.Aim, w.Player(a.Owner)
	if p != nil && p.def.Aim != nil && aim != "anywhere" && !a.Anchored {
		aim = *p.def.Aim
	}
	switch {
	case w.aimedByHand(a):
		to := w.Pointer(p.Input).Sub(a.From)
		a.At, a.Angle = a.From.Add(to.Limit(reach)), to.Angle()
		if foe, near := w.NearestFoe(a.Hostile, a.At, reach); near { // for scripted behaviours that need somebody
			a.Target = foe.ID
		}
	// One who has no pointer, as with a gamepad, fires the way that they face.
	case aim == "pointer" && p != nil && (p.Input.PointerX != 0 || p.Input.PointerY != 0):
		to := w.Pointer(p.Input).Sub(a.From)
		a.At, a.Angle = a.From.Add(to.Limit(reach)), to.Angle()
	case aim == "anywhere":
		a.Angle = w.Random.Between(0, vec.Turn)
		a.At = a.From.Add(vec.Polar(a.Angle, w.Random.Between(0, reach)))
	case aim == "facing" || aim == "pointer" || !found:
		a.At = a.From.Add(vec.Polar(a.Angle, reach))
	default:
		if aim == "random" {
			target = w.randomFoe(a, reach, target)
		}
		a.Target, a.At, a.Angle = target.ID, target.Pos, target.Pos.Sub(a.From).Angle()
	}
	return found || def.Range == 0
}

// aimedByHand reports whether an attack follows its owner's pointer, whatever its weapon would aim at.
func (w *World) aimedByHand(a *Attack) bool {
	p := w.Player(a.Owner)
	return p != nil && p.Input.AimsWeapons && a.Weapon.Aim != "anywhere" && !a.Anchored
}

func (w *World) randomFoe(a *Attack, reach float32, otherwise Target) Target {
	foes := w.foesNear(w.scratch.targets[:0], a.Hostile, a.From, reach)
	w.scratch.targets = foes
	foes = slices.DeleteFunc(foes, func(t Target) bool { return t.ID == a.Spared || (a.Hostile && !w.notices(a, t.ID)) })
	if len(foes) == 0 {
		return otherwise
	}
	if foe := foes[w.Random.Index(len(foes))]; !w.stopsAtWalls(a.Weapon) || w.sees(a.From, foe.Pos) {
		return foe
	}
	return otherwise
}
