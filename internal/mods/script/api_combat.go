package script

import (
	"cmp"
	"errors"
	"fmt"

	glua "github.com/yuin/gopher-lua"

	"duskward/internal/data"
	"duskward/internal/data/schema"
	"duskward/internal/game"
	"duskward/internal/game/vec"
	"duskward/internal/lua/vm"
)

// Launch is what Shot and Blast share. What is left out comes from the weapon and its owner.
type Launch struct {
	Weapon    string   `doc:"Gives it its look, numbers and on_hit, and is credited with its damage." ref:"weapons" flags:"required"`
	Owner     *int     `doc:"Who fires it. An enemy's hits players; any other hits enemies." range:"0,9007199254740992"`
	X         *float32 `doc:"Where it starts." range:"-1000000,1000000"`
	Y         *float32 `doc:"Where it starts." range:"-1000000,1000000"`
	Angle     *float32 `doc:"In radians: 0 is right, and math.pi / 2 is down."`
	Damage    *float32 `doc:"Dealt by each hit." range:"0,"`
	Area      *float32 `doc:"The radius that it hits in." range:"0,10000" alias:"radius"`
	Duration  *float32 `doc:"Seconds that it flies, or stays in view." range:"0,3600"`
	Knockback *float32 `doc:"How far a hit throws an enemy." range:"-10000,10000"`
	Hostile   *bool    `doc:"If true, it hits players, whoever owns it."`
}

// Shot is what game.shoot takes.
type Shot struct {
	Launch
	Speed  *float32 `doc:"World units a second." range:"0,100000"`
	Pierce *int     `doc:"Foes that it passes through." range:"0,1000000"`
	Homing *float32 `doc:"Radians a second that it turns towards the nearest foe." range:"0,1000"`
	Bounce *float32 `doc:"After each hit that it passes through, it turns to another foe this near." range:"0,10000"`
}

// Blast is what game.blast takes.
type Blast struct {
	Launch
	Delay  *float32 `doc:"Seconds for which it is shown before it hits." range:"0,3600"`
	Arc    *float32 `doc:"Its width round angle, in radians. Without one it is a full circle." range:"0,6.2832"`
	Length *float32 `doc:"Makes it a beam of this length along angle. Its area is half its width." range:"0,10000"`
	Every  *float32 `doc:"Makes it hit again after each of these seconds, for its duration." range:"0.02,3600"`
}

// Action stands in LuaLS for any action's table.
type Action struct {
	Type string `doc:"An entry of Data/actions.toml. Its parameters stand beside it." flags:"required"`
}

// Part stands in LuaLS for the table of any behaviour or AI type.
type Part struct {
	Type string `doc:"An entry of Data/behaviours.toml or Data/ai_types.toml. Its parameters stand beside it." flags:"required"`
}

// partParam is a part as data would write it: a table, or only its type. It goes to call.decoded.
func partParam[T any](name, family string) Param {
	t, p := &schema.Type{Kind: schema.Choice, Family: family, Variants: data.BuiltinParts(family)}, shaped[T](name)
	p.Type += "|string"
	p.check = func(c *call, value glua.LValue) (glua.LValue, error) {
		if name, isName := value.(glua.LString); isName {
			table := c.mod.state.L().CreateTable(0, 1)
			table.RawSetString("type", name)
			value = table
		}
		return decodeArgument[data.Part](c, t, p.Name, value)
	}
	return p
}

var (
	actionParam = partParam[Action]("action", "actions")
	aiParam     = partParam[Part]("ai", "ai_types")
)

// someOf is a table with any of the fields of T, and those that it needs.
func someOf[T any](name string, needs ...string) Param {
	p, isTable := shaped[T](name), ofType(name, "", glua.LTTable).check
	names := namesOf(Fields(p.Shape), func(f Field) string { return f.Name })
	p.Type += "|table"
	p.check = func(c *call, value glua.LValue) (glua.LValue, error) {
		if _, err := isTable(c, value); err != nil {
			return nil, err
		}
		table := value.(*glua.LTable)
		inside := vm.Inside(table)
		c.work += len(inside.Keys) + len(inside.List)
		if err := strayField(table, names); err != nil {
			c.work += 20 * len(names)
			return nil, err
		}
		for _, field := range needs {
			if table.RawGetString(field) == glua.LNil {
				return nil, fmt.Errorf("needs a %q", field)
			}
		}
		return value, nil
	}
	return p
}

var combatAPI = []Function{
	{
		Name: "damage", Doc: "Deals a hit to an enemy or player, through armor and the damage filters, and tells whether it landed.",
		Params:  []Param{entity("target"), amount("amount"), anyEntity("source").optional(), reference("weapon", "weapons").optional()},
		Returns: []Param{result("landed", "boolean")}, effect: true, cost: 10,
		run: func(c *call) error {
			return c.give(c.world.Hurt(game.Hit{Target: c.id(0), Amount: float32(c.number(1)), Source: c.id(2), Weapon: c.text(3)}))
		},
	},
	{
		Name: "heal", Doc: "Restores an enemy's or player's health, and returns how much.",
		Params: []Param{entity("target"), amount("amount")}, Returns: []Param{result("healed", "number")}, effect: true, cost: 10,
		run: func(c *call) error { return c.give(c.world.Heal(c.id(0), float32(c.number(1)))) },
	},
	{
		Name: "push", Doc: "Throws an enemy by this distance, as knockback does.",
		Params: []Param{entity("id"), coordinate("dx"), coordinate("dy")}, effect: true,
		run: func(c *call) error {
			c.world.Throw(c.id(0), c.point(1))
			return nil
		},
	},
	{
		Name: "applyStatus", Doc: "Puts a status on an enemy or player, for its own time or for these seconds.",
		Params:  []Param{entity("target"), reference("status", "statuses"), amount("seconds").optional(), anyEntity("source").optional()},
		Returns: done, effect: true, cost: 20,
		run: func(c *call) error {
			return c.give(c.world.ApplyStatus(c.id(0), c.id(3), c.text(1), "", c.number(2)))
		},
	},
	{
		Name: "removeStatus", Doc: "Ends a status.",
		Params: []Param{entity("target"), reference("status", "statuses")}, Returns: done, effect: true, cost: 20,
		run: func(c *call) error {
			return c.give(c.world.RemoveStatus(c.id(0), c.text(1)))
		},
	},
	{
		Name: "statusStacks", Doc: "Returns how often a status is on an entity; 0 if it is not.",
		Params: []Param{anyEntity("target"), reference("status", "statuses")}, Returns: []Param{result("stacks", "integer")},
		run: func(c *call) error { return c.give(c.world.Stacks(c.id(0), c.text(1))) },
	},
	{
		Name: "shoot", Doc: "Fires one projectile.",
		Params: []Param{table[Shot]("shot")}, Returns: newEntity, effect: true, cost: 8,
		run: func(c *call) error {
			spec := c.decoded.(*Shot)
			a, err := spec.attack(c.world, 0)
			if err != nil {
				return err
			}
			a.Speed, a.Pierce = valueOr(spec.Speed, a.Speed), valueOr(spec.Pierce, a.Pierce)
			shot := a.Shot(game.Flying)
			shot.Homing, shot.Bounce = valueOr(spec.Homing, 0), valueOr(spec.Bounce, 0)
			return c.launch(&a, shot)
		},
	},
	{
		Name: "blast", Doc: "Hits everything in a circle, an arc or a beam. An enemy's is shown as a telegraph until it lands.",
		Params: []Param{table[Blast]("blast")}, Returns: newEntity, effect: true, cost: 100,
		run: func(c *call) error {
			spec := c.decoded.(*Blast)
			a, err := spec.attack(c.world, 0)
			if err != nil {
				return err
			}
			shot := a.Blast(valueOr(spec.Delay, 0))
			shot.Arc, shot.Every = valueOr(spec.Arc, vec.Turn), game.Ticks(valueOr(spec.Every, 0))
			shot.Stretch(valueOr(spec.Length, 0))
			return c.launch(&a, shot)
		},
	},
	{
		Name: "fire",
		Doc: `Launches an attack's shots by a behaviour such as { type = "orbit", distance = 80 }, or else by its weapon's own. ` +
			"What the attack leaves out comes from its weapon and owner, the aim too. " +
			"The attack filters, fire_effect and on_fire are not repeated.",
		Params: []Param{someOf[Attack]("attack", "weapon"), partParam[Part]("behaviour", "behaviours").optional()}, effect: true, cost: 30,
		run: fire,
	},
	{
		Name: "getShot", Doc: "Describes a projectile or an area; nil if it is gone, or no shot.",
		Params: []Param{anyEntity("id")}, Returns: []Param{shaped[LiveShot]("shot").optional()}, cost: 20,
		run: func(c *call) error { return c.give(liveShot(c.world, c.id(0))) },
	},
	{
		Name: "setShot", Doc: "Changes a projectile or an area. Give only the fields that change, or all that game.getShot gave.",
		Params: []Param{entity("id"), someOf[LiveShot]("changes")}, effect: true, cost: 30, run: setShot,
	},
	{
		Name: "act", Doc: `Does an action as data would write it, such as { type = "heal", percent = 50 }, to an entity; ` +
			"to the first player, if none is named.",
		Params: []Param{actionParam, entity("subject").optional()}, effect: true,
		run: func(c *call) error {
			id := c.world.Players[0].ID
			if c.has(1) {
				id = c.id(1)
			}
			e, _ := c.world.Entity(id)
			actions := []data.Part{*c.decoded.(*data.Part)}
			c.world.Do(actions, game.ActionContext{Subject: id, Source: id, Pos: e.Pos, Hostile: e.Class == game.ClassEnemy})
			return nil
		},
	},
}

// attack returns it as an attack of this level, or with 0 of that at which its owner has the weapon. It has their forks.
func (l *Launch) attack(w *game.World, level int) (game.Attack, error) {
	owner := game.ID(valueOr(l.Owner, 0))
	def := w.Weapon(l.Weapon)
	if slot := w.WeaponSlot(owner, l.Weapon); slot != nil {
		def, level = w.Wielded(slot), cmp.Or(level, slot.Level)
	}
	a := w.Prepare(owner, def, max(level, 1))
	if _, exists := w.Position(owner); !exists && (l.X == nil || l.Y == nil) {
		return a, errors.New("it needs x and y, or an owner that is alive")
	}
	a.From = vec.V{X: valueOr(l.X, a.From.X), Y: valueOr(l.Y, a.From.Y)}
	a.Angle, a.Damage, a.Area = valueOr(l.Angle, a.Angle), valueOr(l.Damage, a.Damage), valueOr(l.Area, a.Area)
	a.Duration, a.Knockback, a.Hostile = valueOr(l.Duration, a.Duration), valueOr(l.Knockback, a.Knockback), valueOr(l.Hostile, a.Hostile)
	return a, nil
}
