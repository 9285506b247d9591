// Package workshop finds the folders to which Steam downloads the items that a player subscribes to.
package workshop

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"strconv"
	"strings"

	"duskward/internal/data/diag"
	"duskward/internal/data/parse"
	"duskward/internal/disk"
)

// AppIDFile lies in the root.
const AppIDFile = "steam_appid.txt"

// Place is where a game stands with Steam.
type Place struct {
	// AppID is 0 if it has none.
	AppID uint32
	// Folders hold a folder for each item. They may not be there yet.
	Folders []string
}

// Find works out the place of the game in a root. The settings may give an app id, which goes before
// the root's, and another folder. Whatever is wrong, the rest of the place holds.
func Find(fsys disk.FS, root string, appID uint32, folder string) (Place, *diag.Diagnostic) {
	var problem *diag.Diagnostic
	if appID == 0 && root != "" {
		var err error
		if appID, err = readAppID(fsys, filepath.Join(root, AppIDFile)); err != nil {
			problem = diag.Warningf(diag.Pos{File: AppIDFile}, "%v; no Workshop items are loaded from the Steam library", err)
		}
	}
	p := Place{AppID: appID}
	if steamapps := steamappsAbove(root); steamapps != "" && appID != 0 {
		p.Folders = append(p.Folders, filepath.Join(steamapps, "workshop", "content", fmt.Sprint(appID)))
	}
	if folder == "" {
		return p, problem
	}
	items, err := p.itemsIn(fsys, folder)
	if err != nil {
		return p, diag.Warningf(diag.Pos{File: "settings"}, "workshop_folder: %v; mend it with duskward mod workshop", err)
	}
	p.Folders = append(p.Folders, items)
	return p, problem
}

func readAppID(fsys disk.FS, path string) (uint32, error) {
	content, err := fsys.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return 0, nil
	} else if err != nil {
		return 0, err
	}
	text, _ := parse.Text(path, content)
	id, err := strconv.ParseUint(strings.TrimSpace(text), 10, 32)
	if err != nil {
		return 0, errors.New("this must hold the game's app id and nothing else, such as 480")
	}
	return uint32(id), nil
}

func steamappsAbove(dir string) string {
	for ; dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if strings.EqualFold(filepath.Base(dir), "steamapps") {
			return dir
		}
	}
	return ""
}

// itemsIn takes a Steam library, any folder on the way from there to the items, or a plain folder of items.
func (p Place) itemsIn(fsys disk.FS, folder string) (string, error) {
	if !fsys.IsDir(folder) {
		return "", fmt.Errorf("%s is not a folder", folder)
	}
	if fsys.IsDir(filepath.Join(folder, "steamapps")) {
		folder = filepath.Join(folder, "steamapps")
	}
	steamapps := steamappsAbove(folder)
	content := filepath.Join(steamapps, "workshop", "content")
	switch rest, _ := filepath.Rel(folder, content); {
	case steamapps == "" || !filepath.IsLocal(rest):
		return folder, nil
	case p.AppID == 0:
		return "", fmt.Errorf("%s is a Steam library, but there is no app id to find the game's items by", folder)
	}
	return filepath.Join(content, fmt.Sprint(p.AppID)), nil
}

// Item returns the id of the item at a path, or "" if that is none.
func (p Place) Item(path string) string {
	for _, folder := range p.Folders {
		if filepath.Dir(path) == filepath.Clean(folder) {
			return filepath.Base(path)
		}
	}
	return ""
}
