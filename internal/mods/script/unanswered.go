package script

import (
	"slices"
	"strings"

	"duskward/internal/data/diag"
	"duskward/internal/data/tree"
)

// UnansweredNames warns of each signal in the screens for which no script has registered a button, and of each
// {mod_id:name} whose mod supplies no values at all. Which values a mod supplies can change with every tick.
func (h *Host) UnansweredNames() diag.List {
	var buttons []string
	for key := range h.registry().hooks {
		if key.role == asButton {
			buttons = append(buttons, key.name)
		}
	}
	slices.Sort(buttons)
	supplies := map[string]bool{}
	for _, k := range h.hooks(asValues, "") {
		supplies[k.script.mod.id] = true
	}

	var problems diag.List
	var advice diag.Budget
	counts := map[string]int{}
	for _, use := range h.world.Content().ScriptUses() {
		mod, name, _ := strings.Cut(use.Name, ":")
		writer := use.At.Write.Source.Namespace
		var problem *diag.Diagnostic
		switch {
		case counts[writer] == maxProblemsPerMod:
			continue
		case writer == tree.Base && mod == tree.Base: // any mod or mode may switch those scripts off
			continue
		case use.IsSignal && h.last(asButton, use.Name) == nil:
			problem = diag.Warningf(use.At.Pos, "%s is %q, but the scripts of %s load without game.ui.button(%q, ...)",
				use.Path, use.Name, mod, name)
			if advice.Allows(use.Name, len(buttons)) {
				problem.Message += diag.DidYouMean(use.Name, buttons)
			}
		case !use.IsSignal && !supplies[mod]:
			problem = diag.Warningf(use.At.Pos, "%s names %q, but the scripts of %s load without game.ui.values", use.Path, use.Name, mod)
		default:
			continue
		}
		counts[writer]++
		problems.Add(writer, problem)
	}
	return problems
}
