package gfx

import (
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"duskward/internal/data"
	"duskward/internal/game/vec"
)

// Batch gathers quads, and draws those that share a texture and a mode together: one DrawTriangles32
// takes a fifth of the time of a DrawImage for each.
type Batch struct {
	// Calls counts the draw calls made.
	Calls int

	target, texture *ebiten.Image
	options         ebiten.DrawTrianglesOptions
	vertices        []ebiten.Vertex
	indices         []uint32
	// quadsLeft and pixelsLeft are what may still be drawn before the next Begin. targetPixels is the most that one quad covers.
	quadsLeft                int
	pixelsLeft, targetPixels float64
}

// These bound what is drawn from one Begin to the next, whatever the content asks for. What comes later is left out.
const (
	maxQuads    = 1 << 18
	maxOverdraw = 512 // times the area of the target
	// quadsPerCall is what changing the texture counts as.
	quadsPerCall = 2
)

// chunk is the most quads in a call. Ebitengine copies them twice, which is faster while they fit
// the processor's cache, and joins calls that follow each other into one for the graphics card.
const chunk = 2048

// Mode is how quads are laid on what is there.
type Mode struct {
	Blend   ebiten.Blend
	Filter  ebiten.Filter
	Address ebiten.Address
}

// The modes that the game draws in.
var (
	Paint       = Mode{}
	SmoothPaint = Mode{Filter: ebiten.FilterLinear}
	SmoothCopy  = Mode{Blend: ebiten.BlendCopy, Filter: ebiten.FilterLinear}
	Repeat      = Mode{Address: ebiten.AddressRepeat}
	Add         = Mode{Blend: ebiten.BlendLighter}
	SmoothAdd   = Mode{Blend: ebiten.BlendLighter, Filter: ebiten.FilterLinear}
	// Screen adds the less, the brighter what is there already.
	Screen       = Mode{Blend: screen}
	SmoothScreen = Mode{Blend: screen, Filter: ebiten.FilterLinear}
	// Brightest keeps the greater of each channel.
	Brightest = Mode{Blend: ebiten.Blend{
		BlendFactorSourceRGB: ebiten.BlendFactorOne, BlendFactorDestinationRGB: ebiten.BlendFactorOne,
		BlendFactorSourceAlpha: ebiten.BlendFactorOne, BlendFactorDestinationAlpha: ebiten.BlendFactorOne,
		BlendOperationRGB: ebiten.BlendOperationMax, BlendOperationAlpha: ebiten.BlendOperationMax,
	}}
	// Light multiplies by twice the picture, so that mid grey changes nothing and light can brighten.
	Light = Mode{Filter: ebiten.FilterLinear, Blend: ebiten.Blend{
		BlendFactorSourceRGB: ebiten.BlendFactorDestinationColor, BlendFactorDestinationRGB: ebiten.BlendFactorSourceColor,
		BlendFactorSourceAlpha: ebiten.BlendFactorZero, BlendFactorDestinationAlpha: ebiten.BlendFactorOne,
	}}
)

var screen = ebiten.Blend{
	BlendFactorSourceRGB: ebiten.BlendFactorOne, BlendFactorDestinationRGB: ebiten.BlendFactorOneMinusSourceColor,
	BlendFactorSourceAlpha: ebiten.BlendFactorOne, BlendFactorDestinationAlpha: ebiten.BlendFactorOneMinusSourceAlpha,
}

// Begin draws what has been gathered, and goes on with another target or mode.
func (b *Batch) Begin(target *ebiten.Image, mode Mode) {
	b.Flush()
	b.target = target
	b.options = ebiten.DrawTrianglesOptions{Blend: mode.Blend, Filter: mode.Filter, Address: mode.Address, DisableMipmaps: true}
	b.targetPixels = float64(target.Bounds().Dx() * target.Bounds().Dy())
	b.quadsLeft, b.pixelsLeft = maxQuads, maxOverdraw*b.targetPixels
}

// Flush draws what has been gathered.
func (b *Batch) Flush() {
	quads := len(b.vertices) / 4
	if quads == 0 {
		return
	}
	for n := uint32(len(b.indices) / 6 * 4); len(b.indices) < quads*6; n += 4 {
		b.indices = append(b.indices, n, n+1, n+2, n+1, n+3, n+2)
	}
	b.target.DrawTriangles32(b.vertices, b.indices[:quads*6], b.texture, &b.options)
	b.vertices = b.vertices[:0]
	b.Calls++
}

// Corners draws a region between its top left, top right, bottom left and bottom right corners.
func (b *Batch) Corners(r *Region, p0, p1, p2, p3 vec.V, c data.Color) {
	if r.texture == nil || b.quadsLeft <= 0 || b.pixelsLeft <= 0 {
		return
	}
	if r.texture != b.texture {
		b.Flush()
		b.texture = r.texture
		b.quadsLeft -= quadsPerCall
	}
	b.quadsLeft--
	// The area is half the cross product of the diagonals. NaN counts as the whole target.
	if area := math.Abs(float64((p3.X-p0.X)*(p2.Y-p1.Y)-(p3.Y-p0.Y)*(p2.X-p1.X))) / 2; area < b.targetPixels {
		b.pixelsLeft -= area
	} else {
		b.pixelsLeft -= b.targetPixels
	}
	if len(b.vertices) == cap(b.vertices) {
		b.Flush()
		b.vertices = slices.Grow(b.vertices, 4*chunk)[: 0 : 4*chunk]
	}
	n := len(b.vertices)
	b.vertices = b.vertices[:n+4]
	v := (*[4]ebiten.Vertex)(b.vertices[n:])
	set(&v[0], p0, r.X, r.Y, c)
	set(&v[1], p1, r.X+r.W, r.Y, c)
	set(&v[2], p2, r.X, r.Y+r.H, c)
	set(&v[3], p3, r.X+r.W, r.Y+r.H, c)
}

func set(v *ebiten.Vertex, p vec.V, x, y float32, c data.Color) {
	v.DstX, v.DstY, v.SrcX, v.SrcY = p.X, p.Y, x, y
	v.ColorR, v.ColorG, v.ColorB, v.ColorA = c.R, c.G, c.B, c.A
}

// Quad draws a region into a box. A width below 0 mirrors it.
func (b *Batch) Quad(r Region, x, y, w, h float32, c data.Color) {
	b.Corners(&r, vec.V{X: x, Y: y}, vec.V{X: x + w, Y: y}, vec.V{X: x, Y: y + h}, vec.V{X: x + w, Y: y + h}, c)
}

// Blend is Corners with a colour for each corner.
func (b *Batch) Blend(r *Region, p [4]vec.V, colors [4]data.Color) {
	before := b.quadsLeft
	b.Corners(r, p[0], p[1], p[2], p[3], colors[0])
	for i := 1; i < 4 && b.quadsLeft != before; i++ {
		v, c := &b.vertices[len(b.vertices)-4+i], colors[i]
		v.ColorR, v.ColorG, v.ColorB, v.ColorA = c.R, c.G, c.B, c.A
	}
}

// Surround lays a colour on the margins round a box: not at all at the box, and in full at their far side.
func (b *Batch) Surround(white Region, low, high, margin vec.V, c data.Color) {
	const steps = 8
	shade := func(share float32) data.Color { return Faded(c, 1-(1-share)*(1-share)) }
	corners := func(share float32) [4]vec.V {
		from, to := low.Sub(margin.Scale(share)), high.Add(margin.Scale(share))
		return [4]vec.V{from, {X: to.X, Y: from.Y}, to, {X: from.X, Y: to.Y}}
	}
	for step := float32(0); step < steps && margin != (vec.V{}); step++ {
		in, out, near, far := corners(step/steps), corners((step+1)/steps), shade(step/steps), shade((step+1)/steps)
		for side := range 4 {
			b.Blend(&white, [4]vec.V{in[side], in[(side+1)%4], out[side], out[(side+1)%4]}, [4]data.Color{near, near, far, far})
		}
	}
}

// Cover begins on a target, and stretches a whole picture over it.
func (b *Batch) Cover(target, picture *ebiten.Image, mode Mode, c data.Color) {
	b.Begin(target, mode)
	size := Whole(target)
	b.Quad(Whole(picture), 0, 0, size.W, size.H, c)
}

// Turned draws a region round a centre, with its right side towards heading, which is 1 long.
func (b *Batch) Turned(r Region, centre, heading vec.V, w, h float32, c data.Color) {
	along, across := heading.Scale(w/2), heading.Perp().Scale(h/2)
	back, front := centre.Sub(along), centre.Add(along)
	b.Corners(&r, back.Sub(across), front.Sub(across), back.Add(across), front.Add(across), c)
}

// NineSlice draws a region into a box with its corners unstretched: border wide in the region, and
// border × scale in the box.
func (b *Batch) NineSlice(r Region, border, scale, x, y, w, h float32, c data.Color) {
	border = min(border, r.W/2, r.H/2)
	edge := min(border*scale, w/2, h/2)
	fromX, fromY := [...]float32{0, border, r.W - border, r.W}, [...]float32{0, border, r.H - border, r.H}
	toX, toY := [...]float32{x, x + edge, x + w - edge, x + w}, [...]float32{y, y + edge, y + h - edge, y + h}
	for j := range 3 {
		for i := range 3 {
			part := r.Part(fromX[i], fromY[j], fromX[i+1]-fromX[i], fromY[j+1]-fromY[j])
			b.Quad(part, toX[i], toY[j], toX[i+1]-toX[i], toY[j+1]-toY[j], c)
		}
	}
}

// Faded returns a colour with its opacity multiplied.
func Faded(c data.Color, opacity float32) data.Color {
	c.A *= opacity
	return c
}

// Times multiplies two colours.
func Times(a, b data.Color) data.Color {
	return data.Color{R: a.R * b.R, G: a.G * b.G, B: a.B * b.B, A: a.A * b.A}
}

// Mix returns the colour that is a share of the way from a to b.
func Mix(a, b data.Color, share float32) data.Color {
	return data.Color{R: a.R + (b.R-a.R)*share, G: a.G + (b.G-a.G)*share, B: a.B + (b.B-a.B)*share, A: a.A + (b.A-a.A)*share}
}
