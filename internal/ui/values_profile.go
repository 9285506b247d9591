package ui

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"duskward/internal/data"
	"duskward/internal/game"
	"duskward/internal/play"
	"duskward/internal/play/progress"
	"duskward/internal/save"
	"duskward/internal/ui/widget"
)

// The groups that the action "pick" chooses in. The profile keeps the first three.
const (
	pickCharacter  = play.PickCharacter
	pickStage      = play.PickStage
	pickDifficulty = play.PickDifficulty
	pickSlot       = "slot"
	pickShelf      = "shelf"
)

func profileValues() []Value {
	return append(modeValues(), []Value{
		always("savings", "The profile's gold.", func(a *App) any { return math.Floor(a.slot.Profile.Gold) }),
		always("slot", "The number of the profile in use.", func(a *App) any { return a.slot.Number }),
		always("slots", "The profiles: number, runs, wins, savings, earned, picked.", (*App).slotRows),
		always("suspended", "The run that can be continued, as a list of one: clock, level.", func(a *App) any {
			if run := a.slot.Suspended; run != nil && a.session == nil {
				return []widget.Values{{"clock": clockText(run.Clock), "level": run.Level}}
			}
			return nil
		}),
		always("characters", "Who can be played: name, description, icon, picked, open, hint, weapons, ability, stats. "+
			"Each stat has name, value, changed.", (*App).characterRows),
		always("stages", "The stages: name, description, icon, picked, open, hint.", func(a *App) any {
			return offerRows(a, pickStage, &a.content().Stages, func(s *data.Stage) (*data.Named, string, bool) {
				return &s.Named, s.Picture, s.Locked
			})
		}),
		always("difficulties", "The difficulties, likewise.", func(a *App) any {
			return offerRows(a, pickDifficulty, &a.content().Difficulty, func(d *data.Difficulty) (*data.Named, string, bool) {
				return &d.Named, "", d.Locked
			})
		}),
		always("wares", "The shop: name, description, icon, level, max_level, price, sold_out, affordable.", (*App).wareRows),
		always("refundable", "Whether anything has been bought.", func(a *App) any { return len(a.slot.Profile.Wares) > 0 }),
		inRun("earned", "Those that this run has earned, first those that unlock something.", func(a *App) any {
			rows := a.achievementRows(a.session.Earned)
			unlocks := func(row widget.Values) int { return min(len(row["unlocks"].([]widget.Values)), 1) }
			slices.SortStableFunc(rows, func(a, b widget.Values) int { return unlocks(b) - unlocks(a) })
			return rows
		}),
		always("focused", "The values of the list element that has the focus, as a list of one; else of the last that had.",
			(*App).focusedRow),
	}...)
}

func (a *App) metaProgress() game.MetaProgress { return a.slot.Progress(a.content()) }

// setup returns a run of what the player has picked. What is locked or gone gives way to the default.
func (a *App) setup() game.Setup {
	setup := a.slot.Setup(a.bundle)
	setup.Seed, setup.Date = a.options.Seed(), a.today()
	return setup
}

// pick trusts nothing in the button's element, which a script may have made.
func (a *App) pick(button *widget.Box) {
	c, row := a.content(), button.Scope
	switch group, id := row.Text("group"), row.Text("id"); {
	case group == pickShelf && slices.Contains(shelves, id):
		a.shelf, a.topScreen().lastFocused = id, nil
	case group == pickAchievements:
		a.achievementGroup = id
	case group == play.PickLadder:
		a.pickStep(int(row.Number("number")))
	case group == pickSlot:
		if slot := int(row.Number("number")); a.session == nil && slot >= 1 && slot <= save.Slots {
			a.closeMenus()
			a.slot.Use(slot)
		}
	case group == pickCharacter && c.Characters.Get(id) != nil, group == pickStage && c.Stages.Get(id) != nil,
		group == pickDifficulty && c.Difficulty.Get(id) != nil:
		a.slot.Pick(a.bundle.Mode, group, id)
	}
}

// offerRows lists the entries that the player can pick from, with how to unlock those that they cannot.
func offerRows[T any](a *App, group string, table *data.Table[T],
	describe func(*T) (named *data.Named, icon string, locked bool)) []widget.Values {
	has, setup := a.metaProgress(), a.slot.Setup(a.bundle)
	picked := map[string]string{pickCharacter: setup.Characters[0], pickStage: setup.Stage, pickDifficulty: setup.Difficulty}[group]
	ids := map[string][]string{pickCharacter: a.mode().Characters, pickStage: a.mode().Stages}[group]
	listed := len(ids) > 0
	if !listed {
		ids = table.Keys
	}
	var rows []widget.Values
	for _, id := range ids {
		named, icon, locked := describe(table.Get(id))
		locked = locked && !listed
		row := widget.Values{
			"key": id, "id": id, "group": group, "name": named.DisplayName, "description": named.Description, "icon": icon,
			"picked": id == picked, "open": has.Offers(id, locked), "hint": "", "weapons": "", "ability": "", "stats": []widget.Values{},
		}
		if !has.Offers(id, locked) {
			if a.unlockHint(id) == "" {
				continue // nothing unlocks it
			}
			row["hint"] = a.unlockHint(id)
		}
		rows = append(rows, row)
	}
	return rows
}

func (a *App) unlockHint(id string) data.Text {
	return perFrame(a, " hints", func() map[string]data.Text {
		hints := map[string]data.Text{}
		for _, def := range slices.Backward(a.content().Achievements.Values) {
			hint := cmp.Or(def.Description, def.DisplayName)
			if first := a.content().Achievements.Get(def.After); first != nil && !slices.Contains(a.slot.Profile.Achievements, def.After) {
				hint = data.Text(a.label("hint_after", widget.Values{"name": first.DisplayName, "hint": hint}))
			}
			for _, id := range def.Unlocks {
				hints[id] = hint
			}
		}
		return hints
	})[id]
}

func (a *App) characterRows() any {
	c := a.content()
	rows := offerRows(a, pickCharacter, &c.Characters, func(def *data.Character) (*data.Named, string, bool) {
		return &def.Named, def.Sprite.Sheet, def.Locked
	})
	for _, row := range rows {
		def := c.Characters.Get(row["id"].(string))
		row["weapons"], row["stats"] = a.names(def.Weapons), a.characterStats(def)
		if a.session != nil && a.Screen() == joinScreen {
			row["open"] = a.World().CanJoinAs(def.ID)
		}
		if ability := c.Abilities.Get(def.Ability); ability != nil {
			row["ability"] = a.label("ability_line", widget.Values{"name": ability.DisplayName, "description": ability.Description})
		}
	}
	return rows
}

func (a *App) characterStats(def *data.Character) []widget.Values {
	var rows []widget.Values
	for id, stat := range a.content().Stats.All() {
		if own, common := a.content().StartOf(def, id); own != common || slices.Contains(a.content().UI.CharacterStats, id) {
			rows = append(rows, widget.Values{"name": stat.DisplayName, "value": a.showStat(stat, own), "changed": own != common})
		}
	}
	return rows
}

// names lists the names of some things that can be unlocked.
func (a *App) names(ids []string) string {
	var names []string
	for _, id := range ids {
		for _, kind := range unlockKinds {
			if entry := a.content().Lookup(kind).Get(id); entry != nil {
				names = append(names, cmp.Or(entry.Get("display_name").Str(), id))
				break
			}
		}
	}
	return strings.Join(names, ", ")
}

func (a *App) slotRows() any {
	// Read once for each visit to the screen, not in each frame.
	top := a.topScreen()
	if top.profiles == nil {
		for slot := 1; slot <= save.Slots; slot++ {
			top.profiles = append(top.profiles, a.slot.Peek(slot))
		}
	}
	var rows []widget.Values
	for i, p := range top.profiles {
		rows = append(rows, widget.Values{
			"group": pickSlot, "number": i + 1, "picked": i+1 == a.slot.Number, "runs": p.Totals["runs"][""], "wins": p.Totals["wins"][""],
			"savings": math.Floor(p.Gold), "earned": len(p.Achievements),
		})
	}
	return rows
}

func (a *App) wareRows() any {
	var rows []widget.Values
	has := a.metaProgress()
	for id, ware := range a.content().Shop.All() {
		if !has.Offers(id, ware.Locked) {
			continue
		}
		level := min(a.slot.Profile.Wares[id].Level, ware.MaxLevel)
		rows = append(rows, widget.Values{
			"key": id, "id": id, "name": ware.DisplayName, "description": ware.Description, "icon": ware.Icon,
			"level": level, "max_level": ware.MaxLevel,
			"price": ware.PriceAt(level), "sold_out": level == ware.MaxLevel, "affordable": progress.CanBuy(a.slot.Profile, ware),
		})
	}
	return rows
}

func (a *App) buy(id string) {
	has := a.metaProgress()
	if ware := a.content().Shop.Get(id); ware != nil && has.Offers(id, ware.Locked) && progress.CanBuy(a.slot.Profile, ware) {
		a.slot.Change(func(p *save.Profile) { progress.Buy(p, ware) })
		a.sound(a.content().UI.Sounds.Buy)
	}
}

func (a *App) achievementRows(ids []string) []widget.Values {
	var rows []widget.Values
	has := map[string]bool{}
	for _, id := range a.slot.Profile.Achievements {
		has[id] = true
	}
	for _, id := range ids {
		def := a.content().Achievements.Get(id)
		if def == nil || def.Goal == nil {
			continue
		}
		count, earned := min(progress.Reached(a.slot.Profile, def), def.Goal.Count), has[id]
		if earned {
			count = def.Goal.Count
		}
		rewards := a.unlockNames(def.Unlocks)
		if def.Gold > 0 {
			rewards = strings.TrimPrefix(rewards+", "+a.label("some_gold", widget.Values{"count": def.Gold}), ", ")
		}
		giver := deref(a.content().Campfire.Get(def.Giver))
		rows = append(rows, widget.Values{
			"key": id, "name": def.DisplayName, "description": def.Description, "icon": def.Icon, "earned": earned,
			"count": math.Floor(count), "goal": def.Goal.Count, "progress": count / max(def.Goal.Count, 1), "rewards": rewards,
			"gold": def.Gold, "giver": giver.DisplayName, "portrait": giver.Portrait, "unlocks": a.unlockRows(def),
		})
	}
	return rows
}

func (a *App) focusedRow() any {
	top := a.topScreen()
	if top.page != nil && top.page.Focused() != nil && top.page.Focused().Scope.Holds("name") {
		top.lastFocused = top.page.Focused().Scope.Own()
	}
	if top.lastFocused == nil {
		return nil
	}
	return []widget.Values{top.lastFocused}
}
