package script

import (
	"errors"
	"fmt"
	"slices"

	glua "github.com/yuin/gopher-lua"

	"duskward/internal/data"
	"duskward/internal/game"
)

// seasons holds the enemies that the waves of one hour can bring, with their weights summed up.
type seasons struct {
	content *data.Content
	hour    int
	pool    string
	ids     []string
	sums    []float64
}

func (s *seasons) update(w *game.World, pool string) {
	if s.content == w.Content() && s.hour == w.Clock.Hour && s.pool == pool {
		return
	}
	*s = seasons{content: w.Content(), hour: w.Clock.Hour, pool: pool}
	sum := 0.0
	for id, def := range s.content.Enemies.All() {
		if w.InSeason(def) && (def.Spawn.Pool == "" || def.Spawn.Pool == pool) {
			sum += def.Spawn.Weight
			s.ids, s.sums = append(s.ids, id), append(s.sums, sum)
		}
	}
}

var hourParam = whole("hour", 0, 23)

var runAPI = []Function{
	{
		Name: "inRun", Doc: "Tells whether a run has begun. It is false in the menus, and at the top level before a run's start.",
		Returns: []Param{result("begun", "boolean")},
		run:     func(c *call) error { return c.give(c.world.Started) },
	},
	{
		Name: "seconds", Doc: "Returns the time since the run began.", Returns: []Param{result("seconds", "number")},
		run: func(c *call) error { return c.give(c.world.Seconds()) },
	},
	{
		Name: "hour", Doc: "Returns the hour, from 0 to 23, and how much of it has passed, from 0 to 1.",
		Returns: []Param{result("hour", "integer"), result("fraction", "number")},
		run:     func(c *call) error { return c.give(c.world.Clock.Hour, c.world.Clock.Fraction) },
	},
	{
		Name: "setHour", Doc: "Moves the clock to the start of an hour, which strikes.", Params: []Param{hourParam}, effect: true,
		run: func(c *call) error {
			c.world.SetHour(int(c.number(0)))
			return nil
		},
	},
	{
		Name: "weather", Doc: "Returns the full id of the weather.", Returns: []Param{result("weatherId", "string")},
		run: func(c *call) error { return c.give(c.world.Weather) },
	},
	{
		Name: "setWeather", Doc: "Changes the weather.", Params: []Param{reference("weather", "weather")}, effect: true,
		run: func(c *call) error {
			c.world.SetWeather(c.text(0))
			return nil
		},
	},
	{
		Name: "stage", Doc: "Returns the full id of the stage.", Returns: []Param{result("stageId", "string")},
		run: func(c *call) error { return c.give(c.world.Stage().ID) },
	},
	{
		Name: "view", Doc: "Returns what the players can see.", Returns: []Param{shaped[View]("view")},
		run: func(c *call) error { return c.give(viewOf(c.world)) },
	},
	{
		Name: "pickEnemy", Doc: "Picks one of the enemies whose spawn rule covers this hour, by their weights, and tells how many of it " +
			"come together; nil if there is none. Those with a pool are among them only if it is named.",
		Params:  []Param{words("pool").optional()},
		Returns: []Param{result("type", "string").optional(), result("group", "integer")},
		run: func(c *call) error {
			if c.mod.host.painter.active {
				return errDrawing
			}
			s := &c.mod.host.seasons
			s.update(c.world, c.text(0))
			if len(s.ids) == 0 {
				return c.give(nil)
			}
			i, _ := slices.BinarySearch(s.sums, c.mod.random()*s.sums[len(s.sums)-1])
			return c.give(s.ids[i], s.content.Enemies.Get(s.ids[i]).Spawn.Group)
		},
	},
	{
		Name: "enemiesAt", Doc: "Lists the enemies whose spawn rule has this at_hour, and covers this stage.",
		Params: []Param{hourParam}, Returns: []Param{result("types", "string[]")},
		run: func(c *call) error {
			var ids []string
			for id, def := range c.content().Enemies.All() {
				if def.Spawn != nil && def.Spawn.AtHour != nil && *def.Spawn.AtHour == int(c.number(0)) && c.world.OnThisStage(def.Spawn) {
					ids = append(ids, id)
				}
			}
			c.work += len(c.content().Enemies.Keys) / 2
			return c.give(ids)
		},
	},
	{
		Name: "gold", Doc: "Returns the gold that the players share.", Returns: []Param{result("gold", "number")},
		run: func(c *call) error { return c.give(c.world.Gold) },
	},
	{
		Name: "setGold", Doc: "Sets the gold that the players share.", Params: []Param{number("gold", 0, 1e15)}, effect: true,
		run: func(c *call) error {
			c.world.Gold = c.number(0)
			return nil
		},
	},
	{
		Name: "flag", Doc: "Tells whether a flag is set. All mods and dialogues share the flags.",
		Params: []Param{words("name")}, Returns: []Param{result("set", "boolean")},
		run: func(c *call) error { return c.give(c.world.Flags[c.text(0)]) },
	},
	{
		Name: "setFlag", Doc: "Sets a flag, or with false clears it.", Params: []Param{words("name"), boolean("value").optional()},
		effect: true,
		run: func(c *call) error {
			if !c.world.SetFlag(c.mod.id, c.text(0), c.args[1] != glua.LFalse) {
				return errors.New(limitWords[game.NameLimit] + "; keep such data in game.storage")
			}
			return nil
		},
	},
	{
		Name: "startDialogue", Doc: "Opens a talk with a player, at a node or at its start, in place of any that is open.",
		Params: []Param{playerParam, reference("dialogue", "dialogue"), words("node").optional()}, effect: true,
		run: func(c *call) error {
			if c.has(2) {
				if _, _, err := c.content().Find(fmt.Sprintf("dialogue.%s.nodes.%q", c.text(1), c.text(2)), c.mod.id); err != nil {
					c.work += suggestionCost
					return fmt.Errorf("argument 3 (node) is wrong: %w", err)
				}
			}
			c.world.StartTalk(c.player(0), c.text(1), c.text(2))
			return nil
		},
	},
	{
		Name: "endDialogue", Doc: "Closes the talk that is open.", effect: true,
		run: func(c *call) error {
			c.world.EndTalk()
			return nil
		},
	},
	{
		Name: "endRun", Doc: "Ends the run. The message is shown on the end screen.",
		Params: []Param{oneOf("outcome", "victory", "defeat"), words("message").optional()}, effect: true,
		run: func(c *call) error {
			c.world.End(game.Outcome(c.text(0)), c.text(1))
			return nil
		},
	},
}
