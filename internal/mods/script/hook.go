package script

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"slices"
	"time"

	glua "github.com/yuin/gopher-lua"

	"duskward/internal/data/diag"
	"duskward/internal/data/tree"
	"duskward/internal/lua"
)

// The limits on a mod's scripts, in the sandbox's units of work.
const (
	tickBudget = 500_000
	// baseShares is how many mods the base game counts as: all its weapons and relics may hear of a whole tide at once.
	baseShares = 4
	// fileBudget is for one top level, and loadBudget for all of a mod's together.
	fileBudget = 5_000_000
	loadBudget = 4 * fileBudget
	// maxWaiting bounds the calls of a mod's top levels that wait for the run to start.
	maxWaiting = 250_000
	// reserve is the least that a call starts with. A mod that many small calls have drained, perhaps
	// through another mod's flood of events, misses the rest of them rather than being blamed.
	reserve = 20_000
	// maxRefills is how often in a step a mod gets a new budget after an overrun, for its other hooks.
	maxRefills            = 3
	maxStrikes            = 3
	maxHooks, maxModHooks = 1000, 10_000
	// hookCost is the work of calling a function that does nothing.
	hookCost = 12
)

// role is what a registered function is for. Saves hold its number.
type role uint8

const (
	asEvent role = iota
	asFilter
	asPart
	asTimer
	asExport
	asSlot
	asScreen
	asButton
	asValues
	asMessage
	asDraw
)

type hookKey struct {
	role role
	name string
}

// hook is a function that a script has registered.
type hook struct {
	hookKey
	script  *script
	fn      *glua.LFunction
	pos     diag.Pos
	strikes int
	// size is the room that a draw function has asked for in a slot, or 0.
	size [2]float32
	// calls counts those of it that are in progress.
	calls int
	echo
	// followers counts the hooks of its key and mod that come straight after it.
	followers int
	// skippedStep is the step after the one in which it was last skipped, to warn once.
	skippedStep int

	account        *HookWork
	spent, average time.Duration
}

// registry holds the hooks of all scripts, in run order.
type registry struct {
	hooks map[hookKey][]*hook
	// events is hooks for each event by its index, to spare the map in a crowd.
	events [][]*hook
	// filters is the same for each filter.
	filters [filterKinds][]*hook
	// unbound holds the parts that were found to have no hook.
	unbound map[hookKey]bool
}

func (h *Host) registry() *registry {
	if h.byKey == nil {
		h.byKey = &registry{hooks: map[hookKey][]*hook{}, events: make([][]*hook, len(Events)), unbound: map[hookKey]bool{}}
		for _, s := range h.scripts {
			for _, hook := range s.hooks {
				h.byKey.hooks[hook.hookKey] = append(h.byKey.hooks[hook.hookKey], hook)
			}
		}
		for _, hooks := range h.byKey.hooks {
			for i, k := range slices.Backward(hooks) {
				k.followers = 0
				if i+1 < len(hooks) && hooks[i+1].script.mod == k.script.mod {
					k.followers = hooks[i+1].followers + 1
				}
			}
		}
		for i, filter := range Filters {
			h.byKey.filters[i] = h.byKey.hooks[hookKey{asFilter, filter.Name}]
		}
		for i, event := range Events {
			h.byKey.events[i] = h.byKey.hooks[hookKey{asEvent, event.Name}]
		}
	}
	return h.byKey
}

func (h *Host) hooks(role role, name string) []*hook { return h.registry().hooks[hookKey{role, name}] }

// last returns the one hook that counts where only one can, or nil.
func (h *Host) last(role role, name string) *hook {
	if hooks := h.hooks(role, name); len(hooks) > 0 {
		return hooks[len(hooks)-1]
	}
	return nil
}

// register adds a hook to the script that is running.
func (c *call) register(role role, name string, fn glua.LValue) error {
	if c.mod.host.painter.active {
		return errors.New("a draw function cannot register another; do that at the top of the file")
	}
	s := c.mod.host.running.script
	if len(s.hooks) >= maxHooks {
		return fmt.Errorf("a script may register %d functions; register each once, at the top of the file", maxHooks)
	}
	if s.mod.hooks >= maxModHooks {
		return fmt.Errorf("a mod may register %d functions; let one function serve several things", maxModHooks)
	}
	s.mod.hooks++
	s.hooks = append(s.hooks, &hook{hookKey: hookKey{role, name}, script: s, fn: fn.(*glua.LFunction), pos: c.mod.where()})
	if h := c.mod.host; h.loading != s {
		h.byKey, c.work = nil, c.work+s.mod.hooks
	}
	return nil
}

// budget is a mod's allowance in the current step.
type budget struct {
	grantedStep, granted, refills int
	// depth counts its calls in progress.
	depth int
}

func (m *mod) grant(units int) {
	m.grantedStep, m.granted, m.refills = m.host.step, units, 0
	m.state.Grant(units)
}

// readyAmong yields the hooks that can run. Once a mod has no work left the rest of its own are passed
// over at once, or its thousands of hooks times a horde's events would cost time that nobody pays for.
func readyAmong(hooks []*hook) iter.Seq[*hook] {
	return func(yield func(*hook) bool) {
		for i := 0; i < len(hooks); i++ {
			k := hooks[i]
			if k.ready() {
				if !yield(k) {
					return
				}
			} else if k.script.mod.state.Left() < reserve {
				i += k.followers
			}
		}
	}
}

// ready reports whether a hook can run now.
func (k *hook) ready() bool {
	m := k.script.mod
	if m.grantedStep != m.host.step {
		m.grant(m.tickBudget())
	}
	if k.strikes >= maxStrikes {
		m.state.Debit(1)
		return false
	}
	if m.state.Left() < reserve {
		if m.refills < maxRefills && k.skippedStep != m.host.step+1 {
			k.skippedStep = m.host.step + 1
			m.report(diag.Warningf(k.pos, "calls of this function were skipped, as %s had used up its %d units of work for the tick", m.id,
				m.tickBudget()))
		}
		return false
	}
	return true
}

func (m *mod) tickBudget() int {
	if m.id == tree.Base {
		return baseShares * tickBudget
	}
	return tickBudget
}

// run calls a hook that is ready. The results are valid until the mod's next call.
func (k *hook) run(args ...glua.LValue) ([]glua.LValue, bool) {
	m := k.script.mod
	results, err := m.call(k, args...)
	if err == nil {
		return results, true
	}
	// A hook that runs within another of its mod's has only inherited that one's overrun.
	if !err.Overrun || m.depth == 0 {
		if caller := m.host.running; caller != nil {
			err.Calls = err.Calls.From(caller.script.mod.state.Chain())
		}
		k.strike(diagnose(err, k.pos))
	}
	if err.Overrun && m.depth == 0 && m.refills < maxRefills {
		m.refills++
		m.state.Grant(m.granted)
	}
	return nil, false
}

// keptStrikes returns the strikes that belong to the run. Those of a draw function depend on who is watching.
func (k *hook) keptStrikes() int {
	if k.role == asDraw {
		return 0
	}
	return k.strikes
}

// strike counts a failure against a hook.
func (k *hook) strike(problem *diag.Diagnostic) {
	m := k.script.mod
	m.host.problems.add(m.id, k.script, problem)
	k.strikes++
	if k.strikes == maxStrikes {
		m.host.problems.add(m.id, k.script, diag.Warningf(k.pos,
			"this function has failed %d times, and is switched off until its file is saved again", maxStrikes))
	}
}

func (m *mod) call(k *hook, args ...glua.LValue) ([]glua.LValue, *lua.Error) {
	h := m.host
	outer, outerNested, began := h.running, h.nested, time.Now()
	h.running, h.nested = k, 0
	m.depth, k.calls = m.depth+1, k.calls+1
	left := m.state.Left()
	m.state.Debit(hookCost)
	results, err := m.state.Call(k.fn, args...)
	m.depth, k.calls = m.depth-1, k.calls-1
	k.count(max(left-m.state.Left(), 0))
	if err != nil {
		err.Message += m.adviseOnName(err.Message)
	}
	m.missed = ""
	took := time.Since(began)
	m.spent, k.spent = m.spent+took-h.nested, k.spent+took-h.nested
	h.running, h.nested = outer, outerNested+took
	if err != nil && err.Panic != "" && h.options.Log != nil { // the game's own fault, which a report needs
		h.options.Log("duskward", err.Panic)
	}
	return results, err
}

func diagnose(err *lua.Error, otherwise diag.Pos) *diag.Diagnostic {
	pos := diag.Pos{File: err.File, Line: err.Line, Column: err.Column}
	if err.File == "" {
		pos = otherwise
	}
	problem := diag.Errorf(pos, "%s", cmp.Or(err.Message, "error"))
	problem.Calls = err.Calls.String()
	return problem
}
