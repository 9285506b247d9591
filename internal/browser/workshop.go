package browser

import (
	"crypto/rand"
	"strings"

	"duskward/internal/data/diag"
	"duskward/internal/data/tree"
	"duskward/internal/disk"
	"duskward/internal/mods/manifest"
	"duskward/internal/mods/share"
	"duskward/internal/workbench/modedit"
)

// editedFile holds the id of the mod that the workshop edits.
const editedFile = userDir + "/workshop.txt"

func (h *Host) openMod() error {
	if h.link != nil {
		return h.openLink()
	}
	id, _ := h.fs.ReadFile(editedFile) // there is none before the first edit
	h.EditMod(string(id))
	return nil
}

// EditMod has the workshop edit the mod with this id, or for any other a new one. That gets an id
// by chance, so that the first mods of two friends can be on together.
func (h *Host) EditMod(id string) {
	h.hideCopiedExamples()
	if _, err := h.Library.Find(id); err != nil {
		id = "mod_" + strings.ToLower(rand.Text()[:4])
	}
	h.mod = modedit.Open(h.Library, id, h.modName)
	h.pointEditor()
}

// rememberMod has the next start edit the same mod, once there is one.
func (h *Host) rememberMod() {
	id := h.mod.ID()
	if last, _ := h.fs.ReadFile(editedFile); string(last) == id {
		return
	}
	if _, err := h.Library.Find(id); err == nil {
		_ = h.fs.Write(editedFile, disk.Bytes([]byte(id))) // cannot fail in memory
	}
}

// pointEditor has F2 save into the workshop's mod, so that one link or zip holds both kinds of edit.
func (h *Host) pointEditor() {
	if h.App != nil {
		h.App.SaveEditsInto(h.mod.ID(), h.modName)
	}
}

// Files lists the game's files, and the mod's.
func (h *Host) Files() []modedit.File { return h.mod.Files() }

// Read returns one of Files, as the mod has left it.
func (h *Host) Read(path string) ([]byte, error) { return h.mod.Read(path) }

// Write changes or makes one of Files, and switches the mod on.
func (h *Host) Write(path string, content []byte) error {
	if err := h.mod.Write(path, content); err != nil {
		return err
	}
	h.hideCopiedExamples()
	h.pointEditor() // its id may have changed
	for _, mod := range h.Library.Bundle().Mods {
		if manifest.Key(mod.ID) == manifest.Key(h.mod.ID()) && !mod.Spare && !mod.Enabled {
			return h.Library.Enable(mod.ID, true)
		}
	}
	return nil
}

// Revert undoes all changes to one of Files.
func (h *Host) Revert(path string) error {
	defer h.hideCopiedExamples()
	return h.mod.Revert(path)
}

// Search finds words in Files.
func (h *Host) Search(words string, most int) []modedit.Match { return h.mod.Search(words, most) }

// Problems returns what F1 lists, with the paths of Files and the lines that Read gives.
func (h *Host) Problems() diag.List { return h.mod.Problems(h.App.Problems()) }

// IDs lists the definitions of a kind, such as "enemies".
func (h *Host) IDs(kind string) []string {
	if entries := h.App.Bundle().Rules.Lookup(kind); entries.Is(tree.Table) {
		return entries.Keys
	}
	return nil
}

// Zip returns the mod as the desktop game takes it.
func (h *Host) Zip() ([]byte, error) { return share.Zip(h.Library.Catalog, h.mod.ID()) }
