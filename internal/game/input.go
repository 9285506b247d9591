package game

import (
	"math"
	"strings"

	"duskward/internal/game/vec"
)

// Buttons is a set of held buttons.
type Buttons uint8

// The buttons.
const (
	ButtonDash Buttons = 1 << iota
	ButtonAbility
	ButtonInteract
	// ButtonPoint is the pointer's own button. Only scripts read it.
	ButtonPoint
)

// Input is what one player does in one step. Menu choices are inputs too, so that a seed and
// the inputs are a whole run.
type Input struct {
	// MoveX and MoveY go from -127 to 127.
	MoveX   int8    `json:"x,omitempty"`
	MoveY   int8    `json:"y,omitempty"`
	Buttons Buttons `json:"buttons,omitempty"`
	// Own names the bindings for scripts that are held, a line each.
	Own string `json:"own,omitempty"`
	// PointerX and PointerY are in world units from the middle of the view.
	PointerX int16 `json:"px,omitempty"`
	PointerY int16 `json:"py,omitempty"`
	// Aiming is set while they aim by hand, with the mouse or the right stick. Otherwise the pointer only rests somewhere.
	Aiming bool `json:"aiming,omitempty"`
	// AimsWeapons is set while their weapons are to follow the pointer too. It is how the setting aim_by_hand reaches the rules.
	AimsWeapons bool `json:"aims_weapons,omitempty"`
	// Hold keeps time still in this step, for an order given from a menu.
	Hold  bool  `json:"hold,omitempty"`
	Order Order `json:"order,omitzero"`
}

// Keys is the part of an Input that is held down.
type Keys struct {
	Buttons Buttons `json:",omitempty"`
	Own     string  `json:",omitempty"`
}

// Holds reports whether a mod's binding is held.
func (k Keys) Holds(binding string) bool {
	for name := range strings.SplitSeq(k.Own, "\n") {
		if name == binding {
			return true
		}
	}
	return false
}

// Order is a choice made in a menu. The zero Order is none.
type Order struct {
	Verb Verb `json:"verb"`
	// Name is an item, recipe, character or signal. Index counts cards or answers from 0.
	Name  string `json:"name,omitempty"`
	Index int    `json:"index,omitempty"`
}

// Verb is the kind of an Order.
type Verb string

// The verbs.
const (
	Choose  Verb = "choose"
	UseItem Verb = "use_item"
	Craft   Verb = "craft"
	Reroll  Verb = "reroll"
	Skip    Verb = "skip"
	Banish  Verb = "banish"
	// Join, in the input of one who joins, names their character.
	Join Verb = "join"
	// Stay makes a run that was won at dawn go on without end.
	Stay   Verb = "stay"
	GiveUp Verb = "give_up"
	// Signal is a press on a button that belongs to a script.
	Signal Verb = "signal"
	// CloseScreen closes the screen that a script has opened.
	CloseScreen Verb = "close_screen"
)

// Move returns the direction of walking, at most 1 long.
func (in Input) Move() vec.V {
	return vec.V{X: float32(in.MoveX) / 127, Y: float32(in.MoveY) / 127}.Limit(1)
}

// SetMove sets the direction of walking.
func (in *Input) SetMove(direction vec.V) {
	direction = direction.Limit(1).Scale(127)
	in.MoveX, in.MoveY = int8(direction.X), int8(direction.Y)
}

// filterInput returns what a player does in a tick, and notes what they hold.
func (w *World) filterInput(p *Player, in Input) Input {
	held := Keys{in.Buttons, in.Own}
	in = w.hooks.FilterInput(p.ID, in)
	p.Before, p.Ticked, p.Unfiltered = p.Ticked, Keys{in.Buttons, in.Own}, nil
	if held != p.Ticked {
		p.Unfiltered = new(held)
	}
	return in
}

// Pointer returns the place that a player points at.
func (w *World) Pointer(in Input) vec.V {
	return w.ViewCentre().Add(vec.V{X: float32(in.PointerX), Y: float32(in.PointerY)})
}

// PointAt makes an input point at a place.
func (w *World) PointAt(in *Input, at vec.V) {
	far := vec.V{X: math.MaxInt16, Y: math.MaxInt16}
	offset := at.Sub(w.ViewCentre()).Clamp(far.Scale(-1), far)
	in.PointerX, in.PointerY = int16(offset.X), int16(offset.Y)
}

func (w *World) applyOrder(p *Player, order Order) {
	switch order.Verb {
	case Choose:
		if len(p.Cards) > 0 {
			w.takeCard(p, order.Index)
		} else if w.Talk != nil && w.Talk.Player == p.ID {
			w.answer(order.Index)
		}
	case UseItem:
		w.UseItem(p, order.Name)
	case Craft:
		if recipe := w.content.Recipes.Get(order.Name); recipe != nil && w.CanCraftHere(p, recipe) {
			w.Craft(p, order.Name)
		}
	case Reroll, Skip, Banish:
		w.refuseCards(p, order)
	case GiveUp:
		w.End(Defeat, "")
	case CloseScreen:
		w.emit(Event{Kind: ScreenClosed, Subject: p.ID})
	case Signal:
		w.emit(Event{Kind: Signalled, Subject: p.ID, Name: order.Name})
	}
}
