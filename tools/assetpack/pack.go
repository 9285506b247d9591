package main

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"

	"duskward/internal/data/diag"
	"duskward/internal/mods/filename"
	"duskward/internal/mods/volume"
)

func (o options) pack(stdout io.Writer) error {
	folder, err := volume.Folder(o.in, volume.LinksInside)
	if err != nil {
		return fmt.Errorf("%s: %w", o.in, err)
	}
	if old, err := os.Stat(o.out); err == nil {
		if !old.Mode().IsRegular() {
			return fmt.Errorf("%s is not a file; --out names the pack to write, such as data.pak", o.out)
		}
		if !o.force && old.Size() > 0 && filename.Ext(o.out) != ".pak" && !isPack(o.out) {
			return fmt.Errorf("%s is there already and is not a pack; add --force to write over it", o.out)
		}
		// A pack written into its own folder must not swallow the last one.
		folder.Files = slices.DeleteFunc(folder.Files, func(f volume.File) bool {
			info, err := os.Stat(filepath.Join(o.in, f.Path))
			return err == nil && os.SameFile(info, old)
		})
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
	if err := volume.Save(o.out, func(to io.Writer) error { return folder.WritePak(to, o.key) }); err != nil {
		return err
	}
	fmt.Fprintf(stdout, "packed %s, %d bytes, into %s\n", count(len(folder.Files)), total, diag.Printable(o.out))
	return nil
}

func printFile(stdout io.Writer, name string, size int64) {
	fmt.Fprintf(stdout, "%10d  %s\n", size, diag.Printable(name))
}

func count(files int) string {
	if files == 1 {
		return "1 file"
	}
	return fmt.Sprintf("%d files", files)
}
