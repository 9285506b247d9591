// Package pak reads and writes the game's archive format, which Docs/PACKS.md lays out.
package pak

import (
	"encoding/binary"
	"fmt"
	"io"
)

// Version is the format that Write makes, and the newest that Open reads.
const Version = 1

// Limits on an archive, a zip too.
const (
	MaxFiles = 50_000
	MaxTotal = 1 << 30
)

// MaxKey is the length of the longest XOR key, in bytes.
const MaxKey = 255

// The errors for an archive that is past a limit.
var (
	ErrTooMany  = fmt.Errorf("it holds more than the limit of %d files; split it into several", MaxFiles)
	ErrTooLarge = fmt.Errorf("it unpacks to more than the limit of %d GiB; split it into several", MaxTotal>>30)
)

var (
	order    = binary.LittleEndian
	magic    = [8]byte{'D', 'U', 'S', 'K', 'P', 'A', 'K', 0x1a}
	endMagic = [4]byte{'D', 'A', 'W', 'N'}
)

// header opens the file. The key follows it.
type header struct {
	Magic     [8]byte
	Version   uint16
	KeyLength uint16
}

// record describes one file in the index. The name follows it. It holds no offset: the files
// lie end to end in the order of the index, so no two can share bytes.
type record struct {
	Size, StoredSize uint32
	CRC, StoredCRC   uint32
	Method           uint16
	NameLength       uint16
}

// trailer ends the file, so that a pack that was cut off is known at once.
type trailer struct {
	Count, IndexSize uint32
	// CRC covers the header, the key and the index as stored.
	CRC   uint32
	Magic [4]byte
}

const (
	headerSize  = 12
	recordSize  = 20
	trailerSize = 16
)

// How a file is stored.
const (
	stored   = 0
	deflated = 1
)

// xor applies or removes the key, for bytes that begin at the given offset of a file or the index.
func xor(content []byte, key string, offset int) {
	if key == "" {
		return
	}
	for i := range content {
		content[i] ^= key[(offset+i)%len(key)]
	}
}

type xorReader struct {
	from   io.Reader
	key    string
	offset int
}

func (r *xorReader) Read(p []byte) (int, error) {
	n, err := r.from.Read(p)
	xor(p[:n], r.key, r.offset)
	r.offset += n
	return n, err
}

func damaged(format string, args ...any) error {
	return fmt.Errorf("the pack is damaged: %s; download or build it again", fmt.Sprintf(format, args...))
}
