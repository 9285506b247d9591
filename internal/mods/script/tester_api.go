package script

import (
	"errors"
	"fmt"
	"math"

	glua "github.com/yuin/gopher-lua"

	"duskward/internal/game"
)

type testFunction struct {
	Function
	do func(*Tester, *call) error
}

// TestAPI lists the functions of the global test, which only the files in a mod's Tests/ have.
func TestAPI() []Function {
	functions := make([]Function, len(testAPI))
	for i, f := range testAPI {
		functions[i] = f.Function
	}
	return functions
}

func forTests(name, doc string, do func(*Tester, *call) error, params ...Param) testFunction {
	return testFunction{Function{Name: name, Doc: doc, Params: params}, do}
}

const maxCases = 1000

var (
	testSeconds = number("seconds", 0, testMinutes*60)
	testPlayer  = playerParam.optional()

	errInCase = errors.New("belongs at the top level of the file, not inside a test")
)

var testAPI = []testFunction{
	forTests("case", "Adds a test. It has a new run to itself, and fails at the first error: its own, or any script's.",
		func(t *Tester, c *call) error {
			if t.testing {
				return errInCase
			} else if len(t.Cases) >= maxCases {
				return fmt.Errorf("a file may have %d tests", maxCases)
			}
			t.Cases = append(t.Cases, TestCase{Name: c.text(0), Pos: c.mod.where(), Setup: t.setup, fn: c.args[1].(*glua.LFunction)})
			return nil
		}, words("name"), function("fn", "fun()")),
	forTests("setup", "Chooses the run for the tests below it, in place of any earlier choice.",
		func(t *Tester, c *call) error {
			if t.testing {
				return errInCase
			}
			t.setup = *c.decoded.(*TestSetup)
			return nil
		}, table[TestSetup]("setup")),
	forTests("wait", "Lets seconds pass, or one tick. It stops if the run ends. Cards and answers that come up are picked as a bot would.",
		func(t *Tester, c *call) error { return t.pass(c, c.number(0), false) }, testSeconds.optional()),
	forTests("waitUntil", "Lets time pass until the condition holds, and fails if that takes more than these seconds.",
		(*Tester).waitUntil, testSeconds, function("condition", "fun(): any")),
	forTests("autoplay", "Lets the best bot play for some seconds.",
		func(t *Tester, c *call) error { return t.pass(c, c.number(0), true) }, testSeconds),
	forTests("move", "Makes a player, or the first, walk in a direction whenever time passes. 0, 0 stops them.",
		func(t *Tester, c *call) error {
			t.held[seatOf(c.world, c.player(2))].SetMove(c.point(0))
			return nil
		}, coordinate("dx"), coordinate("dy"), testPlayer),
	forTests("point", "Has a player, or the first, aim at the spot of the screen that now shows a place.",
		func(t *Tester, c *call) error {
			in := &t.held[seatOf(c.world, c.player(2))]
			c.world.PointAt(in, c.point(0))
			in.Aiming = true
			return nil
		}, coordinate("x"), coordinate("y"), testPlayer),
	forTests("press", "Has a player, or the first, press a button and let go of it, which takes two ticks.",
		func(t *Tester, c *call) error {
			err := t.once(c, seatOf(c.world, c.player(1)), func(in *game.Input) { in.Buttons = buttonsByName[c.text(0)] })
			if err != nil || c.world.Outcome != game.Running || c.world.Waiting() { // what it has opened is left to the test
				return err
			}
			return t.pass(c, 0, false)
		}, oneOf("button", "dash", "ability", "interact", "point"), testPlayer),
	forTests("hold", "Has a player, or the first, hold a button or one of a mod's bindings whenever time passes; with false, let go of it.",
		(*Tester).hold, words("binding"), boolean("down").optional(), testPlayer),
	forTests("choose", "Takes one of the cards or answers that are open, counted from 1.",
		(*Tester).choose, whole("number", 1, 1000)),
	forTests("click", "Has a player, or the first, press one of the mod's game.ui.button.",
		func(t *Tester, c *call) error {
			if c.mod.host.last(asButton, c.own(0)) == nil {
				return fmt.Errorf("the mod has no game.ui.button named %q", c.text(0))
			}
			return t.once(c, seatOf(c.world, c.player(1)), func(in *game.Input) {
				in.Order, in.Hold = game.Order{Verb: game.Signal, Name: c.own(0)}, true
			})
		}, words("name"), testPlayer),
	{Function{
		Name: "drawn", Doc: "Lists the shapes that all mods now draw in a layer or a slot, as far as they can be seen.",
		Params: []Param{layerParam}, Returns: []Param{shaped[[]Drawn]("shapes")},
	}, (*Tester).drawn},
	forTests("equal", "Fails unless two values are the same. Tables are compared by what they hold.",
		func(_ *Tester, c *call) error { return compare("", c.args[0], c.args[1], &c.work) },
		result("actual", "any"), result("expected", "any")),
	forTests("near", "Fails unless two numbers are at most this far apart; 0.001, if it is left out.",
		func(_ *Tester, c *call) error {
			if within := c.numberOr(2, 0.001); math.Abs(c.number(0)-c.number(1)) > within {
				return fmt.Errorf("got %.8g, expected %.8g give or take %g", c.number(0), c.number(1), within)
			}
			return nil
		}, number("actual", -1<<53, 1<<53), number("expected", -1<<53, 1<<53), amount("within").optional()),
}

// compare names the first place where two values differ.
func compare(path string, actual, expected glua.LValue, work *int) error {
	const longestPath, mostWork = 200, 1_000_000
	a, aIsTable := actual.(*glua.LTable)
	b, bIsTable := expected.(*glua.LTable)
	*work++
	switch {
	case actual == expected:
		return nil
	case len(path) > longestPath || *work > mostWork:
		return errors.New("the tables are too large or too deep to compare; does one hold itself?")
	case (!aIsTable || !bIsTable) && path == "":
		return fmt.Errorf("got %s, expected %s", quote(actual), quote(expected))
	case !aIsTable || !bIsTable:
		return fmt.Errorf("at %s got %s, expected %s", path, quote(actual), quote(expected))
	}
	for _, table := range []*glua.LTable{b, a} {
		for key, _ := table.Next(glua.LNil); key != glua.LNil; key, _ = table.Next(key) {
			if table == a && b.RawGet(key) != glua.LNil {
				continue
			}
			if err := compare(path+"["+quote(key)+"]", a.RawGet(key), b.RawGet(key), work); err != nil {
				return err
			}
		}
	}
	return nil
}

func quote(value glua.LValue) string {
	switch value.Type() {
	case glua.LTString:
		return fmt.Sprintf("%.200q", value.String())
	case glua.LTTable, glua.LTFunction:
		return "a " + value.Type().String()
	}
	return value.String()
}
