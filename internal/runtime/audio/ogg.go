package audio

import (
	"bytes"
	"encoding/binary"
	"errors"
	"io"

	"github.com/hajimehoshi/ebiten/v2/audio/vorbis"
)

var oggFormat = format{"OGG", checkOGG, nil, func(r io.Reader) (stream, error) { return vorbis.DecodeWithoutResampling(r) }}

// Places in the header of an OGG page.
const oggFlagsAt, oggChecksumAt, oggCountAt = 5, 22, 26

// checkOGG goes through the pages up to the one that ends the stream. The decoder takes a file that is
// cut off for a shorter one, and meets damage only as it plays.
func checkOGG(content []byte) error {
	const endOfStream, firstPacketAt = 4, 28
	switch {
	case !bytes.HasPrefix(content, []byte("OggS")):
		return errors.New("is some other kind of file")
	case bytes.HasPrefix(content[min(firstPacketAt, len(content)):], []byte("OpusHead")):
		return errors.New("holds Opus, and must hold Vorbis")
	}
	for len(content) > oggCountAt {
		size := oggCountAt + 1 + int(content[oggCountAt])
		for _, segment := range content[oggCountAt+1 : min(size, len(content))] {
			size += int(segment)
		}
		switch {
		case size > len(content):
			return errCutOff
		case oggChecksum(content[:size]) != binary.LittleEndian.Uint32(content[oggChecksumAt:]):
			return errors.New("is damaged")
		case content[oggFlagsAt]&endOfStream != 0:
			return nil
		}
		content = content[size:]
	}
	return errCutOff
}

// oggChecksum is a CRC-32 with the high bit first, which hash/crc32 does not offer.
func oggChecksum(page []byte) uint32 {
	var sum uint32
	for i, b := range page {
		if i >= oggChecksumAt && i < oggCountAt {
			b = 0
		}
		sum = sum<<8 ^ oggTable[byte(sum>>24)^b]
	}
	return sum
}

var oggTable = func() (table [256]uint32) {
	const polynomial = 0x04c11db7
	for i := range table {
		sum := uint32(i) << 24
		for range 8 {
			sum = sum<<1 ^ (sum>>31)*polynomial
		}
		table[i] = sum
	}
	return table
}()
