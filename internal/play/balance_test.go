package play_test

import (
	"errors"
	"flag"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"duskward"
	"duskward/internal/data"
	"duskward/internal/game"
	"duskward/internal/launcher"
	"duskward/internal/mods"
	"duskward/internal/play"
	"duskward/internal/play/bot"
)

// These tests hold the base game to the promises in Docs/BALANCE.md, loosely enough to leave room for tuning.

var wholeNights = flag.Bool("whole-nights", false, "let the bot play each of its ten nights to the end")

func baseGame(t *testing.T, sets ...string) *mods.Bundle {
	t.Helper()
	return baseGameIn(t, t.TempDir(), sets...)
}

func baseGameIn(t *testing.T, root string, sets ...string) *mods.Bundle {
	t.Helper()
	bundle := launcher.Open(mods.Options{Root: root, UserDir: t.TempDir(), NoMods: true, Sets: sets}).Bundle()
	if len(bundle.Diagnostics) > 0 {
		t.Fatal(bundle.Diagnostics)
	}
	return bundle
}

// botsNight lets a bot play for some seconds, or with a negative number to the end.
func botsNight(t *testing.T, bundle *mods.Bundle, setup game.Setup, name string, seconds float64) *play.Run {
	t.Helper()
	run, err := play.Start(bundle, setup, play.Options{})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(run.Close)
	if err := run.Autoplay(bot.New(name), seconds); err != nil {
		t.Fatal(err)
	}
	if problems := run.Problems(); len(problems) > 0 {
		t.Fatal(problems)
	}
	return run
}

func TestStandingStillLosesWithinThreeMinutes(t *testing.T) {
	bundle := baseGame(t)
	for seed := range uint64(5) {
		if w := botsNight(t, bundle, game.Setup{Seed: seed}, "idle", 180).World; w.Outcome != game.Defeat {
			t.Errorf("seed %d: the idle bot is still alive", seed)
		}
	}
}

func TestTheFirstLevelComesWithinTwentySeconds(t *testing.T) {
	bundle := baseGame(t)
	for character := range bundle.Content.Characters.All() {
		for stage := range bundle.Content.Stages.All() {
			setup := game.Setup{Seed: 1, Stage: stage, Characters: []string{character}}
			if botsNight(t, bundle, setup, "kite", 20).Summary().Level < 2 {
				t.Errorf("%s has no level yet on %s", character, stage)
			}
		}
	}
}

// briefNight has every hour, with its bosses and set pieces, in a minute.
const briefNight = "daynight.seconds_per_hour=5"

func TestKeeperUsesTheLightAndKiteDoesNot(t *testing.T) {
	bundle := baseGame(t, "daynight.start_hour=23", "daynight.seconds_per_hour=45", "spawning.custom.tides.midnight.count=600")
	for name, uses := range map[string]bool{"keeper": true, "kite": false} {
		w := botsNight(t, bundle, game.Setup{Seed: 1, Invincible: true}, name, 90).World
		for deed, done := range map[string]bool{
			"beams": w.Damage["base:lantern_beam"] > 0, "lights lamps": w.Flags["learnt_lamp"], "recruits": len(w.Companions) > 0,
		} {
			if done != uses {
				t.Errorf("%s %s: %t", name, deed, done)
			}
		}
	}
}

func TestEveryNightEndsForABotThatStandsStillAndCannotDie(t *testing.T) {
	bundle := baseGame(t, briefNight, "daynight.custom.dawn.closing_seconds=5", "spawning.custom.tides={ _replace = true }")
	for stage := range bundle.Content.Stages.All() {
		if w := botsNight(t, bundle, game.Setup{Stage: stage, Invincible: true}, "idle", 70).World; w.Outcome != game.Defeat {
			t.Errorf("the night on %s is %s", stage, w.Outcome)
		}
	}
}

func TestEachStageBringsOnlyItsOwnEnemies(t *testing.T) {
	bundle := baseGame(t, briefNight, "spawning.custom.variety.elites={_remove=true}", "stages.*.custom.night.draws={_remove=true}")
	for stage := range bundle.Content.Stages.All() {
		w := botsNight(t, bundle, game.Setup{Stage: stage, Invincible: true}, "kite", -1).World
		for id, def := range bundle.Content.Enemies.All() {
			if def.Spawn == nil || def.Spawn.AtHour == nil {
				continue
			}
			if got, belongs := w.Spawned[id], w.OnThisStage(def.Spawn); (got == 1) != belongs {
				t.Errorf("%s came %d times on %s", id, got, stage)
			}
		}
		if w.Spawned["base:rushing_wraith"] == 0 {
			t.Errorf("the last stampede never came on %s", stage)
		}
	}
}

func TestWithOnlyLeftInSidesAllComeFromTheLeft(t *testing.T) {
	root := t.TempDir()
	editSpawnScript(t, root, `{ "left", "right", "top", "bottom" }`, `{ "left" }`)
	// So that none is summoned, or splits from another.
	bundle := baseGameIn(t, root, briefNight, "enemies.*.weapons=[]", "enemies.*.on_death=[]", "weapons.elite_brood.on_fire=[]")
	w := botsNight(t, bundle, game.Setup{Invincible: true}, "idle", 0).World
	for w.Outcome == game.Running {
		w.Step(bot.Inputs(bot.New("idle"), w, nil))
		for _, e := range w.Events {
			// A wall may have moved it some way in.
			if e.Kind == game.Spawned && w.Enemy(e.Name) != nil && w.ViewCentre().X-e.Pos.X < data.ViewWidth/4 {
				t.Fatalf("%s appeared at %v", e.Name, e.Pos)
			}
		}
	}
	if w.Spawned["base:rushing_wraith"] == 0 {
		t.Error("the last stampede never came")
	}
}

func TestWithNoCrowdNothingComes(t *testing.T) {
	root := t.TempDir()
	editSpawnScript(t, root, "CROWD = 1", "CROWD = 0")
	w := botsNight(t, baseGameIn(t, root, briefNight), game.Setup{}, "idle", -1).World
	if health := w.Players[0].Health; len(w.Spawned) > 0 || health.Current < health.Max {
		t.Errorf("%v came, and left %g health", w.Spawned, health.Current)
	}
}

// editSpawnScript puts the built-in spawn.lua in a root, with one change.
func editSpawnScript(t *testing.T, root, from, to string) {
	t.Helper()
	source, err := fs.ReadFile(duskward.Assets(), "Scripts/spawn.lua")
	if err != nil || !strings.Contains(string(source), from) {
		t.Fatalf("spawn.lua has no %s: %v", from, err)
	}
	folder := filepath.Join(root, "Assets", "Scripts")
	edited := strings.Replace(string(source), from, to, 1)
	if err := errors.Join(os.MkdirAll(folder, 0o750), os.WriteFile(filepath.Join(folder, "spawn.lua"), []byte(edited), 0o600)); err != nil {
		t.Fatal(err)
	}
}
