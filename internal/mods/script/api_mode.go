package script

import (
	"cmp"
	"encoding/json"
	"fmt"
	"strings"

	"duskward/internal/data"
	"duskward/internal/game"
)

// RunRequest is what game.startRun takes. A game.RunAsked event holds it as JSON.
type RunRequest struct {
	Mode       string `json:"mode" doc:"The id of the mode, or \"none\" for the ordinary game. Without one, the mode that is on."`
	Stage      string `json:"stage,omitempty" doc:"The id of the stage, locked or not. Without one, the player's pick."`
	Character  string `json:"character,omitempty" doc:"The same for every player's character."`
	Difficulty string `json:"difficulty,omitempty" doc:"The same for the difficulty."`
	Seed       *int   `json:"seed,omitempty" doc:"What all chance follows from. Without one, a random one." range:"0,1e15"`
	// Mod is who asks. Ids are as it would write them, since what they name may be there only in that mode.
	Mod string `json:"mod"`
}

// Setup returns a setup with what the request asks for in place of its own. The content must be that of the request's mode.
func (r *RunRequest) Setup(content *data.Content, setup game.Setup) (game.Setup, error) {
	var failure error
	resolve := func(name, kind string) string {
		if name == "" {
			return ""
		}
		id, err := content.Resolve(name, r.Mod, kind)
		failure = cmp.Or(failure, err)
		return id
	}
	setup.Stage = cmp.Or(resolve(r.Stage, "stages"), setup.Stage)
	setup.Difficulty = cmp.Or(resolve(r.Difficulty, "difficulty"), setup.Difficulty)
	character, picked := resolve(r.Character, "characters"), setup.Characters
	setup.Characters = make([]string, len(picked))
	for i := range picked {
		setup.Characters[i] = cmp.Or(character, picked[i])
	}
	if r.Seed != nil {
		setup.Seed = uint64(*r.Seed)
	}
	return setup, failure
}

var modeAPI = []Function{
	{
		Name: "mode", Doc: "Returns the full id of the mode, or nil in the ordinary game.",
		Returns: []Param{result("modeId", "string").optional()},
		run:     func(c *call) error { return c.giveUnlessEmpty(c.world.Setup.Mode) },
	},
	{
		Name: "seed", Doc: "Returns the seed of the run.", Returns: []Param{result("seed", "integer")},
		run: func(c *call) error { return c.give(float64(c.world.Setup.Seed)) },
	},
	{
		Name: "date", Doc: "Returns the player's date when the run began, as \"2026-12-31\", and in the menus today's. " +
			"It is nil in a bot's run that was given no --date.",
		Returns: []Param{result("date", "string").optional()},
		run:     func(c *call) error { return c.giveUnlessEmpty(c.world.Setup.Date) },
	},
	{
		Name: "startRun", Doc: "Begins another run once this step is over. The player is asked first if that would end one that could be " +
			"continued. In the menus only a button can call it. For a bot or a replay it does nothing.",
		Params: []Param{table[RunRequest]("run").optional()}, effect: true, cost: 500, run: startRun,
	},
}

func (c *call) giveUnlessEmpty(text string) error {
	if text == "" {
		return c.give(nil)
	}
	return c.give(text)
}

func startRun(c *call) error {
	var request RunRequest
	if c.has(0) {
		request = *c.decoded.(*RunRequest)
	}
	content, current := c.world.Content(), cmp.Or(c.world.Setup.Mode, data.NoMode)
	request.Mod, request.Mode = c.mod.id, cmp.Or(request.Mode, current)
	if strings.EqualFold(request.Mode, data.NoMode) {
		request.Mode = data.NoMode
	} else {
		id, err := content.Resolve(request.Mode, c.mod.id, "modes")
		if id == "" {
			c.work += suggestionCost
			return wrongRequest(err)
		}
		request.Mode = id
	}
	if request.Mode == current {
		if _, err := request.Setup(content, game.Setup{}); err != nil {
			c.work += 3 * suggestionCost
			return wrongRequest(err)
		}
	}
	encoded, err := json.Marshal(request)
	c.world.Show(game.Event{Kind: game.RunAsked, Name: string(encoded)})
	return err
}

// wrongRequest is nil for a nil cause: naming what a mod has removed does nothing, as anywhere else.
func wrongRequest(cause error) error {
	if cause == nil {
		return nil
	}
	return fmt.Errorf("argument 1 (run) is wrong: %w", cause)
}
