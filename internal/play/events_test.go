package play

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"duskward/internal/data"
	"duskward/internal/game"
	"duskward/internal/game/vec"
	"duskward/internal/launcher"
	"duskward/internal/mods/script"
	"duskward/internal/play/bot"
	"duskward/internal/play/progress"
)

var (
	baseStages = []string{"base:moor", "base:abbey", "base:pass", "base:fen"}
	eventKinds = strings.Fields("watchfire pilgrim barrow vigil oil_thief moth_nest dream_stone ember idol drowned_bell")
)

// outing is a run of the base game whose events are written down.
type outing struct {
	*testing.T
	*Run
}

func setOut(t *testing.T, root string, setup game.Setup, sets ...string) outing {
	t.Helper()
	library, _ := openFolder(root, sets...)
	return setOutWith(t, library, setup)
}

func setOutWith(t *testing.T, library *launcher.Library, setup game.Setup) outing {
	setup.Invincible, setup.Progress.Unlocked = true, progress.Unlockable(library.Bundle().Rules)
	options := OptionsFor(library, script.Options{})
	o := outing{t, orFail(Start(library.Bundle(), setup, options))}
	t.Cleanup(func() {
		if problems := o.Problems(); len(problems) > 0 {
			t.Error(problems)
		}
		o.Close()
	})
	o.lua(`heard = {} game.on("base:event", function(e) table.insert(heard, e.kind .. " " .. e.stage) end)`)
	return o
}

// only has both sides call one kind, on a stage without waves.
func only(kind string) []string {
	sets := []string{"stages.*.wave_size=0", "stages.fen.custom.night.gas={_remove=true}"}
	for _, other := range eventKinds {
		if other != kind {
			sets = append(sets, "spawning.custom.events.kinds."+other+"={_remove=true}")
		}
	}
	return sets
}

func (o outing) lua(line string) string { return strings.Trim(o.Scripts.Eval(line), `"`) }

func (o outing) heard() string { return o.lua(`table.concat(heard, ", ")`) }

// until steps with what the first player does, and lets a bot choose the cards.
func (o outing) until(seconds float64, done func() bool, play func() game.Input) {
	for end := o.World.Seconds() + seconds; o.World.Seconds() < end && !o.Over() && !done(); {
		inputs := bot.Inputs(bot.New("idle"), o.World, nil)
		if inputs[0].Order.Verb == "" {
			inputs[0] = play()
		}
		o.Step(inputs)
	}
}

func (o outing) wait(seconds float64) { o.until(seconds, func() bool { return false }, standStill) }

func standStill() game.Input { return game.Input{} }

func (o outing) hears(word string) func() bool {
	return func() bool { return o.World.Tick%6 == 0 && strings.Contains(o.heard(), word) }
}

// calls lists where the NPCs with the tag "event" stand, the nearest first.
func (o outing) calls() (places []vec.V) {
	o.World.EachNPC(func(body *game.Body, _ *game.NPCState, def *data.NPC) {
		if slices.Contains(def.Tags, "event") {
			places = append(places, body.Pos)
			if def.Pointed != "always" {
				o.Errorf("%s is not pointed at", def.ID)
			}
		}
	})
	from := o.World.Players[0].Pos
	slices.SortFunc(places, func(a, b vec.V) int { return int(a.Sub(from).Len() - b.Sub(from).Len()) })
	return places
}

// answer walks to the nearest call, stays there and keeps pressing interact.
func (o outing) answer() (in game.Input) {
	from := o.World.Players[0].Pos
	if calls := o.calls(); len(calls) > 0 && !calls[0].Within(from, 30) {
		path, _ := o.World.FindPath(nil, from, calls[0])
		if path = slices.DeleteFunc(path, func(corner vec.V) bool { return corner.Within(from, 4) }); len(path) > 0 {
			in.SetMove(path[0].Sub(from).Unit())
		}
	}
	if o.World.Tick%10 == 0 {
		in.Buttons = game.ButtonInteract
	}
	return in
}

func (o outing) beginEvent() {
	o.Helper()
	o.wait(2) // for the lamps
	o.lua(`npcs = game.count("npc") game.setHour(19)`)
	if o.until(20, o.hears("begun"), o.answer); !strings.Contains(o.heard(), "gone") {
		o.Fatalf("the other call was not let go: %s", o.heard())
	}
}

func (o outing) wantCleanedUp() {
	o.Helper()
	o.wait(0.1)
	const left = `local player = game.players()[1]
		return game.count("npc") - npcs, game.getStat(player, "lantern_radius"), game.getStat(player, "move_speed")`
	if got := o.lua(left); got != "0, 1, 250" {
		o.Errorf("NPCs left over, the lantern's reach and the speed: %s", got)
	}
}

func (o outing) win(kind string) {
	o.lua(`for _ = 1, 3 do game.giveWeapon(game.players()[1], "ember") game.giveWeapon(game.players()[1], "crescent") end`)
	o.beginEvent()
	o.until(46, o.hears("won"), func() game.Input {
		in := o.answer()
		if kind == "dream_stone" {
			in.Own = "shutter"
		}
		return in
	})
	if !strings.HasSuffix(o.heard(), kind+" won") {
		o.Fatal(o.heard())
	}
	relics := o.World.Tally["picked_up"]["base:relic"]
	o.World.EachPickup(func(_ *game.Body, _ *game.Pickup, def *data.Item) {
		if def.ID == "base:relic" {
			relics++
		}
	})
	if tally := o.World.Tally["tally"]["events"]; tally != 1 || relics != 1 {
		o.Errorf("it left %g relics, and a tally of %g", relics, tally)
	}
	o.wantCleanedUp()
}

func (o outing) lose(kind string) {
	o.beginEvent()
	o.lua(`local player = game.players()[1]
		game.moveEntity(player, -1900, 0)
		for _, weapon in ipairs(game.weapons(player)) do game.takeWeapon(player, weapon.id) end`)
	if o.until(46, o.hears("lost"), standStill); !strings.HasSuffix(o.heard(), kind+" lost") || o.World.Tally["tally"]["events"] != 0 {
		o.Fatal(o.heard())
	}
	o.wantCleanedUp()
}

func TestEachEventIsWonByGoingWhereItPointsAndLostByLeavingIt(t *testing.T) {
	for i, kind := range eventKinds {
		library, _ := openFolder(t.TempDir(),
			append(only(kind), "stages.*.weather='clear'", "stages.*.forecast={_remove=true}", "enemies.*.xp=0")...)
		for _, stage := range baseStages {
			t.Run(kind+" on "+stage, func(t *testing.T) { setOutWith(t, library, game.Setup{Seed: uint64(i), Stage: stage}).win(kind) })
		}
		t.Run(kind+" lost", func(t *testing.T) { setOutWith(t, library, game.Setup{Seed: 3}).lose(kind) })
	}
}

func TestAnOpenLanternWakesTheSleepingField(t *testing.T) {
	o := setOut(t, t.TempDir(), game.Setup{Seed: 3}, only("dream_stone")...)
	o.beginEvent()
	if o.until(10, o.hears("lost"), o.answer); !strings.HasSuffix(o.heard(), "lost") || o.World.Spawned["base:woken_dreamer"] < 5 {
		t.Errorf("%s, with %d awake", o.heard(), o.World.Spawned["base:woken_dreamer"])
	}
}

func TestTheBeamBurnsANestFasterThanTheLantern(t *testing.T) {
	o := setOut(t, t.TempDir(), game.Setup{Seed: 3}, only("moth_nest")...)
	o.beginEvent()
	o.until(16, o.hears("won"), func() game.Input {
		in := o.answer()
		if o.World.Tick%240 < 200 {
			in.Own = "shutter"
		}
		return in
	})
	if !strings.HasSuffix(o.heard(), "won") {
		t.Error(o.heard())
	}
}

func TestAnyOfFourPlayersBeginsAnEventAndItsPriceIsPaidByAll(t *testing.T) {
	o := setOut(t, t.TempDir(), game.Setup{Seed: 3, Characters: slices.Repeat([]string{"base:warden"}, 4)},
		append(only("ember"), "stages.*.forecast={_remove=true}")...)
	o.lua(`game.setHour(19)`)
	o.wait(0.1)
	at := o.calls()[0]
	o.lua(fmt.Sprintf(`for i, player in ipairs(game.players()) do game.moveEntity(player, %g + (4 - i) * 150, %g) end`, at.X, at.Y))
	o.wait(0.1)
	got := o.lua(`local x, y = game.position(game.players()[4])
		return game.getEntity(game.findNear(x, y - 44, 1, "npc")[1]).type == "base:ember_carried", game.getStat(game.players()[1], "move_speed")`)
	if got != "true, 212.5" {
		t.Errorf("%s, after %s", got, o.heard())
	}
}

func TestCallsComeFromOppositeSidesWithoutRepeatsAndGoUnanswered(t *testing.T) {
	library, _ := openFolder(t.TempDir(), "stages.*.wave_size=0", "spawning.custom.events.wait=1")
	for _, stage := range baseStages {
		o := setOutWith(t, library, game.Setup{Seed: 5, Stage: stage})
		for _, hour := range []int{19, 20, 21, 23, 1, 3} {
			o.lua(fmt.Sprintf("game.setHour(%d)", hour))
			o.wait(0.1)
			from, calls := o.World.Players[0].Pos, o.calls()
			if hour != 20 && (len(calls) != 2 || calls[0].Sub(from).Unit().Dot(calls[1].Sub(from).Unit()) > -0.5) {
				t.Errorf("%s at %d: %v call, with the player at %v", stage, hour, calls, from)
			}
			if o.wait(1.1); len(o.calls()) > 0 {
				t.Errorf("%s at %d: %v call on", stage, hour, o.calls())
			}
		}
		for _, kind := range eventKinds {
			if strings.Count(o.heard(), kind+" called") != 1 {
				t.Errorf("%s did not call once on %s: %s", kind, stage, o.heard())
			}
		}
	}
}

func TestNoEventCallsWithoutTheBaseSpawnScriptOrOnAModsStage(t *testing.T) {
	for name, file := range map[string][2]string{
		"its own spawn.lua": {"Mods/m/Scripts/spawn.lua", `game.on("onSpawnWave", function() game.spawnEntity("slime", 900, 0) end)`},
		"an empty one":      {"Mods/m/Scripts/spawn.lua", "-- nothing"},
		"its own stage":     {"Mods/m/Data/stages.toml", "_replace = true\n['m:field']"},
	} {
		root := t.TempDir()
		writeTo(t, root, file[0], file[1])
		library, options := openFolder(root)
		o := outing{t, orFail(Start(library.Bundle(), game.Setup{}, options))}
		o.lua("game.setHour(19)")
		if o.wait(1); len(o.calls()) > 0 || o.Scripts.LatestError() != nil {
			t.Errorf("with %s, %v call: %v", name, o.calls(), o.Scripts.LatestError())
		}
	}
}

func TestAModAddsAKindOfEventAndPlaysItItself(t *testing.T) {
	root := t.TempDir()
	writeTo(t, root, "Mods/m/Data/npcs.toml", "['m:riddle']\nextends = 'watchfire'")
	writeTo(t, root, "Mods/m/Data/spawning.toml", "[custom.events.kinds.'m:riddle']\nseconds = 9\nprizes = [{ item = 'bread', count = 3 }]")
	writeTo(t, root, "Mods/m/Scripts/main.lua", `game.on("base:event", function(event)
		if event.kind == "m:riddle" and event.stage == "begun" then game.call("base", "event_progress", 1) end end)`)
	o := setOut(t, root, game.Setup{Seed: 3}, only("m:riddle")...)
	o.beginEvent()
	if o.wait(0.1); !strings.HasSuffix(o.heard(), "m:riddle won") {
		t.Error(o.heard())
	}
}

func TestAnEventOutlivesASavedScriptAndEndsWithItsKind(t *testing.T) {
	root := t.TempDir()
	library, _ := openFolder(root, only("watchfire")...)
	o := setOut(t, root, game.Setup{Seed: 3}, only("watchfire")...)
	o.beginEvent()
	writeTo(t, root, "Assets/Scripts/extra.lua", "-- the base game's scripts start again")
	o.Reload(library.Load())
	if o.wait(1); len(o.calls()) != 1 {
		t.Fatalf("after the script was saved, %v call", o.calls())
	}
	library, _ = openFolder(root, only("barrow")...)
	o.Reload(library.Bundle())
	if o.wait(0.1); len(o.calls()) != 0 {
		t.Errorf("without its kind, %v call", o.calls())
	}
}
