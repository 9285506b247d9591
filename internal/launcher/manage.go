package launcher

import (
	"crypto/ed25519"
	"io/fs"

	"duskward"
	"duskward/internal/mods/install"
	"duskward/internal/mods/manifest"
	"duskward/internal/mods/share"
	"duskward/internal/mods/unpack"
	"duskward/internal/save"
)

// Install copies a mod's zip, pack or folder to the folder of mods. A new mod is switched on, and one that was off stays off.
// A set is switched to.
func (l *Library) Install(path string, replace install.Consent) (install.Result, error) {
	return l.install(func() (install.Result, error) { return install.Path(l.Catalog, path, replace) })
}

// InstallDropped is Install for the file or folder of the given name in what was dropped on the window.
func (l *Library) InstallDropped(dropped fs.FS, name string, replace install.Consent) (install.Result, error) {
	return l.install(func() (install.Result, error) { return install.Dropped(l.Catalog, dropped, name, replace) })
}

func (l *Library) install(copyIn func() (install.Result, error)) (install.Result, error) {
	before := l.CurrentSet("") // a mod is on as soon as it is there
	mod, err := copyIn()
	if err != nil {
		return mod, err
	}
	defer l.Refresh()
	if mod.Set != nil {
		before.Name = mod.Set.Name
		off, err := l.useSet(mod.Set.Set, before, true)
		mod.Differs = l.difference(mod, off)
		return mod, err
	}
	for id := range l.Chosen().ModsEnabled {
		if manifest.Key(id) == manifest.Key(mod.ID) {
			return mod, nil
		}
	}
	on := mod.Previous == nil || mod.Previous.Manifest.EnabledByDefault
	mod.Enabled = on
	return mod, l.Choose(func(s *save.Settings) { s.Enable(mod.ID, on) })
}

// Unpack writes the base game's files at or below a path, or all for "", out for editing.
func (l *Library) Unpack(path string) (unpack.Result, error) {
	defer l.Refresh()
	return unpack.Base(l.Catalog, path, duskward.Version)
}

// SignPlugin writes the signature of a mod's plugin beside it, and returns that file's name.
func (l *Library) SignPlugin(id string, key ed25519.PrivateKey) (string, error) {
	defer l.Refresh()
	return share.Sign(l.Catalog, id, key)
}
