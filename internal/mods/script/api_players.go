package script

import (
	"fmt"

	"duskward/internal/data"
	"duskward/internal/data/schema"
	"duskward/internal/game"
	"duskward/internal/game/vec"
)

// PoolCard is a card that can be drawn. It has one of weapon and upgrade, and can go into offer.cards as it is.
type PoolCard struct {
	Weapon  *string `doc:"The weapon's full id."`
	Upgrade *string `doc:"The upgrade's full id."`
	Level   int     `doc:"The level that it would give."`
	Weight  float64 `doc:"How often it is drawn, compared with the others."`
}

// Modifier is what game.addModifier takes.
type Modifier data.Modify

var (
	playerParam  = player("player")
	statParam    = reference("stat", "stats")
	itemParam    = reference("item", "items")
	weaponParam  = reference("weapon", "weapons")
	upgradeParam = reference("upgrade", "upgrades")
	countParam   = whole("count", 1, 1e6).optional()
	holdings     = []Param{shaped[[]Holding]("holdings")}
)

func holdingsOf(list []game.Holding) []Holding {
	views := make([]Holding, len(list))
	for i, held := range list {
		views[i] = Holding(held)
	}
	return views
}

var playerAPI = []Function{
	{
		Name: "players", Doc: "Lists the players' entity ids, those who have fallen too.", Returns: []Param{result("ids", "integer[]")},
		run: func(c *call) error { return c.give(idsOf(c.within(game.ClassPlayer, vec.V{}, 4*vec.Far))) },
	},
	{
		Name: "isPlayer", Doc: "Tells whether an entity is a player. It is much cheaper than getEntity, and nil is nobody.",
		Params: []Param{anyEntity("id").optional()}, Returns: []Param{result("is", "boolean")},
		run: func(c *call) error { return c.give(c.player(0) != nil) },
	},
	{
		Name: "input", Doc: "Tells what a player is doing in this tick.",
		Params: []Param{playerParam}, Returns: []Param{shaped[Input]("input")},
		run: func(c *call) error {
			p := c.player(0)
			in := p.Input
			in.Buttons, in.Own = p.Ticked.Buttons, p.Ticked.Own // as in the latest tick, even while time stands still
			return c.give(inputOf(c.world, p, in, p.Ticked, p.Before))
		},
	},
	{
		Name: "isHeld", Doc: "Tells whether a player holds a button or a binding, as game.input does, at a small part of the cost.",
		Params: []Param{playerParam, words("binding")}, Returns: []Param{result("held", "boolean")},
		run: func(c *call) error {
			keys, name := c.player(0).Ticked, c.text(1)
			return c.give(keys.Buttons&buttonsByName[name] != 0 || (name != "" && keys.Holds(name)))
		},
	},
	{
		Name: "cardPool", Doc: "Lists the cards that a player's next level can draw, as the game itself works them out. " +
			"An evolution that is due comes besides.",
		Params: []Param{playerParam}, Returns: []Param{shaped[[]PoolCard]("cards")}, cost: 20,
		run: func(c *call) error {
			c.noteRead(readAll)
			p := c.player(0)
			deck, weights := c.world.CardPool(p)
			var pool []PoolCard
			for i, card := range deck {
				view := PoolCard{Weapon: &card.ID, Level: p.WeaponLevel(card.ID) + 1, Weight: weights[i]}
				if card.Kind == game.UpgradeCard {
					view.Weapon, view.Upgrade, view.Level = nil, &card.ID, game.Held(p.Upgrades, card.ID)+1
				}
				if view.Weight > 0 {
					pool = append(pool, view)
				}
			}
			return c.give(pool)
		},
	},
	{
		Name: "getStat", Doc: `Returns a stat such as "move_speed", with all its modifiers.`,
		Params: []Param{playerParam, statParam}, Returns: []Param{result("value", "number")}, cost: 10,
		run: func(c *call) error {
			c.noteRead(readAll)
			return c.give(c.world.Stat(c.player(0), c.text(1)))
		},
	},
	{
		Name: "setStat", Doc: "Makes a stat have this value now, within its limits. Later upgrades and modifiers still add to it.",
		Params: []Param{playerParam, statParam, number("value", -schema.Limit, schema.Limit)}, effect: true,
		run: func(c *call) error {
			c.world.SetStat(c.player(0), c.text(1), c.number(2))
			return nil
		},
	},
	{
		Name: "addModifier", Doc: "Changes a stat for a while, or for the run.",
		Params: []Param{playerParam, table[Modifier]("modifier")}, effect: true,
		run: func(c *call) error {
			if !c.world.AddModifier(c.mod.id, c.player(0), (*data.Modify)(c.decoded.(*Modifier))) {
				return fmt.Errorf("a player can have %d modifiers from one mod; give this one a name, so that it stacks", game.MaxModifiers)
			}
			return nil
		},
	},
	{
		Name: "removeModifier", Doc: "Ends the modifiers of a name.",
		Params: []Param{playerParam, words("name")}, Returns: done, effect: true,
		run: func(c *call) error {
			return c.give(c.text(1) != "" && c.world.RemoveModifiers(c.player(0), c.text(1)))
		},
	},
	{
		Name: "giveXP", Doc: "Gives a player XP, times their growth.",
		Params: []Param{playerParam, amount("amount")}, effect: true,
		run: func(c *call) error {
			c.world.GainXP(c.player(0), c.number(1))
			return nil
		},
	},
	{
		Name: "giveItem", Doc: "Gives a player an item, as if they had picked it up.",
		Params: []Param{playerParam, itemParam, countParam}, effect: true,
		run: func(c *call) error {
			c.world.GiveItem(c.player(0), c.text(1), c.numberOr(2, 1))
			return nil
		},
	},
	{
		Name: "takeItem", Doc: "Takes items out of a player's inventory, if they have that many.",
		Params: []Param{playerParam, itemParam, countParam}, Returns: done, effect: true,
		run: func(c *call) error { return c.give(c.world.TakeItem(c.player(0), c.text(1), int(c.numberOr(2, 1)))) },
	},
	{
		Name: "countItem", Doc: "Returns how many of an item a player carries.",
		Params: []Param{playerParam, itemParam}, Returns: []Param{result("count", "integer")},
		run: func(c *call) error { return c.give(game.Held(c.player(0).Inventory, c.text(1))) },
	},
	{
		Name: "inventory", Doc: "Lists the items that a player carries.", Params: []Param{playerParam}, Returns: holdings,
		run: func(c *call) error { return c.give(holdingsOf(c.player(0).Inventory)) },
	},
	{
		Name: "useItem", Doc: "Uses up one of an item that a player carries, if it has a use.",
		Params: []Param{playerParam, itemParam}, Returns: done, effect: true,
		run: func(c *call) error { return c.give(c.world.UseItem(c.player(0), c.text(1))) },
	},
	{
		Name: "craft", Doc: "Makes a recipe, if a player carries its ingredients.",
		Params: []Param{playerParam, reference("recipe", "recipes")}, Returns: done, effect: true,
		run: func(c *call) error { return c.give(c.world.Craft(c.player(0), c.text(1))) },
	},
	{
		Name: "giveWeapon", Doc: "Gives a player, enemy or NPC a weapon, or its next level.",
		Params: []Param{entity("owner"), weaponParam}, Returns: done, effect: true, cost: 20,
		run: func(c *call) error { return c.give(c.world.GiveWeapon(c.id(0), c.text(1))) },
	},
	{
		Name: "takeWeapon", Doc: "Takes a weapon from a player, enemy or NPC.",
		Params: []Param{entity("owner"), weaponParam}, Returns: done, effect: true,
		run: func(c *call) error { return c.give(c.world.TakeWeapon(c.id(0), c.text(1))) },
	},
	{
		Name: "weapons", Doc: "Lists the weapons of a player, enemy or NPC, with their levels.",
		Params: []Param{anyEntity("owner")}, Returns: holdings,
		run: func(c *call) error {
			var held []Holding
			for _, slot := range c.world.WeaponSlots(c.id(0)) {
				held = append(held, Holding{slot.ID, slot.Level})
			}
			return c.give(held)
		},
	},
	{
		Name: "giveUpgrade", Doc: "Gives a player an upgrade, or its next level.",
		Params: []Param{playerParam, upgradeParam}, Returns: done, effect: true,
		run: func(c *call) error { return c.give(c.world.GiveUpgrade(c.player(0), c.text(1))) },
	},
	{
		Name: "takeUpgrade", Doc: "Takes all levels of an upgrade from a player.",
		Params: []Param{playerParam, upgradeParam}, Returns: done, effect: true,
		run: func(c *call) error { return c.give(c.world.TakeUpgrade(c.player(0), c.text(1))) },
	},
	{
		Name: "upgrades", Doc: "Lists a player's upgrades, with their levels.", Params: []Param{playerParam}, Returns: holdings,
		run: func(c *call) error { return c.give(holdingsOf(c.player(0).Upgrades)) },
	},
	{
		Name: "useAbility", Doc: "Does any ability for a player, unless it is cooling down.",
		Params: []Param{playerParam, reference("ability", "abilities")}, Returns: done, effect: true,
		run: func(c *call) error { return c.give(c.world.UseAbility(c.player(0), c.text(1))) },
	},
	{
		Name: "abilityCooldown", Doc: "Returns the seconds until a player can use an ability again.",
		Params: []Param{playerParam, reference("ability", "abilities")}, Returns: []Param{result("seconds", "number")},
		run: func(c *call) error { return c.give(float64(c.player(0).Cooldowns[c.text(1)]) / game.TicksPerSecond) },
	},
	{
		Name: "setAbilityCooldown", Doc: "Sets the seconds until a player can use an ability again.",
		Params: []Param{playerParam, reference("ability", "abilities"), number("seconds", 0, 1e6)}, effect: true,
		run: func(c *call) error {
			c.player(0).Cooldowns[c.text(1)] = game.Ticks(c.number(2))
			return nil
		},
	},
	{
		Name: "weaponCooldown", Doc: "Returns the seconds until a weapon is ready; nil if its owner does not have it.",
		Params: []Param{anyEntity("owner"), weaponParam}, Returns: []Param{result("seconds", "number").optional()},
		run: func(c *call) error {
			if slot := c.world.WeaponSlot(c.id(0), c.text(1)); slot != nil {
				return c.give(slot.Cooldown)
			}
			return c.give(nil)
		},
	},
	{
		Name: "setWeaponCooldown", Doc: "Sets the seconds until a weapon is ready.",
		Params: []Param{entity("owner"), weaponParam, number("seconds", 0, 1e6)}, Returns: done, effect: true,
		run: func(c *call) error {
			slot := c.world.WeaponSlot(c.id(0), c.text(1))
			if slot != nil {
				slot.Cooldown = float32(c.number(2))
			}
			return c.give(slot != nil)
		},
	},
}
