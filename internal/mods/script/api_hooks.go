package script

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	glua "github.com/yuin/gopher-lua"
)

var errBuiltin = errors.New("that one is built in; declare a name of your own")

func namesOf[T any](list []T, name func(T) string) []string {
	names := make([]string, len(list))
	for i, element := range list {
		names[i] = name(element)
	}
	return names
}

func eventParam() Param {
	p, message := oneOf("event", namesOf(Events, func(e Event) string { return e.Name })...), words("event")
	isEvent := p.check
	p.Type, p.check = p.Type+"|string", func(c *call, value glua.LValue) (glua.LValue, error) {
		if name, ok := value.(glua.LString); ok && strings.Contains(string(name), ":") {
			return message.check(c, value)
		}
		checked, err := isEvent(c, value)
		if err != nil && value.Type() == glua.LTString && !strings.HasPrefix(value.String(), "on") {
			err = fmt.Errorf("%w. What a mod emits is heard as \"mod_id:%.60s\"", err, value)
		}
		return checked, err
	}
	return p
}

// maxMessage bounds what game.emit copies to each listener.
const maxMessage = 64 << 10

func emit(c *call) error {
	saved, _ := c.decoded.(json.RawMessage)
	name := c.own(0)
	switch {
	case strings.Count(name, ":") > 1:
		return fmt.Errorf("argument 1 (name) cannot be %q: a mod emits only its own events", c.text(0))
	case len(saved) > maxMessage:
		return fmt.Errorf("argument 2 (value) is over the limit of %d KiB", maxMessage>>10)
	}
	for k := range readyAmong(c.mod.host.hooks(asMessage, name)) {
		c.work += hookCost
		k.run(k.script.mod.copyOf(saved))
	}
	return nil
}

var hookAPI = []Function{
	{
		Name: "on", Doc: `Adds a hook to an event, or to what a mod emits as "mod_id:name". Saving a script replaces its hooks.`,
		Params: []Param{eventParam(), function("fn", "function")},
		run: func(c *call) error {
			if strings.Contains(c.text(0), ":") {
				return c.register(asMessage, c.text(0), c.args[1])
			}
			return c.register(asEvent, c.text(0), c.args[1])
		},
	},
	{
		Name: "emit", Doc: `Calls at once each hook of "mod_id:name", where mod_id is this mod's, with a copy of some plain data. ` +
			"Each runs on its own mod's budget.",
		Params: []Param{words("name"), plain("value")}, effect: true, cost: 20, run: emit,
	},
	{
		Name: "filter", Doc: "Adds a filter, which can change or cancel what is about to happen. Filters run in load order, " +
			"each on what the last has left.",
		Params: []Param{oneOf("what", namesOf(Filters, func(f Filter) string { return f.Name })...), function("fn", "function")},
		run:    func(c *call) error { return c.register(asFilter, c.text(0), c.args[1]) },
	},
	binder("ai", "ai_types",
		"fun(id: integer, x: number, y: number, targetX: number, targetY: number, params: table): number?, number?, number?",
		"Gives an AI type its function. It runs each tick for each such enemy, with what it is drawn to as the target, "+
			"and returns a direction dx, dy, and if it likes what to multiply the enemy's speed by."),
	binder("behaviour", "behaviours", "fun(attack: Attack, params: table)",
		"Gives a weapon behaviour its function. It runs each time such a weapon fires, and usually calls game.shoot or game.blast."),
	binder("shotModifier", "shot_modifiers", "fun(shot: LiveShot, params: table, stacks: integer): boolean?",
		"Gives a shot modifier its function. It runs as each shot that has the modifier is launched, after the built-in ones, "+
			"and changes the shot, or returns false to cancel it."),
	binder("action", "actions",
		"fun(subjectId: integer?, x: number, y: number, params: table, sourceId: integer?, weaponId: string?, times: number)",
		"Gives an action its function. Abilities, items, enemies and dialogue can then list it like any other. "+
			"times is the size of the pile that was picked up, or else 1."),
}
