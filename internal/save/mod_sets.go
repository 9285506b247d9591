package save

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	"duskward/internal/mods"
	"duskward/internal/mods/share"
)

// ModSet is a set that the player can switch to.
type ModSet struct {
	share.Set
	// Before marks what was on before the set of its name, which the game has kept as the way back.
	Before bool `json:"before,omitempty"`
}

// Is reports whether two go by the same name, which no two of the settings do.
func (m ModSet) Is(other ModSet) bool { return m.Name == other.Name && m.Before == other.Before }

// SetOf returns those of some mods that are on, with their options.
func (s *Settings) SetOf(name string, all []mods.Mod) share.Set {
	set := share.Set{Name: name, Options: map[string]json.RawMessage{}}
	for _, mod := range all {
		if mod.Active {
			set.Mods = append(set.Mods, mod.ID)
		}
	}
	maps.Copy(set.Options, s.Values)
	maps.DeleteFunc(set.Options, func(path string, _ json.RawMessage) bool { return !set.Covers(path) })
	return set
}

// FreeName returns a set with a number after its name, if that is taken.
func (s *Settings) FreeName(set ModSet) ModSet {
	for n, name := 2, set.Name; slices.ContainsFunc(s.ModSets, set.Is); n++ {
		set.Name = fmt.Sprintf("%s (%d)", name, n)
	}
	return set
}

// KeepSet adds a set, unless there is one with the same mods and options. It replaces none.
func (s *Settings) KeepSet(set ModSet) {
	if !slices.ContainsFunc(s.ModSets, func(known ModSet) bool { return known.Same(set.Set) && (set.Before || !known.Before) }) {
		s.ModSets = append(s.ModSets, s.FreeName(set))
	}
}

// UseSet switches on the mods of a set, in its order and with its options, and all others off. Those keep their options.
func (s *Settings) UseSet(set share.Set, all []mods.Mod) {
	for _, mod := range all {
		s.Enable(mod.ID, false)
	}
	for _, id := range set.Mods {
		s.Enable(id, true)
	}
	s.ModOrder = slices.Concat(set.Mods, slices.DeleteFunc(s.ModOrder, func(id string) bool { return slices.Contains(set.Mods, id) }))
	maps.DeleteFunc(s.Values, func(path string, _ json.RawMessage) bool { return set.Covers(path) })
	for path, value := range set.Options {
		s.Set(path, value)
	}
}
