package script_test

import (
	"strings"
	"testing"

	"duskward/internal/game"
	"duskward/internal/play"
	"duskward/internal/play/bot"
)

func init() { examples["arena"] = arenaOfWaves }

// arenaOfWaves plays the mode with and without shopping, which is what decides it.
func arenaOfWaves(t *testing.T) {
	b := shipped(t, "arena")
	wantEqual(t, "it has its mode", b.library.UseMode("arena:arena"), true)
	for shops, outcome := range map[bool]game.Outcome{false: game.Defeat, true: game.Victory} {
		b.adopt(play.Start(b.library.Bundle(), game.Setup{Seed: 1}, b.options()))
		for !b.Over() {
			must(t, b.Autoplay(bot.New(bot.Usual), 1))
			for i := 0; shops && i < 12 && strings.HasSuffix(b.Scripts.Interface().Screen, ":shop"); i++ {
				b.press("arena:" + [...]string{"buy4", "buy3", "buy2", "buy1"}[i%4])
			}
		}
		t.Logf("shopping %v: %s at %.0f s with %.0f gold", shops, b.World.Outcome, b.World.Seconds(), b.World.Gold)
		wantEqual(t, "the outcome", b.World.Outcome, outcome)
		b.wantClean()
	}
}
