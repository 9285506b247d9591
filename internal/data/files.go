package data

import (
	"path"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"duskward/internal/data/diag"
)

// PathKey returns the form in which file paths are compared: lower case, with forward slashes,
// and with accents composed, which macOS stores apart.
func PathKey(file string) string {
	return strings.TrimLeft(path.Clean(strings.ToLower(norm.NFC.String(strings.ReplaceAll(file, `\`, "/")))), "/")
}

// files finds the files that data names, by the kind in a field's file tag.
type files struct {
	paths  map[string][]string
	byKey  map[string]map[string]string
	advice diag.Budget
}

func newFiles(in Input) *files {
	f := &files{
		paths: map[string][]string{"picture": in.Pictures, "sound": in.Sounds, "shader": in.Shaders, "font": in.Fonts},
		byKey: map[string]map[string]string{},
	}
	for _, m := range in.Maps {
		f.paths["map"] = append(f.paths["map"], m.Path)
	}
	for kind, paths := range f.paths {
		f.byKey[kind] = make(map[string]string, len(paths))
		for _, p := range paths {
			f.byKey[kind][PathKey(p)] = p
		}
	}
	return f
}

func (f *files) find(kind, file string) (found, advice string) {
	// A path copied from a file browser starts with the folder that the layer lies in.
	key := strings.TrimPrefix(strings.TrimPrefix(PathKey(file), "assets/"), "content/")
	if found := f.byKey[kind][key]; found != "" {
		return found, ""
	}
	if strings.ContainsFunc(file, unicode.IsControl) {
		return "", `; a backslash in quotes starts an escape code, so write paths with "/"`
	}
	if !f.advice.Allows(key, len(f.paths[kind])) {
		return "", ""
	}
	for _, p := range f.paths[kind] {
		if name := strings.ToLower(path.Base(p)); name == path.Base(key) || name == path.Base(key)+path.Ext(name) {
			return "", `; did you mean "` + p + `"?`
		}
	}
	return "", diag.DidYouMean(key, f.paths[kind])
}
