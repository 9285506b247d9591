package browser

import (
	"path"
	"strings"

	"duskward/internal/mods/manifest"
)

const (
	// examplesDir has the longer path, so that a player's copy of an example is the one that loads.
	examplesDir = "/Duskward's examples"
	hiddenDir   = "/hidden examples"
)

func isExample(place string) bool { return strings.HasPrefix(place, examplesDir+"/") }

// hideCopiedExamples puts away each example while the player has a mod with its id, which is its folder's name.
// They could not delete it, as the game would tell them to.
func (h *Host) hideCopiedExamples() {
	entries, _ := h.Library.Entries()
	own := map[string]bool{}
	for _, entry := range entries {
		if !isExample(entry.Path) {
			own[manifest.Key(entry.ID)] = true
		}
	}
	move := func(from, to string, copied bool) {
		examples, _ := h.fs.ReadDir(from) // in memory, none of this can fail but for a missing folder
		for _, example := range examples {
			if name := example.Name(); own[manifest.Key(name)] == copied {
				_ = h.fs.MkdirAll(to)
				_ = h.fs.Move(path.Join(from, name), path.Join(to, name))
			}
		}
	}
	move(examplesDir, hiddenDir, true)
	move(hiddenDir, examplesDir, false)
}
