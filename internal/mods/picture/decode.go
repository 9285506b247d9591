// Package picture decodes PNG sheets and works out their frames.
package picture

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/draw"
	_ "image/gif" // only so that messages can name this format, and those below
	_ "image/jpeg"
	"image/png"
	"io"
	"strings"

	_ "golang.org/x/image/bmp"
	_ "golang.org/x/image/webp"
)

// Limits on a picture.
const (
	// MaxSide is what every graphics card takes. Ebitengine panics at a larger picture, on a goroutine of its own.
	MaxSide = 4096
	// MaxFileSize is room for the largest picture with 16-bit colour and no compression.
	MaxFileSize = 130 << 20
	MaxFrames   = 1 << 16
)

// ErrCutOff is what Size says of a start that is too short.
var ErrCutOff = errors.New("the picture is cut off; save or download it again")

// Size returns a picture's size from the start of its file, and refuses one over the limit.
func Size(start []byte) (image.Point, error) {
	config, format, err := image.DecodeConfig(bytes.NewReader(start))
	const signatureSize = 8
	switch {
	case len(start) == 0:
		return image.Point{}, errors.New("the file is empty; save the picture again")
	case format != "png" && format != "":
		return image.Point{}, fmt.Errorf("this is a %s and not a PNG, whatever its name says; export it as a PNG", strings.ToUpper(format))
	case errors.Is(err, io.ErrUnexpectedEOF) || len(start) < signatureSize:
		return image.Point{}, ErrCutOff
	case format == "":
		return image.Point{}, errors.New("this is not a PNG, whatever its name says; export it as a PNG")
	case err != nil:
		return image.Point{}, damaged(err)
	case config.Width > MaxSide || config.Height > MaxSide:
		return image.Point{}, fmt.Errorf("the picture is %d×%d, over the limit of %d×%[3]d; scale it down or split it",
			config.Width, config.Height, MaxSide)
	}
	return image.Pt(config.Width, config.Height), nil
}

func damaged(err error) error {
	return fmt.Errorf("the picture is damaged (%w); save or download it again", err)
}

// Decode returns a picture that is at least 1×1, with its origin at 0,0.
func Decode(content []byte) (*image.RGBA, error) {
	if _, err := Size(content); err != nil {
		return nil, err
	}
	decoded, err := png.Decode(bytes.NewReader(content))
	switch {
	case errors.Is(err, io.ErrUnexpectedEOF) || err != nil && !bytes.Contains(content, []byte("IEND")):
		return nil, ErrCutOff
	case err != nil:
		return nil, damaged(err)
	}
	if rgba, ok := decoded.(*image.RGBA); ok {
		return rgba, nil
	}
	rgba := image.NewRGBA(decoded.Bounds())
	draw.Draw(rgba, rgba.Bounds(), decoded, image.Point{}, draw.Src)
	return rgba, nil
}
