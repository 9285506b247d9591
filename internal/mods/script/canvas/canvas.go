// Package canvas records what scripts draw as lists of shapes, for the window to draw later. It leaves out
// what cannot be seen, and what is past a quota.
package canvas

import (
	"duskward/internal/data"
	"duskward/internal/game/vec"
	"duskward/internal/mods"
)

// Kind says what a Shape is, and so what its fields mean.
type Kind uint8

const (
	// Rect is filled from its top left A to its bottom right B.
	Rect Kind = iota
	// Line runs from A to B, and is Size wide.
	Line
	// Circle lies round A. B.X is its radius, and B.Y that of its hole.
	Circle
	// Sprite has its middle at A and the width and height B, and is turned by Size radians. A width below 0 mirrors it.
	Sprite
	// Text has its top at A.
	Text
	// Clip confines the shapes after it to the box from A to B.
	Clip
)

// Shape is one thing to draw. It holds no pointer, as a frame may have very many.
type Shape struct {
	Kind Kind
	// Detail is the index in Details of a Sprite or a Text.
	Detail int32
	A, B   vec.V
	Size   float32
	Color  data.Color
}

// Detail is the rest of a Sprite or a Text.
type Detail struct {
	// Text is the words, or the path of the picture.
	Text    string
	Picture *mods.Picture
	Frame   int

	Style   *data.Style
	Outline data.Color
	// Dot is the units that a dot of the font covers. Lean is the share of each line that lies left of A.
	Dot  int
	Lean float32
}

// Drawing is what one function has drawn in a frame.
type Drawing struct {
	// Size is that of its canvas.
	Size    vec.V
	Shapes  []Shape
	Details []Detail
	// Work and Area are what it has taken of a Quota.
	Work int
	Area float32
}

// What a mod may draw in one frame. The work of a shape is about the number of its quads.
const (
	MaxWork    = 1 << 16
	MaxScreens = 64

	screenArea = data.ViewWidth * data.ViewHeight
	// A sprite may need another texture, a clip another draw call, and a text translating and shaping.
	spriteWork, clipWork, textWork, byteWork = 4, 200, 20, 8
)

// Quota counts what a mod has drawn in a frame.
type Quota struct {
	work int
	area float32
	// Passed is set once something has been left out.
	Passed bool
}

// Canvas gathers the drawings of a frame, one after another.
type Canvas struct {
	shapes  []Shape
	details []Detail

	quota *Quota
	// first is the first shape of the drawing in progress, and before the quota as it was then.
	first  int
	before Quota
	// whole is the canvas, and clip the part that is drawn on.
	whole, clip box
	origin      vec.V
	scale       float32
	// Opacity multiplies that of all that is drawn from now on.
	Opacity float32
}

type box struct{ low, high vec.V }

func boxOf(a, b vec.V) box {
	if a.X > b.X {
		a.X, b.X = b.X, a.X
	}
	if a.Y > b.Y {
		a.Y, b.Y = b.Y, a.Y
	}
	return box{a, b}
}

func (b box) grown(by float32) box {
	return box{b.low.Sub(vec.V{X: by, Y: by}), b.high.Add(vec.V{X: by, Y: by})}
}

// Reset starts a frame. The drawings of the last one are no longer valid.
func (c *Canvas) Reset() {
	clear(c.details)
	c.shapes, c.details = c.shapes[:0], c.details[:0]
}

// Begin starts a drawing, of which the box at corner can be seen.
func (c *Canvas) Begin(corner, size vec.V, quota *Quota) {
	c.quota, c.before, c.first, c.whole = quota, *quota, len(c.shapes), box{corner, corner.Add(size)}
	c.clip, c.origin, c.scale, c.Opacity = c.whole, vec.V{}, 1, 1
}

// End returns what has been drawn since Begin.
func (c *Canvas) End() Drawing {
	return Drawing{
		Size: c.whole.high.Sub(c.whole.low), Shapes: c.shapes[c.first:], Details: c.details,
		Work: c.quota.work - c.before.work, Area: c.quota.area - c.before.area,
	}
}

// Transform makes each later place p stand for origin + p × scale. The widths of lines and text stay as they are.
func (c *Canvas) Transform(origin vec.V, scale float32) { c.origin, c.scale = origin, scale }

// Scale is that of Transform.
func (c *Canvas) Scale() float32 { return c.scale }

func (c *Canvas) place(p vec.V) vec.V { return c.origin.Add(p.Scale(c.scale)) }

// Visible returns the corners of what can be seen, as places to draw at.
func (c *Canvas) Visible() (low, high vec.V) {
	return c.clip.low.Sub(c.origin).Scale(1 / c.scale), c.clip.high.Sub(c.origin).Scale(1 / c.scale)
}

// add keeps a shape that lies within bounds and covers at most an area, if it can be seen and afforded.
func (c *Canvas) add(s Shape, bounds box, area float32, work int) bool {
	s.Color.A *= c.Opacity
	if s.Color.A <= 0 || area <= 0 ||
		bounds.high.X < c.clip.low.X || bounds.high.Y < c.clip.low.Y || bounds.low.X > c.clip.high.X || bounds.low.Y > c.clip.high.Y {
		return false
	}
	if !c.afford(work, area) {
		return false
	}
	c.shapes = append(c.shapes, s)
	return true
}

func (c *Canvas) afford(work int, area float32) bool {
	q := c.quota
	if size := c.clip.high.Sub(c.clip.low); area > size.X*size.Y {
		area = size.X * size.Y
	}
	q.Passed = q.Passed || q.work+work > MaxWork || q.area+area > MaxScreens*screenArea
	if !q.Passed {
		q.work, q.area = q.work+work, q.area+area
	}
	return !q.Passed
}

// Clip confines what is drawn from now on to a box, in place of any earlier one.
func (c *Canvas) Clip(corner, size vec.V) {
	b := boxOf(c.place(corner), c.place(corner.Add(size)))
	c.clip = box{b.low.Clamp(c.whole.low, c.whole.high), b.high.Clamp(c.whole.low, c.whole.high)}
	if c.afford(clipWork, 0) {
		c.shapes = append(c.shapes, Shape{Kind: Clip, A: c.clip.low, B: c.clip.high})
	}
}

// Rect fills a box.
func (c *Canvas) Rect(corner, size vec.V, color data.Color) {
	c.fill(boxOf(c.place(corner), c.place(corner.Add(size))), color)
}

func (c *Canvas) fill(b box, color data.Color) {
	c.add(Shape{Kind: Rect, A: b.low, B: b.high, Color: color}, b, (b.high.X-b.low.X)*(b.high.Y-b.low.Y), 1)
}

// Frame draws the edge of a box, inwards.
func (c *Canvas) Frame(corner, size vec.V, color data.Color, width float32) {
	out := boxOf(c.place(corner), c.place(corner.Add(size)))
	in := out.grown(-min(width, (out.high.X-out.low.X)/2, (out.high.Y-out.low.Y)/2))
	c.fill(box{out.low, vec.V{X: out.high.X, Y: in.low.Y}}, color)
	c.fill(box{vec.V{X: out.low.X, Y: in.high.Y}, out.high}, color)
	c.fill(box{vec.V{X: out.low.X, Y: in.low.Y}, vec.V{X: in.low.X, Y: in.high.Y}}, color)
	c.fill(box{vec.V{X: in.high.X, Y: in.low.Y}, vec.V{X: out.high.X, Y: in.high.Y}}, color)
}

// Dot fills a square round a place. Transform moves it, but leaves its size.
func (c *Canvas) Dot(at vec.V, size float32, color data.Color) {
	at = c.place(at)
	c.fill(box{at, at}.grown(size/2), color)
}

// Bar fills a share of a box from the left, on a backing that is an art pixel larger all round.
func (c *Canvas) Bar(corner, size vec.V, share float32, color, back data.Color) {
	b := boxOf(c.place(corner), c.place(corner.Add(size)))
	c.fill(b.grown(data.UnitsPerPixel), back)
	b.high.X = b.low.X + (b.high.X-b.low.X)*vec.Clamp(share, 0, 1)
	c.fill(b, color)
}

// Line draws a line.
func (c *Canvas) Line(from, to vec.V, color data.Color, width float32) {
	from, to = c.place(from), c.place(to)
	c.add(Shape{Kind: Line, A: from, B: to, Size: width, Color: color}, boxOf(from, to).grown(width),
		min(to.Sub(from).Len(), data.ViewWidth+data.ViewHeight)*width, 1)
}

// Sides returns how many sides stand for a circle: an even number.
func Sides(radius float32) int { return 2 * int(vec.Clamp(2*vec.Sqrt(radius), 4, 48)) }

// Circle fills a circle, or with a width above 0 draws its edge, inwards.
func (c *Canvas) Circle(centre vec.V, radius float32, color data.Color, width float32) {
	centre, radius = c.place(centre), radius*c.scale
	var hole float32
	if width > 0 {
		hole = max(radius-width, 0)
	}
	c.add(Shape{Kind: Circle, A: centre, B: vec.V{X: radius, Y: hole}, Color: color}, box{centre, centre}.grown(radius),
		vec.Turn/2*(radius-hole)*(radius+hole), Sides(radius))
}

// Sprite draws a frame of a picture round a place. At a scale of 1 its pixels are art pixels, and below 0 it is mirrored.
func (c *Canvas) Sprite(d Detail, centre vec.V, scale, angle float32, color data.Color) {
	frame, pixel := d.Picture.Frames[d.Frame], scale*c.scale*data.UnitsPerPixel
	centre = c.place(centre)
	size := vec.V{X: float32(frame.Dx()) * pixel, Y: float32(frame.Dy()) * max(pixel, -pixel)}
	shape := Shape{Kind: Sprite, Detail: int32(len(c.details)), A: centre, B: size, Size: angle, Color: color}
	if c.add(shape, box{centre, centre}.grown(size.Len()/2), max(size.X, -size.X)*size.Y, spriteWork) {
		c.details = append(c.details, d)
	}
}

// Text draws words in the language that translate gives. The font is not known here, so each byte counts as a square
// as high as a line, which is more than any takes.
func (c *Canvas) Text(d Detail, at vec.V, color data.Color, translate func(string) string) {
	const leastLine = 16
	at = c.place(at)
	line := float32(max(d.Style.FontSize, leastLine) * d.Dot)
	reach := line * float32(len(d.Text))
	shape := Shape{Kind: Text, Detail: int32(len(c.details)), A: at, Color: color}
	if c.add(shape, box{at, at}.grown(2*reach), reach*line, textWork+byteWork*len(d.Text)) {
		given := len(d.Text)
		d.Text, d.Outline.A = translate(d.Text), d.Outline.A*color.A*c.Opacity
		c.details = append(c.details, d)
		c.afford(byteWork*max(len(d.Text)-given, 0), 0)
	}
}
