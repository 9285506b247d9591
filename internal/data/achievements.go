package data

import "duskward/internal/data/diag"

// checkAchievements finds those that wait for themselves, and so can never be earned.
func (c *Content) checkAchievements() diag.List {
	var problems diag.List
	walkedFrom := map[string]string{}
	for start := range c.Achievements.All() {
		def := c.Achievements.Get(start)
		for ; def != nil && walkedFrom[def.ID] == ""; def = c.Achievements.Get(def.After) {
			walkedFrom[def.ID] = start
		}
		if def == nil || walkedFrom[def.ID] != start {
			continue
		}
		ring := []string{def.ID}
		for id := def.After; id != def.ID; id = c.Achievements.Get(id).After {
			ring = append(ring, id)
		}
		mod, pos := c.lastToChange("achievements", ring)
		problems.Add(mod, diag.Warningf(pos, "achievements.%s can never be earned: its `after` leads back to itself", def.ID))
	}
	return problems
}
