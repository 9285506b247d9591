package tiled

import (
	"iter"
	"strings"

	"duskward/internal/data/diag"
	"duskward/internal/data/parse"
)

// element is a part of a file in the shape of TMX, which JSON is brought into as well.
// The reading methods accept a nil element.
type element struct {
	tag        string
	attributes []attribute
	children   []*element
	text       string
	pos        diag.Pos
}

type attribute struct{ name, value string }

func (e *element) get(name string) string {
	if e != nil {
		for _, a := range e.attributes {
			if a.name == name {
				return a.value
			}
		}
	}
	return ""
}

func (e *element) set(name, value string) {
	e.attributes = append(e.attributes, attribute{name, value})
}

func (e *element) add(tag string, pos diag.Pos) *element {
	child := &element{tag: tag, pos: pos}
	e.children = append(e.children, child)
	return child
}

func (e *element) all(tag string) iter.Seq[*element] {
	return func(yield func(*element) bool) {
		if e == nil {
			return
		}
		for _, child := range e.children {
			if child.tag == tag && !yield(child) {
				return
			}
		}
	}
}

func (e *element) child(tag string) *element {
	for child := range e.all(tag) {
		return child
	}
	return nil
}

// property returns a custom property, whatever the letter case of its name.
func (e *element) property(name string) *element {
	for p := range e.child("properties").all("property") {
		if strings.EqualFold(strings.TrimSpace(p.get("name")), name) {
			return p
		}
	}
	return nil
}

func (e *element) hidden() bool { return e.get("visible") == "0" || e.get("visible") == "false" }

// parseFile goes by the content, since Tiled lets any format be saved under any name.
func parseFile(name string, content []byte) (*element, *diag.Diagnostic) {
	if len(content) > parse.MaxSize {
		return nil, diag.Errorf(diag.Pos{File: name},
			"the file is over the limit of %d MiB; in Map > Map Properties, set Tile Layer Format to Base64 (zlib compressed)",
			parse.MaxSize>>20)
	}
	text, problem := parse.Text(name, content)
	switch start := strings.TrimSpace(text); {
	case problem != nil:
		return nil, problem
	case start == "":
		return nil, diag.Errorf(diag.Pos{File: name}, "the file is empty; save it again in Tiled")
	case start[0] == '<':
		return parseXML(name, text)
	}
	return parseJSON(name, text)
}

func tooManyValues(pos diag.Pos) *diag.Diagnostic {
	return diag.Errorf(pos, "the file is over the limit of %d values; use fewer objects", maxValues)
}
