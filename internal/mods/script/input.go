package script

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	glua "github.com/yuin/gopher-lua"

	"duskward/internal/game"
)

// Input is what a player is doing in this tick.
type Input struct {
	Player      game.ID `doc:"Whose it is."`
	Move        Point   `doc:"The direction of walking, at most 1 long." flags:"writable"`
	Pointer     Point   `doc:"Where in the world the mouse or the right stick points." flags:"writable"`
	Aiming      bool    `doc:"Whether they aim by hand: the mouse has just been used, or the right stick leans."`
	AimsWeapons bool    `doc:"Whether their weapons follow the pointer too, as the setting aim_by_hand has them do."`
	Held        Buttons `doc:"The buttons that are down." flags:"writable"`
	Pressed     Buttons `doc:"The buttons that went down in this tick. A filter is told of the player's own, whatever filters have changed."`
	Released    Buttons `doc:"The buttons that came up in this tick, likewise."`
}

// Buttons is part of Input. It also has each other binding of Data/input.toml that is for scripts, such as shutter, by its name.
type Buttons struct {
	Dash     bool `doc:"The dash button." flags:"writable"`
	Ability  bool `doc:"The ability button." flags:"writable"`
	Interact bool `doc:"The button for talking." flags:"writable"`
	Point    bool `doc:"The mouse's own button." flags:"writable"`

	names []string
	down  []bool
}

var buttonsByName = map[string]game.Buttons{
	"dash": game.ButtonDash, "ability": game.ButtonAbility, "interact": game.ButtonInteract, "point": game.ButtonPoint,
}

// buttonsOf returns those that are down in one set of keys, and not in another.
func buttonsOf(names []string, keys, less game.Keys) Buttons {
	down := keys.Buttons &^ less.Buttons
	b := Buttons{
		Dash: down&game.ButtonDash != 0, Ability: down&game.ButtonAbility != 0, Interact: down&game.ButtonInteract != 0,
		Point: down&game.ButtonPoint != 0, names: names, down: make([]bool, len(names)),
	}
	for i, name := range names {
		b.down[i] = keys.Holds(name) && !less.Holds(name)
	}
	return b
}

// readOwn is readBack for the bindings of mods. It returns how many of them the table has.
func (b *Buttons) readOwn(table *glua.LTable, name string, how reading) (count int, err error) {
	for i, binding := range b.names {
		if value := table.RawGetString(binding); value != glua.LNil {
			count++
			if err := readField(value, reflect.ValueOf(&b.down[i]).Elem(), Field{}, how); err != nil {
				return 0, fmt.Errorf("%s.%s %w", name, binding, err)
			}
		}
	}
	return count, nil
}

// inputOf describes an input, and what has gone down and come up between two sets of keys.
func inputOf(w *game.World, p *game.Player, in game.Input, now, before game.Keys) Input {
	names := slices.Collect(w.Content().Input.OwnInputs)
	return Input{
		Player: p.ID, Move: pointOf(in.Move()), Pointer: pointOf(w.Pointer(in)), Aiming: in.Aiming, AimsWeapons: in.AimsWeapons,
		Held:    buttonsOf(names, game.Keys{Buttons: in.Buttons, Own: in.Own}, game.Keys{}),
		Pressed: buttonsOf(names, now, before), Released: buttonsOf(names, before, now),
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
	// A filter is told of the player's own presses, or one that swallows a button would see it go down in every tick.
	now, before := game.Keys{Buttons: in.Buttons, Own: in.Own}, valueOr(p.Unfiltered, p.Ticked)
	allowed := h.filter(inputFilter, func() any {
		given = inputOf(h.world, p, in, now, before)
		return given
	}, func(_ *mod, table *glua.LTable) error {
		changed := given
		if err := readBack(table, reflect.ValueOf(&changed).Elem(), "input", strictly); err != nil {
			return err
		}
		if changed.Move != given.Move {
			in.SetMove(changed.Move.vec())
		}
		if changed.Pointer != given.Pointer {
			h.world.PointAt(&in, changed.Pointer.vec())
		}
		if held, ok := table.RawGetString("held").(*glua.LTable); ok {
			in.Buttons, in.Own = heldIn(held, given.Held.names)
		}
		return nil
	})
	if !allowed {
		return game.Input{PointerX: in.PointerX, PointerY: in.PointerY, Aiming: in.Aiming, AimsWeapons: in.AimsWeapons, Order: in.Order}
	}
	return in
}

// heldIn returns what is down in a table of Buttons. One that it lacks is up.
func heldIn(table *glua.LTable, names []string) (buttons game.Buttons, own string) {
	isUp := func(name string) bool { return table.RawGetString(name) != glua.LTrue }
	for name, button := range buttonsByName {
		if !isUp(name) {
			buttons |= button
		}
	}
	return buttons, strings.Join(slices.DeleteFunc(slices.Clone(names), isUp), "\n")
}
