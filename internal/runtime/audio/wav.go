package audio

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"

	"github.com/hajimehoshi/ebiten/v2/audio/wav"
)

var wavFormat = format{"WAV", checkWAV, nil, func(r io.Reader) (stream, error) { return wav.DecodeWithoutResampling(r) }}

func checkWAV(content []byte) error {
	const fileHeader, chunkHeader = 12, 8
	if !bytes.HasPrefix(content, []byte("RIFF")) {
		return errors.New("is some other kind of file")
	}
	for rest := content[min(fileHeader, len(content)):]; len(rest) >= chunkHeader; {
		name, size, body := string(rest[:4]), uint64(binary.LittleEndian.Uint32(rest[4:])), rest[chunkHeader:]
		if size > uint64(len(body)) {
			break
		}
		switch name {
		case "data":
			return nil
		case "fmt ":
			if kind := unplayableSamples(body[:size]); kind != "" {
				return fmt.Errorf("%s, and must be plain 8- or 16-bit PCM, mono or stereo", kind)
			}
		}
		rest = body[min(size+size%2, uint64(len(body))):]
	}
	return errCutOff
}

// unplayableSamples says what a format chunk has that the decoder does not take, if anything.
func unplayableSamples(chunk []byte) string {
	const encodingAt, channelsAt, bitsAt, innerEncodingAt = 0, 2, 14, 24
	const pcm, float, extensible = 1, 3, 0xfffe
	field := func(at int) uint16 {
		if at+2 > len(chunk) {
			return 0
		}
		return binary.LittleEndian.Uint16(chunk[at:])
	}
	encoding := field(encodingAt)
	if encoding == extensible {
		encoding = field(innerEncodingAt)
	}
	switch bits, channels := field(bitsAt), field(channelsAt); {
	case encoding == float:
		return "has float samples"
	case encoding != pcm:
		return "is compressed"
	case bits != 8 && bits != 16:
		return fmt.Sprintf("is %d-bit", bits)
	case channels != 1 && channels != 2:
		return fmt.Sprintf("has %d channels", channels)
	case field(encodingAt) == extensible:
		return "has an extensible header"
	}
	return ""
}
