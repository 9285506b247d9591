// Package scaffold writes the files that a modder starts from.
package scaffold

import (
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"duskward"
	"duskward/internal/data/tree"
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
	folder := filepath.Join(mods, id)
	if _, err := os.Lstat(folder); err == nil {
		return "", fmt.Errorf("%s is there already; choose another id", folder)
	}
	stage, err := os.MkdirTemp(mods, ".new")
	if err != nil {
		return "", err
	}
	defer func() { _ = os.RemoveAll(stage) }()
	staged := filepath.Join(stage, id)

	api := duskward.APIVersion[:strings.LastIndex(duskward.APIVersion, ".")]
	fill := strings.NewReplacer("MOD_ID", id, "MOD_NAME", title(id), "API_VERSION", api)
	err = fs.WalkDir(template, "template", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, _ := template.ReadFile(name)
		return create(filepath.Join(staged, strings.TrimPrefix(name, "template")), []byte(fill.Replace(string(content))))
	})
	if err == nil {
		_, err = SetUpEditors(staged)
	}
	if err != nil {
		return "", err
	}
	return folder, os.Rename(staged, folder)
}

// title makes "Night Market" of night_market.
func title(id string) string {
	words := strings.Fields(strings.ReplaceAll(id, "_", " "))
	for i, word := range words {
		words[i] = strings.ToUpper(word[:1]) + word[1:]
	}
	return strings.Join(words, " ")
}

// create writes a file unless there is one.
func create(path string, content []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	if errors.Is(err, fs.ErrExist) {
		return nil
	} else if err != nil {
		return err
	}
	_, err = file.Write(content)
	return errors.Join(err, file.Close())
}
