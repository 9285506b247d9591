package save

import (
	"encoding/json"
	"fmt"
	"path/filepath"
)

// Profile is what lasts from run to run.
type Profile struct {
	// Scripts holds each mod's game.profile by mod id, those of mods that are gone too.
	Scripts map[string]json.RawMessage `json:"scripts,omitempty"`
}

func slotPath(userDir string, slot int, name string) string {
	return filepath.Join(userDir, "saves", fmt.Sprint("slot", slot), name)
}

// ProfileFile returns the profile in a slot of a user folder.
func ProfileFile(userDir string, slot int) File[Profile] {
	return File[Profile]{format: Format[Profile]{name: "duskward profile", version: 1}, Path: slotPath(userDir, slot, "profile.json")}
}
