package script

import (
	"strings"

	glua "github.com/yuin/gopher-lua"

	"duskward/internal/data"
	"duskward/internal/data/diag"
	"duskward/internal/data/tree"
	"duskward/internal/game"
	"duskward/internal/game/vec"
)

// part returns the hook bound to a scripted part, if there is one and it is ready.
func (h *Host) part(family, binder string, part *data.Part) *hook {
	if part.Type == "" {
		return nil
	}
	k := h.last(asPart, family+"."+part.Type)
	if k == nil {
		h.warnUnbound(family, binder, part)
		return nil
	}
	if !k.ready() {
		return nil
	}
	return k
}

// warnUnbound tells of a part that no script has given a function, unless its mod has been switched off.
func (h *Host) warnUnbound(family, binder string, part *data.Part) {
	warned, key := h.registry().unbound, hookKey{asPart, family + "." + part.Type}
	if warned[key] {
		return
	}
	warned[key] = true
	if name := part.Values.Get("type"); h.world.Content().Lookup(key.name) != nil {
		h.problems.add(name.Write.Source.Namespace, nil, diag.Warningf(name.Pos,
			"%q does nothing, as no script has given it a function with game.%s", part.Type, binder))
	}
}

// paramsOf returns a part's parameters as a table. It is made once: an AI is called in crowds.
func (m *mod) paramsOf(part *data.Part) *glua.LTable {
	const mostCached = 1000 // game.act makes a new part with each call
	if table := m.paramsByNode[part.Values]; table != nil {
		return table
	}
	key := part.Values.JSON()
	if m.params[key] == nil {
		if len(m.params) >= mostCached {
			m.forgetParams()
		}
		m.params[key] = m.table(part.Values)
	}
	if len(m.paramsByNode) >= mostCached {
		clear(m.paramsByNode)
	}
	m.paramsByNode[part.Values] = m.params[key]
	return m.params[key]
}

func (m *mod) forgetParams() {
	m.params, m.paramsByNode = map[string]*glua.LTable{}, map[*tree.Node]*glua.LTable{}
}

// Handles takes on every AI type, so that one which no script has bound gets its warning.
func (h *Host) Handles(*data.Part) bool { return true }

// Steer runs a scripted AI type for each enemy.
func (h *Host) Steer(ai *data.Part, enemies []game.Steered) {
	for i := range enemies {
		// The call for an earlier one may have moved or removed it.
		if at, alive := h.world.Position(enemies[i].ID); alive {
			enemies[i].Heading = h.steerOne(ai, enemies[i].ID, at, h.world.NearestPlayer(at).Pos)
		}
	}
}

func (h *Host) steerOne(ai *data.Part, enemy game.ID, at, target vec.V) vec.V {
	k := h.part("ai_types", "ai", ai)
	if k == nil {
		return vec.V{}
	}
	results, ok := k.run(glua.LNumber(enemy), glua.LNumber(at.X), glua.LNumber(at.Y),
		glua.LNumber(target.X), glua.LNumber(target.Y), k.script.mod.paramsOf(ai))
	if !ok || first(results) == glua.LNil {
		return vec.V{}
	}
	numbers := [...]float64{0, 0, 1}
	for i, name := range [...]string{"dx", "dy", "haste"} {
		value := first(results[min(i, len(results)):])
		if name == "haste" && value == glua.LNil {
			break
		}
		var err error
		if numbers[i], err = finite(value, -4*vec.Far, 4*vec.Far); err != nil {
			k.strike(diag.Errorf(k.pos, "the AI's result %s %v", name, err))
			return vec.V{}
		}
	}
	return game.Heading(numbers[0], numbers[1], numbers[2])
}

// Act runs a scripted action.
func (h *Host) Act(action *data.Part, ctx game.ActionContext) {
	if k := h.part("actions", "action", action); k != nil {
		k.run(idValue(ctx.Subject), glua.LNumber(ctx.Pos.X), glua.LNumber(ctx.Pos.Y), k.script.mod.paramsOf(action), idValue(ctx.Source),
			weapon.value(k.script.mod, game.Event{Name: ctx.Weapon}), glua.LNumber(ctx.Times))
	}
}

// binder declares the function that binds a Lua function to a part declared in data.
func binder(name, family, signature, doc string) Function {
	return Function{
		Name: name, Doc: doc + " Declare the name and its parameters in Data/" + family + ".toml.",
		Params: []Param{reference("name", family), function("fn", signature)},
		run: func(c *call) error {
			part := strings.TrimPrefix(c.text(0), tree.Base+":")
			if data.BuiltinParts(family)[part] != nil {
				return errBuiltin
			}
			return c.register(asPart, family+"."+part, c.args[1])
		},
	}
}
