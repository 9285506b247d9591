package pak

import (
	"compress/flate"
	"errors"
	"hash"
	"hash/crc32"
	"io"
)

// Open streams one file. Damage shows as an error from Read, at the latest in place of io.EOF.
func (r *Reader) Open(e Entry) io.Reader {
	c := &checkedReader{entry: e, sum: crc32.NewIEEE(), storedSum: crc32.NewIEEE()}
	c.from = &xorReader{from: io.TeeReader(io.NewSectionReader(r.from, e.offset, e.StoredSize), c.storedSum), key: r.Key}
	if e.method == deflated {
		c.from = flate.NewReader(c.from)
	}
	c.from = io.TeeReader(io.LimitReader(c.from, e.Size+1), c.sum)
	return c
}

// Read returns the content of one file, checked.
func (r *Reader) Read(e Entry) ([]byte, error) { return io.ReadAll(r.Open(e)) }

// Copy writes out one file. What it wrote is only to be trusted if it returns nil.
func (r *Reader) Copy(to io.Writer, e Entry) error {
	_, err := io.Copy(to, r.Open(e))
	return err
}

type checkedReader struct {
	from           io.Reader
	entry          Entry
	size           int64
	sum, storedSum hash.Hash32
}

func (c *checkedReader) Read(p []byte) (int, error) {
	n, err := c.from.Read(p)
	c.size += int64(n)
	_, corrupt := errors.AsType[flate.CorruptInputError](err)
	if corrupt || errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, io.EOF) && !c.matches() {
		return n, damaged("%s does not match its checksum", c.entry.Name)
	}
	return n, err
}

func (c *checkedReader) matches() bool {
	return c.size == c.entry.Size && c.sum.Sum32() == c.entry.CRC && c.storedSum.Sum32() == c.entry.storedCRC
}
