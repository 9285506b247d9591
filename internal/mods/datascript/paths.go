package datascript

import (
	"strings"

	"duskward/internal/data/tree"
)

// pathSet holds the paths that a script has read, by their steps. A nil one is empty.
type pathSet struct {
	whole bool
	steps map[string]*pathSet
}

// foldStep leaves out an id's namespace, since a script may name one entry with it and without.
func foldStep(step string) string { return tree.Fold(step[strings.IndexByte(step, ':')+1:]) }

func (s *pathSet) add(steps []string) {
	for _, step := range steps {
		key := foldStep(step)
		if s.steps == nil {
			s.steps = map[string]*pathSet{}
		}
		if s.steps[key] == nil {
			s.steps[key] = &pathSet{}
		}
		s = s.steps[key]
	}
	s.whole = true
}

func (s *pathSet) within(step string) *pathSet {
	if s == nil || s.whole {
		return s
	}
	return s.steps[foldStep(step)]
}

// mark sets Derived on each value of a patch whose place has been read.
func (s *pathSet) mark(patch *tree.Node) {
	if s == nil {
		return
	}
	patch.Derived = s.whole
	for i, item := range patch.Items {
		s.within(patch.StepName(i)).mark(item)
	}
}
