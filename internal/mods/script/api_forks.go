package script

var forkAPI = []Function{
	{
		Name: "giveFork", Doc: "Gives a player's weapon a fork, whatever its level, unless they have taken a side of that choice.",
		Params: []Param{playerParam, reference("fork", "forks")}, Returns: done, effect: true,
		run: func(c *call) error { return c.give(c.world.GiveFork(c.player(0), c.text(1))) },
	},
	{
		Name: "forks", Doc: "Lists the full ids of the forks that a player's weapon has. An evolution has those of the weapon that it was.",
		Params: []Param{playerParam, weaponParam}, Returns: []Param{result("ids", "string[]")}, cost: 10,
		run: func(c *call) error {
			var ids []string
			if slot := c.world.WeaponSlot(c.id(0), c.text(1)); slot != nil {
				ids = slot.Forks()
			}
			return c.give(ids)
		},
	},
}
