package ui

import (
	"cmp"
	"slices"

	"duskward/internal/game"
	"duskward/internal/play"
	"duskward/internal/ui/input"
)

// owner returns the test for the devices of the player in a seat.
func (s *session) owner(seat int) func(device int) bool {
	return func(device int) bool { return slices.Index(s.seats, device)+1 == seat }
}

func (a *App) handsOf(seat int) input.Hands { return a.tracker.Of(a.session.owner(seat)) }

// chooser returns the test for the devices that may work a screen, or nil for all.
func (a *App) chooser(top *screen) func(device int) bool {
	if device, joins := top.about.(joiner); joins {
		return func(id int) bool { return id == int(device) }
	}
	if a.session == nil || top.id != cardsScreen {
		return nil
	}
	// Someone whose gamepad has gone is helped out by the others.
	seat := a.seatOf(a.player())
	if seat > len(a.session.seats) || !a.tracker.Of(a.session.owner(seat)).Present() {
		return nil
	}
	return a.session.owner(seat)
}

// player returns the player whom the top screen is about.
func (a *App) player() *game.Player {
	w := a.session.World
	switch {
	case len(a.stack) == 0 && w.Choosing() != nil:
		return w.Choosing()
	case len(a.stack) == 0 && w.Talk != nil:
		return w.Player(w.Talk.Player)
	}
	return w.Players[min(slices.Index(a.session.seats, a.tracker.Last)+1, len(w.Players)-1)]
}

func (a *App) seatOf(p *game.Player) int { return slices.Index(a.session.World.Players, p) }

// playerInputs is the play.People of this window.
func (a *App) playerInputs(_ *game.World, control play.Control) []game.Input {
	s, held := a.session, control.Held
	if !held {
		a.followMouse()
	}
	s.inputs = s.inputs[:0]
	for seat := range max(len(s.World.Players), len(s.seats)+1) {
		in := game.Input{Hold: held}
		if !held {
			in = a.readInput(seat, a.handsOf(seat))
		}
		in.Order = cmp.Or(s.orders[seat], in.Order)
		s.inputs = append(s.inputs, in)
	}
	s.inputs[0].Buttons, s.clicked = s.inputs[0].Buttons|s.clicked, 0
	return s.inputs
}

// admit offers a seat to a device on which join is pressed, if the first player keeps another.
func (a *App) admit() {
	s := a.session
	for len(s.seats)+1 < len(s.World.Players) { // a resumed run's players wait for their devices
		s.seats = append(s.seats, input.Nothing)
	}
	first := a.tracker.Of(s.owner(0))
	device, pressed := first.PressedOn("join")
	if !pressed || first.Count() < 2 {
		return
	}
	// A seat whose device has gone is taken over before a new one is made.
	for i := range s.seats {
		if !a.tracker.Of(s.owner(i + 1)).Present() {
			s.seats[i] = device
			return
		}
	}
	switch {
	case len(s.seats)+1 >= game.MaxPlayers:
	case a.content().Screens.Get(joinScreen) == nil:
		s.seats = append(s.seats, device)
	default:
		a.stack = append(a.stack, &screen{id: joinScreen, about: joiner(device)})
	}
}

// joiner is the device that the screen for joining is about.
type joiner int

// join seats whoever that screen is about, as a character.
func (a *App) join(character string) {
	device, joins := a.topScreen().about.(joiner)
	if s := a.session; joins && a.back() {
		s.seats = append(s.seats, int(device))
		s.orders[len(s.seats)] = game.Order{Verb: game.Join, Name: character}
	}
}
