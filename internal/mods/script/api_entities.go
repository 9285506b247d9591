package script

import (
	"cmp"
	"fmt"
	"slices"

	glua "github.com/yuin/gopher-lua"

	"duskward/internal/game"
	"duskward/internal/game/vec"
)

var classes = map[string]game.Class{
	"enemy": game.ClassEnemy, "npc": game.ClassNPC, "breakable": game.ClassBreakable,
	"pickup": game.ClassPickup, "shot": game.ClassShot, "player": game.ClassPlayer,
}

var (
	kindNames = []string{"enemy", "npc", "breakable", "pickup", "shot", "player"}
	kindParam = oneOf("kind", kindNames...).optional()
	newEntity = []Param{result("id", "integer").optional()}
	done      = []Param{result("done", "boolean")}
	xParam    = coordinate("x")
	yParam    = coordinate("y")
)

func (c *call) class(i int) game.Class { return classes[cmp.Or(c.text(i), "enemy")] }

var entityAPI = []Function{
	{
		Name: "spawnEntity",
		Doc: "Brings an enemy, an NPC, a breakable or one of an item into the world, outside any wall, and returns its entity id; " +
			"nil if a mod has removed its type, or the world is full.",
		Params:  []Param{reference("type", "enemies", "npcs", "breakables", "items"), xParam, yParam},
		Returns: newEntity, effect: true,
		early: func(c *call) {
			c.reserved = c.mod.host.loading.reserveID()
			c.results = append(c.results, idValue(c.reserved))
		},
		run: func(c *call) error {
			id := c.reserved
			if id == 0 {
				id = c.world.NewID()
			}
			spawned := c.world.SpawnAs(id, c.text(0), c.point(1))
			if c.mod.custom[id] != nil {
				c.world.MarkCustom(id)
			}
			return c.spawned(spawned)
		},
	},
	{
		Name: "dropItem", Doc: "Lays a pile of an item on the ground.",
		Params:  []Param{reference("item", "items"), xParam, yParam, number("amount", 1, 1e9).optional()},
		Returns: newEntity, effect: true,
		run: func(c *call) error { return c.spawned(c.world.DropItem(c.text(0), c.numberOr(3, 1), c.point(1))) },
	},
	{
		Name: "removeEntity", Doc: "Takes an entity out of the world, with no death and no loot. Players stay.",
		Params: []Param{entity("id")}, Returns: done, effect: true,
		run: func(c *call) error { return c.give(c.world.Remove(c.id(0))) },
	},
	{
		Name: "exists", Doc: "Tells whether an entity is in the world.",
		Params: []Param{anyEntity("id")}, Returns: []Param{result("exists", "boolean")},
		run: func(c *call) error {
			_, exists := c.world.Position(c.id(0))
			return c.give(exists)
		},
	},
	{
		Name: "getEntity", Doc: "Describes an entity; nil once its death hooks have run.",
		Params: []Param{anyEntity("id")}, Returns: []Param{shaped[Entity]("entity").optional()},
		run: func(c *call) error { return c.give(entityOf(c.mod.host, c.id(0))) },
	},
	{
		Name: "position", Doc: "Returns where an entity is; nil if it is gone. It is much cheaper than getEntity.",
		Params: []Param{anyEntity("id")}, Returns: []Param{result("x", "number"), result("y", "number")},
		run: func(c *call) error {
			pos, exists := c.world.Position(c.id(0))
			if !exists {
				return c.give(nil)
			}
			pos = c.mod.host.seenAt(c.id(0), pos)
			c.results = append(c.results, glua.LNumber(pos.X), glua.LNumber(pos.Y))
			return nil
		},
	},
	{
		Name: "hasTag", Doc: "Tells whether an enemy's, an NPC's, a pickup's or a shot's definition has a tag.",
		Params: []Param{anyEntity("id"), words("tag")}, Returns: []Param{result("has", "boolean")},
		run: func(c *call) error {
			var tags []string
			if e, exists := c.world.Entity(c.id(0)); exists && e.Class == game.ClassEnemy {
				tags = c.world.Enemy(e.Type).Tags
			} else if exists && e.Class == game.ClassNPC {
				tags = c.world.NPC(e.Type).Tags
			} else if exists && e.Class == game.ClassPickup {
				tags = c.world.Item(e.Type).Tags
			} else if exists && e.Class == game.ClassShot {
				tags = c.world.WeaponOf(e.ID).Tags
			}
			return c.give(slices.Contains(tags, c.text(1)))
		},
	},
	{
		Name: "setEntityField", Doc: "Writes position.x, position.y, health.current, health.max or movement.speed. " +
			"A new health.max keeps the proportion of health.",
		Params: []Param{
			entity("id"), oneOf("component", "position", "health", "movement"),
			oneOf("field", "x", "y", "current", "max", "speed"), number("value", -1e9, 1e9),
		},
		Returns: done, effect: true, run: setEntityField,
	},
	{
		Name: "moveEntity", Doc: "Puts an entity somewhere else at once.",
		Params: []Param{entity("id"), xParam, yParam}, Returns: done, effect: true,
		run: func(c *call) error { return c.move(c.id(0), c.point(1)) },
	},
	{
		Name: "count", Doc: "Returns how many entities of a kind there are; of enemies, if none is named.",
		Params: []Param{kindParam}, Returns: []Param{result("count", "integer")},
		run: func(c *call) error { return c.give(c.world.Count(c.class(0))) },
	},
	{
		Name: "entities", Doc: "Lists the entities of a kind; the enemies, if none is named.",
		Params: []Param{kindParam}, Returns: []Param{result("ids", "integer[]")},
		run: func(c *call) error { return c.give(idsOf(c.within(c.class(0), vec.V{}, 4*vec.Far))) },
	},
	{
		Name: "findNear", Doc: "Lists the entities of a kind that touch a circle, the nearest first; enemies, if no kind is named.",
		Params:  []Param{xParam, yParam, number("radius", 0, vec.Far), kindParam},
		Returns: []Param{result("ids", "integer[]")}, cost: 10,
		run: func(c *call) error {
			var found []game.Target
			at, radius := c.point(0), float32(c.number(2))
			if class := c.class(3); class == game.ClassEnemy && c.mayUseIndex() {
				found = c.world.EnemiesNear(nil, at, radius)
			} else {
				found = c.within(class, at, radius)
			}
			c.work += 8 * len(found)
			slices.SortFunc(found, nearestTo(at))
			return c.give(idsOf(found))
		},
	},
	{
		Name: "nearestEnemy", Doc: "Returns the nearest enemy within a radius, and where it is; nil if there is none.",
		Params:  []Param{xParam, yParam, number("radius", 0, vec.Far)},
		Returns: []Param{result("id", "integer").optional(), result("x", "number"), result("y", "number")}, cost: 30,
		run: func(c *call) error {
			target, found := c.nearestEnemy(c.point(0), float32(c.number(2)))
			if !found {
				return c.give(nil)
			}
			return c.give(target.ID, float64(target.Pos.X), float64(target.Pos.Y))
		},
	},
}

// mayUseIndex is false while drawing: a search may rebuild the spatial index, whose order the rules go by.
func (c *call) mayUseIndex() bool { return !c.mod.host.painter.active }

func nearestTo(at vec.V) func(a, b game.Target) int {
	return func(a, b game.Target) int {
		return cmp.Or(cmp.Compare(a.Pos.Sub(at).Len2(), b.Pos.Sub(at).Len2()), cmp.Compare(a.ID, b.ID))
	}
}

func (c *call) nearestEnemy(at vec.V, radius float32) (game.Target, bool) {
	if c.mayUseIndex() {
		return c.world.NearestFoe(false, at, radius)
	}
	found := c.within(game.ClassEnemy, at, radius)
	if len(found) == 0 {
		return game.Target{}, false
	}
	c.work += len(found)
	return slices.MinFunc(found, nearestTo(at)), true
}

func (c *call) spawned(id game.ID) error {
	if id == 0 && c.world.Full() {
		c.warn(fmt.Sprintf("refused, as the limit of %d entities is reached", game.MaxEntities))
	}
	return c.give(id)
}

// within looks through all entities of a class.
func (c *call) within(class game.Class, at vec.V, radius float32) []game.Target {
	var found []game.Target
	add := func(id game.ID, pos vec.V, size float32) {
		if pos.Within(at, radius+size) {
			found = append(found, game.Target{ID: id, Pos: pos})
		}
	}
	c.work += c.world.Count(class) / 2
	if class != game.ClassPlayer {
		c.world.EachBody(class, func(body *game.Body, _ string) { add(body.ID, body.Pos, body.Radius) })
		return found
	}
	for _, p := range c.world.Players {
		add(p.ID, p.Pos, p.Radius())
	}
	return found
}

func idsOf(targets []game.Target) []game.ID {
	ids := make([]game.ID, len(targets))
	for i, t := range targets {
		ids[i] = t.ID
	}
	return ids
}

func (c *call) move(id game.ID, to vec.V) error {
	return c.give(c.world.Move(id, to))
}

func setEntityField(c *call) error {
	id, field, value := c.id(0), c.text(1)+"."+c.text(2), float32(c.number(3))
	pos, _ := c.world.Position(id)
	switch {
	case field == "position.x":
		return c.move(id, vec.V{X: value, Y: pos.Y})
	case field == "position.y":
		return c.move(id, vec.V{X: pos.X, Y: value})
	case field == "health.current":
		return c.give(c.world.SetHealth(id, value))
	case field == "health.max" && value >= 0.001:
		return c.give(c.world.SetMaxHealth(id, value))
	case field == "movement.speed" && value >= 0:
		return c.give(c.world.SetSpeed(id, value))
	case field == "health.max" || field == "movement.speed":
		return fmt.Errorf("argument 4 (value) is too small for %s: %g", field, value)
	}
	return fmt.Errorf("there is no field %s; choose from position.x, position.y, health.current, health.max, movement.speed", field)
}
