package play

import (
	"fmt"
	"strings"
	"testing"

	"duskward/internal/data"
	"duskward/internal/game"
	"duskward/internal/game/vec"
	"duskward/internal/launcher"
	"duskward/internal/play/bot"
)

// stillNight is brief, and has no waves or tides.
func stillNight(t *testing.T, sets ...string) *launcher.Library {
	library, _ := openFolder(t.TempDir(), append(sets, "daynight.seconds_per_hour=1", "spawning.wave_seconds=0.05", "stages.*.wave_size=0",
		"stages.*.custom.night.tides=false", "spawning.custom.events.reach=0", "enemies.*.speed=0")...)
	return library
}

// sights plays a night up to its last hour, and tells what the seed has brought, by topic.
func sights(t *testing.T, library *launcher.Library, setup game.Setup, player string) map[string]string {
	o := setOutWith(t, library, setup)
	w, seen := o.World, map[string]string{}
	w.EachNPC(func(body *game.Body, _ *game.NPCState, def *data.NPC) { seen[def.ID] += fmt.Sprint(body.Pos) })
	o.lua(`game.on("onEntitySpawn", function(id) if game.hasTag(id, "elite") then elite = id end end)`)
	for w.Clock.Hour != 5 {
		o.Step(bot.Inputs(bot.New(player), w, nil))
		for _, e := range w.Events {
			switch enemy := w.Enemy(e.Name); {
			case e.Kind == game.WeatherSet:
				seen["weather"] += fmt.Sprint(w.Clock.Hour, " ", e.Name, " ")
			case e.Kind == game.Spawned && enemy != nil && strings.Contains(fmt.Sprint(enemy.Tags), "elite"):
				seen["elites"] += fmt.Sprint(w.Clock.Hour, " ", e.Name, " ")
				seen["traits"] += o.lua(`game.getSprite(elite)`)
			case e.Kind == game.Spawned && enemy != nil && w.Clock.Hour == 20 && w.Clock.Fraction > 0.1 && seen["piece"] == "":
				seen["piece"] = fmt.Sprintf("%s at %.0f", e.Name, w.Clock.Fraction*20)
			}
		}
		if w.Count(game.ClassEnemy) > 0 {
			o.lua(`for _, id in ipairs(game.entities()) do game.removeEntity(id) end`)
		}
	}
	seen["events"] = o.heard()
	return seen
}

func TestASeedGivesTheSameNightHoweverItIsPlayedAndAnotherSeedAnother(t *testing.T) {
	night := stillNight(t)
	for _, stage := range baseStages {
		first, differs := sights(t, night, game.Setup{Seed: 1, Stage: stage}, "idle"), map[string]bool{}
		if again := sights(t, night, game.Setup{Seed: 1, Stage: stage}, "kite"); fmt.Sprint(again) != fmt.Sprint(first) {
			t.Errorf("%s:\n%v\n%v", stage, first, again)
		}
		for seed := range uint64(2) {
			for topic, seen := range sights(t, night, game.Setup{Seed: seed + 2, Stage: stage}, "idle") {
				differs[topic] = differs[topic] || seen != first[topic]
			}
		}
		for _, topic := range strings.Fields("weather elites traits piece events base:well base:shrine base:beacon base:reliquary") {
			if !differs[topic] {
				t.Errorf("%s has the same %s with three seeds: %s", stage, topic, first[topic])
			}
		}
		if differs["base:leere"] || (!differs["base:pim"] && !differs["base:corvane"]) {
			t.Errorf("on %s these differ: %v", stage, differs)
		}
	}
}

func TestWhatAModSetsIsNotLeftToTheSeed(t *testing.T) {
	night := stillNight(t, "stages.moor.forecast.21='snow'", "stages.moor.people=[{id='well', position=[0, -80]}]",
		"enemies.slime_king.spawn.at_hour=19", "spawning.custom.set_pieces.slime_ring.minute=14")
	for seed := range uint64(3) {
		seen := sights(t, night, game.Setup{Seed: seed}, "idle")
		for topic, want := range map[string]string{
			"weather": "21 base:snow ", "base:well": "{0 -80}", "elites": "19 base:slime_king 22", "piece": "base:slime at 5",
		} {
			if !strings.Contains(seen[topic], want) || (topic == "weather" && seen[topic] != want) {
				t.Errorf("seed %d: %s is %q, not %q", seed, topic, seen[topic], want)
			}
		}
	}
	for _, set := range []string{"stages.moor.weather='snow'", "stages.moor.forecast={_remove=true}"} {
		if weather := sights(t, stillNight(t, set), game.Setup{}, "idle")["weather"]; weather != "" {
			t.Errorf("with %s the weather changes: %s", set, weather)
		}
	}
}

func TestShapesBringJustWhatTheWavesWouldHave(t *testing.T) {
	library, _ := openFolder(t.TempDir(), "spawning.hours.18.per_wave=10", "stages.*.wave_size=1", "enemies.leech.spawn.group=1",
		"enemies.snowling.spawn.group=1", "enemies.*.speed=0", "spawning.custom.formations.seconds=5.5",
		"spawning.custom.formations.from_seconds=0")
	for _, stage := range baseStages {
		o := setOutWith(t, library, game.Setup{Seed: 1, Stage: stage})
		o.lua(`largest, came, now = 0, 0, 0
			game.on("onEntitySpawn", function(id, type) if game.getEntity(id).kind == "enemy" then came, now = came + 1, now + 1 end end)
			game.on("onTick", function() largest, now = math.max(largest, now), 0 end)`)
		o.wait(27.5) // four shapes, of seven waves each
		if got := o.lua("came, largest >= 40"); got != "280, true" {
			t.Errorf("%s: how many came, and whether many came at once: %s", stage, got)
		}
	}
}

func TestStragglersComeRoundInFrontButNotThoseAtALamp(t *testing.T) {
	o := setOut(t, t.TempDir(), game.Setup{Seed: 1}, "stages.*.wave_size=0", "enemies.*.speed=0", "enemies.*.health=1e6")
	o.lua(`left, shade, king = game.spawnEntity("slime", -1100, 0), game.spawnEntity("shade", -1100, 0), game.spawnEntity("slime_king", -1100, 0)
		game.spawnEntity("lamp_lit", -1700, 1500) lured = game.spawnEntity("slime", -1650, 1500)`)
	const ahead = `game.position(left) > 0, game.position(shade) > 0, game.position(king) > 0, game.position(lured) > 0`
	if o.wait(2); o.lua(ahead) != "false, false, false, false" {
		t.Errorf("while the player stands: %s", o.lua(ahead))
	}
	o.until(2, func() bool { return false }, func() (in game.Input) { in.SetMove(vec.V{X: 1}); return in })
	if got := o.lua(ahead); got != "true, false, false, false" {
		t.Errorf("after a walk: %s", got)
	}
}
