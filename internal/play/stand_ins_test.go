package play

import (
	"testing"

	"duskward/internal/game"
	"duskward/internal/mods/script"
)

func TestAModsCopyOfABaseScriptPlaysAsAnEditInAssetsDoes(t *testing.T) {
	const paying = `game.on("onTick", function() game.setGold(game.gold() + math.random(require("toughness")())) end)`
	edited := newStage(t, map[string]string{
		"Assets/Scripts/weather.lua": paying, "Assets/Scripts/lib/toughness.lua": "return function() return 9 end",
	})
	s := newStage(t, map[string]string{
		"Mods/a/BaseScripts/weather.lua": paying, "Mods/a/BaseScripts/lib/toughness.lua": "return function() return 9 end",
	})
	edited.playTo(90)
	s.playTo(90)
	if s.Hash() != edited.Hash() || s.World.Gold <= 90 {
		t.Fatalf("%v gold, and %v with the edit in Assets/; %v", s.World.Gold, edited.World.Gold, s.Problems())
	}

	s.save("Mods/a/BaseScripts/lib/toughness.lua", "return function() return 3 end")
	s.save("Mods/a/BaseScripts/reticle.lua", `game.on("onTick", function() error("no") end)`)
	s.playTo(180)
	if problems := s.Problems(); len(problems) == 0 || problems[0].Mod != "a" || problems[0].File != "Mods/a/BaseScripts/reticle.lua" {
		t.Errorf("the mod is not blamed: %+v", problems)
	}
	want := s.Hash()
	s.goTo(60)
	for s.redo() {
	}
	if s.Hash() != want {
		t.Error("going back has changed the run")
	}
	s.wantItReplays()

	resumed := orFail(Resume(s.library.Bundle(), orFail(s.Suspend(1)), 1, OptionsFor(s.library, script.Options{})))
	for range 30 {
		s.Step([]game.Input{{}})
		resumed.Step([]game.Input{{}})
	}
	if resumed.Hash() != s.Hash() {
		t.Error("the resumed run differs")
	}
}
