package pak

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"

	"duskward/internal/mods/filename"
)

// Entry is one file of a pack.
type Entry struct {
	// Name has forward slashes and cannot leave a folder that it is joined to.
	Name             string
	Size, StoredSize int64
	// CRC is the CRC-32 of the content.
	CRC uint32

	offset    int64
	storedCRC uint32
	method    uint16
}

// Reader is an open pack. It may be used from several goroutines.
type Reader struct {
	Version int
	Key     string
	Entries []Entry

	from io.ReaderAt
}

// Open reads and checks a pack's index, and none of its files.
func Open(from io.ReaderAt, size int64) (*Reader, error) {
	head := make([]byte, min(size, headerSize+MaxKey))
	if err := readAt(from, head, 0); err != nil {
		return nil, err
	}
	h, err := readHeader(head)
	if err != nil {
		return nil, err
	}
	start := int64(headerSize) + int64(h.KeyLength)
	var t trailer
	err = binary.Read(io.NewSectionReader(from, max(size-trailerSize, 0), trailerSize), order, &t)
	end := size - trailerSize - int64(t.IndexSize)
	switch {
	case err != nil || t.Magic != endMagic:
		return nil, damaged("it is cut off or its end is changed")
	case t.Count > MaxFiles:
		return nil, ErrTooMany
	case h.KeyLength > MaxKey || end < start || t.IndexSize > t.Count*(recordSize+filename.MaxLength):
		return nil, damaged("its index does not fit in it")
	}
	index := make([]byte, t.IndexSize)
	if err := readAt(from, index, end); err != nil {
		return nil, err
	}
	if indexCRC(head[:start], index) != t.CRC {
		return nil, damaged("its index does not match its checksum")
	}
	r := &Reader{Version: int(h.Version), Key: string(head[headerSize:start]), from: from}
	xor(index, r.Key, 0)
	if r.Entries, err = readIndex(index, int(t.Count), start, end); err != nil {
		return nil, err
	}
	return r, nil
}

func readHeader(head []byte) (h header, err error) {
	_, err = binary.Decode(head, order, &h)
	switch {
	case len(head) == 0:
		return h, damaged("the file is empty")
	case bytes.HasPrefix(head, []byte("PK")):
		return h, errors.New("this is a zip, not a pack; rename it to end in .zip")
	case !bytes.HasPrefix(magic[:], head[:min(len(head), len(magic))]):
		return h, errors.New("this is not a Duskward pack, or its start is damaged; make one with assetpack")
	case err != nil:
		return h, damaged("it is cut off")
	case h.Version > Version:
		return h, fmt.Errorf("the pack has format version %d, newer than the %d that this program reads; update the game", h.Version,
			Version)
	case h.Version == 0:
		return h, damaged("there is no format version 0")
	}
	return h, nil
}

// readIndex decodes the records of the files that lie between offset and end.
func readIndex(index []byte, count int, offset, end int64) ([]Entry, error) {
	var entries []Entry
	var names []string
	var total int64
	for range count {
		var r record
		if _, err := binary.Decode(index, order, &r); err != nil || int(r.NameLength) > len(index)-recordSize {
			return nil, damaged("its index ends early")
		}
		name := string(index[recordSize:][:r.NameLength])
		index = index[recordSize+len(name):]
		total += int64(r.Size)
		if total > MaxTotal {
			return nil, ErrTooLarge
		}
		if r.Method > deflated || r.StoredSize > r.Size || r.Method == stored && r.StoredSize != r.Size {
			return nil, damaged("the index entry of %.200q makes no sense", name)
		}
		entries = append(entries, Entry{name, int64(r.Size), int64(r.StoredSize), r.CRC, offset, r.StoredCRC, r.Method})
		names = append(names, name)
		offset += int64(r.StoredSize)
	}
	if len(index) > 0 || offset != end {
		return nil, damaged("its index does not match its size")
	}
	return entries, CheckNames(names)
}

func readAt(from io.ReaderAt, p []byte, offset int64) error {
	_, err := io.ReadFull(io.NewSectionReader(from, offset, int64(len(p))), p)
	return err
}
