// Package publish uploads a mod to the Steam Workshop, by way of Valve's steamcmd.
package publish

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"

	"duskward/internal/data/diag"
	"duskward/internal/disk"
	"duskward/internal/game"
	"duskward/internal/launcher"
	"duskward/internal/mods"
	"duskward/internal/mods/manifest"
	"duskward/internal/mods/script"
	"duskward/internal/mods/workshop"
	"duskward/internal/play"
)

// Visibilities are in the order of Steam's numbers for them.
var Visibilities = []string{"public", "friends", "private", "unlisted"}

// Steam's limits, in bytes.
const (
	maxTitle = 128
	maxText  = 7999
)

// Options may all be left out.
type Options struct {
	// Note says what has changed.
	Note string
	// Visibility is one of Visibilities. Without it a new item is private, and an old one stays as it is.
	Visibility string
	// Item is the id of the item to update, in place of the one that is remembered.
	Item uint64
}

// Item is a mod that is ready to be uploaded.
type Item struct {
	VDF string
	// Path is where the VDF goes. It stays there, since it remembers the item's id.
	Path string
	// Kept is where an earlier staged copy now lies, if someone had changed it.
	Kept string

	fs disk.FS
	id uint64
}

// Check returns what is wrong with a mod. The library must have been opened with that mod chosen.
func Check(library *launcher.Library, mod mods.Mod) (diag.List, error) {
	if !mod.Active {
		return library.Problems(), fmt.Errorf("%s does not load: %s", mod.ID, mod.Reason)
	}
	run, err := play.Prepare(library.Bundle(), game.Setup{}, play.OptionsFor(library, script.Options{}))
	if err != nil {
		return library.Problems(), err
	}
	defer run.Close()
	problems := slices.DeleteFunc(run.Problems(), func(d diag.Diagnostic) bool { return d.Mod != mod.ID })
	if problems.Count(diag.Error) > 0 {
		return problems, fmt.Errorf("%s has errors, so it is not published", mod.ID)
	}
	return problems, nil
}

// Stage copies a mod to the user folder without its junk, gives it a preview, and describes it for steamcmd.
func Stage(library *launcher.Library, mod mods.Mod, options Options) (Item, error) {
	app := library.Workshop.AppID
	switch {
	case app == 0:
		return Item{}, errors.New("there is no Steam app id; put it in " + workshop.AppIDFile +
			" in the root, or give it to duskward mod workshop --app-id")
	case len(vdfText(mod.Name)) > maxTitle:
		return Item{}, fmt.Errorf("the mod's name is over Steam's limit of %d bytes", maxTitle)
	case max(len(vdfText(mod.Description)), len(vdfText(options.Note))) > maxText:
		return Item{}, fmt.Errorf("the description or the note is over Steam's limit of %d bytes", maxText)
	}
	fsys, dir := library.User.FS, filepath.Join(library.User.Path, "publish", fmt.Sprint(app), manifest.Key(mod.ID))
	if vdfText(dir) != dir {
		return Item{}, fmt.Errorf("steamcmd cannot be given the path %q; name a folder without such marks with --user-dir", dir)
	}
	path, content := filepath.Join(dir, "item.vdf"), filepath.Join(dir, "content")
	id, err := options.Item, error(nil)
	if id == 0 {
		id, err = readItemID(fsys, path)
	}
	if err != nil {
		return Item{}, err
	}
	kept, err := stageContent(library.Catalog, mod.ID, content)
	if err != nil {
		return Item{Kept: kept}, err
	}
	picture, err := preview(fsys, dir, content, mod, library.Bundle())

	visibility := ""
	if id == 0 {
		options.Visibility = cmp.Or(options.Visibility, "private")
	}
	if options.Visibility != "" {
		visibility = fmt.Sprint(slices.Index(Visibilities, options.Visibility))
	}
	return Item{Path: path, Kept: kept, fs: fsys, id: id, VDF: vdf([][2]string{
		{"appid", fmt.Sprint(app)}, {"publishedfileid", fmt.Sprint(id)}, {"contentfolder", content}, {"previewfile", picture},
		{"visibility", visibility}, {"title", cmp.Or(mod.Name, mod.ID)}, {"description", mod.Description},
		{"changenote", cmp.Or(options.Note, mod.Version)},
	})}, err
}
