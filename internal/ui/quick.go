package ui

import (
	"cmp"
	"slices"
	"strings"

	"duskward/internal/game"
	"duskward/internal/ui/input"
	"duskward/internal/ui/widget"
)

// quickItems returns the item in each quick slot of a seat, or "". An item keeps its slot until the last is used,
// so that no key comes to mean something else under the player's finger.
func (a *App) quickItems(seat int) []string {
	p, slots := a.session.World.Players[seat], make([]string, len(a.content().Input.QuickSlots()))
	usable := func(id string) bool {
		return game.Held(p.Inventory, id) > 0 && a.item(id) != nil && len(a.item(id).OnUse) > 0
	}
	for i, id := range a.session.quick[seat] {
		if i < len(slots) && usable(id) {
			slots[i] = id
		}
	}
	for _, held := range p.Inventory {
		if free := slices.Index(slots, ""); free >= 0 && usable(held.ID) && !slices.Contains(slots, held.ID) {
			slots[free] = held.ID
		}
	}
	a.session.quick[seat] = slots
	return slots
}

func (a *App) quickRows(seat int) []widget.Values {
	var rows []widget.Values
	p, controls := a.session.World.Players[seat], &a.content().Input
	for i, id := range a.quickItems(seat) {
		if id == "" {
			continue
		}
		def, name := a.item(id), controls.QuickSlots()[i]
		prompt := a.promptOn(name, a.usesGamepad(seat))
		if buttons := input.OnGamepad.Of(controls.Bindings.Get(name)); a.usesGamepad(seat) && len(buttons) > 0 {
			prompt = a.shortName(buttons[0], prompt)
		}
		rows = append(rows, widget.Values{"key": id, "id": id, "name": def.DisplayName, "icon": def.Sprite.Sheet,
			"count": game.Held(p.Inventory, id), "prompt": prompt, "clickable": a.session.owner(seat)(input.Keyboard)})
	}
	return rows
}

// shortName returns the label of a gamepad's button for where there is little room, if it has one.
func (a *App) shortName(button, otherwise string) string {
	return cmp.Or(string(deref(a.content().UI.Labels.Get("short_"+strings.ToLower(button)))), otherwise)
}
