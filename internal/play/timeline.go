package play

import (
	"cmp"
	"math"
	"slices"

	"duskward/internal/data/diag"
	"duskward/internal/game"
	"duskward/internal/mods"
	"duskward/internal/mods/plugin"
	"duskward/internal/mods/script"
	"duskward/internal/save"
)

// A timeline's limits. Past the first, checkpoints are thinned out; past the others, its start is given up.
const (
	checkpointMemory = 64 << 20
	mostRules        = 8
	mostTicks        = 60 * 60 * game.TicksPerSecond
)

// Checkpoints are this many ticks apart, and as many more for each costlyLua bytes that scripts hold.
const (
	checkpointGap = game.TicksPerSecond / 2
	costlyLua     = 256 << 10
)

// timeline is what lets a run go back: checkpoints along the recorder's log. Any tick is reached by restoring the
// checkpoint before it, and stepping on.
type timeline struct {
	// checkpoints are in the order of the log. There is always one.
	checkpoints []*checkpoint
	// rules holds the bundle of each reload after the first checkpoint.
	rules []keptRules
	// trail has a Moment for each tick from first to the end of the log.
	trail []Moment
	first int
	// failure is the script error that there is reason to go back to, if any.
	failure *Failure
}

type keptRules struct {
	reload        *save.Reload
	tick, stretch int
	bundle        *mods.Bundle
}

// checkpoint is a whole run at one place in its log.
type checkpoint struct {
	tick    int
	at      cursor
	summer  summer
	bundle  *mods.Bundle
	world   *game.Checkpoint
	scripts *script.Checkpoint
	plugins plugin.Failures
}

func (c *checkpoint) size() int {
	const overhead = 16 << 10 // of catalogs, hooks and the like
	return c.world.Bytes + c.scripts.Bytes + overhead
}

// before reports whether a place in a log comes before another.
func (c *cursor) before(other cursor) bool {
	return cmp.Or(cmp.Compare(c.stretch, other.stretch), cmp.Compare(c.done, other.done)) < 0
}

// Failure is an error of a script or plugin, and when it first happened.
type Failure struct {
	diag.Diagnostic
	Tick int
	// Mended is set once the rules have changed since.
	Mended bool
}

// noteFailure keeps the first error, since those after it often follow from it.
func (t *timeline) noteFailure(problem diag.Diagnostic, tick int) {
	if t.failure == nil || (t.failure.Mended && t.last() <= tick) {
		t.failure = &Failure{Diagnostic: problem, Tick: tick}
	}
}

func (t *timeline) last() int { return t.first + len(t.trail) - 1 }

// keepTimeline lets the run go back as far as here.
func (r *Run) keepTimeline() {
	r.timeline = &timeline{first: r.World.Tick, trail: []Moment{momentOf(r.World, Score{})}}
	r.timeline.checkpoints = []*checkpoint{r.checkpoint()}
}

func (r *Run) checkpoint() *checkpoint {
	return &checkpoint{
		tick: r.World.Tick, at: r.recorder.at, summer: r.recorder.summer, bundle: r.bundle,
		world: r.World.Checkpoint(), scripts: r.Scripts.Checkpoint(), plugins: r.Plugins.Failures(),
	}
}

// restore gives the run a new world and new scripts, as they were at a checkpoint.
func (r *Run) restore(c *checkpoint) error {
	world := c.world.World()
	plugins := plugin.Resume(world, c.bundle, c.plugins, r.report)
	scripts, err := c.scripts.Host(world, r.scriptOptions())
	if err != nil {
		return err
	}
	if r.Scripts != nil {
		r.Close()
	}
	r.World, r.Scripts, r.Plugins, r.bundle = world, scripts, plugins, c.bundle
	r.recorder.at, r.recorder.summer = c.at, c.summer
	return nil
}

// InPast reports whether the run has gone back, and what came after is still there.
func (r *Run) InPast() bool {
	at := r.recorder.at
	return r.timeline != nil && at.peek(r.recorder.Inputs) != nil
}

// future returns a copy of the log from where the run is.
func (r *Run) future() []save.Stretch {
	at := r.recorder.at
	return at.rest(r.recorder.Inputs)
}

// dropFuture makes where the run is the end of its timeline.
func (r *Run) dropFuture() {
	if !r.InPast() {
		return
	}
	t, at := r.timeline, r.recorder.at
	r.recorder.dropRest()
	t.checkpoints = slices.DeleteFunc(t.checkpoints, func(c *checkpoint) bool { return at.before(c.at) })
	t.rules = slices.DeleteFunc(t.rules, func(k keptRules) bool { return k.stretch >= len(r.recorder.Inputs) })
	t.trail = t.trail[:r.World.Tick-t.first+1]
	if t.failure != nil && t.failure.Tick > r.World.Tick {
		t.failure = nil
	}
}

// redo takes the next step of the log again, with all that was done before it, and reports whether there was one.
func (r *Run) redo() bool {
	defer func(was bool) { r.quiet = was }(r.quiet)
	r.quiet = true
	log := &r.recorder
	for s := log.at.peek(log.Inputs); s != nil; s = log.at.peek(log.Inputs) {
		log.at.done++
		if r.perform(s); s.Steps > 0 {
			return true
		}
	}
	return false
}

// bundleOf returns the rules that a reload brought. Those of one that is only now being done are the run's own.
func (r *Run) bundleOf(reload *save.Reload) *mods.Bundle {
	if r.timeline != nil {
		for _, kept := range r.timeline.rules {
			if kept.reload == reload {
				return kept.bundle
			}
		}
	}
	return r.bundle
}

// keepRules follows a reload that has just been done.
func (r *Run) keepRules(reload *save.Reload) {
	t := r.timeline
	if t == nil {
		return
	}
	if t.rules = append(t.rules, keptRules{reload, r.World.Tick, r.recorder.at.stretch, r.bundle}); len(t.rules) <= mostRules {
		return
	}
	oldest := t.rules[0].stretch
	t.checkpoints = slices.DeleteFunc(t.checkpoints, func(c *checkpoint) bool { return c.at.before(cursor{stretch: oldest, done: 1}) })
	if len(t.checkpoints) == 0 {
		t.checkpoints = append(t.checkpoints, r.checkpoint())
	}
	t.forgetStart()
}

// forgetStart drops all that lies before the first checkpoint.
func (t *timeline) forgetStart() {
	start := t.checkpoints[0]
	t.rules = slices.DeleteFunc(t.rules, func(k keptRules) bool { return !start.at.before(cursor{stretch: k.stretch, done: 1}) })
	t.trail, t.first = t.trail[start.tick-t.first:], start.tick
}

// followTimeline comes after each step. Nothing in it changes the run, and all goes by count.
func (r *Run) followTimeline() {
	t, tick := r.timeline, r.World.Tick
	if t == nil {
		return
	}
	if tick > t.last() {
		t.trail = append(t.trail, momentOf(r.World, t.trail[len(t.trail)-1].Score))
	}
	i := t.checkpointFor(tick)
	due := t.checkpoints[i].tick + checkpointGap*(1+t.checkpoints[i].scripts.Bytes/costlyLua)
	if tick < due || r.recorder.at.steps%save.CheckEvery == 0 { // that step has had the checksum to make
		return
	}
	t.checkpoints = slices.Insert(t.checkpoints, i+1, r.checkpoint())
	if t.checkpoints[1].tick < tick-mostTicks {
		t.checkpoints = slices.Delete(t.checkpoints, 0, 1)
		t.forgetStart()
	}
	t.thin(tick)
}

// checkpointFor returns the index of the last checkpoint that is not after a tick, or else of the first.
func (t *timeline) checkpointFor(tick int) int {
	after, _ := slices.BinarySearchFunc(t.checkpoints, tick+1, func(c *checkpoint, tick int) int { return cmp.Compare(c.tick, tick) })
	return max(after-1, 0)
}

func (t *timeline) size() (bytes int) {
	for _, c := range t.checkpoints {
		bytes += c.size()
	}
	return bytes
}

// thin keeps the checkpoints within their memory. They stay close together near a tick, and grow sparser away from it.
func (t *timeline) thin(tick int) {
	const near = 30 * game.TicksPerSecond
	for size := t.size(); size > checkpointMemory && len(t.checkpoints) > 2; {
		spare, least := 0, math.Inf(1)
		for i := 1; i < len(t.checkpoints)-1; i++ {
			gap, distance := t.checkpoints[i+1].tick-t.checkpoints[i-1].tick, math.Abs(float64(t.checkpoints[i].tick-tick))
			if loss := float64(gap) / (distance + near); loss < least {
				spare, least = i, loss
			}
		}
		size -= t.checkpoints[spare].size()
		t.checkpoints = slices.Delete(t.checkpoints, spare, spare+1)
	}
}

// twin returns another run with the same timeline, at the checkpoint before a tick. It logs nothing.
func (r *Run) twin(tick int) (*Run, error) {
	t := *r.timeline
	t.checkpoints, t.rules, t.trail = slices.Clone(t.checkpoints), slices.Clone(t.rules), slices.Clip(t.trail)
	twin := &Run{options: r.options, recorder: r.recorder.clone(), timeline: &t, quiet: true}
	return twin, twin.restore(t.checkpoints[t.checkpointFor(tick)])
}
