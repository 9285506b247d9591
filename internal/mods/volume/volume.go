// Package volume lists and reads the files of a folder, a zip, a pack or an fs.FS alike.
// Junk is left out, and nothing that is listed lies outside the volume.
package volume

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"slices"
	"strings"
)

// Volume is a listing. It is not changed once made, and may be read from several goroutines.
type Volume struct {
	// Files is sorted by path.
	Files []File
	// Problems names what was left out, other than junk.
	Problems []Problem
	// Folders holds the real folders in which a change to the volume would show.
	Folders []string
}

// File is one file of a volume.
type File struct {
	// Path has forward slashes and is spelled as it was found.
	Path string
	Stamp

	// linksTo is where in the folder the file really lies, if a link leads to it.
	linksTo string
	open    func() (io.ReadCloser, error)
}

// Text returns a file that lies in no volume.
func Text(path, text string) File {
	open := func() (io.ReadCloser, error) { return io.NopCloser(strings.NewReader(text)), nil }
	return File{Path: path, Stamp: Stamp{Size: int64(len(text))}, open: open}
}

// Problem is a file or folder that cannot be used.
type Problem struct {
	Path string
	Err  error
}

// ErrTooLarge is what Read returns for a file over the limit that it was given.
var ErrTooLarge = errors.New("the file is too large")

// Read returns the file's content. It refuses a file over the limit without reading it.
func (f File) Read(limit int64) ([]byte, error) {
	if f.Size > limit {
		return nil, ErrTooLarge
	}
	content, err := f.Head(limit + 1)
	if int64(len(content)) > limit { // it has grown since it was listed
		return nil, ErrTooLarge
	}
	return content, err
}

// Head returns the file's first n bytes, or all of a shorter one.
func (f File) Head(n int64) ([]byte, error) {
	from, err := f.open()
	if err != nil {
		return nil, Cause(err)
	}
	defer func() { _ = from.Close() }()
	content := bytes.NewBuffer(make([]byte, 0, min(f.Size, n)+bytes.MinRead))
	_, err = content.ReadFrom(io.LimitReader(from, n))
	return content.Bytes(), Cause(err)
}

// Paths returns the path of each file.
func (v *Volume) Paths() []string {
	paths := make([]string, len(v.Files))
	for i, f := range v.Files {
		paths[i] = f.Path
	}
	return paths
}

// Find returns the file with exactly this path.
func (v *Volume) Find(path string) (File, bool) {
	i, found := slices.BinarySearchFunc(v.Files, path, func(f File, path string) int { return strings.Compare(f.Path, path) })
	if !found {
		return File{}, false
	}
	return v.Files[i], true
}

// Put adds or replaces a file in a volume that is still being made.
func (v *Volume) Put(path string, content []byte) {
	open := func() (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(content)), nil }
	v.Files = slices.DeleteFunc(v.Files, func(f File) bool { return f.Path == path })
	v.Files = append(v.Files, File{Path: path, Stamp: Stamp{Size: int64(len(content))}, open: open})
	v.sort()
}

func (v *Volume) sort() *Volume {
	slices.SortStableFunc(v.Files, func(a, b File) int { return strings.Compare(a.Path, b.Path) })
	slices.SortStableFunc(v.Problems, func(a, b Problem) int { return strings.Compare(a.Path, b.Path) })
	return v
}

func (v *Volume) refuse(path string, err error) {
	v.Problems = append(v.Problems, Problem{path, Cause(err)})
}

// Cause strips the system's path from an error, for a message that names the file its own way.
func Cause(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	return err
}
