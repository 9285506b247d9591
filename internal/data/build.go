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
	// Path is relative to the layer, with forward slashes.
	Path string
	Root *tree.Node
}

// Layer is the documents of one source.
type Layer struct {
	*tree.Source
	Documents []Document
	// DataFiles names data files of the mod's own.
	DataFiles []string
}

// Input is what Content is built from.
type Input struct {
	// Layers are ordered from the lowest.
	Layers []Layer
	// Pictures, Sounds, Shaders and Fonts list the paths of all usable ones.
	Pictures, Sounds, Shaders, Fonts []string
	Maps                             []MapFile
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
	sources := make([]*tree.Source, len(in.Layers))
	for i, layer := range in.Layers {
		sources[i] = layer.Source
	}
	in.Layers = slices.Clone(in.Layers)
	for {
		ledger := merge.NewLedger(sources)
		if content, problems := build(in, ledger); content != nil {
			return content, append(refusals, problems...)
		}
		for i, layer := range in.Layers {
			if refusal := ledger.Refusal(layer.Source); refusal != nil {
				refusals.Add(layer.Namespace, refusal)
				in.Layers[i].Documents = nil
			}
		}
	}
}

// build gives no Content if a layer overspends.
func build(in Input, ledger *merge.Ledger) (*Content, diag.List) {
	b := &builder{locales: locale.NewSet(), kindNames: map[string]string{}}
	b.Ledger, b.EntryFiles = ledger, map[[2]string]string{}
	for _, kind := range kinds {
		b.addKind(kind)
	}
	content := &Content{locales: b.locales, sources: map[string]*tree.Source{}, translatedLists: tree.ListIndex{}}
	for _, layer := range in.Layers {
		b.Sources = append(b.Sources, layer.Source)
		content.sources[layer.Namespace] = layer.Source
		for _, file := range layer.DataFiles {
			if name := merge.EntryName(file); b.kind(name) == "" {
				b.addKind(&merge.Kind{Name: name, Shape: merge.Loose, Type: schema.FreeForm})
			}
		}
	}
	for _, layer := range in.Layers {
		byPath := func(a, b Document) int { return strings.Compare(PathKey(a.Path), PathKey(b.Path)) }
		for _, document := range slices.SortedStableFunc(slices.Values(layer.Documents), byPath) {
			if ledger.Admit(layer.Source, document.Root) {
				b.add(layer.Source, document)
			}
		}
	}
	b.chooseLanguage()
	b.FindFile, b.CheckText, b.Translate = newFiles(in).find, b.locales.Check, b.locales.Translate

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
	return content, slices.Concat(b.problems, content.merged.Problems, localeProblems, content.checkScreens(), content.addMaps(in.Maps))
}

func (b *builder) addKind(kind *merge.Kind) {
	b.Kinds = append(b.Kinds, kind)
	b.kindNames[tree.Fold(kind.Name)] = kind.Name
}

// kind returns the name of the kind that a file's name stands for, or "".
func (b *builder) kind(name string) string { return b.kindNames[tree.Fold(name)] }

func (b *builder) add(source *tree.Source, document Document) {
	steps := strings.Split(PathKey(document.Path), "/")
	folder, name, root := steps[0], strings.TrimSuffix(steps[1], path.Ext(steps[1])), document.Root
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
	if source.Name == "--set" {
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
