package script

import (
	"duskward/internal/data"
	"duskward/internal/game"
	"duskward/internal/game/vec"
)

// Light is an entity's light, as in the data. game.setLight takes any of its fields.
type Light struct {
	Radius  *float32    `doc:"In world units; 0 gives no light." range:"0,4096"`
	Color   *data.Color `doc:"Its colour, as \"#rrggbb\" or \"#rrggbbaa\". The opacity is its strength."`
	Flicker *float32    `doc:"How much it wavers, from 0 to 1." range:"0,1"`
	Lure    *float32    `doc:"How strongly it draws enemies. A player has the stat lure instead." range:"0,1000"`
}

var lightAPI = []Function{
	{
		Name: "isLit", Doc: "Tells whether a place is in any light. Enemies, shots and pickups count as they stood when hits last landed.",
		Params: []Param{xParam, yParam}, Returns: []Param{result("lit", "boolean")},
		run: func(c *call) error { return c.give(c.world.IsLit(c.point(0))) },
	},
	{
		Name: "shroud", Doc: "Returns the depth of the dark: how far, from 0 to 1, an unlit enemy differs from a lit one.",
		Returns: []Param{result("depth", "number")},
		run:     func(c *call) error { return c.give(c.world.Shroud()) },
	},
	{
		Name: "getLight", Doc: "Tells what light an entity gives.",
		Params: []Param{entity("id")}, Returns: []Param{shaped[Light]("light")},
		run: func(c *call) error {
			if _, exists := c.world.Position(c.id(0)); !exists {
				return c.give(nil)
			}
			l := c.world.LightOf(c.id(0), c.world.DefinedLight(c.id(0)))
			return c.give(Light{&l.Radius, &l.Color, &l.Flicker, &l.Lure})
		},
	},
	{
		Name: "setLight", Doc: "Changes an entity's light. With no table it is as its definition says again.",
		Params: []Param{entity("id"), table[Light]("changes").optional()}, effect: true, cost: 20,
		run: func(c *call) error {
			var changes *game.OwnLight
			if l, given := c.decoded.(*Light); given {
				changes = &game.OwnLight{Radius: l.Radius, Color: l.Color, Flicker: l.Flicker, Lure: l.Lure}
			}
			if _, exists := c.world.Position(c.id(0)); exists {
				c.world.SetLight(c.id(0), changes)
			}
			return nil
		},
	},
	{
		Name: "drawnTo", Doc: "Returns the place that an enemy makes for: a player, a light, or where it last saw a player.",
		Params: []Param{entity("id")}, Returns: []Param{result("x", "number").optional(), result("y", "number").optional()},
		effect: true, cost: 30,
		run: func(c *call) error {
			if at, drawn := c.world.DrawnTo(c.id(0)); drawn {
				return c.give(float64(at.X), float64(at.Y))
			}
			return c.give(nil)
		},
	},
	{
		Name: "crowd", Doc: "Counts the enemies that stood round a place as the tick began. With an arc, in radians, it counts only those " +
			"in the thickest arc of that width, and the angle points at them. It costs 1 for each enemy in the circle.",
		Params:  []Param{xParam, yParam, number("radius", 0, vec.Far), number("arc", 0, 7).optional()},
		Returns: []Param{result("count", "integer"), result("angle", "number")}, effect: true, cost: 30,
		run: func(c *call) error {
			return c.give(c.world.Crowd(c.point(0), float32(c.number(2)), float32(c.numberOr(3, vec.Turn))))
		},
	},
}
