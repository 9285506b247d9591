package picture

import (
	"image"
	"image/draw"
	"math"
	"slices"
)

// isWhole reports whether a frame can be drawn straight from the exported picture.
func isWhole(frame []cel) bool {
	c := frame[0]
	return len(frame) == 1 && !c.rotated && c.at == image.Point{} && c.size == c.source.Size()
}

// layOut sets Frames and Restored, and reports whether the restored picture is within the limit.
func (a *Atlas) layOut() bool {
	if !slices.ContainsFunc(a.cels, func(frame []cel) bool { return !isWhole(frame) }) {
		for _, frame := range a.cels {
			a.Frames = append(a.Frames, frame[0].source)
		}
		return true
	}
	pixels := 0.0
	for _, frame := range a.cels {
		pixels += float64(frame[0].size.X * frame[0].size.Y)
	}
	width := int(min(1.25*math.Sqrt(pixels), MaxSide)) // about square, to fit the page that sprites share
	var at image.Point
	for _, frame := range a.cels {
		if at.X > 0 && at.X+frame[0].size.X > width {
			at = image.Pt(0, a.Restored.Y)
		}
		place := image.Rectangle{at, at.Add(frame[0].size)}
		a.Frames = append(a.Frames, place)
		a.Restored = image.Pt(max(a.Restored.X, place.Max.X), max(a.Restored.Y, place.Max.Y))
		at.X = place.Max.X
	}
	return a.Restored.Y <= MaxSide
}

// Fits reports whether every frame lies inside an exported picture of the given size.
func (a *Atlas) Fits(size image.Point) bool {
	return !slices.ContainsFunc(slices.Concat(a.cels...), func(c cel) bool { return !c.source.In(image.Rectangle{Max: size}) })
}

// RestoreWork returns how many pixels Restore makes or copies, whichever is more.
func (a *Atlas) RestoreWork() (pixels int64) {
	for _, c := range slices.Concat(a.cels...) {
		pixels += int64(c.source.Dx() * c.source.Dy())
	}
	return max(pixels, int64(a.Restored.X*a.Restored.Y))
}

// Restore undoes trimming, rotation and splitting, so that nothing that draws a frame has to know of them.
func (a *Atlas) Restore(exported *image.RGBA) *image.RGBA {
	sheet := image.NewRGBA(image.Rectangle{Max: a.Restored})
	for i, frame := range a.cels {
		target := sheet.SubImage(a.Frames[i]).(*image.RGBA)
		for _, c := range frame {
			part := exported.SubImage(c.source).(*image.RGBA)
			if c.rotated {
				part = turnedLeft(part)
			}
			corner := target.Rect.Min.Add(c.at)
			draw.Draw(target, image.Rectangle{corner, corner.Add(part.Rect.Size())}, part, part.Rect.Min, draw.Over)
		}
	}
	return sheet
}

func turnedLeft(part *image.RGBA) *image.RGBA {
	turned := image.NewRGBA(image.Rect(0, 0, part.Rect.Dy(), part.Rect.Dx()))
	for y := range turned.Rect.Dy() {
		for x := range turned.Rect.Dx() {
			turned.SetRGBA(x, y, part.RGBAAt(part.Rect.Max.X-1-y, part.Rect.Min.Y+x))
		}
	}
	return turned
}
