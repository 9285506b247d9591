package script

import (
	"reflect"
	"slices"
	"strings"

	glua "github.com/yuin/gopher-lua"

	"duskward/internal/game"
)

// Input is what a player is doing in this tick.
type Input struct {
	Player   game.ID `doc:"Whose it is."`
	Move     Point   `doc:"The direction of walking, at most 1 long." flags:"writable"`
	Pointer  Point   `doc:"Where in the world the mouse points." flags:"writable"`
	Held     Buttons `doc:"The buttons that are down." flags:"writable"`
	Pressed  Buttons `doc:"The buttons that went down in this tick."`
	Released Buttons `doc:"The buttons that came up in this tick."`
}

// Buttons is part of Input. It also has each binding that a mod has added to Data/input.toml, by its name.
type Buttons struct {
	Dash     bool `doc:"The dash button." flags:"writable"`
	Ability  bool `doc:"The ability button." flags:"writable"`
	Interact bool `doc:"The button for talking." flags:"writable"`
	Point    bool `doc:"The mouse's own button." flags:"writable"`

	names []string
	down  []bool
}

func (b *Buttons) byButton() map[game.Buttons]*bool {
	return map[game.Buttons]*bool{
		game.ButtonDash: &b.Dash, game.ButtonAbility: &b.Ability, game.ButtonInteract: &b.Interact, game.ButtonPoint: &b.Point,
	}
}

// buttonsOf returns those that are down in one set of keys, and not in another.
func buttonsOf(names []string, keys, less game.Keys) Buttons {
	b := Buttons{names: names, down: make([]bool, len(names))}
	for button, down := range b.byButton() {
		*down = keys.Buttons&^less.Buttons&button != 0
	}
	for i, name := range names {
		b.down[i] = keys.Holds(name) && !less.Holds(name)
	}
	return b
}

func inputOf(w *game.World, p *game.Player, in game.Input, now, before game.Keys) Input {
	names := slices.Collect(w.Content().Input.OwnInputs)
	return Input{
		Player: p.ID, Move: pointOf(in.Move()), Pointer: pointOf(w.Pointer(in)),
		Held: buttonsOf(names, now, game.Keys{}), Pressed: buttonsOf(names, now, before), Released: buttonsOf(names, before, now),
	}
}

// FilterInput runs the input filters.
func (h *Host) FilterInput(player game.ID, in game.Input) game.Input {
	if !h.filters(inputFilter) {
		return in
	}
	return h.filterInput(h.world.Player(player), in)
}

func (h *Host) filterInput(p *game.Player, in game.Input) game.Input {
	var given Input
	allowed := h.filter(inputFilter, func() any {
		given = inputOf(h.world, p, in, game.Keys{Buttons: in.Buttons, Own: in.Own}, p.Ticked)
		return given
	}, func(_ *mod, table *glua.LTable) error {
		changed := given
		if err := readBack(table, reflect.ValueOf(&changed).Elem(), "input"); err != nil {
			return err
		}
		if changed.Move != given.Move {
			in.SetMove(changed.Move.vec())
		}
		if changed.Pointer != given.Pointer {
			h.world.PointAt(&in, changed.Pointer.vec())
		}
		in.Buttons = 0
		for button, down := range changed.Held.byButton() {
			if *down {
				in.Buttons |= button
			}
		}
		if held, ok := table.RawGetString("held").(*glua.LTable); ok {
			isUp := func(name string) bool { return !glua.LVAsBool(held.RawGetString(name)) }
			in.Own = strings.Join(slices.DeleteFunc(slices.Clone(given.Held.names), isUp), "\n")
		}
		return nil
	})
	if !allowed {
		return game.Input{PointerX: in.PointerX, PointerY: in.PointerY, Order: in.Order}
	}
	return in
}
