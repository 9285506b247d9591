//go:build !noassets

package duskward

import (
	"embed"
	"io/fs"
)

//go:embed Assets
var embedded embed.FS

// Assets returns the built-in layer, which lies beneath all other content.
func Assets() fs.FS {
	assets, _ := fs.Sub(embedded, "Assets") // fails only for a malformed name
	return assets
}
