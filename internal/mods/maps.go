package mods

import (
	"cmp"
	"image"
	"maps"
	"slices"
	"strings"

	"duskward/internal/data"
	"duskward/internal/data/diag"
	"duskward/internal/data/tiled"
	"duskward/internal/mods/filename"
)

// mapper picks the maps of one bundle.
type mapper struct {
	*assembly
	tilesets tilesets
	pictures []supply
	// reported keeps maps that share a tileset from each reporting its faults.
	reported map[diag.Diagnostic]bool
}

// maps returns the highest usable map at each path, sorted by key. The pictures are sorted too.
func (a *assembly) maps(all stacks, pictures []supply) (chosen []data.MapFile) {
	m := mapper{a, tilesets{}, pictures, map[diag.Diagnostic]bool{}}
	for key, files := range all {
		if slices.ContainsFunc(files, isTileset) {
			m.tilesets[key] = files
		}
	}
	a.winners(stacks(m.tilesets))
	for _, key := range slices.Sorted(maps.Keys(all)) {
		if m.tilesets[key] != nil {
			continue
		}
		for i, s := range slices.Backward(all[key]) {
			if good := m.usableMap(s); good != nil {
				a.checkConflict(s, all[key][:i])
				a.parts = append(a.parts, good)
				a.fingerprint.add("map", s.layer.Namespace, key, string(good.sum[:]))
				source := s.layer.Source // a copy, or the content would keep this whole assembly alive
				chosen = append(chosen, data.MapFile{Path: s.Path, Source: &source, Map: good.value.(*tiled.Map)})
				break
			}
		}
	}
	return chosen
}

func isTileset(s supply) bool {
	ending := filename.Ext(s.Key)
	return ending == ".tsx" || ending == ".tsj" || s.good != nil && s.good.value.(*mapText).isTileset
}

// usableMap reports a map's problems, and returns the version of it to use, if any.
func (m mapper) usableMap(s supply) *version {
	if !m.usable(s) {
		return nil
	}
	if err := m.refreshMap(s); err != nil {
		m.complain(s, s.errorf("%v", err))
		return nil
	}
	for i := range s.asMap.problems {
		m.complain(s, &s.asMap.problems[i])
	}
	if s.asMap.good != nil {
		m.checkPictures(s, s.asMap.good.value.(*tiled.Map))
	}
	return s.asMap.good
}

// checkPictures leaves the map usable, since its walls are all there.
func (m mapper) checkPictures(s supply, read *tiled.Map) {
	faults := 0
	for _, use := range read.Pictures {
		if problem := m.pictureProblem(use); problem != nil {
			m.complain(s, problem)
			faults++
			if faults == maxUnread {
				return
			}
		}
	}
}

// picture returns the picture at a path and its size, or nil and zero.
func (m mapper) picture(path string) (*file, image.Point) {
	byKey := func(s supply, key string) int { return strings.Compare(s.Key, key) }
	i, found := slices.BinarySearchFunc(m.pictures, data.PathKey(path), byKey)
	if !found {
		return nil, image.Point{}
	}
	return m.pictures[i].file, m.pictures[i].good.value.(*image.RGBA).Rect.Size()
}

func (m mapper) pictureProblem(use tiled.Picture) *diag.Diagnostic {
	found, size := m.picture(use.Path)
	switch {
	case filename.Ext(use.Path) != ".png":
		return diag.Errorf(use.Pos, "the picture %.200q is not a PNG; export it as one, and choose that in Tileset > Tileset Properties",
			use.Path)
	case found == nil:
		return diag.Errorf(use.Pos, "no layer has a usable picture %.200q%s", use.Path,
			cmp.Or(diag.DidYouMean(use.Path, paths(m.pictures)), "; put it there, or choose another in Tileset > Tileset Properties"))
	}
	if size.X < use.Needs.X || size.Y < use.Needs.Y {
		return diag.Errorf(use.Pos, "%s is %d×%d, too small for the tiles in use; make it as large as the tileset says",
			found.name, size.X, size.Y)
	}
	return nil
}

// complain blames the layer that holds the file, which for a tileset may not be the map's.
func (m mapper) complain(s supply, d *diag.Diagnostic) {
	if m.reported[*d] {
		return
	}
	m.reported[*d] = true
	mod := s.layer.Namespace
	for _, layer := range m.layers {
		if strings.HasPrefix(d.File, layer.good.name+"/") {
			mod = layer.Namespace
		}
	}
	m.Diagnostics.Add(mod, d)
}
