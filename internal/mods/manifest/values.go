package manifest

import (
	"fmt"
	"strings"

	"duskward/internal/data/diag"
	"duskward/internal/data/tree"
)

const (
	// maxProblems keeps a large file that is no manifest at all from flooding the log.
	maxProblems = 50
	// maxList bounds the work that one manifest can make.
	maxList = 2000
)

type reader struct {
	Manifest
	// field names what is being read, for messages.
	field    string
	problems diag.List
}

func (r *reader) report(d *diag.Diagnostic) {
	if len(r.problems) < maxProblems {
		r.problems.Add("", d)
	}
}

func (r *reader) errorf(n *tree.Node, format string, args ...any) {
	r.report(diag.Errorf(n.Pos, "%s %s", r.field, fmt.Sprintf(format, args...)))
}

// text also takes a number as it is spelled, since version = 1.10 is an easy slip.
func (r *reader) text(n *tree.Node, to *string) bool {
	if !n.Is(tree.String) && !n.Is(tree.Number) {
		r.errorf(n, "must be text in quotes, not %s", n.Kind)
		return false
	}
	*to = strings.TrimSpace(n.Text)
	return true
}

// elements takes a lone value as a list of one.
func elements(n *tree.Node) []*tree.Node {
	if n.Is(tree.List) {
		return n.Items
	}
	return []*tree.Node{n}
}

func (r *reader) tooLong(n *tree.Node) bool {
	if len(n.Items) > maxList {
		r.errorf(n, "is over the limit of %d entries", maxList)
	}
	return len(n.Items) > maxList
}

func (r *reader) texts(n *tree.Node) []Text {
	if r.tooLong(n) {
		return nil
	}
	var texts []Text
	for _, item := range elements(n) {
		if text := (Text{Pos: item.Pos}); r.text(item, &text.Value) && text.Value != "" {
			texts = append(texts, text)
		}
	}
	return texts
}

func values(texts []Text) []string {
	var values []string
	for _, text := range texts {
		values = append(values, text.Value)
	}
	return values
}

func (r *reader) id(n *tree.Node) {
	var id string
	if !r.text(n, &id) {
		return
	}
	r.Pos, r.DeclaresID = n.Pos, id != ""
	id = strings.ToLower(id)
	switch {
	case validID.MatchString(id):
		r.ID = id
	case id == "":
		r.errorf(n, "is empty; write id = %q", r.ID)
	default:
		r.ID = Slug(id)
		r.errorf(n, "%.80q may hold only a to z, digits and _, at most %d; write id = %q, which is used for now", id, MaxID, r.ID)
	}
}

func (r *reader) author(n *tree.Node) { r.Author = strings.Join(values(r.texts(n)), ", ") }

func (r *reader) version(n *tree.Node) {
	var text string
	if !r.text(n, &text) || text == "" {
		return
	}
	if version, err := ParseVersion(text); err == nil {
		r.Version = version
	} else {
		r.errorf(n, `%.80q is not a version; write up to three numbers, such as "1.2.0"`, text)
	}
}

func (r *reader) enabledByDefault(n *tree.Node) {
	if n.Is(tree.Bool) {
		r.EnabledByDefault = n.Bool
	} else {
		r.errorf(n, "must be true or false, without quotes")
	}
}
