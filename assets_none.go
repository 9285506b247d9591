//go:build noassets

package duskward

import "io/fs"

// Assets returns nil: this build is for a browser, which downloads the built-in layer.
func Assets() fs.FS { return nil }
