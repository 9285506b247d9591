package main

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/png"

	"golang.org/x/image/draw"

	"duskward"
	"duskward/internal/data"
	"duskward/internal/data/diag"
	"duskward/internal/mods"
)

// loadIcon returns the window's icon. Content with an error is not released.
func loadIcon() (image.Image, error) {
	bundle := mods.NewLoader(mods.Options{Builtin: duskward.Assets()}).Load()
	if bundle.Diagnostics.Count(diag.Error) > 0 {
		return nil, fmt.Errorf("the base game has errors, such as %s", bundle.Diagnostics.ErrorsFirst()[0])
	}
	icon := bundle.Pictures[data.PathKey(bundle.Content.UI.Icon)]
	if icon == nil {
		return nil, errors.New("ui.icon names no picture")
	}
	return icon.Image.SubImage(icon.Frames[0]), nil
}

// scaled keeps the pixels sharp.
func scaled(icon image.Image, size int) image.Image {
	to := image.NewNRGBA(image.Rect(0, 0, size, size))
	draw.NearestNeighbor.Scale(to, to.Rect, icon, icon.Bounds(), draw.Src, nil)
	return to
}

func iconPNG(icon image.Image, size int) []byte {
	var content bytes.Buffer
	_ = png.Encode(&content, scaled(icon, size)) // cannot fail in memory
	return content.Bytes()
}
