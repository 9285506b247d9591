package publish

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"path/filepath"

	"duskward/internal/disk"
	"duskward/internal/mods"
	"duskward/internal/mods/share"
)

// stageContent copies a mod to the folder content, and notes a checksum of the copy beside that. An earlier copy is deleted
// only if it still has its checksum. Else someone has worked in it, and it is moved aside to kept.
func stageContent(catalog *mods.Catalog, id, content string) (kept string, err error) {
	fsys, sumFile := catalog.FS(), content+".sha256"
	if err := fsys.MkdirAll(filepath.Dir(content)); err != nil {
		return "", err
	}
	stage, discard, err := fsys.TempDir(filepath.Dir(content))
	if err != nil {
		return "", err
	}
	defer discard()
	fresh := filepath.Join(stage, "new")
	if err := share.Export(catalog, id, fresh); err != nil {
		return "", err
	}
	noted, _ := fsys.ReadFile(sumFile)
	if sum, err := sumFolder(fsys, content); err == nil && bytes.Equal(sum, noted) {
		_ = fsys.Move(content, filepath.Join(stage, "old")) // failing that, it is moved aside
	}
	if fsys.Exists(content) {
		if kept, err = fsys.MoveAside(content); err != nil {
			return "", err
		}
	}
	if err := fsys.Move(fresh, content); err != nil {
		return kept, err
	}
	sum, err := sumFolder(fsys, content)
	if err != nil {
		return kept, err
	}
	return kept, fsys.Write(sumFile, disk.Bytes(sum))
}

// sumFolder returns a checksum of the names and contents of all in a folder, hidden files included.
func sumFolder(fsys disk.FS, dir string) ([]byte, error) {
	entries, err := fsys.ReadDir(dir)
	if err != nil {
		return nil, err
	}
	hash := sha256.New()
	for _, entry := range entries {
		var content []byte
		switch path := filepath.Join(dir, entry.Name()); {
		case entry.IsDir():
			content, err = sumFolder(fsys, path)
		case entry.Type().IsRegular():
			content, err = fsys.ReadFile(path)
		}
		if err != nil {
			return nil, err
		}
		_, _ = fmt.Fprintf(hash, "%q %v %x\n", entry.Name(), entry.Type(), sha256.Sum256(content))
	}
	return fmt.Appendf(nil, "%x\n", hash.Sum(nil)), nil
}
