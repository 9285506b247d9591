// Package script runs mods' Lua beside a world: each mod in a sandbox of its own, on a budget,
// with the API that api.go lists. Whatever a script does wrong becomes a diagnostic.
package script

import (
	"encoding/json"
	"slices"
	"time"

	"duskward/internal/data/diag"
	"duskward/internal/game"
	"duskward/internal/mods"
)

// Options connect a Host to its surroundings. Any field may be left out.
type Options struct {
	// Log gets each line that a script writes.
	Log func(mod, text string)
	// Report gets each problem once, when it first happens.
	Report func(diag.Diagnostic)
	// Profile holds each mod's game.profile, by mod id.
	Profile map[string]json.RawMessage
	// Paced is set where ticks must keep up with the clock. Only there is it a problem that scripts take long:
	// elsewhere a busy machine would fail a test.
	Paced bool
}

// Host is the scripts of one run, or of the menus. It implements game.Hooks and game.BatchAI.
type Host struct {
	world   *game.World
	bundle  *mods.Bundle
	options Options

	mods    map[string]*mod
	active  []*mod    // those with scripts, in the order of their first
	scripts []*script // in run order
	// byKey merges the hooks of all scripts. It is nil after a change, until it is next needed.
	byKey *registry

	// step counts steps, so that each mod gets its budget once in each.
	step    int
	running *hook
	// stepping is set within a step, and at the start. work is saved but not hashed, as nothing follows from it.
	stepping bool
	work     map[Site]*HookWork
	// loading is the script whose top level is running. What it calls in other mods waits as it does.
	loading *script
	// spared is who the shots of the scripted attack under way are not to hit.
	spared   game.ID
	nested   time.Duration // spent in calls within the running one
	problems problems

	ui      Interface
	painter painter
	seasons seasons
}

// New runs the top level of the bundle's scripts, and attaches them to the world. What they do
// to the world waits for Start.
func New(world *game.World, bundle *mods.Bundle, options Options) *Host {
	h := newHost(world, options)
	h.load(bundle, nil)
	return h
}

func newHost(world *game.World, options Options) *Host {
	h := &Host{world: world, options: options, mods: map[string]*mod{}, problems: problems{report: options.Report}}
	h.work = map[Site]*HookWork{}
	world.SetHooks(h)
	world.AddBatchAI(h)
	return h
}

// Start starts the world, with what the scripts' top levels did to it.
func (h *Host) Start() {
	for _, m := range h.active {
		m.grant(fileBudget)
	}
	h.applyEffects()
	h.stepping = true
	h.world.Start()
	h.stepping = false
}

// Reload takes over a new bundle, after the world has. A mod whose scripts have changed starts
// afresh, with its storage and profile.
func (h *Host) Reload(bundle *mods.Bundle) {
	h.load(bundle, nil)
	if h.world.Started {
		h.step++ // the filters that the effects set off get a budget of their own
		h.applyEffects()
	}
	h.fire(onReload)
}

// Close releases the sandboxes.
func (h *Host) Close() {
	for _, m := range h.active {
		m.state.Close()
	}
}

// Cost is how long a mod's scripts take in a tick, averaged over about a second.
type Cost struct {
	Mod  string
	Time time.Duration
}

// Costs returns the cost of each mod that has scripts, the highest first.
func (h *Host) Costs() []Cost {
	costs := make([]Cost, len(h.active))
	for i, m := range h.active {
		costs[i] = Cost{m.id, m.average}
	}
	slices.SortStableFunc(costs, func(a, b Cost) int { return int(b.Time - a.Time) })
	return costs
}

// StepBegins gives each mod a new budget.
func (h *Host) StepBegins() { h.step, h.stepping = h.step+1, true }

// StepDone asks scripts what to show, and ends the step's accounts.
func (h *Host) StepDone() {
	h.refreshInterface()
	h.reportRefusals()
	for _, m := range h.active {
		m.account()
	}
	h.stepping = false
	if h.step%timedSteps == 0 {
		h.turnSecond()
	}
}
