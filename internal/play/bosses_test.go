package play

import (
	"fmt"
	"testing"

	"duskward/internal/game"
)

func TestTheSeedChoosesWhoComesAtMidnight(t *testing.T) {
	library, _ := openFolder(t.TempDir())
	for stage, want := range map[string]string{
		"base:moor": "map[base:lamplighter:true base:sexton:true]", "base:abbey": "map[base:choirmaster:true base:sexton:true]",
		"base:pass": "map[base:avalanche:true base:sexton:true]",
	} {
		met := map[string]bool{}
		for seed := range uint64(5) {
			o := setOutWith(t, library, game.Setup{Seed: seed, Stage: stage})
			o.wait(0.02)
			o.lua("game.setHour(0)")
			o.wait(0.05)
			met[o.lua(`#game.bosses() == 1 and game.getEntity(game.bosses()[1]).type`)] = true
		}
		if fmt.Sprint(met) != want {
			t.Errorf("on %s come %v", stage, met)
		}
	}
}

func TestABossSlainInTheRightLightCountsAsADeed(t *testing.T) {
	library, _ := openFolder(t.TempDir(), "stages.*.wave_size=0")
	for _, deed := range []struct {
		tally, boss, beside string
		want                float64
	}{
		{"queen_at_lamp", "moth_queen_burning", "lamp_lit", 1},
		{"queen_at_lamp", "moth_queen_burning", "lamp", 0},
		{"choirmaster_in_dark", "choirmaster_fortissimo", "lamp", 1},
		{"choirmaster_in_dark", "choirmaster_fortissimo", "lamp_lit", 0},
		{"king_in_gas", "marsh_king_swollen", "gas_fire", 1},
		{"king_in_gas", "marsh_king_swollen", "marsh_gas", 0},
	} {
		o := setOutWith(t, library, game.Setup{Seed: 1})
		o.wait(0.02)
		o.lua(fmt.Sprintf(`boss = game.spawnEntity(%q, 560, 0) game.spawnEntity(%q, 560, 40)`, deed.boss, deed.beside))
		o.wait(0.05)
		o.lua(`game.damage(boss, 1e9, game.players()[1])`)
		o.wait(0.05)
		if got := o.World.Tally["tally"][deed.tally]; float64(got) != deed.want {
			t.Errorf("%s slain beside %s counts %g", deed.boss, deed.beside, got)
		}
	}
}
