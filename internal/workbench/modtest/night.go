package modtest

import (
	"slices"

	"duskward/internal/data/diag"
	"duskward/internal/game"
	"duskward/internal/mods/script"
	"duskward/internal/play"
	"duskward/internal/play/bot"
)

// Night lets a bot play to the end, or for some seconds. After each second it asks whether to go on.
func Night(run *play.Run, player bot.Bot, seconds float64, goOn func() bool) error {
	for played := 0.0; played < seconds && !run.Over() && goOn(); played++ {
		if err := run.Autoplay(player, min(seconds-played, 1)); err != nil {
			return err
		}
	}
	return nil
}

// Check returns what is wrong with the files, and with the top levels of the scripts.
func Check(library *play.Library) diag.List {
	problems := library.Problems()
	run, err := play.Prepare(library.Bundle(), game.Setup{}, library.RunOptions(script.Options{}))
	if err != nil {
		return append(problems, *diag.Errorf(diag.Pos{File: "Data"}, "%v", err))
	}
	defer run.Close()
	return append(problems, Problems(run)...)
}

// Problems returns what a run's scripts and plugins have done wrong.
func Problems(run *play.Run) diag.List {
	return slices.Concat(run.Scripts.Problems(), run.Plugins.Problems())
}
