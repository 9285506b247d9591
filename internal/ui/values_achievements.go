package ui

import (
	"cmp"
	"slices"
	"strings"

	"duskward/internal/data"
	"duskward/internal/play/progress"
	"duskward/internal/ui/widget"
)

const pickAchievements = "achievements"

// unlockKinds lists the data files that an achievement can unlock an entry of.
var unlockKinds = []string{"characters", "weapons", "upgrades", "relics", "stages", "difficulty", "shop", "npcs"}

func achievementValues() []Value {
	return []Value{
		always("achievements", "Those of the picked group, the nearest first and the earned last: "+
			"name, description, icon, earned, progress, count, goal, rewards, gold, giver, portrait, unlocks. "+
			"Each unlock has title, name, description, icon, price. One that waits for another or for its giver is left out.", func(a *App) any {
			rows := a.achievementRows(a.achievementsOf(a.pickedAchievements()))
			rank := func(row widget.Values) float64 {
				if row["earned"] == true {
					return -1
				}
				share, _ := row["progress"].(float64)
				return share
			}
			slices.SortStableFunc(rows, func(a, b widget.Values) int { return cmp.Compare(rank(b), rank(a)) })
			return rows
		}),
		always("achievement_groups", "The groups of `ui.achievement_groups` that hold any, for the action `pick`: "+
			"title, picked, count of those earned, total.", func(a *App) any {
			var rows []widget.Values
			for id, group := range a.content().UI.AchievementGroups.All() {
				ids := a.achievementsOf(id)
				total := len(ids)
				earned := slices.DeleteFunc(ids, func(id string) bool { return !slices.Contains(a.slot.Profile.Achievements, id) })
				if total > 0 {
					rows = append(rows, widget.Values{
						"key": id, "id": id, "group": pickAchievements, "title": group.Title, "picked": id == a.pickedAchievements(),
						"count": len(earned), "total": total,
					})
				}
			}
			return rows
		}),
	}
}

// pickedAchievements returns the group that is shown: at first, the first.
func (a *App) pickedAchievements() string {
	groups := &a.content().UI.AchievementGroups
	if groups.Get(a.achievementGroup) == nil && len(groups.Keys) > 0 {
		return groups.Keys[0]
	}
	return a.achievementGroup
}

// achievementsOf lists those of a group, or all if there is no such group.
func (a *App) achievementsOf(group string) []string {
	c := a.content()
	wanted := deref(c.UI.AchievementGroups.Get(group)).Unlocks
	return slices.DeleteFunc(slices.Clone(c.Achievements.Keys), func(id string) bool {
		def := c.Achievements.Get(id)
		if !slices.Contains(a.slot.Profile.Achievements, id) && !progress.Open(a.slot.Profile, c, def) {
			return true
		}
		unlocks := def.Unlocks
		if len(unlocks) == 0 {
			return len(wanted) > 0 && !slices.Contains(wanted, "nothing")
		}
		return len(wanted) > 0 && !slices.ContainsFunc(unlocks, func(id string) bool { return slices.Contains(wanted, kindOf(c, id)) })
	})
}

// kindOf returns the data file of something that can be unlocked. Where several have the id, one in which it is locked comes first.
func kindOf(c *data.Content, id string) (found string) {
	for _, kind := range unlockKinds {
		if entry := c.Lookup(kind).Get(id); entry != nil {
			if locked := entry.Get("locked"); locked != nil && locked.Bool {
				return kind
			}
			found = cmp.Or(found, kind)
		}
	}
	return found
}

// unlockNames lists what an achievement unlocks, each in the label for its kind.
func (a *App) unlockNames(ids []string) string {
	var names []string
	for _, id := range ids {
		if kind := kindOf(a.content(), id); kind != "" {
			name := cmp.Or(a.content().Lookup(kind).Get(id).Get("display_name").Str(), id)
			names = append(names, a.label("unlocks_"+kind, widget.Values{"name": name}))
		}
	}
	return strings.Join(names, ", ")
}

// unlockRows says what each thing is that an achievement unlocks. One without a picture has the achievement's.
func (a *App) unlockRows(by *data.Achievement) []widget.Values {
	c, rows := a.content(), []widget.Values{}
	for _, id := range by.Unlocks {
		before := len(rows)
		add := func(kind string, def *data.Named, icon string, locked bool) {
			if locked {
				rows = append(rows, widget.Values{
					"key": kind + id, "title": a.label("unlocks_"+kind, widget.Values{"name": def.DisplayName}),
					"name": def.DisplayName, "description": def.Description, "icon": cmp.Or(icon, by.Icon), "price": deref(c.Relics.Get(id)).Price,
				})
			}
		}
		character, weapon, upgrade := deref(c.Characters.Get(id)), deref(c.Weapons.Get(id)), deref(c.Upgrades.Get(id))
		relic, stage, difficulty, ware := deref(c.Relics.Get(id)), deref(c.Stages.Get(id)), deref(c.Difficulty.Get(id)), deref(c.Shop.Get(id))
		add("characters", &character.Named, character.Sprite.Sheet, character.Locked)
		add("weapons", &weapon.Named, weapon.Icon, weapon.Locked)
		add("upgrades", &upgrade.Named, upgrade.Icon, upgrade.Locked)
		add("relics", &relic.Named, relic.Icon, relic.Locked)
		add("stages", &stage.Named, stage.Picture, stage.Locked)
		add("difficulty", &difficulty.Named, "", difficulty.Locked)
		add("shop", &ware.Named, ware.Icon, ware.Locked)
		if npc := c.Npcs.Get(id); npc != nil && len(rows) == before {
			add("npcs", &npc.Named, npc.Sprite.Sheet, true)
		}
	}
	return rows
}
