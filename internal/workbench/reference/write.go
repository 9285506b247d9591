package reference

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"

	"duskward/internal/disk"
)

// sumsFile lists what Write has written, as sha256sum would, to tell an older reference from a user's changes.
const sumsFile = ".sha256"

func sumLine(name string, content []byte) []byte {
	return fmt.Appendf(nil, "%x  %s\n", sha256.Sum256(content), name)
}

// Write puts the reference into a folder. That must be new, empty, or hold the reference already.
// A file that is not as Write left it is moved aside, and moved holds its new path.
func Write(folder string) (moved []string, err error) {
	if stubs, _ := os.ReadFile(filepath.Join(folder, "lua", "game.lua")); !bytes.Contains(stubs, []byte(notice)) {
		if entries, _ := os.ReadDir(folder); len(entries) > 0 {
			return nil, fmt.Errorf("%s holds other files; name a new or empty folder", folder)
		}
	}
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return nil, err
	}
	root, err := os.OpenRoot(folder) // no link that came with a stranger's mod may lead out of it
	if err != nil {
		return nil, err
	}
	defer func() { _ = root.Close() }()
	taken := func(name string) bool {
		_, err := root.Lstat(name)
		return err == nil
	}
	written, _ := root.ReadFile(sumsFile)
	var sums []byte
	files := Files()
	for _, name := range slices.Sorted(maps.Keys(files)) {
		sums = append(sums, sumLine(name, files[name])...)
		found, err := root.ReadFile(name)
		if err == nil && bytes.Equal(found, files[name]) {
			continue
		}
		if !errors.Is(err, fs.ErrNotExist) && !bytes.Contains(written, sumLine(name, found)) {
			aside := disk.AsideName(name, taken)
			if err := root.Rename(name, aside); err != nil {
				return moved, err
			}
			moved = append(moved, filepath.Join(folder, aside))
		}
		if err := errors.Join(root.MkdirAll(path.Dir(name), 0o755), root.WriteFile(name, files[name], 0o644)); err != nil {
			return moved, err
		}
	}
	return moved, root.WriteFile(sumsFile, sums, 0o644)
}
