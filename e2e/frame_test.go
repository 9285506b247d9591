package e2e

import (
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"testing"
)

// frame is what the game has shown.
type frame struct{ *image.RGBA }

func readFrame(path string) (frame, error) {
	file, err := os.Open(path)
	if err != nil {
		return frame{}, err
	}
	defer file.Close() //nolint:errcheck // it was only read
	picture, err := png.Decode(file)
	if err != nil {
		return frame{}, err
	}
	f := frame{image.NewRGBA(picture.Bounds())}
	draw.Draw(f, f.Rect, picture, f.Rect.Min, draw.Src)
	return f, nil
}

// shot saves the frame, if DUSKWARD_SHOTS names a folder.
func (f frame) shot(t testing.TB, name string) {
	t.Helper()
	if folder := os.Getenv("DUSKWARD_SHOTS"); folder != "" {
		must(t, os.MkdirAll(folder, 0o755))
		file, err := os.Create(filepath.Join(folder, name+".png"))
		must(t, err)
		f.writeTo(t, file)
	}
}

// keep saves the frame past the end of a test that fails, and returns where.
func (f frame) keep(t testing.TB) string {
	t.Helper()
	file, err := os.CreateTemp("", "duskward-failed-*.png")
	must(t, err)
	f.writeTo(t, file)
	return file.Name()
}

func (f frame) writeTo(t testing.TB, file *os.File) {
	t.Helper()
	must(t, png.Encode(file, f.RGBA))
	must(t, file.Close())
}

// The tests paint sprites in these, which the game's palette does not come near.
var (
	magenta = color.RGBA{R: 0xff, B: 0xff, A: 0xff}
	cyan    = color.RGBA{G: 0xff, B: 0xff, A: 0xff}
)

// pixelsOf returns the pixels that are of one of the tests' paints, in whatever light.
func (f frame) pixelsOf(paint color.RGBA) []image.Point {
	var found []image.Point
	for y := range f.Rect.Dy() {
		for x := range f.Rect.Dx() {
			c := f.RGBAAt(x, y)
			strong, weak := c.R, c.G
			if paint == cyan {
				strong, weak = weak, strong
			}
			if least := min(strong, c.B); least > 90 && weak < least/5 {
				found = append(found, image.Pt(x, y))
			}
		}
	}
	return found
}

// middleOf returns the median x of some pixels, which a few strays do not move.
func middleOf(pixels []image.Point) int {
	slices.SortFunc(pixels, func(a, b image.Point) int { return a.X - b.X })
	return pixels[len(pixels)/2].X
}
