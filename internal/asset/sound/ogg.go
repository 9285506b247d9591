package sound

import (
	"bytes"
	"errors"
	"io"

	"github.com/jfreymuth/oggvorbis"
)

func readOGG(content []byte) (*Sound, error) {
	r, err := oggvorbis.NewReader(bytes.NewReader(content))
	switch {
	case err == nil:
	case errors.Is(err, io.ErrUnexpectedEOF):
		return nil, errCutOff
	default:
		return nil, errors.New("is some other kind of file, such as Opus, or is damaged; it must hold Vorbis, mono or stereo")
	}
	sound := &Sound{Rate: r.SampleRate(), length: r.Length(), compressed: true, open: func() (decoder, error) {
		// Given something that can seek, the library would look for the length again.
		r, err := oggvorbis.NewReader(struct{ io.Reader }{bytes.NewReader(content)})
		if err != nil {
			return nil, err
		}
		return oggDecoder(r), nil
	}}
	if sound.length > 0 {
		sound.openAt = func(index int64) (decoder, error) {
			r, err := oggvorbis.NewReader(bytes.NewReader(content))
			if err != nil {
				return nil, err
			}
			return oggDecoder(r), r.SetPosition(index)
		}
	}
	// Seeking passes every page, and reading verifies the last, so this finds a file that is cut off.
	if err := r.SetPosition(max(sound.length-1, 0)); err != nil {
		return nil, damaged(err)
	}
	if _, err := oggDecoder(r)(nil); err != nil && !errors.Is(err, io.EOF) {
		return nil, damaged(err)
	}
	return sound, nil
}

func oggDecoder(r *oggvorbis.Reader) decoder {
	channels := r.Channels()
	samples := make([]float32, blockFrames*channels)
	return func(frames []frame) ([]frame, error) {
		n, err := r.Read(samples)
		for rest := samples[:n]; len(rest) >= channels; rest = rest[channels:] {
			if channels == 3 || channels > 4 { // Vorbis puts the centre between left and right
				rest[1], rest[2] = rest[2], rest[1]
			}
			mixed := downmix(rest[:channels])
			frames = append(frames, frame{clip(float64(mixed[0])), clip(float64(mixed[1]))})
		}
		return frames, err
	}
}
