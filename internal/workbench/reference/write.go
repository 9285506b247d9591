package reference

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
)

// Write puts the reference into a folder. That must be new, empty, or hold the reference already.
func Write(folder string) error {
	if stubs, _ := os.ReadFile(filepath.Join(folder, "lua", "game.lua")); !bytes.Contains(stubs, []byte(notice)) {
		if entries, _ := os.ReadDir(folder); len(entries) > 0 {
			return fmt.Errorf("%s holds other files; name a new or empty folder", folder)
		}
	}
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	root, err := os.OpenRoot(folder) // no link that came with a stranger's mod may lead out of it
	if err != nil {
		return err
	}
	defer func() { _ = root.Close() }()
	for name, content := range Files() {
		if err := errors.Join(root.MkdirAll(path.Dir(name), 0o755), root.WriteFile(name, content, 0o644)); err != nil {
			return err
		}
	}
	return nil
}
