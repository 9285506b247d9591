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
	// Settings and Sets are the layers that lie in no mod, for saves and recordings to note.
	Settings, Sets []string
	// StartsRuns is set if whoever drives the run carries out game.startRun.
	StartsRuns bool
}

// OptionsFor returns the options for a run of a library's content.
func OptionsFor(library *launcher.Library, scripts script.Options) Options {
	return Options{Options: scripts, Settings: library.Assignments(), Sets: library.Options.Sets}
}

// Run is a world with its scripts.
type Run struct {
	World   *game.World
	Scripts *script.Host
	Plugins *plugin.Host

	bundle   *mods.Bundle
	options  Options
	recorder recorder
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
	r.Plugins = plugin.New(r.World, bundle, options.Report)
	r.Scripts = script.New(r.World, bundle, options.Options)
	return r, nil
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

// Step advances the run by one step.
func (r *Run) Step(inputs []game.Input) {
	r.recorder.add(inputs) // first, so that a step which panics is in the recording
	r.World.Step(inputs)
	r.recorder.check(r)
	r.noteRequest()
	if len(r.recorder.Inputs) >= maxStretches {
		r.CutRecording("it had grown too long")
	}
}

// Over reports whether the run has been won or lost.
func (r *Run) Over() bool { return r.World.Outcome != game.Running }

// Reload makes the run go on with other content, and reports whether the rules have changed. If so,
// its recording ends here. Settings, the language, pictures and sounds never touch it.
func (r *Run) Reload(bundle *mods.Bundle) bool {
	before := r.bundle
	if !bundle.Rules.Playable() {
		return false
	}
	r.bundle = bundle
	if bundle.SameRules(before) {
		return false
	}
	r.CutRecording("the content was changed")
	r.World.SetContent(bundle.Rules)
	r.Plugins.Reload(bundle)
	r.Scripts.Reload(bundle)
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
		Build: Build(), Mods: []string{}, Mode: cmp.Or(r.bundle.Mode, data.NoMode), ContentHash: r.bundle.Hash,
		Settings: data.WithoutPreferences(r.options.Settings), Sets: data.WithoutPreferences(r.options.Sets),
	}
	for _, mod := range r.bundle.Mods {
		if mod.Active {
			origin.Mods = append(origin.Mods, mod.ID)
		} else if !mod.Enabled && !mod.Spare {
			origin.ModsOff = append(origin.ModsOff, mod.ID)
		}
	}
	return origin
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
	r.recorder.saved(slot)
	r.Scripts.Saving(slot)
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
	r.Plugins = plugin.New(world, bundle, options.Report)
	r.Scripts = script.Resume(world, bundle, kept, options.Options)
	return r, nil
}

// Absences says what a resumed run was saved with and now lacks, or is empty if it lacks nothing.
func (r *Run) Absences(saved *save.Run) (missingMods, missingIDs string) {
	return strings.Join(r.missingMods(saved), ", "), strings.Join(r.World.Missing(), ", ")
}

func (r *Run) missingMods(saved *save.Run) []string {
	active := r.origin().Mods
	return slices.DeleteFunc(slices.Clone(saved.Mods), func(id string) bool { return slices.Contains(active, id) })
}
