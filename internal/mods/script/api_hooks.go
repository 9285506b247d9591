package script

import "errors"

var errBuiltin = errors.New("that one is built in; declare a name of your own")

func namesOf[T any](list []T, name func(T) string) []string {
	names := make([]string, len(list))
	for i, element := range list {
		names[i] = name(element)
	}
	return names
}

var hookAPI = []Function{
	{
		Name: "on", Doc: "Adds a hook to an event. Saving a script replaces its hooks.",
		Params: []Param{oneOf("event", namesOf(Events, func(e Event) string { return e.Name })...), function("fn", "function")},
		run:    func(c *call) error { return c.register(asEvent, c.text(0), c.args[1]) },
	},
	{
		Name: "filter", Doc: "Adds a filter, which can change or cancel what is about to happen. Filters run in load order, each on what the last has left.",
		Params: []Param{oneOf("what", namesOf(Filters, func(f Filter) string { return f.Name })...), function("fn", "function")},
		run:    func(c *call) error { return c.register(asFilter, c.text(0), c.args[1]) },
	},
	binder("ai", "ai_types", "fun(id: integer, x: number, y: number, targetX: number, targetY: number, params: table): number?, number?, number?",
		"Gives an AI type its function. It runs each tick for each such enemy, with the nearest player as the target, "+
			"and returns a direction dx, dy, and if it likes what to multiply the enemy's speed by."),
	binder("behaviour", "behaviours", "fun(attack: Attack, params: table)",
		"Gives a weapon behaviour its function. It runs each time such a weapon fires, and usually calls game.shoot or game.blast."),
	binder("action", "actions", "fun(subjectId: integer?, x: number, y: number, params: table, sourceId: integer?, weaponId: string?)",
		"Gives an action its function. Abilities, items, enemies and dialogue can then list it like any other."),
}
