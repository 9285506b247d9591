package save

import "duskward/internal/disk"

// Folder is a user folder, in which the game keeps all that a player stores.
type Folder struct {
	FS   disk.FS
	Path string
}

// SettingsFile is Folder.Settings on the machine's own disk.
func SettingsFile(userDir string) File[Settings] { return Folder{Path: userDir}.Settings() }

// ProfileFile is Folder.Profile on the machine's own disk.
func ProfileFile(userDir string, slot int) File[Profile] { return Folder{Path: userDir}.Profile(slot) }

// RunFile is Folder.Run on the machine's own disk.
func RunFile(userDir string, slot int) File[Run] { return Folder{Path: userDir}.Run(slot) }

// Claim is Folder.Claim on the machine's own disk.
func Claim(userDir string, slot int) (release func(), err error) {
	return Folder{Path: userDir}.Claim(slot)
}

// KeepRecording is Folder.KeepRecording on the machine's own disk.
func KeepRecording(userDir string, recording *Recording) error {
	return Folder{Path: userDir}.KeepRecording(recording)
}

func writeFile(path string, content []byte) error { return disk.FS{}.Write(path, disk.Bytes(content)) }
