package ui

import (
	"strings"

	"duskward/internal/data"
	"duskward/internal/game"
	"duskward/internal/game/vec"
	"duskward/internal/ui/input"
	"duskward/internal/ui/widget"
)

// seatInput is one player's input, by its name in input.bindings.
type seatInput struct {
	seat int
	name string
}

// readInput turns what the player in a seat holds into their input for a tick.
func (a *App) readInput(seat int, hands input.Hands) game.Input {
	var in game.Input
	for i, name := range [...]string{"dash", "ability", "interact", "point"} {
		if hands.Held(name) {
			in.Buttons |= [...]game.Buttons{game.ButtonDash, game.ButtonAbility, game.ButtonInteract, game.ButtonPoint}[i]
		}
	}
	for name := range a.bundle.Rules.Input.OwnInputs {
		if a.holds(seatInput{seat, name}, hands) {
			in.Own = strings.TrimPrefix(in.Own+"\n"+name, "\n")
		}
	}
	w, controls, move := a.session.World, &a.content().Input, hands.Move()
	if seat >= len(w.Players) {
		return in
	}
	from, byHand := w.Players[seat].Pos, a.content().Settings.AimByHand
	if a.session.owner(seat)(input.Keyboard) {
		half := vec.V{X: data.ViewWidth / 2, Y: data.ViewHeight / 2}
		pointer := a.pointerInWorld()
		fromCentre := pointer.Sub(w.ViewCentre()).Clamp(half.Scale(-8), half.Scale(8))
		in.PointerX, in.PointerY = int16(fromCentre.X), int16(fromCentre.Y)
		// For one who has chosen to aim, a mouse at rest still points.
		in.Aiming = !a.touch.used && (a.session.mouseAims > 0 || (byHand && !a.usesGamepad(seat)))
		if to := pointer.Sub(from); controls.WalkByMouse && !a.touch.used && hands.Held("point") && to.Len() > controls.MouseReach {
			move = move.Add(to.Unit())
		}
	}
	if direction, leans := hands.Aim(); leans {
		w.PointAt(&in, from.Add(direction.Scale(controls.StickReach)))
		in.Aiming = true
	}
	in.AimsWeapons = byHand && in.Aiming
	in.SetMove(move)
	for i, item := range a.quickItems(seat) {
		if item != "" && hands.Pressed(controls.QuickSlots()[i]) {
			in.Order = game.Order{Verb: game.UseItem, Name: item}
		}
	}
	return in
}

// followMouse counts down the time since the mouse was used. It is called only in play, since a click on a card is no aim.
func (a *App) followMouse() {
	s := a.session
	s.mouseAims = max(s.mouseAims-1, 0)
	used := a.pointed
	for _, d := range a.frame.Devices {
		used = used || len(d.Mouse) > 0
	}
	if used {
		s.mouseAims = game.Ticks(a.content().Input.AimSeconds) + 1
	}
}

func (a *App) holds(in seatInput, hands input.Hands) bool {
	if !deref(a.content().Input.Bindings.Get(in.name)).Latches {
		return hands.Held(in.name)
	}
	if hands.Kept(in.name) {
		delete(a.session.latched, in)
		return true
	}
	return a.session.latched[in]
}

// latch is called while time stands still. Whoever lets go of a key to work a menu does not mean what letting go does in play.
func (a *App) latch() {
	s := a.session
	for seat, p := range s.World.Players {
		held := p.Ticked
		if p.Unfiltered != nil {
			held = *p.Unfiltered
		}
		for name, binding := range a.content().Input.Bindings.All() {
			if binding.Latches && held.Holds(name) {
				s.latched[seatInput{seat, name}] = true
			}
		}
	}
}

func (a *App) latchedRows(seat int) []widget.Values {
	var rows []widget.Values
	for name, binding := range a.content().Input.Bindings.All() {
		if a.session.latched[seatInput{seat, name}] && a.Screen() == a.hud() {
			rows = append(rows, widget.Values{"name": binding.Name, "prompt": a.promptOn(name, a.usesGamepad(seat))})
		}
	}
	return rows
}

// usesGamepad reports whether prompts for the player in a seat should name buttons.
func (a *App) usesGamepad(seat int) bool {
	s := a.session
	return !s.owner(seat)(input.Keyboard) || (s.owner(seat)(a.tracker.Last) && a.tracker.Last != input.Keyboard)
}
