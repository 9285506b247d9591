package ui

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"duskward/internal/data"
	"duskward/internal/game"
	"duskward/internal/play"
	"duskward/internal/play/progress"
	"duskward/internal/save"
	"duskward/internal/ui/widget"
)

const pastRunElement = "key run number name icon won outcome clock time level kills gold score seed date stage difficulty ladder_step is_daily mode company " +
	"killer=killer build repeatable"

func nightValues() []Value {
	return []Value{
		inRun("killer", "The enemy that ended the run, or else the weapon, as a list of one: name, description, icon.", func(a *App) any {
			return a.killerRow(progress.NightOf("", a.World()).Killer)
		}),
		inRun("gold_home", "The gold that the run brings to the profile, with what its achievements pay.", func(a *App) any {
			s, gold := a.session, 0.0
			if s.ID() != "" && s.Mode().Rewards && s.World.Earns() {
				gold = s.World.Gold
			}
			for _, id := range s.Earned {
				gold += deref(a.content().Achievements.Get(id)).Gold
			}
			return math.Floor(gold)
		}),
		inRun("deeds_done", "How many achievements the run has earned.", func(a *App) any { return len(a.session.Earned) }),
		always("goals", "The `ui.goals` achievements that are best tried next.", func(a *App) any {
			return a.achievementRows(progress.Next(a.slot.Profile, a.content(), a.content().UI.Goals))
		}),
		always("affordable_wares", "How many wares the profile's gold could buy a level of.", func(a *App) any {
			rows, _ := a.value("wares").([]widget.Values)
			return len(slices.DeleteFunc(slices.Clone(rows), func(row widget.Values) bool { return row["affordable"] == false }))
		}),
		always("past_runs", "The last runs, the latest first: number, the character's name and icon, won, outcome, clock, time, level, kills, "+
			"gold, score, seed, date, stage, difficulty, ladder_step, is_daily, mode, company, killer, build, repeatable. "+
			"A build has name, icon, level.",
			func(a *App) any {
				var rows []widget.Values
				for _, night := range slices.Backward(a.slot.Profile.Nights) {
					rows = append(rows, a.pastRunRow(&night))
				}
				return rows
			}),
	}
}

func (a *App) killerRow(id string) []widget.Values {
	if def := a.content().Enemies.Get(id); def != nil {
		return []widget.Values{{"key": id, "name": def.DisplayName, "description": def.Description, "icon": def.Sprite.Sheet}}
	}
	if def := a.content().Weapons.Get(id); def != nil {
		return []widget.Values{{"key": id, "name": def.DisplayName, "description": def.Description, "icon": def.Icon}}
	}
	return nil
}

func (a *App) pastRunRow(n *save.Night) widget.Values {
	c := a.content()
	var who data.Character
	if len(n.Setup.Characters) > 0 {
		who = deref(c.Characters.Get(n.Setup.Characters[0]))
	}
	build := []widget.Values{}
	add := func(name data.Text, icon string, level int) {
		if icon != "" {
			build = append(build, widget.Values{"name": name, "icon": icon, "level": level})
		}
	}
	for _, held := range n.Weapons {
		def := deref(c.Weapons.Get(held.ID))
		add(def.DisplayName, def.Icon, held.Count)
	}
	for _, held := range n.Upgrades {
		def := deref(c.Upgrades.Get(held.ID))
		add(def.DisplayName, def.Icon, held.Count)
	}
	for _, id := range n.Relics {
		def := deref(c.Relics.Get(id))
		add(def.DisplayName, def.Icon, 0)
	}
	var company []string
	for _, id := range n.Companions {
		if npc := c.Npcs.Get(deref(c.Companions.Get(id)).NPC); npc != nil {
			company = append(company, string(npc.DisplayName))
		}
	}
	return widget.Values{
		"key": n.Run, "run": n.Run, "number": n.Number, "name": cmp.Or(string(who.DisplayName), a.label("unknown", nil)), "icon": who.Sprite.Sheet,
		"won": n.Outcome == game.Victory, "outcome": a.label("outcome_"+string(n.Outcome), widget.Values{"clock": clockText(n.Clock)}),
		"clock": clockText(n.Clock), "time": minutes(n.Seconds), "level": n.Level, "kills": n.Kills, "gold": n.Gold, "score": n.Score,
		"seed": strconv.FormatUint(n.Setup.Seed, 10), "date": n.Setup.Date, "stage": deref(c.Stages.Get(n.Setup.Stage)).DisplayName,
		"difficulty": deref(c.Difficulty.Get(n.Setup.Difficulty)).DisplayName, "mode": c.Mode(n.Setup.Mode).DisplayName,
		"ladder_step": n.Setup.Ladder, "is_daily": n.Setup.Daily,
		"company": strings.Join(company, ", "), "killer": a.killerRow(n.Killer), "build": build, "repeatable": a.canRepeat(n),
	}
}

// canRepeat reports whether all that a night began with is still there. A mode checks its own as it is loaded.
func (a *App) canRepeat(n *save.Night) bool {
	c, setup := a.content(), n.Setup
	if len(setup.Characters) == 0 || setup.Mode != "" {
		return c.Modes.Get(setup.Mode) != nil && len(setup.Characters) > 0
	}
	return c.Stages.Get(setup.Stage) != nil && c.Characters.Get(setup.Characters[0]) != nil
}

// playSeed begins a past run again, for its first player. It leaves a suspended run alone, and is then only practice.
func (a *App) playSeed(run string) {
	nights := a.slot.Profile.Nights
	if i := slices.IndexFunc(nights, func(n save.Night) bool { return n.Run == run }); i >= 0 && a.canRepeat(&nights[i]) {
		setup := nights[i].Setup
		setup.Characters, setup.Endless = []string{setup.Characters[0]}, false
		_ = a.Play(play.Launch{Setup: setup}) // which tells the player if it cannot
	}
}
