package data

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"duskward/internal/data/diag"
	"duskward/internal/data/locale"
	"duskward/internal/data/merge"
	"duskward/internal/data/parse"
	"duskward/internal/data/schema"
	"duskward/internal/data/tree"
)

// Lookup returns the merged value at a path, or nil. Bare ids are the base game's.
func (c *Content) Lookup(path string) *tree.Node {
	if end := c.follow(path, tree.Base); end.rest == nil {
		return end.node
	}
	return nil
}

// Find follows a path as the given namespace would write it. It returns the value and its path
// in full, or else how far the path led and what is wrong with the next step.
func (c *Content) Find(path, namespace string) (node *tree.Node, fullPath string, err error) {
	end := c.follow(path, namespace)
	if end.rest == nil {
		return end.node, strings.Join(end.walked, "."), nil
	}
	return nil, end.deadEnd(), end.notFound(nil)
}

// trail is how far a path led.
type trail struct {
	node *tree.Node
	// walked is spelled as the tree does, and rest starts with the step that led nowhere.
	walked, rest []string
}

func (c *Content) follow(path, namespace string) trail {
	return c.followBy((*tree.Node).Step, path, namespace)
}

func (c *Content) followBy(take func(from *tree.Node, step, namespace string) (*tree.Node, string), path, namespace string) trail {
	end, steps := trail{node: c.merged.Root}, parse.Path(path)
	for i, step := range steps {
		from := end.node
		if i == 1 && tree.SameName(step, "_defaults") {
			from = c.merged.Defaults.Get(end.walked[0])
		}
		next, spelled := take(from, step, namespace)
		if next == nil {
			end.rest = steps[i:]
			break
		}
		end.node, end.walked = next, append(end.walked, spelled)
	}
	return end
}

func (t trail) deadEnd() string { return strings.Join(slices.Concat(t.walked, t.rest[:1]), ".") }

func (t trail) notFound(budget *diag.Budget) error {
	advice := ""
	if t.isUnsetField() {
		advice = "; it is a field, but no layer has left a value in it"
	} else if budget.Allows(t.rest[0], len(t.node.Items)) {
		advice = adviseStep(t.node, t.rest[0])
	}
	return fmt.Errorf("there is no value at %s%s", t.deadEnd(), advice)
}

func (t trail) isUnsetField() bool {
	typ := Files
	for _, step := range t.walked {
		if field := typ.Field(step); field != nil {
			typ = field.Type
		} else if typ = typ.Elem; typ == nil {
			return false
		}
	}
	return typ.Field(t.rest[0]) != nil
}

func adviseStep(node *tree.Node, step string) string {
	var names []string
	for i := range node.Items {
		name := node.StepName(i)
		if strings.HasSuffix(name, ":"+strings.ToLower(step)) {
			return `; did you mean "` + name + `"?`
		}
		names = append(names, strings.TrimPrefix(name, tree.Base+":"))
	}
	const fewEnoughToList = 40
	advice := diag.DidYouMean(strings.TrimPrefix(step, tree.Base+":"), names)
	if advice == "" && len(names) > 0 && len(names) <= fewEnoughToList {
		advice = "; choose from " + strings.Join(names, ", ")
	}
	return advice
}

// pathExists says why a translation's key leads to no text, unless that was removed or is of a mod that is off.
func (c *Content) pathExists(path string, source *tree.Source, budget *diag.Budget) error {
	end := c.followBy(c.translatedLists.Step, path, source.Namespace)
	switch {
	case end.rest == nil && (end.node.Write == nil || (!end.node.Write.Prose && end.node.Write.Op != locale.Op)):
		return fmt.Errorf("%s is not a text that players read", strings.Join(end.walked, "."))
	case end.rest == nil:
		return nil
	case len(end.walked) == 1:
		namespace, _, qualified := strings.Cut(strings.ToLower(end.rest[0]), ":")
		_, status := c.merged.Resolve(end.walked, end.rest[0], source)
		if status == merge.Gone || (qualified && c.sources[namespace] == nil) {
			return nil
		}
	}
	if c.merged.Dropped(end.deadEnd()) {
		return nil
	}
	return end.notFound(budget)
}

func (c *Content) source(namespace string) *tree.Source {
	if source := c.sources[namespace]; source != nil {
		return source
	}
	return &tree.Source{Name: namespace, Namespace: namespace}
}

// Resolve returns the full id that a name stands for in a namespace, among the given kinds.
// It is empty, without an error, for something that a mod has removed.
func (c *Content) Resolve(name, namespace string, kinds ...string) (string, error) {
	source := c.source(namespace)
	id, status := c.merged.Resolve(kinds, name, source)
	if status == merge.Unknown {
		return "", errors.New(c.merged.NotFound(kinds, name, source))
	}
	return id, nil
}

// Decode checks a value that a script made, as if its mod had written it in a file, and fills
// *target from it. It reports false, without an error, if the value names something removed.
func (c *Content) Decode(t *schema.Type, value *tree.Node, name, namespace string, target any) (bool, error) {
	checked, problem := c.merged.Check(t, value, name, c.source(namespace))
	if problem != nil {
		return false, errors.New(problem.Message)
	}
	schema.Decode(t, checked, target)
	return checked != nil, nil
}

// LeftOut reports whether a mod's data cost too much to merge.
func (c *Content) LeftOut(mod string) bool { return c.merged.LeftOut[mod] }
