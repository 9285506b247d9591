package mods

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"duskward/internal/disk"
	"duskward/internal/mods/volume"
)

// What the root may hold.
const (
	packName   = "data.pak"
	assetsName = "Assets"
	modsName   = "Mods"
)

// FindRoot returns the folder given by flag; else the executable's, if that holds data.pak,
// Assets or Mods; else the working folder.
func FindRoot(flag string) string {
	if flag != "" {
		return absolute(flag)
	}
	if executable, err := disk.Executable(); err == nil {
		o := Options{Root: rootBeside(executable)}
		for _, name := range []string{packName, assetsName, modsName} {
			if info, err := o.FS.Stat(o.child(o.Root, name)); err == nil && info.IsDir() == (name != packName) {
				return o.Root
			}
		}
	}
	return absolute(".")
}

// FindUserDir returns the folder given by flag, else Duskward in the system's configuration
// folder. It does not make it.
func FindUserDir(flag string) (string, error) {
	if flag != "" {
		return absolute(flag), nil
	}
	config, err := disk.ConfigDir()
	if err != nil {
		return "", fmt.Errorf("there is no folder for settings and saves (%w); name one with --user-dir", err)
	}
	return filepath.Join(config, "Duskward"), nil
}

// absolute leaves "" as it is, which stands for no folder.
func absolute(path string) string {
	if abs, err := filepath.Abs(path); err == nil && path != "" {
		return abs
	}
	return path
}

// child joins dir and name, with name spelled in whatever letter case it has there.
func (o Options) child(dir, name string) string {
	exact := filepath.Join(dir, name)
	if o.FS.Exists(exact) {
		return exact
	}
	entries, _ := o.FS.ReadDir(dir)
	for _, entry := range entries {
		if strings.EqualFold(entry.Name(), name) {
			return filepath.Join(dir, entry.Name())
		}
	}
	return exact
}

// display returns a path as messages give it: relative to the root if it lies there.
func (o Options) display(path string) string {
	if relative, err := filepath.Rel(o.Root, path); err == nil && filepath.IsLocal(relative) {
		path = relative
	}
	return filepath.ToSlash(path)
}

// Location returns a path as Mod.Location gives it.
func (c *Catalog) Location(path string) string { return c.options.display(path) }

// modFolders returns the folders in which mods are looked for, whether they are there or not.
func (o Options) modFolders() []string {
	var folders []string
	for _, dir := range []string{o.Root, o.UserDir} {
		if dir != "" {
			folders = append(folders, o.child(dir, modsName))
		}
	}
	for _, dir := range o.ModFolders {
		folders = append(folders, absolute(dir))
	}
	return folders
}

// ModsFolder returns where new mods go: the root's Mods/ if it exists and is writable, else the
// user folder's, which it makes.
func (c *Catalog) ModsFolder() (string, error) {
	o := c.options
	if dir := o.child(o.Root, modsName); o.Root != "" && !insideApp(o.Root) && o.FS.CanWriteIn(dir) {
		return dir, nil
	}
	if o.UserDir == "" {
		return "", fmt.Errorf("there is no writable %s folder; make one beside the game, or name a folder with --user-dir", modsName)
	}
	dir := o.child(o.UserDir, modsName)
	return dir, o.FS.MkdirAll(dir)
}

// AssetsFolder makes the folder for the base game's loose files: in the root if that can be written to, else in the user
// folder. Once the user folder has one it stays the place, since it wins.
func (c *Catalog) AssetsFolder() (string, error) {
	o := c.options
	inUserDir := o.child(o.UserDir, assetsName)
	if (o.UserDir == "" || !o.FS.IsDir(inUserDir)) && o.FS.IsDir(o.Root) && !insideApp(o.Root) {
		if dir := o.child(o.Root, assetsName); o.FS.MkdirAll(dir) == nil && o.FS.CanWriteIn(dir) {
			return dir, nil
		}
	}
	if o.UserDir == "" {
		return "", errors.New("the game's folder cannot be written to; name another with --user-dir")
	}
	if err := o.FS.MkdirAll(inUserDir); err != nil {
		return "", fmt.Errorf("neither the game's folder nor %s can be written to: %w", o.UserDir, volume.Cause(err))
	}
	return inUserDir, nil
}
