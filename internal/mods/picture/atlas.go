package picture

import (
	"image"
	"math"
	"slices"
	"strings"

	"duskward/internal/data/diag"
	"duskward/internal/data/tree"
)

// maxTagged bounds the frames of all tags together, since a short tag can name many.
const maxTagged = 1 << 20

// Atlas is what Aseprite's JSON says about a sheet. Every animation has at least one frame,
// and only frames that there are.
type Atlas struct {
	Frames     []image.Rectangle
	Animations map[string]Animation
}

// ReadAtlas reads a parsed atlas, whose frames may be a hash or an array.
func ReadAtlas(root *tree.Node) (*Atlas, *diag.Diagnostic) {
	frames := root.Field("frames")
	switch {
	case frames == nil || len(frames.Items) == 0:
		return nil, diag.Errorf(root.Pos, `an atlas needs "frames"; export it from Aseprite with "JSON Data" ticked`)
	case len(frames.Items) > MaxFrames:
		return nil, diag.Errorf(frames.Pos, "the atlas is over the limit of %d frames", MaxFrames)
	}
	atlas := &Atlas{Animations: map[string]Animation{}}
	durations := make([]int, len(frames.Items))
	for i, frame := range frames.Items {
		rectangle, problem := readFrame(frame)
		if problem != nil {
			return nil, problem
		}
		atlas.Frames = append(atlas.Frames, rectangle)
		durations[i], _ = whole(frame.Field("duration"), 1, math.MaxInt32)
	}
	tags := root.Field("meta").Field("frameTags")
	if tags == nil {
		return atlas, nil
	}
	tagged := 0
	for _, tag := range tags.Items {
		animation, problem := readTag(tag, durations)
		if problem != nil {
			return nil, problem
		}
		if tagged += len(animation.Frames); tagged > maxTagged {
			return nil, diag.Errorf(tag.Pos, "the tags are over the limit of %d frames in all", maxTagged)
		}
		atlas.Animations[strings.ToLower(tag.Field("name").Str())] = animation
	}
	return atlas, nil
}

func readFrame(frame *tree.Node) (image.Rectangle, *diag.Diagnostic) {
	box := frame.Field("frame")
	if box == nil {
		box = frame
	}
	x, okX := whole(box.Field("x"), 0, MaxSide)
	y, okY := whole(box.Field("y"), 0, MaxSide)
	w, okW := whole(box.Field("w"), 1, MaxSide)
	h, okH := whole(box.Field("h"), 1, MaxSide)
	switch {
	case !okX || !okY || !okW || !okH:
		return image.Rectangle{}, diag.Errorf(box.Pos, `a frame needs whole numbers "x", "y", "w" and "h", up to %d`, MaxSide)
	case frame.Field("rotated").IsTrue():
		return image.Rectangle{}, diag.Errorf(frame.Pos, "the frame is rotated; export the atlas without rotation")
	}
	return image.Rect(x, y, x+w, y+h), nil
}

// readTag plays a tag at the mean speed of its frames, whose durations are in milliseconds.
func readTag(tag *tree.Node, durations []int) (Animation, *diag.Diagnostic) {
	last := len(durations) - 1
	from, okFrom := whole(tag.Field("from"), 0, last)
	to, okTo := whole(tag.Field("to"), from, last)
	if !okFrom || !okTo || tag.Field("name").Str() == "" {
		return Animation{}, diag.Errorf(tag.Pos, `a tag needs a "name", and "from" and "to" in order between 0 and %d`, last)
	}
	animation := Animation{Frames: Sequence(from, to)}
	direction := strings.ToLower(tag.Field("direction").Str())
	if strings.HasSuffix(direction, "reverse") {
		slices.Reverse(animation.Frames)
	}
	if strings.HasPrefix(direction, "pingpong") {
		for i := len(animation.Frames) - 2; i > 0; i-- {
			animation.Frames = append(animation.Frames, animation.Frames[i])
		}
	}
	total := 0.0
	for _, frame := range animation.Frames {
		total += float64(durations[frame])
	}
	if total > 0 {
		animation.FPS = 1000 * float64(len(animation.Frames)) / total
	}
	return animation, nil
}

// Fits reports whether every frame lies inside a picture of the given size.
func (a *Atlas) Fits(size image.Point) bool {
	return !slices.ContainsFunc(a.Frames, func(frame image.Rectangle) bool { return !frame.In(image.Rectangle{Max: size}) })
}

func whole(n *tree.Node, least, most int) (int, bool) {
	if !n.Is(tree.Number) || n.Number != math.Trunc(n.Number) || n.Number < float64(least) || n.Number > float64(most) {
		return 0, false
	}
	return int(n.Number), true
}
