package script

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	glua "github.com/yuin/gopher-lua"

	"duskward/internal/data"
	"duskward/internal/data/diag"
	"duskward/internal/game"
	"duskward/internal/game/vec"
)

// call is one call of an API function, with its arguments checked.
type call struct {
	*Function
	mod   *mod
	world *game.World

	args []glua.LValue
	// decoded is the one argument that was checked as data.
	decoded any
	// gone is set when an argument names something that a mod has removed, or an entity that is dead.
	gone    bool
	results []glua.LValue
	work    int

	// pos and reserved are set for a call that waits.
	pos      diag.Pos
	reserved game.ID

	argRoom    [6]glua.LValue
	resultRoom [2]glua.LValue
}

func (m *mod) invoke(f *Function, l *glua.LState) int {
	c := &call{Function: f, mod: m, world: m.host.world, work: callCost + f.cost}
	c.args, c.results = c.argRoom[:0], c.resultRoom[:0]
	for i := 1; i <= max(l.GetTop(), len(f.Params)); i++ {
		c.args = append(c.args, l.Get(i))
	}
	err := c.checkArguments()
	switch {
	case err != nil:
	case f.effect && m.host.painter.active:
		err = errDrawing
	case c.gone:
		c.results = append(c.results, glua.LNil)
	case f.effect && m.host.loading != nil && m.waiting >= maxWaiting:
		err = fmt.Errorf("a mod's top levels may make %d calls that change the world; do the rest in onTick", maxWaiting)
	case f.effect && m.host.loading != nil:
		m.waiting++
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
		words[i] = c.mod.state.Show(arg)
		words[i] = words[i][:min(len(words[i]), longestLogLine+1)]
		c.work += len(words[i]) / 16
	}
	return strings.Join(slices.Clip(words), " ")
}

// content returns the content, on all of which a top level that asks for it then depends.
func (c *call) content() *data.Content {
	c.noteRead(readAll)
	return c.world.Content()
}

// These read checked arguments, counted from 0. One that was left out reads as zero.

func (c *call) has(i int) bool { return c.args[i] != glua.LNil }

func (c *call) number(i int) float64 {
	n, _ := c.args[i].(glua.LNumber)
	return float64(n)
}

func (c *call) numberOr(i int, otherwise float64) float64 {
	if c.has(i) {
		return c.number(i)
	}
	return otherwise
}

func (c *call) text(i int) string {
	text, _ := c.args[i].(glua.LString)
	return string(text)
}

func (c *call) id(i int) game.ID { return game.ID(c.number(i)) }

//nolint:unparam // every reader takes its place
func (c *call) player(i int) *game.Player { return c.world.Player(c.id(i)) }

// point reads two arguments.
func (c *call) point(i int) vec.V { return vec.V{X: float32(c.number(i)), Y: float32(c.number(i + 1))} }
