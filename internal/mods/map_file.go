package mods

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"image"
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
	decoded.isTileset, problem = tiled.IsTileset(f.name, decoded.content)
	if problem == nil && !decoded.isTileset && ending != ".json" {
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
	// sizes holds those of the pictures that were asked for, and drawn what the reading cost.
	sizes map[string]image.Point
	drawn account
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

// isCurrent reports whether all that went into the last reading of a map is unchanged.
func (m mapper) isCurrent(s supply) bool {
	for l, was := range s.asMap.asked {
		if _, is := m.tilesets.find(l, s.layer); is != was {
			return false
		}
	}
	for path, was := range s.asMap.sizes {
		if _, is := m.picture(path); is != was {
			return false
		}
	}
	return s.asMap.text == s.good
}

// refreshMap reads a map again if it is not current, and draws for it either way. It fails if the account is overdrawn.
func (m mapper) refreshMap(s supply) error {
	r, account := &s.asMap, m.account(s.layer)
	if account.overdrawn() == nil && !m.isCurrent(s) {
		*r = mapReading{good: r.good, text: s.good, asked: map[lookup]*version{}, sizes: map[string]image.Point{}}
		read, problems := m.read(s, false)
		// A higher layer's faulty tileset must not take the map away from those beneath it.
		if read == nil && r.good == nil && len(r.asked) > 0 {
			read, _ = m.read(s, true)
		}
		r.good, r.problems = cmp.Or(read, r.good), problems
	} else {
		for e, count := range r.drawn {
			account[e] += count
		}
	}
	err := account.overdrawn()
	if err != nil {
		*r = mapReading{}
	}
	return err
}

func (m mapper) read(s supply, ownLayer bool) (*version, diag.List) {
	sources := &mapSources{m, s, ownLayer, slices.Clone(s.good.sum[:])}
	read, problems := tiled.Read(s.name, s.Path, s.good.value.(*mapText).content, sources)
	if read == nil {
		return nil, problems
	}
	return &version{value: read, sum: sha256.Sum256(sources.given)}, problems
}

// mapSources is the tiled.Sources of one reading. It notes in the map's file what was asked for.
type mapSources struct {
	mapper   mapper
	user     supply
	ownLayer bool
	// given identifies the map and each answer.
	given []byte
}

func (s *mapSources) Tileset(path string) (string, []byte, error) {
	l := lookup{data.PathKey(path), s.ownLayer}
	tileset, text := s.mapper.tilesets.find(l, s.user.layer)
	s.user.asMap.asked[l] = text
	if text == nil {
		return "", nil, s.mapper.tilesets.missing(path)
	}
	s.given = append(s.given, text.sum[:]...)
	content := text.value.(*mapText).content
	return tileset.name, content, s.draw(tilesetBytes, len(content))
}

func (s *mapSources) PictureSize(path string) image.Point {
	_, size := s.mapper.picture(path)
	s.user.asMap.sizes[path] = size
	s.given = fmt.Append(s.given, size)
	return size
}

func (s *mapSources) Afford(cells int) error { return s.draw(mapCells, cells) }

func (s *mapSources) draw(e expense, count int) error {
	s.user.asMap.drawn[e] += int64(count)
	return s.mapper.account(s.user.layer).draw(e, int64(count))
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
