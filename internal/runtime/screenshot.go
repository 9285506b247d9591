package runtime

import (
	"image"
	"image/png"
	"io"

	"duskward/internal/disk"

	"github.com/hajimehoshi/ebiten/v2"
)

func readPicture(screen *ebiten.Image) *image.RGBA {
	picture := image.NewRGBA(screen.Bounds())
	screen.ReadPixels(picture.Pix)
	for alpha := 3; alpha < len(picture.Pix); alpha += 4 {
		picture.Pix[alpha] = 0xff // as the window shows it, on black
	}
	return picture
}

func savePicture(fsys disk.FS, picture *image.RGBA, path string) error {
	return fsys.Write(path, func(to io.Writer) error { return png.Encode(to, picture) })
}
