package datascript

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	glua "github.com/yuin/gopher-lua"

	"duskward/internal/data"
	"duskward/internal/data/parse"
	"duskward/internal/data/tree"
	"duskward/internal/lua"
)

// Costs in units of work.
const (
	callCost = 20
	// bytesPerUnit is of text, and of the bytes that merging counts.
	bytesPerUnit = 16
	// adviceCost is that of a "did you mean".
	adviceCost = 2000
)

// Function declares one function of the table data. Its LuaLS stub and its reference entry follow from this.
type Function struct {
	Name, Doc       string
	Params, Returns []Param

	run func(*running, *glua.LState) (glua.LValue, error)
}

// Param is an argument or a result, with its type as LuaLS spells it.
type Param struct{ Name, Type string }

// API lists every function of the table data.
var API = []Function{
	{
		Name: "get", Doc: `Returns a copy of the value at a path such as "enemies.slime.speed", or nil. ` +
			"It has all mods' data files in it, and all that data scripts have set so far.",
		Params: []Param{{"path", "string"}}, Returns: []Param{{"value", "any"}}, run: (*running).get,
	},
	{
		Name: "set", Doc: "Writes a value at a path, as a data file would: a table merges with the one beneath, " +
			"and can be an edit such as `{ mul = 2 }`, `{ append = { \"x\" } }` or `{ _remove = true }`.",
		Params: []Param{{"path", "string"}, {"value", "any"}}, run: (*running).set,
	},
	{
		Name: "replace", Doc: "Is data.set for a value that is not to merge: a table takes the place of the one beneath, " +
			"as with `_replace = true`, and nil removes what is there.",
		Params: []Param{{"path", "string"}, {"value", "any"}}, run: (*running).replace,
	},
	{
		Name: "ids", Doc: `Lists the full ids in a data file such as "enemies", or the steps that lead into any other table or list.`,
		Params: []Param{{"path", "string"}}, Returns: []Param{{"ids", "string[]"}}, run: (*running).ids,
	},
	{
		Name: "setting", Doc: "Returns the value of an entry in mod_settings, as the player has set it.",
		Params: []Param{{"id", "string"}}, Returns: []Param{{"value", "any"}}, run: (*running).setting,
	},
	{
		Name: "hasMod", Doc: "Tells whether a mod is on.",
		Params: []Param{{"modId", "string"}}, Returns: []Param{{"on", "boolean"}}, run: (*running).hasMod,
	},
}

var errWildcard = errors.New(`"*" is only for data.set; loop over data.ids`)

// text returns the first argument.
func (r *running) text(l *glua.LState, what string) (string, error) {
	text, ok := l.Get(1).(glua.LString)
	if !ok {
		return "", fmt.Errorf("the %s must be text, not %s", what, l.Get(1).Type())
	}
	r.state.Charge(l, len(text))
	if !utf8.ValidString(string(text)) {
		return "", fmt.Errorf("the %s is not UTF-8 text", what)
	}
	return string(text), nil
}

// path returns the steps of the first argument.
func (r *running) path(l *glua.LState) ([]string, error) {
	path, err := r.text(l, "path")
	if err != nil {
		return nil, err
	}
	steps := parse.Path(path)
	if len(steps) > parse.MaxDepth || slices.Contains(steps, "") || strings.ContainsAny(steps[0], `/\`) {
		return nil, fmt.Errorf(`%.100q is not a path; write one such as "enemies.slime.speed"`, path)
	}
	return steps, nil
}

func (r *running) find(steps []string) *tree.Node {
	if kind := r.draft.Kind(steps[0]); kind != "" {
		return r.draft.Get(kind, steps[1:])
	}
	return nil
}

func (r *running) get(l *glua.LState) (glua.LValue, error) {
	steps, err := r.path(l)
	if err != nil {
		return nil, err
	}
	if slices.Contains(steps[:min(len(steps), 2)], "*") {
		return nil, errWildcard
	}
	node := r.find(steps)
	if node != nil {
		r.read.add(steps)
	}
	return r.toLua(node), nil
}

func (r *running) set(l *glua.LState) (glua.LValue, error) {
	steps, err := r.path(l)
	if err != nil {
		return nil, err
	}
	if l.Get(2) == glua.LNil {
		return nil, errors.New("the value is nil; to remove what is there, set { _remove = true }")
	}
	value, err := r.toNode(l.Get(2), r.where(), len(steps))
	if err != nil {
		return nil, err
	}
	return glua.LNil, r.write(steps, value)
}

func (r *running) replace(l *glua.LState) (glua.LValue, error) {
	steps, err := r.path(l)
	if err != nil {
		return nil, err
	}
	pos, beneath := r.where(), r.find(steps)
	yes := &tree.Node{Kind: tree.Bool, Bool: true, Pos: pos}
	value := tree.NewTable(pos)
	switch {
	case slices.Contains(steps, "*"):
		return nil, errWildcard
	case l.Get(2) == glua.LNil && beneath == nil:
		return glua.LNil, nil
	case l.Get(2) == glua.LNil:
		value.Set("_remove", yes)
	default:
		if value, err = r.toNode(l.Get(2), pos, len(steps)); err != nil {
			return nil, err
		}
		if value.Is(tree.Table) && (beneath.Is(tree.Table) || (beneath == nil && r.draft.IsRemoved(r.draft.Kind(steps[0]), steps[1:]))) {
			value.Set("_replace", yes)
		}
	}
	return glua.LNil, r.write(steps, value)
}

// write makes a patch of a value at a path.
func (r *running) write(steps []string, root *tree.Node) (err error) {
	pos := root.Pos
	for _, step := range slices.Backward(steps[1:]) {
		table := tree.NewTable(pos)
		table.Set(step, root)
		root = table
	}
	r.state.Charge(nil, nodeCost*len(steps))
	if root.Kind != tree.Table {
		return fmt.Errorf("%.100s is a whole file, so it takes a table of names, not %s", steps[0], root.Kind)
	}
	r.read.within(steps[0]).mark(root)
	if kind := r.draft.Kind(steps[0]); kind != "" { // merging warns of any other
		if root, err = r.draft.Set(kind, root); err != nil {
			r.overspent = &lua.Error{File: pos.File, Line: pos.Line, Message: err.Error()}
			return err
		}
	}
	r.written = append(r.written, data.Document{Path: steps[0], Root: root})
	return nil
}

func (r *running) ids(l *glua.LState) (glua.LValue, error) {
	steps, err := r.path(l)
	if err != nil {
		return nil, err
	}
	kind := r.draft.Kind(steps[0])
	if kind == "" {
		r.state.Debit(adviceCost)
		return nil, fmt.Errorf("no path starts with %.100q%s", steps[0], r.draft.AdviseKind(steps[0]))
	}
	var ids []string
	listed := false
	if len(steps) == 1 {
		ids, listed = r.draft.IDs(kind)
	}
	if !listed {
		node := r.find(steps)
		if node == nil || node.Kind < tree.List {
			return nil, fmt.Errorf("there is no table or list at %.200s", strings.Join(steps, "."))
		}
		for i := range node.Items {
			ids = append(ids, node.StepName(i))
		}
	}
	r.state.Charge(l, tableCost+valueCost*len(ids))
	list := l.CreateTable(len(ids), 0)
	for i, id := range ids {
		list.RawSetInt(i+1, glua.LString(id))
	}
	return list, nil
}

func (r *running) setting(l *glua.LState) (glua.LValue, error) {
	id, err := r.text(l, "id")
	if err != nil {
		return nil, err
	}
	value := r.find([]string{"mod_settings", r.source.Namespace + ":" + id, "value"})
	if value == nil {
		value = r.find([]string{"mod_settings", id, "value"})
	}
	if value == nil {
		return nil, fmt.Errorf("there is no %.100q in mod_settings; declare it in Data/mod_settings.toml", id)
	}
	return r.toLua(value), nil
}

func (r *running) hasMod(l *glua.LState) (glua.LValue, error) {
	id, err := r.text(l, "mod's id")
	return glua.LBool(r.sources[id] != nil), err
}
