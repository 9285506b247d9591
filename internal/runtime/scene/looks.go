package scene

import (
	"image"

	"duskward/internal/data"
	"duskward/internal/data/tiled"
	"duskward/internal/game/vec"
	"duskward/internal/mods"
	"duskward/internal/runtime/gfx"
)

// look is a sprite, ready to draw.
type look struct {
	frames    []gfx.Region
	animation mods.Animation
	// fps is for an animation that has no speed of its own.
	fps   float64
	tint  data.Color
	scale float32
	// anchor is the point of a frame that stands at the entity's place. feet is how far below that the
	// ground is, girth the width of its shadow, and reach how far it extends, all in pixels as drawn.
	anchor             vec.V
	feet, girth, reach float32

	// upright keeps a projectile from being turned.
	upright bool

	picture *mods.Picture
	sheet   gfx.Region
	colours []data.Color
	// An enemy's look remembers its guises.
	dark     *darkness
	flare    *gfx.Region
	flaredBy *data.Rays
	// placed is set in the look of a map's scenery, which has only that and a girth.
	placed *tiled.Scenery
}

type lookKey struct {
	sprite    *data.Sprite
	animation string
}

type ownLookKey struct {
	sprite   data.Sprite
	collider *data.Collider
}

// animationKey tells animations apart by where their lists lie in memory, since many names can stand for one.
type animationKey struct {
	picture *mods.Picture
	frames  *int
}

// looks remembers looks until the content or the atlas changes.
type looks struct {
	epoch    int
	known    map[lookKey]*look
	pictures map[string]gfx.Region
	// own holds the looks that scripts have given single entities.
	own map[ownLookKey]*look
	// regions holds the frames of each animation, as any number of sprites can share a long one.
	regions map[animationKey][]gfx.Region
	upright map[string]bool
	// repainted counts the pixels of the guises.
	guises    map[guiseKey]*gfx.Region
	repainted int
	// shadow and glow are drawn too often to be looked up.
	shadow, glow gfx.Region
}

func (s *Scene) forgetLooks() {
	s.looks = looks{
		epoch: s.atlas.Epoch, known: map[lookKey]*look{}, pictures: map[string]gfx.Region{},
		regions: map[animationKey][]gfx.Region{}, upright: map[string]bool{}, own: map[ownLookKey]*look{},
		guises: map[guiseKey]*gfx.Region{},
	}
	for _, def := range s.bundle.Content.Sheets.All() {
		if def.Upright {
			s.looks.upright[data.PathKey(def.Sheet)] = true
		}
	}
	s.looks.shadow, s.looks.glow = s.picture(s.feel.Pictures.Shadow), s.picture(s.feel.Pictures.Glow)
}

// look returns a sprite's look, centred if it has no collider, or nil if it has no picture.
func (s *Scene) look(sprite *data.Sprite, collider *data.Collider) *look {
	return s.lookDoing(sprite, collider, sprite.Animation)
}

func (s *Scene) lookDoing(sprite *data.Sprite, collider *data.Collider, animation string) *look {
	key := lookKey{sprite, animation}
	l, known := s.looks.known[key]
	if known {
		return l
	}
	if picture := s.bundle.Pictures[data.PathKey(sprite.Sheet)]; picture != nil {
		l = s.newLook(picture, sprite, collider, animation)
	}
	s.looks.known[key] = l
	return l
}

// restyled returns the look of a sprite that a script has set, or with none the usual one.
func (s *Scene) restyled(usual *look, sprite *data.Sprite, collider *data.Collider) *look {
	const mostKept = 4096 // a script may give each of a horde a new tint in every tick
	if sprite == nil {
		return usual
	}
	key := ownLookKey{*sprite, collider}
	l, known := s.looks.own[key]
	if known {
		return l
	}
	if len(s.looks.own) >= mostKept {
		clear(s.looks.own)
	}
	if picture := s.bundle.Pictures[data.PathKey(sprite.Sheet)]; picture != nil {
		l = s.newLook(picture, sprite, collider, sprite.Animation)
	}
	s.looks.own[key] = l
	return l
}

func (s *Scene) newLook(picture *mods.Picture, sprite *data.Sprite, collider *data.Collider, name string) *look {
	animation, sheet := picture.Animation(name), s.atlas.Picture(picture.Image)
	key := animationKey{picture, &animation.Frames[0]}
	if s.looks.regions[key] == nil {
		for _, frame := range animation.Frames {
			s.looks.regions[key] = append(s.looks.regions[key], sheet.Frame(picture.Frames[frame]))
		}
	}
	l := &look{
		frames: s.looks.regions[key], animation: animation, fps: s.feel.FPS, tint: sprite.Tint, scale: sprite.Scale,
		upright: s.looks.upright[data.PathKey(sprite.Sheet)], picture: picture, sheet: sheet,
	}
	w, h := l.frames[0].W, l.frames[0].H
	l.anchor, l.girth = vec.V{X: w / 2, Y: h / 2}, w
	if collider != nil {
		anchor := collider.Anchor(picture.Frames[animation.Frames[0]], picture.Resized)
		l.anchor, l.girth = vec.V{X: anchor[0], Y: anchor[1]}, collider.Width
	}
	l.feet, l.girth, l.reach = (h-l.anchor.Y)*l.scale, l.girth*l.scale, max(w, h)*l.scale
	return l
}

// inGuise returns where one of its frames is in a repainted sheet, or with none in its own.
func (l *look) inGuise(frame, guise *gfx.Region) gfx.Region {
	if guise == nil {
		return *frame
	}
	return guise.Part(frame.X-l.sheet.X, frame.Y-l.sheet.Y, frame.W, frame.H)
}

// looping returns the frame of a looping animation at a time.
func (l *look) looping(seconds float64) *gfx.Region {
	return &l.frames[l.animation.Looping(seconds, l.fps)]
}

// once returns the frame of an animation that has run a share of its way.
func (l *look) once(share float32) gfx.Region {
	return l.frames[l.animation.Once(float64(share))]
}

// palette returns some of the picture's own colours, from within its outline.
func (l *look) palette() []data.Color {
	if l.colours != nil {
		return l.colours
	}
	const samples = 16
	img, frame := l.picture.Image, l.picture.Frames[0]
	solid := func(x, y int) bool { return image.Pt(x, y).In(frame) && img.RGBAAt(x, y).A == 0xff }
	l.colours = []data.Color{}
	for y := frame.Min.Y; y < frame.Max.Y; y += max(frame.Dy()/samples, 1) {
		for x := frame.Min.X; x < frame.Max.X; x += max(frame.Dx()/samples, 1) {
			if c := img.RGBAAt(x, y); solid(x, y) && solid(x-1, y) && solid(x+1, y) && solid(x, y-1) && solid(x, y+1) {
				colour := data.Color{R: float32(c.R) / 0xff, G: float32(c.G) / 0xff, B: float32(c.B) / 0xff, A: 1}
				l.colours = append(l.colours, gfx.Times(l.tint, colour))
			}
		}
	}
	return l.colours
}
