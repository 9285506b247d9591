package order

import (
	"slices"

	"duskward/internal/data/diag"
	"duskward/internal/data/tree"
	"duskward/internal/mods/manifest"
)

// dropUnfit switches off the mods that cannot be read, do not fit the game or lack what they need.
func (r *resolver) dropUnfit() {
	for _, m := range r.mods {
		reason, pos := m.Incompatible(r.Game, r.API)
		switch {
		case m.Unusable != nil:
			m.Active, m.Reason = false, m.Unusable.Message
			if m.Unusable.Line > 0 {
				m.Reason = m.Unusable.Pos.String() + ": " + m.Reason
			}
			if m.Enabled {
				r.problems.Add(m.ID, m.Unusable)
			}
		case !m.Active:
		case m.ID == tree.Base:
			r.drop(m, m.Pos, "the id %q belongs to the base game; give the mod another id in its mod.toml", tree.Base)
		case reason != "":
			r.drop(m, pos, "%s", reason)
		default:
			r.checkDependencies(m)
		}
	}
	r.dropDependants(r.mods)
}

func (r *resolver) checkDependencies(m *Mod) {
	for _, ref := range m.Dependencies {
		switch other := r.other(ref); {
		case ref.ID == tree.Base && ref.Versions.Allows(r.Game):
		case ref.ID == tree.Base:
			r.drop(m, ref.Pos, "it needs game version %s and this is %s", ref.Versions, r.Game)
		case other == nil:
			r.drop(m, ref.Pos, "it needs the mod %s, which is missing%s", ref, r.suggest(ref.ID, "; install it"))
		case other.Unusable == nil && !ref.Versions.Allows(other.Version):
			r.drop(m, ref.Pos, "it needs %s, and %s is version %s; install a version that fits", ref, other.ID, other.Version)
		default:
			other.dependants = append(other.dependants, dependant{m, ref})
		}
		if !m.Active {
			return
		}
	}
}

// dropDependants switches off whatever needs one of the given mods that is off, directly or not.
func (r *resolver) dropDependants(mods []*Mod) {
	for queue := slices.Clone(mods); len(queue) > 0; queue = queue[1:] {
		m := queue[0]
		for _, d := range m.dependants {
			if m.Active || !d.Active {
				continue
			}
			why := "is off itself; mend that one first"
			if !m.Enabled {
				why = "is switched off; switch it on"
			} else if m.byChoice {
				why = "is off itself"
			}
			d.byChoice = m.byChoice
			r.drop(d.Mod, d.ref.Pos, "it needs the mod %s, which %s", m.ID, why)
			queue = append(queue, d.Mod)
		}
	}
}

func (r *resolver) checkOptional() {
	for _, m := range r.mods {
		for _, ref := range m.OptionalDependencies {
			if other := r.active(ref); m.Active && other != nil && !ref.Versions.Allows(other.Version) {
				r.problems.Add(m.ID, diag.Warningf(ref.Pos,
					"%s is made for %s, and %s is version %s; both load, but install a version that fits", m.ID, ref, other.ID,
					other.Version))
			}
		}
	}
}

// listNeeds counts on each active mod coming after all that it depends on.
func (r *resolver) listNeeds(sorted []*Mod) {
	for _, m := range sorted {
		listed := map[string]bool{}
		for _, ref := range slices.Concat(m.Dependencies, m.OptionalDependencies) {
			other := r.active(ref)
			if !m.Active || other == nil || other == m || listed[other.ID] {
				continue
			}
			for _, id := range append(slices.Clip(other.Needs), other.ID) {
				if !listed[id] {
					listed[id] = true
					m.Needs = append(m.Needs, id)
				}
			}
		}
	}
}

// dropConflicts switches off each mod that says it cannot run beside another that is on.
// The one that says so goes, so that no manifest can switch off a stranger's mod.
func (r *resolver) dropConflicts() {
	for {
		m, rival, ref := r.nextConflict()
		if m == nil {
			return
		}
		r.drop(m, ref.Pos, "it conflicts with the mod %s; switch one of them off", rival.ID)
		r.problems.Add(rival.ID, diag.Warningf(rival.Pos,
			"the mod %s conflicts with the mod %s, which is off for that reason; switch one of them off", rival.ID, m.ID))
		r.dropDependants([]*Mod{m})
	}
}

// nextConflict prefers a conflict whose rival is sure to stay, since the others may go away.
func (r *resolver) nextConflict() (loser, rival *Mod, at manifest.Ref) {
	for _, m := range r.mods {
		other, ref := r.rival(m)
		if other == nil {
			continue
		}
		loser, rival, at = m, other, ref
		if third, _ := r.rival(other); third == nil {
			break
		}
	}
	return loser, rival, at
}

func (r *resolver) rival(m *Mod) (*Mod, manifest.Ref) {
	for _, ref := range m.Conflicts {
		if other := r.active(ref); m.Active && other != nil && other != m && ref.Versions.Allows(other.Version) {
			return other, ref
		}
	}
	return nil, manifest.Ref{}
}
