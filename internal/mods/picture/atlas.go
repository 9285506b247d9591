package picture

import (
	"cmp"
	"image"
	"math"
	"slices"
	"strings"

	"duskward/internal/data/diag"
	"duskward/internal/data/tree"
)

// taggedPerEntry bounds the frames of all tags together by the entries of the file, since a short tag can name many.
const taggedPerEntry = 64

// Atlas is what Aseprite's JSON says about a sheet. Every animation has at least one frame,
// and only frames that there are.
type Atlas struct {
	// Frames lie in the picture that Restore gives.
	Frames     []image.Rectangle
	Animations map[string]Animation
	// All plays every frame.
	All Animation
	// Restored is the size of the picture that Restore makes, or zero if the exported one will do.
	Restored image.Point

	// cels holds what each frame is made of, bottom first.
	cels [][]cel
}

// cel is an entry of "frames": one frame, or one layer of it.
type cel struct {
	name string
	// source is where it lies in the exported picture, turned clockwise if it is rotated.
	source  image.Rectangle
	rotated bool
	// at is where it belongs in a frame of this size.
	at, size     image.Point
	milliseconds int
}

// tag is an animation, as a run of the frames that Aseprite shows.
type tag struct {
	*tree.Node
	name     string
	from, to int
}

// ReadAtlas reads a parsed atlas, whose frames may be a hash or an array.
func ReadAtlas(root *tree.Node) (*Atlas, *diag.Diagnostic) {
	list := root.Field("frames")
	switch {
	case list == nil || len(list.Items) == 0:
		return nil, diag.Errorf(root.Pos, `an atlas needs "frames"; export it from Aseprite with "JSON Data" ticked`)
	case len(list.Items) > MaxFrames:
		return nil, diag.Errorf(list.Pos, "the atlas is over the limit of %d frames", MaxFrames)
	}
	cels := make([]cel, len(list.Items))
	for i, item := range list.Items {
		c, problem := readCel(item)
		if problem != nil {
			return nil, problem
		}
		if i < len(list.Keys) {
			c.name = list.Keys[i]
		}
		cels[i] = c
	}
	tags, problem := readTags(root.Field("meta").Field("frameTags"))
	if problem != nil {
		return nil, problem
	}
	atlas := &Atlas{Animations: map[string]Animation{}}
	atlas.cels, tags = timeline(cels, tags, root.Field("meta").Field("app").Str())
	if !atlas.layOut() {
		return nil, diag.Errorf(list.Pos, "untrimmed, the frames are over the limit of %d×%[1]d pixels; make the canvas smaller", MaxSide)
	}
	if problem := atlas.animate(tags, taggedPerEntry*(len(cels)+len(tags))); problem != nil {
		return nil, problem
	}
	return atlas, nil
}

func readCel(item *tree.Node) (cel, *diag.Diagnostic) {
	box := cmp.Or(item.Field("frame"), item)
	corner, okCorner := pair(box, "x", "y", 0)
	size, okSize := pair(box, "w", "h", 1)
	if !okCorner || !okSize {
		return cel{}, diag.Errorf(box.Pos, `a frame needs whole numbers "x", "y", "w" and "h", up to %d`, MaxSide)
	}
	c := cel{name: item.Field("filename").Str(), rotated: item.Field("rotated").IsTrue(), size: size}
	c.milliseconds, _ = whole(item.Field("duration"), 1, math.MaxInt32)
	if canvas, ok := pair(item.Field("sourceSize"), "w", "h", 1); ok {
		kept := item.Field("spriteSourceSize")
		c.at, _ = pair(kept, "x", "y", -MaxSide)
		c.size = canvas
		// Inner Padding counts as part of the frame, but not of what was kept of the sprite.
		if inner, ok := pair(kept, "w", "h", 1); ok && size.X > inner.X && size.X-inner.X == size.Y-inner.Y {
			corner, size = corner.Add(size.Sub(inner).Div(2)), inner
		}
	}
	if c.rotated {
		size.X, size.Y = size.Y, size.X
	}
	c.source = image.Rectangle{corner, corner.Add(size)}
	return c, nil
}

func readTags(list *tree.Node) (tags []tag, _ *diag.Diagnostic) {
	if list == nil {
		return nil, nil
	}
	for _, item := range list.Items {
		from, okFrom := whole(item.Field("from"), 0, MaxFrames-1)
		to, okTo := whole(item.Field("to"), from, MaxFrames-1)
		if !okFrom || !okTo || item.Field("name").Str() == "" {
			return nil, diag.Errorf(item.Pos, `a tag needs a "name", and "from" and "to" in order between 0 and %d`, MaxFrames-1)
		}
		tags = append(tags, tag{item, item.Field("name").Str(), from, to})
	}
	return tags, nil
}

// animate makes an animation of each tag, as long as there is room for their frames.
func (a *Atlas) animate(tags []tag, room int) *diag.Diagnostic {
	a.All = a.timed(Sequence(0, len(a.cels)-1))
	for _, t := range tags {
		if t.to >= len(a.cels) {
			return diag.Errorf(t.Pos, "the tag %.80q must lie between 0 and %d; export All Frames, and with Ignore Empty "+
				"keep {frame} at the end of Item Filename", t.name, len(a.cels)-1)
		}
		frames, direction := Sequence(t.from, t.to), strings.ToLower(t.Field("direction").Str())
		room -= len(frames)
		if room < 0 {
			return diag.Errorf(t.Pos, "the tags are over the limit of %d frames in all for each frame and tag", taggedPerEntry)
		}
		if strings.HasSuffix(direction, "reverse") {
			slices.Reverse(frames)
		}
		if strings.HasPrefix(direction, "pingpong") {
			for i := len(frames) - 2; i > 0; i-- {
				frames = append(frames, frames[i])
			}
		}
		a.Animations[strings.ToLower(t.name)] = a.timed(frames)
	}
	return nil
}

// timed gives each frame its duration. If one has none, the speed is left to the caller.
func (a *Atlas) timed(frames []int) Animation {
	ends, total, even := make([]float64, len(frames)), 0.0, true
	for i, frame := range frames {
		milliseconds := a.cels[frame][0].milliseconds
		if milliseconds == 0 {
			return Animation{Frames: frames}
		}
		total += float64(milliseconds)
		ends[i], even = total, even && milliseconds == a.cels[frames[0]][0].milliseconds
	}
	animation := Animation{Frames: frames, FPS: 1000 * float64(len(frames)) / total}
	if !even {
		for i := range ends {
			ends[i] /= total
		}
		animation.Ends = ends
	}
	return animation
}

func pair(n *tree.Node, first, second string, least int) (image.Point, bool) {
	x, okX := whole(n.Field(first), least, MaxSide)
	y, okY := whole(n.Field(second), least, MaxSide)
	return image.Pt(x, y), okX && okY
}

func whole(n *tree.Node, least, most int) (int, bool) {
	if !n.Is(tree.Number) || n.Number != math.Trunc(n.Number) || n.Number < float64(least) || n.Number > float64(most) {
		return 0, false
	}
	return int(n.Number), true
}
