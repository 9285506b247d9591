package mods

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"

	"duskward/internal/data"
	"duskward/internal/data/diag"
	"duskward/internal/data/tiled"
	"duskward/internal/mods/filename"
	"duskward/internal/mods/layout"
)

// mapText is a file of Tiled's. A map stays text until the tilesets of all layers are known.
type mapText struct {
	content   []byte
	isTileset bool
}

func decodeMapText(f *file, text string) (*mapText, *diag.Diagnostic) {
	decoded, ending := &mapText{content: []byte(text)}, filename.Ext(f.Key)
	if ending == ".tmx" || ending == ".tmj" {
		return decoded, nil
	}
	var problem *diag.Diagnostic
	if decoded.isTileset, problem = tiled.IsTileset(f.name, decoded.content); problem == nil && !decoded.isTileset && ending != ".json" {
		problem = f.errorf("this is not a Tiled tileset; a map's name ends in .tmx or .tmj")
	}
	return decoded, problem
}

// mapReading is what came of reading a map, and what went into that.
type mapReading struct {
	// good holds the last *tiled.Map that could be used, with a sum that covers its tilesets.
	good     *version
	problems diag.List

	text *version
	// asked holds what each tileset that was asked for was then: nil if there was none.
	asked map[lookup]*version
}

// lookup asks for the highest tileset at a path, up to the map's own layer or in all.
type lookup struct {
	key      string
	ownLayer bool
}

// tilesets holds the stacks of tilesets.
type tilesets stacks

func (t tilesets) find(l lookup, user *layer) (supply, *version) {
	for _, s := range slices.Backward(t[l.key]) {
		if s.good != nil && (!l.ownLayer || s.layer.Order <= user.Order) {
			return s, s.good
		}
	}
	return supply{}, nil
}

// refreshMap reads a map again if it or one of its tilesets has changed.
func (t tilesets) refreshMap(s supply) {
	r := &s.asMap
	current := r.text == s.good
	for l, was := range r.asked {
		_, is := t.find(l, s.layer)
		current = current && is == was
	}
	if current {
		return
	}
	r.text, r.asked = s.good, map[lookup]*version{}
	read, problems := t.read(s, false)
	// A higher layer's faulty tileset must not take the map away from those beneath it.
	if read == nil && r.good == nil && len(r.asked) > 0 {
		read, _ = t.read(s, true)
	}
	if r.problems = problems; read != nil {
		r.good = read
	}
}

func (t tilesets) read(s supply, ownLayer bool) (*version, diag.List) {
	sums := slices.Clone(s.good.sum[:])
	m, problems := tiled.Read(s.name, s.Path, s.good.value.(*mapText).content, func(path string) (string, []byte, error) {
		l := lookup{data.PathKey(path), ownLayer}
		tileset, text := t.find(l, s.layer)
		if s.asMap.asked[l] = text; text == nil {
			return "", nil, t.missing(path)
		}
		sums = append(sums, text.sum[:]...)
		return tileset.name, text.value.(*mapText).content, nil
	})
	if m == nil {
		return nil, problems
	}
	return &version{value: m, sum: sha256.Sum256(sums)}, problems
}

func (t tilesets) missing(path string) error {
	switch {
	case t[data.PathKey(path)] != nil:
		return errors.New("it has an error of its own; mend that first")
	case layout.KindOf(path) != layout.Map:
		return errors.New("a tileset must be a .tsx or .tsj file in Maps/; move it there, and let Tiled locate it again")
	}
	var known []string
	for _, files := range t {
		known = append(known, files[0].Path)
	}
	slices.Sort(known)
	return fmt.Errorf("no layer has it%s", cmp.Or(diag.DidYouMean(path, known), "; put it there, or embed it in the map"))
}
