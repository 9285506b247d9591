package sound

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"

	"github.com/go-audio/riff"
)

// wavFormat is the layout of the chunk "fmt ". The fields after Bits are there only if Encoding is wavExtensible.
type wavFormat struct {
	Encoding, Channels uint16
	Rate, _            uint32
	FrameSize, Bits    uint16
	_                  [8]byte
	InnerEncoding      uint16
}

// The values of Encoding.
const (
	wavPCM, wavFloat, wavALaw, wavMuLaw, wavExtensible = 1, 3, 6, 7, 0xfffe
	wavMicrosoftADPCM, wavIMAADPCM                     = 2, 0x11
)

// wavKinds are the ways that a WAV begins. The later two keep their sizes in a chunk "ds64".
var wavKinds = []string{"RIFF", "RF64", "BW64"}

// unknownSize is the least of the sizes that converters put in the header when they write to a pipe.
const unknownSize = 0x7fff_0000

// readWAV takes only the chunks from a library: the WAV decoders built on it cannot tell floats from integers in the
// extensible header that ffmpeg writes, and allocate whatever size a damaged chunk claims.
func readWAV(content []byte) (*Sound, error) {
	file := bytes.NewReader(content)
	chunks := riff.New(file)
	kind, fileSize, err := chunks.IDnSize()
	var holds [4]byte
	if _, holdsErr := io.ReadFull(file, holds[:]); !slices.Contains(wavKinds, string(kind[:])) ||
		errors.Join(err, holdsErr) == nil && holds != riff.WavFormatID {
		return nil, errors.New("is some other kind of file")
	}
	var format wavFormat
	var statedFrames int64
	longSize := uint64(math.MaxUint64) // of the samples, in a file whose other sizes are all unknownSize
	for file.Len() > 0 {
		id, size, err := chunks.IDnSize()
		body := content[len(content)-file.Len():]
		// A recorder that was stopped early leaves a header that counts no samples.
		neverCounted := size == 0 && int64(fileSize) < int64(len(content)-len(body))
		switch {
		case id == riff.DataFormatID && (size >= unknownSize || neverCounted):
			return format.sound(body[:min(uint64(len(body)), longSize)], statedFrames)
		case err != nil || int64(size) > int64(len(body)):
			return nil, errCutOff
		case id == riff.DataFormatID:
			return format.sound(body[:size], statedFrames)
		case string(id[:]) == "fact" && size >= 4:
			statedFrames = int64(binary.LittleEndian.Uint32(body))
		case string(id[:]) == "ds64" && size >= 16:
			longSize = cmp.Or(binary.LittleEndian.Uint64(body[8:]), longSize)
		case id == riff.FmtID:
			padded := make([]byte, binary.Size(format))
			copy(padded, body[:size])
			_, _ = binary.Decode(padded, binary.LittleEndian, &format) // it has the right length
		}
		file.Reset(body[min(int(size+size%2), len(body)):])
	}
	return nil, errCutOff
}

func (f wavFormat) sound(samples []byte, statedFrames int64) (*Sound, error) {
	if f.Encoding == wavExtensible {
		f.Encoding = f.InnerEncoding
	}
	channels := int(f.Channels)
	if channels < 1 || channels > maxChannels {
		return nil, fmt.Errorf("has %d channels, and must have from 1 to %d", channels, maxChannels)
	}
	if codec, known := adpcms[f.Encoding]; known {
		return codec.sound(f, samples, statedFrames)
	}
	width := (int(f.Bits) + 7) / 8
	convert := sampleReader(f.Encoding, width)
	if convert == nil {
		return nil, errors.New("is compressed, as with GSM or MP3, and must hold PCM, ADPCM or float samples")
	}
	open := func() (decoder, error) {
		rest, moment := samples, make([]float32, channels)
		return func(frames []frame) ([]frame, error) {
			for range blockFrames {
				if len(rest) < width*channels {
					return frames, io.EOF
				}
				for i := range moment {
					moment[i], rest = convert(rest[:width]), rest[width:]
				}
				frames = append(frames, downmix(moment))
			}
			return frames, nil
		}, nil
	}
	return &Sound{Rate: int(f.Rate), length: int64(len(samples) / (width * channels)), open: open}, nil
}

// sampleReader returns the function that reads a sample of so many bytes, or nil if there is none.
func sampleReader(encoding uint16, width int) func([]byte) float32 {
	switch {
	case encoding == wavPCM && width == 1:
		return func(b []byte) float32 { return float32(b[0])/0x80 - 1 }
	case encoding == wavPCM && width > 1: // the top 16 bits come last
		return func(b []byte) float32 { return float32(int16(binary.LittleEndian.Uint16(b[width-2:]))) / 0x8000 }
	case encoding == wavFloat && width == 4:
		return func(b []byte) float32 { return clip(float64(math.Float32frombits(binary.LittleEndian.Uint32(b)))) }
	case encoding == wavFloat && width == 8:
		return func(b []byte) float32 { return clip(math.Float64frombits(binary.LittleEndian.Uint64(b))) }
	case encoding == wavALaw && width == 1:
		return aLaw
	case encoding == wavMuLaw && width == 1:
		return muLaw
	}
	return nil
}

// clip keeps a sample in range. One NaN would silence the whole mix.
func clip(sample float64) float32 {
	if math.IsNaN(sample) {
		return 0
	}
	return float32(min(max(sample, -1), 1))
}

// aLaw and muLaw expand the samples of G.711: a sign, three bits of exponent and four of mantissa.
func aLaw(b []byte) float32 {
	bits := int(b[0] ^ 0x55)
	size := bits&0xf<<4 + 8
	if exponent := bits >> 4 & 7; exponent > 0 {
		size = (size + 0x100) << (exponent - 1)
	}
	return float32(size*(bits>>7*2-1)) / 0x8000
}

func muLaw(b []byte) float32 {
	const bias = 0x84
	bits := int(^b[0])
	size := (bits&0xf<<3+bias)<<(bits>>4&7) - bias
	return float32(size*(1-bits>>7*2)) / 0x8000
}
