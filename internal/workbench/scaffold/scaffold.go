// Package scaffold writes the files that a modder starts from.
package scaffold

import (
	"embed"
	"fmt"
	"io/fs"
	"path/filepath"
	"regexp"
	"strings"

	"duskward"
	"duskward/internal/data/tree"
	"duskward/internal/disk"
	"duskward/internal/mods/manifest"
)

//go:embed template
var template embed.FS

// Windows keeps these names for devices, so no folder there can have one.
var deviceName = regexp.MustCompile(`^(con|prn|aux|nul|com\d|lpt\d)$`)

// CheckID says why a new mod cannot have an id, if it cannot.
func CheckID(id string) error {
	switch slug := manifest.Slug(id); {
	case slug == tree.Base || deviceName.MatchString(slug):
		return fmt.Errorf("the id %q is reserved; try %s_mod", id, slug)
	case slug != id:
		return fmt.Errorf("an id is made of up to 64 of a to z, digits and _; try %s", slug)
	}
	return nil
}

// New makes a mod in a new folder within mods, and returns that folder. It appears all at once, so
// a running game never sees half of it.
func New(mods, id string) (string, error) {
	var fsys disk.FS // the reference is written to the machine's own disk, for editors
	folder := filepath.Join(mods, id)
	if fsys.Exists(folder) {
		return "", fmt.Errorf("%s is there already; choose another id", folder)
	}
	staged, discard, err := fsys.TempDir(mods)
	if err != nil {
		return "", err
	}
	defer discard()

	api := duskward.APIVersion[:strings.LastIndex(duskward.APIVersion, ".")]
	fill := strings.NewReplacer("MOD_ID", id, "MOD_NAME", title(id), "API_VERSION", api)
	err = fs.WalkDir(template, "template", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, _ := template.ReadFile(name)
		return fsys.Create(filepath.Join(staged, strings.TrimPrefix(name, "template")), disk.Bytes([]byte(fill.Replace(string(content)))))
	})
	if err == nil {
		_, _, err = SetUpEditors(staged)
	}
	if err != nil {
		return "", err
	}
	return folder, fsys.Move(staged, folder)
}

// title makes "Night Market" of night_market.
func title(id string) string {
	words := strings.Fields(strings.ReplaceAll(id, "_", " "))
	for i, word := range words {
		words[i] = strings.ToUpper(word[:1]) + word[1:]
	}
	return strings.Join(words, " ")
}
