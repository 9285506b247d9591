// Package play is one run: content, world, scripts and recording. The window and the headless
// commands drive the same Run.
package play

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"duskward/internal/data"
	"duskward/internal/data/diag"
	"duskward/internal/game"
	"duskward/internal/launcher"
	"duskward/internal/mods"
	"duskward/internal/mods/plugin"
	"duskward/internal/mods/script"
	"duskward/internal/save"
)

// ErrUnplayable says that no run can begin.
var ErrUnplayable = errors.New("there is no character or no stage to play; duskward check says what is wrong")

// Options are what a Run needs besides content and a setup.
type Options struct {
	script.Options
	// Sets are those of the command line, for saves and recordings to note.
	Sets []string
	// StartsRuns is set if whoever drives the run carries out game.startRun.
	StartsRuns bool
	// LoadVariant, if set, gives a replay the rules that its recording carries.
	LoadVariant func(mods.Variant) *mods.Bundle
	// Detour, if set, makes a replay leave its recording's rules.
	Detour *Detour
}

// OptionsFor returns the options for a run of a library's content.
func OptionsFor(library *launcher.Library, scripts script.Options) Options {
	return Options{Options: scripts, Sets: library.Options.Sets, LoadVariant: library.LoadVariant}
}

// Run is a world with its scripts.
type Run struct {
	World   *game.World
	Scripts *script.Host
	Plugins *plugin.Host

	bundle   *mods.Bundle
	options  Options
	recorder recorder
	// timeline is nil unless the run can go back.
	timeline *timeline
	// stepping is set within a step, and quiet while what has been logged once happens again.
	stepping, quiet bool
	// noted is set once the log has been told that game.startRun does nothing here.
	noted bool
	// absent lists the mods that a save without a mode had and the run lacks. Its mode may be one of theirs.
	absent []string
}

// Prepare makes a run whose scripts have run their top level, and that has not begun.
func Prepare(bundle *mods.Bundle, setup game.Setup, options Options) (*Run, error) {
	if !bundle.Rules.Playable() {
		return nil, ErrUnplayable
	}
	r := &Run{World: game.New(bundle.Rules, inMode(bundle, setup)), bundle: bundle, options: options}
	r.Plugins = plugin.New(r.World, bundle, r.report)
	r.Scripts = script.New(r.World, bundle, r.scriptOptions())
	return r, nil
}

func (r *Run) scriptOptions() script.Options {
	options := r.options.Options
	options.Log, options.Report = r.log, r.report
	return options
}

func (r *Run) log(mod, text string) {
	if r.options.Log != nil && !r.quiet {
		r.options.Log(mod, text)
	}
}

func (r *Run) report(problem diag.Diagnostic) {
	if r.timeline != nil && r.stepping && problem.Severity == diag.Error {
		r.timeline.noteFailure(problem, r.World.Tick)
	}
	if r.options.Report != nil && !r.quiet {
		r.options.Report(problem)
	}
}

// Start begins a run.
func Start(bundle *mods.Bundle, setup game.Setup, options Options) (*Run, error) {
	r, err := Prepare(bundle, setup, options)
	if err != nil {
		return nil, err
	}
	r.recorder.begin(save.Recording{Origin: r.origin(), Setup: inMode(bundle, setup), Profile: options.Profile})
	r.Scripts.Start()
	r.noteRequest()
	return r, nil
}

// Step advances the run by one step. Like all that changes a run that has gone back, it drops what came after.
func (r *Run) Step(inputs []game.Input) {
	step := save.Stretch{Steps: 1, Inputs: inputs}
	if r.recorder.on {
		step.Chosen = chosenIn(r.World, inputs)
	}
	r.do(step)
	if len(r.recorder.Inputs) >= maxStretches && r.recorder.on {
		r.CutRecording("it had grown too long")
		if r.timeline != nil {
			r.recorder = recorder{on: true, finished: r.recorder.finished}
			r.keepTimeline()
		}
	}
}

// do logs something and carries it out, in that order, so that what panics is in the recording.
func (r *Run) do(s save.Stretch) (result string) {
	r.dropFuture()
	r.recorder.add(s)
	return r.perform(&s)
}

// perform carries out one step of a stretch, or whatever else it stands for. Only the console has a result.
func (r *Run) perform(s *save.Stretch) (result string) {
	switch w := r.World; {
	case s.Steps > 0:
		r.stepping = true
		w.Step(s.Inputs)
		r.stepping = false
		r.recorder.check(r)
		r.noteRequest()
		r.followTimeline()
	case s.SavedTo != nil:
		r.Scripts.Saving(*s.SavedTo)
	case s.Reload != nil:
		r.bundle = r.bundleOf(s.Reload)
		if s.Reload.Data {
			w.SetContent(r.bundle.Rules)
		}
		r.Plugins.Reload(r.bundle)
		r.Scripts.Reload(r.bundle)
	case s.Console != nil:
		return r.Scripts.EvalIn(script.Scope{Mod: s.Console.Mod, File: s.Console.File}, s.Console.Line)
	case s.Spawn != "":
		const distance = 200
		w.Spawn(s.Spawn, w.Players[0].Pos.Add(w.Players[0].Facing.Scale(distance)))
	}
	return ""
}

// Over reports whether the run has been won or lost.
func (r *Run) Over() bool { return r.World.Outcome != game.Running }

// Reload makes the run go on with other content, and reports whether the rules have changed. Settings,
// the language, pictures and sounds never touch it.
func (r *Run) Reload(bundle *mods.Bundle) bool {
	return r.reload(bundle, bundle.Rules != r.bundle.Rules)
}

// reload has the world take the data over if withData is set, whether or not that is new.
func (r *Run) reload(bundle *mods.Bundle, withData bool) bool {
	if !bundle.Rules.Playable() {
		return false
	}
	before, after := bundle.Changes(r.bundle)
	r.recorder.keepOriginals(before)
	if !withData && bundle.SameRules(r.bundle) {
		r.bundle = bundle
		return false
	}
	r.dropFuture()
	reload := &save.Reload{Mods: activeMods(bundle), Settings: bundle.Settings, Files: after, Data: withData}
	if r.recorder.finished != nil {
		reload.Files = nil
	} else if r.recorder.on && !r.recorder.hasRoomFor(reload) {
		r.CutRecording("the rules were changed too often")
	}
	r.bundle = bundle
	r.do(save.Stretch{Reload: reload})
	r.keepRules(reload)
	return true
}

// Close releases the run's scripts and plugins.
func (r *Run) Close() {
	r.Scripts.Close()
	r.Plugins.Close()
}

// Problems returns what is wrong with the content and its scripts.
func (r *Run) Problems() diag.List {
	return slices.Concat(r.bundle.Diagnostics, r.Scripts.Problems(), r.Plugins.Problems())
}

func (r *Run) origin() save.Origin {
	origin := save.Origin{
		Build: Build(), Mods: activeMods(r.bundle), Mode: cmp.Or(r.bundle.Mode, data.NoMode), ContentHash: r.bundle.Hash,
		Settings: r.bundle.Settings, Sets: data.WithoutPreferences(r.options.Sets),
	}
	for _, mod := range r.bundle.Mods {
		if !mod.Active && !mod.Enabled && !mod.Spare {
			origin.ModsOff = append(origin.ModsOff, mod.ID)
		}
	}
	return origin
}

func activeMods(bundle *mods.Bundle) []string {
	ids := []string{}
	for _, mod := range bundle.Mods {
		if mod.Active {
			ids = append(ids, mod.ID)
		}
	}
	return ids
}

func (r *Run) snapshot() (*save.Run, error) {
	world, worldErr := r.World.Snapshot()
	scripts, scriptsErr := json.Marshal(r.Scripts.Snapshot())
	w := r.World
	saved := &save.Run{Origin: r.origin(), Clock: w.Clock, Level: w.Players[0].Level, World: world, Scripts: scripts}
	if r.Mode().Rewards && w.Earns() {
		saved.Gold = w.Gold
	}
	if len(r.absent) > 0 {
		saved.Mode, saved.Mods = "", append(saved.Mods, r.absent...)
	}
	return saved, errors.Join(worldErr, scriptsErr)
}

// Hash sums up the state of the world and of the scripts.
func (r *Run) Hash() string {
	world, err := r.World.Snapshot()
	if err != nil {
		return "unsaveable: " + err.Error()
	}
	sum := sha256.New()
	sum.Write(world)
	r.Scripts.Digest(sum)
	return hex.EncodeToString(sum.Sum(nil)[:16])
}

// Suspend tells scripts that the run is being saved in a slot, and returns it as it then is.
func (r *Run) Suspend(slot int) (*save.Run, error) {
	r.do(save.Stretch{SavedTo: &slot})
	return r.snapshot()
}

// Resume goes on with a suspended run. With the same content it goes exactly as it would have.
func Resume(bundle *mods.Bundle, saved *save.Run, slot int, options Options) (*Run, error) {
	r, err := restore(bundle, saved, options)
	if err != nil {
		return nil, err
	}
	r.recorder.begin(save.Recording{Origin: r.origin(), Setup: r.World.Setup, Profile: options.Profile, From: saved, FromSlot: slot})
	r.Scripts.Loaded(slot)
	return r, nil
}

// Copy returns a run that has been through a save, without telling scripts of one. It has no recording.
func (r *Run) Copy(options Options) (*Run, error) {
	saved, err := r.snapshot()
	if err != nil {
		return nil, err
	}
	return restore(r.bundle, saved, options)
}

func restore(bundle *mods.Bundle, saved *save.Run, options Options) (*Run, error) {
	if !bundle.Rules.Playable() {
		return nil, ErrUnplayable
	}
	var kept script.Saved
	world, err := game.Restore(bundle.Rules, saved.World)
	if err = errors.Join(err, json.Unmarshal(saved.Scripts, &kept)); err != nil {
		return nil, fmt.Errorf("the saved run %w: %w", save.ErrDamaged, err)
	}
	if saved.ContentHash != bundle.Hash {
		kept.Strikes = nil
	}
	world.Setup.Mode = bundle.Mode
	r := &Run{World: world, bundle: bundle, options: options}
	if saved.Mode == "" && bundle.Mode == "" {
		r.absent = r.missingMods(saved)
	}
	r.Plugins = plugin.New(world, bundle, r.report)
	r.Scripts = script.Resume(world, bundle, kept, r.scriptOptions())
	return r, nil
}

// Absences says what a resumed run was saved with and now lacks, or is empty if it lacks nothing.
func (r *Run) Absences(saved *save.Run) (missingMods, missingIDs string) {
	return strings.Join(r.missingMods(saved), ", "), strings.Join(r.World.Missing(), ", ")
}

func (r *Run) missingMods(saved *save.Run) []string {
	active := activeMods(r.bundle)
	return slices.DeleteFunc(slices.Clone(saved.Mods), func(id string) bool { return slices.Contains(active, id) })
}
