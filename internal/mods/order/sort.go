package order

import (
	"cmp"
	"slices"

	"duskward/internal/mods/manifest"
)

// sort puts the active mods in load order, and the others where their rank would have them.
func (r *resolver) sort(spares []*Mod) []*Mod {
	g := r.graph(true)
	r.rank(g)
	var off, ready []*Mod
	waitsFor, followers := map[*Mod]int{}, map[*Mod][]*Mod{}
	for _, m := range slices.SortedFunc(slices.Values(r.mods), byRank) {
		for _, e := range g[m] {
			followers[e.early] = append(followers[e.early], m)
		}
		waitsFor[m] = len(g[m])
		if !m.Active {
			off = append(off, m)
		} else if waitsFor[m] == 0 {
			ready = append(ready, m)
		}
	}

	sparesOf := map[*Mod][]*Mod{}
	for _, spare := range spares {
		used := r.byKey[manifest.Key(spare.ID)]
		sparesOf[used] = append(sparesOf[used], spare)
	}
	var sorted []*Mod
	for len(ready)+len(off) > 0 {
		next := &ready
		if len(ready) == 0 || len(off) > 0 && byRank(off[0], ready[0]) < 0 {
			next = &off
		}
		m := (*next)[0]
		*next = (*next)[1:]
		sorted = append(append(sorted, m), sparesOf[m]...)
		for _, follower := range followers[m] {
			waitsFor[follower]--
			if waitsFor[follower] == 0 {
				at, _ := slices.BinarySearchFunc(ready, follower, byRank)
				ready = slices.Insert(ready, at, follower)
			}
		}
	}
	return sorted
}

func byRank(a, b *Mod) int { return cmp.Or(cmp.Compare(a.rank, b.rank), cmp.Compare(a.ID, b.ID)) }

// rank numbers the mods in the player's order. The others come last, except that one which a
// listed mod waits for takes that mod's place, so as not to drag it past the rest of the list.
func (r *resolver) rank(g graph) {
	wished := r.Order
	if len(r.Only) > 0 {
		wished = r.Only
	}
	last := len(wished)
	for _, m := range r.mods {
		m.rank = last
	}
	var listed []*Mod
	for i, id := range wished {
		if m := r.byKey[manifest.Key(id)]; m != nil && m.rank == last {
			m.rank = i
			listed = append(listed, m)
		}
	}
	var pull func(m *Mod)
	pull = func(m *Mod) {
		for _, e := range g[m] {
			if e.early.rank == last {
				e.early.rank = m.rank
				pull(e.early)
			}
		}
	}
	for _, m := range listed {
		pull(m)
	}
}
