package save

import (
	"errors"
	"fmt"

	"duskward/internal/disk"
)

func checkSlot(slot int) error {
	if slot < 1 || slot > Slots {
		return fmt.Errorf("there is no slot %d; choose from 1 to %d", slot, Slots)
	}
	return nil
}

// ExportProfile returns the profile in a slot, as a file that ImportProfile takes anywhere.
func (d Folder) ExportProfile(slot int) ([]byte, error) {
	if err := checkSlot(slot); err != nil {
		return nil, err
	}
	profile, err := d.Profile(slot).Load()
	if err != nil {
		return nil, err
	} else if profile == nil {
		return nil, fmt.Errorf("slot %d has no profile yet", slot)
	}
	return profileFormat.encode(profile)
}

// ImportProfile puts the profile at a path into a slot. The one that was there is moved aside to kept, and so is its suspended run.
func (d Folder) ImportProfile(slot int, path string) (kept string, err error) {
	profile, err := profileFormat.On(d.FS).Read(path)
	if err := errors.Join(err, checkSlot(slot)); err != nil {
		return "", err
	}
	content, err := profileFormat.encode(profile)
	if err != nil {
		return "", err
	}
	release, err := d.Claim(slot)
	if release == nil {
		return "", errors.Join(fmt.Errorf("slot %d is being played; close the game first", slot), err)
	}
	defer release()
	file, run := d.Profile(slot), d.Run(slot)
	err = file.locked(func() (err error) {
		if kept, err = d.FS.Replace(file.Path, disk.Bytes(content)); err != nil {
			return err
		}
		return file.copy(file.Path, file.backup()) // or damage would bring the other profile back
	})
	if err == nil && kept != "" && d.FS.Exists(run.Path) { // it would bank the other profile's night
		_, err = d.FS.MoveAside(run.Path)
		err = errors.Join(err, run.Delete())
	}
	return kept, err
}
