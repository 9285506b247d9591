package play

import (
	"testing"

	"duskward/internal/game"
)

func TestARisingTideLaysARelicBesideEachPlayer(t *testing.T) {
	for chance, item := range map[string]string{"0": "base:relic", "1": "base:saints_casket"} {
		o := setOut(t, t.TempDir(), game.Setup{Characters: make([]string, 2)}, "daynight.start_hour=4", "stages.*.wave_size=0",
			"spawning.custom.tides.before_dawn.minute=0", "player.pickup_range=0", "spawning.custom.flotsam.jackpot.chance="+chance)
		o.wait(2)
		o.lua(`game.act("gather")`)
		if o.wait(2); o.World.Tally["picked_up"][item] != 2 {
			t.Errorf("they found %v, not two of %s", o.World.Tally["picked_up"], item)
		}
	}
}

func TestEveryDeedThatUnlocksARelicIsCounted(t *testing.T) {
	o := setOut(t, t.TempDir(), game.Setup{}, "stages.*.wave_size=0", "enemies.slime.speed=0", "enemies.slime.health=100000",
		"player.custom.relic_deeds={crowd=1, long_stand=2, chain=1}", "player.crit_chance=0.3")
	o.lua(`player = game.players()[1] x, y = game.position(player) foe = game.spawnEntity("slime", x + 100, y)
		for _, status in ipairs({ "burn", "chill", "bleed" }) do game.applyStatus(foe, status, 60) end
		game.spawnEntity("lamp", x, y) game.recruit(player, "ives")`)
	o.hide(3.2)
	o.lua(`game.giveItem(player, "gold_coin") game.act("light_lamp")`)
	o.hide(0.1)
	o.wait(0.1)
	o.lua(`game.setStat(player, "oil", 0) game.useAbility(player, "dash") game.useAbility(player, "flare")`)
	o.wait(1.1)
	content := o.World.Content()
	for id, def := range content.Achievements.All() {
		forRelic := len(def.Unlocks) == 1 && content.Relics.Get(def.Unlocks[0]) != nil
		if forRelic && def.Goal.Of == "tally" && o.World.Tally["tally"][def.Goal.Name] == 0 {
			t.Errorf("nothing counted towards %s", id)
		}
	}
}
