package script

var ladderAPI = []Function{
	{
		Name: "ladder", Doc: "Lists the full ids of the ladder's steps that are in force, and tells whether this is a daily night.",
		Returns: []Param{result("steps", "string[]"), result("daily", "boolean")},
		run: func(c *call) error {
			var ids []string
			for step := range c.world.Setup.Steps(c.world.Content()) {
				ids = append(ids, step.ID)
			}
			return c.give(ids, c.world.Setup.Daily)
		},
	},
	{
		Name: "tallied", Doc: "Returns what this run has counted for achievements, by a goal's `of` and its full `id` or its `name`.",
		Params: []Param{words("of"), words("id").optional()}, Returns: []Param{result("count", "number")},
		run: func(c *call) error {
			id := ""
			if c.has(1) {
				id = c.text(1)
			}
			return c.give(c.world.Tally[c.text(0)][id])
		},
	},
	{
		Name: "isUnlocked", Doc: "Tells whether an achievement has unlocked what has this full id.",
		Params: []Param{words("id")}, Returns: []Param{result("unlocked", "boolean")},
		run: func(c *call) error { return c.give(c.world.Setup.Progress.Offers(c.text(0), true)) },
	},
}
