package script

import (
	glua "github.com/yuin/gopher-lua"

	"duskward/internal/data/diag"
	"duskward/internal/game"
	"duskward/internal/game/rng"
	"duskward/internal/lua"
	"duskward/internal/mods"
)

// The limits on one test, so that an endless one ends.
const (
	testBudget  = 50_000_000
	testMinutes = 20
)

// TestSetup is what test.setup takes.
type TestSetup struct {
	Seed       int      `doc:"What all chance follows from." range:"0,1000000000" default:"1"`
	Stage      string   `doc:"The id of the stage." ref:"stages"`
	Character  string   `doc:"The id of every player's character." ref:"characters"`
	Difficulty string   `doc:"The id of the difficulty." ref:"difficulty"`
	Ladder     int      `doc:"How many of the ladder's steps are in force." range:"0,1000"`
	Steps      []string `doc:"The ids of more steps that are." ref:"ladder"`
	Players    int      `doc:"How many play." range:"1,4" default:"1"`
	Invincible bool     `doc:"If true, nothing hurts the players."`
	Waves      bool     `doc:"If true, the base game's spawn scripts run. Those of mods always do."`
	Forks      bool     `doc:"If true, a card that takes a weapon to a fork is followed by that choice. game.giveFork always works."`
}

// TestCase is one test of a file.
type TestCase struct {
	Name  string
	Pos   diag.Pos
	Setup TestSetup

	fn *glua.LFunction
}

// Driver is what a test needs from whoever runs the world.
type Driver interface {
	Step(inputs []game.Input)
	// Inputs returns a bot's. Unless it plays, it only picks cards and answers.
	Inputs(plays bool) []game.Input
}

// Tester is one file of a mod's Tests/ folder. It has a Lua state of its own, in the mod's namespace.
type Tester struct {
	Cases []TestCase

	script *script
	driver Driver
	setup  TestSetup
	// testing is set once the top level is done.
	testing bool
	steps   int
	// held is what each player's hands rest on.
	held [game.MaxPlayers]game.Input
}

// OpenTests runs the top level of a test file, which lists its tests. The run must have begun.
func (h *Host) OpenTests(file mods.Script, driver Driver) (*Tester, *diag.Diagnostic) {
	m := &mod{host: h, id: file.Mod, logTokens: logBurst, logStep: h.step, proven: map[string]*lua.Chunk{}}
	m.kept.Random = rng.New(h.world.Setup.Seed, "test")
	t := &Tester{script: &script{Script: file, mod: m}, driver: driver, setup: TestSetup{Seed: 1, Players: 1}}

	m.open()

	m.scripts = []*script{t.script}
	h.active, h.scripts, h.byKey = append(h.active, m), append(h.scripts, t.script), nil
	m.state.L().SetGlobal("test", t.bind())
	return t, t.call(m.state.Load(file.Compiled), diag.Pos{File: file.File})
}

// Run runs one of the tests, and returns why it failed, or nil. Each test needs a run of its own.
func (t *Tester) Run(index int) *diag.Diagnostic {
	t.testing = true
	return t.call(t.Cases[index].fn, t.Cases[index].Pos)
}

func (t *Tester) call(fn *glua.LFunction, pos diag.Pos) *diag.Diagnostic {
	m := t.script.mod
	m.grant(testBudget)
	t.copyTables()
	if _, err := m.call(&hook{script: t.script, fn: fn}); err != nil {
		problem := diagnose(err, pos)
		problem.Mod = m.id
		return problem
	}
	return nil
}

// copyTables shows the test what the mod keeps, and returns the work of that.
func (t *Tester) copyTables() (work int) {
	m := t.script.mod
	tested := m.host.mods[m.id]
	if tested == nil {
		return 0
	}
	tested.keep()
	m.game.RawSetString("storage", m.restore(tested.kept.Storage))
	m.game.RawSetString("profile", m.restore(tested.kept.Profile))
	return (len(tested.kept.Storage) + len(tested.kept.Profile)) / 16
}

// bind makes the global test.
func (t *Tester) bind() *glua.LTable {
	m := t.script.mod
	table := m.state.L().CreateTable(0, len(testAPI))
	for i := range testAPI {
		f := &testAPI[i]
		table.RawSetString(f.Name, m.state.Native("test."+f.Name, func(l *glua.LState) int {
			c := &call{Function: &f.Function, mod: m, world: m.host.world, work: callCost}
			for i := range f.Params {
				c.args = append(c.args, l.Get(i+1))
			}
			err := c.checkArguments()
			if err == nil && m.host.painter.active && f.Name != "equal" && f.Name != "near" {
				err = errDrawing
			}
			if err == nil {
				err = f.do(t, c)
			}
			m.state.Charge(l, c.work)
			if err != nil {
				l.RaiseError("test.%s: %s", f.Name, err.Error())
			}
			for _, result := range c.results {
				l.Push(result)
			}
			return len(c.results)
		}))
	}
	return table
}
