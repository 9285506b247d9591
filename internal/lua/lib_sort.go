package lua

import glua "github.com/yuin/gopher-lua"

// sorter is a median-of-three quicksort, as in Lua, so that equal items end in the same order.
// It reads the table afresh at each step, because a comparator may change it.
type sorter struct {
	s      *State
	t      *glua.LTable
	before *glua.LFunction
}

func (s *State) sort() int {
	q := sorter{s: s, t: s.tableArg()}
	if s.l.Get(2) != glua.LNil {
		q.before = s.functionArg(2)
	}
	q.sort(1, s.length(q.t))
	return 0
}

func (q sorter) less(a, b glua.LValue) bool {
	if q.before != nil {
		return glua.LVAsBool(q.s.callOne(q.before, a, b))
	}
	q.s.spend(1)
	return q.s.less(a, b)
}

func (q sorter) swap(i, j int) {
	a, b := item(q.t, i), item(q.t, j)
	q.s.spend(1)
	if a != glua.LNil && b != glua.LNil && max(i, j) <= MaxList && min(i, j) >= 1 {
		q.s.willWrite(q.t)
		q.t.RawSetInt(i, b)
		q.t.RawSetInt(j, a)
		return
	}
	q.s.set(q.t, boxInt(i), b)
	q.s.set(q.t, boxInt(j), a)
}

// order puts two items in order, and reports whether they had to change places.
func (q sorter) order(i, j int) bool {
	wrong := q.less(item(q.t, j), item(q.t, i))
	if wrong {
		q.swap(i, j)
	}
	return wrong
}

func (q sorter) sort(low, high int) {
	for low < high {
		q.order(low, high)
		middle := (low + high) / 2
		if middle > low && !q.order(low, middle) {
			q.order(middle, high)
		}
		if high-low < 3 {
			return
		}
		// Recurring into the smaller side only keeps the stack shallow.
		if split := q.partition(low, middle, high); split-low < high-split {
			q.sort(low, split-1)
			low = split + 1
		} else {
			q.sort(split+1, high)
			high = split - 1
		}
	}
}

// partition moves the middle item to its final place, and returns that.
func (q sorter) partition(low, middle, high int) int {
	pivot, parked := item(q.t, middle), high-1
	q.swap(middle, parked)
	for up, down := low+1, parked-1; ; up, down = up+1, down-1 {
		for ; q.less(item(q.t, up), pivot); up++ {
			q.checkWithin(up <= high)
		}
		for ; q.less(pivot, item(q.t, down)); down-- {
			q.checkWithin(down >= low)
		}
		if down < up {
			q.swap(parked, up)
			return up
		}
		q.swap(up, down)
	}
}

func (q sorter) checkWithin(within bool) {
	if !within {
		q.s.fail("invalid order function for sorting")
	}
}
