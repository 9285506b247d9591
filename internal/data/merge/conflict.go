package merge

import (
	"slices"
	"strings"

	"duskward/internal/data/diag"
	"duskward/internal/data/tree"
)

// Conflict is a field or file that several mods set differently.
type Conflict struct {
	Path string
	// Mods lists those involved in load order, the winner last.
	Mods   []string
	Winner string
}

// contests holds, by path, the last plain write that covered another mod's.
type contests struct {
	paths []string
	last  map[string]*tree.Node
}

func (c *contests) add(path string, value *tree.Node) {
	if c.last == nil {
		c.last = map[string]*tree.Node{}
	}
	if c.last[path] == nil {
		c.paths = append(c.paths, path)
	}
	c.last[path] = value
}

// Contested reports whether a mod's value covers what another mod wrote for the same entry.
func Contested(value *tree.Node) bool {
	for n := value.Write.Beneath; n != nil && n.Write != nil && n.Write.Entry == value.Write.Entry; n = n.Write.Beneath {
		if n.Write.Source.IsMod() && n.Write.Source != value.Write.Source {
			return true
		}
	}
	return false
}

// Judge returns the conflict that a contested value wins, and its warning. There is none where the
// values agree, or where whoever covered a mod's value depends on that mod.
func Judge(path string, value *tree.Node) (Conflict, *diag.Diagnostic) {
	winner := value.Write.Source
	above := []*tree.Source{winner}
	var losers []string
	for n := value.Write.Beneath; n != nil && n.Write != nil && n.Write.Entry == value.Write.Entry; n = n.Write.Beneath {
		source := n.Write.Source
		meant := slices.ContainsFunc(above, func(s *tree.Source) bool {
			return s == source || slices.Contains(s.Needs, source.Namespace)
		})
		if source.IsMod() && !meant && !tree.Equal(n, value) {
			losers = append(losers, source.Namespace)
		}
		above = append(above, source)
	}
	if len(losers) == 0 {
		return Conflict{}, nil
	}
	slices.Reverse(losers)
	warning := diag.Warningf(value.Pos, "conflict: %s and %s both set %s; %s wins, as it loads later",
		strings.Join(losers, ", "), winner.Namespace, path, winner.Namespace)
	warning.Path = path
	return Conflict{Path: path, Mods: append(losers, winner.Namespace), Winner: winner.Namespace}, warning
}

func (m *Result) reportConflicts() {
	for _, path := range m.contests.paths {
		if conflict, warning := Judge(path, m.contests.last[path]); warning != nil {
			m.Conflicts = append(m.Conflicts, conflict)
			m.Problems.Add(conflict.Winner, warning)
		}
	}
}
