package data_test

import (
	"fmt"
	"strings"
	"testing"

	"duskward/internal/data"
	"duskward/internal/data/merge"
)

// many is large enough that work which grows with its square is noticed.
const many = 20_000

// repeat fills in format for each number below n: %[1]d is that number, and %[2]d the next.
func repeat(n int, format string) string {
	var b strings.Builder
	for i := range n {
		fmt.Fprintf(&b, format, i, i+1)
	}
	return b.String()
}

// largeMods gives the number of problems that each must have.
func largeMods() map[string]struct {
	files    files
	problems int
} {
	items := repeat(many, "'a:item%[1]d' = {}\n")
	drops := "slime.loot_table.drops = [" + repeat(many, "'item%[1]d',") + "]"
	return map[string]struct {
		files    files
		problems int
	}{
		"bad references": {files{"a/Data/items.toml": items, enemiesA: strings.ReplaceAll(drops, "item", "itme")}, many},
		"lost patches":   {files{"a/Data/items.toml": items, "b/Data/items.toml": strings.ReplaceAll(items, "item", "itme")}, many},
		"bare names": {
			files{
				"Assets/Data/items.toml": strings.ReplaceAll(items, "a:", "base:"),
				"a/Data/items.toml":      repeat(many, "something_else%[1]d = {}\n"),
			}, 0,
		},
		"list edits": {
			files{
				"a/Data/items.toml": items, enemiesA: drops,
				enemiesB: strings.NewReplacer("drops", "drops.remove", "'item", "'a:item").Replace(drops),
			}, 0,
		},
		"removed keys": {
			files{enemiesA: repeat(many, "slime.custom.k%[1]d = 1\n"), enemiesB: repeat(many, "slime.custom.K%[1]d._remove = true\n")}, 0,
		},
		"one wide table": {
			files{"a/Data/ui.toml": repeat(50_000, "labels.k%[1]d = 'x'\n"), "b/Data/ui.toml": "labels.'*' = 'y'", "b/needs": "a"}, 0,
		},
		"many heirs": {
			files{enemiesA: repeat(many, "'a:e%[1]d'.extends = 'slime'\n"), enemiesB: "'*' = {speed.mul = 2, tags.append = ['x']}"}, 0,
		},
		"many aliases": {
			files{"a/Data/enemies.yaml": ".e: &e {speed: 1, tags: [a, b, c, d, e, f]}\n" + repeat(many, "a:e%[1]d: {<<: *e}\n")}, 0,
		},
		"a long dialogue": {files{leereA: "nodes:\n" + repeat(many, "  n%[1]d: {next: n%[2]d}\n")}, 1},
		"a deep screen":   {files{"a/Data/screens.toml": repeat(many, "menu.w%[1]d.in = 'w%[2]d'\n")}, 1},
		"bad locale keys": {
			files{
				"a/Locale/en.toml": repeat(many, "key%[1]d = 'x'\n"), enemiesA: repeat(many, "slime.custom.k%[1]d = 'loc:kye%[1]d'\n"),
			}, many,
		},
		"bad translations": {
			files{"a/Data/items.toml": items, "a/Locale/de.toml": repeat(many, "items.itme%[1]d.description = 'x'\n")}, many,
		},
	}
}

func TestLargeModsLoad(t *testing.T) {
	for name, mod := range largeMods() {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			if _, problems := data.Build(input(t, mod.files)); len(problems) != mod.problems {
				t.Errorf("%d problems, want %d: %v", len(problems), mod.problems, problems[:min(len(problems), 3)])
			}
		})
	}
}

func BenchmarkLargeMods(b *testing.B) {
	for name, mod := range largeMods() {
		in := input(b, mod.files)
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				data.Build(in)
			}
		})
	}
}

func TestChainOfExtendsHasALimit(t *testing.T) {
	chain := func(n int) files {
		return files{enemiesA: repeat(n, "'a:e%[1]d' = {extends = 'e%[2]d', speed.add = 1}\n") + fmt.Sprintf("'a:e%d'.speed = 0", n)}
	}
	runExamples(t, map[string]example{
		"at it":   {files: chain(merge.MaxAncestors), values: values{"enemies.a:e0.speed": fmt.Sprint(merge.MaxAncestors)}},
		"past it": {files: chain(merge.MaxAncestors + 1), problems: says("a:e0.extends: the chain of extends is over the limit of 1000")},
	})
}
