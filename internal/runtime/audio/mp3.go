package audio

import (
	"bytes"
	"encoding/binary"
	"io"

	"github.com/hajimehoshi/ebiten/v2/audio/mp3"
)

var mp3Format = format{"MP3", checkMP3, repackMP3, func(r io.Reader) (stream, error) { return mp3.DecodeWithoutResampling(r) }}

// checkMP3 goes through the frames, as the decoder takes a file that is cut off for a shorter one.
// Whatever is no frame, such as a tag at the end, is left to the decoder.
func checkMP3(content []byte) error {
	tag := id3Size(content)
	if tag > len(content) {
		return errCutOff
	}
	rest := content[tag:]
	if mp3FrameSize(rest) > 0 && statedSize(rest) > uint64(len(content)) {
		return errCutOff
	}
	for size := mp3FrameSize(rest); size > 0; size = mp3FrameSize(rest) {
		if size > len(rest) {
			return errCutOff
		}
		rest = rest[size:]
	}
	return nil
}

// id3Size returns the size of the tag that a file begins with, or 0.
func id3Size(content []byte) int {
	const sizeAt, header = 6, 10
	if len(content) < header || !bytes.HasPrefix(content, []byte("ID3")) {
		return 0
	}
	size := 0
	for _, b := range content[sizeAt:header] {
		size = size<<7 | int(b&0x7f)
	}
	return header + size
}

// mp3FrameSize returns the size of the MPEG 1 or 2 layer III frame that this begins with, or 0.
func mp3FrameSize(frame []byte) int {
	if len(frame) < 3 || frame[0] != 0xff || frame[1]&0xf6 != 0xf2 {
		return 0
	}
	kilobits := [16]int{0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160}[frame[2]>>4]
	if isMPEG1 := frame[1]&8 != 0; isMPEG1 {
		kilobits = [16]int{0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320}[frame[2]>>4]
	}
	// MPEG 2 has half the rate and half the samples, so its frames last as long.
	rate, padding := [4]int{44100, 48000, 32000}[frame[2]>>2&3], int(frame[2]>>1&1)
	if kilobits == 0 || rate == 0 {
		return 0
	}
	const samples = 1152
	return samples*kilobits*1000/8/rate + padding
}

// statedSize returns the size of the sound by the note that most encoders put in the first frame, or 0.
func statedSize(frame []byte) uint64 {
	const latestNote, flagsAt, sizeAt, hasFramesAndSize = 38, 7, 12, 3
	for _, mark := range []string{"Xing", "Info"} {
		at := bytes.Index(frame[:min(latestNote+len(mark), len(frame))], []byte(mark))
		if at >= 0 && len(frame) >= at+sizeAt+4 && frame[at+flagsAt]&hasFramesAndSize == hasFramesAndSize {
			return uint64(binary.BigEndian.Uint32(frame[at+sizeAt:]))
		}
	}
	return 0
}
