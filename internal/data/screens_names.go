package data

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"duskward/internal/data/diag"
	"duskward/internal/data/locale"
	"duskward/internal/data/tree"
)

// ScriptUse is a place where a screen names something that only a mod's scripts can supply.
type ScriptUse struct {
	// Name is "mod_id:name": of a game.ui.button if IsSignal, and else of a value of game.ui.values.
	Name     string
	IsSignal bool
	// Path is that of the widget's field, and At its value.
	Path string
	At   *tree.Node
}

// ScriptUses lists what screens expect of the scripts of the mods that are on.
func (c *Content) ScriptUses() []ScriptUse { return c.checkNames().uses }

// nameChecker finds the names in widgets that stand for nothing.
type nameChecker struct {
	*Content
	problems diag.List
	uses     []ScriptUse

	// screen and widget are the names of what is being checked, and scope the values that it sees, the innermost last.
	screen, widget string
	scope          []Shape

	seen   map[nameUse]bool // a screen's heirs have its faults too
	counts map[string]int   // of warnings, by mod
	advice diag.Budget
	steps  int
}

type nameUse struct {
	pos          diag.Pos
	widget, name string
}

// Past these the check stops, since a label or a text can be shared by any number of widgets.
const (
	mostNameSteps    = 2_000_000
	mostNameWarnings = 100
)

func (c *Content) checkNames() *nameChecker {
	n := &nameChecker{Content: c, seen: map[nameUse]bool{}, counts: map[string]int{}}
	if vocabulary == nil {
		return n
	}
	for id, screen := range c.Screens.All() {
		n.screen, n.scope = id, []Shape{vocabulary.Values}
		walkWidgets(screen, func(name string, w *Widget, depth int) bool {
			n.widget, n.scope = name, n.scope[:depth]
			n.checkWidget(w)
			return n.steps < mostNameSteps
		})
	}
	return n
}

func (n *nameChecker) checkWidget(w *Widget) {
	var element Shape
	if w.Repeat != "" {
		element = n.checkValue("repeat", w.Repeat)
		if element == nil {
			if _, known := n.find(w.Repeat); known && !n.seesAnything() {
				n.warn("repeat", w.Repeat, "names %q, which is no list", w.Repeat)
			}
			element = Shape{AnyName: nil}
		}
	}
	n.scope = append(n.scope, element)
	for _, use := range [...][2]string{
		{"show", strings.TrimPrefix(w.Show, "!")}, {"enabled", strings.TrimPrefix(w.Enabled, "!")},
		{"icon", w.Icon}, {"bar", w.Bar}, {"tint", w.Tint},
		{"across", w.Across}, {"down", w.Down}, {"width", w.Width}, {"height", w.Height},
	} {
		field, name := use[0], use[1]
		if name != "" && n.checkValue(field, name) != nil && field != "show" && field != "enabled" {
			n.warn(field, name, "names %q, which is a list; repeat a widget for it", name)
		}
	}
	n.checkText(string(w.Text), "")
	n.checkAction(w)
}

func (n *nameChecker) find(name string) (Shape, bool) {
	n.steps += len(n.scope) + len(name)/64
	for _, values := range slices.Backward(n.scope) {
		if shape, known := values[name]; known {
			return shape, true
		}
	}
	return nil, false
}

// seesAnything reports whether the widget is in a list whose elements may have any name.
func (n *nameChecker) seesAnything() bool {
	_, found := n.find(AnyName)
	return found
}

// checkValue returns the Shape of a value that is known to be a list.
func (n *nameChecker) checkValue(field, name string) Shape {
	shape, known := n.find(name)
	input, isKey := strings.CutPrefix(name, "key.")
	stat, isGauge := strings.CutPrefix(name, "gauge.")
	switch {
	case isKey && n.Input.Bindings.Get(input) == nil && !n.merged.Dropped("input.bindings."+input):
		n.warn(field, name, "names %q, but there is no such input%s", name, n.suggest(input, n.Input.Bindings.Keys))
	case isGauge && n.StatNamed(stat) == nil && !n.merged.Dropped("stats."+stat) && !n.merged.Dropped("stats.base:"+stat):
		n.warn(field, name, "names %q, but there is no such stat%s", name, n.suggest(stat, n.Stats.Keys))
	case isKey, isGauge:
	case strings.Contains(name, ":"):
		n.checkScriptName(field, name)
	case n.seesAnything():
		return nil
	case !known && field != "text":
		n.warn(field, name, "names %q, which is no value here%s", name, n.adviseValue(name, nil))
	case !known && !n.merged.Dropped("ui.labels."+name):
		n.warn(field, name, "has {%s}, which is no value here and no label%s", name, n.adviseValue(name, n.UI.Labels.Keys))
	}
	return shape
}

// looksLikeName tells a misspelt name from braces that are meant to be shown.
var looksLikeName = regexp.MustCompile(`^[\pL_][\pL\pN_.:-]*$`)

// checkText checks a widget's text, or if label is set, the text of a label that it names.
func (n *nameChecker) checkText(text, label string) {
	n.steps += len(text)
	if n.steps >= mostNameSteps {
		return
	}
	for part := range locale.Parts(text) {
		for _, form := range part.Forms {
			n.checkText(form.Words, label)
		}
		name := part.Name
		if !looksLikeName.MatchString(name) {
			continue
		}
		_, isValue := n.find(name)
		inner := n.UI.Labels.Get(name)
		switch {
		case isValue || (inner == nil && (label == "" || strings.ContainsAny(name, ".:"))):
			if n.checkValue("text", name) != nil {
				n.warn("text", name, "has {%s}, which is a list; repeat a widget for it", name)
			}
		case n.seesAnything():
		case label == "":
			n.checkText(string(*inner), name)
		default:
			n.warn("text", name, "shows the label %s, whose {%s} is no value here%s", label, name, n.adviseValue(name, nil))
		}
	}
}

func (n *nameChecker) checkAction(w *Widget) {
	sees := func(name string) bool {
		_, known := n.find(name)
		return known || n.seesAnything()
	}
	switch needs := vocabulary.Needs[w.Action]; {
	case w.Action == "":
		for _, use := range [...][2]string{{"hotkey", w.Hotkey}, {"signal", w.Signal}, {"screen", w.Screen}} {
			if use[1] != "" && !n.merged.WasRemoved(n.path("action")) {
				n.warn(use[0], use[1], "does nothing, since the widget has no action")
			}
		}
	// A mod that removes a screen leaves the base game's buttons without it, on purpose.
	case w.Action == "open" && w.Screen == "" && n.writerOf("action").IsMod():
		n.warn("action", "", `is "open", but the widget names no screen`)
	case w.Action == "edit" && !slices.Contains(vocabulary.EditorTools, w.Signal):
		n.warn("signal", w.Signal, "is %q, but the editor's tools are %s", w.Signal, strings.Join(vocabulary.EditorTools, ", "))
	case w.Action == "signal" && w.Signal == "" && !sees("button"):
		n.warn("action", "", `is "signal", but the widget has no signal, and is in no list that has buttons`)
	case w.Action == "signal" && w.Signal != "":
		n.checkScriptName("signal", w.Signal)
	case needs != "" && !sees(needs):
		n.warn("action", "", "is %q, which acts on an element of a list, but the widget is not repeated for such a list", w.Action)
	}
}

// checkScriptName checks as much of "mod_id:name" as can be told without running scripts.
func (n *nameChecker) checkScriptName(field, name string) {
	at := n.node().Get(field)
	if at == nil || at.Write == nil {
		return
	}
	mod, _, qualified := strings.Cut(name, ":")
	switch writer := at.Write.Source; {
	case !qualified:
		n.warn(field, name, "is %q, which lacks its mod's id; did you mean %q?", name, writer.Namespace+":"+name)
	case n.sources[mod] != nil:
		if n.isNew(at, name) {
			n.uses = append(n.uses, ScriptUse{Name: name, IsSignal: field == "signal", Path: n.path(field), At: at})
		}
	case !slices.Contains(writer.Optional, mod):
		n.warn(field, name, "names %q, but no mod %q is on%s", name, mod, n.suggest(mod, slices.Sorted(maps.Keys(n.sources))))
	}
}

// adviseValue names the value that was probably meant, or else a list whose elements have this one.
func (n *nameChecker) adviseValue(name string, labels []string) string {
	if !n.advice.Allows(name, len(vocabulary.Values)+len(labels)) {
		return ""
	}
	for _, list := range slices.Sorted(maps.Keys(vocabulary.Values)) {
		if _, has := vocabulary.Values[list][name]; has {
			return fmt.Sprintf("; the elements of a list such as %q have it, for a widget that is repeated", list)
		}
	}
	var names []string
	for _, values := range slices.Backward(n.scope) {
		names = append(names, slices.Sorted(maps.Keys(values))...)
	}
	return diag.DidYouMean(name, append(names, labels...))
}

func (n *nameChecker) suggest(name string, candidates []string) string {
	if !n.advice.Allows(name, len(candidates)) {
		return ""
	}
	return diag.DidYouMean(name, candidates)
}

func (n *nameChecker) node() *tree.Node {
	return n.merged.Root.Get("screens").Get(n.screen).Get(n.widget)
}

func (n *nameChecker) writerOf(field string) *tree.Source { return n.node().Get(field).Write.Source }

func (n *nameChecker) path(field string) string {
	return "screens." + n.screen + "." + n.widget + "." + field
}

func (n *nameChecker) isNew(at *tree.Node, name string) bool {
	use := nameUse{at.Pos, n.widget, name}
	known := n.seen[use]
	n.seen[use] = true
	return !known
}

func (n *nameChecker) warn(field, name, format string, args ...any) {
	at := cmp.Or(n.node().Get(field), n.node().Get("action"))
	if at == nil || at.Write == nil || n.counts[at.Write.Source.Namespace] >= mostNameWarnings || !n.isNew(at, name) {
		return
	}
	n.counts[at.Write.Source.Namespace]++
	warning := diag.Warningf(at.Pos, "%s %s", n.path(field), fmt.Sprintf(format, args...))
	warning.Path = n.path(field)
	n.problems.Add(at.Write.Source.Namespace, warning)
}
