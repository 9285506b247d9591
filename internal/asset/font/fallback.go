package font

import (
	"maps"
	"slices"
	"unicode"
)

// Set is the font files of a bundle. Each fills the gaps of every face, in the order of their paths. A nil Set is empty.
type Set struct {
	byPath map[string]*File
	files  []*File
	found  map[rune]*File
	faces  map[faceKey]*Face
}

type faceKey struct {
	face   uint64
	detail int
}

// NewSet returns the set of some files, or nil if there are none.
func NewSet(byPath map[string]*File) *Set {
	if len(byPath) == 0 {
		return nil
	}
	s := &Set{byPath: byPath, found: map[rune]*File{}, faces: map[faceKey]*Face{}}
	for _, path := range slices.Sorted(maps.Keys(byPath)) {
		s.files = append(s.files, byPath[path])
	}
	return s
}

// File returns the file at a path, or nil.
func (s *Set) File(path string) *File {
	if s == nil {
		return nil
	}
	return s.byPath[path]
}

// Equal reports whether two sets have the same files at the same paths.
func (s *Set) Equal(other *Set) bool {
	return s == other || s != nil && other != nil && maps.Equal(s.byPath, other.byPath)
}

// find returns the first file that has a character, or nil.
func (s *Set) find(r rune) *File {
	if s == nil {
		return nil
	}
	file, known := s.found[r]
	if !known {
		if at := slices.IndexFunc(s.files, func(f *File) bool { return f.has(r) }); at >= 0 {
			file = s.files[at]
		}
		s.found[r] = file
	}
	return file
}

// In returns the face taking the characters that it lacks from any font of a set.
// textSize is the screen units that a dot will cover, so that these can be drawn as finely as that allows.
func (f *Face) In(set *Set, textSize int) *Face {
	if set == nil {
		return f
	}
	mu.Lock()
	defer mu.Unlock()
	const largest = 96
	key := faceKey{f.id, max(min(textSize, largest/f.size), 1)}
	if set.faces[key] == nil {
		face := newFace(*f)
		face.fallbacks, face.detail = set, key.detail
		set.faces[key] = face
	}
	return set.faces[key]
}

// fileFor returns the file that is to draw a character, or nil for the pixel font. before drew the last one.
func (f *Face) fileFor(r rune, before *File) *File {
	// The scripts from Hebrew to the end of those of South Asia look far better shaped.
	const firstShaped, lastShaped = 0x0590, 0x1cff
	switch {
	case isInvisible(r), unicode.IsMark(r) && before != nil && before.has(r):
		return before
	case f.file != nil && f.file.has(r):
		return f.file
	case (r < firstShaped || r > lastShaped) && f.pixels.glyph(r) != nil:
		return nil
	case before != nil && before.has(r):
		return before
	}
	return f.fallbacks.find(r)
}

// isInvisible reports whether a character only steers how others are shown.
func isInvisible(r rune) bool {
	return unicode.IsControl(r) || (r >= softHyphen && unicode.In(r, unicode.Cf, unicode.Variation_Selector, unicode.Zl, unicode.Zp))
}
