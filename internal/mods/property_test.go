package mods

import (
	"flag"
	"fmt"
	"testing"

	"pgregory.net/rapid"
)

func init() {
	// Seeded and few, unless the command line says otherwise.
	_ = flag.Set("rapid.seed", "1")
	_ = flag.Set("rapid.checks", "40")
}

func drawMod(t *rapid.T, id string, ids []string) files {
	field := rapid.SampledFrom([]string{"dependencies", "optional_dependencies", "load_after", "load_before", "conflicts", "tags"}).Draw(t, "field")
	change := rapid.SampledFrom([]string{"speed = 5", "speed = 6", "speed = { mul = 2 }", "speed = { add = 3 }", "speed = 'x'"})
	return files{
		"mod.toml":              fmt.Sprintf("id = %q\n%s = [%q]", id, field, rapid.SampledFrom(ids).Draw(t, "other")),
		"Data/enemies.toml":     slime(change.Draw(t, "change")) + "[wolf]\nextends = 'slime'",
		"Data/enemies/b.toml":   slime(change.Draw(t, "second change")),
		"Scripts/spawn.d/a.lua": "-- " + id,
		"Sprites/slime.png":     pngOf(rapid.IntRange(1, 9).Draw(t, "width"), 1),
	}
}

func TestTheResultIsTheSameHoweverTheFilesAreFound(outer *testing.T) {
	rapid.Check(outer, func(t *rapid.T) {
		ids := []string{"a", "b", "c", "d"}
		plain, scattered := newWorld(outer, nil), newWorld(outer, nil)
		mods := map[string]files{}
		for _, id := range ids {
			mods[id] = drawMod(t, id, ids)
			plain.write(mods[id].under("Mods/" + id + "/"))
		}
		for i, id := range rapid.Permutation(ids).Draw(t, "order") {
			place := fmt.Sprint(rapid.SampledFrom([]string{"Mods/", "~/Mods/"}).Draw(t, "folder"), i)
			mod := mods[id].under(rapid.SampledFrom([]string{"", "x/", "x/y/", "content/", "x/Assets/"}).Draw(t, "wrapper"))
			forms := []files{mod.under(place + "/"), {place + ".zip": mod.zip()}, {place + ".pak": mod.pak()}}
			scattered.write(forms[rapid.IntRange(0, 2).Draw(t, "form")])
			if rapid.Bool().Draw(t, "reload") {
				scattered.Load()
			}
		}
		summary := func(b *Bundle) string {
			return fmt.Sprint(b.Hash, active(b), value(b, "enemies"), sources(b), b.Conflicts, b.Pictures["sprites/slime.png"].Frames, len(b.Diagnostics))
		}
		if a, b := summary(plain.Load()), summary(scattered.Load()); a != b {
			t.Fatalf("\n%s\n%s", a, b)
		}
	})
}
