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
		l.refresh(f)
		if f.good == nil {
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
	nameCopies(found)
	return found, strays
}

// arrange returns the mods among the origins in load order, and what is wrong with the folders of mods and with the mods
// that are wanted. It reads manifests, and no other content.
func (l *Loader) arrange(origins []*origin, strays diag.List, choices Choices) (found []*candidate, problems diag.List) {
	found, misplaced := l.discover(origins)
	if !l.options.NoMods && len(l.options.Mods) == 0 {
		problems = slices.Concat(strays, misplaced)
	}
	found, unresolved := resolve(found, l.options.wishes(choices))
	problems = append(problems, unresolved...)
	for _, c := range found {
		for i := 0; c.Enabled && !c.Spare && i < len(c.problems); i++ {
			problems.Add(c.ID, &c.problems[i])
		}
	}
	return found, problems
}

func (o Options) choices() Choices {
	if o.Choices == nil {
		return Choices{}
	}
	return o.Choices()
}

func (o Options) wishes(choices Choices) order.Wishes {
	wishes := order.Wishes{Order: choices.Order, Enabled: choices.Enabled, Only: o.Mods, None: o.NoMods || choices.None}
	wishes.Game, _ = manifest.ParseVersion(o.GameVersion)
	wishes.API, _ = manifest.ParseVersion(o.APIVersion)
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
		listed := []layout.Kind{layout.Picture, layout.Sound, layout.Map, layout.Script, layout.DataScript, layout.Shader, layout.Font}
		if f.Mode == "" && slices.Contains(listed, f.Kind) {
			m.Files = append(m.Files, f.Path)
		}
	}
	return m
}

// splitIDs also takes ids as they come from a command line, with commas and spaces between them.
func splitIDs(ids []string) []string {
	return strings.FieldsFunc(strings.Join(ids, ","), func(r rune) bool { return r == ',' || r == ' ' })
}
