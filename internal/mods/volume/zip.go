package volume

import (
	"archive/zip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math"
	"strings"
	"sync/atomic"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"duskward/internal/mods/filename"
	"duskward/internal/mods/pak"
)

// maxZipIndex is room for the longest list of files that is allowed. archive/zip would read any list whole.
const maxZipIndex = pak.MaxFiles * 400

var (
	errNotZip     = errors.New("this is not a zip, or it is cut off; download it again")
	errZipDamaged = errors.New("the zip is damaged here; download it again")
	errZipLink    = errors.New("this is a link, which an archive may not hold; zip the file itself")
	errZipLocked  = errors.New("the zip has a password; unpack it, or zip it again without one")
	errZipMethod  = errors.New("the zip is compressed in a way that the game cannot read; unpack it, or zip it again with Deflate")
)

func listZip(from io.ReaderAt, size int64) (*Volume, error) {
	metered := &meteredReader{from: from}
	metered.left.Store(maxZipIndex)
	archive, err := zip.NewReader(metered, size)
	if _, system := errors.AsType[*fs.PathError](err); system || errors.Is(err, pak.ErrTooMany) {
		return nil, err
	} else if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return nil, errNotZip
	}
	metered.left.Store(math.MaxInt64)

	v := &Volume{}
	var total uint64
	count := 0
	for _, f := range archive.File {
		name, err := zipName(f)
		if name != "" {
			count++
		}
		switch {
		case err != nil:
			return nil, fmt.Errorf("%.200q: %w", f.Name, err)
		case count > pak.MaxFiles:
			return nil, pak.ErrTooMany
		case name == "" || filename.IsJunk(name):
		case f.Flags&1 != 0:
			return nil, errZipLocked
		case f.Method != zip.Store && f.Method != zip.Deflate:
			return nil, errZipMethod
		case f.UncompressedSize64 > pak.MaxTotal-total:
			return nil, pak.ErrTooLarge
		case f.Mode()&fs.ModeSymlink != 0:
			v.refuse(name, errZipLink)
		default:
			total += f.UncompressedSize64
			v.Files = append(v.Files, File{Path: name, Stamp: Stamp{Size: int64(f.UncompressedSize64), crc: f.CRC32}, open: zipOpener(f)})
		}
	}
	return v.sort(), nil
}

// zipName returns the path of a file, and "" for a folder or the icon of one.
func zipName(f *zip.File) (string, error) {
	name := f.Name
	if f.Mode().IsDir() || strings.HasSuffix(name, `\`) || strings.HasSuffix(name, "Icon\r") {
		return "", nil
	}
	if !utf8.ValidString(name) { // as Windows Explorer long wrote them
		name, _ = charmap.CodePage437.NewDecoder().String(name)
	}
	return filename.Clean(name)
}

func zipOpener(f *zip.File) func() (io.ReadCloser, error) {
	return func() (io.ReadCloser, error) {
		from, err := f.Open()
		return zipEntry{from}, zipError(err)
	}
}

type zipEntry struct{ io.ReadCloser }

func (e zipEntry) Read(p []byte) (int, error) {
	n, err := e.ReadCloser.Read(p)
	if errors.Is(err, io.EOF) {
		return n, err
	}
	return n, zipError(err)
}

func zipError(err error) error {
	if _, system := errors.AsType[*fs.PathError](err); err == nil || system {
		return err
	}
	return errZipDamaged
}

type meteredReader struct {
	from io.ReaderAt
	left atomic.Int64
}

func (m *meteredReader) ReadAt(p []byte, offset int64) (int, error) {
	if m.left.Add(-int64(len(p))) < 0 {
		return 0, pak.ErrTooMany
	}
	return m.from.ReadAt(p, offset)
}
