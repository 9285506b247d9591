package script

import (
	"errors"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"

	glua "github.com/yuin/gopher-lua"

	"duskward/internal/data"
	"duskward/internal/data/diag"
	"duskward/internal/data/schema"
	"duskward/internal/game"
	"duskward/internal/game/vec"
	"duskward/internal/lua"
)

// Param declares an argument or a result.
type Param struct {
	Name string
	// Type is as LuaLS spells it.
	Type     string
	Optional bool
	// Shape is the struct that a table has the fields of, if any.
	Shape reflect.Type

	// check returns the argument in its canonical form.
	check func(c *call, value glua.LValue) (glua.LValue, error)
}

func (p Param) optional() Param {
	p.Optional = true
	return p
}

// result declares a result, or an argument that is passed to a script.
func result(name, luaType string) Param { return Param{Name: name, Type: luaType} }

// shaped is result for a table with the fields of T.
func shaped[T any](name string) Param {
	shape := reflect.TypeFor[T]()
	return Param{Name: name, Type: LuaType(shape), Shape: shape}
}

func (c *call) checkArguments() error {
	for i, p := range c.Params {
		if p.check == nil || (p.Optional && c.args[i] == glua.LNil) {
			continue
		}
		value, err := p.check(c, c.args[i])
		if err != nil {
			if c.args[0] == c.mod.game || (c.args[0].Type() == glua.LTTable && c.args[0] == c.mod.game.RawGetString("ui")) {
				return fmt.Errorf("write game.%s with a dot, not a colon", c.Name)
			}
			return fmt.Errorf("argument %d (%s) %w", i+1, p.Name, err)
		}
		c.args[i] = value
	}
	return nil
}

func wrongType(wanted string, value glua.LValue) error {
	if value == glua.LNil {
		return fmt.Errorf("must be %s, and is missing or nil", wanted)
	}
	return fmt.Errorf("must be %s, not a %s", wanted, value.Type())
}

func ofType(name, luaType string, wanted glua.LValueType) Param {
	return Param{Name: name, Type: luaType, check: func(_ *call, value glua.LValue) (glua.LValue, error) {
		if value.Type() != wanted {
			return nil, wrongType("a "+wanted.String(), value)
		}
		return value, nil
	}}
}

func boolean(name string) Param { return ofType(name, "boolean", glua.LTBool) }

//nolint:unparam // every kind of parameter takes its name
func function(name, signature string) Param { return ofType(name, signature, glua.LTFunction) }

// longestWords bounds the strings that the game keeps or shows for a script.
const longestWords = 1000

func words(name string) Param {
	return Param{Name: name, Type: "string", check: func(_ *call, value glua.LValue) (glua.LValue, error) {
		text, ok := value.(glua.LString)
		switch {
		case !ok:
			return nil, wrongType("a string", value)
		case len(text) > longestWords:
			return nil, fmt.Errorf("is longer than the limit of %d bytes", longestWords)
		}
		return glua.LString(strings.Clone(strings.ToValidUTF8(string(text), "?"))), nil
	}}
}

func finite(value glua.LValue, low, high float64) (float64, error) {
	n, ok := value.(glua.LNumber)
	switch {
	case !ok:
		return 0, wrongType("a number", value)
	case math.IsNaN(float64(n)):
		return 0, errors.New("is NaN, not a number; look for a division of 0 by 0")
	case float64(n) < low || float64(n) > high:
		return 0, fmt.Errorf("must be from %.16g to %.16g, not %g", low, high, float64(n))
	}
	return float64(n), nil
}

func number(name string, low, high float64) Param {
	return Param{Name: name, Type: "number", check: func(_ *call, value glua.LValue) (glua.LValue, error) {
		_, err := finite(value, low, high)
		return value, err
	}}
}

func amount(name string) Param { return number(name, 0, schema.Limit) }

func coordinate(name string) Param { return number(name, -vec.Far, vec.Far) }

func whole(name string, low, high float64) Param {
	return Param{Name: name, Type: "integer", check: func(_ *call, value glua.LValue) (glua.LValue, error) {
		n, err := finite(value, low, high)
		if err == nil && n != math.Trunc(n) {
			err = fmt.Errorf("must be a whole number, not %g", n)
		}
		return value, err
	}}
}

func oneOf(name string, options ...string) Param {
	return Param{Name: name, Type: `"` + strings.Join(options, `"|"`) + `"`, check: func(c *call, value glua.LValue) (glua.LValue, error) {
		text, ok := value.(glua.LString)
		if !ok {
			return nil, wrongType("a string", value)
		}
		if slices.Contains(options, string(text)) {
			return value, nil
		}
		c.work += 20 * len(options)
		advice := diag.DidYouMean(string(text), options)
		if advice == "" {
			advice = "; choose from " + strings.Join(options, ", ")
		}
		return nil, fmt.Errorf("cannot be %.60q%s", text, advice)
	}}
}

// anyEntity is an entity id that need not be alive.
func anyEntity(name string) Param {
	return Param{Name: name, Type: "integer", check: func(_ *call, value glua.LValue) (glua.LValue, error) {
		if _, ok := value.(glua.LNumber); !ok {
			return nil, wrongType("an entity id", value)
		}
		_, err := finite(value, 0, 1<<53)
		return value, err
	}}
}

// entity is the id of an entity to act on. If it is dead the call does nothing, with a warning.
func entity(name string) Param {
	p := anyEntity(name)
	isID := p.check
	p.check = func(c *call, value glua.LValue) (glua.LValue, error) {
		if _, err := isID(c, value); err != nil {
			return nil, err
		}
		// At the top level it may be one that is waiting to be spawned.
		if _, alive := c.world.Position(game.ID(value.(glua.LNumber))); !alive && c.mod.host.loading == nil {
			c.warn("that entity is dead or gone, so nothing was done; game.exists tells beforehand")
			c.gone = true
		}
		return value, nil
	}
	return p
}

func player(name string) Param {
	return Param{Name: name, Type: "integer", check: func(c *call, value glua.LValue) (glua.LValue, error) {
		id, ok := value.(glua.LNumber)
		if !ok {
			return nil, wrongType("a player's entity id", value)
		}
		if c.world.Player(game.ID(id)) == nil {
			return nil, errors.New("is no player's entity id; game.players()[1] is the first player's")
		}
		return value, nil
	}}
}

// reference is the id of an entry, bare or in full. The call sees it in full.
func reference(name string, kinds ...string) Param {
	isWords := words(name).check
	return Param{Name: name, Type: "string", check: func(c *call, value glua.LValue) (glua.LValue, error) {
		if _, err := isWords(c, value); err != nil {
			return nil, err
		}
		name := string(value.(glua.LString))
		if c.mod.host.loading != nil {
			c.noteRead(readID + strings.Join(kinds, ",") + " " + name)
		}
		id, err := c.world.Content().Resolve(name, c.mod.id, kinds...)
		if err != nil {
			c.work += suggestionCost
			return nil, fmt.Errorf("is wrong: %w", err)
		}
		c.gone = c.gone || id == ""
		return glua.LString(id), nil
	}}
}

// suggestionCost is the work of looking through all ids for the one that was meant.
const suggestionCost = 10_000

// table is a table that is checked as a data file would be, into a *T in call.decoded.
func table[T any](name string) Param {
	t, p := data.TypeOf[T](), shaped[T](name)
	p.check = func(c *call, value glua.LValue) (glua.LValue, error) { return decodeArgument[T](c, t, name, value) }
	return p
}

func decodeArgument[T any](c *call, t *schema.Type, name string, value glua.LValue) (glua.LValue, error) {
	if value.Type() != glua.LTTable {
		return nil, wrongType("a table", value)
	}
	decoded := new(T)
	exists, err := c.mod.decode(t, name, value, decoded, &c.work)
	if err != nil {
		return nil, fmt.Errorf("is wrong: %w", err)
	}
	if !exists {
		c.noteRead(readAll)
	}
	c.decoded, c.gone = decoded, c.gone || !exists
	return value, nil
}

// plain is any value that can be saved. Its saved form is in call.decoded.
func plain(name string) Param {
	return Param{Name: name, Type: "any", Optional: true, check: func(c *call, value glua.LValue) (glua.LValue, error) {
		saved, units, err := lua.SaveCounted(value)
		c.decoded, c.work = saved, c.work+units
		if err != nil {
			return nil, fmt.Errorf("must be plain data: %w", err)
		}
		return value, nil
	}}
}
