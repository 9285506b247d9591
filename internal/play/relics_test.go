package play

import (
	"testing"

	"duskward/internal/game"
)

func TestAModsScriptedRelicRunsOnceThroughEditsAndAResume(t *testing.T) {
	const rule = `local relics = require("base:relics")
		relics.rule("m:tithe", function(relic)
			relics.every(relic, 1, function(player) relics.payHealth(player, relic.custom.health) end)
			game.on("onHeal", function() game.setGold(game.gold() + 1) end)
		end)`
	dir := t.TempDir()
	writeTo(t, dir, "Mods/m/Scripts/spawn.lua", "")
	writeTo(t, dir, "Mods/m/Scripts/tithe.lua", rule)
	writeTo(t, dir, "Mods/m/Data/relics.toml", `"m:tithe".custom.health = 3`)
	sets := []string{`stages.moor.map=""`}
	library, options := openFolder(dir, sets...)
	run := orFail(Start(library.Bundle(), game.Setup{}, options))
	run.World.GiveRelic(run.World.Players[0], "m:tithe")
	run.Step(nil)
	expect := func(when string, paid float32) {
		t.Helper()
		w, p := run.World, run.World.Players[0]
		for range game.TicksPerSecond + 1 {
			run.Step(nil)
		}
		w.Gold = 0
		healed := w.Heal(p.ID, p.Health.Max)
		run.Step(nil)
		if healed != paid || w.Gold != 1 || len(run.Problems()) > 0 {
			t.Errorf("%s: paid %v health, want %v; the hook ran %v times; %v", when, healed, paid, w.Gold, run.Problems())
		}
	}
	edit := func(name, content string) {
		writeTo(t, dir, name, content)
		library, options = openFolder(dir, sets...)
		run.Reload(library.Bundle())
	}
	expect("at first", 3)
	edit("Mods/m/Data/relics.toml", `"m:tithe".custom.health = 5`)
	expect("after an edit of the data", 5)
	edit("Mods/m/Scripts/tithe.lua", rule+"\nlocal _ = 1")
	expect("after an edit of the script", 5)
	run = orFail(run.Copy(options))
	expect("after a resume", 5)
}
