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

// One that did would let a player do without oil.
func TestNoCompanionOfTheBaseGameLightsTheGround(t *testing.T) {
	rules := NewLoader(Options{Builtin: duskward.Assets()}).Load().Rules
	for id, companion := range rules.Companions.All() {
		if light := rules.Npcs.Get(companion.NPC).Light; light.Radius > 0 && light.Color.A >= rules.Daynight.LitFrom {
			t.Errorf("%s has the light %+v", id, light)
		}
	}
}
