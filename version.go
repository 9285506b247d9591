// Package duskward holds the game's version, and the copy of Assets/ that is built into the executable.
package duskward

// Versions of the game and, apart from it, of the mod API.
const (
	Version    = "1.1.0"
	APIVersion = "1.1.0"
)
