// Package sound decodes sounds and mixes them. It needs no device.
package sound

import (
	"errors"
	"fmt"
	"io"
	"path"
	"strings"
)

// Limits on a sound.
const (
	lowestRate, highestRate = 4000, 384_000
	maxChannels             = 32
)

// How much of a sound is decoded on loading, to find damage: most effects whole, and of a longer sound only the
// beginning, since a game's music is dozens of files.
const checkedFrames, checkedOfLong = 1 << 16, 1 << 12

// Sound is a file that has been checked. It is decoded only as it plays, so it takes no more memory than the file.
type Sound struct {
	// Rate is its frames in a second.
	Rate int
	// length counts frames, and is 0 if the file does not say.
	length     int64
	compressed bool
	// open starts decoding from the beginning.
	open func() (decoder, error)
	// openAt starts at a frame. It is nil for a format that cannot.
	openAt func(index int64) (decoder, error)
}

// Seconds is its length, or 0 if the file does not say.
func (s *Sound) Seconds() float64 { return float64(s.length) / float64(s.Rate) }

// decoder appends the next few frames to a list. At the end it returns io.EOF, with or without frames.
type decoder func([]frame) ([]frame, error)

// frame is one moment of sound: the left and right samples, from -1 to 1.
type frame [2]float32

// blockFrames is about how many frames a decoder gives at once.
const blockFrames = 1024

var errCutOff = errors.New("is cut off")

// formats holds the reader of each ending. A reader's error completes a sentence that starts with "the WAV".
var formats = map[string]func(content []byte) (*Sound, error){"WAV": readWAV, "OGG": readOGG, "MP3": readMP3, "FLAC": readFLAC}

// Decode checks a file, whose format its name tells. It is safe for concurrent use.
func Decode(name string, content []byte) (*Sound, error) {
	format := strings.ToUpper(strings.TrimPrefix(path.Ext(name), "."))
	read := formats[format]
	if read == nil {
		return nil, errors.New("a sound must be a WAV, OGG, MP3 or FLAC")
	}
	sound, err := check(read, content)
	if err != nil {
		return nil, fmt.Errorf("the %s %w; export it again", format, err)
	}
	return sound, nil
}

func check(read func([]byte) (*Sound, error), content []byte) (_ *Sound, err error) {
	defer survive(&err)
	sound, err := read(content)
	if err != nil {
		return nil, err
	}
	if sound.Rate < lowestRate || sound.Rate > highestRate {
		return nil, fmt.Errorf("has a sample rate of %d Hz, and must have from %d to %d", sound.Rate, lowestRate, highestRate)
	}
	if !sound.compressed {
		return sound, nil
	}
	decode, err := sound.open()
	checked := checkedFrames
	if sound.length > checkedFrames {
		checked = checkedOfLong
	}
	var block []frame
	for done := 0; err == nil && done < checked; done += len(block) {
		block, err = decode(block[:0])
	}
	if err != nil && !errors.Is(err, io.EOF) {
		return nil, damaged(err)
	}
	return sound, nil
}

// damaged words a library's error.
func damaged(err error) error {
	if errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, io.EOF) {
		return errCutOff
	}
	return fmt.Errorf("is damaged (%w)", err)
}

// survive turns a decoder's panic into an error. Some damaged files cause one.
func survive(err *error) {
	if cause := recover(); cause != nil {
		*err = fmt.Errorf("is damaged (%v)", cause)
	}
}

// downmix makes a frame from one sample of each channel. The first two are left and right, and any others go to both.
func downmix(samples []float32) frame {
	switch len(samples) {
	case 1:
		return frame{samples[0], samples[0]}
	case 2:
		return frame(samples)
	}
	var others float32
	for _, sample := range samples[2:] {
		others += sample / 2
	}
	scale := 2 / float32(len(samples))
	return frame{(samples[0] + others) * scale, (samples[1] + others) * scale}
}
