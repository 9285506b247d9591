package volume

import (
	"errors"
	"io"
	"io/fs"
	"strings"

	"duskward/internal/mods/filename"
	"duskward/internal/mods/pak"
)

var errLinkUnchecked = errors.New("this is a link, which cannot be followed from here; copy the file in instead")

// FS lists the folder dir of a file system that is not the disk's, such as the built-in files.
func FS(fsys fs.FS, dir string) (*Volume, error) {
	v := &Volume{}
	seen := 0
	err := fs.WalkDir(fsys, dir, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || path == dir {
			return err
		}
		name := strings.TrimPrefix(path, dir+"/")
		info, err := entry.Info()
		seen++
		switch {
		case len(v.Files) > pak.MaxFiles || seen > 2*pak.MaxFiles:
			return pak.ErrTooMany
		case filename.IsJunk(entry.Name()):
			if entry.IsDir() {
				return fs.SkipDir
			}
		case err != nil:
			v.refuse(name, err)
		case strings.Count(name, "/") >= filename.MaxDepth:
			return errTooDeep
		case entry.IsDir():
		case info.Mode()&fs.ModeSymlink != 0:
			v.refuse(name, errLinkUnchecked)
		case !info.Mode().IsRegular():
			v.refuse(name, ErrNotFile)
		default:
			open := func() (io.ReadCloser, error) { return fsys.Open(path) }
			v.Files = append(v.Files, File{Path: name, Stamp: StampOf(info), open: open})
		}
		return nil
	})
	if err != nil {
		return &Volume{}, Cause(err)
	}
	return v.sort(), nil
}
