// Package audio decodes sounds, mixes them, and plays them if there is a device to play them on.
package audio

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"path"
	"strings"

	"github.com/hajimehoshi/ebiten/v2/audio/mp3"
	"github.com/hajimehoshi/ebiten/v2/audio/vorbis"
	"github.com/hajimehoshi/ebiten/v2/audio/wav"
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

func openStream(name string, content []byte) (stream, error) {
	switch strings.ToLower(path.Ext(name)) {
	case ".ogg":
		if !oggIsWhole(content) {
			return nil, errors.New("the OGG is cut off or damaged; export it again")
		}
		s, err := vorbis.DecodeWithoutResampling(bytes.NewReader(content))
		return s, advise(err, "export it again as Ogg Vorbis, mono or stereo")
	case ".mp3":
		s, err := mp3.DecodeWithoutResampling(bytes.NewReader(content))
		return s, advise(err, "export it again as MP3")
	}
	s, err := wav.DecodeWithoutResampling(bytes.NewReader(content))
	return s, advise(err, "a WAV must be 8- or 16-bit PCM, mono or stereo, not 24-bit or float; export it again as 16-bit")
}

func advise(err error, advice string) error {
	if err != nil {
		return fmt.Errorf("%s (%w)", advice, err)
	}
	return nil
}

// oggIsWhole reports whether the last page ends the stream, and is all there. The decoder takes
// a file that is cut off for a shorter one.
func oggIsWhole(content []byte) bool {
	const flagsAt, countAt, endOfStream = 5, 26, 4
	for len(content) > countAt && bytes.HasPrefix(content, []byte("OggS")) {
		size := countAt + 1 + int(content[countAt])
		for _, segment := range content[countAt+1 : min(size, len(content))] {
			size += int(segment)
		}
		if size > len(content) || content[flagsAt]&endOfStream != 0 {
			return size <= len(content)
		}
		content = content[size:]
	}
	return false
}

// Decode is mods.Options.DecodeSound. It gives a *Sound.
func Decode(name string, content []byte) (any, error) {
	s, err := openStream(name, content)
	if err != nil {
		return nil, err
	}
	const lowestRate, highestRate = 4000, 192_000
	rate := s.SampleRate()
	if rate < lowestRate || rate > highestRate {
		return nil, fmt.Errorf("its sample rate is %d Hz; it must be from %d to %d", rate, lowestRate, highestRate)
	}
	cutOff := errors.New("the sound is cut off or damaged; export it again")

	if s.Length() > int64(rate*frameSize*longestDecoded) {
		if _, isWAV := s.(*wav.Stream); isWAV {
			if n, _ := io.Copy(io.Discard, s); n < s.Length() {
				return nil, cutOff
			}
		}
		return &Sound{rate, func() io.Reader {
			again, _ := openStream(name, content) // it has opened before
			return again
		}}, nil
	}
	frames := make([]byte, max(s.Length(), 0))
	if _, err := io.ReadFull(s, frames); err != nil {
		return nil, cutOff
	}
	return &Sound{rate, func() io.Reader { return bytes.NewReader(frames) }}, nil
}
