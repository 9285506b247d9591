package main

import (
	"errors"
	"fmt"
	"strings"
)

// sheet is one PNG file: either frames built from parts, or one picture with its own rows.
type sheet struct {
	path     string
	w, h     int
	flat     bool // no outline
	standing bool // a picture rests on the bottom row instead of being centred
	glow     byte // the letter of a halo that replaces the outline
	frames   []canvas
	rows     grid
}

func parseSheet(words []string) (*sheet, error) {
	if len(words) < 2 {
		return nil, errors.New("expected a path and a size")
	}
	w, h, err := parseSize(words[1])
	if err != nil {
		return nil, err
	}
	s := &sheet{path: words[0] + ".png", w: w, h: h}
	if !strings.HasPrefix(s.path, "Mods/") {
		s.path = spriteDir + s.path
	}
	for _, option := range words[2:] {
		switch option {
		case "flat":
			s.flat = true
		case "flame":
			s.glow = flameRamp[1]
		case "frost":
			s.glow = frostRamp[1]
		case "standing":
			s.standing = true
		default:
			return nil, fmt.Errorf("unknown option %q", option)
		}
	}
	return s, nil
}

// addFrame draws layers separated by "|", back to front.
func (s *sheet) addFrame(lib *library, layers string) error {
	frame := newCanvas(s.w, s.h)
	for layer := range strings.SplitSeq(layers, "|") {
		if err := drawLayer(frame, lib, strings.Fields(layer)); err != nil {
			return err
		}
	}
	s.frames = append(s.frames, s.finish(frame))
	return nil
}

func (s *sheet) finish(frame canvas) canvas {
	if s.flat {
		return frame
	}
	if s.glow != 0 {
		return glowing(frame, palette[s.glow])
	}
	return frame.outlined(palette['0'])
}

func (s *sheet) render() (canvas, error) {
	if len(s.frames) > 0 {
		return strip(s.frames), nil
	}
	if len(s.rows) == 0 {
		return canvas{}, fmt.Errorf("%s has no frames or rows", s.path)
	}
	art := s.rows.canvas()
	if !s.flat {
		art = art.padded()
	}
	if art.w() > s.w || art.h() > s.h {
		return canvas{}, fmt.Errorf("%s needs %dx%d, but is declared %dx%d", s.path, art.w(), art.h(), s.w, s.h)
	}
	top := (s.h - art.h()) / 2
	if s.standing {
		top = s.h - art.h()
	}
	frame := newCanvas(s.w, s.h)
	frame.stamp(art, (s.w-art.w())/2, top)
	return s.finish(frame), nil
}
