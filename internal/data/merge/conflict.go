package merge

import (
	"iter"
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

// contests holds, by path, the last plain write that covered another mod's. A ["*"] has one for each entry.
type contests struct {
	paths []string
	last  map[string][]*tree.Node
}

func (c *contests) add(path string, value *tree.Node) {
	if c.last == nil {
		c.last = map[string][]*tree.Node{}
	}
	values := c.last[path]
	if values == nil {
		c.paths = append(c.paths, path)
	}
	if last := len(values) - 1; last >= 0 && (!forEvery(value) || values[last] == value.Write.Beneath) {
		values = values[:last]
	}
	c.last[path] = append(values, value)
}

func forEvery(value *tree.Node) bool { return strings.HasSuffix(value.Write.Entry, "."+everyKey) }

// rivals yields the values that one covers, as far as they were written for the same entry.
func rivals(value *tree.Node) iter.Seq[*tree.Node] {
	return func(yield func(*tree.Node) bool) {
		entry := value.Write.Entry
		for n := value.Write.Beneath; n != nil && n.Write != nil; n = n.Write.Beneath {
			if strings.HasSuffix(entry, "."+everyKey) {
				entry = n.Write.Entry
			}
			// Only a data script writes for one entry over a ["*"].
			if (n.Write.Entry != entry && (value.Write.Source.Phase != tree.Scripts || !forEvery(n))) || !yield(n) {
				return
			}
		}
	}
}

// Contested reports whether a mod's value covers what another mod wrote for the same entry.
func Contested(value *tree.Node) bool {
	contested, _ := contest(value)
	return contested
}

// contest also says how many covered values it had to look at.
func contest(value *tree.Node) (contested bool, steps int) {
	for n := range rivals(value) {
		steps++
		if n.Write.Source.IsMod() && n.Write.Source != value.Write.Source {
			return true, steps
		}
	}
	return false, steps
}

// losers lists the mods whose value is lost beneath this one. There are none where the values agree,
// or where one of the two mods depends on the other.
func losers(value *tree.Node) (lost []*tree.Source) {
	above := map[string]bool{value.Write.Source.Namespace: true}
	dependents := []*tree.Source{value.Write.Source} // those above that may need a mod
	for n := range rivals(value) {
		source := n.Write.Source
		if !source.IsMod() || above[source.Namespace] {
			continue
		}
		meant := slices.ContainsFunc(source.Needs, func(id string) bool { return above[id] }) ||
			slices.ContainsFunc(dependents, func(s *tree.Source) bool { return slices.Contains(s.Needs, source.Namespace) })
		if !meant && !tree.Equal(n, value) {
			lost = append(lost, source)
		}
		above[source.Namespace] = true
		if len(source.Needs) > 0 {
			dependents = append(dependents, source)
		}
	}
	return lost
}

// Judge returns the conflict that contested values at one path win, and its warning, if there is one.
func Judge(path string, values ...*tree.Node) (Conflict, *diag.Diagnostic) {
	var lost []*tree.Source
	var won *tree.Node
	for _, value := range values {
		if more := losers(value); more != nil {
			lost, won = append(lost, more...), value
		}
	}
	if won == nil {
		return Conflict{}, nil
	}
	slices.SortFunc(lost, func(a, b *tree.Source) int { return a.Rank() - b.Rank() })
	winner, why := won.Write.Source, "it loads later"
	var mods []string
	for _, source := range slices.Compact(lost) {
		if source.Namespace != winner.Namespace && !slices.Contains(mods, source.Namespace) {
			mods = append(mods, source.Namespace)
		}
		if source.Phase < winner.Phase {
			why = "its data script runs after the files"
		} else if source.Rank() > winner.Rank() {
			why = "its patch applies last"
		}
	}
	warning := diag.Warningf(won.Pos, "conflict: %s and %s both set %s; %s wins, as %s",
		strings.Join(mods, ", "), winner.Namespace, path, winner.Namespace, why)
	warning.Path = path
	return Conflict{Path: path, Mods: append(mods, winner.Namespace), Winner: winner.Namespace}, warning
}

func (m *Result) reportConflicts() {
	for _, path := range m.contests.paths {
		if conflict, warning := Judge(path, m.contests.last[path]...); warning != nil {
			m.Conflicts = append(m.Conflicts, conflict)
			m.Problems.Add(conflict.Winner, warning)
		}
	}
}
