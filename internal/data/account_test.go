package data_test

import (
	"fmt"
	"maps"
	"runtime"
	"strings"
	"testing"

	"duskward/internal/data"
	"duskward/internal/data/merge"
)

// manyFiles gives n files, each with the same text. The name has a %[1]d.
func manyFiles(n int, name, text string) files {
	all := files{}
	for i := range n {
		all[fmt.Sprintf(name, i)] = text
	}
	return all
}

func with(all files, more files) files {
	maps.Copy(all, more)
	return all
}

// allocated returns the bytes that are allocated while do runs, which is right only in a test that is not parallel.
func allocated(do func()) uint64 {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	do()
	runtime.ReadMemStats(&after)
	return after.TotalAlloc - before.TotalAlloc
}

// In each of these, the cost of mod a is the product of two numbers. Mod b, where it is there, supplies one of them.
func TestAModThatCostsTooMuchIsRefusedAlone(t *testing.T) {
	const n = 5000
	own, others := repeat(n, "'a:e%[1]d' = {}\n"), repeat(n, "'b:e%[1]d' = {}\n")
	tags, keys := "["+repeat(n, "'t%[1]d',")+"]", "{"+repeat(n, "k%[1]d = 1,")+"}"
	rows, texts := "["+repeat(n, "{k = %[1]d},")+"]", strings.ReplaceAll(keys, "= 1", "= 'x'")
	heirs := repeat(500, "'b:e%[1]d'.extends = 'slime'\n")
	link := "'a:e%[1]d' = {extends = 'e%[2]d', tags.append = [" + strings.Repeat("'t',", 100) + "]}\n"
	long := strings.Repeat("x", 1<<20)
	aliases := "a: &a [" + repeat(700, "%[1]d,") + "]\nb: [" + strings.Repeat("*a,", 700) + "]"
	for name, mods := range map[string]files{
		"every entry":          {enemiesA: "'*'.tags = " + tags + "\n" + own},
		"every entry of other": {enemiesA: "'*'.tags.append = " + tags, enemiesB: others},
		"defaults":             {enemiesA: "_defaults.custom = " + keys + "\n" + own},
		"the base's defaults":  {enemiesA: "'base:_defaults'.custom = " + keys + "\n" + own},
		"shared defaults":      {"a/Data/notes.toml": "_defaults = " + keys + "\n" + own},
		"heirs":                {enemiesA: "slime.tags = " + tags + "\n" + strings.ReplaceAll(own, "{}", "{extends = 'slime'}")},
		"a huge parent":        {enemiesA: "slime.tags = [" + repeat(20*n, "'t%[1]d',") + "]", enemiesB: heirs},
		"a growing chain":      {enemiesA: repeat(999, link)},
		"nested wildcards": {
			"a/Dialogue/leere.toml": "[nodes]\n" + repeat(n, "n%[1]d = {}\n"),
			"a/Data/dialogue.toml":  "'*'.nodes.'*'.choices = [" + repeat(n, "{text = '%[1]d'},") + "]",
		},
		"every element":      {enemiesA: "slime.custom.rows = " + rows, moreA: "slime.custom.rows.'*' = " + keys},
		"passing over":       {enemiesA: "'*'.custom = " + strings.ReplaceAll(keys, "= 1", "= {mul = 2}"), enemiesB: others},
		"unknown fields":     {enemiesA: "'*' = " + keys, enemiesB: others},
		"removals":           {enemiesA: "'*'.tags.remove = " + tags, enemiesB: strings.ReplaceAll(others, "{}", "{tags = ['x']}")},
		"removal by fields":  {enemiesA: "slime.custom.rows = " + rows, moreA: "slime.custom.rows.remove = " + rows},
		"a long text":        {enemiesA: "'*'.description = '" + long + "'", enemiesB: others},
		"a long phrase":      {enemiesA: "'*'.description = 'loc:big'", "a/Locale/en.toml": "big = '" + long + "'", enemiesB: others},
		"a long name":        {enemiesA: "slime.custom." + long + " = " + keys},
		"a long locale key":  {"a/Locale/en.toml": long + " = " + texts},
		"aliases":            manyFiles(100, "a/Data/notes/%[1]d.yaml", aliases),
		"files on one table": with(manyFiles(n, "a/Data/ui/%[1]d.toml", "labels.play = 'x'"), files{"a/Data/ui.toml": "labels = " + texts}),
		"files of wildcards": with(manyFiles(n, "a/Data/enemies/%[1]d.toml", "'*' = {}"), files{enemiesB: others}),
	} {
		t.Run(name, func(t *testing.T) {
			in := input(t, with(mods, files{"a/Data/player.toml": "move_speed = 1", enemiesC: "'*'.speed.mul = 2"}))
			bytes := allocated(func() {
				content, problems := data.Build(in)
				if len(problems) != 1 || problems[0].Mod != "a" || !strings.HasPrefix(problems[0].File, "a/") || problems[0].Line == 0 ||
					!strings.Contains(problems[0].Message, "over the limit of 256 MiB") {
					t.Errorf("%d problems: %.300v", len(problems), problems[:min(len(problems), 3)])
				}
				if mine, theirs := content.Player.MoveSpeed, content.Enemies.Get("base:slime").Speed; mine != 250 || theirs != 200 {
					t.Errorf("the player's speed is %v and the slime's %v, want those without mod a: 250 and 200", mine, theirs)
				}
			})
			if bytes > 3*merge.MaxCost {
				t.Errorf("it allocated %d MiB", bytes>>20)
			}
		})
	}
}

func TestModsHaveALimitTogether(t *testing.T) {
	mods := manyFiles(40, "m%02[1]d/Data/enemies.toml", "'*'.description = '"+strings.Repeat("x", 100_000)+"'")
	mods[enemiesA], mods["z/Data/enemies.toml"] = repeat(1000, "'a:e%[1]d' = {}\n"), "'*'.speed = 7"
	content, problems := data.Build(input(t, mods))
	if len(problems) != 40 || !strings.Contains(problems[0].Message, "for all mods together") {
		t.Errorf("%d problems: %v", len(problems), problems[:min(len(problems), 3)])
	}
	if got := content.Lookup("enemies.a:e999.speed").JSON(); got != "7" {
		t.Errorf("the modest mods give %s, want 7", got)
	}
}

func TestAPlainModOutlivesHundredsThatOverspendTogether(t *testing.T) {
	mods := manyFiles(400, "m%03[1]d/Data/enemies.toml", "'*'.description = '"+strings.Repeat("x", 1000)+"'")
	mods[enemiesA] = repeat(20_000, "'a:e%[1]d'.extends = 'slime'\n")
	content, problems := data.Build(input(t, mods))
	if got := content.Lookup("enemies.a:e19999.speed").JSON(); got != "100" || len(problems) != 400 {
		t.Errorf("the speed is %s, with %d problems; want 100 and 400", got, len(problems))
	}
}

func TestCostGrowsNoFasterThanTheInput(t *testing.T) {
	for name, mods := range map[string]func(n int) files{
		"mods that patch every entry": func(n int) files { return manyFiles(n/10, "m%[1]d/Data/enemies.toml", "'*'.speed.add = 1") },
		"mods in conflict": func(n int) files {
			all := files{}
			for i := range n / 10 {
				all[fmt.Sprintf("m%d/Data/enemies.toml", i)] = fmt.Sprintf("'*'.speed = %d", i)
			}
			return all
		},
		"refused entries": func(n int) files {
			return files{enemiesA: repeat(n, "'a:e%[1]d' = {speed = 'x', ai._remove = true}\n")}
		},
		"refused keys": func(n int) files {
			return files{enemiesA: repeat(n, "slime.custom.k%[1]d = 1\n"), enemiesB: repeat(n, "slime.custom.k%[1]d.mul = 'x'\n")}
		},
		"translated elements": func(n int) files {
			return files{
				leereA:             "nodes:\n me:\n  choices:\n" + repeat(n, "  - {ID: c%[1]d, text: x}\n"),
				"a/Locale/de.toml": repeat(n, "dialogue.leere.nodes.me.choices.C%[1]d.text = 'y'\n"),
			}
		},
	} {
		cost := func(n int) uint64 {
			in := input(t, mods(n))
			return allocated(func() {
				content, _ := data.Build(in)
				if _, err := content.Explain("enemies"); err != nil {
					t.Error(err)
				}
			})
		}
		if small, large := cost(300), cost(3000); large > 15*small {
			t.Errorf("%s: ten times the input allocates %d times as much", name, large/small)
		}
	}
}
