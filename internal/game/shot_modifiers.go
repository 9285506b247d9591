package game

import (
	"iter"

	"duskward/internal/data"
	"duskward/internal/game/vec"
)

// MaxGenerations is how far down one shot's splits, bounces and leaps can go.
const MaxGenerations = 8

// ShotModifiers is what a shot's modifiers have come to, and what is left of them.
type ShotModifiers struct {
	// Pierce counts the foes that it can still pass through. After each it turns to another within Bounce.
	Pierce int32
	Bounce float32 `json:",omitempty"`
	// Bounces counts the turns to a foe within BounceRange that cost no Pierce.
	Bounces     int32   `json:",omitempty"`
	BounceRange float32 `json:",omitempty"`
	// Homing is in radians a second, and Drift in world units a second.
	Homing, Drift float32 `json:",omitempty"`
	// Return is its share of damage on the way back, or 0 if it will not come back.
	// Returning is set once it has turned, and Homebound if it then makes for its owner.
	Return               float32 `json:",omitempty"`
	Returning, Homebound bool    `json:",omitempty"`
	// Growth is what its radius gains in each of GrowthLeft ticks.
	Growth     float32 `json:",omitempty"`
	GrowthLeft int32   `json:",omitempty"`
	Split      Split   `json:",omitzero"`
	Leaps      Leaps   `json:",omitzero"`
}

// Split is the copies that a shot throws off.
type Split struct {
	Count, Generations   int32
	Spread, Damage, Size float32
}

// Leaps is how a shot's hit leaps on.
type Leaps struct {
	Count, Life   int32
	Range, Damage float32
}

// grant is a shot modifier, and how often it has been granted.
type grant struct {
	part   *data.Part
	stacks int
}

// grantsOf lists what a player's character, upgrades and relics add to their shots.
func (w *World) grantsOf(p *Player) []grant {
	grants := p.grants[:0]
	add := func(parts []data.Part, stacks int) {
		for i := range parts {
			grants = append(grants, grant{&parts[i], stacks})
		}
	}
	add(p.def.ShotModifiers, 1)
	for passive, level := range w.passives(p) {
		add(passive.ShotModifiers, level)
	}
	w.budget.charge(len(grants))
	return grants
}

// grants yields the modifiers of a weapon in someone's hands.
func (w *World) grants(weapon *data.Weapon, owner ID) iter.Seq[grant] {
	return func(yield func(grant) bool) {
		var granted []grant
		if p := w.Player(owner); p != nil {
			granted = p.grants
		}
		own := len(weapon.ShotModifiers)
		for i := 0; i < own+len(granted) && w.budget.canWork(); i++ {
			g := grant{stacks: 1}
			if i < own {
				g.part = &weapon.ShotModifiers[i]
			} else {
				g = granted[i-own]
			}
			w.budget.charge(1)
			if data.Suits(g.part, weapon) && !yield(g) {
				return
			}
		}
	}
}

// However many levels stack, counts and sizes stay within these.
const maxCount, maxCopies, maxRadius = 1_000_000, 100, 100_000

func addCount(count *int32, more, stacks, most int) {
	*count = int32(min(int(*count)+more*stacks, most))
}

// maxDamage keeps shares that multiply over the generations finite, as a save needs them.
const maxDamage = 1e24

func shareOf(damage, share float32) float32 { return min(damage*share, maxDamage) }

// atLaunch is what modifiers do once, when all have been added up, so that their order does not matter.
type atLaunch struct {
	gain, headStart float32
	homes           bool
}

// modify applies a built-in modifier to a shot that is being launched, or reports that it is not one.
// Counts and rates add up. Of the other parameters, the largest holds.
func (start *atLaunch) modify(shot *Shot, radius float32, g grant) bool {
	times := float32(g.stacks)
	switch m := g.part.Params.(type) {
	case *data.SplitModifier:
		s := &shot.Split
		addCount(&s.Count, m.Count, g.stacks, maxCopies)
		s.Generations, s.Spread = max(s.Generations, int32(m.Generations)), max(s.Spread, m.Spread*vec.Degree)
		s.Damage, s.Size = max(s.Damage, m.Damage), max(s.Size, m.Size)
	case *data.HomeModifier:
		shot.Homing, shot.Drift = shot.Homing+float32(m.Turn*vec.Degree*times), shot.Drift+float32(m.Drift*times)
		start.homes, start.headStart = true, max(start.headStart, m.HeadStart)
	case *data.BounceModifier:
		addCount(&shot.Bounces, m.Count, g.stacks, maxCount)
		shot.BounceRange = max(shot.BounceRange, m.Range)
	case *data.ReturnModifier:
		shot.Return += float32(m.Damage * times)
	case *data.PierceModifier:
		addCount(&shot.Pierce, m.Count, g.stacks, maxCount)
	case *data.ChainModifier:
		l := &shot.Leaps
		addCount(&l.Count, m.Count, g.stacks, maxVictims)
		l.Range, l.Damage, l.Life = max(l.Range, m.Range), max(l.Damage, m.Damage), max(l.Life, Ticks(m.Seconds), 1)
	case *data.GrowModifier:
		gain := min(float32(radius*m.Percent/100*times), maxRadius)
		if shot.IsArea() && shot.Every == 0 && shot.Trap == 0 {
			start.gain += gain
			break
		}
		gain = min(gain+shot.growthToCome(), maxRadius)
		shot.GrowthLeft = max(shot.GrowthLeft, Ticks(m.Seconds), 1)
		shot.Growth = gain / float32(shot.GrowthLeft)
	default:
		return false
	}
	return true
}

func (s *Shot) growthToCome() float32 { return float32(s.Growth * float32(s.GrowthLeft)) }

// extraPierce is what modifiers add to the leaps of a chain, which are settled before any shot is launched.
func (w *World) extraPierce(a *Attack) (pierce int32) {
	for g := range w.grants(a.Weapon, a.Owner) {
		if m, pierces := g.part.Params.(*data.PierceModifier); pierces {
			addCount(&pierce, m.Count, g.stacks, maxCount)
		}
	}
	return pierce
}
