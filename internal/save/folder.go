package save

import "duskward/internal/disk"

// Folder is a user folder, in which the game keeps all that a player stores.
type Folder struct {
	FS   disk.FS
	Path string
}
