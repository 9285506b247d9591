package play

import (
	"fmt"
	"runtime/debug"

	"duskward"
	"duskward/internal/game"
	"duskward/internal/mods"
	"duskward/internal/save"
)

// Replay feeds a recording's inputs to a new run, and checks that it goes the same way.
type Replay struct {
	*Run
	recording *save.Recording

	stretch, within, steps int
	// astray is the tick by which the run was first seen to differ, or 0.
	astray int
}

// NewReplay begins a replay.
func NewReplay(bundle *mods.Bundle, recording *save.Recording, options Options) (*Replay, error) {
	options.Profile = recording.Profile
	replay := &Replay{recording: recording}
	var err error
	if recording.From != nil {
		replay.Run, err = Resume(bundle, recording.From, recording.FromSlot, options)
	} else {
		replay.Run, err = Start(bundle, recording.Setup, options)
	}
	return replay, err
}

// Next returns the inputs of the next step, or false at the end. The caller steps the run with them.
func (r *Replay) Next() ([]game.Input, bool) {
	if r.astray == 0 && !r.agrees() {
		r.astray = max(r.World.Tick, 1)
	}
	// A recording has a check for every few steps, so a count of steps past them is false.
	mostSteps := (len(r.recording.Checks) + 1) * save.CheckEvery
	for ; r.stretch < len(r.recording.Inputs) && r.steps < mostSteps; r.stretch, r.within = r.stretch+1, 0 {
		stretch := &r.recording.Inputs[r.stretch]
		if stretch.SavedTo != nil {
			r.Scripts.Saving(*stretch.SavedTo)
		}
		if r.within < stretch.Steps {
			r.within, r.steps = r.within+1, r.steps+1
			return stretch.Inputs, true
		}
	}
	return nil, false
}

// agrees compares the run with the recording's check for this step, if it has one.
func (r *Replay) agrees() bool {
	check, want := r.steps/save.CheckEvery-1, r.recording
	if r.steps%save.CheckEvery != 0 || check < 0 || check >= min(len(want.Checks), len(r.recorder.Checks)) {
		return true
	}
	return want.Checks[check] == r.recorder.Checks[check] && (check >= len(want.Sums) || want.Sums[check] == r.recorder.Sums[check])
}

// Finish plays the rest, and returns how the run differed from the recording, or nil.
func (r *Replay) Finish() error {
	for inputs, more := r.Next(); more; inputs, more = r.Next() {
		r.Step(inputs)
	}
	switch {
	case r.astray > 0:
		return fmt.Errorf("the replay differs from the recording by tick %d (%.1f s)", r.astray, float64(r.astray)/game.TicksPerSecond)
	case r.recording.Sums != nil && r.Hash() != r.recording.Hash:
		return fmt.Errorf("the replay differs from the recording at its end, tick %d", r.World.Tick)
	}
	return nil
}

// Differences lists the reasons to expect that a replay will not be the whole of the run recorded.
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
