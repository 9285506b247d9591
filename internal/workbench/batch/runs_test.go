package batch

import (
	"runtime"
	"testing"

	"duskward/internal/game"
	"duskward/internal/launcher"
	"duskward/internal/mods"
	"duskward/internal/mods/script"
	"duskward/internal/play"
	"duskward/internal/play/bot"
)

// Under -race this shows any write to the content that runs share.
func TestRunsShareTheirContent(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(3))
	library := launcher.Open(mods.Options{Root: "../../..", UserDir: t.TempDir(), Mods: []string{"storm_lich", "damage_meter"}, Sets: []string{"daynight.seconds_per_hour=2"}})
	hashes := map[string]bool{}
	err := InOrder(3, func(_ int, say Say) error {
		run, err := play.Start(library.Bundle(), game.Setup{Seed: 1, Invincible: true}, play.OptionsFor(library, script.Options{}))
		if err != nil {
			return err
		}
		defer run.Close()
		err = run.Autoplay(bot.New(bot.Usual), 22)
		hash := run.Hash()
		say(func() { hashes[hash] = true })
		return err
	})
	if err != nil || len(hashes) != 1 {
		t.Errorf("one seed gave %v, and %v", hashes, err)
	}
}
