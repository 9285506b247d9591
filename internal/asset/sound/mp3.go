package sound

import (
	"bytes"
	"encoding/binary"
	"errors"
	"io"

	"github.com/hajimehoshi/go-mp3"
)

// mp3FrameBytes is what the library gives for one moment: two channels of 16 bits.
const mp3FrameBytes = 4

func readMP3(content []byte) (*Sound, error) {
	content, count, err := withoutTags(content)
	if err != nil {
		return nil, err
	}
	const mostPadding = 0xfff + 1152
	skip, length := encoderPadding(content)
	switch found := count*framesPerMP3Frame(content) - skip; {
	case found <= 0 || found < length:
		return nil, errCutOff
	case length == 0 || found > length+mostPadding: // as in files joined end to end
		length = found
	}
	content = repackMP3(content)
	d, err := mp3.NewDecoder(struct{ io.Reader }{bytes.NewReader(content)})
	if err != nil {
		return nil, damaged(err)
	}
	open := func() (decoder, error) { return openMP3(content, skip, length) }
	return &Sound{Rate: d.SampleRate(), length: length, compressed: true, open: open}, nil
}

// withoutTags returns only the frames of an MP3, and their count. The library takes some bytes of tags for frames.
func withoutTags(content []byte) (frames []byte, count int64, err error) {
	frames = make([]byte, 0, len(content))
	for inStep := true; len(content) > 0; {
		tag, size := id3Size(content), mp3FrameSize(content)
		switch {
		case inStep && max(tag, size) > len(content):
			return nil, 0, errCutOff
		case tag > 0 && tag <= len(content):
			content, inStep = content[tag:], true
		case size > 0 && size <= len(content) && (inStep || mp3FrameSize(content[size:]) > 0):
			frames, content, inStep = append(frames, content[:size]...), content[size:], true
			count++
		default:
			content, inStep = content[1:], false
		}
	}
	if count == 0 {
		return nil, 0, errors.New("cannot be read, and must hold layer III at 16,000 Hz or more")
	}
	return frames, count, nil
}

// framesPerMP3Frame is twice as many in MPEG 1 as in MPEG 2.
func framesPerMP3Frame(header []byte) int64 { return 576 << (header[1] >> 3 & 1) }

func openMP3(content []byte, skip, length int64) (decoder, error) {
	// Given something that can seek, the library would go through all of it for its length.
	d, err := mp3.NewDecoder(struct{ io.Reader }{bytes.NewReader(content)})
	if err == nil {
		_, err = io.CopyN(io.Discard, d, skip*mp3FrameBytes)
	}
	samples, block := io.LimitReader(d, length*mp3FrameBytes), make([]byte, blockFrames*mp3FrameBytes)
	sample := sampleReader(wavPCM, 2)
	return func(frames []frame) ([]frame, error) {
		n, err := samples.Read(block)
		for rest := block[:n]; len(rest) >= mp3FrameBytes; rest = rest[mp3FrameBytes:] {
			frames = append(frames, frame{sample(rest[:2]), sample(rest[2:4])})
		}
		return frames, err
	}, err
}

// encoderPadding reads the Xing and LAME tags, which most encoders put in a silent first frame and the library ignores.
// It returns how many frames come before the sound and how many it has, each 0 if the file does not say.
func encoderPadding(content []byte) (skip, length int64) {
	const latestTag, flagsAt, hasCount = 38, 7, 1
	const paddingAt, decoderDelay = 21, 529
	first := content[:mp3FrameSize(content)]
	head := first[:min(latestTag+4, len(first))]
	at := max(bytes.Index(head, []byte("Xing")), bytes.Index(head, []byte("Info")))
	if at < 0 || len(first) < at+12 {
		return 0, 0
	}
	perFrame := framesPerMP3Frame(first)
	flags, tag := first[at+flagsAt], first[at+flagsAt+1:]
	if flags&hasCount == 0 {
		return perFrame, 0
	}
	total := int64(binary.BigEndian.Uint32(tag)) * perFrame
	for bit, size := range []int{4, 4, 100, 4} { // the count of frames, of bytes, a seek table and the quality
		tag = tag[min(size*int(flags>>bit&1), len(tag)):]
	}
	if len(tag) < paddingAt+4 || tag[0] == 0 { // no encoder has put its name there
		return perFrame, total
	}
	both := int64(binary.BigEndian.Uint32(tag[paddingAt:]) >> 8)
	before, after := both>>12, both&0xfff
	return perFrame + before + decoderDelay, max(total-before-max(after, decoderDelay), 0)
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
