package pak

import (
	"bufio"
	"bytes"
	"compress/flate"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"io"
	"slices"
	"strings"

	"duskward/internal/mods/filename"
)

// Write packs the named files, which it reads one at a time. The bytes depend only on the
// names, the contents and the key, which may be empty.
func Write(to io.Writer, names []string, read func(name string) ([]byte, error), key string) error {
	if len(key) > MaxKey {
		return fmt.Errorf("the key is over the limit of %d bytes", MaxKey)
	}
	names = slices.Sorted(slices.Values(names))
	if err := CheckNames(names); err != nil {
		return err
	}
	out := bufio.NewWriter(to) // keeps the first error for Flush
	head := append(encode(header{magic, Version, uint16(len(key))}), key...)
	_, _ = out.Write(head)

	var index []byte
	compressor, _ := flate.NewWriter(nil, flate.DefaultCompression) // fails only for a bad level
	total := 0
	for _, name := range names {
		content, err := read(name)
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		total += len(content)
		if total > MaxTotal {
			return ErrTooLarge
		}
		body, method := compress(compressor, content)
		xor(body, key, 0)
		_, _ = out.Write(body)
		index = append(index, encode(record{
			Size: uint32(len(content)), StoredSize: uint32(len(body)),
			CRC: crc32.ChecksumIEEE(content), StoredCRC: crc32.ChecksumIEEE(body),
			Method: method, NameLength: uint16(len(name)),
		})...)
		index = append(index, name...)
	}
	xor(index, key, 0)
	_, _ = out.Write(index)
	_, _ = out.Write(encode(trailer{uint32(len(names)), uint32(len(index)), indexCRC(head, index), endMagic}))
	return out.Flush()
}

// CheckNames refuses a list of files that would not unpack alike on every system.
func CheckNames(names []string) error {
	if len(names) > MaxFiles {
		return ErrTooMany
	}
	seen := make(map[string]string, len(names))
	for _, name := range names {
		clean, err := filename.Clean(name)
		if err != nil {
			return fmt.Errorf("%.200q: %w", name, err)
		}
		if clean != name {
			return fmt.Errorf("%q must be spelled %q", name, clean)
		}
		if other, taken := seen[strings.ToLower(name)]; taken {
			return fmt.Errorf("%q and %q are one file on Windows and macOS; keep one of them", other, name)
		}
		seen[strings.ToLower(name)] = name
	}
	for _, name := range names {
		for folder := strings.ToLower(name); strings.Contains(folder, "/"); {
			folder = folder[:strings.LastIndexByte(folder, '/')]
			if file, taken := seen[folder]; taken {
				return fmt.Errorf("%q is both a file and a folder; rename one of them", file)
			}
		}
	}
	return nil
}

// compress returns a copy of content in whichever form is smaller.
func compress(compressor *flate.Writer, content []byte) ([]byte, uint16) {
	var b bytes.Buffer // which never fails
	compressor.Reset(&b)
	_, _ = compressor.Write(content)
	_ = compressor.Close()
	if b.Len() < len(content) {
		return b.Bytes(), deflated
	}
	return append(b.Bytes()[:0], content...), stored
}

func encode(fixedSize any) []byte {
	encoded, _ := binary.Append(nil, order, fixedSize) // fails only for a type of no fixed size
	return encoded
}

func indexCRC(head, index []byte) uint32 {
	return crc32.Update(crc32.ChecksumIEEE(head), crc32.IEEETable, index)
}
