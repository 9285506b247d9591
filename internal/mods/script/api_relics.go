package script

var relicParam = reference("relic", "relics")

var relicAPI = []Function{
	{
		Name: "giveRelic", Doc: "Gives a player a relic, unless they have it.",
		Params: []Param{playerParam, relicParam}, Returns: done, effect: true,
		run: func(c *call) error { return c.give(c.world.GiveRelic(c.player(0), c.text(1))) },
	},
	{
		Name: "drawRelic", Doc: `Picks by weight a relic that a player lacks, from a pool such as "found"; nil if there is none. ` +
			"It does not give it.",
		Params: []Param{playerParam, words("pool")}, Returns: []Param{result("relic", "string").optional()}, effect: true,
		run: func(c *call) error {
			c.noteRead(readAll)
			if id := c.world.DrawRelic(c.player(0), c.text(1)); id != "" {
				return c.give(id)
			}
			return c.give(nil)
		},
	},
	{
		Name: "takeRelic", Doc: "Takes a relic from a player. What its on_take did stays done.",
		Params: []Param{playerParam, relicParam}, Returns: done, effect: true,
		run: func(c *call) error { return c.give(c.world.TakeRelic(c.player(0), c.text(1))) },
	},
	{
		Name: "hasRelic", Doc: "Tells whether an entity is a player who holds a relic. nil is nobody.",
		Params: []Param{anyEntity("id").optional(), relicParam}, Returns: []Param{result("has", "boolean")},
		run: func(c *call) error {
			p := c.player(0)
			return c.give(p != nil && p.HasRelic(c.text(1)))
		},
	},
	{
		Name: "relics", Doc: "Lists the full ids of a player's relics, in the order in which they came.",
		Params: []Param{playerParam}, Returns: []Param{result("ids", "string[]")},
		run: func(c *call) error {
			var ids []string
			for _, held := range c.player(0).Relics {
				ids = append(ids, held.ID)
			}
			return c.give(ids)
		},
	},
}
