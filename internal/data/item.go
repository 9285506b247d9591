package data

// Item is anything that can lie on the ground or be carried. One that does nothing when it is
// picked up goes into the inventory; if it does nothing there either, it is a material.
type Item struct {
	Named
	Sprite       Sprite   `doc:"How it is drawn, on the ground and in lists." alias:"icon"`
	Piles        []Pile   `doc:"Other looks for larger amounts, smallest first."`
	Light        Light    `doc:"The light that it gives on the ground."`
	Tags         []string `doc:"Free words, for scripts to tell items apart."`
	Magnetic     bool     `doc:"If true, it flies to a player within pickup_range."`
	Merges       bool     `doc:"If true, many on the ground are gathered into piles, and nothing is lost."`
	MaxStack     int      `doc:"The most that a player can carry." range:"1,1000000" default:"1" alias:"stack_size"`
	OnPickup     []Part   `doc:"Done at once when it is picked up. Amounts are multiplied by the size of the pile." part:"actions"`
	OnUse        []Part   `doc:"Done when it is used from the inventory, which uses one up." part:"actions"`
	PickupEffect string   `doc:"Shown and heard when it is picked up." ref:"effects"`
}

// Pile is an item's look from some amount on.
type Pile struct {
	From   float64 `doc:"The amount from which this look is used." range:"0," flags:"required"`
	Sprite Sprite  `doc:"The look."`
}

// SpriteFor returns the look of this amount of the item.
func (i *Item) SpriteFor(amount float64) *Sprite {
	sprite := &i.Sprite
	for p := range i.Piles {
		if amount >= i.Piles[p].From {
			sprite = &i.Piles[p].Sprite
		}
	}
	return sprite
}

// LootTable is an enemy's drops, written in place or shared through loot.
type LootTable struct {
	Drops []Drop `doc:"Each is rolled by itself. Writing the list replaces ref; editing it keeps ref too." excludes:"ref"`
	Ref   string `doc:"A table in loot, by id or by its file's path. Writing it replaces drops." ref:"loot" excludes:"drops" flags:"short"`
}

// Loot is a loot table that several enemies can share.
type Loot struct {
	Entry
	Drops []Drop `doc:"Each is rolled by itself."`
}

// Drop is one roll for an item.
type Drop struct {
	Item   string  `doc:"The item." ref:"items" flags:"required,short" alias:"item_id"`
	Chance float64 `doc:"From 0 to 1." range:"0,1" default:"1"`
	Min    int     `doc:"The least that drop." range:"0,1000000" default:"1"`
	Max    int     `doc:"The most that drop; never less than min." range:"0,1000000" default:"1"`
}

// Recipe turns items into another.
type Recipe struct {
	Entry
	DisplayName Text    `doc:"The name that players see. Without one, that of its result." alias:"name"`
	Description Text    `doc:"A line about it."`
	Ingredients []Stack `doc:"What it uses up." alias:"inputs"`
	Result      *Stack  `doc:"What it makes." flags:"required" alias:"output"`
	Anywhere    bool    `doc:"If true, it can be made from the pack. Else only beside an NPC with crafting, such as a shrine."`
}
