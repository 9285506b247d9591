// Package manifest reads what a mod says about itself in mod.toml or mod.json.
package manifest

import (
	"maps"
	"slices"
	"strings"

	"duskward/internal/data/diag"
	"duskward/internal/data/tree"
)

// Manifest is a mod's description. It is not changed once made.
type Manifest struct {
	ID, Name, Author, Description string
	Version                       Version
	Tags, DataFiles               []string
	EnabledByDefault              bool
	// DeclaresID says that the id is written in the manifest, and does not come from the name of the folder or archive.
	DeclaresID bool
	// Pos is where the id is written, or else the file or the mod.
	Pos diag.Pos

	Dependencies, OptionalDependencies []Ref
	LoadAfter, LoadBefore, Conflicts   []Ref
	DisableScripts                     []Text

	api, gameMin, gameMax bound
}

// Text is a string with the place where it is written.
type Text struct {
	Value string
	Pos   diag.Pos
}

// Implied returns the manifest of a mod that has none, from the name of its folder or archive
// without the ending.
func Implied(name string, pos diag.Pos) *Manifest {
	title, version := splitName(name)
	m := &Manifest{ID: Slug(title), Name: title, EnabledByDefault: true, Pos: pos}
	m.Version, _ = ParseVersion(version) // none is version 0
	return m
}

// fields reads each field, by its name in snake_case.
var fields = map[string]func(*reader, *tree.Node){
	"id":                    (*reader).id,
	"name":                  func(r *reader, n *tree.Node) { r.text(n, &r.Name) },
	"version":               (*reader).version,
	"author":                (*reader).author,
	"description":           func(r *reader, n *tree.Node) { r.text(n, &r.Description) },
	"tags":                  func(r *reader, n *tree.Node) { r.Tags = values(r.texts(n)) },
	"api_version":           func(r *reader, n *tree.Node) { r.api = r.bound(n, "^") },
	"game_version_min":      func(r *reader, n *tree.Node) { r.gameMin = r.bound(n, ">=") },
	"game_version_max":      func(r *reader, n *tree.Node) { r.gameMax = r.bound(n, "<=") },
	"dependencies":          func(r *reader, n *tree.Node) { r.refs(n, &r.Dependencies) },
	"optional_dependencies": func(r *reader, n *tree.Node) { r.refs(n, &r.OptionalDependencies) },
	"load_after":            func(r *reader, n *tree.Node) { r.refs(n, &r.LoadAfter) },
	"load_before":           func(r *reader, n *tree.Node) { r.refs(n, &r.LoadBefore) },
	"conflicts":             func(r *reader, n *tree.Node) { r.refs(n, &r.Conflicts) },
	"disable_scripts":       func(r *reader, n *tree.Node) { r.DisableScripts = r.texts(n) },
	"data_files":            func(r *reader, n *tree.Node) { r.DataFiles = values(r.texts(n)) },
	"enabled_by_default":    (*reader).enabledByDefault,
}

// Fields returns the name of each field, sorted.
func Fields() []string { return slices.Sorted(maps.Keys(fields)) }

var (
	// aliases are what other games call a field.
	aliases = map[string]string{
		"authors": "author", "display_name": "name", "title": "name", "depends": "dependencies",
		"min_game_version": "game_version_min", "max_game_version": "game_version_max",
	}
	// forPeople are fields that the game has no use for, but that are no mistake.
	forPeople = []string{"$schema", "license", "homepage", "website", "url", "repository", "credits", "icon", "preview"}
)

// Read makes a manifest from a parsed file. A bad value costs only that field or list element,
// for which the implied manifest stands in.
func Read(root *tree.Node, implied *Manifest) (*Manifest, diag.List) {
	r := &reader{Manifest: *implied}
	r.Pos, r.Name = diag.Pos{File: root.Pos.File}, ""
	r.table(root, map[string]string{})
	if r.Name == "" && r.ID == implied.ID {
		r.Name = implied.Name
	} else if r.Name == "" {
		r.Name = r.ID
	}
	for i := range r.problems {
		r.problems[i].Mod = r.ID
	}
	return &r.Manifest, r.problems
}

func (r *reader) table(table *tree.Node, seen map[string]string) {
	for i, key := range table.Keys {
		value := table.Items[i]
		r.field = canonical(key)
		switch read := fields[r.field]; {
		case value.Is(tree.Null):
		case value.Is(tree.Table) && (r.field == "mod" || r.field == "package"): // a heading above the fields
			r.table(value, seen)
		case read != nil && seen[r.field] != "":
			r.errorf(value, "is written twice, as %q and as %q; keep one of them", seen[r.field], key)
		case read != nil:
			seen[r.field] = key
			read(r, value)
		case !slices.Contains(forPeople, r.field):
			r.report(diag.Warningf(value.Pos, "a manifest has no field %q%s", key, suggestField(key)))
		}
	}
}

// Spelling returns the keys under which a parsed manifest has a field, or would have it.
func Spelling(table *tree.Node, field string) []string {
	keys := []string{field}
	for i, key := range table.Keys {
		if name := canonical(key); name == field {
			return []string{key}
		} else if table.Items[i].Is(tree.Table) && (name == "mod" || name == "package") {
			keys = append([]string{key}, Spelling(table.Items[i], field)...)
		}
	}
	return keys
}

func canonical(key string) string {
	key = strings.ReplaceAll(key, "-", "_")
	if fields[key] != nil {
		return key
	}
	for name := range fields {
		if tree.SameName(name, key) {
			return name
		}
	}
	for alias, name := range aliases {
		if tree.SameName(alias, key) {
			return name
		}
	}
	return strings.ToLower(key)
}

func suggestField(key string) string {
	if suggestion := diag.DidYouMean(key, Fields()); suggestion != "" {
		return suggestion
	}
	return "; its fields are " + strings.Join(Fields(), ", ")
}
