package order

import (
	"slices"
	"strings"

	"duskward/internal/data/diag"
)

// edge says that one mod must load after another.
type edge struct {
	late, early *Mod
	// by is the mod whose manifest says so, at pos.
	by   *Mod
	pos  diag.Pos
	hint bool
}

// graph lists the edges between active mods by their late end. Optional dependencies count as hints.
type graph map[*Mod][]edge

func (r *resolver) graph(hints bool) graph {
	g := graph{}
	add := func(e edge) {
		if e.late != nil && e.early != nil && e.by.Active && (!e.hint || hints && e.late != e.early) {
			g[e.late] = append(g[e.late], e)
		}
	}
	for _, m := range r.mods {
		for _, ref := range m.Dependencies {
			add(edge{m, r.active(ref), m, ref.Pos, false})
		}
		for _, ref := range slices.Concat(m.OptionalDependencies, m.LoadAfter) {
			add(edge{m, r.active(ref), m, ref.Pos, true})
		}
		for _, ref := range m.LoadBefore {
			add(edge{r.active(ref), m, m, ref.Pos, true})
		}
	}
	return g
}

// dropCycles switches off the members of each cycle of dependencies or, with hints, the mods
// whose hints close one. A mod that is only named by another's hints stays on.
func (r *resolver) dropCycles(hints bool) {
	g := r.graph(hints)
	group := g.groups(r.mods)
	for _, m := range r.mods {
		for _, e := range g[m] {
			if e.by.Active && e.hint == hints && group[e.late] == group[e.early] {
				r.drop(e.by, e.pos, "it is part of a cycle, in which each mod must load after the next: %s; take out one of these links",
					g.cycle(e))
			}
		}
	}
	r.dropDependants(r.mods)
}

// groups gives the same number to mods that can each reach the other (Tarjan's algorithm).
func (g graph) groups(mods []*Mod) map[*Mod]int {
	group, number := map[*Mod]int{}, map[*Mod]int{}
	var stack []*Mod
	var visit func(m *Mod) int
	visit = func(m *Mod) int {
		number[m] = len(number) + 1
		lowest, start := number[m], len(stack)
		stack = append(stack, m)
		for _, e := range g[m] {
			if number[e.early] == 0 {
				lowest = min(lowest, visit(e.early))
			} else if group[e.early] == 0 {
				lowest = min(lowest, number[e.early])
			}
		}
		if lowest == number[m] {
			for _, member := range stack[start:] {
				group[member] = lowest
			}
			stack = stack[:start]
		}
		return lowest
	}
	for _, m := range mods {
		if number[m] == 0 {
			visit(m)
		}
	}
	return group
}

// longestNamed is how many mods of one cycle a message lists.
const longestNamed = 12

// cycle names the shortest cycle through an edge that lies on one.
func (g graph) cycle(first edge) string {
	cameFrom := map[*Mod]*Mod{first.early: first.late}
	for queue := []*Mod{first.early}; cameFrom[first.late] == nil; queue = queue[1:] {
		for _, e := range g[queue[0]] {
			if cameFrom[e.early] == nil {
				cameFrom[e.early] = queue[0]
				queue = append(queue, e.early)
			}
		}
	}
	ids := []string{first.late.ID}
	for m := cameFrom[first.late]; m != first.late; m = cameFrom[m] {
		ids = append(ids, m.ID)
	}
	ids = append(ids, first.late.ID)
	slices.Reverse(ids)
	if len(ids) > longestNamed+1 {
		ids = append(ids[:longestNamed], "...", first.late.ID)
	}
	return strings.Join(ids, " -> ")
}
