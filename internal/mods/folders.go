package mods

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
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
	if executable, err := os.Executable(); err == nil {
		if target, err := filepath.EvalSymlinks(executable); err == nil {
			executable = target
		}
		dir := rootBeside(executable)
		for _, name := range []string{packName, assetsName, modsName} {
			if info, err := os.Stat(child(dir, name)); err == nil && info.IsDir() == (name != packName) {
				return dir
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
	config, err := os.UserConfigDir()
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
func child(dir, name string) string {
	exact := filepath.Join(dir, name)
	if _, err := os.Lstat(exact); err == nil {
		return exact
	}
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		if strings.EqualFold(entry.Name(), name) {
			return filepath.Join(dir, entry.Name())
		}
	}
	return exact
}

func sameFolder(a, b string) bool {
	first, firstErr := os.Stat(a)
	second, secondErr := os.Stat(b)
	return firstErr == nil && secondErr == nil && os.SameFile(first, second)
}

// display returns a path as messages give it: relative to the root if it lies there.
func (l *Loader) display(path string) string {
	if relative, err := filepath.Rel(l.options.Root, path); err == nil && filepath.IsLocal(relative) {
		path = relative
	}
	return filepath.ToSlash(path)
}

// modFolders returns the folders in which mods are looked for, whether they are there or not.
func (l *Loader) modFolders() []string {
	var folders []string
	for _, dir := range []string{l.options.Root, l.options.UserDir} {
		if dir != "" {
			folders = append(folders, child(dir, modsName))
		}
	}
	for _, dir := range l.options.ModFolders {
		folders = append(folders, absolute(dir))
	}
	return folders
}

// ModsFolder returns where new mods go: the root's Mods/ if it exists and is writable, else the
// user folder's, which it makes.
func (l *Loader) ModsFolder() (string, error) {
	if l.options.Root != "" && !insideApp(l.options.Root) {
		dir := child(l.options.Root, modsName)
		if probe, err := os.MkdirTemp(dir, ".probe"); err == nil {
			return dir, os.Remove(probe)
		}
	}
	if l.options.UserDir == "" {
		return "", fmt.Errorf("there is no writable %s folder; make one beside the game, or name a folder with --user-dir", modsName)
	}
	dir := child(l.options.UserDir, modsName)
	return dir, os.MkdirAll(dir, 0o755)
}
