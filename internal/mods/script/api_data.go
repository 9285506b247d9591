package script

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	glua "github.com/yuin/gopher-lua"

	"duskward/internal/data/diag"
	"duskward/internal/data/tree"
	"duskward/internal/lua"
	"duskward/internal/mods"
)

var dataAPI = []Function{
	{
		Name: "log", Doc: "Writes a line to standard error, the log and the F1 overlay, as print does.",
		Params: []Param{{Name: "...", Type: "any"}},
		run: func(c *call) error {
			c.mod.log(c.joinedText())
			return nil
		},
	},
	{
		Name: "data", Doc: `Returns a copy of the merged value at a path such as "enemies.slime.speed", or nil.`,
		Params: []Param{words("path")}, Returns: []Param{result("value", "any")}, cost: 10,
		run: func(c *call) error { return c.give(c.find(c.text(0))) },
	},
	{
		Name: "ids", Doc: `Lists the full ids in a data file such as "enemies", or the keys of any other table.`,
		Params: []Param{words("path")}, Returns: []Param{result("ids", "string[]")}, cost: 10,
		run: func(c *call) error {
			c.noteRead(readData + c.text(0))
			node, _, err := c.world.Content().Find(c.text(0), c.mod.id)
			if err != nil {
				c.work += suggestionCost
				return err
			}
			return c.give(node.Keys)
		},
	},
	{
		Name: "setting", Doc: "Returns the value of an entry in mod_settings, as the player has set it.",
		Params: []Param{reference("id", "mod_settings")}, Returns: []Param{result("value", "any")},
		run: func(c *call) error {
			c.noteRead(readData + "mod_settings." + c.text(0))
			return c.give(c.world.Content().ModSettings.Get(c.text(0)).Value)
		},
	},
	{
		Name: "text", Doc: "Returns the English words of a locale key, or nil. They are translated when they are shown.",
		Params: []Param{words("key")}, Returns: []Param{result("text", "string").optional()}, cost: 10,
		run: func(c *call) error {
			c.noteRead(readText + c.text(0))
			if text, ok := c.world.Content().Text(c.text(0)); ok {
				return c.give(text)
			}
			return c.give(nil)
		},
	},
	{
		Name: "hasMod", Doc: "Tells whether a mod is on.",
		Params: []Param{words("modId")}, Returns: []Param{result("on", "boolean")},
		run: func(c *call) error {
			c.noteRead(readMod + c.text(0))
			c.work += len(c.mod.host.bundle.Mods) / 8
			return c.give(c.mod.host.hasMod(c.text(0)))
		},
	},
	{
		Name: "export", Doc: "Offers a function to other mods.",
		Params: []Param{words("name"), function("fn", "function")},
		run:    func(c *call) error { return c.register(asExport, c.own(0), c.args[1]) },
	},
	{
		Name: "call",
		Doc: "Calls a function that a mod has exported, at the caller's expense, and returns its results; nothing if that mod " +
			"is off, and with a warning if it has no such function. Arguments and results are copied, and must be plain data.",
		Params:  []Param{words("modId"), words("name"), {Name: "...", Type: "any"}},
		Returns: []Param{result("...", "any")}, cost: 20,
		run: callExport,
	},
}

// own returns a name argument within the mod's namespace.
func (c *call) own(i int) string { return c.mod.id + ":" + strings.TrimPrefix(c.text(i), c.mod.id+":") }

func (c *call) find(path string) *tree.Node {
	c.noteRead(readData + path)
	node, reached, err := c.world.Content().Find(path, c.mod.id)
	if err != nil { // the last step was compared with all that it could have meant
		const missCost, nameCost = 200, 20
		c.work += missCost
		if parent, _, _ := c.world.Content().Find(reached[:max(strings.LastIndex(reached, "."), 0)], c.mod.id); parent != nil {
			c.work += nameCost * len(parent.Items)
		}
	}
	return node
}

func callExport(c *call) error {
	if loading := c.mod.host.loading; loading != nil && len(loading.mod.partners) < maxReads {
		loading.mod.partners[c.text(0)] = true
	}
	k := c.mod.host.last(asExport, c.text(0)+":"+c.text(1))
	if k == nil {
		c.warnOfMissingExport()
		return nil
	}
	if !c.mod.host.painter.active {
		return c.callAcross(k)
	}
	var err error
	k.script.mod.state.Isolate(func() { err = c.callAcross(k) })
	return err
}

func (c *call) callAcross(k *hook) error {
	callee := k.script.mod
	args, err := c.copyTo(callee, c.args[2:])
	if err != nil {
		return fmt.Errorf("the arguments must be plain data: %w", err)
	}
	// The callee runs on what the caller has left, so that nobody can spend another's budget.
	var results []glua.LValue
	var failure *lua.Error
	c.work += callee.state.Borrow(c.mod.state.Left(), func() { results, failure = callee.call(k, args...) })
	if failure != nil {
		c.mod.state.PassOn(failure.Calls)
		// Calls that go back and forth would otherwise wrap the message once for each.
		_, innermost, _ := strings.Cut(failure.Message, "game.call: ")
		if innermost != "" {
			return errors.New(innermost)
		}
		return fmt.Errorf("%s failed at %s:%d: %s", c.text(1), failure.File, failure.Line, failure.Message)
	}
	if c.results, err = c.copyTo(c.mod, results); err != nil {
		return fmt.Errorf("%s must return plain data: %w", c.text(1), err)
	}
	return nil
}

// warnOfMissingExport tells of a call to a mod that is on, and has no function of that name.
func (c *call) warnOfMissingExport() {
	h, callee := c.mod.host, c.text(0)
	if !h.hasMod(callee) {
		return
	}
	var names []string
	if m := h.mods[callee]; m != nil {
		c.work += m.hooks
		for _, s := range m.scripts {
			for _, k := range s.hooks {
				if k.role == asExport {
					names = append(names, strings.TrimPrefix(k.name, callee+":"))
				}
			}
		}
	}
	c.work += 20 * len(names)
	advice := diag.DidYouMean(c.text(1), names)
	if h.loading != nil && advice == "" {
		advice = "; at the top level only files that have already run can answer, so call it from a hook"
	}
	c.warn(fmt.Sprintf("%s is on, but exports no function %q%s", callee, c.text(1), advice))
}

func (h *Host) hasMod(id string) bool {
	return id == tree.Base || slices.ContainsFunc(h.bundle.Mods, func(m mods.Mod) bool { return m.Active && m.ID == id })
}

// copyTo copies values into a mod's state, so that no table is ever shared.
func (c *call) copyTo(m *mod, values []glua.LValue) ([]glua.LValue, error) {
	copies := slices.Clone(values)
	for i, value := range values {
		if value.Type() != glua.LTTable && value.Type() != glua.LTFunction {
			continue
		}
		saved, units, err := lua.SaveCounted(value)
		c.work += units
		if err != nil {
			return nil, err
		}
		if c.work > c.mod.state.Left() {
			return nil, errors.New("there is too much of it")
		}
		if copies[i], err = m.state.Restore(saved); err != nil {
			return nil, err
		}
	}
	return copies, nil
}
