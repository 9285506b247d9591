package mods

import (
	"fmt"
	"maps"
	"slices"
	"testing"

	"golang.org/x/text/unicode/norm"
	"pgregory.net/rapid"
)

// copyNames are what tools make of the name %s.
//
//nolint:misspell // French
var copyNames = []string{
	"%s (conflicted copy 2026-01-02)", "%s (Anna's conflicted copy 2026-01-02 (1))", "%s (conflicted copy 2026-01-02 150405)",
	"%s (In Konflikt stehende Kopie von Jörg (Büro) 2026-01-02)", "%s (Copie en conflit de Zoé 2026-01-02)", "%s (Case Conflict)",
	"%s (Copia en conflicto de Ana 2026-01-02)", "%s (конфликтующая копия 2026-01-02)", "%s (太郎 の競合コピー 2026-01-02)", "%s [conflicted]",
	"%s.sync-conflict-20260102-150405-ABCDEF7", "%s_conflict-20260102-150405", "%s (SFConflict a@b.c 2026-01-02-15-04-05)",
	"%s_NAS_Jan-02-150405-2026_Conflict", "%s-DESKTOP-AB12CD3", "%s-LAPTOP-AB12CD34-2", "%s-ANNA-PC", "%s-Anna’s MacBook Pro",
	"%s-Annas-MacBook-Air", "%s - Copy", "%s - Copy (2)", "%s - Copy - Copy", "%s - Kopie", "%s - Copie", "%s - copia", "%s — копия",
	"%s - コピー", "%s - 副本", "%s - 복사본", "%s copy", "%s copy 2", "%s Kopie", "%sのコピー", "%s的副本", norm.NFD.String("%s cópia"),
	"%s (copy)", "%s (another copy)", "%s (3rd copy)", "%s (Copy 2)", "%s (weitere Kopie)", "Copy of %s", "%s (1)", "%s 2",
}

const double = "slime.speed = { mul = 2 }"

var doubling = files{"Data/enemies/slime.toml": double, "Scripts/main.lua": "-- main"}

func TestACopyBesideItsOriginalIsLeftOut(t *testing.T) {
	for _, format := range copyNames {
		name := func(original string) string { return fmt.Sprintf(format, original) }
		for what, c := range map[string]struct {
			copies   files
			warnings int
		}{
			"files":  {files{"a/Data/enemies/" + name("slime") + ".toml": double, "a/Scripts/" + name("main") + ".lua": ""}, 2},
			"folder": {files{"a/Data/" + name("enemies") + "/slime.toml": double}, 1},
			"mod":    {doubling.under(name("a") + "/"), 1},
		} {
			w := newWorld(t, doubling.under("Mods/a/"))
			w.write(c.copies.under("Mods/"))
			b := w.Load()
			what += " " + format
			want(t, what, []string{speed(b), fmt.Sprint(active(b)), fmt.Sprint(len(b.Scripts))}, []string{"200", "[a]", "3"})
			wantMessages(t, b, slices.Repeat([]string{"warning*delete"}, c.warnings)...)
		}
	}
}

func TestACopyOfAnArchiveOrAWrapperIsLeftOut(t *testing.T) {
	for _, start := range []files{
		{"Mods/a.zip": doubling.zip(), "Mods/a (conflicted copy 2026-01-02).zip": doubling.zip()},
		{"Mods/a/in/Data/enemies/slime.toml": double, "Mods/a/in - Copy/Data/enemies/slime.toml": double},
	} {
		b := newWorld(t, start).Load()
		want(t, "speed", speed(b), "200")
		wantMessages(t, b, "warning*delete")
	}
}

func TestWhatOnlyLooksLikeACopyIsRead(t *testing.T) {
	b := newWorld(t, files{
		"Mods/a/Scripts/alone - Copy.lua": "", "Mods/a/Scripts/act.lua": "", "Mods/a/Scripts/act 1.lua": "", "Mods/a/Scripts/act 2.lua": "",
		"Mods/a/Scripts/act_copy.lua": "", "Mods/a/Scripts/act-boss.lua": "", "Mods/a/Scripts/part/x.lua": "",
		"Mods/a/Scripts/part 2/y.lua": "",
		"Mods/a/Audio/a.wav":          wavOf(11025), "Mods/a/Audio/a (1).wav": wavOf(11025), "Mods/a/Audio/a copy.wav": wavOf(11025),
		"Mods/a 2/Scripts/act.lua": "-- a sequel", "Mods/a copy/mod.toml": "id = 'fork'",
	}).Load()
	wantMessages(t, b)
	want(t, "mods", active(b), []string{"a", "a_2", "fork"})
	want(t, "scripts and sounds", []int{len(b.Scripts), len(b.Sounds)}, []int{2 + 9, 1 + 3})
}

func TestCopiesOfCopiesChangeNothing(t *testing.T) {
	load := func(f files) *Bundle { return NewLoader(Options{Builtin: f.fs()}).Load() }
	original := load(builtin).Hash
	rapid.Check(t, func(t *rapid.T) {
		name, with := "spawn", maps.Clone(builtin)
		for _, format := range rapid.SliceOfN(rapid.SampledFrom(copyNames), 1, 3).Draw(t, "copies") {
			name = fmt.Sprintf(format, name)
			with["Scripts/"+name+".lua"] = "-- a copy"
		}
		if b := load(with); b.Hash != original {
			t.Errorf("with %s the scripts are %q", name, sources(b))
		}
	})
}
