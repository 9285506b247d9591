package share

import (
	"fmt"
	"strings"

	"github.com/tailscale/hujson"

	"duskward/internal/data/diag"
	"duskward/internal/data/parse"
	"duskward/internal/data/tree"
	"duskward/internal/mods"
	"duskward/internal/mods/filename"
	"duskward/internal/mods/layout"
	"duskward/internal/mods/manifest"
)

// pinnedManifest returns a manifest with which a mod keeps its id, version and name in a folder or archive of another name.
// That is its own with those fields added. The path is empty if none has to be.
func pinnedManifest(mod mods.Entry, name string) (path, text string, err error) {
	path = "mod.toml"
	own, hasOwn := mod.File(layout.Manifest)
	if hasOwn {
		content, err := own.Read(own.Size)
		if err != nil {
			return "", "", fmt.Errorf("%s: %w", own.Path, err)
		}
		path = own.Path
		text, _ = parse.Text(path, content) // it has been read once already
	}
	implied, changed := manifest.Implied(name, diag.Pos{}), false
	for _, field := range []struct {
		key   string
		value func(*manifest.Manifest) string
	}{
		{"id", func(m *manifest.Manifest) string { return m.ID }},
		{"version", func(m *manifest.Manifest) string { return m.Version.String() }},
		{"name", func(m *manifest.Manifest) string { return m.Name }},
	} {
		wanted := field.value(mod.Manifest)
		holds := func() bool {
			root, problem := parse.File(path, []byte(text))
			if problem != nil {
				return false
			}
			read, _ := manifest.Read(root, implied)
			return field.value(read) == wanted
		}
		if holds() {
			continue
		}
		text, changed = withField(path, text, field.key, wanted), true
		if !holds() {
			return "", "", fmt.Errorf("the %s in %s cannot be used, and the mod's would change with its name; make it %q", field.key,
				path, wanted)
		}
	}
	if !changed {
		return "", "", nil
	}
	return path, text, nil
}

// withField puts a field first in a manifest's text, which keeps its comments.
func withField(path, text, key, value string) string {
	quoted := tree.NewString(value, diag.Pos{}).JSON()
	if filename.Ext(path) == ".toml" {
		return key + " = " + quoted + "\n" + text
	}
	field := `"` + key + `": ` + quoted
	root, err := hujson.Parse([]byte(text))
	object, isObject := root.Value.(*hujson.Object)
	switch {
	case strings.TrimSpace(text) == "":
		return "{" + field + "}\n"
	case err != nil || !isObject:
		return text
	case len(object.Members) > 0:
		field += ","
	}
	return text[:root.StartOffset+1] + "\n  " + field + text[root.StartOffset+1:]
}
