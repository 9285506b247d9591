package modtest

import (
	"strings"

	"duskward/internal/data/diag"
	"duskward/internal/data/parse"
	"duskward/internal/launcher"
	"duskward/internal/lua"
	"duskward/internal/mods"
	"duskward/internal/mods/layout"
	"duskward/internal/mods/volume"
)

// File is a file of tests. If it cannot be used, Problem says why.
type File struct {
	mods.Script
	Problem *diag.Diagnostic
}

// Files reads the Lua files in a mod's Tests/ folder, which the game itself never does.
func Files(library *launcher.Library, mod mods.Mod) ([]File, error) {
	path, err := library.ModPath(mod.ID)
	if err != nil {
		return nil, err
	}
	info, err := library.User.FS.Stat(path)
	if err != nil {
		return nil, err
	}
	if info.IsDir() {
		folder, err := volume.ListFolder(library.User.FS, path, volume.LinksInside)
		if err != nil {
			return nil, err
		}
		return testsIn(folder, mod)
	}
	archive, err := volume.ListArchive(library.User.FS, path, info.Size())
	if err != nil {
		return nil, err
	}
	defer archive.Release()
	return testsIn(archive.Volume, mod)
}

func testsIn(v *volume.Volume, mod mods.Mod) ([]File, error) {
	laid, _, err := layout.Mod(v.Paths())
	var files []File
	for i, f := range laid {
		if strings.HasPrefix(f.Key, "tests/") && strings.HasSuffix(f.Key, ".lua") {
			file := File{Script: mods.Script{Mod: mod.ID, Path: f.Key, File: mod.Location + "/" + v.Files[i].Path}}
			file.Compiled, file.Problem = compile(file.File, v.Files[i])
			files = append(files, file)
		}
	}
	return files, err
}

func compile(name string, file volume.File) (*lua.Chunk, *diag.Diagnostic) {
	content, err := file.Read(lua.MaxSource)
	if err != nil {
		return nil, diag.Errorf(diag.Pos{File: name}, "cannot be read: %v", volume.Cause(err))
	}
	source, problem := parse.Text(name, content)
	if problem != nil {
		return nil, problem
	}
	return mods.CompileScript(name, source)
}
