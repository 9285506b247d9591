package modtest

import (
	"slices"

	"duskward/internal/data/diag"
	"duskward/internal/game"
	"duskward/internal/launcher"
	"duskward/internal/mods/script"
	"duskward/internal/play"
	"duskward/internal/play/bot"
)

// Night lets a bot play to the end, or for some seconds. After each second it runs the draw functions, and asks whether to go on.
func Night(run *play.Run, player bot.Bot, seconds float64, goOn func() bool) error {
	for played := 0.0; played < seconds && !run.Over() && goOn(); played++ {
		if err := run.Autoplay(player, min(seconds-played, 1)); err != nil {
			return err
		}
		run.Scripts.DrawUnseen()
	}
	return nil
}

// Check returns what is wrong with the files, with the top levels of the scripts, and with what they draw in the menus.
func Check(library *launcher.Library) diag.List {
	problems := library.Problems()
	run, err := play.Prepare(library.Bundle(), game.Setup{}, play.OptionsFor(library, script.Options{}))
	if err != nil {
		return append(problems, *diag.Errorf(diag.Pos{File: "Data"}, "%v", err))
	}
	defer run.Close()
	run.Scripts.DrawUnseen()
	return append(problems, Problems(run)...)
}

// Problems returns what a run's scripts and plugins have done wrong.
func Problems(run *play.Run) diag.List {
	return slices.Concat(run.Scripts.Problems(), run.Plugins.Problems())
}

// resumeEvery and resumeFor are the seconds between two trials of a save, and how long each is followed.
const resumeEvery, resumeFor = 60, 5

// Resumes checks, beside a run, that a save of it goes on as the run does.
type Resumes struct {
	Library *launcher.Library
	Bot     bot.Bot
	// Problems holds the first difference.
	Problems diag.List

	twin           *play.Run
	seconds, since int
}

// Follow is to be called each second.
func (r *Resumes) Follow(run *play.Run) {
	r.seconds = int(run.World.Seconds())
	switch {
	case len(r.Problems) > 0:
	case r.twin != nil && r.seconds >= r.since+resumeFor:
		r.Finish(run)
	case r.twin == nil && r.seconds%resumeEvery == 1:
		twin, err := run.Copy(play.OptionsFor(r.Library, script.Options{}))
		if err != nil {
			r.Problems.Add("", diag.Errorf(diag.Pos{File: "Data"}, "at %d s the run cannot be saved and resumed: %v", r.seconds, err))
		}
		r.twin, r.since = twin, r.seconds
	}
}

// Finish brings the save that is being followed level with the run, and compares the two.
func (r *Resumes) Finish(run *play.Run) {
	if r.twin == nil {
		return
	}
	defer r.twin.Close()
	err := r.twin.Autoplay(r.Bot, run.World.Seconds()-r.twin.World.Seconds())
	if err != nil || r.twin.Hash() != run.Hash() {
		r.Problems.Add("", diag.Errorf(diag.Pos{File: "Scripts"},
			"a run that is saved at %d s and resumed differs from the unbroken one by %.0f s", r.since, run.World.Seconds()))
	}
	r.twin = nil
}
