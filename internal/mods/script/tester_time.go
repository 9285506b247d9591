package script

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	glua "github.com/yuin/gopher-lua"

	"duskward/internal/data/diag"
	"duskward/internal/game"
)

// step advances the world once. change, if set, has the last word on the inputs.
func (t *Tester) step(plays bool, change func(inputs []game.Input)) error {
	m := t.script.mod
	h := m.host
	t.steps++
	switch {
	case !t.testing:
		return errors.New("time can pass only inside a test.case")
	case m.depth > 1:
		return errors.New("time cannot pass inside a hook or a condition")
	case h.world.Outcome != game.Running:
		return fmt.Errorf("the run has ended in %s, so no more time can pass", h.world.Outcome)
	case t.steps > testMinutes*60*game.TicksPerSecond:
		return fmt.Errorf("a test may take %d minutes of the run's time; look for a loop that never ends", testMinutes)
	}
	inputs := t.driver.Inputs(plays)
	for i := 0; i < len(inputs) && !plays; i++ {
		order := inputs[i].Order
		inputs[i] = t.held[i]
		inputs[i].Order = order
	}
	if change != nil {
		change(inputs)
	}
	// The test's own hooks get a tick's budget like any, and leave the test's as it was.
	m.state.Borrow(tickBudget, func() {
		m.grantedStep = -1
		t.driver.Step(inputs)
	})
	m.grantedStep = h.step
	h.DrawUnseen()
	return nil
}

// pass lets some seconds pass, at least one tick, or as many as the run still has.
func (t *Tester) pass(c *call, seconds float64, plays bool) error {
	until := c.world.Tick + max(int(game.Ticks(seconds)), 1)
	err := t.step(plays, nil)
	for err == nil && c.world.Tick < until && c.world.Outcome == game.Running {
		err = t.step(plays, nil)
	}
	c.work += t.copyTables()
	return err
}

func (t *Tester) waitUntil(c *call) error {
	until := c.world.Tick + int(game.Ticks(c.number(0)))
	for {
		results, failure := c.mod.call(&hook{script: t.script, fn: c.args[1].(*glua.LFunction)})
		switch {
		case failure != nil:
			return fmt.Errorf("the condition failed on line %d: %s", failure.Line, failure.Message)
		case len(results) > 0 && glua.LVAsBool(results[0]):
			return nil
		case c.world.Tick >= until:
			return fmt.Errorf("the condition is still not met after %g s", c.number(0))
		}
		if err := t.pass(c, 0, false); err != nil {
			return err
		}
	}
}

// once takes one step in which a player does something more.
func (t *Tester) once(c *call, seat int, act func(*game.Input)) error {
	err := t.step(false, func(inputs []game.Input) { act(&inputs[seat]) })
	c.work += t.copyTables()
	return err
}

func (t *Tester) choose(c *call) error {
	chooser, options := c.world.Choosing(), 0
	switch {
	case chooser != nil:
		options = len(chooser.Cards)
	case c.world.Talk != nil:
		_, _, choices := c.world.Line()
		chooser, options = c.world.Player(c.world.Talk.Player), max(len(choices), 1)
	default:
		return errors.New("no cards and no dialogue are open; cards open a tick after the level, so call test.wait() first")
	}
	if int(c.number(0)) > options {
		return fmt.Errorf("there are only %d to choose from", options)
	}
	return t.once(c, seatOf(c.world, chooser), func(in *game.Input) {
		in.Order = game.Order{Verb: game.Choose, Index: int(c.number(0)) - 1}
	})
}

// seatOf returns a player's place among the inputs; the first player's for nil.
func seatOf(w *game.World, p *game.Player) int {
	for seat, other := range w.Players {
		if other == p {
			return seat
		}
	}
	return 0
}

func (t *Tester) hold(c *call) error {
	in, name, down := &t.held[seatOf(c.world, c.player(2))], c.text(0), c.args[1] != glua.LFalse
	own := slices.Collect(c.world.Content().Input.OwnInputs)
	if button := buttonsByName[name]; button != 0 && down {
		in.Buttons |= button
	} else if button != 0 {
		in.Buttons &^= button
	} else if !slices.Contains(own, name) {
		return fmt.Errorf("there is no binding %q in Data/input.toml%s", name, diag.DidYouMean(name, own))
	}
	before := game.Keys{Own: in.Own}
	isUp := func(other string) bool { return (other == name && !down) || (other != name && !before.Holds(other)) }
	in.Own = strings.Join(slices.DeleteFunc(own, isUp), "\n")
	return nil
}
