package data

import (
	"errors"
	"fmt"
	"strings"

	"duskward/internal/data/diag"
	"duskward/internal/data/merge"
	"duskward/internal/data/parse"
	"duskward/internal/data/schema"
	"duskward/internal/data/tree"
)

// Lookup returns the merged value at a path, or nil. Bare ids are the base game's.
func (c *Content) Lookup(path string) *tree.Node {
	node, _, _ := c.Find(path, tree.Base)
	return node
}

// Find follows a path as the given namespace would write it. It returns the value and its path
// in full, or else how far the path led and what is wrong with the next step.
func (c *Content) Find(path, namespace string) (node *tree.Node, fullPath string, err error) {
	node = c.merged.Root
	var walked []string
	for i, step := range parse.Path(path) {
		if i == 1 && step == "_defaults" {
			node = c.merged.Defaults.Get(walked[0])
		}
		next, spelled := node.Step(step, namespace)
		if next == nil {
			fullPath = strings.Join(append(walked, step), ".")
			return nil, fullPath, fmt.Errorf("there is no value at %s%s", fullPath, adviseStep(node, step))
		}
		node, walked = next, append(walked, spelled)
	}
	return node, strings.Join(walked, "."), nil
}

func adviseStep(node *tree.Node, step string) string {
	if node == nil {
		return ""
	}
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

// pathExists reports whether a translation's key leads to a value, or to one of a mod that is off.
func (c *Content) pathExists(path string, source *tree.Source) error {
	_, fullPath, err := c.Find(path, source.Namespace)
	steps := parse.Path(fullPath)
	if err == nil || len(steps) != 2 {
		return err
	}
	namespace, _, qualified := strings.Cut(steps[1], ":")
	if _, status := c.merged.Resolve(steps[:1], steps[1], source); status == merge.Gone || (qualified && c.sources[namespace] == nil) {
		return nil
	}
	return err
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
