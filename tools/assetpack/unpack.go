package main

import (
	"bytes"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"

	"duskward/internal/data/diag"
	"duskward/internal/mods/pak"
	"duskward/internal/mods/volume"
)

// unpackAll checks everything before it writes anything. os.Root keeps links from leading it outside.
func (o options) unpackAll(pack *pak.Reader, stdout io.Writer) error {
	if err := verify(pack, io.Discard); err != nil {
		return err
	}
	wanted, err := o.toWrite(pack)
	if err != nil {
		return err
	}
	verb := "would unpack"
	if !o.dryRun {
		verb = "unpacked"
		if err := extractAll(pack, wanted, o.out); err != nil {
			return err
		}
	}
	if o.list {
		for _, e := range wanted {
			printFile(stdout, e.Name, e.Size)
		}
	}
	fmt.Fprintf(stdout, "%s %s into %s; %d already there\n", verb, count(len(wanted)), diag.Printable(o.out), len(pack.Entries)-len(wanted))
	return nil
}

// toWrite returns the entries that the folder lacks, or everything that is in their way.
func (o options) toWrite(pack *pak.Reader) ([]pak.Entry, error) {
	root, err := os.OpenRoot(o.out)
	if errors.Is(err, fs.ErrNotExist) {
		return pack.Entries, nil
	} else if err != nil {
		return nil, err
	}
	defer func() { _ = root.Close() }()
	var wanted []pak.Entry
	var problems []error
	for _, e := range pack.Entries {
		info, err := root.Lstat(e.Name)
		switch {
		case errors.Is(err, fs.ErrNotExist):
			wanted = append(wanted, e)
		case err != nil:
			problems = append(problems, fmt.Errorf("%s cannot be written inside %s: %w", e.Name, o.out, volume.Cause(err)))
		case info.IsDir():
			problems = append(problems, fmt.Errorf("%s is a folder in %s; move it away", e.Name, o.out))
		case info.Mode().IsRegular() && info.Size() == e.Size && unchanged(root, pack, e):
		case o.force:
			wanted = append(wanted, e)
		default:
			problems = append(problems, fmt.Errorf("%s in %s differs from the pack's; add --force to write over it", e.Name, o.out))
		}
	}
	if len(problems) > 0 {
		return nil, fmt.Errorf("nothing was unpacked:\n%w", errors.Join(problems...))
	}
	return wanted, nil
}

func unchanged(root *os.Root, pack *pak.Reader, e pak.Entry) bool {
	theirs, err := root.ReadFile(e.Name)
	ours, packErr := pack.Read(e)
	return err == nil && packErr == nil && bytes.Equal(theirs, ours)
}

func extractAll(pack *pak.Reader, entries []pak.Entry, dir string) error {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	root, err := os.OpenRoot(dir)
	if err != nil {
		return err
	}
	defer func() { _ = root.Close() }()
	for _, e := range entries {
		if err := extract(root, pack, e); err != nil {
			return fmt.Errorf("%s cannot be written inside %s: %w", e.Name, dir, volume.Cause(err))
		}
	}
	return nil
}

// extract renames a new file into place, which replaces a link instead of writing through it.
func extract(root *os.Root, pack *pak.Reader, e pak.Entry) error {
	if err := root.MkdirAll(path.Dir(e.Name), 0o755); err != nil {
		return err
	}
	temporary := path.Join(path.Dir(e.Name), "."+rand.Text()+".tmp")
	file, err := root.OpenFile(temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	if err != nil {
		return err
	}
	defer func() { _ = root.Remove(temporary) }()
	if err := errors.Join(pack.Copy(file, e), file.Close()); err != nil {
		return err
	}
	return root.Rename(temporary, e.Name)
}
