package manifest

import (
	"regexp"
	"slices"
	"strings"

	"duskward/internal/data/diag"
	"duskward/internal/data/tree"
)

// Ref names another mod, and the versions of it that are meant.
type Ref struct {
	// ID is in the form that Key gives.
	ID       string
	Versions Range
	Pos      diag.Pos
}

func (r Ref) String() string { return strings.TrimSpace(r.ID + " " + r.Versions.String()) }

var (
	// "coins", "coins >= 1.1", "coins@^1" or "coins (>= 1.1)".
	refText   = regexp.MustCompile(`^([^\s@<>=~^!(]+)[\s@(]*(.*?)\)?$`)
	refFields = []string{"id", "name", "version", "min_version", "optional"}
)

// refs reads a list of texts or of {id, version} tables, or one table from id to versions.
func (r *reader) refs(n *tree.Node, to *[]Ref) {
	if r.tooLong(n) {
		return
	}
	if n.Is(tree.Table) && n.Field("id") == nil {
		for i, id := range n.Keys {
			if item := n.Items[i]; item.Is(tree.Table) {
				r.refTable(id, item, to)
			} else if versions := ""; item.IsTrue() || item.Is(tree.Null) || r.text(item, &versions) {
				r.ref(id, versions, item, to)
			}
		}
		return
	}
	for _, item := range elements(n) {
		text := ""
		if item.Is(tree.Table) {
			r.refTable(item.Field("name").Str(), item, to)
		} else if !r.text(item, &text) || text == "" {
			continue
		} else if parts := refText.FindStringSubmatch(text); parts != nil {
			r.ref(parts[1], parts[2], item, to)
		} else {
			r.ref("", "", item, to)
		}
	}
}

func (r *reader) refTable(id string, table *tree.Node, to *[]Ref) {
	for i, key := range table.Keys {
		if !slices.ContainsFunc(refFields, func(name string) bool { return tree.SameName(name, key) }) {
			r.report(diag.Warningf(table.Items[i].Pos, "an entry of %s has no field %q%s", r.field, key, diag.DidYouMean(key, refFields)))
		}
	}
	if written := table.Field("id"); written != nil {
		id = written.Str()
	}
	if to == &r.Dependencies && table.Field("optional").IsTrue() {
		to = &r.OptionalDependencies
	}
	versions := ""
	if n := table.Field("version"); n != nil {
		r.text(n, &versions)
	} else if n := table.Field("min_version"); n != nil {
		r.text(n, &versions)
	}
	r.ref(id, versions, table, to)
}

func (r *reader) ref(id, versions string, n *tree.Node, to *[]Ref) {
	if id == "" {
		r.errorf(n, `must name a mod by its id, as in "coins" or "coins >= 1.1"`)
		return
	}
	id = Key(id)
	if !validID.MatchString(id) {
		id = Slug(id)
	}
	operator := ">="
	if to == &r.Conflicts {
		operator = "="
	}
	allowed, err := parseRange(versions, operator)
	if err != nil {
		r.errorf(n, `has %.80q where versions belong; write an id without spaces, as in "%s" or "%s >= 1.1"`, versions, id, id)
	}
	*to = append(*to, Ref{id, allowed, n.Pos})
}
