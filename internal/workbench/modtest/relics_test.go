package modtest_test

import (
	"slices"
	"strings"
	"testing"

	"duskward/internal/game"
	"duskward/internal/game/rng"
	"duskward/internal/launcher"
	"duskward/internal/mods"
	"duskward/internal/mods/script"
	"duskward/internal/play"
	"duskward/internal/play/bot"
	"duskward/internal/workbench/modtest"
)

func TestTheRuleOfEveryRelicAndBargainIsInEffect(t *testing.T) {
	library, names := runTestsOf(t, "trial")
	untested := slices.DeleteFunc(slices.Clone(library.Bundle().Rules.Relics.Keys), func(id string) bool {
		return slices.Contains(names, strings.TrimPrefix(id, "base:"))
	})
	if len(untested) > 0 {
		t.Errorf("no test is named after %s", strings.Join(untested, ", "))
	}
}

// busyHands walks as its bot does, and works the shutter and every button besides.
type busyHands struct{ bot.Bot }

func (b busyHands) Play(w *game.World, p *game.Player) game.Input {
	in := b.Bot.Play(w, p)
	if w.Tick%150 < 60 {
		in.Own = "shutter"
	}
	if w.Tick%45 == 0 {
		in.Buttons = game.ButtonDash | game.ButtonAbility | game.ButtonInteract
	}
	return in
}

func TestRandomRelicsTogetherNeitherErrNorBreakASave(t *testing.T) {
	library := launcher.Open(mods.Options{Root: t.TempDir(), UserDir: t.TempDir(), Sets: []string{"daynight.start_hour=22"}})
	rules, player := library.Bundle().Rules, busyHands{bot.New("kite")}
	for seed := range uint64(8) {
		dice := rng.New(seed, "relics")
		setup := game.Setup{Seed: seed, Invincible: seed%2 == 0}
		for range 1 + dice.Index(2) {
			setup.Characters = append(setup.Characters, rules.Characters.Keys[dice.Index(len(rules.Characters.Keys))])
		}
		run, err := play.Start(library.Bundle(), setup, play.OptionsFor(library, script.Options{}))
		if err != nil {
			t.Fatal(err)
		}
		w := run.World
		for _, p := range w.Players {
			w.Spawn("base:lamp", p.Pos)
			for _, id := range rules.Relics.Keys {
				if dice.Chance(float64(seed+1) / 8) { // the last run has them all
					w.GiveRelic(p, id)
				}
			}
		}
		resumes := modtest.Resumes{Library: library, Bot: player}
		err = modtest.Night(run, player, 25, func() bool {
			resumes.Follow(run)
			return true
		})
		if problems := append(modtest.Problems(run), resumes.Problems...); err != nil || len(problems) > 0 {
			t.Errorf("seed %d, with %v: %v %v", seed, w.Players[0].Relics, err, problems)
		}
		run.Close()
	}
}
