package memory

import (
	"bytes"
	"io/fs"
	"time"
)

type reader struct{ *bytes.Reader }

func (reader) Close() error { return nil }

type writer struct {
	driver *driver
	file   *node
}

func (w writer) Write(p []byte) (int, error) {
	w.driver.mu.Lock()
	defer w.driver.mu.Unlock()
	w.file.content, w.file.modified = append(w.file.content, p...), w.driver.change()
	return len(p), nil
}

func (w writer) Chmod(mode fs.FileMode) error {
	w.driver.mu.Lock()
	defer w.driver.mu.Unlock()
	w.file.mode = mode
	return nil
}

func (writer) Sync() error  { return nil }
func (writer) Close() error { return nil }

// info is a copy of a node as it was at one moment.
type info struct {
	name string
	node node
}

func (i info) Name() string       { return i.name }
func (i info) Size() int64        { return int64(len(i.node.content)) }
func (i info) Mode() fs.FileMode  { return i.node.mode }
func (i info) ModTime() time.Time { return i.node.modified }
func (i info) IsDir() bool        { return i.node.mode.IsDir() }
func (i info) Sys() any           { return nil }
