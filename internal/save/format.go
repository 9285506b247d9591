// Package save keeps what players store: settings, profiles, suspended runs and recordings.
//
// Every file is JSON, gzipped where it is large, and names its format and version. A release opens
// every earlier version, and internal/play/testdata holds a fixture of each. Writes are atomic.
package save

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"duskward/internal/data/parse"
	"duskward/internal/disk"
)

// Format is a kind of file that holds a T.
type Format[T any] struct {
	name    string
	version int
	gzipped bool
	fs      disk.FS
}

// On returns the format for the files of a file system, in place of the machine's own disk.
func (f Format[T]) On(fsys disk.FS) Format[T] {
	f.fs = fsys
	return f
}

// The ways in which a file that exists can fail to open.
var (
	ErrDamaged = errors.New("is damaged")
	ErrNewer   = errors.New("was written by a newer version of the game")
	ErrOther   = errors.New("is another kind of file")
)

// maxSize bounds a file once it is unpacked. A run with every entity there can be takes a quarter of it.
const maxSize = 256 << 20

// ErrTooLarge says that a file would be, or is, too large to be read.
var ErrTooLarge = fmt.Errorf("it is over the limit of %d MiB", maxSize>>20)

type envelope struct {
	Format  string          `json:"format"`
	Version int             `json:"version"`
	Data    json.RawMessage `json:"data"`
}

// Read opens a file. A missing one gives an fs.ErrNotExist.
func (f Format[T]) Read(path string) (*T, error) {
	file, err := f.fs.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close() //nolint:errcheck // only read
	value, err := f.decode(file)
	if err != nil {
		return nil, fmt.Errorf("%s %w", path, err)
	}
	return value, nil
}

func (f Format[T]) decode(r io.Reader) (*T, error) {
	damaged := func(err error) error { return fmt.Errorf("%w, or is no %s file: %w", ErrDamaged, f.name, err) }
	if f.gzipped {
		unpacked, err := gzip.NewReader(r)
		if err != nil {
			return nil, damaged(err)
		}
		r = unpacked
	}
	content, err := io.ReadAll(io.LimitReader(r, maxSize+1))
	if err == nil && len(content) > maxSize {
		err = ErrTooLarge
	}
	if err != nil {
		return nil, damaged(err)
	}
	if !f.gzipped { // people edit these
		text, problem := parse.Text("", content)
		if problem != nil {
			return nil, damaged(errors.New(problem.Message))
		}
		content = []byte(text)
	}

	var e envelope
	switch err := json.Unmarshal(content, &e); {
	case err != nil:
		return nil, damaged(err)
	case e.Format == "" || e.Version < 1 || e.Data == nil:
		return nil, damaged(errors.New("it names no format"))
	case e.Format != f.name:
		return nil, fmt.Errorf("%w: a %.40s file, not a %s file", ErrOther, e.Format, f.name)
	case e.Version > f.version:
		return nil, fmt.Errorf("%w (format %d; this one reads up to %d)", ErrNewer, e.Version, f.version)
	}
	value := new(T)
	if err := json.Unmarshal(e.Data, value); err != nil {
		return nil, damaged(err)
	}
	return value, nil
}

// encode refuses a value that decode would.
func (f Format[T]) encode(value *T) ([]byte, error) {
	data, err := json.Marshal(value)
	if err != nil {
		return nil, err
	}
	content, err := json.Marshal(envelope{f.name, f.version, data})
	if err != nil {
		return nil, err
	}
	content = append(content, '\n')
	switch {
	case len(content) > maxSize:
		return nil, ErrTooLarge
	case !json.Valid(content): // Marshal does not count levels as Unmarshal does
		return nil, errors.New("it is nested too deeply to be read again")
	case !f.gzipped:
		return indented(content), nil
	}
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	_, err = packer.Write(content)
	err = errors.Join(err, packer.Close())
	return packed.Bytes(), err
}

// indented lays valid JSON out for people. What is too large for them stays on one line, since the spaces, which grow with
// the depth, could take it past maxSize.
func indented(content []byte) []byte {
	const largest = 1 << 20
	var laidOut bytes.Buffer
	if len(content) > largest || json.Indent(&laidOut, content, "", "  ") != nil || laidOut.Len() > maxSize {
		return content
	}
	return laidOut.Bytes()
}

// CanWrite returns why Write would refuse a path, or nil.
func (f Format[T]) CanWrite(path string) error {
	if info, err := f.fs.Stat(path); err != nil || (info.Size() == 0 && info.Mode().IsRegular()) {
		return nil
	}
	if _, err := f.Read(path); err != nil {
		return fmt.Errorf("%w; it is left as it is, so choose another name or delete it", err)
	}
	return nil
}

// Write replaces a file all at once, but only with another of its kind: never one that it cannot read.
func (f Format[T]) Write(path string, value *T) error {
	if err := f.CanWrite(path); err != nil {
		return err
	}
	content, err := f.encode(value)
	if err != nil {
		return fmt.Errorf("%s is not written: %w", path, err)
	}
	return f.fs.Write(path, disk.Bytes(content))
}
