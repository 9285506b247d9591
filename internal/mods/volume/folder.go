package volume

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"duskward/internal/disk"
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

// ListFolder lists a folder. With ErrTooMany it still returns the Folders that it saw.
func ListFolder(fsys disk.FS, dir string, links Links) (*Volume, error) {
	root, err := fsys.Real(dir)
	if err != nil {
		return &Volume{}, Cause(err)
	}
	w := walker{Volume: &Volume{}, fs: fsys, root: root, links: links}
	if err := w.walk("", []string{root}); err != nil {
		return &Volume{Folders: w.Folders}, Cause(err)
	}
	return w.sort(), nil
}

type walker struct {
	*Volume
	fs    disk.FS
	root  string
	links Links
}

// walk lists the last folder of trail, which holds the real folders that led to it.
func (w *walker) walk(prefix string, trail []string) error {
	dir := trail[len(trail)-1]
	entries, err := w.fs.ReadDir(dir)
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
	fsys, root, inRoot := w.fs, w.root, w.inRoot(target)
	file := File{Path: name, Stamp: StampOf(info), open: func() (io.ReadCloser, error) { return fsys.Open(target) }}
	if w.links == LinksInside {
		// The root also holds against a link that is made or changed after this listing.
		file.open = func() (io.ReadCloser, error) { return fsys.OpenInRoot(root, inRoot) }
		if inRoot != name {
			file.linksTo = inRoot
		}
	}
	w.Files = append(w.Files, file)
	return nil
}

// inRoot returns a real path as seen from the root, or "" if it lies outside.
func (w *walker) inRoot(target string) string {
	relative, err := filepath.Rel(w.root, target)
	relative = filepath.ToSlash(relative)
	if err != nil || strings.HasPrefix(relative+"/", "../") {
		return ""
	}
	return relative
}

// follow resolves a link itself, since an os.Root neither says where one leads nor follows one that is absolute.
func (w *walker) follow(link string) (string, fs.FileInfo, error) {
	target, err := w.fs.Real(link)
	if err != nil {
		return "", nil, errors.New("the link leads nowhere; mend or remove it")
	}
	if w.links == LinksInside && w.inRoot(target) == "" {
		return "", nil, errLinkLeaves
	}
	info, err := w.fs.Stat(target)
	if err == nil && !info.IsDir() {
		w.Folders = append(w.Folders, filepath.Dir(target))
	}
	return target, info, err
}
