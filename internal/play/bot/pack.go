package bot

import (
	"slices"

	"duskward/internal/data"
	"duskward/internal/game"
)

const (
	rummageEvery = 2 * game.TicksPerSecond
	hurtBelow    = 0.45 // a share of health
)

// rummage now and then uses something from a player's pack: what heals when they are hurt, and
// anything else in a crowd. When they are hurt it also makes what heals, if it can where they stand.
func rummage(w *game.World, p *game.Player, crowded bool) game.Order {
	if w.Tick%rummageEvery != 0 {
		return game.Order{}
	}
	hurt := p.Health.Current < p.Health.Max*hurtBelow
	for _, held := range p.Inventory {
		if def := w.Item(held.ID); def != nil && len(def.OnUse) > 0 && ((hurt && heals(def)) || (crowded && !heals(def))) {
			return game.Order{Verb: game.UseItem, Name: held.ID}
		}
	}
	for id, recipe := range w.Content().Recipes.All() {
		if hurt && w.CanCraftHere(p, recipe) && heals(w.Item(recipe.Result.Item)) {
			return game.Order{Verb: game.Craft, Name: id}
		}
	}
	return game.Order{}
}

func heals(item *data.Item) bool {
	return slices.ContainsFunc(item.OnUse, is[*data.Heal]) || slices.ContainsFunc(item.OnPickup, is[*data.Heal])
}

func is[Params any](action data.Part) bool {
	_, ok := action.Params.(Params)
	return ok
}
