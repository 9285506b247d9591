package rewrite

import (
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"duskward/internal/data/parse"
	"duskward/internal/data/tree"
)

func valueOf(text string) *tree.Node {
	root, _ := parse.File("v.toml", []byte("v = "+text))
	return root.Get("v")
}

var examples = []struct{ name, before, path, value, after string }{
	{"a.toml", "[a] # x\n  b   = 1 # y\n", "a.b", "2", "[a] # x\n  b   = 2 # y\n"},
	{"a.toml", "[a]\n  b = 1 # y\n\n# z\n[c]", "a.d.e", "2", "[a]\n  b = 1 # y\n  d.e = 2\n\n# z\n[c]"},
	{"a.toml", "a = { b.c = 1 } # y", "a.b.d", "2", "a = { b.c = 1, b.d = 2 } # y"},
	{"a.toml", "a.b.mul = 2 # y", "a.b", "3", "a.b = 3 # y"},
	{"a.toml", "[a]\nb = 1", "m:c.d", "2", "[a]\nb = 1\n\n[\"m:c\"]\nd = 2\n"},
	{"a.toml", "# top\n\n# on a\n[a]\n", "b", "2", "# top\n\nb = 2\n\n# on a\n[a]\n"},
	{"a.toml", "[[a]]\nb = 1\n[[a]]\nb = 1\n", "a.1.b", "2", "[[a]]\nb = 1\n[[a]]\nb = 2\n"},
	{"a.toml", "a = [\n  1, # x\n  2 # y\n]", "a", "[1, 3, 4]", "a = [\n  1, # x\n  3, # y\n  4\n]"},
	{"a.toml", "a = [\n  '#', # x\n  2 # y\n]", "a", "[]", "# x\n# y\na = []"},
	{"a.toml", "\ufeff[a]\r\nb = 'ä'\r\n", "a.c", "2", "\ufeff[a]\r\nb = 'ä'\r\nc = 2\r\n"},
	{"a.json", "{\n\t\"a\": 1 // x\n}", "b.c", "2", "{\n\t\"a\": 1, // x\n\t\"b\": { \"c\": 2 }\n}"},
	{"a.json", "// none yet", "a", "2", "// none yet\n{\n  \"a\": 2\n}\n"},
	{"a.yaml", "ä: # x\n  b: it's # y\n", "ä.b", `"no"`, "ä: # x\n  b: \"no\" # y\n"},
	{"a.yaml", "a:\n- b: 1 # y\n", "a.0.c.d", "2", "a:\n- b: 1 # y\n  c:\n    d: 2\n"},
	{"a.yaml", "a:\n  - x # y\n", "a", `["x", "z"]`, "a:\n  - x # y\n  - \"z\"\n"},
	{"a.yaml", "a: | # x\n  one\n  two\nb: # y\n", "a", "1", "# x\na: 1\nb: # y\n"},
	{"a.yaml", ".s: &s {b: 1}\na:\n  <<: *s\n", "a.b", "2", ".s: &s {b: 1}\na:\n  <<: *s\n  b: 2\n"},
}

func TestAValueIsChangedWhereItIsWritten(t *testing.T) {
	for _, c := range examples {
		if after, err := Set(c.name, []byte(c.before), parse.Path(c.path), valueOf(c.value)); string(after) != c.after {
			t.Errorf("%s in %q gave %q, %v; want %q", c.path, c.before, after, err, c.after)
		}
	}
}

func TestWhatAnAliasRepeatsIsRefused(t *testing.T) {
	for _, path := range []string{"a.b", "c.b"} {
		if _, err := Set("a.yaml", []byte("a: &s {b: 1}\nc: *s"), parse.Path(path), valueOf("2")); !errors.Is(err, ErrTangled) {
			t.Errorf("%s: %v", path, err)
		}
	}
}

var samples = map[string]string{
	"a.toml": `# c1
top = "#no" # c2
dotted.x = 1
dotted . 'y z' = 1979-05-27 07:32:00 # c3

["m:wolf"] # c4
text = """
it's "long"""" # c5
inline = { a = { mul = 2 }, b.c = [], d = {} } # c6
	list = [ # c7
	  [1, 2], # c8
	  { id = "ö" }, true # c9
	]
[deep.er]
# c10
[[rows]]
n = 1 # c11
[rows.sub]
[[rows]] # c12`,
	"a.json": `/* c1 */ { // c2
  "m:wolf": { "a": /* c3 */ 1, "url": "http://x", "none": null, "empty": { /* c4 */ } }, // c5
  "list": [ // c6
    [1, 2], /* c7
    */ { "id": "ö" }, // c8
  ],
  "last": {"mul": 2} // c9
} // c10`,
	"a.yaml": `# c1
---
"m:wolf": # c2
  plain: it's a wolf # c3
  long: one
    two
  quoted: 'it''s # not' # c4
  none: # c5
  text: >- # c6
    öne
    two

  # c7
  flow: { a: 1, "b":[x, "y"], c: {} } # c8
  tagged: !!str 5
list:
- id: ö # c9
  inner:
    - 1 # c10
    - - 2
      - 3
# c11
-   [1, # c12
     2]
last:
  # c13
  7`,
}

func paths(n *tree.Node, path []string) (all [][]string) {
	for i, item := range n.Items {
		step := strconv.Itoa(i)
		if n.Is(tree.Table) {
			step = n.Keys[i]
		}
		all = append(append(all, into(path, step)), paths(item, into(path, step))...)
	}
	return all
}

var comment = regexp.MustCompile(`(#|//|/\*) c\d+\b`)

func TestWhateverIsSetLoadsAgainAndEveryCommentSurvives(t *testing.T) {
	scalar := rapid.OneOf(rapid.Map(rapid.StringOf(rapid.RuneFrom([]rune("a ö#\"'\\\n:,]}-/"))), quote),
		rapid.Map(rapid.Float64Range(-1e9, 1e9), func(x float64) string { return fmt.Sprint(x) }), rapid.Just("true"))
	values := rapid.OneOf(scalar, rapid.Map(rapid.SliceOfN(scalar, 0, 4), func(items []string) string {
		return "[" + strings.Join(items, ",") + "]"
	}))
	rapid.Check(t, func(t *rapid.T) {
		name := rapid.SampledFrom(slices.Sorted(maps.Keys(samples))).Draw(t, "name")
		lineEnd, mark := rapid.SampledFrom([]string{"\n", "\r\n", "\r"}).Draw(t, "line end"), ""
		content := []byte(strings.ReplaceAll(samples[name], "\n", lineEnd))
		if mark = rapid.SampledFrom(append(slices.Sorted(maps.Keys(encodings)), "")).Draw(t, "mark"); mark != "" {
			content, _ = encodings[mark].NewEncoder().Bytes(content)
		}
		for range 8 {
			root, _ := parse.File(name, content)
			path, value := rapid.SampledFrom(append(paths(root, nil), nil)).Draw(t, "path"), valueOf(values.Draw(t, "value"))
			old := At(root, path)
			if old.Is(tree.Table) && (name == "a.toml" || path == nil || rapid.Bool().Draw(t, "add")) {
				path = into(path, rapid.SliceOfN(rapid.SampledFrom([]string{"new", "m:ü", "a b"}), 1, 3).Draw(t, "keys")...)
			}
			wanted, fits := with(root, path, value)
			if !fits || name == "a.toml" && (At(root, path).Is(tree.Table) || slices.Equal(path, []string{"rows"})) {
				continue // a table of headers cannot become a value
			}
			before, _ := parse.Text(name, content)
			changed, err := Set(name, content, path, value)
			again, _ := parse.File(name, changed)
			after, _ := parse.Text(name, changed)
			if err != nil || !tree.Equal(again, wanted) || !strings.HasPrefix(string(changed), mark) {
				t.Fatalf("%q = %s: %v in\n%s\ngave\n%s", path, value.JSON(), err, before, after)
			}
			for _, kept := range comment.FindAllString(before, -1) {
				if !slices.Contains(comment.FindAllString(after, -1), kept) {
					t.Fatalf("%q = %s lost %s:\n%s", path, value.JSON(), kept, after)
				}
			}
			if mark == "" && strings.ContainsAny(strings.ReplaceAll(string(changed), lineEnd, ""), "\r\n") {
				t.Fatalf("mixed line ends in %q", changed)
			}
			content = changed
		}
	})
}

func FuzzSet(f *testing.F) {
	for name, text := range samples {
		f.Add(name, text, "list", "[1]")
	}
	for _, c := range examples {
		f.Add(c.name, c.before, c.path, c.value)
	}
	f.Fuzz(func(t *testing.T, name, text, path, typed string) {
		if value := valueOf(typed); value != nil {
			changed, err := Set(name, []byte(text), parse.Path(path), value)
			if root, _ := parse.File(name, changed); err == nil && !tree.Equal(At(root, parse.Path(path)), value) {
				t.Errorf("it wrote %q", changed)
			}
		}
	})
}
