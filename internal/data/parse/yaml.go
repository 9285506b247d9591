package parse

import (
	"cmp"
	"errors"
	"io"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	"duskward/internal/data/diag"
	"duskward/internal/data/tree"
)

// mergedPerValue bounds the names that "<<" copies, for each value that the file spells out. An alias
// shares what it names, so nothing else makes a tree larger than its file.
const mergedPerValue = 16

var (
	yamlRefusal  = regexp.MustCompile(`(?s)^yaml: (?:line (\d+): )?(.*)`)
	yamlVersion  = regexp.MustCompile(`\A(?:[ \t]*(?:#.*|%TAG .*)?\r?\n)*(%)YAML[ \t]+1\.2\s`)
	yamlNoAnchor = regexp.MustCompile(`^unknown anchor '([\w-]*)'`)
)

// yamlReader builds the tree from yaml.v3's nodes, which alone carry positions. The library checks for repeated
// keys and for aliases that multiply only when it decodes to values, so both are done here.
type yamlReader struct {
	*source
	used     map[*yaml.Node]bool // the anchors that an alias names
	anchored map[*yaml.Node]*anchored
	// spelled counts the values in the file and merged the names that "<<" has copied. textBytes is with aliases expanded.
	spelled, merged, textBytes int
	deepest                    int // since the innermost anchor began
}

// anchored is a value that aliases repeat, and its size with its own aliases expanded.
type anchored struct {
	node                     *tree.Node
	values, textBytes, depth int
}

func parseYAML(s *source) (*tree.Node, *diag.Diagnostic) {
	r := yamlReader{source: s, used: map[*yaml.Node]bool{}, anchored: map[*yaml.Node]*anchored{}}
	root := &tree.Node{Pos: s.pos(0)}
	decoder := yaml.NewDecoder(yielding{strings.NewReader(withoutVersion(s.text))})
	for {
		var document yaml.Node
		if err := decoder.Decode(&document); errors.Is(err, io.EOF) {
			return root, nil
		} else if err != nil {
			return nil, r.refusal(err)
		}
		r.findAliases(&document, 0)
		node, problem := r.node(document.Content[0], r.at(document.Content[0]), 0)
		switch {
		case problem != nil:
			return nil, problem
		case node.Kind == tree.Null:
		case root.Kind != tree.Null:
			return nil, diag.Errorf(node.Pos, `a second document starts here; delete the "---" above it`)
		default:
			root = node
		}
	}
}

// yielding keeps yaml.v3, which reads 512 bytes at a time and recurses up to 20,000 deep, within a browser's small stack.
// As WebAssembly, Go empties that whenever it yields.
type yielding struct{ io.Reader }

func (y yielding) Read(p []byte) (int, error) {
	if runtime.GOARCH == "wasm" {
		runtime.Gosched()
	}
	return y.Reader.Read(p)
}

// withoutVersion makes a comment of a leading "%YAML 1.2", which yaml.v3 refuses though it reads that version.
func withoutVersion(text string) string {
	if found := yamlVersion.FindStringSubmatchIndex(text); found != nil {
		return text[:found[2]] + "#" + text[found[3]:]
	}
	return text
}

// refusal finds the line at fault: yaml.v3 names none, or one beside it.
func (r *yamlReader) refusal(err error) *diag.Diagnostic {
	pos, message := diag.Pos{File: r.name, Column: 1}, err.Error()
	if m := yamlRefusal.FindStringSubmatch(message); m != nil {
		pos.Line, _ = strconv.Atoi(m[1])
		message = m[2]
	}
	if strings.Contains(message, "max depth") {
		return tooDeep(pos)
	}
	if m := yamlNoAnchor.FindStringSubmatch(message); m != nil {
		return r.unknownAnchor(m[1])
	}
	if problem := r.oddSpaceInYAML(pos.Line - 1); problem != nil {
		return problem
	}
	if advice := adviceFor(r.line(pos.Line-1), yamlHints); advice != "" && adviceFor(r.line(pos.Line), yamlHints) == "" {
		pos.Line--
	}
	for line := max(pos.Line, 1); line <= len(r.lineStarts); line++ {
		if problem := r.oddSpaceInYAML(line); problem != nil {
			return problem
		}
		if advice := adviceFor(r.line(line), yamlHints); advice != "" {
			pos.Line = line
			return diag.Errorf(pos, "%s", advice)
		}
	}
	return diag.Errorf(pos, "%s; check the indentation and quotes here and just after", message)
}

// unknownAnchor finds the alias, for which yaml.v3 names no line.
func (r *yamlReader) unknownAnchor(name string) *diag.Diagnostic {
	pos := diag.Pos{File: r.name}
	if found := regexp.MustCompile(`(?m)(?:^|[:,\[{-])[ \t]*(\*` + name + `)(?:[^\w-]|$)`).FindStringSubmatchIndex(r.text); found != nil {
		pos = r.pos(found[2])
	}
	return diag.Errorf(pos,
		"*%.100s repeats an anchor, but there is no &%.100[1]s above it in this file; if it is text, put it in quotes", name)
}

func (r *yamlReader) findAliases(n *yaml.Node, depth int) {
	if depth > 4*MaxDepth { // node refuses the file well before
		return
	}
	if n.Kind == yaml.AliasNode {
		r.used[n.Alias] = true
	}
	for _, child := range n.Content {
		r.findAliases(child, depth+1)
	}
}

func (r *yamlReader) at(n *yaml.Node) diag.Pos {
	return diag.Pos{File: r.name, Line: n.Line, Column: n.Column}
}

func (r *yamlReader) node(n *yaml.Node, pos diag.Pos, depth int) (*tree.Node, *diag.Diagnostic) {
	r.spelled++
	if n.Kind == yaml.AliasNode {
		return r.alias(n, pos, depth)
	}
	if !r.used[n] {
		return r.value(n, pos, depth)
	}
	values, textBytes, deepest := r.values, r.textBytes, r.deepest
	r.deepest = depth
	node, problem := r.value(n, pos, depth)
	r.anchored[n] = &anchored{node, r.values - values, r.textBytes - textBytes, r.deepest - depth}
	r.deepest = max(r.deepest, deepest)
	return node, problem
}

func (r *yamlReader) alias(n *yaml.Node, pos diag.Pos, depth int) (*tree.Node, *diag.Diagnostic) {
	original := r.anchored[n.Alias]
	if original == nil || depth+original.depth > MaxDepth { // nil while the anchor holds its own alias
		return nil, tooDeep(pos)
	}
	r.deepest = max(r.deepest, depth+original.depth)
	r.values += original.values
	r.textBytes += original.textBytes
	switch {
	case r.values > MaxValues:
		return nil, diag.Errorf(pos, "with what its aliases repeat, the file is over the limit of %d values", MaxValues)
	case r.textBytes > 2*MaxSize:
		return nil, diag.Errorf(pos, "with what its aliases repeat, the file is over the limit of %d MiB of text", 2*MaxSize>>20)
	}
	repeat := *original.node
	repeat.Pos, repeat.Repeated = pos, true
	return &repeat, nil
}

func (r *yamlReader) value(n *yaml.Node, pos diag.Pos, depth int) (*tree.Node, *diag.Diagnostic) {
	if depth > MaxDepth {
		return nil, tooDeep(pos)
	}
	if problem := r.count(pos); problem != nil {
		return nil, problem
	}
	r.deepest = max(r.deepest, depth)
	r.textBytes += len(n.Value)
	if kind, known := yamlTags[n.Tag]; n.Style&yaml.TaggedStyle != 0 && (!known || kind != n.Kind) {
		return nil, diag.Errorf(pos,
			`YAML reads a leading "!" as a tag, and %.100s cannot be used here; delete it, or put the text in quotes`, n.Tag)
	}
	switch n.Kind {
	case yaml.MappingNode:
		return r.table(n, pos, depth)
	case yaml.SequenceNode:
		list := &tree.Node{Kind: tree.List, Pos: pos}
		for _, element := range n.Content {
			item, problem := r.node(element, r.at(element), depth+1)
			if problem != nil {
				return nil, problem
			}
			list.Items = append(list.Items, item)
		}
		return list, nil
	}
	return r.scalar(n, pos)
}

// yamlTags gives the kind of node that each tag which we read belongs on.
var yamlTags = map[string]yaml.Kind{
	"!!map": yaml.MappingNode, "!!seq": yaml.SequenceNode, "!!str": yaml.ScalarNode, "!!timestamp": yaml.ScalarNode,
	"!!int": yaml.ScalarNode, "!!float": yaml.ScalarNode, "!!bool": yaml.ScalarNode, "!!null": yaml.ScalarNode,
}

func (r *yamlReader) table(n *yaml.Node, pos diag.Pos, depth int) (*tree.Node, *diag.Diagnostic) {
	table := tree.NewTable(pos)
	var merges []*tree.Node
	for i := 0; i+1 < len(n.Content); i += 2 {
		key, value := n.Content[i], n.Content[i+1]
		name, problem := r.keyName(key)
		if problem != nil {
			return nil, problem
		}
		if first := table.Get(name); first != nil {
			return nil, twice(name, r.at(key), first)
		}
		if value.Kind == yaml.ScalarNode && value.LineComment == "" { // "text: #1 guest" hangs its comment on the key
			value.LineComment = key.LineComment
		}
		item, problem := r.node(value, r.at(key), depth+1)
		switch {
		case problem != nil:
			return nil, problem
		case key.Tag == "!!merge":
			merges = append(merges, item)
		case depth == 0 && strings.HasPrefix(name, ".") && hasAnchor(value): // it is there only to be repeated
		default:
			table.Set(name, item)
		}
	}
	for _, other := range merges {
		if problem := r.mergeKeys(table, other); problem != nil {
			return nil, problem
		}
	}
	return table, nil
}

func hasAnchor(n *yaml.Node) bool { return n.Anchor != "" || slices.ContainsFunc(n.Content, hasAnchor) }

func (r *yamlReader) keyName(key *yaml.Node) (string, *diag.Diagnostic) {
	written := cmp.Or(key.Alias, key)
	if written.Kind != yaml.ScalarNode {
		return "", diag.Errorf(r.at(key), "a name must be plain text")
	}
	if written.Style == 0 && yamlOddName.MatchString(written.Value) {
		return "", oddSpaceError(r.at(key), written.Value)
	}
	if key.Anchor != "" || key.Alias != nil {
		if _, problem := r.node(key, r.at(key), 0); problem != nil {
			return "", problem
		}
	} else {
		r.textBytes += len(key.Value)
	}
	return written.Value, nil
}

// mergeKeys gives a table the keys of those that its "<<" names, where it has none of its own.
func (r *yamlReader) mergeKeys(table, named *tree.Node) *diag.Diagnostic {
	others := named.Items
	if named.Kind != tree.List {
		others = []*tree.Node{named}
	}
	for _, other := range others {
		if other.Kind != tree.Table {
			return diag.Errorf(other.Pos, `"<<" must name a table, as in <<: *anchor; to inherit from an entry, write extends: NAME`)
		}
		r.merged += 1 + len(other.Keys)
		if r.merged > mergedPerValue*r.spelled {
			return diag.Errorf(named.Pos,
				`"<<" is over the limit of %d copied names for each value in the file; write extends: NAME`, mergedPerValue)
		}
		for i, key := range other.Keys {
			// Another spelling covers a key too, unless the other table has both.
			if own := table.Spelling(key); table.Get(own) == nil || (own != key && other.Get(own) != nil) {
				other.Items[i].Repeated = true
				table.Set(key, other.Items[i])
			}
		}
	}
	return nil
}

func (r *yamlReader) scalar(n *yaml.Node, pos diag.Pos) (*tree.Node, *diag.Diagnostic) {
	node, tag := &tree.Node{Kind: tree.String, Text: n.Value, Pos: pos}, n.Tag
	if n.Style == 0 {
		// A text that shares its line with its name may hold what it likes after its start.
		ownLine := n.Line != pos.Line || n.Column == pos.Column
		if yamlOddStart.MatchString(n.Value) || (ownLine && yamlOddSeparator.MatchString(n.Value)) {
			return nil, oddSpaceError(r.at(n), n.Value)
		}
		if trimmed := trimOddSpace(n.Value); trimmed != n.Value && trimmed != "" {
			node.Text, tag = trimmed, (&yaml.Node{Kind: yaml.ScalarNode, Value: trimmed}).ShortTag()
		}
		node.Bare, node.Comment = true, n.LineComment
		node.Anchored = n.Anchor != "" && !r.used[n]
	}
	switch tag {
	case "!!null":
		node.Kind = tree.Null
	case "!!bool":
		node.Kind = tree.Bool
		if (&yaml.Node{Kind: yaml.ScalarNode, Value: node.Text}).Decode(&node.Bool) != nil {
			return nil, diag.Errorf(pos, "after !!bool, write true or false")
		}
	case "!!int", "!!float":
		node.Kind, node.Number = tree.Number, number(node.Text)
	}
	return node, nil
}
