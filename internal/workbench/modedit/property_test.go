package modedit_test

import (
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"duskward/internal/data"
	"duskward/internal/data/diag"
	"duskward/internal/data/parse"
	"duskward/internal/data/rewrite"
	"duskward/internal/data/tree"
	"duskward/internal/disk/memory"
	"duskward/internal/launcher"
	"duskward/internal/mods"
	"duskward/internal/mods/share"
)

// value is one in a file, with the way to it.
type value struct {
	steps []string
	node  *tree.Node
}

func valuesIn(steps []string, n *tree.Node) (all []value) {
	for i, item := range n.Items {
		step := strconv.Itoa(i)
		if n.Is(tree.Table) {
			step = n.Keys[i]
		}
		inner := append(slices.Clone(steps), step)
		all = append(append(all, value{inner, item}), valuesIn(inner, item)...)
	}
	return all
}

// unshared matches files whose tables no other adds to. Elsewhere, what a _replace in Assets/ drops depends on which
// other files have been copied there.
var unshared = regexp.MustCompile(`^(Dialogue/|Data/(weapons|forks|enemies/[^c]|relics|items|loot))`)

// edit makes a change such as a modder might. It makes no entry, as one would be in the mod's namespace.
func edit(t *rapid.T, path, text string) string {
	root, problem := parse.File(path, []byte(text))
	if problem != nil || len(root.Keys) == 0 {
		return text
	}
	all := valuesIn(nil, root)
	pick := func(label string, from []value) value {
		return from[rapid.IntRange(0, 1<<30).Draw(t, label)*7919%len(from)]
	}
	at := pick("value", all)
	steps, with := at.steps, at.node
	namesakes := slices.DeleteFunc(slices.Clone(all), func(v value) bool { return v.steps[len(v.steps)-1] != steps[len(steps)-1] })
	switch way := rapid.IntRange(0, 9).Draw(t, "way"); {
	case way == 0 && len(steps) > 1 && at.node.Kind < tree.List:
		lines := strings.SplitAfter(text, "\n")
		without := strings.Join(slices.Delete(lines, at.node.Pos.Line-1, at.node.Pos.Line), "")
		if _, problem := parse.File(path, []byte(without)); problem == nil {
			return without
		}
	case way == 1 && at.node.Is(tree.Table) && unshared.MatchString(path):
		steps = append(steps, rapid.SampledFrom([]string{"_remove", "_replace"}).Draw(t, "flag"))
		with = &tree.Node{Kind: tree.Bool, Bool: true}
	case at.node.Is(tree.Table): // a field of another entry, such as another type of AI, or drops beside a ref
		other := pick("other", map[bool][]value{true: all, false: namesakes}[len(steps) == 1])
		switch {
		case len(other.steps) == 2 && len(steps) == 1:
			steps, with = append(steps, other.steps[1]), other.node
		case len(steps) > 1 && len(other.node.Keys) > 0 && way < 6:
			steps, with = append(steps, other.node.Keys[0]), other.node.Items[0]
		case len(steps) > 1:
			with = other.node
		}
	case way < 5:
		with = pick("other", namesakes).node
	case at.node.Is(tree.Number):
		with = &tree.Node{Kind: tree.Number, Number: at.node.Number + 1}
	case at.node.Is(tree.String):
		with = tree.NewString(at.node.Text+"é", diag.Pos{})
	case at.node.Is(tree.List):
		with = &tree.Node{Kind: tree.List, Items: at.node.Items[len(at.node.Items)/2:]}
	}
	if changed, err := rewrite.Set(path, []byte(text), steps, with); err == nil {
		return string(changed)
	}
	return text
}

func sameValues(t failer, path string, got, want *tree.Node) {
	if got.Is(tree.Table) && want.Is(tree.Table) {
		for _, key := range slices.Concat(got.Keys, want.Keys) {
			if !tree.Equal(got.Get(key), want.Get(key)) {
				sameValues(t, path+"."+key, got.Get(key), want.Get(key))
			}
		}
	} else if !tree.Equal(got, want) {
		t.Fatalf("%s is %s with the mod, and %s with the edit in Assets/", path, got.JSON(), want.JSON())
	}
}

func TestAnEditGivesTheRulesThatItDoesInAssets(t *testing.T) {
	var paths []string
	for _, f := range open(memory.New()).Files() {
		if data.IsDocument(f.Path) {
			paths = append(paths, f.Path)
		}
	}
	inGerman := func() *launcher.Library {
		return launcher.OpenUnloaded(mods.Options{FS: memory.New(), Root: "/game", Sets: []string{"settings.language='de'"}})
	}
	desktop, receiver := inGerman(), inGerman()
	rapid.Check(t, func(t *rapid.T) {
		fsys := memory.New()
		mod, texts := open(fsys), map[string]string{}
		for i, first := 0, rapid.IntRange(0, len(paths)).Draw(t, "first"); i < 30; i++ {
			texts[paths[(first+37*i)%len(paths)]] = ""
		}
		texts[enemies], texts["Data/weapons.toml"] = "", ""
		// Nor is it that a copy of a translation there counts as up to date in every line, also for English that has changed.
		translating := rapid.IntRange(0, 5).Draw(t, "translating") == 5
		maps.DeleteFunc(texts, func(path, _ string) bool { return strings.HasPrefix(path, "Locale/de") != translating })
		if translating {
			texts["Locale/de/content.toml"] = ""
		}
		for _, path := range slices.Sorted(maps.Keys(texts)) {
			text := shipped(t, path)
			for range rapid.IntRange(1, 4).Draw(t, "edits") {
				text = edit(t, path, text)
			}
			if rapid.Bool().Draw(t, "as Notepad saves it") {
				text = "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n")
			}
			write(t, fsys, mod, path, text)
			put(t, desktop.FS(), "/game/Assets/"+path, text)
			defer func() { must(t, desktop.FS().Delete("/game/Assets/"+path)) }()
		}
		_, err := share.Pack(library(fsys).Catalog, "mine", "/mine.zip", false)
		must(t, err)
		put(t, receiver.FS(), "/game/Mods/mine.zip", onDisk(fsys, "/mine.zip"))

		got, want := receiver.Load(), desktop.Load()
		for _, kind := range slices.Concat(data.Files.FieldNames(), data.PartFamilies) {
			sameValues(t, kind, got.Rules.Lookup(kind), want.Rules.Lookup(kind))
			sameValues(t, kind+" in German", got.Content.Lookup(kind), want.Content.Lookup(kind))
		}
		for _, problem := range got.Diagnostics {
			if !slices.ContainsFunc(want.Diagnostics, func(d diag.Diagnostic) bool { return d.Path == problem.Path }) {
				t.Fatalf("only the mod has this problem: %v", problem)
			}
		}

		// Whoever gets the mod can go on editing it.
		theirs := memory.New()
		put(t, theirs, "/user/Mods/mine.zip", onDisk(fsys, "/mine.zip"))
		received := open(theirs)
		for path := range texts {
			must(t, received.Write(path, []byte(read(t, received, path))))
			a, _ := parse.File(path, []byte(onDisk(fsys, home+path)))
			b, _ := parse.File(path, []byte(onDisk(theirs, home+path)))
			if !tree.Equal(a, b) {
				t.Fatalf("the receiver's %s has become %s, from %s", path, b.JSON(), a.JSON())
			}
		}
	})
}

func FuzzWhatIsWrittenIsReadBack(f *testing.F) {
	for _, seed := range []string{
		"", "[slime]\nspeed = inf", "king.tags.append = [{ a = 1 }]", "nodes: { a: ~, b: [-, '#'] }", "id: x", "[x",
	} {
		f.Add(seed, "# second\n"+seed)
	}
	f.Fuzz(func(t *testing.T, first, second string) {
		for path := range small {
			mod, stored, set := openOver(small, nil)
			live := mod()
			for _, text := range []string{first, second} {
				must(t, live.Write(path, []byte(text)))
				same(t, "the text", read(t, mod(), path), text)
				if _, problem := parse.File(path, []byte(stored(home+path))); problem != nil {
					t.Fatalf("the mod's file is broken: %v", problem)
				}
			}
			set(home+path, first)
			read(t, live, path)
			live.Problems(diag.List{{Pos: diag.Pos{File: "/user/Mods/mine/" + path, Line: 2, Column: 1}}})
		}
	})
}
