package mods

import (
	"fmt"
	"slices"
	"strings"

	"duskward/internal/data/diag"
	"duskward/internal/data/tree"
	"duskward/internal/mods/layout"
	"duskward/internal/mods/manifest"
	"duskward/internal/mods/order"
)

// candidate is a mod that was found, and may or may not load.
type candidate struct {
	order.Mod
	origin *origin
	// problems are reported if the mod is wanted.
	problems diag.List
}

// describe reads the manifest of an origin in a folder of mods.
func (l *Loader) describe(c *candidate) {
	o := c.origin
	c.Location, c.Archive = o.latest.name, !o.latest.info.IsDir()
	if o.implied == nil {
		o.implied = manifest.Implied(o.title(), diag.Pos{File: c.Location})
	}
	c.Manifest = o.implied
	if o.good == nil {
		c.Unusable = o.fault
		return
	}
	if o.fault != nil {
		c.problems.Add("", o.fault)
	}
	for _, f := range o.ofKind(layout.Manifest) {
		if l.refresh(f); f.good == nil {
			c.Unusable = f.problem
			return
		}
		if f.problem != nil {
			c.problems.Add("", f.problem)
		}
		var problems diag.List
		c.Manifest, problems = manifest.Read(f.good.value.(*tree.Node), o.implied)
		c.problems = append(c.problems, problems...)
	}
	c.Unusable = o.overBudget()
}

// misplaced returns advice if an origin is a folder such as Data/ that was meant to be inside a mod.
func (o *origin) misplaced() string {
	if o.good == nil || len(o.files) > 0 || !layout.IsFolder(o.title()) || !o.latest.info.IsDir() {
		return ""
	}
	return fmt.Sprintf("nothing reads this folder, as a mod needs a folder of its own; move it to %s/my_mod/%s", modsName, o.title())
}

// isEmpty reports whether an origin is a folder with nothing in it, such as one that was just made.
func (o *origin) isEmpty() bool {
	return o.good != nil && o.latest.info.IsDir() && len(o.good.volume.Files)+len(o.good.volume.Problems) == 0
}

// discover describes the mods among the origins, and says which folders are none.
func (l *Loader) discover(origins []*origin) (found []*candidate, strays diag.List) {
	for _, o := range origins {
		if !o.latest.isMod || o.isEmpty() {
			continue
		}
		if advice := o.misplaced(); advice != "" {
			strays.Add("", diag.Warningf(diag.Pos{File: o.latest.name}, "%s", advice))
		} else {
			found = append(found, &candidate{origin: o})
		}
	}
	inParallel(found, func(c *candidate) {
		defer c.origin.release()
		l.describe(c)
	})
	return found, strays
}

func (l *Loader) choices() Choices {
	if l.options.Choices == nil {
		return Choices{}
	}
	return l.options.Choices()
}

func (l *Loader) wishes(choices Choices) order.Wishes {
	wishes := order.Wishes{Order: choices.Order, Enabled: choices.Enabled, Only: l.options.Mods, None: l.options.NoMods || choices.None}
	wishes.Game, _ = manifest.ParseVersion(l.options.GameVersion)
	wishes.API, _ = manifest.ParseVersion(l.options.APIVersion)
	return wishes
}

// resolve puts the candidates in load order, and decides which are active.
func resolve(found []*candidate, wishes order.Wishes) ([]*candidate, diag.List) {
	mods := make([]*order.Mod, len(found))
	owners := make(map[*order.Mod]*candidate, len(found))
	for i, c := range found {
		mods[i], owners[&c.Mod] = &c.Mod, c
	}
	mods, problems := order.Resolve(mods, wishes)
	sorted := make([]*candidate, len(mods))
	for i, m := range mods {
		sorted[i] = owners[m]
	}
	return sorted, problems
}

func (c *candidate) public() Mod {
	m := Mod{
		ID: c.ID, Name: c.Name, Version: c.Version.String(), Author: c.Author, Description: c.Description,
		Location: c.Location, Enabled: c.Enabled, Active: c.Active, Reason: c.Reason, Spare: c.Spare,
	}
	for _, ref := range c.Dependencies {
		m.Dependencies = append(m.Dependencies, ref.String())
	}
	for _, f := range c.origin.files {
		if slices.Contains([]layout.Kind{layout.Picture, layout.Sound, layout.Map, layout.Script, layout.Shader, layout.Font}, f.Kind) {
			m.Files = append(m.Files, f.Path)
		}
	}
	return m
}

// splitIDs also takes ids as they come from a command line, with commas and spaces between them.
func splitIDs(ids []string) []string {
	return strings.FieldsFunc(strings.Join(ids, ","), func(r rune) bool { return r == ',' || r == ' ' })
}
