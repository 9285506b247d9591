package game

import (
	"slices"

	"duskward/internal/data"
	"duskward/internal/data/schema"
)

// The stats that are also fields of an entity.
const (
	moveSpeedStat = "base:move_speed"
	maxHealthStat = "base:max_health"
)

// Modifier is a modifier that an action or a script has put on a player.
type Modifier struct {
	Name, Stat    string
	Flat, Percent float64
	Stacks        int
	// Mod is who put it there.
	Mod string `json:",omitempty"`
	// Left counts its ticks. It is 0 for one that lasts.
	Left int32
}

// MaxModifiers bounds the modifiers that one mod has on a player, which every change of a stat has to sum.
const MaxModifiers = 1000

// Stat returns the value of one of a player's stats.
func (w *World) Stat(p *Player, id string) float64 { return w.StatWith(p, id, data.Modifier{}) }

// StatWith returns what a stat would be with one more modifier.
func (w *World) StatWith(p *Player, id string, extra data.Modifier) float64 {
	value, low, high := w.unadjusted(p, id, extra)
	return min(max(value+p.Adjust[id], low), high)
}

func (w *World) unadjusted(p *Player, id string, sum data.Modifier) (value, low, high float64) {
	low, high = -schema.Limit, schema.Limit
	def := w.content.Stats.Get(id)
	if def != nil {
		value = def.Start
	}
	if data.IsPlayerStat(id) {
		w.content.Player.EachStat(func(stat string, start *float64, least, most float64) {
			if stat == id {
				value, low, high = *start, least, most
			}
		})
	}
	// A limit binds modifiers, never the value that player itself gives.
	if def != nil && def.Min != nil {
		low = max(low, min(*def.Min, value))
	}
	if def != nil && def.Max != nil {
		high = min(high, max(*def.Max, value))
	}

	add := func(modifiers *data.Table[data.Modifier], times int) {
		if m := modifiers.Get(id); m != nil {
			sum.Flat += float64(m.Flat * float64(times))
			sum.Percent += float64(m.Percent * float64(times))
		}
	}
	add(&p.def.Modifiers, 1)
	add(&w.stage.Modifiers, 1)
	if difficulty := w.content.Difficulty.Get(w.Setup.Difficulty); difficulty != nil {
		add(&difficulty.Modifiers, 1)
	}
	for ware, def := range w.content.Shop.All() {
		add(&def.Modifiers, min(w.Setup.Progress.Wares[ware], def.MaxLevel))
	}
	if weather := w.content.Weather.Get(w.Weather); weather != nil {
		add(&weather.Modifiers, 1)
	}
	for passive, level := range w.passives(p) {
		add(&passive.Modifiers, level)
	}
	for _, c := range w.Companions {
		if c.Leader == p.ID && c.def != nil {
			add(&c.def.Modifiers, 1)
		}
	}
	for _, id := range p.statuses {
		if status := w.defs.statuses.get(id); status != nil {
			add(&status.Modifiers, w.Stacks(p.ID, id))
		}
	}
	for _, modifier := range p.Modifiers {
		if modifier.Stat == id {
			sum.Flat += float64(modifier.Flat * float64(modifier.Stacks))
			sum.Percent += float64(modifier.Percent * float64(modifier.Stacks))
		}
	}
	w.budget.charge((len(w.content.Shop.Keys) + len(p.Upgrades) + len(p.Relics) + len(p.statuses) + len(p.Modifiers)) / 8)
	// A percentage scales only what is above 0, and takes at most all of it: else a penalty could raise a stat.
	value += sum.Flat
	if value > 0 {
		value = value * max(100+sum.Percent, 0) / 100
	}
	return value, low, high
}

// SetStat makes a stat have this value now. Later modifiers still add to it.
func (w *World) SetStat(p *Player, id string, value float64) {
	unadjusted, low, high := w.unadjusted(p, id, data.Modifier{})
	p.Adjust[id] = min(max(value, low), high) - unadjusted
	if data.IsPlayerStat(id) {
		w.updateStats(p)
	}
}

// updateStats works out the stats that the rules read. Health keeps its proportion.
func (w *World) updateStats(p *Player) {
	w.budget.charge(statsCost)
	p.Stats.EachStat(func(id string, value *float64, _, _ float64) { *value = w.Stat(p, id) })
	p.Health.setMax(float32(p.Stats.MaxHealth))
	p.grants = w.grantsOf(p)
}

func (h *Health) setMax(most float32) {
	if most != h.Max {
		h.Current, h.Max = h.Current/h.Max*most, most
	}
}

// AddModifier puts a modifier on a player. It reports false if the mod has put too many there.
func (w *World) AddModifier(mod string, p *Player, m *data.Modify) bool {
	modifier := Modifier{Name: m.Name, Stat: m.Stat, Flat: m.Flat, Percent: m.Percent, Stacks: 1, Mod: mod}
	if m.Seconds > 0 {
		modifier.Left = max(Ticks(m.Seconds), 1)
	}
	w.budget.charge(len(p.Modifiers) / 8)
	same := slices.IndexFunc(p.Modifiers, func(b Modifier) bool {
		// Nameless ones that last and are alike are one stack, however many there are.
		alike := b.Left == 0 && modifier.Left == 0 && b.Flat == m.Flat && b.Percent == m.Percent
		return b.Name == m.Name && b.Stat == m.Stat && (m.Name != "" || alike)
	})
	switch {
	case same >= 0 && m.Name == "":
		p.Modifiers[same].Stacks++
	case same >= 0:
		modifier.Stacks = min(p.Modifiers[same].Stacks+1, m.MaxStacks)
		p.Modifiers[same] = modifier
	case p.modifiersFrom(mod) >= MaxModifiers:
		return false
	default:
		p.Modifiers = append(p.Modifiers, modifier)
	}
	w.updateStats(p)
	return true
}

func (p *Player) modifiersFrom(mod string) (count int) {
	for i := range p.Modifiers {
		if p.Modifiers[i].Mod == mod {
			count++
		}
	}
	return count
}

// RemoveModifiers takes the modifiers of this name off a player.
func (w *World) RemoveModifiers(p *Player, name string) bool {
	before := len(p.Modifiers)
	p.Modifiers = slices.DeleteFunc(p.Modifiers, func(b Modifier) bool { return b.Name == name })
	w.updateStats(p)
	return len(p.Modifiers) < before
}

func (w *World) expireModifiers(p *Player) {
	before := len(p.Modifiers)
	p.Modifiers = slices.DeleteFunc(p.Modifiers, func(b Modifier) bool { return b.Left == 1 })
	for i := range p.Modifiers {
		p.Modifiers[i].Left = max(p.Modifiers[i].Left-1, 0)
	}
	if len(p.Modifiers) < before {
		w.updateStats(p)
	}
}
