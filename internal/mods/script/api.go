package script

import (
	"strings"

	glua "github.com/yuin/gopher-lua"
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
		{"One entity's look, AI and fields", extrasAPI},
		{"Combat", combatAPI},
		{"Light", lightAPI},
		{"Players", playerAPI},
		{"Forks", forkAPI},
		{"The ladder and achievements", ladderAPI},
		{"Relics", relicAPI},
		{"The run", runAPI},
		{"Timers", timerAPI},
		{"Picture and sound", showAPI},
		{"The interface", interfaceAPI},
		{"Drawing", drawAPI},
		{"Terrain", terrainAPI},
		{"Modes", modeAPI},
		{"The night and the profile", nightAPI},
	}
}

// callCost is the work of any call, in the sandbox's units.
const callCost = 4

func (m *mod) bindAPI() *glua.LTable {
	root := m.watchedTable("")
	for _, section := range API {
		for i := range section.Functions {
			f := &section.Functions[i]
			table, name := root, f.Name
			if group, member, nested := strings.Cut(name, "."); nested {
				if root.RawGetString(group) == glua.LNil {
					root.RawSetString(group, m.watchedTable(group+"."))
				}
				table, name = root.RawGetString(group).(*glua.LTable), member
			}
			table.RawSetString(name, m.state.Native("game."+f.Name, func(l *glua.LState) int { return m.invoke(f, l) }))
		}
	}
	return root
}
