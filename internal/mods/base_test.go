package mods

import (
	"io/fs"
	"path"
	"strings"
	"testing"

	"duskward"
	"duskward/internal/data"
	"duskward/internal/data/tree"
)

// An edited file in Assets/ is laid over the built-in one, so an operator such as append in it would count twice.
func TestEditingOnlyACommentInTheBaseGameChangesNothing(t *testing.T) {
	w := newWorld(t, files{}, func(o *Options) { o.Builtin = duskward.Assets() })
	before := w.Load().Rules
	w.must(fs.WalkDir(duskward.Assets(), ".", func(name string, _ fs.DirEntry, err error) error {
		if data.IsDocument(name) {
			text, _ := fs.ReadFile(duskward.Assets(), name)
			w.write(files{"Assets/" + name: string(text) + "\n# mine\n"})
		}
		return err
	}))
	after := w.Load().Rules
	kinds, _ := fs.Glob(duskward.Assets(), "Data/*.toml")
	for _, kind := range append(kinds, "screens", "dialogue") {
		kind = strings.TrimSuffix(path.Base(kind), ".toml")
		if before.Lookup(kind) == nil || !tree.Equal(before.Lookup(kind), after.Lookup(kind)) {
			t.Errorf("%s differs", kind)
		}
	}
}
