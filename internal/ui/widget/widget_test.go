package widget

import (
	"os"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/image/font/gofont/goregular"

	"duskward"
	"duskward/internal/asset/font"
	"duskward/internal/mods"
)

// stage lays out a screen that is written in TOML, over the base game's styles.
type stage struct {
	env  Env
	view View
}

func newStage(t testing.TB, widgets string, values Values, sets ...string) *stage {
	t.Helper()
	root := t.TempDir()
	files := fstest.MapFS{"Assets/Data/screens.toml": {Data: []byte("[test]\n" + widgets)}, "Assets/Fonts/go.ttf": {Data: goregular.TTF}}
	if err := os.CopyFS(root, files); err != nil {
		t.Fatal(err)
	}
	bundle := mods.NewLoader(mods.Options{Builtin: duskward.Assets(), Root: root, Sets: sets}).Load()
	for _, problem := range bundle.Diagnostics {
		if strings.HasPrefix(problem.File, "Assets/") {
			t.Fatal(problem)
		}
	}
	return &stage{env: Env{Bundle: bundle, Value: func(name string) any { return values[name] }}}
}

func (s *stage) page() *Page {
	return Layout(s.env.Bundle.Content.Screens.Get("base:test"), &s.env, &s.view)
}

func (s *stage) texts() []Op {
	return slices.DeleteFunc(s.page().Draw(nil, nil), func(op Op) bool { return op.Text == "" })
}

func find(b *Box, key string) *Box {
	if strings.HasSuffix(b.Key, "/"+key) {
		return b
	}
	for _, child := range b.children {
		if found := find(child, key); found != nil {
			return found
		}
	}
	return nil
}

func rows(count int) Values {
	list := make([]Values, count)
	for i := range list {
		list[i] = Values{"n": i}
	}
	return Values{"rows": list}
}

func TestBoxesStandWhereTheDataSays(t *testing.T) {
	page := newStage(t, `
corner = { anchor = "bottom_right", offset = [-10, -20], size = [100, 50] }
row = { layout = "row", gap = 10, size = [400, 40] }
fixed = { in = "row", size = [100, 20] }
rest = { in = "row", size = [-1, -1] }
column = { layout = "column", gap = 4, offset = [0, 100] }
second = { in = "column", size = [60, 10], order = 1 }
first = { in = "column", size = [80, 30] }
hidden = { in = "column", size = [500, 500], show = "nothing" }
grid = { layout = "row", offset = [0, 200], size = [250, 0] }
cell = { in = "grid", repeat = "rows", size = [100, 20] }
`, rows(3)).page()
	for key, want := range map[string]Rect{
		"corner": {1170, 650, 100, 50}, "fixed": {0, 10, 100, 20}, "rest": {110, 0, 290, 40},
		"column": {0, 100, 80, 44}, "second": {0, 134, 60, 10}, "grid": {0, 200, 250, 40}, "cell#2": {0, 220, 100, 20},
	} {
		if got := find(page.root, key).Rect; got != want {
			t.Errorf("%s is at %v, want %v", key, got, want)
		}
	}
}

func TestTheFocusMovesRoundAndScrolls(t *testing.T) {
	s := newStage(t, `
list = { layout = "column", size = [200, 100] }
item = { in = "list", repeat = "rows", text = "{n}", action = "read", size = [-1, 40] }
side = { offset = [300, 0], size = [50, 50], action = "back" }
`, rows(5))
	for _, step := range []struct {
		dx, dy      float32
		focus, seen string
	}{{0, 1, "#1", "01"}, {0, 1, "#2", "12"}, {1, 0, "side", "12"}, {-1, 0, "#1", "12"}, {0, -1, "#0", "01"}, {0, -1, "#4", "34"}} {
		s.page().Move(step.dx, step.dy)
		seen := ""
		for _, op := range s.texts() {
			seen += op.Text
		}
		if !strings.HasSuffix(s.view.Focus, step.focus) || seen != step.seen {
			t.Fatalf("the focus is on %s and %s is seen, want %s and %s", s.view.Focus, seen, step.focus, step.seen)
		}
	}
	if under := s.page().At(10, 10); under == nil || !strings.HasSuffix(under.Key, "#3") {
		t.Errorf("the pointer is over %v", under)
	}
}

func TestTemplates(t *testing.T) {
	scope := newStage(t, "", Values{"level": 7, "share": 0.456, "sly": "{back}"}).env.With(nil)
	for template, want := range map[string]string{
		"{level_short}": "Lv 7", "{share}%": "0.46%", "{sly}": "{back}", "{nothing} }{": "{nothing} }{", "{{level}}": "{7}",
	} {
		if got := scope.Expand(template); got != want {
			t.Errorf("%q gives %q, want %q", template, got, want)
		}
	}
}

func TestEntrancesAreStaggeredAndCanBeSkipped(t *testing.T) {
	s := newStage(t, `item = { repeat = "rows", style = "text", text = "x", enter = { seconds = 1, stagger = 1, from = [0, 100] } }`,
		rows(2))
	if ops := s.texts(); ops[0].Color.A != 0 || ops[0].Y != 100 {
		t.Errorf("at first: %+v", ops[0])
	}
	s.env.Seconds = 1
	if ops := s.texts(); ops[0].Color.A != 1 || ops[0].Y != 0 || ops[1].Color.A != 0 {
		t.Errorf("after a second: %+v", ops)
	}
	if s.view.Skip(); s.texts()[1].Color.A != 1 {
		t.Error("the second is not there after a skip")
	}
}

func TestAStyleCanNameAFont(t *testing.T) {
	ops := newStage(t, `a = { style = "text", text = "Dawn" }`, nil, `styles.text.font="Fonts/go.ttf"`, "styles.text.font_size=40").texts()
	if ops[0].Face == font.Regular || ops[0].H < 80 {
		t.Errorf("got %+v", ops[0])
	}
}

func TestFaultsInTextAreFound(t *testing.T) {
	faults := newStage(t, `
fine = { style = "text", text = "all is well" }
low = { style = "text", text = "one two three four", size = [80, 28] }
out = { style = "text", text = "far", offset = [1270, 0] }
narrow = { style = "text", text = "Laternenanzünder", size = [80, 0] }
`, nil).page().Faults()
	want := []string{`/low: "one two three four" is cut off`, `/out: "far" sticks out`,
		`/narrow: "Laternenanzünder" is broken within a word`}
	if !slices.Equal(faults, want) {
		t.Errorf("got %q", faults)
	}
}
