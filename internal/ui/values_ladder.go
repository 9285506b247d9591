package ui

import (
	"maps"
	"slices"
	"strconv"
	"time"

	"duskward/internal/data"
	"duskward/internal/game"
	"duskward/internal/play"
	"duskward/internal/ui/widget"
)

const stepElement = "key name description icon"

func ladderValues() []Value {
	return []Value{
		always("ladder", "Once a night has been won, the steps of the ladder after a step 0 without rules, for the action `pick`: "+
			"number, name, description, icon, picked, in_force, open, won, hint.", (*App).ladderRows),
		always("ladder_step", "The step that the run is on, or else the one that is picked.", func(a *App) any {
			if a.session != nil {
				return a.World().Setup.Ladder
			}
			return a.slot.Setup(a.bundle).Ladder
		}),
		inRun("steps", "The steps of the ladder that are in force: name, description, icon.", func(a *App) any {
			return a.stepRows(&a.World().Setup)
		}),
		always("daily", "Today's daily night, as a list of one once it is on offer: date, character, icon, stage, picture, steps, best.",
			(*App).dailyRow),
		always("past_dailies", "The daily nights that have been played, the latest first: date, best.", func(a *App) any {
			var rows []widget.Values
			bests := a.slot.Profile.Bests["score"]
			for _, key := range slices.Backward(slices.Sorted(maps.Keys(bests))) {
				if _, err := time.Parse(time.DateOnly, key); err == nil {
					rows = append(rows, widget.Values{"key": key, "date": key, "best": bests[key]})
				}
			}
			return rows
		}),
		inRun("score", "The run's score so far, as a list of one: total, percent, parts, best, new_best. "+
			"Each part has name, icon, count, points.", (*App).scoreRow),
		inRun("earns", "Whether the run has been played for long enough to bring anything home.",
			func(a *App) any { return a.World().Earns() }),
	}
}

func stepRow(step *data.Step) widget.Values {
	return widget.Values{"key": step.ID, "name": step.DisplayName, "description": step.Description, "icon": step.Icon}
}

func (a *App) stepRows(setup *game.Setup) (rows []widget.Values) {
	for step := range setup.Steps(a.content()) {
		rows = append(rows, stepRow(step))
	}
	return rows
}

func (a *App) ladderRows() any {
	setup := a.slot.Setup(a.bundle)
	top := a.slot.OpenSteps(a.content(), &setup)
	if top == 0 {
		return nil
	}
	rows := []widget.Values{{"key": "none", "name": a.label("no_step", nil), "description": a.label("no_step_line", nil), "icon": ""}}
	for _, step := range a.content().Ladder.All() {
		rows = append(rows, stepRow(step))
	}
	for n, row := range rows {
		maps.Copy(row, widget.Values{
			"group": play.PickLadder, "number": n, "picked": n == setup.Ladder, "in_force": n > 0 && n <= setup.Ladder,
			"open": n <= top, "won": n > 0 && float64(n) <= a.slot.Profile.Bests["ladder"][""], "hint": "",
		})
		if n > top {
			row["hint"] = a.label("step_hint", widget.Values{"number": n - 1})
		}
	}
	return rows
}

func (a *App) pickStep(number int) {
	if setup := a.slot.Setup(a.bundle); number >= 0 && number <= a.slot.OpenSteps(a.content(), &setup) {
		a.slot.Pick(a.bundle.Mode, play.PickLadder, strconv.Itoa(number))
	}
}

// daily returns today's daily night, and whether it is on offer.
func (a *App) daily(players int) (setup game.Setup, offered bool) {
	c := a.content()
	if a.options.TodayUTC == nil || a.bundle.Mode != "" || !c.Playable() || a.slot.Profile.Totals["runs"][""] < float64(c.Daily.AfterRuns) {
		return setup, false
	}
	return play.Daily(a.bundle.Rules, a.options.TodayUTC(), players), true
}

func (a *App) dailyRow() any {
	setup, offered := a.daily(1)
	if !offered {
		return nil
	}
	who, where := deref(a.content().Characters.Get(setup.Characters[0])), deref(a.content().Stages.Get(setup.Stage))
	return []widget.Values{{
		"date": setup.Date, "character": who.DisplayName, "icon": who.Sprite.Sheet, "stage": where.DisplayName, "picture": where.Picture,
		"steps": a.stepRows(&setup), "best": a.slot.Profile.Bests["score"][setup.ScoreKey()],
	}}
}

func (a *App) playDaily() {
	if setup, offered := a.daily(1); offered && a.session == nil {
		_ = a.Play(play.Launch{Setup: setup, Replaces: true}) // it fails only for content that is not playable
	}
}

func (a *App) scoreRow() any {
	w := a.World()
	score, best := w.Score(), a.slot.Profile.Bests["score"][w.Setup.ScoreKey()]
	var parts []widget.Values
	for _, part := range score.Parts {
		name := deref(a.content().Score.Get(part.ID)).DisplayName
		parts = append(parts, widget.Values{"key": part.ID, "name": name, "icon": part.Icon, "count": part.Count, "points": part.Worth})
	}
	kept := a.session.ID() != "" && w.Earns() && a.mode().Rewards
	return []widget.Values{{
		"total": score.Total, "percent": score.Percent, "parts": parts, "best": best,
		"new_best": kept && score.Total > 0 && score.Total >= best,
	}}
}
