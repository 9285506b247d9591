package mods

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"duskward/internal/data/diag"
	"duskward/internal/mods/filename"
	"duskward/internal/mods/layout"
	"duskward/internal/mods/manifest"
	"duskward/internal/mods/volume"
)

// Pack writes the mod with the given id, on or off, as a .zip or a .pak, by the ending of out.
// The same files give the same bytes. If out exists the error is an fs.ErrExist, unless force is set.
func (l *Loader) Pack(id, out string, force bool) error {
	if !volume.IsArchive(out) {
		return fmt.Errorf("cannot pack to %s: the name must end in .zip or .pak", out)
	}
	if _, err := os.Lstat(out); err == nil && !force {
		return existsError(out + " is there already; add --force to replace it")
	}
	c, err := l.find(id)
	if err != nil {
		return err
	}
	defer c.origin.release()
	if c.Unusable != nil {
		return c.Unusable
	}
	files := c.packed(out)
	if err := files.Packable(); err != nil {
		return fmt.Errorf("cannot pack %s: %w", c.Location, err)
	}
	return volume.Save(out, func(to io.Writer) error {
		defer c.origin.release() // out may be the very archive that is being read
		if filename.Ext(out) == ".zip" {
			return files.WriteZip(to)
		}
		return files.WritePak(to, "")
	})
}

// packed returns the mod's files without their wrapper folders, and without archives packed earlier.
func (c *candidate) packed(out string) *volume.Volume {
	o := c.origin
	files := &volume.Volume{Problems: o.good.volume.Problems}
	for _, f := range o.good.volume.Files {
		var inside bool
		if f.Path, inside = strings.CutPrefix(f.Path, o.wrapper); inside && !volume.IsArchive(f.Path) {
			files.Files = append(files.Files, f)
		}
	}
	// Without a manifest the id would change with the name of the archive.
	if len(o.ofKind(layout.Manifest)) == 0 && manifest.Implied(filename.Stem(filepath.Base(out)), diag.Pos{}).ID != c.ID {
		files.Add("mod.toml", fmt.Appendf(nil, "id = %q\nversion = %q\n", c.ID, c.Version))
	}
	return files
}

// find returns the copy of a mod that would load.
func (l *Loader) find(id string) (*candidate, error) {
	found := l.survey()
	if i := slices.IndexFunc(found, func(c *candidate) bool { return manifest.Key(c.ID) == manifest.Key(id) }); i >= 0 {
		return found[i], nil
	}
	ids := make([]string, len(found))
	for i, c := range found {
		ids[i] = c.ID
	}
	return nil, fmt.Errorf("there is no mod %q%s", id, diag.DidYouMean(id, ids))
}

// ModPath returns the folder or archive of the mod with the given id, on or off.
func (l *Loader) ModPath(id string) (string, error) {
	c, err := l.find(id)
	if err != nil {
		return "", err
	}
	return c.origin.latest.path, nil
}

// survey lists the mods as they are on disk, in load order. It uses a loader of its own, so it
// neither sees a last good version nor disturbs a running Watch.
func (l *Loader) survey() []*candidate {
	fresh := NewLoader(l.options)
	found, _ := fresh.discover(fresh.adopt(fresh.scan()))
	found, _ = resolve(found, l.wishes(l.choices()))
	return found
}
