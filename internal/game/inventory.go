package game

import "duskward/internal/data"

// GiveItem gives a player an amount of an item, as if they had picked it up.
func (w *World) GiveItem(p *Player, id string, amount float64) {
	def := w.Item(id)
	if def == nil || amount <= 0 {
		return
	}
	w.emit(Event{Kind: PickedUp, Subject: p.ID, Name: id, Amount: amount, Pos: p.Pos})
	if len(def.OnPickup) == 0 || len(def.OnUse) > 0 {
		held := Held(p.Inventory, id) // more than max_stack, if a reload has lowered that
		p.Inventory = hold(p.Inventory, id, max(int(min(float64(held)+amount, float64(def.MaxStack))), held))
	}
	ctx := p.actionContext()
	ctx.Times = amount
	w.Do(def.OnPickup, ctx)
}

// TakeItem takes items out of a player's inventory, if they have that many.
func (w *World) TakeItem(p *Player, id string, count int) bool {
	held := Held(p.Inventory, id)
	if held >= count {
		p.Inventory = hold(p.Inventory, id, held-count)
	}
	return held >= count
}

// UseItem uses up one of an item in a player's inventory, if it has a use.
func (w *World) UseItem(p *Player, id string) bool {
	def := w.Item(id)
	if def == nil || len(def.OnUse) == 0 || p.Down || !w.TakeItem(p, id, 1) {
		return false
	}
	w.emit(Event{Kind: ItemUsed, Subject: p.ID, Name: id, Pos: p.Pos})
	w.Do(def.OnUse, p.actionContext())
	return true
}

// CanCraft reports whether a player has all that a recipe needs, and room for what it makes.
func (w *World) CanCraft(p *Player, recipe *data.Recipe) bool {
	if recipe.Result == nil || w.Item(recipe.Result.Item) == nil || len(recipe.Ingredients) == 0 {
		return false
	}
	needed := map[string]int{}
	for _, stack := range recipe.Ingredients {
		needed[stack.Item] += stack.Count
		if Held(p.Inventory, stack.Item) < needed[stack.Item] {
			return false
		}
	}
	result, most := recipe.Result, w.Item(recipe.Result.Item).MaxStack
	return Held(p.Inventory, result.Item)-needed[result.Item]+min(result.Count, most) <= most
}

// CanCraftHere is CanCraft for a player's own order, which most recipes need a shrine for.
func (w *World) CanCraftHere(p *Player, recipe *data.Recipe) bool {
	here := recipe.Anywhere
	w.EachNPC(func(body *Body, _ *NPCState, def *data.NPC) { here = here || (def.Crafting && w.inReach(p, body)) })
	return here && w.CanCraft(p, recipe)
}

// Craft makes a recipe from a player's inventory, if it can be made.
func (w *World) Craft(p *Player, id string) bool {
	recipe := w.content.Recipes.Get(id)
	if recipe == nil || !w.CanCraft(p, recipe) {
		return false
	}
	for _, stack := range recipe.Ingredients {
		w.TakeItem(p, stack.Item, stack.Count)
	}
	w.emit(Event{Kind: Crafted, Subject: p.ID, Name: id, Pos: p.Pos})
	w.GiveItem(p, recipe.Result.Item, float64(recipe.Result.Count))
	return true
}
