package widget

import (
	"fmt"
	"strings"
	"testing"

	"duskward/internal/data"
)

func numbered(count int, format string) string {
	var lines strings.Builder
	for i := range count {
		fmt.Fprintf(&lines, format+"\n", i+1, i)
	}
	return lines.String()
}

func countBoxes(b *Box) int {
	count := 1
	for _, child := range b.children {
		count += countBoxes(child)
	}
	return count
}

func TestNoSumOrProductPassesThePagesAccount(t *testing.T) {
	long := strings.Repeat("x", 100_000)
	for name, widgets := range map[string]string{
		"lists in lists": "w0 = {}\n" + numbered(8, `w%d = { in = "w%d", repeat = "rows" }`),
		"hidden, in lists": "w0 = {}\n" + numbered(2, `w%d = { in = "w%d", repeat = "rows" }`) +
			`x = { in = "w2", repeat = "rows", show = "no" }`,
		"many hidden":        `w = { repeat = "rows" }` + "\n" + numbered(2000, `h%d = { in = "w", show = "no", order = %d }`),
		"long text":          `w = { repeat = "rows", text = "` + long + `" }`,
		"labels of nothing":  `w = { repeat = "rows", text = "{hollow}" }`,
		"a long name":        long + ` = { repeat = "rows" }`,
		"flakes":             `w = { repeat = "rows", size = [-1, -1], flakes = { count = 5000, size = [1, 1] } }`,
		"screenfuls":         `w = { repeat = "rows", style = "shade", size = [-1, -1] }`,
		"screenfuls of snow": `w = { size = [-1, -1], flakes = { count = 5000, size = [1024, 1024] } }`,
	} {
		t.Run(name, func(t *testing.T) {
			asked, values := 0, rows(1000)
			s := newStage(t, widgets, nil, `ui.labels.hollow="`+strings.Repeat("{nil}", 2000)+`"`)
			s.env.Value = func(name string) any {
				asked++
				if name == "nil" {
					return ""
				}
				return values[name]
			}
			page := s.page()
			ops, area := page.Draw(nil, nil), float32(0)
			for _, op := range ops {
				area += min(op.W, data.ViewWidth) * min(op.H, data.ViewHeight) / (data.ViewWidth * data.ViewHeight)
			}
			if boxes := countBoxes(page.root); !page.Overfull() || boxes > 30_000 || asked > 310_000 || len(ops) > 200_000 || area > 300 {
				t.Errorf("overfull: %v, with %d boxes, %d values asked for, and %d ops over %v screens", page.Overfull(), boxes, asked,
					len(ops), area)
			}
		})
	}
}

func TestAListThatIsTooLongLeavesRoomForWhatFollows(t *testing.T) {
	s := newStage(t, `
list = { layout = "column", size = [200, 100] }
item = { in = "list", repeat = "rows", text = "{n}", size = [-1, 40] }
back = { text = "Back", offset = [300, 0], action = "back" }`, rows(200_000))
	if texts := s.texts(); len(texts) != 3 || texts[2].Text != "Back" {
		t.Errorf("it shows %+v", texts)
	}
}

func TestTenTimesTheRowsCostTenTimesAsMuch(t *testing.T) {
	cost := func(count int) float64 {
		s := newStage(t, `
list = { layout = "column", size = [400, 400] }
grid = { in = "list", layout = "row", size = [-1, 0] }
cell = { in = "grid", repeat = "rows", text = "{n}", action = "read", size = [100, 40] }`, rows(count))
		return testing.AllocsPerRun(1, func() {
			page := s.page()
			page.Move(0, 1)
			if page.Draw(nil, nil); page.Overfull() {
				t.Errorf("%d rows are too many", count)
			}
		})
	}
	if few, many := cost(1000), cost(10_000); many > 11*few {
		t.Errorf("%v allocations, and %v for ten times the rows", few, many)
	}
}

// BenchmarkOverfullPage is the longest that content can make one screen take.
func BenchmarkOverfullPage(b *testing.B) {
	s := newStage(b, "w0 = {}\n"+numbered(8, `w%d = { in = "w%d", repeat = "rows", text = "{n}" }`), rows(1000))
	var list []Op
	for b.Loop() {
		list = s.page().Draw(list[:0], nil)
	}
}
