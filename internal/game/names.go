package game

import "maps"

// What one mod may have of each NameKind. A profile keeps such names for good, so they are counted by
// the mod that made them: one mod's thousands, even once it is gone, leave every other its room.
const (
	MaxNames     = 10_000
	MaxNameBytes = 512 << 10
)

// NameKind is a sort of name that mods make up.
type NameKind string

// The kinds of name.
const (
	runFlag     NameKind = "flag"
	LastingFlag NameKind = "lasting"
	// reachedFlag is a flag that has ever been set, for achievements.
	reachedFlag NameKind = "reached"
	tallyName   NameKind = "tally"
)

// Owners holds by kind and name the mod that made each name. One that is not listed counts against nobody.
type Owners map[NameKind]map[string]string

// Add takes over the names of another that a profile keeps.
func (o *Owners) Add(other Owners) {
	for kind, names := range other {
		if kind != runFlag && len(names) > 0 {
			maps.Copy(o.of(kind), names)
		}
	}
}

func (o *Owners) of(kind NameKind) map[string]string {
	if *o == nil {
		*o = Owners{}
	}
	if (*o)[kind] == nil {
		(*o)[kind] = map[string]string{}
	}
	return (*o)[kind]
}

type quotaKey struct {
	kind NameKind
	mod  string
}

type quota struct{ names, bytes int }

// countNames sums up Owners, by mod.
func (w *World) countNames() {
	w.quotas = map[quotaKey]quota{}
	for _, owners := range []Owners{w.Setup.Progress.Owners, w.Owners} {
		for kind, names := range owners {
			for name, mod := range names {
				w.countName(quotaKey{kind, mod}, name, 1)
			}
		}
	}
}

func (w *World) countName(key quotaKey, name string, sign int) {
	used := w.quotas[key]
	w.quotas[key] = quota{used.names + sign, used.bytes + sign*len(name)}
}

// claimName reports whether a name is in use already, or the mod had room to make it.
func (w *World) claimName(kind NameKind, name, mod string) bool {
	if w.Owners[kind][name] != "" || w.Setup.Progress.Owners[kind][name] != "" {
		return true
	}
	key := quotaKey{kind, mod}
	if used := w.quotas[key]; used.names >= MaxNames || used.bytes+len(name) > MaxNameBytes {
		return false
	}
	w.Owners.of(kind)[name] = mod
	w.countName(key, name, 1)
	return true
}

func (w *World) releaseName(kind NameKind, name string) {
	if mod, owned := w.Owners[kind][name]; owned {
		delete(w.Owners[kind], name)
		w.countName(quotaKey{kind, mod}, name, -1)
	}
}

// SetFlag sets or clears a flag for a mod. It reports false if that mod has too many.
func (w *World) SetFlag(mod, name string, value bool) bool {
	if !value {
		delete(w.Flags, name)
		w.releaseName(runFlag, name)
		return true
	}
	if !w.Flags[name] && !w.claimName(runFlag, name, mod) {
		return false
	}
	w.Flags[name] = true
	if w.claimName(reachedFlag, name, mod) {
		w.Tally.Reach("flag", name, 1)
	}
	return true
}

// SetLastingFlag is SetFlag for this run and those after it.
func (w *World) SetLastingFlag(mod, name string, value bool) bool {
	_, changed := w.Lasting[name]
	known := changed || w.Setup.Progress.Flags[name]
	if !known && !value {
		return w.SetFlag(mod, name, false)
	}
	if (!known && !w.claimName(LastingFlag, name, mod)) || !w.SetFlag(mod, name, value) {
		return false
	}
	w.Lasting[name] = value
	return true
}

// AddToTally adds to a tally of a mod's own naming. It reports false if that mod has too many.
func (w *World) AddToTally(mod, name string, amount float64) bool {
	if !w.claimName(tallyName, name, mod) {
		return false
	}
	w.Tally.Add("tally", name, amount)
	return true
}
