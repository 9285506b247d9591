package editor

import (
	"errors"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"duskward/internal/data"
	"duskward/internal/data/diag"
	"duskward/internal/data/parse"
	"duskward/internal/data/rewrite"
	"duskward/internal/data/schema"
	"duskward/internal/data/tree"
	"duskward/internal/disk"
	"duskward/internal/mods"
	"duskward/internal/mods/layout"
)

// draft is the files of a mod as a save is to leave them.
type draft struct {
	fsys disk.FS
	mod  mods.Entry
	seen *mods.Bundle
	// files go by their path in the mod's folder.
	files map[string]*file
}

type file struct {
	// name is what messages, and the places of merged values, call it.
	name    string
	before  string
	content []byte
	// root is a data file as it was before, once it has been parsed.
	root *tree.Node
}

func (f *file) parsed() (*tree.Node, error) {
	if f.root == nil {
		var problem *diag.Diagnostic
		if f.root, problem = parse.File(f.name, []byte(f.before)); problem != nil {
			return nil, problem
		}
	}
	return f.root, nil
}

func (f *file) set(steps []string, value *tree.Node) error {
	changed, err := rewrite.Set(f.name, f.content, steps, value)
	if err == nil {
		f.content = changed
	}
	return err
}

// listed is a file of the mod, with its path in the folder.
type listed struct {
	layout.File
	inFolder string
}

// ofKind lists the mod's files in the layer that is saved to, in the order in which they apply.
func (d *draft) ofKind(kind layout.Kind) (files []listed) {
	for i, f := range d.mod.Layout {
		if f.Kind == kind && f.Mode == d.seen.ModeFolder() {
			files = append(files, listed{f, d.mod.Volume.Files[i].Path})
		}
	}
	slices.SortFunc(files, func(a, b listed) int { return strings.Compare(a.Key, b.Key) })
	return files
}

func (d *draft) read(inFolder string) (*file, error) {
	if d.files[inFolder] == nil {
		content, err := d.fsys.ReadFile(filepath.Join(d.mod.Path, inFolder))
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return nil, err
		}
		d.files[inFolder] = &file{name: d.mod.Location + "/" + inFolder, before: string(content), content: content}
	}
	return d.files[inFolder], nil
}

// open returns the file at a path in Data/ of the layer that is saved to. A new one lies beside the mod's others.
func (d *draft) open(name string) (*file, error) {
	mode, root := d.seen.ModeFolder(), d.mod.Wrapper
	var folder string
	for i, f := range d.mod.Layout {
		inFolder := d.mod.Volume.Files[i].Path
		switch before := strings.TrimSuffix(inFolder, f.Path); {
		case f.Kind == layout.Unread || f.Kind == layout.Manifest:
		case f.Mode == mode && f.Key == data.PathKey(name):
			return d.read(inFolder)
		case f.Mode == mode && strings.HasPrefix(f.Key, "data/"):
			folder = before + f.Path[:len("data/")]
		case f.Mode == "":
			root = before
		}
	}
	if folder == "" && mode != "" {
		folder = root + layout.ModesFolder + "/" + mode + "/Data/"
	} else if folder == "" {
		folder = root + "Data/"
	}
	return d.read(folder + path.Base(name))
}

// set changes a value where the mod writes it, or else beside the most of it that the mod does write.
func (d *draft) set(key string, value *tree.Node) error {
	steps, merged := spelled(d.seen.Rules, key)
	if isComputed(merged) {
		return d.setByScript(key, value)
	}
	if f, written := d.whereWritten(steps, merged); f != nil && f.set(written, value) == nil {
		return nil
	}
	f, written, err := d.nearest(steps)
	if err == nil {
		err = f.set(written, value)
	}
	if errors.Is(err, rewrite.ErrTangled) {
		return d.setByScript(key, value)
	}
	return err
}

// spelled returns a key's steps with full ids, and its value, if it has one.
func spelled(content *data.Content, key string) ([]string, *tree.Node) {
	steps := parse.Path(key)
	value := content.Lookup(steps[0])
	for i := 1; i < len(steps); i++ {
		value, steps[i] = value.Step(steps[i], tree.Base)
	}
	return steps, value
}

// HoldsEntries reports whether a data file is one of things with ids.
func HoldsEntries(name string) bool {
	kind := data.Files.Field(name)
	return kind != nil && kind.Type.Kind == schema.Map
}

// writes lists what layers have written for a value itself, and not for one that it inherits from, the latest first.
func writes(steps []string, merged *tree.Node) (own []*tree.Node) {
	for ; merged != nil && merged.Write != nil; merged = merged.Write.Beneath {
		if !HoldsEntries(steps[0]) || merged.Write.Entry == steps[0]+"."+steps[1] {
			own = append(own, merged)
		}
	}
	return own
}

// whereWritten finds the mod's own write by its place, which also serves for blueprints, shorthands and list edits.
func (d *draft) whereWritten(steps []string, merged *tree.Node) (*file, []string) {
	documents := d.ofKind(layout.Document)
	for _, write := range writes(steps, merged) {
		i := slices.IndexFunc(documents, func(f listed) bool { return d.mod.Location+"/"+f.inFolder == write.Pos.File })
		if i < 0 {
			continue
		}
		if f, err := d.read(documents[i].inFolder); err == nil {
			root, _ := f.parsed()
			if written := pathTo(root, write.Pos); written != nil && !slices.Contains(written, "*") {
				return f, written
			}
		}
	}
	return nil, nil
}

// pathTo returns the steps to the member of a table whose key is at a place, or nil.
func pathTo(n *tree.Node, pos diag.Pos) []string {
	for i := 0; n != nil && i < len(n.Items); i++ {
		step := strconv.Itoa(i)
		if n.Is(tree.Table) {
			if step = n.Keys[i]; n.Items[i].Pos == pos {
				return []string{step}
			}
		}
		if rest := pathTo(n.Items[i], pos); rest != nil {
			return append([]string{step}, rest...)
		}
	}
	return nil
}

// nearest returns the last of the data files that write the most of a path, and the path as it would spell it.
func (d *draft) nearest(steps []string) (best *file, written []string, err error) {
	most := 0
	for _, document := range d.ofKind(layout.Document) {
		parts := strings.Split(strings.TrimSuffix(document.Key, path.Ext(document.Key)), "/")
		if parts[0] != "data" || !tree.SameName(parts[1], steps[0]) {
			continue
		}
		f, err := d.read(document.inFolder)
		if err != nil {
			return nil, nil, err
		}
		root, err := f.parsed()
		if err != nil {
			return nil, nil, err
		}
		// What the mod says nothing of goes into the file of the kind's own name.
		if own, found := d.follow(root, steps); found >= max(most, 1) || (best == nil && len(parts) == 2) {
			best, written, most = f, own, found
		}
	}
	if best == nil {
		best, err = d.open("Data/" + steps[0] + ".toml")
		written, _ = d.follow(nil, steps)
	}
	return best, written, err
}

// follow spells a path, less its first step, as a file does, and counts the steps that the file has.
func (d *draft) follow(n *tree.Node, steps []string) (written []string, found int) {
	for i, step := range steps[1:] {
		names := []string{step, strings.TrimPrefix(step, tree.Base+":")}
		own := names[1]
		bare, mine := strings.CutPrefix(step, d.mod.ID+":")
		if mine && (i > 0 || d.seen.Rules.Lookup(steps[0]).Get(tree.Base+":"+bare) == nil) {
			names = append(names, bare)
		}
		var next *tree.Node
		for _, name := range names {
			if n.Is(tree.List) && n.Position(name) >= 0 {
				own, next = strconv.Itoa(n.Position(name)), n.Items[n.Position(name)]
			} else if n.Field(name) != nil {
				own, next = n.Spelling(name), n.Field(name)
			}
		}
		if n, written = next, append(written, own); n != nil {
			found++
		}
	}
	return written, found
}
