package main

import (
	"fmt"
	"slices"

	"duskward/internal/data/diag"
	"duskward/internal/launcher"
	"duskward/internal/workbench/modset"
)

// chooseMode puts a library in the mode of --mode; or else in that of the run that is followed; or else in the one that
// the mods imply, if they were named. named is one that a command names besides those of --mods.
func (f *contentFlags) chooseMode(library *launcher.Library, named ...string) error {
	content := library.Bundle().Rules
	var id string
	switch {
	case f.mode != "":
		var err error
		if id, err = content.FindMode(f.mode); err != nil {
			return usagef("--mode: %w", err)
		}
	case f.followed != nil:
		id = f.followed.ModeIn(content)
	case len(f.mods) > 0:
		id = content.ImpliedMode(modset.Active(library).IDs())
	default:
		id = content.ImpliedMode(named)
	}
	if !library.UseMode(id) {
		return fmt.Errorf("the run is in the mode %q, whose mod is off or gone; it needs that to go on, and its file is left as it is", id)
	}
	return nil
}

// maxCheckedModes bounds check, which loads everything once for each.
const maxCheckedModes = 64

// inEachMode returns what is wrong with the ordinary game and with each of some modes, and says in which mode if it is not in the first.
func inEachMode(library *launcher.Library, modes []string, check func(*launcher.Library) diag.List) diag.List {
	problems, seen := diag.List{}, map[diag.Diagnostic]bool{}
	if len(modes) > maxCheckedModes {
		problems.Add("", diag.Warningf(diag.Pos{File: "Data/modes.toml"},
			"there are %d modes, over the %d that are checked in one go; check each with --mode ID", len(modes), maxCheckedModes))
		modes = nil
	}
	for _, mode := range slices.Concat([]string{""}, modes) {
		library.UseMode(mode)
		found := check(library)
		for _, problem := range found {
			if seen[problem] {
				continue
			}
			if mode != "" {
				problem.Message += " (in the mode " + mode + ")"
			}
			problems = append(problems, problem)
		}
		for _, problem := range found {
			seen[problem] = true
		}
	}
	return problems
}
