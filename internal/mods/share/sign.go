package share

import (
	"crypto/ed25519"
	"crypto/sha256"
	"errors"
	"fmt"
	"path"
	"path/filepath"

	"duskward/internal/disk"
	"duskward/internal/mods"
	"duskward/internal/mods/layout"
	"duskward/internal/mods/signing"
	"duskward/internal/mods/volume"
)

// Sign writes the signature of a mod's plugin beside it, and returns that file's name.
func Sign(catalog *mods.Catalog, id string, key ed25519.PrivateKey) (string, error) {
	mod, err := catalog.FindWithPlugin(id)
	if err != nil {
		return "", err
	}
	if mod.IsArchive {
		return "", errors.New(mod.Location + " is an archive; sign the mod's folder, and pack it again")
	}
	module, _ := mod.File(layout.Plugin)
	content, err := module.Read(mods.MaxPluginSize)
	if errors.Is(err, volume.ErrTooLarge) {
		err = fmt.Errorf("the file is over the limit of %d MiB for a plugin", mods.MaxPluginSize>>20)
	}
	if err != nil {
		return "", fmt.Errorf("%s/%s: %w", mod.Location, module.Path, err)
	}
	name := path.Join(path.Dir(module.Path), path.Base(layout.SignaturePath))
	if signature, found := mod.File(layout.Signature); found {
		name = signature.Path
	}
	file := filepath.Join(mod.Path, name)
	if _, err := catalog.FS().Readlink(file); err == nil { // in a stranger's mod it could lead to any file
		return "", fmt.Errorf("%s/%s is a link; remove it, and sign again", mod.Location, name)
	}
	return mod.Location + "/" + name, catalog.FS().Write(file, disk.Bytes(signing.Sign(key, mod.ID, sha256.Sum256(content))))
}
