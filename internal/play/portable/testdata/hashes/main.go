// Command hashes lets a bot play the base game, each mod and each mode under a root, and prints how each run ends.
// TestARunIsTheSameOnEveryProcessor builds it for several.
package main

import (
	"fmt"
	"log"
	"os"

	"duskward/internal/game"
	"duskward/internal/launcher"
	"duskward/internal/mods"
	"duskward/internal/mods/script"
	"duskward/internal/play"
	"duskward/internal/play/bot"
)

func main() {
	root := os.Args[1]
	open := func(mode string, ids ...string) *launcher.Library {
		return launcher.Open(mods.Options{
			Root: root, Mods: ids, NoMods: len(ids) == 0, Choices: func() mods.Choices { return mods.Choices{Mode: mode} },
			Sets: []string{ // a whole night in 72 seconds, with tides that an emulator can bear
				"daynight.seconds_per_hour=6", "spawning.custom.tides.midnight.count=400", "spawning.custom.tides.midnight.flow=20",
				"spawning.custom.tides.before_dawn.count=400", "spawning.custom.tides.before_dawn.flow=20",
			},
		})
	}
	base := open("")
	for _, stage := range base.Bundle().Content.Stages.Keys {
		night(base, stage, game.Setup{Stage: stage, Characters: []string{"", ""}}, 75)
	}
	for _, mod := range base.Bundle().Mods {
		seconds := 25.0
		if mod.ID == "horde" || mod.ID == "gnat_swarm" {
			seconds = 5
		}
		library := open("", mod.ID)
		stages := library.Bundle().Rules.Stages.Keys
		night(library, mod.ID, game.Setup{Stage: stages[len(stages)-1]}, seconds) // the mod's own, if it has one
		for _, mode := range library.Bundle().Rules.Modes.Keys {
			night(open(mode, mod.ID), mode, game.Setup{}, seconds)
		}
	}
}

func night(library *launcher.Library, name string, setup game.Setup, seconds float64) {
	setup.Seed, setup.Invincible = 7, true
	run, err := play.Start(library.Bundle(), setup, play.OptionsFor(library, script.Options{}))
	if err == nil {
		err = run.Autoplay(bot.New("keeper"), seconds)
	}
	if err != nil {
		log.Fatal(name, ": ", err)
	}
	s, sums := run.Summary(), run.Recording().Sums
	fmt.Println(name, s.Seconds, s.Kills, s.Errors, s.Hash, sums[len(sums)-1])
	run.Close()
}
