package script

import (
	"fmt"
	"maps"
	"slices"

	glua "github.com/yuin/gopher-lua"

	"duskward/internal/data"
	"duskward/internal/data/diag"
	"duskward/internal/game"
	"duskward/internal/lua"
)

// Sprite is how an entity is drawn, as in the data. game.setSprite takes any of its fields.
type Sprite struct {
	Sheet     *string     `doc:"The picture, such as \"Sprites/enemies/slime.png\"." file:"picture"`
	Animation *string     `doc:"The animation to play."`
	Scale     *float32    `doc:"How large it is drawn. An enemy's, NPC's or breakable's radius grows with it." range:"0.01,64"`
	Tint      *data.Color `doc:"A colour that the picture is multiplied by, as \"#rrggbb\"."`
}

var extrasAPI = []Function{
	{
		Name: "custom", Doc: "Returns this mod's own table for an entity, or nil if the entity is gone. It is always the same table, " +
			"is kept as game.storage is, and goes when the entity does. A shot's copies start with a copy of its table.",
		Params: []Param{anyEntity("id")}, Returns: []Param{result("fields", "table").optional()},
		run: func(c *call) error {
			m, id := c.mod, c.id(0)
			if m.custom[id] == nil {
				// At the top level it may be one that is waiting to be spawned.
				if loading := m.host.loading; !c.world.Keeps(id) && (loading == nil || !slices.Contains(loading.reserved, id)) {
					return c.give(nil)
				}
				c.work += 2 * tableCost
				if m.host.painter.active { // nothing that it wrote there would be kept
					c.results = append(c.results, m.state.L().CreateTable(0, 0))
					return nil
				}
				c.world.MarkCustom(id)
				m.custom[id] = m.state.L().CreateTable(0, 0)
			}
			c.results = append(c.results, m.custom[id])
			return nil
		},
	},
	{
		Name: "getSprite", Doc: "Tells how an entity is drawn.",
		Params: []Param{entity("id")}, Returns: []Param{shaped[Sprite]("sprite")},
		run: func(c *call) error {
			if _, exists := c.world.Position(c.id(0)); !exists {
				return c.give(nil)
			}
			s := c.world.Sprite(c.id(0))
			return c.give(Sprite{&s.Sheet, &s.Animation, &s.Scale, &s.Tint})
		},
	},
	{
		Name:   "setSprite",
		Doc:    "Changes an entity's picture, animation, scale or tint. With no table it looks as its definition says again.",
		Params: []Param{entity("id"), table[Sprite]("changes").optional()}, effect: true, cost: 20,
		run: func(c *call) error {
			if _, exists := c.world.Position(c.id(0)); !exists {
				return nil
			} else if !c.has(1) {
				c.world.SetSprite(c.id(0), nil)
				return nil
			}
			s, changes := c.world.Sprite(c.id(0)), c.decoded.(*Sprite)
			s.Sheet, s.Animation = valueOr(changes.Sheet, s.Sheet), valueOr(changes.Animation, s.Animation)
			s.Scale, s.Tint = valueOr(changes.Scale, s.Scale), valueOr(changes.Tint, s.Tint)
			c.world.SetSprite(c.id(0), &s)
			return nil
		},
	},
	{
		Name: "getAI", Doc: "Returns an enemy's AI, with its type and all of its parameters; nil for anything else.",
		Params: []Param{anyEntity("id")}, Returns: []Param{result("ai", "table").optional()},
		run: func(c *call) error {
			if ai := c.world.AI(c.id(0)); ai != nil {
				return c.give(ai.Values)
			}
			return c.give(nil)
		},
	},
	{
		Name: "setAI", Doc: `Gives one enemy an AI such as { type = "wander", leash = 300 }. With none it goes by its definition's again.`,
		Params: []Param{entity("id"), aiParam.optional()}, Returns: done, effect: true, cost: 30,
		run: func(c *call) error {
			ai, _ := c.decoded.(*data.Part)
			return c.give(c.world.SetAI(c.id(0), c.mod.id, ai))
		},
	},
	{
		Name: "steer", Doc: "Runs a built-in AI type for an enemy, and returns where that would take it, round the walls, " +
			"as a function of game.ai does. Call it once a tick for each enemy: some types count time.",
		Params:  []Param{entity("id"), aiParam},
		Returns: []Param{result("dx", "number"), result("dy", "number"), result("haste", "number")}, effect: true, cost: 10,
		run: func(c *call) error {
			ai := c.decoded.(*data.Part)
			if ai.Params == nil {
				return fmt.Errorf("argument 2 (ai) must be a built-in type, not %q; game.setAI takes any", ai.Type)
			}
			velocity := c.world.Steer(c.id(0), ai)
			return c.give(float64(velocity.Unit().X), float64(velocity.Unit().Y), float64(velocity.Len()))
		},
	},
}

// Forget drops each mod's table for an entity that has gone.
func (h *Host) Forget(id game.ID) {
	for _, m := range h.active {
		delete(m.custom, id)
	}
}

// maxInherited bounds the table that each copy of a shot gets.
const maxInherited = 4 << 10

// inheritCustom gives a shot a copy of the mod's table for its parent, at the mod's expense.
func (m *mod) inheritCustom(id, parent game.ID) {
	if m.custom[parent] == nil {
		return
	}
	if m.grantedStep != m.host.step {
		m.grant(m.tickBudget())
	}
	if m.state.Left() < reserve {
		return
	}
	saved, units, err := lua.SaveCounted(m.custom[parent])
	m.state.Debit(2*tableCost + units)
	if len(saved) > maxInherited {
		m.report(diag.Warningf(m.mainPos(), "game.custom: the copies of a shot do not get a table of over %d KiB", maxInherited>>10))
		return
	} else if err != nil {
		m.report(diag.Warningf(m.mainPos(), "game.custom: the copies of a shot get only its plain data: %v", err))
	}
	m.host.world.MarkCustom(id)
	m.custom[id] = m.restore(saved).(*glua.LTable)
}

// customTable gathers a mod's tables for entities in one, to be saved as plain data.
func (m *mod) customTable() *glua.LTable {
	all := m.state.L().CreateTable(0, len(m.custom))
	for _, id := range slices.Sorted(maps.Keys(m.custom)) {
		all.RawSet(idValue(id), m.custom[id])
	}
	return all
}

// adoptCustom takes over the table of an entity, unless that has gone while the mod was off.
func (m *mod) adoptCustom(id game.ID, value glua.LValue) {
	if table, ok := value.(*glua.LTable); ok && m.host.world.Keeps(id) {
		m.custom[id] = table
	}
}
