package locale

import (
	"slices"
	"strings"

	"duskward/internal/data/diag"
	"duskward/internal/data/merge"
	"duskward/internal/data/tree"
)

const (
	removeKey  = "_remove"
	replaceKey = "_replace"
)

func entryOf(language string) string { return "locale." + language }

// reader lays one file over a language.
type reader struct {
	*Set
	language string
	source   *tree.Source
	problems *diag.List
	// drops holds the _remove or _replace of each table that has one, by its folded key.
	drops map[string]*tree.Node
}

// Add lays a locale file over those added before.
func (s *Set) Add(language string, source *tree.Source, root *tree.Node, problems *diag.List) {
	language = Code(language)
	if s.languages[language] == nil {
		s.languages[language] = map[string]*phrase{}
	}
	change := merge.Change{Op: "change", Path: entryOf(language)}
	if source.IsMod() && !slices.Contains(s.Changes[source.Namespace], change) {
		s.Changes[source.Namespace] = append(s.Changes[source.Namespace], change)
	}
	r := &reader{Set: s, language: language, source: source, problems: problems, drops: map[string]*tree.Node{}}
	r.visit("", root, nil)
	if len(r.drops) > 0 {
		r.dropLower()
	}
}

func (r *reader) report(problem *diag.Diagnostic) { r.problems.Add(r.source.Namespace, problem) }

// visit reads the phrases in a value. A list is laid out as the one that it translates, and
// identity is the member that names one of its elements.
func (r *reader) visit(key string, node, identity *tree.Node) {
	switch {
	case node.Kind >= tree.List:
		for i, item := range node.Items {
			step := node.StepName(i)
			switch inner := strings.TrimPrefix(key+"."+step, "."); {
			case node.Kind == tree.List:
				r.visit(inner, item, item.Identity())
			case item == identity || inner == "$schema":
			case tree.SameName(step, removeKey) || tree.SameName(step, replaceKey):
				r.flag(key, step, item)
			case slices.Contains([]string{"append", "update", "remove"}, step) && item.Kind == tree.List:
				r.report(diag.Errorf(item.Pos, "%s is text, which %s cannot change; write the whole text in quotes", key, step))
			default:
				r.visit(inner, item, nil)
			}
		}
	case node.Kind == tree.Null && node.Typed() == "": // not translated yet
	case node.Kind == tree.String || node.Bare:
		if node.Anchored {
			r.report(diag.Warningf(node.Pos, `YAML reads a leading "&" as an anchor, and this is shown as %q; put the text in quotes`, node.Typed()))
		}
		if node.Comment != "" {
			r.report(diag.Warningf(node.Pos,
				`YAML reads " #" as the start of a comment, and this is shown as %q; put the text in quotes`, node.Typed()))
		}
		r.set(key, node)
	default:
		r.report(diag.Errorf(node.Pos, "%s must be text, not %s; put it in quotes", key, node.Kind))
	}
}

func (r *reader) flag(key, name string, value *tree.Node) {
	if value.Kind != tree.Bool {
		r.report(diag.Errorf(value.Pos, "%s must be true or false, without quotes", name))
	} else if value.Bool {
		r.drops[foldKey(key)] = &tree.Node{Text: tree.Fold(name), Pos: value.Pos}
	}
}

func (r *reader) set(key string, words *tree.Node) {
	p := r.languages[r.language][foldKey(key)]
	if p == nil {
		p = &phrase{language: r.language, key: key}
		r.languages[r.language][foldKey(key)] = p
		r.written = append(r.written, p)
		if r.language != english {
			r.unmatched[foldKey(key)] = append(r.unmatched[foldKey(key)], p)
		}
	} else if p.words.Pos.File == words.Pos.File {
		r.report(diag.Warningf(words.Pos, "%q is also written on line %d, spelled another way; keep one of them", key, p.words.Pos.Line))
	}
	r.cover(p, words.Typed(), "", words.Pos)
	if mayHavePlural(p.words.Text) {
		r.plurals[[2]string{r.language, p.words.Text}] = true
	}
}

func (r *reader) cover(p *phrase, text, op string, pos diag.Pos) {
	write := &tree.Write{Source: r.source, Entry: entryOf(r.language), Op: op, Beneath: p.words}
	p.words = &tree.Node{Kind: tree.String, Text: text, Pos: pos, Write: write}
}

// dropLower removes what lower layers said under the keys in drops. A removed translation falls
// back to English, and removed English is empty.
func (r *reader) dropLower() {
	for key, p := range r.languages[r.language] {
		flag := r.drops[key]
		for flag == nil && key != "" {
			key = key[:max(strings.LastIndexByte(key, '.'), 0)]
			flag = r.drops[key]
		}
		if flag != nil && p.words.Write.Source != r.source {
			r.cover(p, "", flag.Text, flag.Pos)
		}
	}
}
