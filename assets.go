// Package duskward holds the copy of Assets/ that is built into the executable.
package duskward

import (
	"embed"
	"io/fs"
)

// Versions of the game and, apart from it, of the mod API.
const (
	Version    = "1.0.0"
	APIVersion = "1.1.0"
)

//go:embed Assets
var embedded embed.FS

// Assets returns the built-in layer, which lies beneath all other content.
func Assets() fs.FS {
	assets, _ := fs.Sub(embedded, "Assets") // fails only for a malformed name
	return assets
}
