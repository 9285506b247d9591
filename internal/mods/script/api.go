package script

import (
	"reflect"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"duskward/internal/data/diag"
	"duskward/internal/game"
	"duskward/internal/mods/script/sandbox"
)

// Function declares one function of the API. Its checks, its LuaLS stub and its reference entry
// all follow from this.
type Function struct {
	// Name is what follows "game.".
	Name, Doc string
	Params    []Param
	Returns   []Param

	// effect marks one that changes the world. At a script's top level it waits.
	effect bool
	// cost is its work beyond what any call has.
	cost int
	// acts marks one that can set off actions, which may look through the whole crowd.
	acts bool
	// early, if set, gives the results of a call that waits.
	early func(*call)
	run   func(*call) error
}

// Section is a group of functions in the reference.
type Section struct {
	Title     string
	Functions []Function
}

// API lists every function that scripts can call.
var API []Section

func init() { // not an initialiser, since the functions lead back to API through bindAPI
	API = []Section{
		{"Hooks and parts", hookAPI},
		{"Data and other mods", dataAPI},
		{"Entities", entityAPI},
		{"Combat", combatAPI},
		{"Players", playerAPI},
		{"The run", runAPI},
		{"Timers", timerAPI},
		{"Picture and sound", showAPI},
		{"The interface", interfaceAPI},
		{"The night and the profile", nightAPI},
	}
}

// callCost is the work of any call, in the sandbox's units.
const callCost = 4

func (m *mod) bindAPI() *lua.LTable {
	l := m.state.L()
	root := m.watchedTable("")
	for _, section := range API {
		for i := range section.Functions {
			f := &section.Functions[i]
			table, name := root, f.Name
			if group, member, nested := strings.Cut(name, "."); nested {
				if root.RawGetString(group) == lua.LNil {
					root.RawSetString(group, m.watchedTable(group+"."))
				}
				table, name = root.RawGetString(group).(*lua.LTable), member
			}
			table.RawSetString(name, l.NewFunction(func(l *lua.LState) int { return m.invoke(f, l) }))
		}
	}
	return root
}

// call is one call of an API function, with its arguments checked.
type call struct {
	*Function
	mod   *mod
	world *game.World

	args []lua.LValue
	// decoded is the one argument that was checked as data.
	decoded any
	// gone is set when an argument names something that a mod has removed, or an entity that is dead.
	gone    bool
	results []lua.LValue
	work    int

	// pos and reserved are set for a call that waits.
	pos      diag.Pos
	reserved game.ID

	argRoom    [6]lua.LValue
	resultRoom [2]lua.LValue
}

func (m *mod) invoke(f *Function, l *lua.LState) int {
	c := &call{Function: f, mod: m, world: m.host.world, work: callCost + f.cost}
	c.args, c.results = c.argRoom[:0], c.resultRoom[:0]
	for i := 1; i <= max(l.GetTop(), len(f.Params)); i++ {
		c.args = append(c.args, l.Get(i))
	}
	err := c.checkArguments()
	switch {
	case err != nil:
	case c.gone:
		c.results = append(c.results, lua.LNil)
	case f.effect && m.host.loading != nil:
		c.pos, m.host.loading.effects = m.where(), append(m.host.loading.effects, c)
		if f.early != nil {
			f.early(c)
		}
	default:
		err = c.perform()
	}
	m.state.Charge(l, c.work)
	if err != nil {
		l.RaiseError("game.%s: %s", f.Name, err.Error())
	}
	for _, result := range c.results {
		l.Push(result)
	}
	return len(c.results)
}

// carryOut runs a call that has waited.
func (c *call) carryOut() {
	if err := c.perform(); err != nil {
		c.mod.report(diag.Errorf(c.pos, "game.%s: %v", c.Name, err))
	}
}

// warn reports something that does not stop the script.
func (c *call) warn(message string) {
	const warningCost = 50
	c.work += warningCost
	pos := c.pos
	if pos.File == "" {
		pos = c.mod.where()
	}
	c.mod.report(diag.Warningf(pos, "game.%s: %s", c.Name, message))
}

// give adds Go values to the call's results.
func (c *call) give(values ...any) error {
	for _, value := range values {
		c.results = append(c.results, toLua(c.mod.state.L(), reflect.ValueOf(value), &c.work))
	}
	return nil
}

func (c *call) joinedText() string {
	words := make([]string, len(c.args))
	for i, arg := range c.args {
		words[i] = sandbox.ToString(c.mod.state.L(), arg)
		words[i] = words[i][:min(len(words[i]), longestLogLine+1)]
		c.work += len(words[i]) / 16
	}
	return strings.Join(slices.Clip(words), " ")
}
