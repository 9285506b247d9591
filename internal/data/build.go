package data

import (
	"path"
	"slices"
	"strings"

	"duskward/internal/data/blueprint"
	"duskward/internal/data/diag"
	"duskward/internal/data/locale"
	"duskward/internal/data/merge"
	"duskward/internal/data/parse"
	"duskward/internal/data/schema"
	"duskward/internal/data/tree"
)

// Document is a parsed file.
type Document struct {
	// Path is relative to the layer, with forward slashes. For what a data script has set, it is the first step of the data path.
	Path string
	Root *tree.Node
}

// Layer is the documents of one source.
type Layer struct {
	*tree.Source
	Documents []Document
	// DataFiles names data files of the mod's own.
	DataFiles []string
	// NoScripts keeps its data scripts from running, as its files or their writes cost too much to merge.
	NoScripts bool
}

// Input is what Content is built from.
type Input struct {
	// Layers are ordered from the lowest.
	Layers []Layer
	// Pictures, Sounds, Shaders and Fonts list the paths of all usable ones.
	Pictures, Sounds, Shaders, Fonts []string
	Maps                             []MapFile
	// RunScripts, if set, runs the data scripts on an Input. It returns the layers that they have written, and their problems.
	RunScripts func(Input) ([]Layer, diag.List)
}

// The folders that hold documents, other than blueprints.
const (
	dataFolder     = "data"
	dialogueFolder = "dialogue"
	localeFolder   = "locale"
)

// IsDocument reports whether a path, relative to its layer, is of a file that Build reads.
func IsDocument(file string) bool {
	folder, _, nested := strings.Cut(PathKey(file), "/")
	return nested && parse.Knows(file) &&
		(folder == dataFolder || folder == dialogueFolder || folder == localeFolder || blueprint.Kind(folder) != "")
}

// Override turns PATH=VALUE into a document.
func Override(assignment string, pos diag.Pos) (Document, error) {
	root, err := parse.Assignment(assignment, pos)
	if err != nil {
		return Document{}, err
	}
	return Document{Path: "Data/" + root.Keys[0] + ".toml", Root: root.Items[0]}, nil
}

// builder sorts documents into the kinds that they are about.
type builder struct {
	merge.Input
	kindNames map[string]string // by folded name
	locales   *locale.Set
	problems  diag.List
}

// Build merges the layers. It always gives usable Content, whatever it had to leave out.
// A layer that costs too much to merge is left out whole, with an error.
func Build(in Input) (*Content, diag.List) {
	var refusals diag.List
	leftOut := map[string]bool{}
	in.Layers = slices.Clone(in.Layers)
	for {
		whole, scriptProblems := withScripts(in)
		ledger := newLedger(whole)
		if content, problems := build(whole, ledger); content != nil {
			content.merged.LeftOut = leftOut
			return content, slices.Concat(refusals, scriptProblems, problems)
		}
		for _, layer := range whole.Layers {
			refusal := ledger.Refusal(layer.Source)
			if refusal == nil {
				continue
			}
			refusals.Add(layer.Namespace, refusal)
			for i := range in.Layers {
				if in.Layers[i].Source == layer.Source {
					in.Layers[i].Documents, leftOut[layer.Namespace] = nil, layer.IsMod()
				}
				if in.Layers[i].Order == layer.Order {
					in.Layers[i].NoScripts = true
				}
			}
		}
	}
}

// withScripts puts the layers of the data scripts between the files and the overrides.
func withScripts(in Input) (Input, diag.List) {
	if in.RunScripts == nil {
		return in, nil
	}
	written, problems := in.RunScripts(in)
	in.Layers = slices.Concat(in.Layers, written)
	slices.SortStableFunc(in.Layers, func(a, b Layer) int { return a.Rank() - b.Rank() })
	return in, problems
}

func newLedger(in Input) *merge.Ledger {
	sources := make([]*tree.Source, len(in.Layers))
	for i, layer := range in.Layers {
		sources[i] = layer.Source
	}
	return merge.NewLedger(sources)
}

// newBuilder turns the documents into patches.
func newBuilder(in Input, ledger *merge.Ledger) *builder {
	b := &builder{locales: locale.NewSet(), kindNames: map[string]string{}}
	b.Ledger, b.EntryFiles = ledger, map[[2]string]string{}
	for _, kind := range kinds {
		b.addKind(kind)
	}
	for _, layer := range in.Layers {
		b.Sources = append(b.Sources, layer.Source)
		for _, file := range layer.DataFiles {
			if name := merge.EntryName(file); b.kind(name) == "" {
				b.addKind(&merge.Kind{Name: name, Shape: merge.Loose, Type: schema.FreeForm})
			}
		}
	}
	for _, layer := range in.Layers {
		documents := layer.Documents
		if layer.Phase != tree.Scripts {
			byPath := func(a, b Document) int { return strings.Compare(PathKey(a.Path), PathKey(b.Path)) }
			documents = slices.SortedStableFunc(slices.Values(documents), byPath)
		}
		for _, document := range documents {
			if ledger.Admit(layer.Source, document.Root) {
				b.add(layer.Source, document)
			}
		}
	}
	b.chooseLanguage()
	b.FindFile, b.CheckText, b.Translate = newFiles(in).find, b.locales.Check, b.locales.Translate
	return b
}

// build gives no Content if a layer overspends.
func build(in Input, ledger *merge.Ledger) (*Content, diag.List) {
	b := newBuilder(in, ledger)
	content := &Content{locales: b.locales, sources: map[string]*tree.Source{}, translatedLists: tree.ListIndex{}}
	for _, layer := range in.Layers {
		if layer.Phase != tree.Scripts {
			content.sources[layer.Namespace] = layer.Source
		}
	}
	content.merged = merge.Merge(b.Input)
	if content.merged == nil {
		return nil, nil
	}
	schema.Decode(Files, content.merged.Root, content)
	content.identifyEntries()
	conflicts, localeProblems := b.locales.Review(content.pathExists)
	content.Conflicts = slices.Concat(content.merged.Conflicts, conflicts)
	content.Changes = content.merged.Changes
	for mod, paths := range b.locales.Changes {
		content.Changes[mod] = append(content.Changes[mod], paths...)
	}
	return content, slices.Concat(b.problems, content.merged.Problems, localeProblems,
		content.checkScreens(), content.checkBreakables(), content.checkAchievements(), content.addMaps(in.Maps))
}

func (b *builder) addKind(kind *merge.Kind) {
	b.Kinds = append(b.Kinds, kind)
	b.kindNames[tree.Fold(kind.Name)] = kind.Name
}

// kind returns the name of the kind that a file's name stands for, or "".
func (b *builder) kind(name string) string { return b.kindNames[tree.Fold(name)] }

// splitPath returns the folder at the top of a document's path, and the name of the file or folder in that.
func splitPath(file string) (folder, name string) {
	steps := strings.Split(PathKey(file), "/")
	return steps[0], strings.TrimSuffix(steps[1], path.Ext(steps[1]))
}

func (b *builder) add(source *tree.Source, document Document) {
	folder, name, root := dataFolder, document.Path, document.Root
	if source.Phase != tree.Scripts {
		folder, name = splitPath(document.Path)
	}
	patch := merge.Patch{Source: source, Root: root}
	switch folder {
	case localeFolder:
		b.locales.Add(name, source, root, &b.problems)
		return
	case dialogueFolder:
		patch.Kind, patch.Root = dialogueFolder, blueprint.Entry(document.Path, root)
	case dataFolder:
		if patch.Kind = b.kind(name); patch.Kind == "" {
			b.unknownFile(source, name, root.Pos)
			return
		}
	default:
		patch.Kind = blueprint.Kind(folder)
		definition, problems := blueprint.Definition(patch.Kind, root)
		for i := range problems {
			b.problems.Add(source.Namespace, &problems[i])
		}
		patch.Root = blueprint.Entry(document.Path, definition)
		if id := patch.Root.Keys[0]; id != merge.EntryName(document.Path) {
			b.EntryFiles[[2]string{patch.Kind, merge.EntryName(document.Path)}] = id
		}
	}
	b.Patches = append(b.Patches, patch)
}

func (b *builder) unknownFile(source *tree.Source, name string, pos diag.Pos) {
	if source.IsSettings() { // it was for a mod that is gone
		return
	}
	var names []string
	if b.Ledger.Advice(source).Allows(name, len(b.Kinds)) {
		for _, kind := range b.Kinds {
			names = append(names, kind.Name)
		}
	}
	if source.Name == "--set" || source.Phase == tree.Scripts {
		b.problems.Add(source.Namespace, diag.Warningf(pos, "no path starts with %q%s", name, diag.DidYouMean(name, names)))
		return
	}
	advice := "; a mod lists files of its own under data_files in its manifest"
	if nearest := diag.Nearest(name, names); nearest != "" {
		advice = `; did you mean "` + nearest + `.toml"?`
	}
	b.problems.Add(source.Namespace, diag.Warningf(pos, "nothing reads a data file named %q%s", name, advice))
}

// chooseLanguage looks ahead to settings.language, since texts are translated as merging ends.
func (b *builder) chooseLanguage() {
	var choice merge.Patch
	for _, patch := range b.Patches {
		if patch.Kind == "settings" && patch.Root.Field("language").Is(tree.String) {
			choice = patch
		}
	}
	if language := choice.Root.Field("language"); language != nil && !b.locales.Choose(language.Text) && !choice.Source.IsSettings() {
		b.problems.Add(choice.Source.Namespace, diag.Warningf(language.Pos,
			"there is no Locale/%s.toml, so the game is in English; the languages are %s",
			language.Text, strings.Join(b.locales.Languages(), ", ")))
	}
}

// Same reports whether two layers are made of the same parsed files.
func (l Layer) Same(other Layer) bool {
	return l.Name == other.Name && l.Namespace == other.Namespace && l.NoScripts == other.NoScripts &&
		slices.Equal(l.Documents, other.Documents) && slices.Equal(l.DataFiles, other.DataFiles) &&
		slices.Equal(l.Needs, other.Needs) && slices.Equal(l.Optional, other.Optional)
}

// SameMedia reports whether two inputs list the same pictures, sounds, shaders and fonts.
func (in Input) SameMedia(other Input) bool {
	return slices.Equal(in.Pictures, other.Pictures) && slices.Equal(in.Sounds, other.Sounds) &&
		slices.Equal(in.Shaders, other.Shaders) && slices.Equal(in.Fonts, other.Fonts)
}
