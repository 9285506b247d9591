// Package audio decodes sounds, mixes them, and plays them if there is a device to play them on.
package audio

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"path"
	"strings"
)

// frameSize is the bytes of one moment of decoded sound: two channels of 16 bits.
const frameSize = 4

// Sounds up to this long are decoded at once. Longer ones are decoded as they play.
const longestDecoded = 8 // seconds

// Sound is a sound that has been checked.
type Sound struct {
	rate int
	// open returns its frames from the start.
	open func() io.Reader
}

type stream interface {
	io.Reader
	Length() int64
	SampleRate() int
}

// format is a kind of sound file.
type format struct {
	name string
	// check finds what the decoder would let pass, or would not explain.
	check func(content []byte) error
	// mend, if set, rewrites a file that has passed the check into one that the decoder gets right.
	mend func(content []byte) []byte
	open func(io.Reader) (stream, error)
}

var errCutOff = errors.New("is cut off")

func formatOf(name string) format {
	switch strings.ToLower(path.Ext(name)) {
	case ".ogg":
		return oggFormat
	case ".mp3":
		return mp3Format
	}
	return wavFormat
}

// Decode is mods.Options.DecodeSound. It gives a *Sound.
func Decode(name string, content []byte) (any, error) {
	f := formatOf(name)
	sound, err := f.decode(content)
	if err != nil {
		return nil, fmt.Errorf("the %s %w; export it again", f.name, err)
	}
	return sound, nil
}

func (f format) decode(content []byte) (_ *Sound, err error) {
	defer survive(&err)
	if err := f.check(content); err != nil {
		return nil, err
	}
	if f.mend != nil {
		content = f.mend(content)
	}
	s, err := f.open(bytes.NewReader(content))
	if err != nil {
		return nil, fmt.Errorf("cannot be read (%w)", err)
	}
	const lowestRate, highestRate = 4000, 192_000
	rate := s.SampleRate()
	if rate < lowestRate || rate > highestRate {
		return nil, fmt.Errorf("has a sample rate of %d Hz, and must have from %d to %d", rate, lowestRate, highestRate)
	}
	if s.Length() > int64(rate*frameSize*longestDecoded) {
		return &Sound{rate, func() io.Reader { return &playback{format: f, content: content} }}, nil
	}
	frames := make([]byte, max(s.Length(), 0))
	if _, err := io.ReadFull(s, frames); err != nil {
		return nil, fmt.Errorf("is damaged (%w)", err)
	}
	return &Sound{rate, func() io.Reader { return bytes.NewReader(frames) }}, nil
}

// playback decodes a long sound as it is read. It opens it only then, so that starting it costs the game's goroutine nothing.
type playback struct {
	format  format
	content []byte
	frames  io.Reader
}

func (p *playback) Read(buffer []byte) (_ int, err error) {
	defer survive(&err)
	if p.frames == nil {
		// Given something that can seek, a decoder first goes through all of it for its length.
		s, err := p.format.open(struct{ io.Reader }{bytes.NewReader(p.content)})
		if err != nil {
			return 0, err
		}
		p.frames = s
	}
	return p.frames.Read(buffer)
}

// survive turns a decoder's panic into an error. Some damaged files cause one.
func survive(err *error) {
	if cause := recover(); cause != nil {
		*err = fmt.Errorf("is damaged (%v)", cause)
	}
}
