package order

import (
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"duskward/internal/data/diag"
	"duskward/internal/data/parse"
	"duskward/internal/mods/manifest"
)

func init() { _ = flag.Set("rapid.seed", "1") } // unless the command line says otherwise

// mods reads "id: field = value; field = value".
func mods(specs []string) []*Mod {
	var found []*Mod
	for _, spec := range specs {
		id, fields, _ := strings.Cut(spec, ":")
		root, problem := parse.File(id+".toml", []byte(strings.ReplaceAll(fields, ";", "\n")))
		if problem != nil {
			panic(problem)
		}
		m, _ := manifest.Read(root, manifest.Implied(id, diag.Pos{}))
		found = append(found, &Mod{Manifest: m, Location: id})
	}
	return found
}

func activeIDs(sorted []*Mod) []string {
	var ids []string
	for _, m := range sorted {
		if m.Active {
			ids = append(ids, m.ID)
		}
	}
	return ids
}

func TestResolve(t *testing.T) {
	for name, c := range map[string]struct {
		mods     []string
		wishes   Wishes
		active   string
		problems []string
	}{
		"by id":          {mods: []string{"b", "c", "a"}, active: "a b c"},
		"player's order": {mods: []string{"a", "b", "c"}, wishes: Wishes{Order: []string{"c", "gone", "b"}}, active: "c b a"},
		"links beat the player's order": {
			mods: []string{"a: dependencies='b'", "b: load_after=['c', 'gone']", "c: optional_dependencies='d'", "d",
				"e: load_before='d'"},
			wishes: Wishes{Order: []string{"a", "b", "c", "d", "e"}}, active: "e d c b a",
		},
		"a new dependency keeps the order": {
			mods: []string{"a: dependencies='z'", "b", "z"}, wishes: Wishes{Order: []string{"a", "b"}}, active: "z a b",
		},
		"hyphens": {mods: []string{"a: dependencies='My-Lib'", "my_lib"}, active: "my_lib a"},
		"missing": {
			mods: []string{"a: dependencies='coinz'", "b: dependencies='a'", "coins"}, active: "coins",
			problems: []string{`error: the mod a is off: it needs the mod coinz, which is missing; did you mean "coins"?`,
				"b is off: it needs the mod a, which is off itself"},
		},
		"too old": {
			mods: []string{"a: dependencies='b >= 1.1'", "b: version='1.0'"}, active: "b",
			problems: []string{"needs b >= 1.1, and b is version 1.0.0"},
		},
		"switched off": {
			mods: []string{"a", "b: dependencies='a'", "c: dependencies='b'"}, wishes: Wishes{Enabled: map[string]bool{"a": false}},
			problems: []string{"warning: the mod b is off: it needs the mod a, which is switched off",
				"warning: the mod c is off: it needs the mod b"},
		},
		"optional and too old": {
			mods: []string{"a: optional_dependencies=['b >= 2', 'gone']", "b: version='1.0'"}, active: "b a",
			problems: []string{"warning: a is made for b >= 2, and b is version 1.0.0"},
		},
		"conflict with a later one": {
			mods: []string{"a: conflicts='b'", "b"}, active: "b",
			problems: []string{"a is off: it conflicts with the mod b", "b conflicts with the mod a"},
		},
		"conflict with an earlier one": {
			mods: []string{"a", "b: conflicts='a'"}, active: "a",
			problems: []string{"b is off: it conflicts with the mod a", "a conflicts with the mod b"},
		},
		"mutual conflict": {mods: []string{"a: conflicts='b'", "b: conflicts='a'"}, active: "a",
			problems: []string{"b is off", "a conflicts"}},
		"conflict that goes away": {
			mods: []string{"a: conflicts='b'", "b: conflicts='c'", "c"}, active: "a c", problems: []string{"b is off", "c conflicts"},
		},
		"conflict with other versions": {mods: []string{"a: conflicts='b < 2'", "b: version='2'"}, active: "a b"},
		"cycle": {
			mods: []string{"a: dependencies=['b', 'e']", "b: dependencies='c'", "c: dependencies='a'", "d: dependencies='c'", "e",
				"f: load_after='a'"},
			active: "e f", problems: []string{"a -> b -> c -> a", "b -> c -> a -> b", "c -> a -> b -> c", "d is off: it needs the mod c"},
		},
		"cycle of one": {mods: []string{"a: dependencies='a'", "b: load_after='b'"}, active: "b", problems: []string{"a -> a"}},
		"cycle of hints": {mods: []string{"a: load_after='b'", "b: load_after='a'", "c"}, active: "c",
			problems: []string{"a -> b -> a", "b -> a -> b"}},
		"a stranger's hints": {
			mods: []string{"a", "b: dependencies='a'", "c: load_after='b'; load_before='a'"}, active: "a b",
			problems: []string{"c is off: it is part of a cycle"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			sorted, problems := Resolve(mods(c.mods), c.wishes)
			if got := strings.Join(activeIDs(sorted), " "); got != c.active {
				t.Errorf("active: %q, want %q", got, c.active)
			}
			if !slices.EqualFunc(problems, c.problems,
				func(d diag.Diagnostic, want string) bool { return strings.Contains(d.String(), want) }) {
				t.Errorf("got %v, want %q", problems, c.problems)
			}
		})
	}
}

func TestWhateverTheManifestsSayTheOrderKeepsToThem(t *testing.T) {
	ids := strings.Fields("a b c d e f g")
	rapid.Check(t, func(t *rapid.T) {
		var specs []string
		for _, id := range ids[1:] {
			spec := id + ":"
			for _, field := range []string{"dependencies", "optional_dependencies", "load_after", "load_before", "conflicts"} {
				if rapid.IntRange(0, 3).Draw(t, "has") == 3 {
					spec += fmt.Sprintf("%s = %q;", field, rapid.SampledFrom(ids).Draw(t, field))
				}
			}
			specs = append(specs, spec)
		}
		wishes := Wishes{Order: rapid.SliceOf(rapid.SampledFrom(ids)).Draw(t, "order")}
		sorted, problems := Resolve(mods(specs), wishes)
		shuffled, shuffledProblems := Resolve(mods(rapid.Permutation(specs).Draw(t, "found")), wishes)
		active := activeIDs(sorted)
		if len(sorted) != len(specs) || !slices.Equal(active, activeIDs(shuffled)) || !slices.Equal(problems, shuffledProblems) {
			t.Fatalf("got %v, then %v", active, activeIDs(shuffled))
		}
		for _, m := range sorted {
			at := slices.Index(active, m.ID)
			some := func(refs []manifest.Ref, test func(int) bool) bool {
				return slices.ContainsFunc(refs, func(ref manifest.Ref) bool { return test(slices.Index(active, ref.ID)) })
			}
			switch {
			case m.Active != (m.Reason == ""):
				t.Fatalf("%s: active is %v, with the reason %q", m.ID, m.Active, m.Reason)
			case !m.Active:
			case some(m.Dependencies, func(i int) bool { return i < 0 || i >= at }),
				some(slices.Concat(m.OptionalDependencies, m.LoadAfter), func(i int) bool { return i > at }),
				some(m.LoadBefore, func(i int) bool { return i >= 0 && i < at }),
				some(m.Conflicts, func(i int) bool { return i >= 0 && i != at }):
				t.Fatalf("%v goes against the manifest of %s", active, m.ID)
			}
		}
	})
}
