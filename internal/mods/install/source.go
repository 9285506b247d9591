package install

import (
	"errors"
	"io"
	"io/fs"
	"path"
	"path/filepath"

	"duskward/internal/disk"
	"duskward/internal/mods/pak"
	"duskward/internal/mods/volume"
)

// maxArchiveSize is room for the most that an archive may unpack to, stored as it is.
const maxArchiveSize = pak.MaxTotal + 64<<20

// source is a file or folder to install.
type source struct {
	// path is empty for what was dropped on the window.
	name, path string
	stat       func() (fs.FileInfo, error)
	open       func() (io.ReadCloser, error)
	list       func() (*volume.Volume, error)
}

func pathSource(fsys disk.FS, path string) source {
	return source{
		name: filepath.Base(path), path: path,
		stat: func() (fs.FileInfo, error) { return fsys.Stat(path) },
		open: func() (io.ReadCloser, error) { return fsys.Open(path) },
		list: func() (*volume.Volume, error) { return volume.ListFolder(fsys, path, volume.LinksInside) },
	}
}

func droppedSource(fsys fs.FS, name string) source {
	return source{
		name: path.Base(name),
		stat: func() (fs.FileInfo, error) { return fs.Stat(fsys, name) },
		open: func() (io.ReadCloser, error) { return fsys.Open(name) },
		list: func() (*volume.Volume, error) { return volume.FS(fsys, name) },
	}
}

func (s source) copyTo(fsys disk.FS, path string) error {
	switch info, err := s.stat(); {
	case err != nil:
		return volume.Cause(err)
	case info.IsDir():
		return s.copyFolder(fsys, path)
	case !info.Mode().IsRegular() || !volume.IsArchive(path):
		return errors.New("a mod is a folder, a .zip or a .pak")
	case info.Size() > maxArchiveSize:
		return pak.ErrTooLarge
	}
	from, err := s.open()
	if err != nil {
		return volume.Cause(err)
	}
	defer func() { _ = from.Close() }()
	return fsys.Write(path, func(to io.Writer) error {
		_, err := io.Copy(to, io.LimitReader(from, maxArchiveSize))
		return err
	})
}

func (s source) copyFolder(fsys disk.FS, path string) error {
	folder, err := s.list()
	if err != nil {
		return err
	}
	if err := folder.Packable(); err != nil {
		return err
	}
	return folder.WriteFolder(fsys, path)
}
