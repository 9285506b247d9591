package main

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"duskward"
	"duskward/internal/disk"
	"duskward/internal/mods/volume"
)

// The programs of a release.
const (
	gamePackage = "./cmd/game"
	packPackage = "./tools/assetpack"
)

// release is one system's archive in the making.
type release struct {
	files   files
	scratch string
	icon    image.Image
	// buildFlags are for go build, besides those of every program.
	buildFlags []string
	// linked holds a line for each package that went into a program: its module, that module's folder, and its own.
	linked map[string]bool
}

// target is what a program is compiled for.
type target struct{ os, arch string }

// desktop adds what all desktop systems have, after what only one has. That returns where its root is.
func desktop(add func(*release) (root string, err error)) func(*release) error {
	return func(r *release) error {
		root, err := add(r)
		if err != nil {
			return err
		}
		return errors.Join(r.addPack(root), r.addFolder(root+"Mods", "Mods"), r.addFolder("Docs", "Docs"), r.addNotes(), r.addLicences())
	}
}

func goTool(t target, args ...string) ([]byte, error) {
	cmd := exec.Command("go", args...)
	cmd.Env, cmd.Stderr = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+t.os, "GOARCH="+t.arch), os.Stderr
	output, err := cmd.Output()
	if err != nil {
		return nil, fmt.Errorf("go %s: %w", strings.Join(args, " "), err)
	}
	return output, nil
}

// compile returns a program. It holds no path, date or commit, so the same sources and Go give the same bytes.
func (r *release) compile(t target, pkg string, linkerFlags ...string) ([]byte, error) {
	out := filepath.Join(r.scratch, t.os+"-"+t.arch+"-"+path.Base(pkg))
	flags := "-ldflags=" + strings.Join(slices.Concat([]string{"-s", "-w"}, linkerFlags), " ")
	if _, err := goTool(t, slices.Concat([]string{"build", "-trimpath", "-buildvcs=false", flags, "-o", out}, r.buildFlags, []string{pkg})...); err != nil {
		return nil, err
	}
	const format = "{{if and .Module (not .Module.Main)}}{{.Module.Path}}\t{{.Module.Dir}}\t{{.Dir}}{{end}}"
	listing, err := goTool(t, "list", "-buildvcs=false", "-deps", "-f", format, pkg)
	if err != nil {
		return nil, err
	}
	for line := range strings.Lines(string(listing)) {
		r.linked[strings.TrimSpace(line)] = true
	}
	return os.ReadFile(out)
}

func (r *release) addPack(root string) error {
	assets, err := volume.FS(duskward.Assets(), ".")
	if err != nil {
		return err
	}
	var pack bytes.Buffer
	err = errors.Join(assets.Packable(), assets.WritePak(&pack, ""))
	r.files[root+"data.pak"] = file{content: pack.Bytes()}
	return err
}

// addFolder leaves junk out.
func (r *release) addFolder(as, dir string) error {
	folder, err := volume.ListFolder(disk.FS{}, dir, volume.LinksInside)
	if err != nil {
		return fmt.Errorf("%s: %w", dir, err)
	}
	problems := []error{folder.Packable()}
	for _, f := range folder.Files {
		content, err := f.Read(f.Size)
		r.files[as+"/"+f.Path], problems = file{content: content}, append(problems, err)
	}
	return errors.Join(problems...)
}

func (r *release) addNotes() error {
	for _, name := range []string{"README.md", "LICENSE"} {
		if err := r.addFile(name, name); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return nil
}

func (r *release) addFile(as, path string) error {
	content, err := os.ReadFile(path)
	if err == nil {
		r.files[as] = file{content: content}
	}
	return err
}
