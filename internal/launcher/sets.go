package launcher

import (
	"slices"
	"strings"

	"duskward/internal/mods"
	"duskward/internal/mods/install"
	"duskward/internal/mods/manifest"
	"duskward/internal/mods/share"
	"duskward/internal/save"
)

// found lists every mod, on or off, without loading any.
func (l *Library) found() (all []mods.Mod) {
	entries, _ := l.Entries()
	for _, entry := range entries {
		all = append(all, entry.Mod)
	}
	return all
}

// CurrentSet returns the mods that are on, with their order and options.
func (l *Library) CurrentSet(name string) share.Set { return l.Chosen().SetOf(name, l.found()) }

// UseSet switches on exactly the mods of a set, and returns the ids of those that are off even so. What was on before is
// kept as a set too, unless it is one already.
func (l *Library) UseSet(set share.Set) (off []string, err error) {
	return l.useSet(set, l.CurrentSet(set.Name), false)
}

func (l *Library) useSet(set, before share.Set, keep bool) (off []string, err error) {
	all := l.found()
	l.mu.Lock()
	l.noMods = nil
	l.mu.Unlock()
	err = l.Choose(func(s *save.Settings) {
		if !before.Same(set) {
			s.KeepSet(save.ModSet{Set: before, Before: true})
		}
		if keep {
			s.KeepSet(save.ModSet{Set: set})
		}
		s.UseSet(set, all)
	})
	all = l.found()
	return slices.DeleteFunc(slices.Clone(set.Mods), func(id string) bool {
		return slices.ContainsFunc(all, func(mod mods.Mod) bool { return mod.Active && manifest.Key(mod.ID) == manifest.Key(id) })
	}), err
}

// ExportSet writes the mods that are on as one zip, as share.PackSet does.
func (l *Library) ExportSet(name, out string, force bool) (set share.SharedSet, kept string, err error) {
	set.Set = l.CurrentSet(name)
	set.Hash = l.hashOf(set.Set)
	kept, err = share.PackSet(l.Catalog, set, out, force)
	return set, kept, err
}

// difference says why an installed set does not give its maker's content, or is "".
func (l *Library) difference(done install.Result, off []string) string {
	for _, mod := range done.Members {
		if mod.Spare {
			return "for " + mod.ID + ", " + mod.Reason
		}
	}
	switch {
	case l.hashOf(done.Set.Set) == done.Set.Hash:
		return ""
	case len(off) > 0:
		return strings.Join(off, ", ") + " cannot load"
	}
	return "the game's version or the files in Assets/ differ"
}

// hashOf loads the ordinary game with the mods and options of a set, and nothing else that the player or the command line has chosen.
func (l *Library) hashOf(set share.Set) string {
	options := l.Options
	options.Mods, options.NoMods, options.Sets, options.TryShader = set.Mods, len(set.Mods) == 0, nil, nil
	options.Choices = (&save.Settings{Values: set.Options}).Choices
	return mods.NewLoader(options).Load().Hash
}
