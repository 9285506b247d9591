package layout

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"duskward/internal/data"
)

// File is what one path of a folder or archive is to the layer.
type File struct {
	// Path is relative to the layer, and Key is data.PathKey of it.
	Path, Key string
	// Mode is data.PathKey of the folder in Modes/ that is its layer, or empty if the mod itself is.
	Mode string
	Kind Kind
	// Advice says why nothing reads the file and how to mend that. It is empty for a file that
	// is read, and for one that is only meant for people.
	Advice string
	// IsCopy marks a file that is left out as a sync tool's or file manager's copy of another.
	IsCopy bool
}

// ModesFolder holds a folder for each of a mod's modes, which is laid out as a mod is.
const ModesFolder = "Modes"

// Slot tells the file from all others of its mod.
func (f File) Slot() string {
	if f.Mode == "" {
		return f.Key
	}
	return "modes/" + f.Mode + "/" + f.Key
}

// splitMode parts a path in a mod into its folder in Modes/, if any, and the rest.
func splitMode(path string) (mode, rest string) {
	if steps := strings.SplitN(path, "/", 3); len(steps) == 3 && strings.EqualFold(steps[0], ModesFolder) {
		return data.PathKey(steps[1]), unwrap(steps[2])
	}
	return "", path
}

// Base lays out a layer of the base game. It returns a File for each path.
func Base(paths []string) []File {
	files := lay(paths, findCopies(paths), "", "")
	for i := range files {
		if f := &files[i]; f.Mode != "" && f.Kind != Unread {
			f.Kind, f.Advice = Unread, "nothing reads this file; a mode's folder belongs in a mod, as in Mods/my_mod/Modes/"+f.Mode
		}
	}
	return files
}

// Mod lays out a mod, whose files may lie inside wrapper folders. The paths must be sorted.
// It also returns the wrapper that holds the whole mod, which is empty or ends in a slash.
func Mod(all []string) (files []File, wrapper string, err error) {
	copies := findCopies(all)
	var paths []string // a copy of the mod's folder is no second mod
	for i, path := range all {
		if copies[i].mark == 0 {
			paths = append(paths, path)
		}
	}
	roots := shallowest(paths, "", isContent)
	homes := shallowest(paths, "", isManifest)
	// A manifest beside or below the mod's own folders is that of an example, or the like.
	if len(homes) > 0 && len(roots) > 0 && depth(roots[0]) < depth(homes[0]) &&
		len(shallowest(outside(paths, homes), "", isContent)) > 0 {
		homes = nil
	}
	if len(homes) == 0 {
		homes = roots
	}
	switch len(homes) {
	case 0:
		return lay(all, copies, "", ""), "", nil
	case 1:
		root := homes[0]
		if inner := shallowest(paths, root, isContent); len(inner) == 1 {
			root = inner[0]
		}
		return lay(all, copies, homes[0], root), homes[0], nil
	}
	return nil, "", fmt.Errorf("it holds several mods, such as %s and %s; put each one into Mods/ by itself", homes[0], homes[1])
}

func isManifest(path string) bool { return KindOf(path) == Manifest }

func isContent(path string) bool {
	_, path = splitMode(path)
	kind := KindOf(path)
	return kind != Unread && kind != Manifest
}

func depth(folder string) int { return strings.Count(folder, "/") }

func outside(paths, folders []string) []string {
	return slices.DeleteFunc(slices.Clone(paths), func(path string) bool {
		steps := strings.SplitAfterN(path, "/", depth(folders[0])+1)
		_, inside := slices.BinarySearch(folders, strings.Join(steps[:len(steps)-1], ""))
		return inside
	})
}

// shallowest returns, sorted, the least deep folders in the given one from which some path is wanted.
func shallowest(paths []string, within string, wanted func(relative string) bool) []string {
	found, least := map[string]bool{}, -1
	for _, path := range paths {
		rest, more := strings.CutPrefix(path, within)
		for more && !wanted(unwrap(rest)) {
			_, rest, more = strings.Cut(rest, "/")
		}
		folder := path[:len(path)-len(rest)]
		if !more || least >= 0 && depth(folder) > least {
			continue
		}
		if depth(folder) != least {
			clear(found)
		}
		found[folder], least = true, depth(folder)
	}
	return slices.Sorted(maps.Keys(found))
}

// unwrap takes content/ and Assets/ off the front of a path.
func unwrap(path string) string {
	for {
		top, rest, nested := strings.Cut(path, "/")
		if !nested || !strings.EqualFold(top, "content") && !strings.EqualFold(top, "assets") {
			return path
		}
		path = rest
	}
}

// lay lays out a layer whose manifest is in the folder home, and whose content is in root.
func lay(paths []string, copies []copyOf, home, root string) []File {
	files := make([]File, len(paths))
	taken := make(map[string]int, len(paths))
	for i, path := range paths {
		relative, inside := strings.CutPrefix(path, root)
		if !inside {
			relative, inside = strings.CutPrefix(path, home)
		}
		f := &files[i]
		f.Mode, f.Path = splitMode(unwrap(relative))
		f.Key = data.PathKey(f.Path)
		if inside {
			f.Kind = KindOf(f.Path)
		}
		slot := f.Slot()
		switch {
		case !inside && !forPeople(path):
			f.Advice = fmt.Sprintf("nothing reads this file, as it lies outside the mod's folder %s; move it there", home)
		case f.Kind == Unread:
			f.Advice = Advice(f.Path)
		case f.Mode != "" && (f.Kind == Manifest || f.Kind == Plugin || f.Kind == Signature):
			f.Kind, f.Advice = Unread, "nothing reads this file in a mode's folder; it belongs to the mod itself"
		case f.Kind == Manifest:
			slot = "manifest"
		}
		if copies[i].leftOut(f.Kind) && (f.Kind != Unread || f.Advice != "") {
			f.Kind, f.Advice, f.IsCopy = Unread, copies[i].advice(), true
		}
		if f.Kind == Unread {
			continue
		}
		other, clash := taken[slot]
		if !clash {
			taken[slot] = i
			continue
		}
		loser := i
		if f.Kind == Manifest && f.Key == manifests[0] && files[other].Key != f.Key {
			taken[slot], loser = i, other
		}
		files[loser].Kind = Unread
		files[loser].Advice = fmt.Sprintf("nothing reads this file, as %s counts as the same one; keep one of them", paths[taken[slot]])
	}
	return files
}
