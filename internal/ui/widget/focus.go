package widget

import "slices"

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
	p.view.Focus, p.view.lastPlace = p.Buttons[i].Key, i
	return p.Buttons[i]
}

// Focus gives a button the focus, and scrolls it into view. It reports whether the focus moved.
func (p *Page) Focus(b *Box) bool {
	if b == nil || b.Key == p.view.Focus {
		return false
	}
	p.view.Focus = b.Key
	for child := b; child.parent != nil; child = child.parent {
		column := child.parent
		if !slices.Contains(p.columns, column) {
			continue
		}
		if i := slices.Index(column.children, child); i < column.first {
			p.scrollTo(column, i)
		} else if i >= column.first+column.shown {
			first, room := i, column.H-2*column.style.Padding[1]-child.H
			for ; first > 0 && room >= column.children[first-1].H+column.Gap; first-- {
				room -= column.children[first-1].H + column.Gap
			}
			p.scrollTo(column, first)
		}
	}
	return true
}

func (p *Page) scrollTo(column *Box, first int) {
	if p.view.scrolled == nil {
		p.view.scrolled = map[string]int{}
	}
	p.view.scrolled[column.Key] = max(first, 0)
}

// Move moves the focus to the nearest button in a direction; past the last, to the one farthest back.
func (p *Page) Move(dx, dy float32) bool {
	from := p.Focused()
	if from == nil {
		return false
	}
	var ahead, behind *Box
	var least, farthest float32
	for _, b := range p.Buttons {
		// What is scrolled away can be reached only from within its own column.
		if b == from || (b.hidden && p.columnOf(b) != p.columnOf(from)) {
			continue
		}
		along, aside := gap(from.Y, from.H, b.Y, b.H), gap(from.X, from.W, b.X, b.W)
		if dx != 0 {
			along, aside = aside, along
		}
		const asidePenalty = 4
		along, aside = along*(dx+dy), asidePenalty*max(aside, -aside)
		if along > 0 && (ahead == nil || along+aside < least) {
			ahead, least = b, along+aside
		} else if along < 0 && aside == 0 && along < farthest {
			behind, farthest = b, along
		}
	}
	if ahead != nil {
		return p.Focus(ahead)
	}
	return p.Focus(behind)
}

// gap returns how far one span lies past another, below 0 if before it, and 0 if they overlap.
func gap(from, fromSize, to, toSize float32) float32 {
	switch {
	case to >= from+fromSize:
		return to - from - fromSize + 1
	case to+toSize <= from:
		return to + toSize - from - 1
	}
	return 0
}

func (p *Page) columnOf(b *Box) *Box {
	for ; b != nil && !slices.Contains(p.columns, b); b = b.parent {
	}
	return b
}

// At returns the topmost button under a point, or nil.
func (p *Page) At(x, y float32) *Box {
	for _, b := range slices.Backward(p.Buttons) {
		if !b.hidden && b.Holds(x, y) {
			return b
		}
	}
	return nil
}

// Scroll moves the column under a point by some rows; if there is none, the last that scrolls.
func (p *Page) Scroll(x, y float32, rows int) {
	if len(p.columns) == 0 || rows == 0 {
		return
	}
	column := p.columns[len(p.columns)-1]
	if i := slices.IndexFunc(p.columns, func(b *Box) bool { return b.Holds(x, y) }); i >= 0 {
		column = p.columns[i]
	}
	p.scrollTo(column, column.first+rows)
}
