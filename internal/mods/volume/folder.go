package volume

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"

	"duskward/internal/mods/filename"
	"duskward/internal/mods/pak"
)

// Links says where the symbolic links in a folder may lead. The folder itself may always be one.
type Links bool

// The choices.
const (
	LinksInside   Links = false
	LinksAnywhere Links = true
)

// ErrNotFile is for a pipe, a socket or a device, the reading of which may never end.
var ErrNotFile = errors.New("this is a pipe, socket or device, not a file; remove it")

var (
	errLinkLeaves = errors.New("the link leads outside the folder, which no link may; copy the file in instead")
	errLinkLoops  = errors.New("the link leads to a folder that holds it; remove it")
	errTooDeep    = fmt.Errorf("folders are nested deeper than the limit of %d", filename.MaxDepth)
)

// Folder lists a folder on disk. With ErrTooMany it still returns the Folders that it saw.
func Folder(dir string, links Links) (*Volume, error) {
	root, err := filepath.Abs(dir)
	if err == nil {
		root, err = filepath.EvalSymlinks(root)
	}
	if err != nil {
		return &Volume{}, Cause(err)
	}
	w := walker{Volume: &Volume{}, root: root, links: links}
	if err := w.walk("", []string{root}); err != nil {
		return &Volume{Folders: w.Folders}, Cause(err)
	}
	return w.sort(), nil
}

type walker struct {
	*Volume
	root  string
	links Links
}

// walk lists the last folder of trail, which holds the real folders that led to it.
func (w *walker) walk(prefix string, trail []string) error {
	dir := trail[len(trail)-1]
	entries, err := os.ReadDir(dir)
	if err != nil {
		return err
	}
	w.Folders = append(w.Folders, dir)
	for _, entry := range entries {
		if filename.IsJunk(entry.Name()) {
			continue
		}
		name := path.Join(prefix, entry.Name())
		err := w.visit(name, filepath.Join(dir, entry.Name()), entry, trail)
		if err != nil && !errors.Is(err, fs.ErrNotExist) { // an editor took it away since ReadDir
			w.refuse(name, err)
		}
		if max(len(w.Files)+len(w.Problems), len(w.Folders)) > pak.MaxFiles {
			return pak.ErrTooMany
		}
	}
	return nil
}

func (w *walker) visit(name, target string, entry fs.DirEntry, trail []string) error {
	info, err := entry.Info()
	if err == nil && info.Mode()&(fs.ModeSymlink|fs.ModeIrregular) != 0 { // a Windows junction is irregular
		target, info, err = w.follow(target)
	}
	switch {
	case err != nil:
		return err
	case info.IsDir() && slices.Contains(trail, target):
		return errLinkLoops
	case info.IsDir() && len(trail) >= filename.MaxDepth:
		return errTooDeep
	case info.IsDir():
		return w.walk(name, append(trail, target))
	case !info.Mode().IsRegular():
		return ErrNotFile
	}
	w.Files = append(w.Files, File{name, StampOf(info), func() (io.ReadCloser, error) { return os.Open(target) }})
	return nil
}

func (w *walker) follow(link string) (string, fs.FileInfo, error) {
	target, err := filepath.EvalSymlinks(link)
	if err != nil {
		return "", nil, errors.New("the link leads nowhere; mend or remove it")
	}
	if inside, err := filepath.Rel(w.root, target); w.links == LinksInside && (err != nil || !filepath.IsLocal(inside)) {
		return "", nil, errLinkLeaves
	}
	info, err := os.Stat(target)
	if err == nil && !info.IsDir() {
		w.Folders = append(w.Folders, filepath.Dir(target))
	}
	return target, info, err
}
