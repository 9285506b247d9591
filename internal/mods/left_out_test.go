package mods

import (
	"fmt"
	"strings"
	"testing"
)

func repeated(count int, format string) string {
	var text strings.Builder
	for i := range count {
		fmt.Fprintf(&text, format, i)
	}
	return text.String()
}

func TestTheScriptsOfAModWhoseDataIsLeftOutDoNotRun(t *testing.T) {
	b := newWorld(t, files{
		"Mods/a/Data/enemies.toml": "['*']\ntags = [" + repeated(2000, "'%d',") + "]\n" + repeated(2000, "[e%d]\n"),
		"Mods/a/Scripts/spawn.lua": "-- a spawn", "Mods/a/Scripts/main.lua": "-- a", "Mods/b/Scripts/main.lua": "-- b",
		"Assets/Scripts/lib/util.lua": "", "Mods/a/BaseScripts/lib/util.lua": "", "Mods/a/BaseScripts/spawn.d/swarm.lua": "-- a swarm",
	}).Load()
	wantMessages(t, b, "none of this mod's data is loaded")
	want(t, "scripts", sources(b), comments("base spawn", "base swarm", "b"))
	want(t, "the library", b.Libraries["base"]["util"].File, "Assets/Scripts/lib/util.lua")
}

func TestOneModsWarningsAreCappedAndHideNothingElse(t *testing.T) {
	lines := messages(newWorld(t, files{
		"Mods/a/Data/player.toml": repeated(5000, "field_%d = 1\n") + "move_speed = 'x'", "Mods/b/Data/player.toml": "odd = 1",
	}).Load())
	want(t, "how many", len(lines), 1003)
	for i, pattern := range []string{"error*move_speed", "Mods/b*warning", "player.toml:1001:*a has 4000 more warnings"} {
		want(t, lines[1000+i], matches(lines[1000+i], pattern), true)
	}
}

func TestAdviceOnAnIDIsBoundedForEachCall(t *testing.T) {
	for entries, advised := range map[int]bool{100: true, 5000: false} {
		content := newWorld(t, files{"Mods/a/Data/enemies.toml": repeated(entries, "['a:e%d']\n")}).Load().Content
		for range 3 {
			_, err := content.Resolve("slimy", "a", "enemies")
			want(t, err.Error(), strings.Contains(err.Error(), `did you mean "slime"`), advised)
		}
	}
}
