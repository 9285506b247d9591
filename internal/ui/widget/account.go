package widget

import "duskward/internal/data"

// account counts all the work of laying out and drawing one page in one frame, so that no sum or product of
// widgets, lists, texts and flakes can stall the game. A frame shows at most five pages, and each has its own
// account so that a hungry one cannot hide the diagnostics. The unit is about the work of one byte of text.
type account struct {
	spent int
	// refused is set once something has been left out.
	refused bool
}

// Each kind of work stops at its own mark, so that a long list leaves room for the buttons after it,
// layout for drawing, and flakes for the rest of the picture.
const (
	listsMark   = 500_000
	layoutMark  = 600_000
	flakesMark  = 850_000
	drawingMark = 1_000_000
)

// What things cost.
const (
	lookCost    = 2    // a widget that is considered, shown or not
	boxCost     = 20   // one that is shown
	opCost      = 5    // one thing drawn
	drawingCost = 200  // a script's drawing, besides what it holds
	screenCost  = 4000 // painting every pixel once
	// nameBytes is how many bytes of a name can be hashed or copied for one unit.
	nameBytes = 8
)

// allows reports whether the work so far is short of a mark.
func (a *account) allows(mark int) bool {
	a.refused = a.refused || a.spent >= mark
	return a.spent < mark
}

func (a *account) chargeNames(names ...string) {
	length := 0
	for _, name := range names {
		length += len(name)
	}
	a.spent += length / nameBytes
}

func (a *account) chargeOp(op *Op) {
	w := min(op.X+op.W, data.ViewWidth) - max(op.X, 0)
	h := min(op.Y+op.H, data.ViewHeight) - max(op.Y, 0)
	if op.Turns != 0 { // it may be turned into view
		w, h = min(op.W, data.ViewWidth), min(op.H, data.ViewHeight)
	}
	a.spent += opCost + len(op.Text)
	if op.Drawing != nil { // a screen may show the same one any number of times
		a.spent += drawingCost + op.Drawing.Work
		w, h = op.Drawing.Area/data.ViewHeight, data.ViewHeight
	}
	if w > 0 && h > 0 {
		a.spent += int(w * h / (data.ViewWidth * data.ViewHeight) * screenCost)
	}
}

// Overfull reports whether the page held more than a frame can lay out or draw, so that some was left out.
func (p *Page) Overfull() bool { return p.work.refused }
