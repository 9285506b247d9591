package main

import (
	"cmp"
	"fmt"
	"math"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"duskward/internal/data/tree"
	"duskward/internal/game"
	"duskward/internal/mods"
	"duskward/internal/play"
	"duskward/internal/play/bot"
	"duskward/internal/play/progress"
	"duskward/internal/ui"
)

// runFlags choose a run, for play and sim alike.
type runFlags struct {
	ladderFlags
	seed                              uint64
	stage, character, difficulty, bot string
	date, companion                   string
	players                           int
	invincible, endless, unlockAll    bool
}

func (f *runFlags) register(cmd *cobra.Command, defaultBot string) {
	f.ladderFlags.register(cmd)
	flags := cmd.Flags()
	flags.StringVar(&f.stage, "stage", "", "the `id` of the stage")
	flags.StringVar(&f.character, "character", "", "the `id` of the character")
	flags.StringVar(&f.difficulty, "difficulty", "", "the `id` of the difficulty")
	flags.StringVar(&f.date, "date", "", "the `day` on which scripts are told that the run began, as 2026-12-31")
	flags.StringVar(&f.companion, "companion", "", "the `id` of the one companion who comes along from the start, or none for nobody at all")
	flags.BoolVar(&f.unlockAll, "unlock-all", false, "offer all that achievements unlock")
	flags.BoolVar(&f.endless, "endless", false, "go on past dawn")
	flags.StringVar(&f.bot, "bot", defaultBot, "the `name` of the bot that plays: "+strings.Join(bot.Names, ", "))
	flags.IntVar(&f.players, "players", 1, fmt.Sprint("how many play, up to ", game.MaxPlayers))
	flags.BoolVar(&f.invincible, "invincible", false, "nothing hurts the players")
}

func (f *runFlags) check() error {
	if f.bot != "" && bot.New(f.bot) == nil {
		return usagef("--bot %q: choose from %s", f.bot, strings.Join(bot.Names, ", "))
	}
	if f.players < 1 || f.players > game.MaxPlayers {
		return usagef("--players must be from 1 to %d", game.MaxPlayers)
	}
	if _, err := time.Parse(time.DateOnly, f.date); f.date != "" && err != nil {
		return usagef("--date %q is no day; write the year, month and day, as in 2026-12-31", f.date)
	}
	return f.refuseBesideDaily()
}

func (f *runFlags) setup(bundle *mods.Bundle) (game.Setup, error) {
	setup, err := f.chosen(bundle)
	if err != nil {
		return setup, err
	}
	return f.apply(bundle, setup)
}

func (f *runFlags) chosen(bundle *mods.Bundle) (game.Setup, error) {
	mode := bundle.Content.Mode(bundle.Mode)
	stage, stageErr := resolveFlag(bundle, "stage", f.stage, "stages", mode.Stages)
	difficulty, difficultyErr := resolveFlag(bundle, "difficulty", f.difficulty, "difficulty", nil)
	character, characterErr := resolveFlag(bundle, "character", f.character, "characters", mode.Characters)
	party, partyErr := f.party(bundle)
	var has game.MetaProgress
	if f.unlockAll {
		has.Unlocked = progress.Unlockable(bundle.Content)
	}
	return game.Setup{
		Seed: f.seed, Stage: stage, Difficulty: difficulty, Characters: slices.Repeat([]string{character}, f.players),
		Invincible: f.invincible, Endless: f.endless, Mode: bundle.Mode, Date: f.date, Party: party, Progress: has,
	}, cmp.Or(stageErr, difficultyErr, characterErr, partyErr)
}

func (f *runFlags) party(bundle *mods.Bundle) (*[]string, error) {
	switch {
	case f.companion == "":
		return nil, nil
	case strings.EqualFold(f.companion, "none"):
		return &[]string{}, nil
	}
	id, err := resolveFlag(bundle, "companion", f.companion, "companions", nil)
	return &[]string{id}, err
}

// resolveFlag takes a bare name as the mode's mod would write it. offered lists what the mode allows, unless it is empty.
func resolveFlag(bundle *mods.Bundle, flag, name, kind string, offered []string) (string, error) {
	if name == "" {
		return "", nil
	}
	id, err := bundle.Content.Resolve(name, cmp.Or(bundle.Content.Mode(bundle.Mode).Mod(), tree.Base), kind)
	switch {
	case err != nil:
		return "", usagef("--%s: %w", flag, err)
	case id == "":
		return "", usagef("--%s: a mod has removed %q", flag, name)
	case len(offered) > 0 && !slices.Contains(offered, id):
		return "", usagef("--%s: the mode %s does not offer %q; choose from %s", flag, bundle.Mode, name, strings.Join(offered, ", "))
	}
	return id, nil
}

func checkSeconds(flag string, seconds float64) error {
	const most = 1e7
	if math.IsNaN(seconds) || seconds < 0 || seconds > most {
		return usagef("--%s must be from 0 to %.0f", flag, most)
	}
	return nil
}

func playCommand(content *contentFlags) *cobra.Command {
	var run runFlags
	var startAt float64
	var shot string
	cmd := &cobra.Command{
		Use:   "play",
		Short: "Go straight into a run",
		Long: `Opens the window on a run, without the title screen. It is the quick way to see a change:
--start-at lets a bot play up to the moment that you care about, and then hands over.

Such a run is practice, and counts for nothing in your profile. So is one with a bot, --invincible or --unlock-all,
and any while you have a run suspended, which it leaves alone.`,
		Example: `  duskward play --start-at 440 --invincible        just before the midnight boss
  duskward play --bot kite --seed 7                watch a bot
  duskward play --mods arena --mode arena          play a mod's mode
  duskward play --start-at 300 --shot night.png    save one frame, and exit`,
		Args: cobra.NoArgs,
		RunE: action(func(cmd *cobra.Command, _ []string) error {
			if err := cmp.Or(run.check(), checkSeconds("start-at", startAt)); err != nil {
				return err
			}
			if shot != "" && !strings.EqualFold(filepath.Ext(shot), ".png") {
				return usagef("--shot must name a .png file")
			}
			if !cmd.Flags().Changed("seed") {
				run.seed = play.NewSeed()
			}
			if run.bot == "" && !run.daily { // a bot plays as in sim
				run.date = cmp.Or(run.date, play.Today())
			}
			return content.openWindow(shot, func(app *ui.App) error {
				setup, err := run.setup(app.Bundle())
				if err != nil || !app.Bundle().Content.Playable() { // the window then says what is wrong
					return err
				}
				return app.Play(play.Launch{Setup: setup, Bot: bot.New(run.bot), StartAt: startAt, Practice: shot != ""})
			})
		}),
	}
	run.register(cmd, "")
	cmd.Flags().Uint64Var(&run.seed, "seed", 0, "the `number` that all chance follows from (default: a random one)")
	cmd.Flags().Float64Var(&startAt, "start-at", 0, "let a bot play these `seconds` first")
	cmd.Flags().StringVar(&shot, "shot", "", "save the first frame to this `FILE.png`, and exit")
	return cmd
}
