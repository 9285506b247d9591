package editor

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"duskward/internal/launcher"
	"duskward/internal/mods/modstest"
)

type bench struct {
	*modstest.World
	Saver
}

func newBench(t *testing.T, files modstest.Files) *bench {
	w := modstest.New(t, files)
	w.Builtin = nil // the real game
	return &bench{w, Saver{Library: launcher.OpenUnloaded(w.Options)}}
}

// save returns the changes that the files do not make afterwards.
func (b *bench) save(name string, p Patch) Patch {
	b.Helper()
	b.Library.Edit(p.Sets())
	seen := b.Library.Load()
	b.Must(p.Check(seen))
	_, err := b.Save(p, b.Named(name), seen)
	b.Must(err)
	b.Library.Edit(nil)
	saved := b.Library.Load()
	if len(saved.Diagnostics) > 0 {
		b.Errorf("after saving %v: %v", p, saved.Diagnostics)
	}
	p.Settle(seen, saved)
	return p
}

func TestSavingTwiceFillsOneModThatNamesOnlyWhatItPatches(t *testing.T) {
	b := newBench(t, modstest.Files{
		"Mods/bystander/Data/enemies.toml": "bat.speed = 1", "Mods/wolves/Data/enemies.toml": "wolf.speed = 2",
		"Mods/zippy/Data/enemies.toml": "slime.speed = 3", "Mods/orcs/Data/enemies.toml": "orc.speed = 2",
	})
	b.Want("left", b.save("Big Slimes", Patch{"enemies.slime.speed": "4", `enemies."wolves:wolf".health`: "5"}), Patch{})
	b.Want("left", b.save("big slimes", Patch{"enemies.slime.speed": "6", "enemies.slime.health": "7"}), Patch{})
	_, derived, err := Derive(b.Library.Load().Rules, []string{"enemies", "orcs:orc"}, "big_slimes", "Big Orc")
	b.Must(err)
	_, err = b.Save(derived, b.Named("big_slimes"), b.Library.Load())
	b.Must(err)
	b.Want("the files", len(b.Tree("Mods/big_slimes")), 2)
	b.Want("the data", b.Read("Mods/big_slimes/Data/enemies.toml"),
		"[\"wolves:wolf\"]\nhealth = 5\n\n[slime]\nspeed = 6\nhealth = 7\n\n[\"big_slimes:big_orc\"]\nextends = \"orcs:orc\"\n")
	b.Want("the manifest", strings.SplitAfterN(b.Read("Mods/big_slimes/mod.toml"), "\n", 4)[3],
		"optional_dependencies = [\"wolves\", \"zippy\"]\ndependencies = [\"orcs\"]\n")
}

func TestSavingClosesNoCycleAndLeavesABrokenFileAlone(t *testing.T) {
	b := newBench(t, modstest.Files{
		"Mods/mine/Data/player.toml": "", "Mods/late/mod.toml": `dependencies = ["mine"]`, "Mods/late/Data/enemies.toml": "slime.speed = 3",
	})
	b.Want("covered", b.save("mine", Patch{"enemies.slime.speed": "4"}), Patch{"enemies.slime.speed": "4"})
	b.Write(modstest.Files{"Mods/mine/Data/player.toml": "[half"})
	_, err := b.Save(Patch{"enemies.slime.speed": "5", "player.move_speed": "5"}, b.Named("mine"), b.Library.Load())
	b.WantError(err, "mine/Data/player.toml:1")
	b.Want("the other file", b.Read("Mods/mine/Data/enemies.toml"), "[slime]\nspeed = 4\n")
}

var grown = modstest.Files{
	"mod.json": "{ \"mod\": { \"Optional-Dependencies\": { \"gone\": true } } } // c1",
	"content/data/Enemies.toml": "\ufeff# c2\r\n[Slime]\r\nspeed.mul = 2 # c3\r\n" +
		"loot_table.drops = { append = [{ item = \"tusk\", chance = 0.5 }] } # c4\r\n[\"*\"]\r\nxp = { add = 1 } # c5\r\n",
	"content/data/enemies/more.yaml": "wolf: &w # c6\n  health: 5 # c7\n  tags:\n    - a # c8\ncub: *w\n",
	"content/entities/orc.json":      "{ \"components\": { \"health\": { \"max\": 40 } } } // c9",
	"content/items/tusk.json":        `{ "name": "Tusk" }`,
	"content/Dialogue/hi.yaml":       "start: a\nnodes:\n  a:\n    text: Hello # c10\n",
}

func TestWhateverIsSavedLoadsAgainAndEveryCommentSurvives(t *testing.T) {
	files := grown.Under("Mods/mine/")
	files["Mods/other/Data/enemies.toml"] = "bat.health = 3"
	b := newBench(t, files)
	number := rapid.Map(rapid.IntRange(1, 1000), func(n int) string { return fmt.Sprint(n) })
	text := rapid.Map(rapid.StringOfN(rapid.RuneFrom([]rune(`aö#"\':`)), 1, 9, -1), quoted)
	values := map[string]*rapid.Generator[string]{
		"enemies.slime.speed": number, "enemies.slime.health": number, "enemies.slime.xp": number, "enemies.bat.health": number,
		`enemies.slime.loot_table.drops."mine:tusk".chance`: rapid.SampledFrom([]string{"0.25", "1"}),
		`enemies."mine:wolf".health`:                        number, `enemies."mine:cub".speed`: number,
		`enemies."mine:orc".health`: number,
		`enemies."mine:orc".speed`:  number, "player.move_speed": number, `dialogue."mine:hi".nodes.a.text`: text,
		`enemies."mine:wolf".tags`: rapid.SampledFrom([]string{`[]`, `["a","b"]`}),
	}
	// A load of the whole game is too dear for a hundred rounds.
	for round := range 3 {
		p := Patch{}
		for i, key := range slices.Sorted(maps.Keys(values)) {
			p[key] = values[key].Example(100*round + i)
		}
		b.Want("left", b.save("mine", p), Patch{})
	}
	var all string
	for name, before := range grown {
		after := b.Read("Mods/mine/" + name)
		all += after
		if after != before {
			b.Want("the way back for "+name, b.Read("Mods/mine/"+name+".old"), before)
		}
	}
	for i := 1; i <= 10; i++ {
		b.Want(fmt.Sprint("comment ", i), strings.Contains(all, fmt.Sprint(" c", i)), true)
	}
	b.Want("the lines for what the alias repeats", strings.Count(b.Read("Mods/mine/content/data/changes.lua"), "\n"), 3)
}

func TestInAModeChangesAreSavedForThatMode(t *testing.T) {
	b := newBench(t, modstest.Files{
		"Mods/arena/Data/modes.toml": "[pit]", "Mods/arena/Modes/pit/Data/enemies.toml": "slime.health = 1 # weak",
		"Mods/arena/Data/enemies.toml": "slime.speed = 2",
	})
	b.Library.UseMode("arena:pit")
	b.Want("left", b.save("arena", Patch{"enemies.slime.speed": "3"}), Patch{})
	b.Want("the mode's file", b.Read("Mods/arena/Modes/pit/Data/enemies.toml"), "slime.health = 1 # weak\nslime.speed = 3")
	b.Want("the mod's file", b.Read("Mods/arena/Data/enemies.toml"), "slime.speed = 2")
	b.Want("left in an add-on", b.save("add-on", Patch{"player.move_speed": "3"}), Patch{})
}
