package script

import (
	"encoding/json"
	"strings"
	"time"

	glua "github.com/yuin/gopher-lua"

	"duskward/internal/data/diag"
	"duskward/internal/data/tree"
	"duskward/internal/game"
	"duskward/internal/game/rng"
	"duskward/internal/lua"
)

// mod is one mod's Lua state, and what outlives that state.
type mod struct {
	host *Host
	id   string
	kept Kept

	state   *lua.State // nil while the mod has no scripts
	game    *glua.LTable
	canvas  *glua.LTable // nil until it draws
	scripts []*script
	// libraries are those that its scripts have required, to tell when one has changed.
	libraries map[string]*lua.Chunk
	reads     reads
	// partners holds the mods that its top levels have called. What a top level has registered with
	// another mod is there exactly once only if the two always start again together.
	partners map[string]bool
	custom   map[game.ID]*glua.LTable
	// params holds the table of each part's parameters by their JSON, and paramsByNode is a quick way there.
	params       map[string]*glua.LTable
	paramsByNode map[*tree.Node]*glua.LTable
	// proven holds each library as it was when a top level last succeeded with it.
	proven map[string]*lua.Chunk
	// typed holds the lines of the console whose functions the state may hold.
	typed []string
	// missed is the last name that a script looked for in game, in vain.
	missed string

	// hooks counts what its scripts have registered, and waiting the calls that its top levels have left.
	hooks, waiting int
	// loadLeft is the work that its top levels may still do.
	loadLeft int
	budget
	drawing            frameAccount
	logTokens, logStep int
	spent, average     time.Duration
	slowSteps          int
}

// Kept is what a mod keeps across reloads and saves.
type Kept struct {
	Storage json.RawMessage `json:",omitempty"`
	Profile json.RawMessage `json:",omitempty"`
	// Custom holds its tables for entities, by their ids.
	Custom json.RawMessage `json:",omitempty"`
	Random rng.Source
	Timers []Timer `json:",omitempty"`
	// Reserved holds by script the entity ids that its top level was given.
	Reserved map[string][]game.ID `json:",omitempty"`
	// Image is set in a save, and while the mod is off.
	Image *Image `json:",omitempty"`
}

func (h *Host) mod(id string) *mod {
	m := h.mods[id]
	if m == nil {
		m = &mod{host: h, id: id, logTokens: logBurst, proven: map[string]*lua.Chunk{}}
		m.kept = Kept{Profile: h.options.Profile[id], Random: rng.New(h.world.Setup.Seed, "mod "+id)}
		h.mods[id] = m
	}
	return m
}

// open gives the mod a fresh state, with its storage and profile.
func (m *mod) open() {
	m.openEmpty()
	m.game.RawSetString("storage", m.restore(m.kept.Storage))
	m.game.RawSetString("profile", m.restore(m.kept.Profile))
	m.restore(m.kept.Custom).(*glua.LTable).ForEach(func(key, value glua.LValue) {
		id, _ := finite(key, 0, 1<<53)
		m.adoptCustom(game.ID(id), value)
	})
	m.state.L().SetGlobal("game", m.game)
}

func (m *mod) openEmpty() {
	m.state = lua.New(lua.Options{Random: m.random, Print: m.log, Resolve: m.resolve, Require: m.require})
	m.scripts, m.typed, m.libraries, m.reads = nil, nil, map[string]*lua.Chunk{}, reads{}
	m.hooks, m.waiting, m.loadLeft, m.grantedStep = 0, 0, loadBudget, -1
	m.partners, m.custom = map[string]bool{}, map[game.ID]*glua.LTable{}
	m.forgetParams()
	m.game, m.canvas = m.bindAPI(), nil
	m.state.Keep(func(visit func(glua.LValue)) {
		for _, root := range m.roots() {
			visit(root)
		}
	})
}

// close drops the mod's state, and keeps what outlives it.
func (m *mod) close() {
	m.keep()
	m.drop()
	m.partners = nil
}

func (m *mod) drop() {
	if m.state != nil {
		m.state.Close()
		m.state, m.scripts = nil, nil
	}
}

func (m *mod) restore(saved json.RawMessage) glua.LValue {
	if len(saved) > 0 {
		value, err := m.state.Restore(saved)
		if err == nil && value.Type() == glua.LTTable {
			return value
		}
		m.report(diag.Errorf(diag.Pos{File: m.id}, "game.storage or game.profile starts empty, as what was saved is damaged: %v", err))
	}
	return m.state.L().CreateTable(0, 0)
}

// keep brings m.kept up to date with the mod's tables.
func (m *mod) keep() {
	if m.state != nil {
		m.kept.Storage, m.kept.Profile = m.save("storage"), m.save("profile")
		m.kept.Custom = nil
	}
	if m.state != nil && len(m.custom) > 0 {
		var err error
		if m.kept.Custom, err = lua.Save(m.customTable()); err != nil {
			m.report(diag.Warningf(m.mainPos(), "game.custom: %v", err))
		}
	}
}

// save returns one of the mod's tables as plain data. What cannot be saved is left out, with a warning.
func (m *mod) save(name string) json.RawMessage {
	table, ok := m.game.RawGetString(name).(*glua.LTable)
	if !ok {
		m.report(diag.Warningf(m.mainPos(), "game.%s is no longer a table, so it is kept empty", name))
		return nil
	}
	saved, err := lua.Save(table)
	if err != nil {
		m.report(diag.Warningf(m.mainPos(), "game.%s: %v", name, err))
	}
	return saved
}

// mainPos is where a problem of the whole mod is reported.
func (m *mod) mainPos() diag.Pos { return diag.Pos{File: m.mainScript().File} }

// mainScript returns main.lua, or else the last script.
func (m *mod) mainScript() *script {
	for _, s := range m.scripts {
		if s.Path == "scripts/main.lua" {
			return s
		}
	}
	return m.scripts[len(m.scripts)-1]
}

func (m *mod) generator() *rng.Source {
	if s := m.host.loading; s != nil {
		return &s.random
	}
	if p := &m.host.painter; p.active {
		return &p.random
	}
	return &m.kept.Random
}

func (m *mod) random() float64 { return m.generator().Float() }

// A mod may write logBurst lines at once, and logPerStep more for each step.
const (
	logBurst, logPerStep = 1000, 10
	longestLogLine       = 4096
)

func (m *mod) log(text string) {
	m.logTokens, m.logStep = min(m.logTokens+(m.host.step-m.logStep)*logPerStep, logBurst), m.host.step
	if m.logTokens == 0 {
		m.report(diag.Warningf(m.where(), "lines are being dropped: a mod may log %d at once, and %d a tick", logBurst, logPerStep))
		return
	}
	m.logTokens--
	if len(text) > longestLogLine {
		text = strings.ToValidUTF8(text[:longestLogLine], "") + "…"
	}
	if m.host.options.Log != nil {
		m.host.options.Log(m.id, text)
	}
}

// where returns the line of Lua that is running.
func (m *mod) where() diag.Pos {
	file, line := m.state.Where(m.state.L())
	return diag.Pos{File: file, Line: line}
}

// A mod is slow when it has taken a quarter of every tick for five seconds.
const (
	slowTime  = 4 * time.Millisecond
	slowSteps = 300
)

func (m *mod) account() {
	const window = 60
	m.average += (m.spent + m.drawing.spent - m.average) / window
	m.spent, m.drawing.spent, m.slowSteps = 0, 0, m.slowSteps+1
	if m.average < slowTime {
		m.slowSteps = 0
	} else if m.slowSteps == slowSteps && m.host.options.Paced {
		m.report(diag.Warningf(m.mainPos(), "the scripts of %s are slow: they have taken over %v of each tick for a while", m.id, slowTime))
	}
}
