package scene

import (
	"cmp"
	"image"
	"image/color"
	"slices"

	"duskward/internal/data"
	"duskward/internal/mods"
	"duskward/internal/runtime/gfx"
)

// A guise is a sheet that the game has repainted, so that an enemy still takes one quad in it.

type guiseKey struct {
	picture *mods.Picture
	// At most one of these is set. With neither, the guise is plain white.
	enemy *data.Enemy
	rays  *data.Rays
	// blinking leaves an enemy's eyes out.
	blinking bool
}

// guisePixels bounds all guises together. What comes after that keeps its own picture.
const guisePixels = 1 << 24

func (s *Scene) guise(key guiseKey) *gfx.Region {
	known := s.looks.guises[key]
	if known != nil {
		return known
	}
	from := key.picture.Image
	framed := 0 // frames may overlap
	for _, frame := range key.picture.Frames {
		framed += frame.Dx() * frame.Dy()
	}
	s.looks.repainted += max(framed, from.Rect.Dx()*from.Rect.Dy())
	switch {
	case s.looks.repainted > guisePixels:
	case key.enemy != nil:
		from = s.silhouetteOf(key.enemy).paint(key.picture, !key.blinking)
	case key.rays != nil:
		from = flared(key.picture, key.rays.Flare)
	default:
		from = repaint(key.picture, func(figure, int, int) data.Color { return white })
	}
	s.looks.guises[key] = new(s.atlas.Picture(from))
	return s.looks.guises[key]
}

// repaint gives each pixel a new colour, and keeps how opaque it is.
func repaint(picture *mods.Picture, paint func(f figure, x, y int) data.Color) *image.RGBA {
	img := image.NewRGBA(picture.Image.Rect)
	for _, frame := range picture.Frames {
		f := figure{picture.Image, frame}
		for y := range frame.Dy() {
			for x := range frame.Dx() {
				if opacity := f.at(x, y).A; opacity > 0 {
					img.SetRGBA(frame.Min.X+x, frame.Min.Y+y, pixelOf(gfx.Faded(paint(f, x, y), float32(opacity)/0xff)))
				}
			}
		}
	}
	return img
}

func pixelOf(c data.Color) color.RGBA {
	part := func(n float32) uint8 { return uint8(min(n, 1)*c.A*0xff + 0.5) }
	return color.RGBA{part(c.R), part(c.G), part(c.B), part(1)}
}

func brightness(c color.RGBA) float32 {
	return (0.3*float32(c.R) + 0.59*float32(c.G) + 0.11*float32(c.B)) / float32(max(c.A, 1))
}

// flared spreads a picture's own range of brightness over some colours, so that even the darkest enemy blazes.
func flared(picture *mods.Picture, colors []data.Color) *image.RGBA {
	var sum, count float32
	first := figure{picture.Image, picture.Frames[0]}
	for y := range first.frame.Dy() {
		for x := range first.frame.Dx() {
			if first.solid(x, y) {
				sum, count = sum+brightness(first.at(x, y)), count+1
			}
		}
	}
	bright := min(max(2*sum/max(count, 1), 0.1), 0.9)
	return repaint(picture, func(f figure, x, y int) data.Color {
		return colors[min(int(brightness(f.at(x, y))/bright*float32(len(colors))), len(colors)-1)]
	})
}

// silhouette is how one kind of enemy looks in the dark.
type silhouette struct {
	data.Silhouettes
	depth float32
	eyes  [][2]int
}

func (s *Scene) silhouetteOf(def *data.Enemy) silhouette {
	const mostEyes = 8
	own := &def.Silhouette
	shape := silhouette{s.feel.Silhouettes, 1, own.Eyes[:min(len(own.Eyes), mostEyes)]}
	if def.Boss || def.Light.Radius > 0 {
		shape.depth = shape.Marked
	}
	if def.Light.Radius > 0 {
		shape.Rim = def.Light.Color
	}
	shape.depth, shape.Rim, shape.Eyes = *cmp.Or(own.Depth, &shape.depth), *cmp.Or(own.Rim, &shape.Rim), *cmp.Or(own.EyeColor, &shape.Eyes)
	return shape
}

// paint makes a sheet to lay over a picture, or with a depth of 1 to draw in its place.
func (shape silhouette) paint(picture *mods.Picture, withEyes bool) *image.RGBA {
	const sideRim = 0.25
	rim := shape.Rim
	rim.A = 1
	img := repaint(picture, func(f figure, x, y int) data.Color {
		switch {
		case !f.solid(x, y-1):
			return rim
		case !f.solid(x-1, y) || !f.solid(x+1, y):
			return gfx.Mix(shape.Body, rim, sideRim)
		}
		return gfx.Faded(gfx.Mix(shape.Body, shape.Detail, brightness(f.at(x, y))), shape.depth)
	})
	if ownShow := shape.depth < 1 && len(shape.eyes) == 0; withEyes && shape.Eyes.A > 0 && !ownShow {
		shape.paintEyes(picture, img)
	}
	return img
}

func (shape silhouette) paintEyes(picture *mods.Picture, img *image.RGBA) {
	const mostFollowed = 256
	first := figure{picture.Image, picture.Frames[0]}
	var eyes []image.Point
	for _, eye := range shape.eyes {
		eyes = append(eyes, image.Pt(eye[0], eye[1]))
	}
	// Eyes that miss the figure were placed for another picture, which a mod has since replaced.
	if len(eyes) == 0 || slices.ContainsFunc(eyes, func(p image.Point) bool { return !first.solid(p.X, p.Y) }) {
		eyes = first.findEyes()
	}
	// They are one pixel on the smallest, two tall on most, and two wide as well on the large.
	side := max(first.frame.Dx(), first.frame.Dy())
	size := image.Pt(1+min(side/48, 1), 1+min(side/12, 1))
	for i, frame := range picture.Frames {
		f, shift := figure{picture.Image, frame}, image.Point{}
		if i < mostFollowed {
			shift = first.follow(eyes, f)
		}
		for _, eye := range eyes {
			for n := range size.X * size.Y {
				if p := eye.Add(shift).Add(image.Pt(n%size.X, n/size.X)); f.solid(p.X, p.Y) {
					img.SetRGBA(frame.Min.X+p.X, frame.Min.Y+p.Y, pixelOf(shape.Eyes))
				}
			}
		}
	}
}
