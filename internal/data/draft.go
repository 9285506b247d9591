package data

import (
	"slices"

	"duskward/internal/data/blueprint"
	"duskward/internal/data/diag"
	"duskward/internal/data/merge"
	"duskward/internal/data/tree"
)

// modSettingsFile is the one kind whose overrides a data script sees.
const modSettingsFile = "mod_settings"

// Draft is the data as data scripts see it: all layers' files, and what the scripts have set so far. Of the
// overrides it has only the mods' settings, so it is the same whatever the player's volume, language and keys.
type Draft struct {
	*merge.Draft
	input   Input
	builder *builder
}

// NewDraft reads the files of an Input.
func NewDraft(in Input) *Draft {
	in = seenByScripts(in)
	b := newBuilder(in, newLedger(in))
	return &Draft{Draft: merge.NewDraft(b.Input), input: in, builder: b}
}

func seenByScripts(in Input) Input {
	in.Layers, in.RunScripts = slices.Clone(in.Layers), nil
	for i, layer := range in.Layers {
		if layer.Phase == tree.Overrides {
			in.Layers[i].Documents = slices.DeleteFunc(slices.Clone(layer.Documents), func(d Document) bool {
				return kindOf(d) != tree.Fold(modSettingsFile)
			})
		}
	}
	in.Layers = slices.DeleteFunc(in.Layers, func(l Layer) bool { return l.Phase == tree.Overrides && len(l.Documents) == 0 })
	return in
}

// kindOf returns the folded name of the kind that a file is about, or "" for a locale.
func kindOf(document Document) string {
	switch folder, name := splitPath(document.Path); folder {
	case localeFolder:
		return ""
	case dialogueFolder:
		return dialogueFolder
	case dataFolder:
		return tree.Fold(name)
	default:
		return tree.Fold(blueprint.Kind(folder))
	}
}

// Kind returns the name of the data file that the first step of a path stands for, or "".
func (d *Draft) Kind(step string) string { return d.builder.kind(step) }

// AdviseKind returns a "did you mean" for a step that Kind does not know.
func (d *Draft) AdviseKind(step string) string {
	var names []string
	for _, kind := range d.builder.Kinds {
		names = append(names, kind.Name)
	}
	return diag.DidYouMean(step, names)
}

// Basis is all that the answers of a Draft have depended on.
type Basis struct {
	input Input
	// kinds holds folded names.
	kinds map[string]bool
}

// Basis returns what the answers so far have depended on.
func (d *Draft) Basis() Basis {
	kinds := map[string]bool{"": true} // whether a "loc:" text is allowed depends on the locales
	for name := range d.Consulted() {
		kinds[tree.Fold(name)] = true
	}
	return Basis{d.input, kinds}
}

// Holds reports whether a Draft of an Input would give the same answers.
func (b Basis) Holds(in Input) bool {
	in = seenByScripts(in)
	samePath := func(x, y MapFile) bool { return x.Path == y.Path }
	return b.input.SameMedia(in) && slices.EqualFunc(b.input.Maps, in.Maps, samePath) &&
		slices.EqualFunc(b.input.Layers, in.Layers, b.sameLayer)
}

func (b Basis) sameLayer(x, y Layer) bool {
	if x.Phase == tree.Overrides { // their positions move with the preferences
		sameValue := func(x, y Document) bool { return tree.Equal(x.Root, y.Root) }
		return x.Name == y.Name && (!b.kinds[tree.Fold(modSettingsFile)] || slices.EqualFunc(x.Documents, y.Documents, sameValue))
	}
	if !slices.Equal(x.Documents, y.Documents) {
		unread := func(d Document) bool { return !b.kinds[kindOf(d)] }
		x.Documents = slices.DeleteFunc(slices.Clone(x.Documents), unread)
		y.Documents = slices.DeleteFunc(slices.Clone(y.Documents), unread)
	}
	return x.Same(y)
}
