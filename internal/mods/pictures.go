package mods

import (
	"cmp"
	"fmt"
	"image"
	"maps"
	"reflect"
	"slices"
	"strings"

	"duskward/internal/data"
	"duskward/internal/data/diag"
	"duskward/internal/data/tree"
	"duskward/internal/mods/filename"
	"duskward/internal/mods/layout"
	"duskward/internal/mods/picture"
)

// sheet is an entry of sprites, and its node, which knows the layer that wrote each field.
type sheet struct {
	*data.Sheet
	node *tree.Node
}

// writer returns the layer that wrote a merged value, or the lowest for a default.
func writer(n *tree.Node) *tree.Source {
	if n == nil || n.Write == nil || n.Write.Source == nil {
		return &tree.Source{Namespace: tree.Base}
	}
	return n.Write.Source
}

// order is that of the layer that said how large the frames are.
func (s sheet) order() int { return max(writer(s.node.Get("frame")).Order, 0) }

// addPictures cuts each winning picture into frames.
func (a *assembly) addPictures(winners []supply, all map[layout.Kind]stacks) {
	sheets := map[string][]sheet{}
	nodes := a.Content.Lookup("sprites")
	for i, id := range a.Content.Sheets.Keys {
		s := sheet{&a.Content.Sheets.Values[i], nodes.Get(id)}
		key := data.PathKey(s.Sheet.Sheet)
		sheets[key] = append(sheets[key], s)
	}
	atlases := all[layout.Atlas]
	a.Pictures = make(map[string]*Picture, len(winners))
	for _, winner := range winners {
		atlasKey := filename.Stem(winner.Key) + ".json"
		c := cutter{assembly: a, supply: winner, copies: all[layout.Picture][winner.Key]}
		p := c.cut(sheets[winner.Key], atlases[atlasKey])
		if old := a.loader.last.Pictures[winner.Key]; old != nil && old.Image == p.Image && reflect.DeepEqual(old, p) {
			p = old
		}
		a.Pictures[winner.Key] = p
	}
	for _, key := range slices.Sorted(maps.Keys(atlases)) {
		for _, s := range atlases[key] {
			if all[layout.Picture][filename.Stem(key)+".png"] == nil {
				a.Diagnostics.Add(s.layer.Namespace, diag.Warningf(diag.Pos{File: s.name},
					"nothing reads this file; an atlas needs a picture of the same name, %s.png", filename.Stem(s.Path)))
			}
		}
	}
}

// cutter works out the frames of one picture.
type cutter struct {
	*assembly
	supply
	// copies are all the layers' pictures at this path.
	copies stack
	size   image.Point
}

// cut uses the highest layer's description that holds, and sprites before an atlas of the same layer.
func (c cutter) cut(sheets []sheet, atlases stack) *Picture {
	p := &Picture{Image: c.good.value.(*image.RGBA)}
	c.size = p.Image.Rect.Size()
	p.Resized = !c.holds(-1)
	slices.SortStableFunc(sheets, func(a, b sheet) int { return cmp.Compare(a.order(), b.order()) })

	// Animations count from the layer of an atlas that is used, and all those of an entry that is.
	describedAt, used := -1, (*data.Sheet)(nil)
	for _, s := range slices.Backward(atlases) {
		if !c.usable(s) || !c.holds(s.layer.Order) {
			continue
		}
		atlas := s.good.value.(*picture.Atlas)
		restored, err := c.restored(atlas, s.layer)
		if err == nil {
			p.Image, p.Frames, p.Animations, p.other = restored, atlas.Frames, maps.Clone(atlas.Animations), atlas.All
			describedAt = s.layer.Order
			break
		}
		c.Diagnostics.Add(s.layer.Namespace, s.errorf("%v", err))
	}
	for _, s := range slices.Backward(sheets) {
		if s.Frame == [2]int{} || s.order() < describedAt || !c.holds(s.order()) {
			continue
		}
		frame, size := s.node.Get("frame"), image.Pt(s.Frame[0], s.Frame[1])
		payer := c.layers[min(s.order(), len(c.layers)-1)]
		if err := c.account(payer).draw(sheetFrames, int64(picture.GridCount(c.size, size))); err != nil {
			c.Diagnostics.Add(writer(frame).Namespace, diag.Errorf(frame.Pos, "%v", err))
			break
		}
		if frames := picture.Grid(c.size, size); frames != nil {
			*p = Picture{Image: c.good.value.(*image.RGBA), Frames: frames, Resized: p.Resized}
			describedAt, used = -1, s.Sheet
			break
		}
		c.Diagnostics.Add(writer(frame).Namespace, diag.Errorf(frame.Pos,
			"frames of %d×%d do not suit %s, which is %d×%d; it must hold from 1 to the limit of %d",
			s.Frame[0], s.Frame[1], c.name, c.size.X, c.size.Y, picture.MaxFrames))
	}
	if p.Frames == nil {
		p.Frames = picture.Strip(c.size)
	}
	for _, s := range sheets {
		c.addAnimations(p, s, func(order int) bool { return s.Sheet == used || order >= describedAt && c.holds(order) })
	}
	if len(p.Animations) > 0 || p.other.Frames == nil {
		p.other = p.fallback()
	}
	return p
}

// restoredSheet is a picture as an atlas has restored it, kept so that it keeps its pointer while both are unchanged.
type restoredSheet struct {
	exported, sheet *image.RGBA
	atlas           *picture.Atlas
}

// restored returns the picture in which an atlas's frames lie. The atlas's layer pays if one has to be made.
func (c cutter) restored(atlas *picture.Atlas, payer *layer) (*image.RGBA, error) {
	exported := c.good.value.(*image.RGBA)
	switch {
	case !atlas.Fits(c.size):
		return nil, fmt.Errorf("a frame lies outside %s, which is %d×%d; export the two together", c.name, c.size.X, c.size.Y)
	case atlas.Restored == image.Point{}:
		return exported, nil
	}
	if err := c.account(payer).draw(pixels, atlas.RestoreWork()); err != nil {
		return nil, err
	}
	if c.asSheet.exported != exported || c.asSheet.atlas != atlas {
		c.asSheet = restoredSheet{exported, atlas.Restore(exported), atlas}
	}
	return c.asSheet.sheet, nil
}

// holds reports whether what a layer says about the frames is true of the winning picture:
// whether that has the size of the picture that the layer saw, or else of the first above it.
func (c cutter) holds(order int) bool {
	var seen image.Point
	for _, s := range c.copies {
		if s.layer.Order > order && seen != (image.Point{}) {
			break
		}
		if s.file == c.file {
			return true
		}
		seen = cmp.Or(s.measure(), seen)
	}
	return seen == c.size
}

// addAnimations adds those that were written by a layer that counts.
func (c cutter) addAnimations(p *Picture, s sheet, counts func(order int) bool) {
	for i, name := range s.Animations.Keys {
		animation, node := s.Animations.Values[i], s.node.Get("animations").Get(name).Get("frames")
		source := writer(node)
		if !counts(source.Order) {
			continue
		}
		frames := slices.DeleteFunc(slices.Clone(animation.Frames), func(frame int) bool { return frame < 0 || frame >= len(p.Frames) })
		// A layer that cuts the picture anew need not mend the animations beneath it.
		if len(frames) < len(animation.Frames) && source.Order >= s.order() {
			c.Diagnostics.Add(source.Namespace, diag.Errorf(node.Pos,
				"the animation %q has frame %d, but the frames of %s count from 0 to %d",
				name, slices.Max(animation.Frames), c.name, len(p.Frames)-1))
		}
		if len(frames) == 0 {
			continue
		}
		if p.Animations == nil {
			p.Animations = map[string]Animation{}
		}
		p.Animations[strings.ToLower(name)] = Animation{Frames: frames, FPS: animation.FPS}
	}
}
