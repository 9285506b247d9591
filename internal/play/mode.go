package play

import (
	"cmp"
	"slices"

	"duskward/internal/data"
	"duskward/internal/game"
	"duskward/internal/mods"
)

// Mode returns the mode that the run is played in.
func (r *Run) Mode() *data.Mode { return r.bundle.Rules.Mode(r.bundle.Mode) }

// inMode returns a setup with the bundle's mode, and that mode's own defaults for what it leaves open.
func inMode(bundle *mods.Bundle, setup game.Setup) game.Setup {
	mode := bundle.Rules.Mode(bundle.Mode)
	setup.Mode = bundle.Mode
	if len(mode.Stages) > 0 {
		setup.Stage = cmp.Or(setup.Stage, mode.Stages[0])
	}
	if len(mode.Characters) > 0 {
		chosen := setup.Characters
		setup.Characters = slices.Repeat(mode.Characters[:1], max(len(chosen), 1))
		for i, id := range chosen {
			setup.Characters[i] = cmp.Or(id, mode.Characters[0])
		}
	}
	return setup
}

// offered reports whether a player can pick a stage or character. listed is a mode's list of those, which may be empty.
func offered(listed []string, has game.MetaProgress, id string, locked bool) bool {
	if len(listed) > 0 {
		return slices.Contains(listed, id)
	}
	return has.Offers(id, locked)
}

// noteRequest tells the log, once, that a script has asked for a run where nobody will start it.
func (r *Run) noteRequest() {
	if r.noted || r.options.StartsRuns {
		return
	}
	for i := range r.World.Events {
		if e := &r.World.Events[i]; e.Kind == game.RunAsked {
			r.log("duskward", "game.startRun does nothing unless a person is playing; it was asked for "+e.Name)
			r.noted = true
			return
		}
	}
}
