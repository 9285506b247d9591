package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"

	"duskward/internal/asset/shader"
	"duskward/internal/logging"
	"duskward/internal/mods"
	"duskward/internal/play"
	"duskward/internal/runtime"
	"duskward/internal/save"
	"duskward/internal/ui"
)

// openWindow runs the game until its window closes. begin, if set, takes it past the title.
// Whatever goes wrong is written to the log.
func (f *contentFlags) openWindow(shot string, begin func(*ui.App) error) error {
	userDir, err := mods.FindUserDir(f.userDir)
	if err != nil {
		return err
	}
	root, log := mods.FindRoot(f.root), io.Discard
	if file, err := logging.OpenLog(root, save.Folder{Path: userDir}); err != nil {
		fmt.Fprintln(os.Stderr, "duskward: there will be no log:", err)
	} else {
		defer file.Close() //nolint:errcheck // every line was written as it came
		log = file
	}
	if shot == "" {
		if err := startMonitor(root, userDir); err != nil {
			fmt.Fprintln(log, "duskward: a fatal error will leave no report:", err)
		}
	}
	err = f.runWindow(io.MultiWriter(log, os.Stderr), shot, begin)
	if err != nil {
		fmt.Fprintln(log, "duskward:", describe(err))
	}
	return err
}

func (f *contentFlags) runWindow(out io.Writer, shot string, begin func(*ui.App) error) error {
	state := inheritedState()
	shader.Refused = state.Refused
	library, err := f.open()
	if err != nil {
		return err
	}
	journal := logging.NewJournal(out)
	journal.ReportNew(library.Problems())

	options := ui.Options{Library: library, Journal: journal, Seed: play.NewSeed, Today: play.Today, OpenFolder: openFolder, KeyName: runtime.KeyName}
	options.TodayUTC, options.Paced = play.TodayUTC, true
	if begin == nil {
		options.TitleMode = library.Bundle().Mode
	}
	app := ui.New(options)
	defer app.Close()
	if begin != nil && !state.Resume && !state.InMenus {
		if err := begin(app); err != nil {
			return err
		}
	}
	if n := len(state.Refused); n > 0 {
		app.Restarted(state.Refused[n-1].File, state.Resume)
	}
	journal.ReportNew(library.Problems()) // now with what is wrong with the saves
	ctx, stop := context.WithCancel(context.Background())
	defer stop()
	if shot == "" {
		onInterrupt(ctx, app.Interrupt)
	}
	go library.Follow(ctx, func(*mods.Bundle) { journal.ReportNew(library.Problems()) })
	err = runtime.Run(app, runtime.Options{
		UserDir: library.Options.UserDir, Shot: shot,
		Silent: func(err error) {
			journal.Log("duskward", "the game is silent, as no sound device opens")
			fmt.Fprintln(out, err)
		},
	})
	refusal, refused := errors.AsType[*shader.Refusal](err)
	switch {
	case !refused || shot != "":
		return err
	case len(state.Refused) == maxRestarts:
		return app.Crash(err)
	}
	return &restart{Refused: append(state.Refused, *refusal), Resume: app.Resumable(), InMenus: app.World() == nil}
}
