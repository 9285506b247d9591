package share

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"duskward/internal/data"
	"duskward/internal/data/parse"
	"duskward/internal/data/tree"
	"duskward/internal/mods"
	"duskward/internal/mods/filename"
	"duskward/internal/mods/pak"
	"duskward/internal/mods/volume"
)

// Set says which mods are on.
type Set struct {
	Name string `json:"name"`
	// Mods holds their ids, in load order.
	Mods []string `json:"mods"`
	// Options holds what the player has chosen for them, by its path.
	Options map[string]json.RawMessage `json:"options,omitempty"`
}

// Covers reports whether a path is of an option that the set decides.
func (s Set) Covers(path string) bool {
	owner := data.OptionOwner(path)
	return owner == tree.Base || (owner != "" && slices.Contains(s.Mods, owner))
}

// Same compares all but the names.
func (s Set) Same(other Set) bool {
	return slices.Equal(s.Mods, other.Mods) &&
		maps.EqualFunc(s.Options, other.Options, func(a, b json.RawMessage) bool { return bytes.Equal(a, b) })
}

// A shared set is a zip with this file, and a folder for each mod that is named by its id.
const (
	setFile    = "modset.json"
	setFormat  = "duskward mod set"
	setVersion = 1
	maxSetFile = 1 << 20
	maxSetMods = 1000
	maxSetName = 1000
)

// SharedSet is a set as it is given to others.
type SharedSet struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
	Set
	// Hash is the Bundle.Hash that its maker had, without plugins, for which each player decides.
	Hash string `json:"content_hash"`
	// Files holds those of each mod, once it has been read.
	Files []*volume.Volume `json:"-"`
}

// PackSet writes a set as a zip, with each mod as Pack would have it. It treats out as Pack does.
func PackSet(catalog *mods.Catalog, set SharedSet, out string, force bool) (kept string, err error) {
	switch {
	case filename.Ext(out) != ".zip":
		return "", fmt.Errorf("cannot export to %s: the name must end in .zip", out)
	case catalog.FS().Exists(out) && !force:
		return "", fmt.Errorf("%s: %w; add --force to replace it", out, fs.ErrExist)
	case len(set.Mods) == 0:
		return "", errors.New("no mod is on, so there is nothing to export")
	case len(set.Mods) > maxSetMods:
		return "", fmt.Errorf("a set may have %d mods", maxSetMods)
	}
	all, size := &volume.Volume{}, int64(0)
	entries, _ := catalog.Entries()
	defer func() {
		for _, mod := range entries {
			mod.Release()
		}
	}()
	for _, mod := range entries {
		if mod.Spare || !slices.Contains(set.Mods, mod.ID) {
			continue
		} else if catalog.FS().Holds(mod.Path, out) {
			return "", fmt.Errorf("cannot export to %s, which is or lies in the mod %s", out, mod.ID)
		}
		files, err := shared(mod, mod.ID)
		if err != nil {
			return "", fmt.Errorf("cannot export %s: %w", mod.Location, err)
		}
		mod.Release()
		for _, f := range files.Files {
			f.Path, size = mod.ID+"/"+f.Path, size+f.Size
			all.Files = append(all.Files, f)
		}
	}
	set.Format, set.Version = setFormat, setVersion
	text, _ := json.MarshalIndent(set, "", "  ") // it was JSON before
	all.Put(setFile, append(text, '\n'))
	if size+int64(len(text)) >= pak.MaxTotal {
		return "", pak.ErrTooLarge
	} else if len(all.Files) > pak.MaxFiles {
		return "", pak.ErrTooMany
	}
	return catalog.FS().Replace(out, all.WriteZip)
}

// ReadSet returns the set that a volume is, or nil if it is none.
// It may lie in one folder, as it does once it has been unpacked and zipped again.
func ReadSet(v *volume.Volume) (*SharedSet, error) {
	i := slices.IndexFunc(v.Files, func(f volume.File) bool { return path.Base(f.Path) == setFile && strings.Count(f.Path, "/") <= 1 })
	if i < 0 {
		return nil, nil
	}
	wrapper := strings.TrimSuffix(v.Files[i].Path, setFile)
	if slices.ContainsFunc(v.Files, func(f volume.File) bool { return !strings.HasPrefix(f.Path, wrapper) }) {
		return nil, nil
	}
	set, err := decodeSet(v.Files[i])
	if err != nil {
		return nil, fmt.Errorf("%s: %w", setFile, err)
	}
	byFolder := map[string][]volume.File{}
	for _, f := range v.Files {
		if id, inner, found := strings.Cut(strings.TrimPrefix(f.Path, wrapper), "/"); found {
			f.Path = inner
			byFolder[id] = append(byFolder[id], f)
		}
	}
	for _, id := range set.Mods {
		if byFolder[id] == nil {
			return nil, fmt.Errorf("%s names %.80q twice, or without a folder of that name", setFile, id)
		}
		set.Files = append(set.Files, &volume.Volume{Files: byFolder[id], Problems: v.Problems})
		delete(byFolder, id)
	}
	return set, nil
}

func decodeSet(f volume.File) (*SharedSet, error) {
	content, err := f.Read(maxSetFile)
	if err != nil {
		return nil, err
	}
	text, problem := parse.Text(setFile, content)
	if problem != nil {
		return nil, errors.New(problem.Message)
	}
	set := &SharedSet{}
	switch err := json.Unmarshal([]byte(text), set); {
	case set.Format == setFormat && set.Version > setVersion:
		return nil, errors.New("it was written by a newer version of the game")
	case err != nil:
		return nil, fmt.Errorf("it is damaged: %w", err)
	case set.Format != setFormat || len(set.Mods) == 0 || len(set.Mods) > maxSetMods:
		return nil, fmt.Errorf("it must be a %q file, with 1 to %d mods", setFormat, maxSetMods)
	case len(set.Name) > maxSetName:
		return nil, fmt.Errorf("its name is over the limit of %d bytes", maxSetName)
	}
	// These go into the player's settings, where nothing else that a stranger wrote belongs.
	for _, option := range slices.Sorted(maps.Keys(set.Options)) {
		if value := set.Options[option]; !set.Covers(option) || bytes.ContainsAny(value[:1], "{[n") {
			return nil, fmt.Errorf("%.80q is no option of its mods, with a number, a text, true or false", option)
		}
	}
	return set, nil
}

// Holds reports whether a mod that is installed would be shared as exactly these files.
func Holds(mod mods.Entry, files *volume.Volume) bool {
	defer mod.Release()
	own, err := shared(mod, mod.ID)
	return err == nil && slices.EqualFunc(own.Files, files.Files, func(a, b volume.File) bool {
		if a.Path != b.Path || a.Size != b.Size {
			return false
		}
		first, firstErr := a.Read(a.Size)
		second, secondErr := b.Read(b.Size)
		return firstErr == nil && secondErr == nil && bytes.Equal(first, second)
	})
}
