// Package memory is a file system that lies in memory, for where there is no disk. It has no links.
package memory

import (
	"bytes"
	"cmp"
	"errors"
	"io/fs"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"duskward/internal/disk"
)

var (
	errNotFolder = errors.New("not a directory")
	errIsFolder  = errors.New("is a directory")
	errNotEmpty  = errors.New("directory not empty")
)

// New returns an empty file system.
func New() disk.FS { return Watched(func() {}) }

// Watched is New that calls changed whenever a file may have come, gone or changed. That must not use the file system.
func Watched(changed func()) disk.FS {
	return disk.New(&driver{root: newFolder(), changed: changed, latest: time.Now()})
}

type driver struct {
	mu    sync.Mutex
	root  *node
	locks sync.Map // of *sync.Mutex, by path

	changed func()
	latest  time.Time
}

// change notes one, and returns its time. No two have the same, though a browser's clock is coarse.
func (d *driver) change() time.Time {
	d.latest = time.Unix(0, max(time.Now().UnixNano(), d.latest.UnixNano()+1))
	d.changed()
	return d.latest
}

// node is a file or a folder. Content is only appended to, so a reader may keep the slice.
type node struct {
	mode     fs.FileMode
	modified time.Time
	content  []byte
	children map[string]*node
}

func newFolder() *node {
	return &node{mode: fs.ModeDir | 0o755, modified: time.Now(), children: map[string]*node{}}
}

func steps(path string) []string {
	return strings.FieldsFunc(filepath.ToSlash(filepath.Clean(path)), func(r rune) bool { return r == '/' })
}

// find returns the folder that holds a path, the name in it, and what has that name, if anything.
func (d *driver) find(path string) (parent *node, name string, found *node, err error) {
	found = d.root
	for _, name = range steps(path) {
		if found == nil {
			return nil, "", nil, fs.ErrNotExist
		} else if !found.mode.IsDir() {
			return nil, "", nil, errNotFolder
		}
		parent, found = found, found.children[name]
	}
	return parent, name, found, nil
}

// at calls do with the result of find, under the lock.
func (d *driver) at(op, path string, do func(parent *node, name string, found *node) error) error {
	d.mu.Lock()
	defer d.mu.Unlock()
	parent, name, found, err := d.find(path)
	if err == nil {
		err = do(parent, name, found)
	}
	if err != nil {
		return &fs.PathError{Op: op, Path: path, Err: err}
	}
	return nil
}

// existing is at for a path that must be there.
func (d *driver) existing(op, path string, do func(parent *node, name string, found *node) error) error {
	return d.at(op, path, func(parent *node, name string, found *node) error {
		if found == nil || path == "" {
			return fs.ErrNotExist
		}
		return do(parent, name, found)
	})
}

func (d *driver) Open(path string) (file disk.File, err error) {
	err = d.existing("open", path, func(_ *node, _ string, found *node) error {
		if found.mode.IsDir() {
			return errIsFolder
		}
		file = reader{bytes.NewReader(found.content)}
		return nil
	})
	return file, err
}

func (d *driver) OpenInRoot(dir, name string) (disk.File, error) {
	if !filepath.IsLocal(name) {
		return nil, &fs.PathError{Op: "open", Path: name, Err: fs.ErrInvalid}
	}
	return d.Open(filepath.Join(dir, name))
}

func (d *driver) Stat(path string) (described fs.FileInfo, err error) {
	err = d.existing("stat", path, func(_ *node, name string, found *node) error {
		described = info{name, *found}
		return nil
	})
	return described, err
}

func (d *driver) Lstat(path string) (fs.FileInfo, error) { return d.Stat(path) }

func (d *driver) ReadDir(path string) (entries []fs.DirEntry, err error) {
	err = d.existing("readdir", path, func(_ *node, _ string, found *node) error {
		if !found.mode.IsDir() {
			return errNotFolder
		}
		for _, name := range slices.Sorted(maps.Keys(found.children)) {
			entries = append(entries, fs.FileInfoToDirEntry(info{name, *found.children[name]}))
		}
		return nil
	})
	return entries, err
}

func (d *driver) Readlink(path string) (string, error) {
	return "", &fs.PathError{Op: "readlink", Path: path, Err: fs.ErrInvalid}
}

func (d *driver) Real(path string) (string, error) {
	_, err := d.Stat(path)
	return filepath.Clean(path), err
}

func (d *driver) Create(path string, perm fs.FileMode) (disk.Writer, error) {
	file := &node{mode: perm}
	return writer{d, file}, d.at("create", path, func(parent *node, name string, found *node) error {
		if found != nil {
			return fs.ErrExist
		}
		parent.children[name], file.modified = file, d.change()
		return nil
	})
}

func (d *driver) Append(path string) (disk.Writer, error) {
	file := &node{mode: 0o644}
	err := d.at("open", path, func(parent *node, name string, found *node) error {
		file = cmp.Or(found, file)
		if file.mode.IsDir() {
			return fs.ErrInvalid
		}
		parent.children[name], file.modified = file, d.change()
		return nil
	})
	return writer{d, file}, err
}

func (d *driver) MkdirAll(path string) error {
	d.mu.Lock()
	defer d.mu.Unlock()
	folder := d.root
	for _, name := range steps(path) {
		if folder.children[name] == nil {
			folder.children[name] = newFolder()
		}
		folder = folder.children[name]
		if !folder.mode.IsDir() {
			return &fs.PathError{Op: "mkdir", Path: path, Err: errNotFolder}
		}
	}
	return nil
}

func (d *driver) Rename(from, to string) error {
	return d.existing("rename", from, func(oldParent *node, oldName string, moved *node) error {
		parent, name, found, err := d.find(to)
		switch inside, _ := filepath.Rel(from, to); {
		case err != nil:
			return err
		case found != nil && (found.mode.IsDir() || moved.mode.IsDir()):
			return fs.ErrExist
		case moved.mode.IsDir() && filepath.IsLocal(inside):
			return fs.ErrInvalid
		}
		delete(oldParent.children, oldName)
		parent.children[name] = moved
		d.change()
		return nil
	})
}

func (d *driver) Remove(path string) error {
	return d.existing("remove", path, func(parent *node, name string, found *node) error {
		if len(found.children) > 0 || parent == nil {
			return errNotEmpty
		}
		delete(parent.children, name)
		d.change()
		return nil
	})
}

func (d *driver) RemoveAll(path string) error {
	d.mu.Lock()
	defer d.mu.Unlock()
	if parent, name, _, _ := d.find(path); parent != nil {
		delete(parent.children, name)
		d.change()
	}
	return nil
}

func (d *driver) Lock(path string, wait bool) (func() error, error) {
	stored, _ := d.locks.LoadOrStore(filepath.Clean(path), new(sync.Mutex))
	lock := stored.(*sync.Mutex)
	if wait {
		lock.Lock()
	} else if !lock.TryLock() {
		return nil, nil
	}
	return sync.OnceValue(func() error {
		lock.Unlock()
		return nil
	}), nil
}
