package main

import (
	"fmt"
	"io"
	"path/filepath"
	"slices"

	"duskward/internal/data/diag"
	"duskward/internal/disk"
	"duskward/internal/mods/filename"
	"duskward/internal/mods/volume"
)

func (o options) pack(stdout io.Writer) error {
	var fsys disk.FS
	folder, err := volume.ListFolder(fsys, o.in, volume.LinksInside)
	if err != nil {
		return fmt.Errorf("%s: %w", o.in, err)
	}
	foreign := false
	if old, err := fsys.Stat(o.out); err == nil {
		if !old.Mode().IsRegular() {
			return fmt.Errorf("%s is not a file; --out names the pack to write, such as data.pak", o.out)
		}
		foreign = old.Size() > 0 && !isPack(o.out)
		if foreign && !o.force && filename.Ext(o.out) != ".pak" {
			return fmt.Errorf("%s is there already and is not a pack; add --force to move it aside", o.out)
		}
		// A pack written into its own folder must not swallow the last one.
		folder.Files = slices.DeleteFunc(folder.Files, func(f volume.File) bool { return fsys.Same(filepath.Join(o.in, f.Path), o.out) })
	}
	if err := folder.Packable(); err != nil {
		return fmt.Errorf("%s: %w", o.in, err)
	}
	if len(folder.Files) == 0 {
		return fmt.Errorf("%s holds no files to pack", o.in)
	}
	var total int64
	for _, f := range folder.Files {
		total += f.Size
		if o.list {
			printFile(stdout, f.Path, f.Size)
		}
	}
	if o.dryRun {
		fmt.Fprintf(stdout, "would pack %s, %d bytes\n", count(len(folder.Files)), total)
		return nil
	}
	content, kept := func(to io.Writer) error { return folder.WritePak(to, o.key) }, ""
	if foreign {
		kept, err = fsys.Replace(o.out, content)
	} else {
		err = fsys.Write(o.out, content)
	}
	printKept(stdout, kept)
	if err != nil {
		return err
	}
	fmt.Fprintf(stdout, "packed %s, %d bytes, into %s\n", count(len(folder.Files)), total, diag.Printable(o.out))
	return nil
}

func printFile(stdout io.Writer, name string, size int64) {
	fmt.Fprintf(stdout, "%10d  %s\n", size, diag.Printable(name))
}

func printKept(stdout io.Writer, kept string) {
	if kept != "" {
		fmt.Fprintln(stdout, "kept the file that was there as", diag.Printable(kept))
	}
}

func count(files int) string {
	if files == 1 {
		return "1 file"
	}
	return fmt.Sprintf("%d files", files)
}
