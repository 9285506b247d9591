package script

import (
	"errors"

	glua "github.com/yuin/gopher-lua"

	"duskward/internal/data"
	"duskward/internal/game"
)

// Companion is someone who has come along.
type Companion struct {
	ID     game.ID `doc:"Their entity id."`
	Type   string  `doc:"Their full id in companions."`
	Player game.ID `doc:"The player that they came with."`
}

// The work of looking along a line, and of a search for a way.
const sightCost, pathCost = 40, 10_000

var nightAPI = []Function{
	{
		Name: "isOpen", Doc: "Tells whether a player could stand at a place: it is in the stage, and in no wall.",
		Params: []Param{xParam, yParam}, Returns: []Param{result("open", "boolean")},
		run: func(c *call) error { return c.give(c.world.CanStand(c.point(0), c.world.Players[0].Radius())) },
	},
	{
		Name: "inSight", Doc: "Tells whether no wall lies between two places.",
		Params:  []Param{xParam, yParam, coordinate("toX"), coordinate("toY")},
		Returns: []Param{result("clear", "boolean")}, cost: sightCost,
		run: func(c *call) error { return c.give(c.world.InSight(c.point(0), c.point(2))) },
	},
	{
		Name:    "findPath",
		Doc:     "Lists the corners of a way round the walls, and tells whether it gets there. It is costly: keep the result.",
		Params:  []Param{xParam, yParam, coordinate("toX"), coordinate("toY")},
		Returns: []Param{shaped[[]Point]("corners"), result("reached", "boolean")}, cost: pathCost,
		run: func(c *call) error {
			path, reached := c.world.FindPath(nil, c.point(0), c.point(2))
			corners := make([]Point, len(path))
			for i, corner := range path {
				corners[i] = pointOf(corner)
			}
			return c.give(corners, reached)
		},
	},
	{
		Name: "difficulty", Doc: "Returns the full id of the difficulty.", Returns: []Param{result("difficultyId", "string")},
		run: func(c *call) error { return c.give(c.world.Setup.Difficulty) },
	},
	{
		Name: "nights", Doc: "Returns how many runs the profile had begun before this one, how many dawns this one has gone past, " +
			"and whether it goes on past dawn.",
		Returns: []Param{result("runs", "integer"), result("dawns", "integer"), result("endless", "boolean")},
		run: func(c *call) error {
			return c.give(c.world.Setup.Progress.Runs, c.world.Clock.Nights, c.world.Setup.Endless)
		},
	},
	{
		Name: "holdClock", Doc: "Keeps the clock where it is in the next tick. Call it in each tick for as long as it is to stand.",
		effect: true,
		run: func(c *call) error {
			c.world.Clock.Held = true
			return nil
		},
	},
	{
		Name: "bosses", Doc: "Lists the bosses that are alive.", Returns: []Param{result("ids", "integer[]")},
		run: func(c *call) error {
			var ids []game.ID
			c.world.EachEnemy(func(body *game.Body, _ *game.Health, _ *game.AIState, def *data.Enemy) {
				if def.Boss {
					ids = append(ids, body.ID)
				}
			})
			c.work += c.world.Count(game.ClassEnemy) / 4
			return c.give(ids)
		},
	},
	{
		Name: "setLastingFlag", Doc: "Sets a flag, or with false clears it, for this run and the profile's later ones.",
		Params: []Param{words("name"), boolean("value").optional()}, effect: true,
		run: func(c *call) error {
			if !c.world.SetLastingFlag(c.mod.id, c.text(0), c.args[1] != glua.LFalse) {
				return errors.New(limitWords[game.NameLimit] + "; keep such data in game.profile")
			}
			return nil
		},
	},
	{
		Name: "tally", Doc: `Counts towards the achievements whose goal is { of = "tally", name = ... }.`,
		Params: []Param{words("name"), amount("amount").optional()}, effect: true,
		run: func(c *call) error {
			if !c.world.AddToTally(c.mod.id, c.text(0), c.numberOr(1, 1)) {
				return errors.New(limitWords[game.NameLimit] + "; keep such data in game.profile")
			}
			return nil
		},
	},
	{
		Name: "companions", Doc: "Lists those who have come along.", Returns: []Param{shaped[[]Companion]("companions")},
		run: func(c *call) error {
			var views []Companion
			for _, companion := range c.world.Companions {
				views = append(views, Companion{companion.Entity, companion.Type, companion.Leader})
			}
			return c.give(views)
		},
	},
	{
		Name: "recruit", Doc: "Brings a companion along, and returns their entity id; nil if they are along already, or there is no room.",
		Params: []Param{player("player"), reference("companion", "companions")}, Returns: newEntity, effect: true,
		run: func(c *call) error { return c.give(c.world.Recruit(c.player(0), c.text(1))) },
	},
	{
		Name: "dismiss", Doc: "Leaves a companion where they stand.",
		Params: []Param{reference("companion", "companions")}, Returns: done, effect: true,
		run: func(c *call) error { return c.give(c.world.Dismiss(c.text(0))) },
	},
	{
		Name: "remark", Doc: "Has an entity say one of a companion's remarks with this on, even if they are not along or have just spoken.",
		Params: []Param{entity("id"), reference("companion", "companions"), words("on")}, effect: true,
		run: func(c *call) error {
			c.world.Remark(c.id(0), c.text(1), c.text(2))
			return nil
		},
	},
	{
		Name: "revive", Doc: "Puts a player who has fallen back on their feet.",
		Params: []Param{player("player")}, Returns: done, effect: true,
		run: func(c *call) error {
			down := c.player(0).Down && c.world.Outcome == game.Running
			if down {
				c.world.Revive(c.player(0), 0)
			}
			return c.give(down)
		},
	},
	{
		Name: "transform", Doc: "Makes an enemy or an NPC one of another type, as a boss's phases do. It keeps its id, place and health.",
		Params: []Param{entity("id"), reference("type", "enemies", "npcs")}, Returns: done, effect: true, cost: 8,
		run: func(c *call) error { return c.give(c.world.Transform(c.id(0), c.text(1))) },
	},
}

var nightEvents = []Event{
	event("onBreak", game.Broke, "A breakable has been broken.", subject("entityId"), named("type"), eventX, eventY),
	event("onInteract", game.Used, "A player has pressed interact beside a person or a landmark.", subject("playerId"), source("entityId"),
		named("type")),
	event("onRecruit", game.Recruited, "A companion has come along.", subject("entityId"), named("companionId")),
	event("onRemark", game.Remarked, "A companion has said something.", subject("entityId"), named("companionId"), detail("text")),
	event("onRevive", game.Revived, "A player is back on their feet.", subject("playerId"), source("helperId")),
	event("onFork", game.Forked, "A player's weapon has taken a fork.", subject("playerId"), named("forkId")),
	event("onEvolve", game.Evolved, "A player's weapon has become this one.", subject("playerId"), named("weaponId")),
	event("onTransform", game.Changed, "An enemy or an NPC has become one of this type.", subject("entityId"), named("type")),
}
