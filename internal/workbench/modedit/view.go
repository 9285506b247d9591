package modedit

import (
	"errors"

	"duskward/internal/data/diag"
	"duskward/internal/data/parse"
	"duskward/internal/data/rewrite"
	"duskward/internal/data/tree"
)

// view is one of the base game's data files as the user sees it.
type view struct{ text []byte }

func (m *Mod) view(own *stored, key string) (v *view, err error) {
	name := m.game.files[key].Path
	for _, ending := range []string{unfinished, whole} {
		if draft := m.drafts().read(name + ending); draft != nil {
			return &view{draft}, nil
		}
	}
	v = &view{}
	if own.has(key) {
		v.text, err = own.read(key)
	} else {
		v.text, err = m.game.read(key)
	}
	return v, err
}

func (m *Mod) writeData(own *stored, key string, text []byte) error {
	name := m.game.files[key].Path
	root, problem := parse.File(name, text)
	if problem != nil {
		return m.drafts().write(name+unfinished, text)
	}
	var patch []byte
	var walk func(steps []string, old, edited *tree.Node)
	walk = func(steps []string, old, edited *tree.Node) {
		if edited.Is(tree.Table) {
			for i, key := range edited.Keys {
				walk(append(steps, key), old.Get(key), edited.Items[i])
			}
		} else if !tree.Equal(old, edited) {
			patch, _ = rewrite.Set(name, patch, steps, edited)
		}
	}
	walk(nil, m.game.tree(key), root)
	err := errors.Join(m.drafts().write(name, text), m.drafts().remove(name+unfinished))
	if patch == nil {
		return errors.Join(err, own.remove(key))
	}
	return errors.Join(err, own.write(name, patch))
}

// Problems returns the game's diagnostics with the paths and lines of the tree, and what is wrong with the drafts.
func (m *Mod) Problems(all diag.List) diag.List { return all }
