package ui

import (
	"slices"
	"time"

	"duskward/internal/data/diag"
	"duskward/internal/game"
	"duskward/internal/play"
	"duskward/internal/ui/widget"
)

// problems returns all that is wrong now, the errors first.
func (a *App) problems() diag.List {
	return perFrame(a, " problems", func() diag.List {
		list := slices.Concat(a.bundle.Diagnostics, a.options.Library.Notices(), a.overfull)
		if run := a.run(); run != nil {
			list = slices.Concat(list, run.Scripts.Problems(), a.unansweredNames(run), run.Plugins.Problems())
		}
		return list.ErrorsFirst()
	})
}

// unansweredNames asks a run's scripts once for each load of the content.
func (a *App) unansweredNames(run *play.Session) diag.List {
	if a.unansweredBy != run {
		a.unanswered, a.unansweredBy = run.Scripts.UnansweredNames(), run
	}
	return a.unanswered
}

// noteOverfull warns, once, that some of a screen was left out.
func (a *App) noteOverfull(id string) {
	path := "screens." + id
	if entry := a.content().Lookup("screens").Get(id); entry != nil &&
		!slices.ContainsFunc(a.overfull, func(known diag.Diagnostic) bool { return known.Path == path }) {
		warning := diag.Warningf(entry.Pos, "%s has more rows, text or flakes than a frame can draw, so the last are left out", path)
		warning.Path = path
		a.overfull = append(a.overfull, *warning)
	}
}

// mostRows bounds a list that nobody would scroll to the end of. duskward check prints them all.
const mostRows = 200

func (a *App) problemRows(problems diag.List) []widget.Values {
	var rows []widget.Values
	for _, p := range problems[:min(len(problems), mostRows)] {
		rows = append(rows, widget.Values{"text": p.Full(), "severity": string(p.Severity)})
	}
	if more := len(problems) - len(rows); more > 0 {
		rows = append(rows, widget.Values{"text": a.label("more_problems", widget.Values{"count": more}), "severity": ""})
	}
	return rows
}

const mostHooks = 12

func milliseconds(d time.Duration) float64 { return float64(d.Microseconds()) / 1000 }

func diagnosticValues() []Value {
	return []Value{
		always("diagnosing", "Whether the overlay is open.", func(a *App) any { return a.diagnosing }),
		always("problems", "All that is wrong with the content: text, severity.", func(a *App) any {
			return a.problemRows(a.problems())
		}),
		always("errors", "How many of those are errors.", func(a *App) any { return a.problems().Count(diag.Error) }),
		always("warnings", "How many are warnings.", func(a *App) any { return a.problems().Count(diag.Warning) }),
		always("mistakes", "How many are errors or warnings, and not mere notes.", func(a *App) any {
			return a.problems().Count(diag.Error) + a.problems().Count(diag.Warning)
		}),
		always("generation", "How often the content has been loaded.", func(a *App) any { return int(a.generation) }),
		always("lua_error", "The latest error of a script, with file and line.", func(a *App) any {
			if run := a.run(); run != nil && run.Scripts.LatestError() != nil {
				return run.Scripts.LatestError().String()
			}
			return ""
		}),
		always("log", "The latest lines that scripts have written: text.", func(a *App) any {
			var rows []widget.Values
			for _, line := range a.options.Journal.Lines() {
				rows = append(rows, widget.Values{"text": line})
			}
			return rows
		}),
		always("script_costs", "Each mod's time in a tick, the highest first: name, ms.", func(a *App) any {
			if a.run() == nil {
				return nil
			}
			var rows []widget.Values
			for _, cost := range a.run().Scripts.Costs() {
				rows = append(rows, widget.Values{"name": cost.Mod, "ms": milliseconds(cost.Time)})
			}
			return rows
		}),
		always("hook_costs", "The hooks that take longest in a tick, the highest first: name, file, line, event, ms.", func(a *App) any {
			if a.run() == nil {
				return nil
			}
			var rows []widget.Values
			for _, k := range a.run().Scripts.SlowestHooks(mostHooks) {
				rows = append(rows,
					widget.Values{"name": k.Mod, "file": k.File, "line": k.Line, "event": k.Event, "ms": milliseconds(k.Time)})
			}
			return rows
		}),
		inRun("counts", "The world in numbers, as a list of one: tick, tick_ms, seed, enemies, shots, pickups, npcs.", func(a *App) any {
			w := a.session.World
			return []widget.Values{{
				"tick": w.Tick, "tick_ms": milliseconds(a.session.StepTime), "seed": float64(w.Setup.Seed),
				"enemies": w.Count(game.ClassEnemy), "shots": w.Count(game.ClassShot),
				"pickups": w.Count(game.ClassPickup), "npcs": w.Count(game.ClassNPC),
			}}
		}),
	}
}
