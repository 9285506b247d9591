// Package picture decodes PNG sheets and works out their frames.
package picture

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"io"
	"strings"
)

// Limits on a picture.
const (
	MaxSide = 4096
	// MaxFileSize is room for the largest picture with 16-bit colour and no compression.
	MaxFileSize = 130 << 20
	MaxFrames   = 1 << 16
)

// HeaderSize is how much of a file Size needs.
const HeaderSize = 24

const signature = "\x89PNG\r\n\x1a\n\x00\x00\x00\x0dIHDR"

var errCutOff = errors.New("the picture is cut off; save or download it again")

// Size returns a picture's size from the start of its file, and refuses one over the limit.
func Size(content []byte) (image.Point, error) {
	switch start := string(content[:min(len(content), len(signature))]); {
	case len(content) == 0:
		return image.Point{}, errors.New("the file is empty; save the picture again")
	case !strings.HasPrefix(signature, start):
		return image.Point{}, fmt.Errorf("this is %s, whatever its name says; export it as a PNG", describe(start))
	case len(content) < HeaderSize:
		return image.Point{}, errCutOff
	}
	width, height := binary.BigEndian.Uint32(content[16:]), binary.BigEndian.Uint32(content[20:])
	if width > MaxSide || height > MaxSide {
		return image.Point{}, fmt.Errorf("the picture is %d×%d, over the limit of %d×%d; scale it down or split it", width, height, MaxSide, MaxSide)
	}
	return image.Pt(int(width), int(height)), nil
}

func describe(start string) string {
	for prefix, name := range map[string]string{"\xff\xd8": "a JPEG", "GIF8": "a GIF", "BM": "a BMP", "RIFF": "a WebP"} {
		if strings.HasPrefix(start, prefix) {
			return name + " and not a PNG"
		}
	}
	return "not a PNG"
}

// Decode returns a picture that is at least 1×1, with its origin at 0,0.
func Decode(content []byte) (*image.RGBA, error) {
	if _, err := Size(content); err != nil {
		return nil, err
	}
	decoded, err := png.Decode(bytes.NewReader(content))
	switch {
	case errors.Is(err, io.ErrUnexpectedEOF) || err != nil && !bytes.Contains(content, []byte("IEND")):
		return nil, errCutOff
	case err != nil:
		return nil, fmt.Errorf("the picture is damaged (%w); save or download it again", err)
	}
	if rgba, ok := decoded.(*image.RGBA); ok {
		return rgba, nil
	}
	rgba := image.NewRGBA(decoded.Bounds())
	draw.Draw(rgba, rgba.Bounds(), decoded, image.Point{}, draw.Src)
	return rgba, nil
}
