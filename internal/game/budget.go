package game

import "duskward/internal/data"

// Each number in the data has a range, but ranges multiply: amount × duration × area × the horde. So all
// that data can make the rules do draws on the accounts here. They count and never time, so a limit is
// reached at the same place on every machine.
const (
	// MaxWork is what one step may do, in the units that scripts are charged in.
	MaxWork = 1 << 21
	// MaxSweep is how many enemies would fit in what all live shots cover.
	MaxSweep = 1_000_000
	// MaxWeaponSlots is how many weapons all enemies and NPCs can hold between them.
	MaxWeaponSlots = 400_000
	// MaxStatusEffects is how many statuses all enemies can have between them.
	MaxStatusEffects = 400_000
)

// What things cost, in units of work. Looking at one entity or list element costs 1.
const (
	entityCost = 8
	// EventCost is that of an event which an action or a script causes.
	EventCost  = 8
	actionCost = 4
	// echoCost is that of an action which another led to. It is high, to end endless chains soon.
	echoCost  = 64
	statsCost = 100
)

// account is a limit that many payers share. One runaway must not starve the rest, so past the limit
// each payer may still spend a small share, until the total is twice the limit.
type account struct {
	limit, used int
	// late holds what each payer has spent past the limit.
	late map[any]int
	// open is set once it has been counted up in this step.
	open bool
}

const lateShares = 64

func (a *account) reset(limit int) {
	clear(a.late)
	*a = account{limit: limit, late: a.late}
}

func (a *account) allows(payer any, cost int) bool {
	return a.used+cost <= a.limit || (a.used < 2*a.limit && a.late[payer]+cost <= a.limit/lateShares)
}

func (a *account) spend(payer any, cost int) {
	a.used += cost
	if a.used <= a.limit {
		return
	}
	if a.late == nil {
		a.late = map[any]int{}
	}
	a.late[payer] += cost
}

// Limit names one of the accounts.
type Limit uint8

// The limits.
const (
	WorkLimit Limit = iota
	SweepLimit
	WeaponSlotLimit
	StatusLimit
	NameLimit
	limits
)

// budget is the accounts of one step. It is reset at both ends of a step, so no save needs it.
type budget struct {
	work, sweep, slots account
	// payer is the definition, or part of one, that work is being done for. It is nil for a script's
	// own call, which has a budget of its own.
	payer any
	// meter adds up all work, whoever pays.
	meter int
	// terrain adds up the work of changing the terrain.
	terrain int
	// refused holds the first payer that each limit has turned away.
	refused [limits]any
}

func (b *budget) reset() {
	b.work.reset(MaxWork)
	b.sweep.reset(MaxSweep)
	b.slots.reset(MaxWeaponSlots)
	b.payer, b.terrain, b.refused = nil, 0, [limits]any{}
}

// payAs changes who pays for work, and returns who did.
func (b *budget) payAs(payer any) (before any) {
	before, b.payer = b.payer, payer
	return before
}

func (b *budget) charge(units int) {
	b.meter += units
	if b.payer != nil {
		b.work.spend(b.payer, units)
	}
}

// canWork reports whether the payer may go on.
func (b *budget) canWork() bool {
	return b.payer == nil || b.work.allows(b.payer, 1) || b.refuse(WorkLimit, b.payer)
}

// afford charges a payer for some work, unless it has none left.
func (b *budget) afford(payer any, units int) bool {
	defer b.payAs(b.payAs(payer))
	if !b.canWork() {
		return false
	}
	b.charge(units)
	return true
}

// refuse notes who was turned away, and returns false.
func (b *budget) refuse(limit Limit, payer any) bool {
	if b.refused[limit] == nil {
		b.refused[limit] = payer
	}
	return false
}

// Work returns a count that grows with all that the rules do. A script pays for what its call adds to it.
func (w *World) Work() int { return w.budget.meter }

// Refusals lists by Limit the first *data.Weapon, *data.Enemy, *data.Status or *data.Part that it has
// turned away in this step, or else something unnamed, or nil.
func (w *World) Refusals() [limits]any { return w.budget.refused }

// sweepOf returns how many enemies fit in what a shot covers in a tick.
func sweepOf(shot *Shot, radius float32) int {
	const least, room = 16, 16
	const searched = 100 // for a target, on average
	if shot.Hostile {    // it looks only at the players
		return least
	}
	radius += float32((float32(shot.Speed*Dt)+shot.Length)/2) + shot.growthToCome()
	if shot.Homing > 0 {
		radius = max(radius, searched)
	}
	return int(min(max(radius/room*radius/room, least), MaxEntities))
}

// admitShot counts the sweep of a new shot against MaxSweep. Its work is done in later ticks, so it is bounded now.
func (w *World) admitShot(weapon *data.Weapon, cost int) bool {
	sweep := &w.budget.sweep
	if !sweep.open {
		sweep.open = true
		w.EachShot(func(body *Body, other *Shot, def *data.Weapon) { sweep.spend(def, sweepOf(other, body.Radius)) })
	}
	if !sweep.allows(weapon, cost) {
		return w.budget.refuse(SweepLimit, weapon)
	}
	sweep.spend(weapon, cost)
	return true
}

// admitWeapon counts a weapon that an enemy or NPC is given against MaxWeaponSlots.
func (w *World) admitWeapon(weapon *data.Weapon) bool {
	slots := &w.budget.slots
	if !slots.open {
		slots.open = true
		for i := range w.Loadouts {
			slots.used += len(w.Loadouts[i].WeaponSlots)
		}
	}
	if !slots.allows(weapon, 1) {
		return w.budget.refuse(WeaponSlotLimit, weapon)
	}
	slots.spend(weapon, 1)
	return true
}
