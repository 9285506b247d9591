package launcher

import (
	"path/filepath"
	"slices"

	"duskward/internal/mods"
	"duskward/internal/mods/workshop"
)

// findWorkshop adds the folders of subscribed items to the options.
func (l *Library) findWorkshop(options *mods.Options) {
	settings, root := l.stored(options.UserDir), options.Root
	if root != "" {
		root, _ = filepath.Abs(root) // fails only without a working folder
	}
	place, problem := workshop.Find(options.FS, root, settings.SteamAppID, settings.WorkshopFolder)
	if problem != nil {
		l.notices = append(l.notices, *problem)
	}
	l.Workshop, options.ModFolders = place, slices.Concat(options.ModFolders, place.Folders)
}

// WorkshopItem returns the id of the Workshop item that a mod came as, or "".
func (l *Library) WorkshopItem(mod *mods.Mod) string {
	path := filepath.FromSlash(mod.Location)
	if !filepath.IsAbs(path) {
		path, _ = filepath.Abs(filepath.Join(l.Options.Root, path))
	}
	return l.Workshop.Item(path)
}
