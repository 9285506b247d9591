package play

import (
	"cmp"
	"fmt"
	"maps"
	"runtime/debug"
	"slices"
	"strings"

	"duskward"
	"duskward/internal/data"
	"duskward/internal/game"
	"duskward/internal/mods"
	"duskward/internal/save"
)

// Replay feeds a recording's inputs to a new run, and checks that it goes the same way.
type Replay struct {
	*Run
	recording *save.Recording
	tape      tape
	// Differences are those of the rules that it began with.
	Differences []string
	// LastTick is where the recording ends.
	LastTick int

	// rules are those in force, and recordedMods the mods that the recording has on at this point.
	rules        mods.Variant
	recordedMods []string
	// detour is set until it is taken, and left from when the rules are no longer meant to be the recording's.
	detour *Detour
	left   bool
	// astray is the tick by which the run was first seen to differ, or 0.
	astray int
}

// Detour is a change of a replay's rules. Up to it they are the recording's, whatever bundle the replay was given.
type Detour struct {
	Seconds float64
	// Mods, unless nil, replace the recording's, and Sets go on top of its own.
	Mods, Sets []string
}

// NewReplay begins a replay, with the bundle's mods and values, and the files that the recording carries.
func NewReplay(bundle *mods.Bundle, recording *save.Recording, options Options) (*Replay, error) {
	options.Profile = recording.Profile
	r := &Replay{recording: recording, recordedMods: recording.Mods, detour: options.Detour, tape: tape{log: credible(recording)}}
	r.rules = mods.Variant{Mods: activeMods(bundle), Mode: bundle.Mode, Settings: bundle.Settings, Sets: options.Sets, Texts: mods.Texts{}}
	maps.Copy(r.rules.Texts, recording.Files)
	if r.detour != nil {
		r.rules.Mods, r.rules.Settings, r.rules.Sets = recording.Mods, recording.Settings, recording.Sets
	}
	r.rules.Sets = data.WithoutPreferences(r.rules.Sets)
	if options.LoadVariant != nil {
		r.tape.reload = r.followReload
		if r.detour != nil || len(recording.Files) > 0 {
			bundle = options.LoadVariant(r.rules)
		}
	}
	var err error
	if recording.From != nil {
		r.Run, err = Resume(bundle, recording.From, recording.FromSlot, options)
	} else {
		r.Run, err = Start(bundle, recording.Setup, options)
	}
	if err != nil {
		return nil, err
	}
	r.Differences, r.LastTick = Differences(recording, bundle), r.World.Tick+ticksIn(r.tape.log)
	if r.detour != nil && int(game.Ticks(r.detour.Seconds)) > r.LastTick {
		r.Close()
		return nil, fmt.Errorf("the recording ends at %v s, before %v s", secondsAt(r.LastTick), r.detour.Seconds)
	}
	return r, nil
}

// credible returns a recording's stretches up to where they cannot be true. There is a check for every few steps.
func credible(recording *save.Recording) []save.Stretch {
	log := slices.Clone(recording.Inputs)
	steps, reloads := (len(recording.Checks)+1)*save.CheckEvery, maxReloads
	for i := range log {
		if log[i].Reload != nil {
			reloads--
		}
		if steps == 0 || reloads < 0 {
			return log[:i]
		}
		log[i].Steps = min(max(log[i].Steps, 0), steps)
		steps -= log[i].Steps
	}
	return log
}

func (r *Replay) followReload(reload *save.Reload) {
	if !slices.Equal(reload.Mods, r.recordedMods) {
		r.rules.Mods, r.recordedMods = reload.Mods, reload.Mods
	}
	r.rules.Settings = reload.Settings
	maps.Copy(r.rules.Texts, reload.Files)
	bundle := r.options.LoadVariant(r.rules)
	r.reload(bundle, reload.Data || (r.left && bundle.Rules != r.bundle.Rules))
}

func (r *Replay) takeDetour() {
	detour := r.detour
	r.detour, r.left = nil, true
	if detour.Mods != nil {
		r.rules.Mods = detour.Mods
	}
	r.rules.Sets = slices.Concat(r.rules.Sets, detour.Sets)
	r.Reload(r.options.LoadVariant(r.rules))
}

// Next returns the inputs of the next step, or false at the end. The caller steps the run with them.
func (r *Replay) Next() ([]game.Input, bool) {
	if r.astray == 0 && !r.left && !r.agrees() {
		r.astray = max(r.World.Tick, 1)
	}
	if r.detour != nil && r.World.Tick >= int(game.Ticks(r.detour.Seconds)) {
		r.takeDetour()
	}
	return r.tape.next(r.Run)
}

// agrees compares the run with the recording's check for this step, if it has one.
func (r *Replay) agrees() bool {
	steps, want := r.recorder.at.steps, r.recording
	check := steps/save.CheckEvery - 1
	if steps%save.CheckEvery != 0 || check < 0 || check >= min(len(want.Checks), len(r.recorder.Checks)) {
		return true
	}
	return want.Checks[check] == r.recorder.Checks[check] && (check >= len(want.Sums) || want.Sums[check] == r.recorder.Sums[check])
}

// Finish plays the rest, and returns how the run differed from the recording while it had its rules, or nil.
func (r *Replay) Finish() error {
	for inputs, more := r.Next(); more; inputs, more = r.Next() {
		r.Step(inputs)
	}
	switch {
	case r.astray > 0:
		return fmt.Errorf("the replay differs from the recording by tick %d (%.1f s)", r.astray, float64(r.astray)/game.TicksPerSecond)
	case !r.left && r.recording.Sums != nil && r.Hash() != r.recording.Hash:
		return fmt.Errorf("the replay differs from the recording at its end, tick %d", r.World.Tick)
	}
	return nil
}

// Differences lists the reasons to expect that a replay with a bundle will not be the whole of the run recorded.
func Differences(recording *save.Recording, bundle *mods.Bundle) []string {
	var differences []string
	if recording.Build != Build() {
		differences = append(differences,
			fmt.Sprintf("the recording was made by build %q, and this is %q; the run may go differently", recording.Build, Build()))
	}
	if recording.ContentHash != bundle.Hash {
		differences = append(differences, "the content differs from the recording's; the run may go differently")
	}
	if recording.Cut != "" {
		differences = append(differences, fmt.Sprintf("the recording stops early: %q", recording.Cut))
	}
	if active := activeMods(bundle); !slices.Equal(active, recording.Mods) {
		differences = append(differences, fmt.Sprintf("it was recorded with %s, and is played with %s",
			cmp.Or(strings.Join(recording.Mods, ", "), "no mods"), cmp.Or(strings.Join(active, ", "), "no mods")))
	}
	return differences
}

// Build names what a replay depends on besides content.
func Build() string {
	build := duskward.Version
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" && info.Main.Version != "(devel)" {
		build += " " + info.Main.Version // which names the commit
	}
	return build
}
