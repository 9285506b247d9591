package install

import (
	"fmt"
	"path/filepath"
	"slices"

	"duskward/internal/disk"
	"duskward/internal/mods"
	"duskward/internal/mods/manifest"
	"duskward/internal/mods/share"
	"duskward/internal/mods/volume"
)

// listStaged returns the files of a folder or archive, or none if it cannot be read, which Inspect then explains.
func listStaged(fsys disk.FS, path string) (files *volume.Volume, release func()) {
	info, err := fsys.Stat(path)
	if err == nil && info.IsDir() {
		if folder, err := volume.ListFolder(fsys, path, volume.LinksInside); err == nil {
			return folder, func() {}
		}
	} else if err == nil {
		if archive, err := volume.ListArchive(fsys, path, info.Size()); err == nil {
			return archive.Volume, archive.Release
		}
	}
	return &volume.Volume{}, func() {}
}

// installSet installs, as folders, those of a set's mods that are not there as they are. It changes nothing until all
// of them can be read, and may replace what they have to.
func installSet(catalog *mods.Catalog, set *share.SharedSet, dir string, replace Consent) (Result, error) {
	stage, discard, err := catalog.FS().TempDir(dir)
	if err != nil {
		return Result{}, err
	}
	defer discard()
	entries, _ := catalog.Entries()
	var staged []mods.Entry
	var refusal ExistsError
	for i, id := range set.Mods {
		old := slices.IndexFunc(entries, func(e mods.Entry) bool { return manifest.Key(e.ID) == manifest.Key(id) && !e.Spare })
		if old >= 0 && share.Holds(entries[old], set.Files[i]) {
			continue
		} else if old >= 0 && !replace(id) {
			refusal = append(refusal, entries[old].Mod)
		}
		mod, err := stageMember(catalog, set.Files[i], filepath.Join(stage, id))
		if err == nil && mod.ID != id {
			err = fmt.Errorf("its manifest calls it %s", mod.ID)
		}
		if err != nil {
			return Result{}, fmt.Errorf("its mod %q: %w", id, err)
		}
		staged = append(staged, mod)
	}
	if refusal != nil {
		return Result{}, refusal
	}
	result := Result{Set: set}
	for _, mod := range staged {
		member, err := place(catalog, mod, dir, "", replace)
		if err != nil {
			return result, err
		}
		result.Members, result.Kept = append(result.Members, member), append(result.Kept, member.Kept...)
	}
	return result, nil
}

func stageMember(catalog *mods.Catalog, files *volume.Volume, path string) (mods.Entry, error) {
	if err := files.Packable(); err != nil {
		return mods.Entry{}, err
	}
	if err := files.WriteFolder(catalog.FS(), path); err != nil {
		return mods.Entry{}, err
	}
	return catalog.Inspect(path)
}
