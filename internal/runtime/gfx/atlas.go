// Package gfx puts pictures on the graphics card, and draws them in as few calls as it can.
package gfx

import (
	"image"
	"image/color"
	"image/draw"

	"github.com/hajimehoshi/ebiten/v2"

	"duskward/internal/asset/font"
	"duskward/internal/asset/shader"
	"duskward/internal/mods"
)

// Region is a part of a texture.
type Region struct {
	texture    *ebiten.Image
	X, Y, W, H float32
}

// Part returns a rectangle of the region.
func (r Region) Part(x, y, w, h float32) Region { return Region{r.texture, r.X + x, r.Y + y, w, h} }

// Frame returns a rectangle of the region.
func (r Region) Frame(frame image.Rectangle) Region {
	return r.Part(float32(frame.Min.X), float32(frame.Min.Y), float32(frame.Dx()), float32(frame.Dy()))
}

const (
	pageSize = 2048
	// A picture with a side over largest gets a texture of its own.
	largest = 1024
	// gutter keeps filtering from reaching a neighbour.
	gutter = 2
)

// Atlas packs pictures and glyphs into one texture, each when it is first drawn.
type Atlas struct {
	// Epoch rises whenever regions handed out before are no longer valid.
	Epoch int
	// White is a plain white dot.
	White Region

	page         *ebiten.Image
	x, y, bottom int // the shelf being filled
	overflowed   bool

	bundle   *mods.Bundle
	pictures map[*image.RGBA]Region
	own      map[*image.RGBA]*ebiten.Image
	// vacant holds the places of pictures that a reload has replaced, for their successors.
	vacant  map[image.Point][]Region
	glyphs  map[*font.Glyph]glyph
	dyed    map[dyedKey]*image.RGBA
	shaders map[*shader.Program]*ebiten.Shader
}

// NewAtlas returns an empty atlas.
func NewAtlas() *Atlas {
	a := &Atlas{
		page:    NewLayer(pageSize, pageSize),
		dyed:    map[dyedKey]*image.RGBA{},
		shaders: map[*shader.Program]*ebiten.Shader{},
		own:     map[*image.RGBA]*ebiten.Image{},
	}
	a.empty()
	return a
}

// NewLayer returns a texture of its own, to draw on.
func NewLayer(w, h int) *ebiten.Image {
	return ebiten.NewImageWithOptions(image.Rect(0, 0, w, h), &ebiten.NewImageOptions{Unmanaged: true})
}

func (a *Atlas) empty() {
	a.x, a.y, a.bottom, a.overflowed = 0, 0, 0, false
	a.pictures, a.vacant, a.glyphs = map[*image.RGBA]Region{}, map[image.Point][]Region{}, map[*font.Glyph]glyph{}
	white := image.NewRGBA(image.Rect(0, 0, 3, 3))
	draw.Draw(white, white.Rect, image.NewUniform(color.White), image.Point{}, draw.Src)
	a.White = a.add(white).Part(1, 1, 1, 1)
}

// Use lets go of the pictures, glyphs and shaders that a bundle no longer has. Call it between frames.
func (a *Atlas) Use(bundle *mods.Bundle) {
	if bundle == a.bundle {
		return
	}
	// Glyphs are too many sizes to reuse their places, so new fonts start the page afresh.
	a.overflowed = a.overflowed || (a.bundle != nil && !a.bundle.Fonts.Equal(bundle.Fonts))
	a.bundle = bundle
	a.Epoch++
	a.dropShaders()
	clear(a.dyed)
	live := make(map[*image.RGBA]bool, len(bundle.Pictures))
	for _, picture := range bundle.Pictures {
		live[picture.Image] = true
	}
	for img, texture := range a.own {
		if !live[img] || a.overflowed {
			texture.Deallocate()
			delete(a.own, img)
		}
	}
	if a.overflowed {
		a.page.Clear()
		a.empty()
	}
	for img, region := range a.pictures {
		if !live[img] {
			a.vacant[img.Rect.Size()] = append(a.vacant[img.Rect.Size()], region)
			delete(a.pictures, img)
		}
	}
}

// Textures returns how many textures the atlas holds.
func (a *Atlas) Textures() int { return 1 + len(a.own) }

// Picture returns where a picture is.
func (a *Atlas) Picture(img *image.RGBA) Region {
	region, known := a.pictures[img]
	switch {
	case known:
		return region
	case max(img.Rect.Dx(), img.Rect.Dy()) > largest || a.own[img] != nil:
		return a.Alone(img)
	}
	region = a.add(img)
	if region.texture == nil {
		return a.Alone(img)
	}
	a.pictures[img] = region
	return region
}

// Alone is Picture on a texture of the picture's own, as repeating it needs.
func (a *Atlas) Alone(img *image.RGBA) Region {
	if a.own[img] == nil {
		a.own[img] = ebiten.NewImageFromImage(img)
	}
	return Whole(a.own[img])
}

// Whole returns all of a texture.
func Whole(texture *ebiten.Image) Region {
	return Region{texture: texture}.Frame(texture.Bounds())
}

// add copies a picture to the page. The region has no texture if the page is full.
func (a *Atlas) add(img *image.RGBA) Region {
	size := img.Rect.Size()
	var at image.Point
	if vacant := a.vacant[size]; len(vacant) > 0 {
		at, a.vacant[size] = image.Pt(int(vacant[0].X), int(vacant[0].Y)), vacant[1:]
	} else {
		if a.x+size.X > pageSize {
			a.x, a.y = 0, a.bottom
		}
		if a.y+size.Y > pageSize {
			a.overflowed = true
			return Region{}
		}
		at = image.Pt(a.x, a.y)
		a.x, a.bottom = a.x+size.X+gutter, max(a.bottom, a.y+size.Y+gutter)
	}
	a.page.SubImage(image.Rectangle{at, at.Add(size)}).(*ebiten.Image).WritePixels(img.Pix)
	return Region{a.page, float32(at.X), float32(at.Y), float32(size.X), float32(size.Y)}
}
