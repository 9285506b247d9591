package script

import (
	"encoding/json"
	"fmt"
	"math"
	"slices"

	glua "github.com/yuin/gopher-lua"

	"duskward/internal/data/diag"
	"duskward/internal/game"
)

// Timer is a named handler that is due, with plain data, so that it outlives reloads and saves.
type Timer struct {
	Name string
	// Due is a tick, and Every the ticks between repeats, or 0.
	Due   int
	Every int             `json:",omitempty"`
	Data  json.RawMessage `json:",omitempty"`
}

// parked is the Due of a timer whose function is missing or switched off. It waits until there is one again.
const parked = math.MaxInt32

// Limits on a mod's timers.
const (
	maxTimers    = 10_000
	maxTimerData = 4096
)

var timerParams = []Param{number("seconds", 0, 1e6), words("name"), plain("data")}

var timerAPI = []Function{
	{
		Name: "timer", Doc: "Names the function that game.after and game.every set off.",
		Params: []Param{words("name"), function("fn", "fun(data: any)")},
		run: func(c *call) error {
			if err := c.register(asTimer, c.own(0), c.args[1]); err != nil {
				return err
			}
			c.work += c.mod.unpark(c.own(0))
			return nil
		},
	},
	{
		Name: "after", Doc: "Sets off a named function once, with a copy of some plain data. It outlives reloads and saves.",
		Params: timerParams, effect: true, cost: 20,
		run: func(c *call) error { return c.schedule(0) },
	},
	{
		Name: "every", Doc: "Sets off a named function again and again. It replaces any earlier game.every of that name.",
		Params: timerParams, effect: true, cost: 20,
		run: func(c *call) error {
			c.cancel(1, func(t Timer) bool { return t.Every > 0 })
			return c.schedule(c.ticks())
		},
	},
	{
		Name: "cancel", Doc: "Stops all timers of a name.", Params: []Param{words("name")}, effect: true,
		run: func(c *call) error {
			c.cancel(0, func(Timer) bool { return true })
			return nil
		},
	},
}

func (c *call) ticks() int { return max(int(game.Ticks(c.number(0))), 1) }

func (c *call) cancel(nameArgument int, which func(Timer) bool) {
	name, timers := c.own(nameArgument), &c.mod.kept.Timers
	c.work += len(*timers) / 4
	*timers = slices.DeleteFunc(*timers, func(t Timer) bool { return t.Name == name && which(t) })
}

func (c *call) schedule(every int) error {
	saved, _ := c.decoded.(json.RawMessage)
	timers := &c.mod.kept.Timers
	switch {
	case c.mod.host.last(asTimer, c.own(1)) == nil:
		return fmt.Errorf("argument 2 (name) names no function; add game.timer(%q, function(data) ... end)", c.text(1))
	case len(saved) > maxTimerData:
		return fmt.Errorf("argument 3 (data) is over the limit of %d bytes; keep it in game.storage", maxTimerData)
	case len(*timers) >= maxTimers:
		return fmt.Errorf("a mod can have %d timers waiting", maxTimers)
	}
	c.work += len(*timers) / 64
	c.mod.enqueue(Timer{Name: c.own(1), Due: c.world.Tick + c.ticks(), Every: every, Data: saved})
	return nil
}

// enqueue keeps the timers in the order in which they are due, and else in that of their making.
func (m *mod) enqueue(t Timer) {
	at, _ := slices.BinarySearchFunc(m.kept.Timers, t.Due+1, func(other Timer, due int) int { return other.Due - due })
	m.kept.Timers = slices.Insert(m.kept.Timers, at, t)
}

// unpark makes the parked timers of a name due, and returns the work of that.
func (m *mod) unpark(name string) (work int) {
	timers := m.kept.Timers
	for i := len(timers) - 1; i >= 0 && timers[i].Due == parked; i-- {
		work++
		if timers[i].Name == name {
			timers[i].Due = m.host.world.Tick
		}
	}
	if work > 0 {
		slices.SortStableFunc(timers, func(a, b Timer) int { return a.Due - b.Due })
		work += len(timers)
	}
	return work
}

func (h *Host) runTimers() {
	for _, m := range h.active {
		for len(m.kept.Timers) > 0 && m.kept.Timers[0].Due <= h.world.Tick {
			t := m.kept.Timers[0]
			k := h.last(asTimer, t.Name)
			if k != nil && k.strikes < maxStrikes && !k.ready() {
				break // the budget is spent: the rest are late, not lost
			}
			m.kept.Timers = m.kept.Timers[1:]
			if k == nil {
				m.report(diag.Warningf(m.mainPos(), "the timer %q waits, as its function is gone; game.cancel ends it", t.Name))
			}
			if k == nil || k.strikes >= maxStrikes {
				t.Due = parked
				m.enqueue(t)
				continue
			}
			if t.Every > 0 {
				t.Due = h.world.Tick + t.Every
				m.enqueue(t)
			}
			if k.ready() {
				m.state.Debit(len(m.kept.Timers) / 64)
				k.run(m.copyOf(t.Data))
			}
		}
	}
}

// copyOf makes a value of what lua.Save has written, at the mod's expense. Of nothing it makes nil.
func (m *mod) copyOf(saved json.RawMessage) glua.LValue {
	m.state.Debit(len(saved))
	if len(saved) > 0 {
		if restored, err := m.state.Restore(saved); err == nil {
			return restored
		}
	}
	return glua.LNil
}
