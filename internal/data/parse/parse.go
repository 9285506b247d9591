// Package parse turns TOML, YAML and JSON into a tree, or into an error that says how to mend the file.
package parse

import (
	"bytes"
	"path"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"duskward/internal/data/diag"
	"duskward/internal/data/tree"
)

// Limits on a data file.
const (
	MaxSize  = 8 << 20
	MaxDepth = 64
	// MaxValues counts tables and lists too. A value takes some 500 bytes until it is merged.
	MaxValues = 500_000
)

var parsers = map[string]func(*source) (*tree.Node, *diag.Diagnostic){
	".toml": parseTOML,
	".json": parseJSON,
	".yaml": parseYAML,
	".yml":  parseYAML,
}

// Knows reports whether File can read a file of this name.
func Knows(name string) bool { return parsers[strings.ToLower(path.Ext(name))] != nil }

// File parses a file by the ending of its name, which is also the File of every position.
// The result is a table.
func File(name string, content []byte) (*tree.Node, *diag.Diagnostic) {
	parser := parsers[strings.ToLower(path.Ext(name))]
	if parser == nil {
		return nil, diag.Errorf(diag.Pos{File: name}, "not a data file; its name must end in .toml, .yaml or .json")
	}
	if len(content) > MaxSize {
		return nil, diag.Errorf(diag.Pos{File: name}, "the file is over the limit of %d MiB; split it into several", MaxSize>>20)
	}
	text, problem := Text(name, content)
	if problem != nil {
		return nil, problem
	}
	if crowded(text) {
		return nil, tooMany(diag.Pos{File: name})
	}
	root, problem := parser(newSource(name, text))
	switch {
	case problem != nil:
		return nil, problem
	case root.Kind == tree.Null:
		return tree.NewTable(root.Pos), nil
	case root.Kind != tree.Table:
		return nil, diag.Errorf(root.Pos, "the file holds %s; it must hold names with their values", root.Kind)
	}
	return root, nil
}

// Text decodes any text file to UTF-8 with plain line ends.
func Text(name string, content []byte) (string, *diag.Diagnostic) {
	decoder := transform.Chain(unicode.BOMOverride(transform.Nop), encoding.UTF8Validator)
	text, _, err := transform.Bytes(decoder, content)
	if nul := bytes.IndexByte(text, 0); nul >= 0 {
		text = text[:nul]
	} else if err == nil {
		return lineEnds.Replace(string(text)), nil
	}
	return "", diag.Errorf(newSource(name, string(text)).pos(len(text)),
		"the file is not UTF-8 text; save it again with the encoding UTF-8")
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

func tooDeep(pos diag.Pos) *diag.Diagnostic {
	return diag.Errorf(pos, "nested deeper than the limit of %d levels", MaxDepth)
}

func twice(key string, pos diag.Pos, first *tree.Node) *diag.Diagnostic {
	return diag.Errorf(pos, "%q is written twice, here and on line %d; keep one of them", key, first.Pos.Line)
}
