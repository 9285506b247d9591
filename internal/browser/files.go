package browser

import (
	"bytes"
	"errors"

	"duskward/internal/mods/volume"
)

// Stored lists the user folder.
func (h *Host) Stored() []File { return sorted(list(h.fs)) }

// ReadStored returns a file of the user folder, or a folder of it as a zip.
func (h *Host) ReadStored(name string) ([]byte, error) {
	if !h.fs.IsDir(inUserDir(name)) {
		return h.fs.ReadFile(inUserDir(name))
	}
	folder, err := volume.ListFolder(h.fs, inUserDir(name), volume.LinksInside)
	if err != nil {
		return nil, err
	}
	var zip bytes.Buffer
	err = folder.WriteZip(&zip)
	return zip.Bytes(), err
}

// DeleteStored deletes a file or folder of the user folder for good.
func (h *Host) DeleteStored(name string) error {
	if inUserDir(name) == userDir {
		return errors.New("name what is to be deleted")
	}
	defer h.Library.Refresh()
	defer h.EditMod(h.mod.ID()) // it may be that one
	return h.fs.DeleteAll(inUserDir(name))
}

// ExportProfile returns the profile in a slot, with all that the run has earned so far.
func (h *Host) ExportProfile(slot int) ([]byte, error) {
	h.App.Suspend()
	return h.Library.User.ExportProfile(slot)
}

// ImportProfile puts a file into a slot. The profile that was there is set aside.
func (h *Host) ImportProfile(slot int, name string, content []byte) (err error) {
	h.App.ReadProfile(func() {
		_, err = readAs(h, name, content, func(path string) (string, error) { return h.Library.User.ImportProfile(slot, path) })
	})
	return err
}

// Installed is what came of a mod or a set of mods.
type Installed struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	// Taken lists the ids that are in use, if that is why nothing was installed.
	Taken []string `json:"taken,omitempty"`
	// Off is set for a mod that the player had switched off, and Differs says why a set does not give its maker's content.
	Off     bool   `json:"off"`
	Differs string `json:"differs"`
}

// Install takes in a zip or pack. With replace, a mod of the same id is set aside.
func (h *Host) Install(name string, content []byte, replace bool) (Installed, error) {
	defer h.EditMod(h.mod.ID()) // it may replace that one
	return readAs(h, name, content, func(path string) (Installed, error) {
		var taken []string
		done, err := h.Library.Install(path, func(id string) bool {
			if place, _ := h.Library.ModPath(id); isExample(place) {
				return true
			}
			taken = append(taken, id)
			return replace
		})
		switch {
		case len(taken) > 0 && !replace:
			return Installed{Taken: taken}, nil
		case err != nil:
			return Installed{}, err
		case done.Set != nil:
			return Installed{Name: done.Set.Name, Differs: done.Differs}, nil
		}
		return Installed{ID: done.ID, Name: done.Name, Off: !done.Enabled}, nil
	})
}
