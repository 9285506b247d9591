package modedit_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"duskward/internal/data/diag"
	"duskward/internal/disk/memory"
	"duskward/internal/mods"
	"duskward/internal/mods/modstest"
	"duskward/internal/workbench/modedit"
)

func replaced(t failer, text, old, with string) string {
	t.Helper()
	if !strings.Contains(text, old) {
		t.Fatalf("there is no %q", old)
	}
	return strings.Replace(text, old, with, 1)
}

// small is a base game whose text the tests can pin.
var small = modstest.Files{
	enemies: `# The enemies.
[_defaults]
speed = 80

[slime]
health = 10
speed = 100 # units
tags = ["ooze"]
ai = { type = "chase", sway = 1 }
loot_table = { ref = "scraps" }

[king]
extends = "slime"
spawn = { _remove = true }
`,
	"Dialogue/pim.yaml": "speaker: Pim\nnodes:\n  a:\n    text: Hello\n    next: b\n  b:\n    text: Bye\n",
}

func openOver(base, files modstest.Files) (mod func() *modedit.Mod, stored func(path string) string, set func(path, text string)) {
	fsys := memory.New()
	set = func(path, text string) { put(panics{}, fsys, path, text) }
	for path, text := range files {
		set(path, text)
	}
	mod = func() *modedit.Mod {
		l := library(fsys)
		l.Options.Builtin = base.FS()
		l.Catalog = mods.NewCatalog(l.Options)
		return modedit.Open(l, "mine", "")
	}
	return mod, func(path string) string { return onDisk(fsys, path) }, set
}

type panics struct{}

func (panics) Helper()                           {}
func (panics) Fatalf(format string, args ...any) { panic(fmt.Sprintf(format, args...)) }

func TestWhatAnEditIsKeptAsAndHowThatIsShownElsewhere(t *testing.T) {
	const pim = "Dialogue/pim.yaml"
	for _, c := range []struct{ path, old, with, want string }{
		{enemies, "speed = 80", "speed = 90", "[\"base:_defaults\"]\nspeed = 90\n"},
		{enemies, "speed = 100", "speed = { mul = 2 }", "[slime]\nspeed.mul = 2\n"},
		{enemies, `["ooze"]`, `["ooze", "x"]`, "[slime]\ntags = [\"ooze\", \"x\"]\n"},
		{enemies, "sway = 1", "sway = 2", "[slime]\nai.sway = 2\n"},
		{enemies, `"chase"`, `"flee"`, "[slime]\nai = { type = \"flee\", sway = 1 }\n"},
		{enemies, `ref = "scraps"`, `drops = []`, "[slime]\nloot_table.drops = []\n"},
		{enemies, `ref = "scraps"`, `ref = "scraps", drops = []`, "[slime]\nloot_table = { drops = [], ref = \"scraps\" }\n"},
		{enemies, `["ooze"]`, `{ append = ["x"] }`, "[slime]\ntags.append = [\"x\"]\n"},
		{enemies, `_remove = true`, `weight = 1`, "[king]\nspawn.weight = 1\n"},
		{enemies, "true }\n", "true }\n\n[wolf]\nhealth = 3\nxp = 1\n", "[wolf]\nhealth = 3\nxp = 1\n"},
		{pim, "Hello", `"Hi: you"`, "nodes:\n  a:\n    text: \"Hi: you\"\n"},
	} {
		mod, stored, _ := openOver(small, nil)
		typed := replaced(t, small[c.path], c.old, c.with)
		must(t, mod().Write(c.path, []byte(typed)))
		same(t, "the mod's file", stored(home+c.path), c.want)
		elsewhere, _, _ := openOver(small, modstest.Files{home + c.path: c.want})
		same(t, "what a receiver sees", read(t, elsewhere(), c.path), typed)
	}
}

func TestValuesKeepTheirSpelling(t *testing.T) {
	for _, c := range []struct{ path, typed, want string }{
		{enemies, "slime.speed = nan\nslime.health = 1e19", "[slime]\nspeed = nan\nhealth = 1e19\n"},
		{"Dialogue/pim.yaml", "speaker: 1.10\nnodes: { a: { text: no } }", "speaker: 1.10\nnodes:\n  a:\n    text: no\n"},
		{"Dialogue/pim.yaml", "speaker: Pim #1", "speaker: \"Pim #1\"\n"},
		{"Dialogue/pim.yaml", ".x: &x { text: Hello }\nnodes: { a: *x, b: { <<: *x } }", "nodes:\n  b:\n    text: Hello\n"},
	} {
		mod, stored, _ := openOver(small, nil)
		must(t, mod().Write(c.path, []byte(c.typed)))
		same(t, "the mod's file", stored(home+c.path), c.want)
		same(t, "the text", read(t, mod(), c.path), c.typed)
	}
}

func TestBrokenTextIsKeptWhileTheModStaysGood(t *testing.T) {
	for _, before := range []string{"", "slime.speed = 7", "# mine\nslime.speed = 7"} {
		files := modstest.Files{home + "mod.toml": ""}
		if before != "" {
			files[home+enemies] = before
		}
		mod, stored, _ := openOver(small, files)
		shown := read(t, mod(), enemies)
		for _, broken := range []string{shown + "\n[half", "\xff"} {
			must(t, mod().Write(enemies, []byte(broken)))
			same(t, "the text", read(t, mod(), enemies), broken)
			if problems := mod().Problems(nil); len(problems) != 1 || problems[0].File != enemies || problems[0].Severity != diag.Error {
				t.Errorf("got %v", problems)
			}
			if file := stored(home + enemies); strings.Contains(file, "speed = 7") != (before != "") || strings.Contains(file, "half") {
				t.Errorf("the mod's file is %q", file)
			}
		}
		must(t, mod().Write(enemies, []byte(shown)))
		same(t, "the mended text", read(t, mod(), enemies)+fmt.Sprint(mod().Problems(nil)), shown+"[]")
	}
}

func TestAHandWrittenFileIsEditedAsItIs(t *testing.T) {
	for _, own := range []string{"[slime]\nspeed = 7 # why", "[_defaults]\nspeed = 7", "[slime"} {
		mod, stored, _ := openOver(small, modstest.Files{home + enemies: own})
		same(t, "the text", read(t, mod(), enemies), own)
		for _, typed := range []string{"slime.speed = 8", ""} { // nothing would be lost now, but the editor has this text
			must(t, mod().Write(enemies, []byte(typed)))
			same(t, "the text", read(t, mod(), enemies), typed)
			same(t, "the mod's file", stored(home+enemies), typed)
		}
		must(t, mod().Revert(enemies))
		same(t, "the reverted text", read(t, mod(), enemies), small[enemies])
	}
}

func TestAChangeFromElsewhereShowsBesideTheUsersComments(t *testing.T) {
	mod, stored, set := openOver(small, nil)
	live, typed := mod(), replaced(t, small[enemies], "100 # units", "300 # whee")
	must(t, live.Write(enemies, []byte(typed)))
	must(t, live.Write(enemies, []byte(typed+"[half")))
	set(home+enemies, "[slime]\nspeed = 300\nhealth = 11\n\n[king]\nextends = \"slime\"\n") // as F2 saves
	want := replaced(t, typed, "health = 10", "health = 11")
	same(t, "the text", read(t, live, enemies), want)
	must(t, live.Write(enemies, []byte(want)))
	same(t, "what was half typed", stored("/user/workshop/mine/"+enemies+".broken.old"), typed+"[half")
}

func TestAnUpdateOfTheGameShowsWithTheModsValues(t *testing.T) {
	base := modstest.Files{enemies: small[enemies]}
	mod, stored, _ := openOver(base, nil)
	typed := replaced(t, small[enemies], "100 # units", "300 # whee")
	must(t, mod().Write(enemies, []byte(typed)))
	base[enemies] = replaced(t, small[enemies], "health = 10", "health = 12") + "\n[bat]\n"
	want := replaced(t, base[enemies], "100", "300")
	same(t, "the text", read(t, mod(), enemies), want)
	must(t, mod().Write(enemies, []byte(want)))
	same(t, "the mod's file", stored(home+enemies), "[slime]\nspeed = 300\n")
	same(t, "the old draft", stored("/user/workshop/mine/"+enemies+".old"), typed)
}

func TestProblemsAreOnTheLinesThatTheUserSees(t *testing.T) {
	fsys := memory.New()
	put(t, fsys, "/user/Mods/other/Data/player.toml", "odd = 1")
	must(t, fsys.MkdirAll("/game"))
	l := library(fsys)
	mod := modedit.Open(l, "mine", "")
	typed := replaced(t, withSpeed(t, `speed = "fast"`), "[_defaults]", "[_defaults]\nsped = 1\n")
	typed = replaced(t, typed, "[bat]", "[bat]\non_death = [\n  { type = 'tally', name = 'x' },\n  { type = 'explod' },\n]")
	typed = replaced(t, typed, "flying = true", "")
	must(t, mod.Write(enemies, []byte(typed)))
	must(t, mod.Write("Scripts/oil.lua", []byte("\nlocal = 1")))
	all := append(slices.Clone(l.Load().Diagnostics), diag.Diagnostic{
		Pos:   diag.Pos{File: "built-in/Scripts/lib/lots.lua", Line: 3, Column: 1},
		Calls: "at built-in/Scripts/lib/lots.lua:3, in f\nat /user/Mods/mine/BaseScripts/oil.lua:9, in g",
	})
	for _, text := range []string{typed, "[half\n\n" + typed} {
		must(t, mod.Write(enemies, []byte(text)))
		var got []string
		for _, p := range mod.Problems(all) {
			where := fmt.Sprint(p.File, ":", p.Line)
			if p.File == enemies {
				where, _, _ = strings.Cut(strings.Split(text, "\n")[p.Line-1], "#")
			}
			got = append(got, strings.Join(strings.Fields(fmt.Sprint(p.Severity, " ", where, " ", p.Calls)), " "))
		}
		first := map[bool]string{true: "note [bat]", false: "error [half"}[text == typed]
		same(t, "the problems", strings.Join(got, "\n"), first+`
error Scripts/oil.lua:2
warning /user/Mods/other/Data/player.toml:1
warning sped = 1
error speed = "fast"
error { type = 'explod' },
Scripts/lib/lots.lua:3 at Scripts/lib/lots.lua:3, in f at Scripts/oil.lua:9, in g`)
	}
}
