package widget

import (
	"math"
	"slices"
)

// span is a stretch of the screen's height.
type span struct{ top, bottom float32 }

var unbounded = span{-math.MaxFloat32 / 2, math.MaxFloat32 / 2}

// slack forgives what snapping to art pixels has moved.
const slack = 1.5

func (s span) height() float32 { return s.bottom - s.top }

func (s span) moved(by float32) span { return span{s.top + by, s.bottom + by} }

func (s span) holds(other span) bool {
	return other.top >= s.top-slack && other.bottom <= s.bottom+slack
}

func (s span) touches(other span) bool { return other.top <= s.bottom && other.bottom > s.top }

func (s span) within(other span) span {
	return span{max(s.top, other.top), min(s.bottom, other.bottom)}
}

// scroller is a column or a wrapped row that holds more than it has room for. It shows each item whole or not at all.
type scroller struct {
	box *Box
	// outer is the scroller that it is in, and depth how many it is in.
	outer *scroller
	depth int
	// view is the room that it has on the screen, content the height that it would need, and offset how far it has scrolled.
	view            span
	content, offset float32
	// stops are the offsets at which an item begins, in rising order.
	stops []float32
	// hasTall is set if it holds an item that is taller than the view, and has no stop within it.
	hasTall bool
	// hasButton and showsButton say whether it holds a button, and one that is in view.
	hasButton, showsButton bool
}

// scrollIfFull makes a box whose children are placed a scroller, if they need more height than inner has.
func (p *Page) scrollIfFull(b *Box, inner Rect, content float32) {
	if content <= inner.H+0.5 {
		return
	}
	s := &scroller{box: b, view: span{inner.Y, inner.Y + inner.H}, content: content, stops: []float32{0}}
	s.addStops(b)
	slices.Sort(s.stops)
	s.stops = slices.Compact(s.stops)
	s.offset = s.clamp(p.view.scrolled[b.Key])
	b.scroller = s
}

func (s *scroller) addStops(parent *Box) {
	for _, b := range parent.children {
		s.stops = append(s.stops, max(b.slot.top-s.view.top, 0))
		s.hasTall = s.hasTall || (b.H > s.view.height()+slack && (!b.stacked || b.scroller != nil))
		if b.scroller == nil && s.splits(b) {
			s.addStops(b)
		}
	}
}

// splits reports whether a box may be shown in part: it is too tall for the view, or a long list or grid within it.
func (s *scroller) splits(b *Box) bool {
	room := s.view.height()
	isList := b.stacked && b.Action == "" && b.Size[1] == 0 && b.scroller == nil
	return b.slot.height() > room+slack || (isList && b.H > room/3)
}

// stopFrom returns the first stop at or after an offset, or the offset itself if that lies in an item taller than the view.
func (s *scroller) stopFrom(offset float32) float32 {
	if i, _ := slices.BinarySearch(s.stops, offset-0.5); i < len(s.stops) && (!s.hasTall || s.stops[i] < offset+s.view.height()) {
		return s.stops[i]
	}
	return offset
}

func (s *scroller) clamp(offset float32) float32 {
	return max(min(offset, s.stopFrom(s.content-s.view.height())), 0)
}

// step returns the offset one item down or up from another, or half a view if the item is taller than the view.
func (s *scroller) step(offset, direction float32) float32 {
	i, _ := slices.BinarySearch(s.stops, offset+direction*0.5)
	if direction < 0 {
		i--
	}
	room := max(s.view.height(), 2)
	if i >= 0 && i < len(s.stops) && (!s.hasTall || (s.stops[i]-offset)*direction <= room) {
		return s.clamp(s.stops[i])
	}
	return s.clamp(offset + direction*room/2)
}

// page returns the offset that is as many steps away as skip nothing.
func (s *scroller) page(direction float32) float32 {
	offset := s.step(s.offset, direction)
	for {
		next := s.step(offset, direction)
		if (next-offset)*direction <= 0 || (next-s.offset)*direction > s.view.height()*3/4 {
			return offset
		}
		offset = next
	}
}

// applyScrolling moves a placed box up by shift, and hides what then lies outside window.
func (p *Page) applyScrolling(b *Box, shift float32, window span) {
	b.Y -= snap(shift)
	b.slot = b.slot.moved(-shift)
	in := b.scrolledBy
	if window.holds(b.slot) {
		window = unbounded // so that what sticks out of it on purpose is drawn
	} else if !window.touches(b.slot) || !in.splits(b) {
		b.hidden = true
	}
	b.window = window
	if in != nil && b.Action != "" {
		in.hasButton, in.showsButton = true, in.showsButton || !b.hidden
	}
	if s := b.scroller; s != nil {
		s.view, s.outer = s.view.moved(-shift), in
		if in != nil {
			s.depth = in.depth + 1
		}
		in, shift, window = s, shift+s.offset, window.within(s.view)
		p.scrollers = append(p.scrollers, s)
	}
	for _, child := range b.children {
		child.hidden, child.scrolledBy = b.hidden, in
		p.applyScrolling(child, shift, window)
	}
}

func (p *Page) scrollTo(s *scroller, offset float32) {
	if p.view.scrolled == nil {
		p.view.scrolled = map[string]float32{}
	}
	p.view.scrolled[s.box.Key] = offset
}

// item returns the box round b, or b itself, that this scroller shows whole or not at all.
func (s *scroller) item(b *Box) *Box {
	item := b
	for ; b != s.box; b = b.parent {
		if !s.splits(b) {
			item = b
		}
	}
	return item
}

// reveal scrolls a hidden box into view.
func (p *Page) reveal(b *Box) {
	if !b.hidden {
		return
	}
	var shifted float32 // by the scrollers within this one
	for s := b.scrolledBy; s != nil; s = s.outer {
		item := s.item(b)
		at, room, offset := item.slot.moved(s.offset-s.view.top), s.view.height(), s.offset
		if item.scrolledBy != s {
			at = at.moved(-shifted)
		}
		switch {
		case s.view.holds(at.moved(s.view.top - s.offset)):
		case at.bottom <= room: // with whatever heads the list
			offset = 0
		case at.top < offset:
			offset = at.top
		default:
			offset = min(s.stopFrom(at.bottom-room), at.top)
		}
		shifted += offset - s.offset
		p.scrollTo(s, offset)
	}
}

// Scroll moves the innermost list under a point by some items, as the wheel does. If there is none, it moves them all.
func (p *Page) Scroll(x, y float32, items int) {
	if items == 0 {
		return
	}
	scrollers := p.scrollers
	if s := p.scrollerAt(x, y); s != nil {
		scrollers = []*scroller{s}
	}
	for _, s := range scrollers {
		offset := s.offset
		for range max(items, -items) {
			offset = s.step(offset, float32(max(min(items, 1), -1)))
		}
		p.scrollTo(s, offset)
	}
}

// scrollerAt returns the innermost list under a point, or nil.
func (p *Page) scrollerAt(x, y float32) *scroller {
	for _, s := range slices.Backward(p.scrollers) {
		if !s.box.hidden && s.box.Holds(x, y) {
			return s
		}
	}
	return nil
}

// Drag moves the innermost list under a point by the whole items that come nearest to a distance, as a finger does.
// It returns how much of the distance that has used up, which is all of it at the list's end.
func (p *Page) Drag(x, y, by float32) (used float32) {
	s := p.scrollerAt(x, y)
	if s == nil {
		return by
	}
	direction := float32(math.Copysign(1, float64(by)))
	for offset := s.clamp(p.view.scrolled[s.box.Key]); ; {
		next := s.step(offset, direction)
		stride, left := (next-offset)*direction, (by-used)*direction
		if stride <= 0 && left > 0 {
			return by
		} else if stride <= 0 || left <= stride/2 {
			return used
		}
		offset, used = next, used+next-offset
		p.scrollTo(s, offset)
	}
}

// Turn moves lists a page down (1) or up (-1), as keys do: the one that has the focus, which goes along, and those
// that cannot have it. If the focus is in no list, it moves them all.
func (p *Page) Turn(direction float32) {
	var own *scroller
	focus := slices.IndexFunc(p.Buttons, func(b *Box) bool { return b.Key == p.view.Focus })
	if focus >= 0 {
		own = p.Buttons[focus].scrolledBy
	}
	for _, s := range p.scrollers {
		if own == nil || s == own || !s.hasButton {
			p.scrollTo(s, s.page(direction))
		}
	}
	if own == nil {
		return
	}
	view := own.view.moved(p.view.scrolled[own.box.Key] - own.offset)
	comesIntoView := func(b *Box) bool { return b.scrolledBy == own && view.holds(own.item(b).slot) }
	if i := slices.IndexFunc(p.Buttons, comesIntoView); i >= 0 && !comesIntoView(p.Buttons[focus]) {
		p.view.Focus = p.Buttons[i].Key
	}
}
