// Package unpacked remembers what the game has unpacked for editing. That tells a player's changes
// from what is merely left over from an earlier release.
package unpacked

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"io"
	"io/fs"
	"path/filepath"

	"duskward/internal/data"
	"duskward/internal/disk"
	"duskward/internal/mods/layout"
	"duskward/internal/mods/volume"
)

// Name is that of the record, in the folder that it is about. The dot keeps it out of layers and packs.
const Name = ".unpacked.json"

const (
	format  = "duskward unpacked files"
	version = 1
)

// Record holds each file as it was unpacked, by data.PathKey.
type Record map[string]Original

// Original is a file as it was unpacked.
type Original struct {
	Sum string `json:"sha256"`
	// Text is kept of data files, whose changes count field by field.
	Text string `json:"text,omitempty"`
}

type stored struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
	Files   Record `json:"files"`
}

// Sum returns a file's checksum as the record has it.
func Sum(content []byte) string {
	sum := sha256.Sum256(content)
	return hex.EncodeToString(sum[:])
}

// Add notes that a file was unpacked with this content.
func (r Record) Add(path string, content []byte) {
	original := Original{Sum: Sum(content)}
	if layout.KindOf(path) == layout.Document {
		original.Text = string(content)
	}
	r[data.PathKey(path)] = original
}

// Read returns a folder's record, or nil if it has none.
func Read(fsys disk.FS, dir string) (Record, error) {
	content, err := fsys.ReadFile(filepath.Join(dir, Name))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, volume.Cause(err)
	}
	var s stored
	switch err := json.Unmarshal(content, &s); {
	case s.Format == format && s.Version > version:
		return nil, errors.New("it was written by a newer version of the game")
	case err != nil || s.Format != format:
		return nil, errors.New("it is damaged")
	}
	return s.Files, nil
}

// Encode writes the record as it is stored.
func (r Record) Encode(to io.Writer) error {
	encoder := json.NewEncoder(to)
	encoder.SetIndent("", " ")
	return encoder.Encode(stored{format, version, r})
}
