package main

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"strings"

	"duskward/internal/data"
	"duskward/internal/data/diag"
	"duskward/internal/disk"
	"duskward/internal/mods/pak"
	"duskward/internal/mods/unpacked"
	"duskward/internal/mods/volume"
)

// unpacking is one run of --unpack.
type unpacking struct {
	options
	fs     disk.FS
	pack   *pak.Reader
	stdout io.Writer
	// record says which files in the folder are as an earlier unpacking left them.
	record unpacked.Record
	// wanted are the entries to write, and edited names those in whose place lies something of the user's.
	wanted []pak.Entry
	edited map[string]bool
}

// unpackAll checks everything before it writes anything. os.Root keeps links from leading it outside.
func (o options) unpackAll(pack *pak.Reader, stdout io.Writer) error {
	if err := verify(pack, io.Discard); err != nil {
		return err
	}
	u := &unpacking{options: o, pack: pack, stdout: stdout, record: unpacked.Record{}, edited: map[string]bool{}}
	if err := u.plan(); err != nil {
		return err
	}
	verb := "would unpack"
	if !o.dryRun {
		verb = "unpacked"
		if err := u.extractAll(); err != nil {
			return err
		}
	}
	if o.list {
		for _, e := range u.wanted {
			printFile(stdout, e.Name, e.Size)
		}
	}
	fmt.Fprintf(stdout, "%s %s into %s; %d already there\n",
		verb, count(len(u.wanted)), diag.Printable(o.out), len(pack.Entries)-len(u.wanted))
	return nil
}

// coversItsPack reports whether the game will lay the folder over this very pack, so that unchanged copies would mask its next
// release. The files of any other pack are meant to count.
func (u *unpacking) coversItsPack() bool {
	out, err := filepath.Abs(u.out)
	return err == nil && strings.EqualFold(filepath.Base(out), "Assets") &&
		u.fs.Same(u.unpack, filepath.Join(filepath.Dir(out), "data.pak"))
}

// plan finds the entries that the folder lacks, or returns everything that is in their way.
func (u *unpacking) plan() error {
	root, err := os.OpenRoot(u.out)
	if errors.Is(err, fs.ErrNotExist) {
		u.wanted = u.pack.Entries
		return nil
	} else if err != nil {
		return err
	}
	defer func() { _ = root.Close() }()
	record, err := unpacked.Read(u.fs, u.out)
	if err != nil {
		return fmt.Errorf("cannot use %s: %w", filepath.Join(u.out, unpacked.Name), err)
	}
	maps.Copy(u.record, record)
	var problems []error
	for _, e := range u.pack.Entries {
		problems = append(problems, u.planEntry(root, e))
	}
	if err := errors.Join(problems...); err != nil {
		return fmt.Errorf("nothing was unpacked:\n%w", err)
	}
	return nil
}

func (u *unpacking) planEntry(root *os.Root, e pak.Entry) error {
	info, err := root.Lstat(e.Name)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		u.wanted = append(u.wanted, e)
		return nil
	case err != nil:
		return fmt.Errorf("%s cannot be written inside %s: %w", e.Name, u.out, volume.Cause(err))
	case info.IsDir():
		return fmt.Errorf("%s is a folder in %s; move it away", e.Name, u.out)
	}
	var theirs []byte
	readable := info.Mode().IsRegular() && info.Size() <= pak.MaxTotal
	if readable {
		theirs, err = root.ReadFile(e.Name)
		readable = err == nil
	}
	switch ours, err := u.pack.Read(e); {
	case err != nil || readable && bytes.Equal(theirs, ours):
		return err
	case readable && unpacked.Sum(theirs) == u.record[data.PathKey(e.Name)].Sum: // left over from an earlier release
	case u.force:
		u.edited[e.Name] = true
	default:
		return fmt.Errorf("%s in %s differs from the pack's; add --force to move it aside", e.Name, u.out)
	}
	u.wanted = append(u.wanted, e)
	return nil
}

func (u *unpacking) extractAll() error {
	if err := u.fs.MkdirAll(u.out); err != nil {
		return err
	}
	root, err := os.OpenRoot(u.out)
	if err != nil {
		return err
	}
	defer func() { _ = root.Close() }()
	u.fs.Sweep(u.out)
	for _, e := range u.wanted {
		if err := u.put(root, e.Name, func(to io.Writer) error { return u.pack.Copy(to, e) }); err != nil {
			return fmt.Errorf("%s cannot be written inside %s: %w", e.Name, u.out, volume.Cause(err))
		}
	}
	if !u.coversItsPack() {
		return nil
	}
	for _, e := range u.pack.Entries {
		content, err := u.pack.Read(e)
		if err != nil {
			return err
		}
		u.record.Add(e.Name, content)
	}
	return u.put(root, unpacked.Name, u.record.Encode)
}

// put renames a new file into place. Unlike disk.FS.Write it never writes through a link.
func (u *unpacking) put(root *os.Root, name string, content disk.Content) error {
	if err := root.MkdirAll(path.Dir(name), 0o755); err != nil {
		return err
	}
	temporary := disk.TempName()
	defer func() { _ = root.Remove(temporary) }()
	if err := u.fs.Create(filepath.Join(u.out, temporary), content); err != nil {
		return err
	}
	if u.edited[name] {
		aside := disk.AsideName(name, func(name string) bool { return u.fs.Exists(filepath.Join(u.out, name)) })
		if err := root.Rename(name, aside); err != nil {
			return err
		}
		printKept(u.stdout, filepath.Join(u.out, aside))
	}
	return root.Rename(temporary, name)
}
