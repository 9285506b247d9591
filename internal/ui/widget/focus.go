package widget

import (
	"slices"

	"duskward/internal/data"
)

// Focused returns the button that has the focus, or nil if there is no button. If the one that had it
// is gone, its neighbour takes over.
func (p *Page) Focused() *Box {
	if len(p.Buttons) == 0 {
		return nil
	}
	i := slices.IndexFunc(p.Buttons, func(b *Box) bool { return b.Key == p.view.Focus || (p.view.Focus == "" && b.Focus) })
	if i < 0 {
		i = min(p.view.lastPlace, len(p.Buttons)-1)
	}
	p.Focus(p.Buttons[i])
	p.view.lastPlace = i
	return p.Buttons[i]
}

// Focus gives a button the focus, and scrolls it into view. It reports whether the focus moved.
func (p *Page) Focus(b *Box) bool {
	if b == nil || b.Key == p.view.Focus {
		return false
	}
	p.view.Focus = b.Key
	p.reveal(b)
	return true
}

// Move moves the focus to the nearest button in a direction; past the last, to the one farthest back.
// Going up or down, it leaves a list that scrolls only at its end.
func (p *Page) Move(dx, dy float32) bool {
	from := p.Focused()
	if from == nil {
		return false
	}
	const asidePenalty = 4
	var ahead, behind candidate
	for _, b := range p.Buttons {
		shared, here, there := meet(from, b)
		// What is scrolled away is reached from above or below in its own list, unless that list shows no button.
		if b == from || (b.hidden && b.scrolledBy.showsButton && (b.scrolledBy != shared || dx != 0)) {
			continue
		}
		along, aside := gap(here.Y, here.H, there.Y, there.H), gap(here.X, here.W, there.X, there.W)
		closeness := 0
		if dx != 0 {
			along, aside = aside, along
		} else if shared != nil {
			closeness = shared.depth + 1
		}
		along, aside = along*(dx+dy), asidePenalty*max(aside, -aside)
		if along > 0 {
			ahead.consider(candidate{b, -closeness, along + aside})
		} else if along < 0 && aside == 0 {
			behind.consider(candidate{b, closeness, along})
		}
	}
	if ahead.box != nil {
		return p.Focus(ahead.box)
	}
	return p.Focus(behind.box)
}

// candidate is a button that the focus could move to. The lowest tier wins, and within it the lowest distance.
type candidate struct {
	box      *Box
	tier     int
	distance float32
}

func (best *candidate) consider(c candidate) {
	if best.box == nil || c.tier < best.tier || (c.tier == best.tier && c.distance < best.distance) {
		*best = c
	}
}

// meet returns the innermost scroller that holds both boxes, or nil, and where each seems to be from there:
// one that is scrolled out of a list of its own is at that list's edge.
func meet(a, b *Box) (shared *scroller, atA, atB Rect) {
	atA, atB = a.Rect, b.Rect
	inA, inB := a.scrolledBy, b.scrolledBy
	for inA != inB {
		if inB == nil || (inA != nil && inA.depth >= inB.depth) {
			atA, inA = inA.pullIn(atA), inA.outer
		} else {
			atB, inB = inB.pullIn(atB), inB.outer
		}
	}
	return inA, atA, atB
}

func (s *scroller) pullIn(r Rect) Rect {
	r.H = min(r.H, s.view.height())
	r.Y = max(min(r.Y, s.view.bottom-r.H), s.view.top)
	return r
}

// gap returns how far one span lies past another, below 0 if before it, and 0 if they overlap.
func gap(from, fromSize, to, toSize float32) float32 {
	const snapped = data.UnitsPerPixel // neighbours can overlap by this much
	switch {
	case to > from && to >= from+fromSize-snapped:
		return to - from - fromSize + snapped + 1
	case to < from && to+toSize <= from+snapped:
		return to + toSize - from - snapped - 1
	}
	return 0
}

// At returns the topmost button under a point, or nil.
func (p *Page) At(x, y float32) *Box {
	for _, b := range slices.Backward(p.Buttons) {
		if !b.hidden && b.Holds(x, y) && b.window.holds(span{y, y}) {
			return b
		}
	}
	return nil
}

// Nearest returns the button nearest to a point, or nil, and the nearest point within that. Of equals it takes the topmost.
func (p *Page) Nearest(x, y float32) (nearest *Box, atX, atY float32) {
	var best candidate
	for _, b := range slices.Backward(p.Buttons) {
		shown := span{b.Y, b.Y + b.H}.within(b.window)
		if b.hidden || b.W < 1 || shown.height() < 1 {
			continue
		}
		inX, inY := min(max(x, b.X), b.X+b.W-1), min(max(y, shown.top), shown.bottom-1)
		if best.consider(candidate{box: b, distance: (inX-x)*(inX-x) + (inY-y)*(inY-y)}); best.box == b {
			atX, atY = inX, inY
		}
	}
	return best.box, atX, atY
}

// Part returns the page with only some of its buttons, and a focus of their own in a view, for one of several people who work it at once.
func (p *Page) Part(view *View, keeps func(*Box) bool) *Page {
	if p.view.scrolled == nil {
		p.view.scrolled = map[string]float32{}
	}
	part := *p
	part.view, view.scrolled = view, p.view.scrolled
	part.Buttons = slices.DeleteFunc(slices.Clone(p.Buttons), func(b *Box) bool { return !keeps(b) })
	return &part
}
