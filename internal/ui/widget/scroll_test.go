package widget

import (
	"fmt"
	"testing"

	"pgregory.net/rapid"
)

func TestEveryCellOfAGridIsSeenWholeByEachWayOfScrolling(t *testing.T) {
	values := Values{}
	s := newStage(t, `
list = { layout = "column", gap = 6, offset = [0, 100], size = [500, 300] }
heading = { in = "list", text = "heading" }
grid = { in = "list", layout = "row", gap = 8, size = [-1, 0] }
cell = { in = "grid", repeat = "rows", text = "{n}", action = "read", size = [100, 40] }
below = { offset = [0, 404], size = [500, 40], action = "back" }`, values)
	cell := s.env.Bundle.Content.Screens.Get("base:test").Get("cell")
	rapid.Check(t, func(t *rapid.T) {
		count := rapid.IntRange(1, 60).Draw(t, "count")
		values["rows"] = rows(count)["rows"]
		cell.Size = [2]float32{float32(rapid.IntRange(30, 500).Draw(t, "width")), float32(rapid.IntRange(15, 300).Draw(t, "height"))}
		for way, scroll := range map[string]func(*Page){
			"the wheel": func(p *Page) { p.Scroll(10, 200, 1) }, "paging": func(p *Page) { p.Turn(1) },
			"the focus": func(p *Page) { p.Move(0, 1) },
		} {
			s.view = View{}
			s.page().Focused()
			seen := map[string]bool{}
			for range count + 3 {
				page := s.page()
				for _, b := range page.Buttons[:count] {
					if b.hidden {
						continue
					}
					seen[b.text] = true
					if b.Y < 98 || b.Y+b.H > 403 {
						t.Fatalf("by %s, cell %s is at %v", way, b.text, b.Rect)
					}
				}
				scroll(page)
			}
			for i := range count {
				if !seen[fmt.Sprint(i)] {
					t.Fatalf("by %s, cell %d is never seen", way, i)
				}
			}
		}
	})
}

func TestATextTallerThanItsColumnScrollsLineByLine(t *testing.T) {
	s := newStage(t, `
list = { layout = "column", size = [200, 100] }
text = { in = "list", style = "text", text = "1\n2\n3\n4\n5\n6\n7\n8\n9" }`, nil)
	seen := map[string]bool{}
	for range 9 {
		for _, op := range s.texts() {
			seen[op.Text] = true
			if op.Y < -2 || op.Y+op.H > 102 {
				t.Errorf("%q is at %v", op.Text, op.Rect)
			}
		}
		s.page().Turn(1)
	}
	if len(seen) != 9 {
		t.Errorf("seen: %v", seen)
	}
}
