package play

import (
	"fmt"
	"testing"

	"duskward/internal/data/tree"
	"duskward/internal/game"
)

// lateNight is the last hour, short and without waves, so that the finale comes at once.
var lateNight = []string{
	"daynight.start_hour=5", "daynight.seconds_per_hour=3", "daynight.custom.dawn.closing_seconds=4", "stages.*.wave_size=0",
}

func closeShutter() game.Input { return game.Input{Own: "shutter"} }

func (o outing) hide(seconds float64) { o.until(seconds, func() bool { return false }, closeShutter) }

func (o outing) count(tag string) string {
	return o.lua(`(function() local n = 0 for _, id in ipairs(game.entities("npc")) do ` +
		`n = n + (game.hasTag(id, "` + tag + `") and 1 or 0) end return n end)()`)
}

// addMod switches on a mod of one file, in mid-night.
func (o outing) addMod(root, file, text string, sets ...string) {
	o.Helper()
	writeTo(o, root, "Mods/m/mod.toml", `id = "m"`)
	writeTo(o, root, "Mods/m/"+file, text)
	library, _ := openFolder(root, sets...)
	if problems := library.Problems(); len(problems) > 0 {
		o.Fatal(problems)
	}
	o.Reload(library.Bundle())
}

func TestGoingWithoutWhileTheShutterIsClosedLeavesNobodyDark(t *testing.T) {
	for _, edit := range [][2]string{
		{"Data/player.toml", "custom.shutter = { _remove = true }"},
		{"Data/player.toml", "custom.oil = { _remove = true }"},
		{"Data/player.toml", "custom.beam = false"},
		{"mod.toml", "id = \"m\"\ndisable_scripts = [\"base:oil.lua\"]"},
		{"mod.toml", "id = \"m\"\ndisable_scripts = [\"base:shutter.lua\"]"},
		{"mod.toml", "id = \"m\"\ndisable_scripts = [\"base:oil.lua\", \"base:shutter.lua\"]"},
	} {
		t.Run(edit[1], func(t *testing.T) {
			root := t.TempDir()
			library, options := openFolder(root, "stages.*.wave_size=0")
			o := outing{t, orFail(Start(library.Bundle(), game.Setup{}, options))} // a timer whose script is gone may warn
			defer o.Close()
			o.hide(1)
			o.addMod(root, edit[0], edit[1], "stages.*.wave_size=0")
			o.wait(2)
			p := o.World.Players[0]
			radius, charge := o.World.LightOf(p.ID, o.World.DefinedLight(p.ID)).Radius, o.lua(`game.getStat(game.players()[1], "charge")`)
			if p.Hidden() || radius < 250 || charge != "0" {
				t.Errorf("hidden %v, with a light of %v and a charge of %s", p.Hidden(), radius, charge)
			}
		})
	}
}

func TestTheBeaconGoesWhenDawnNeedNoLongerBeEarned(t *testing.T) {
	for _, edit := range [][2]string{
		{"Data/stages.toml", "moor.custom.night.beacon = false"},
		{"Scripts/spawn.lua", ""},
		{"Scripts/back.lua", "game.setHour(4)"},
	} {
		t.Run(edit[0], func(t *testing.T) {
			root := t.TempDir()
			o := setOut(t, root, game.Setup{}, lateNight...)
			if o.wait(3.5); o.count("dawn") != "1" {
				t.Fatal("there is no beacon")
			}
			o.addMod(root, edit[0], edit[1], lateNight...)
			if o.wait(0.1); o.count("dawn") != "0" {
				t.Error("the beacon still stands")
			}
			if o.wait(12); !o.Over() {
				t.Error("the night does not end")
			}
		})
	}
}

func TestAModsOwnWavesEndTheTideAndTheCalls(t *testing.T) {
	sets := []string{
		"daynight.start_hour=22", "daynight.seconds_per_hour=2", "stages.*.wave_size=0",
		"spawning.custom.tides.midnight.minute=0", "spawning.custom.tides.midnight.count=5",
	}
	root := t.TempDir()
	o := setOut(t, root, game.Setup{}, sets...)
	if o.wait(3.5); o.lua(`game.flag("tide")`) != "true" || len(o.calls()) == 0 {
		t.Fatal("no tide has come, or no event")
	}
	o.addMod(root, "Scripts/spawn.lua", "", sets...)
	if o.wait(0.1); o.lua(`game.flag("tide")`) == "true" || len(o.calls()) > 0 {
		t.Errorf("the tide is %s, and %v call", o.lua(`game.flag("tide")`), o.calls())
	}
}

func TestTheBaseScriptsDoWithoutWhatAModRemoves(t *testing.T) {
	for _, kind := range []string{"enemies", "items", "npcs", "stats", "effects", "weapons", "statuses", "relics"} {
		t.Run(kind, func(t *testing.T) {
			root := t.TempDir()
			writeTo(t, root, "Mods/m/mod.toml", `id = "m"`)
			writeTo(t, root, "Mods/m/Data/"+kind+".toml", "_replace = true")
			o := setOut(t, root, game.Setup{}, lateNight...)
			o.hide(1)
			if o.wait(8); !o.Over() {
				t.Error("the night does not end")
			}
			if kind == "npcs" && o.World.Outcome != game.Victory {
				t.Error("the night is lost for want of a beacon that nobody could find")
			}
		})
	}
}

// extreme gives every number beneath a path one value.
func extreme(path string, node *tree.Node, value string) (sets []string) {
	switch {
	case node.Is(tree.Number):
		return []string{path + "=" + value}
	case node.Is(tree.List) && len(node.Items) > 0 && node.Items[0].Is(tree.Number):
		return []string{fmt.Sprintf("%s=[%s, %[2]s]", path, value)}
	case node.Is(tree.Table):
		for i, key := range node.Keys {
			sets = append(sets, extreme(path+"."+key, node.Items[i], value)...)
		}
	}
	return sets
}

func TestNoNumberOfTheLanternLampsTidesOrDawnBreaksAScript(t *testing.T) {
	base, _ := openFolder(t.TempDir())
	// These let each rule be reached, whatever the rest say.
	night := []string{
		"daynight.start_hour=4", "daynight.seconds_per_hour=2", "stages.*.wave_size=0", "daynight.custom.dawn.closing_seconds=1",
		"spawning.custom.tides.before_dawn={hour=4, minute=0, warning=0, count=20, flow=0}", "player.custom.shutter.least_seconds=0",
	}
	for _, path := range []string{
		"player.custom.oil", "player.custom.shutter", "player.custom.beam", "npcs.lamp_lit.custom.burn",
		"stages.moor.custom.night.lamps", "spawning.custom.tides.before_dawn", "daynight.custom.dawn",
	} {
		for _, value := range []string{"0", "1000000"} {
			t.Run(path+"="+value, func(t *testing.T) {
				sets := extreme(path, base.Bundle().Rules.Lookup(path), value)
				if path == "player.custom.beam" {
					sets = append(sets, path+".oil=[1]")
				}
				o := setOut(t, t.TempDir(), game.Setup{}, append(sets, night...)...)
				o.World.Spawn("base:lamp_lit", o.World.Players[0].Pos)
				o.hide(0.5)
				if o.wait(6); !o.Over() {
					t.Error("the night does not end")
				}
			})
		}
	}
}

func TestNoNumberOfAnEventBreaksAScript(t *testing.T) {
	base, _ := openFolder(t.TempDir())
	for _, kind := range eventKinds {
		for _, value := range []string{"0", "1000000"} {
			t.Run(kind+"="+value, func(t *testing.T) {
				path := "spawning.custom.events.kinds." + kind
				sets := append(only(kind), extreme(path, base.Bundle().Rules.Lookup(path), value)...)
				o := setOut(t, t.TempDir(), game.Setup{Seed: 3}, append(sets, path+".seconds=2")...)
				o.beginEvent()
				if o.wait(3); len(o.calls()) > 0 {
					t.Errorf("it does not end: %s", o.heard())
				}
			})
		}
	}
}
