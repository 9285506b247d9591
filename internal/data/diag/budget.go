package diag

import "sync/atomic"

// Budget bounds the work spent on advice, so that thousands of mistakes among thousands of names
// are still reported quickly. The zero value is full, and nil is endless. It is safe for concurrent use.
type Budget struct{ spent atomic.Int64 }

// comparisons of short names fill a Budget. They take some 50 ms.
const comparisons = 250_000

// Allows charges for comparing name with so many candidates, and reports whether anything was left.
func (b *Budget) Allows(name string, candidates int) bool {
	if b == nil {
		return true
	}
	cost := adviceCost(name, candidates)
	return b.spent.Add(cost)-cost < comparisons
}

// IsCheap reports whether one search is short enough to need no Budget. Unlike Allows it has no memory, so
// a message that a script can read is the same however many came before it.
func IsCheap(name string, candidates int) bool {
	return adviceCost(name, candidates) <= comparisons/200
}

func adviceCost(name string, candidates int) int64 {
	length := min(len(name), longestSuggested)
	return int64(candidates) * int64(1+length*length/256)
}
