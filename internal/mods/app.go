package mods

import (
	"path/filepath"
	"strings"
)

// rootBeside returns where the content of an executable lies: in its folder, or for a macOS app in Resources.
func rootBeside(executable string) string {
	dir := filepath.Dir(executable)
	if insideApp(dir) && filepath.Base(dir) == "MacOS" {
		return filepath.Join(filepath.Dir(dir), "Resources")
	}
	return dir
}

// insideApp reports whether a folder is one of a macOS app's own. Nothing is written there: an update replaces it whole.
func insideApp(dir string) bool {
	return strings.HasSuffix(filepath.ToSlash(filepath.Dir(dir)), ".app/Contents")
}
