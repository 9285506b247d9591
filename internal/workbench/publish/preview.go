package publish

import (
	"bytes"
	"fmt"
	"image"
	_ "image/gif" // the kinds of preview that Steam takes
	_ "image/jpeg"
	"image/png"
	"io"
	"math"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/image/draw"

	"duskward/internal/data"
	"duskward/internal/disk"
	"duskward/internal/mods"
)

const (
	maxPreview = 1_000_000
	// previewSide keeps a made preview under that even if it does not compress at all.
	previewSide  = 480
	mostPictures = 9
)

var previewNames = []string{"preview.png", "preview.jpg", "preview.jpeg", "preview.gif"}

// preview returns the path of the mod's own preview, or else of one that it makes in dir: from the mod's
// own if that is too large, else from its pictures, else from the game's icon.
func preview(fsys disk.FS, dir, content string, mod mods.Mod, bundle *mods.Bundle) (string, error) {
	entries, err := fsys.ReadDir(content)
	if err != nil {
		return "", err
	}
	made := filepath.Join(dir, "preview.png")
	for _, entry := range entries {
		if !slices.Contains(previewNames, strings.ToLower(entry.Name())) {
			continue
		}
		own := filepath.Join(content, entry.Name())
		picture, size, err := readPicture(fsys, own)
		if err != nil {
			return "", fmt.Errorf("%s/%s cannot be the preview: %w", mod.Location, entry.Name(), err)
		} else if size < maxPreview {
			return own, nil
		}
		return made, writeSheet(fsys, made, []image.Image{picture}, draw.CatmullRom)
	}
	frames := firstFrames(bundle, mod.Files)
	if len(frames) == 0 {
		frames = firstFrames(bundle, []string{bundle.Content.UI.Icon})
	}
	return made, writeSheet(fsys, made, frames, draw.NearestNeighbor)
}

func readPicture(fsys disk.FS, path string) (picture image.Image, size int, err error) {
	const mostPixels = 8192 * 8192
	content, err := fsys.ReadFile(path)
	if err != nil {
		return nil, 0, err
	}
	if config, _, _ := image.DecodeConfig(bytes.NewReader(content)); config.Width*config.Height > mostPixels {
		return nil, 0, fmt.Errorf("it is %d×%d; scale it down", config.Width, config.Height)
	}
	picture, _, err = image.Decode(bytes.NewReader(content))
	return picture, len(content), err
}

func firstFrames(bundle *mods.Bundle, paths []string) (frames []image.Image) {
	for _, path := range paths {
		if p := bundle.Pictures[data.PathKey(path)]; p != nil && len(frames) < mostPictures {
			frames = append(frames, p.Image.SubImage(p.Frames[0]))
		}
	}
	return frames
}

// writeSheet sets pictures in a square grid, each as large as fits.
func writeSheet(fsys disk.FS, path string, pictures []image.Image, scaler draw.Scaler) error {
	sheet := image.NewNRGBA(image.Rect(0, 0, previewSide, previewSide))
	across := int(math.Ceil(math.Sqrt(float64(len(pictures)))))
	for i, picture := range pictures {
		cell, size := previewSide/across, picture.Bounds().Size()
		size = size.Mul(cell).Div(max(size.X, size.Y, 1))
		corner := image.Pt(i%across, i/across).Mul(cell).Add(image.Pt(cell, cell).Sub(size).Div(2))
		scaler.Scale(sheet, image.Rectangle{Min: corner, Max: corner.Add(size)}, picture, picture.Bounds(), draw.Src, nil)
	}
	return fsys.Write(path, func(to io.Writer) error { return png.Encode(to, sheet) })
}
