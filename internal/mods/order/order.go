// Package order decides which mods are on, and in what order they load.
package order

import (
	"fmt"
	"maps"
	"slices"

	"duskward/internal/data/diag"
	"duskward/internal/data/tree"
	"duskward/internal/mods/manifest"
)

// Mod is a mod that was found. Resolve fills in the second group of fields.
type Mod struct {
	*manifest.Manifest
	Location string
	Archive  bool
	// Unusable says why the mod cannot be read, if it cannot.
	Unusable *diag.Diagnostic

	// Enabled says that it is wanted, and Active that it loads; if not, Reason says why.
	Enabled, Active bool
	Reason          string
	// Spare marks a copy that lost to another of the same id.
	Spare bool
	// Needs lists the active mods that it depends on, directly or not, optionally or not.
	Needs []string

	rank int
	// byChoice marks a mod that is off only because somebody wants it, or what it needs, off.
	byChoice   bool
	dependants []dependant
}

type dependant struct {
	*Mod
	ref manifest.Ref
}

// Wishes are what the player and the command line ask for.
type Wishes struct {
	// Order and Enabled may name mods that are gone.
	Order   []string
	Enabled map[string]bool
	// Only, if not empty, stands in for both: these mods in this order, with what they depend on.
	Only []string
	None bool

	Game, API manifest.Version
}

type resolver struct {
	Wishes
	// mods holds one copy of each id, sorted by it.
	mods     []*Mod
	byKey    map[string]*Mod
	problems diag.List
}

// Resolve returns all the mods in load order, and what went wrong with those that are wanted.
// The result does not depend on the order in which they are given.
func Resolve(found []*Mod, wishes Wishes) ([]*Mod, diag.List) {
	r := &resolver{Wishes: wishes, byKey: make(map[string]*Mod, len(found))}
	spares := r.pickCopies(found)
	r.enable()
	r.reportCopies(spares)
	r.dropUnfit()
	r.dropCycles(false)
	r.dropConflicts()
	r.dropCycles(true)
	r.checkOptional()
	sorted := r.sort(spares)
	r.listNeeds(sorted)
	return sorted, r.problems
}

func (r *resolver) enable() {
	chosen := make(map[string]bool, len(r.Enabled))
	for _, id := range slices.Sorted(maps.Keys(r.Enabled)) {
		chosen[manifest.Key(id)] = r.Enabled[id]
	}
	for _, m := range r.mods {
		on, said := chosen[manifest.Key(m.ID)]
		m.byChoice = true
		switch {
		case r.None:
			m.Reason = "left out by --no-mods"
		case len(r.Only) > 0:
			m.Reason = "not named by --mods"
		case said && !on:
			m.Reason = "switched off"
		case !said && !m.EnabledByDefault:
			m.Reason = "off by default"
		default:
			m.want()
		}
	}
	if r.None {
		return
	}
	for _, id := range r.Only {
		if m := r.byKey[manifest.Key(id)]; m != nil {
			r.wantWithDependencies(m)
		} else if id != tree.Base && id != "" {
			r.problems.Add("", diag.Errorf(diag.Pos{File: "--mods"}, "there is no mod %q%s", id,
				r.suggest(id, `; "duskward mod list" shows those that there are`)))
		}
	}
}

func (m *Mod) want() { m.Enabled, m.Active, m.byChoice, m.Reason = true, true, false, "" }

func (r *resolver) wantWithDependencies(m *Mod) {
	if m == nil || m.Enabled {
		return
	}
	m.want()
	for _, ref := range m.Dependencies {
		r.wantWithDependencies(r.other(ref))
	}
}

// other returns the mod that ref names, or nil. The base game is no mod, whatever a mod calls itself.
func (r *resolver) other(ref manifest.Ref) *Mod {
	if ref.ID == tree.Base {
		return nil
	}
	return r.byKey[ref.ID]
}

// active returns the mod that ref names if that is on, in any version, or nil.
func (r *resolver) active(ref manifest.Ref) *Mod {
	if m := r.other(ref); m != nil && m.Active {
		return m
	}
	return nil
}

func (r *resolver) suggest(id, otherwise string) string {
	ids := make([]string, len(r.mods))
	for i, m := range r.mods {
		ids[i] = m.ID
	}
	if suggestion := diag.DidYouMean(id, ids); suggestion != "" {
		return suggestion
	}
	return otherwise
}

// drop switches a mod off and says why. Its dependants are left to dropDependants.
func (r *resolver) drop(m *Mod, pos diag.Pos, format string, args ...any) {
	m.Active, m.Reason = false, fmt.Sprintf(format, args...)
	report := diag.Errorf
	if m.byChoice {
		report = diag.Warningf
	}
	r.problems.Add(m.ID, report(pos, "the mod %s is off: %s", m.ID, m.Reason))
}
