package tiled

import (
	"encoding/xml"
	"errors"
	"io"
	"strings"

	"duskward/internal/data/diag"
	"duskward/internal/data/parse"
)

func parseXML(name, text string) (*element, *diag.Diagnostic) {
	decoder := xml.NewDecoder(strings.NewReader(text))
	decoder.CharsetReader = func(_ string, decoded io.Reader) (io.Reader, error) { return decoded, nil }
	document := &element{}
	open := []*element{document}
	var data []byte // the text of the <data> that is open
	for values := 0; ; {
		line, column := decoder.InputPos()
		pos, parent := diag.Pos{File: name, Line: line, Column: column}, open[len(open)-1]
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) && len(document.children) > 0 {
			return document.children[0], nil
		}
		if err != nil {
			return nil, brokenXML(pos, err)
		}
		switch t := token.(type) {
		case xml.StartElement:
			e := &element{tag: t.Name.Local, pos: pos}
			for _, a := range t.Attr {
				e.set(a.Name.Local, a.Value)
			}
			open = append(open, e)
			if len(open) > parse.MaxDepth {
				return nil, diag.Errorf(pos, "nested deeper than the limit of %d levels", parse.MaxDepth)
			}
			if parent.tag == "data" && e.tag == "tile" { // one element a cell: keep them as CSV
				data = append(append(append(data, '0'), e.get("gid")...), ',')
				continue
			}
			values += 1 + len(t.Attr)
			if values > maxValues {
				return nil, tooManyValues(pos)
			}
			parent.children = append(parent.children, e)
		case xml.CharData:
			if parent.tag == "data" {
				data = append(data, t...)
			}
		case xml.EndElement:
			open = open[:len(open)-1]
			if parent.tag == "data" {
				parent.text, data = string(data), data[:0]
			}
		}
	}
}

func brokenXML(pos diag.Pos, err error) *diag.Diagnostic {
	cause := err.Error()
	if syntax, ok := errors.AsType[*xml.SyntaxError](err); ok {
		cause = syntax.Msg
		if syntax.Line != pos.Line {
			pos.Line, pos.Column = syntax.Line, 1
		}
	}
	if strings.HasSuffix(cause, "EOF") {
		cause = "it ends too soon"
	}
	return diag.Errorf(pos, "the XML is broken: %.200s; mend it here, or save the file again in Tiled", cause)
}
