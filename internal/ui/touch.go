package ui

import (
	"slices"

	"duskward/internal/data"
	"duskward/internal/game"
	"duskward/internal/game/vec"
	"duskward/internal/ui/input"
	"duskward/internal/ui/widget"
)

// This file turns fingers into what keys, sticks and the mouse would give, so that little else need know of them.

// touchScreen has the controls for fingers. It alone is laid out over the window's margins too.
const touchScreen = "base:touch"

// Finger is one that is on the screen. It keeps its ID until it lifts.
type Finger struct {
	ID int
	At vec.V
	// Cancelled is set if the system has taken it away, so that its lifting is no tap.
	Cancelled bool
}

// touch is what the fingers are doing.
type touch struct {
	// used is set from a touch until the same player uses another device.
	used    bool
	fingers []*finger
	// inPlay is the controls as they last were in play.
	inPlay *widget.Page
	// pointer is where the last tap was.
	pointer vec.V
	// aim outlasts its finger by aimFrames, since what it aims is set off by letting go.
	aim       vec.V
	aimFrames int32
}

type finger struct {
	Finger
	// from is where it landed, or the middle of its stick.
	from vec.V
	// taps is the screen on which its lifting is a tap, if that is still on top. It is nil once it has moved.
	taps *screen
	// holds is the button that it has landed on, if that holds an input. Otherwise it walks, or drags a list.
	holds *widget.Box
	walks bool
	// drags is the screen that it landed on, and dragged how far that screen's list has followed it.
	drags   *screen
	dragged float32
}

func (f *finger) lean() vec.V { return f.At.Sub(f.from) }

// follow pulls the middle of its stick along, so that the way back is never longer than a radius.
func (f *finger) follow(radius float32) { f.from = f.At.Sub(f.lean().Limit(radius)) }

// readDevices gives the tracker this frame's devices, with the fingers as a part of the keyboard and mouse.
func (a *App) readDevices() {
	devices := slices.Clone(a.frame.Devices)
	if i := slices.IndexFunc(devices, func(d input.Device) bool { return d.ID == input.Keyboard }); i >= 0 {
		a.readFingers(&devices[i])
	}
	a.tracker.Update(&a.content().Input, devices)
	if a.tracker.ByTouch || a.session == nil || a.session.owner(a.touchSeat())(a.tracker.Last) {
		a.touch.used = a.tracker.ByTouch
	}
	if a.touch.used {
		a.frame.Pointer, a.pointed = a.touch.pointer, false
	}
}

func (a *App) readFingers(device *input.Device) {
	t, rules := &a.touch, &a.content().Input.Touch
	device.Touched = len(t.fingers)+len(a.frame.Fingers) > 0
	t.fingers = slices.DeleteFunc(t.fingers, func(f *finger) bool {
		lifted := !slices.ContainsFunc(a.frame.Fingers, func(now Finger) bool { return now.ID == f.ID })
		if lifted && f.taps == a.touchedScreen() {
			_, t.pointer = a.buttonNear(f.At)
			device.Touch = []string{"point"}
		}
		return lifted
	})
	for _, now := range a.frame.Fingers {
		i := slices.IndexFunc(t.fingers, func(f *finger) bool { return f.ID == now.ID })
		if i < 0 {
			i, t.fingers = len(t.fingers), append(t.fingers, a.land(now))
		}
		f := t.fingers[i]
		if f.Finger = now; f.Cancelled || f.lean().Len() > rules.TapReach {
			f.taps = nil
		}
	}
	t.aimFrames = max(t.aimFrames-1, 0)
	playing := a.thumbsPlay()
	if playing {
		t.inPlay = a.controls().page
	}
	for _, f := range t.fingers {
		switch {
		case f.holds != nil:
			device.Touch = append(device.Touch, f.holds.Hold)
			t.aimBy(f, rules)
		case playing && f.walks:
			f.follow(rules.StickRadius)
			device.Stick = f.lean().Scale(1 / rules.StickRadius)
		case playing && t.walker() == nil && f.At.X >= rules.StickZone[0] && f.At.X <= rules.StickZone[1]:
			f.walks, f.from, f.drags = true, f.At, nil
		}
	}
	if t.aimFrames > 0 {
		device.RightStick = t.aim
	}
}

// land settles what a new finger is for.
func (a *App) land(now Finger) *finger {
	f, s := &finger{Finger: now, from: now.At}, a.touchedScreen()
	if s.guard > 0 && !a.editing.hasFocus() { // beneath the editor a guard never runs out
		// One who still drums on a button of play has not seen the cards yet.
		if page := a.touch.inPlay; page != nil && s.interrupts && page.At(now.At.X, now.At.Y) != nil {
			a.raiseGuard(s)
		}
		return f
	}
	if b, _ := a.buttonNear(now.At); b != nil && b.Hold != "" && b.CanPress() {
		if f.holds = b; b.Aims {
			a.touch.aimFrames = 0
		}
		return f
	}
	f.taps, f.drags = s, a.topScreen()
	return f
}

// aimBy lets a finger aim that has been dragged from a button. Back at its start, it no longer does.
func (t *touch) aimBy(f *finger, rules *data.Touch) {
	if !f.holds.Aims {
		return
	}
	f.follow(max(rules.StickRadius, 2*rules.TapReach))
	if t.aimFrames = 0; f.lean().Len() > rules.TapReach {
		t.aim, t.aimFrames = f.lean().Unit(), game.Ticks(rules.AimSeconds)+1
	}
}

func (t *touch) walker() *finger {
	if i := slices.IndexFunc(t.fingers, func(f *finger) bool { return f.walks }); i >= 0 {
		return t.fingers[i]
	}
	return nil
}

// drag lets the lists of a page follow the fingers that have moved since they landed on the top screen.
func (t *touch) drag(page *widget.Page, top *screen) {
	for _, f := range t.fingers {
		if f.drags == top && f.taps == nil {
			f.dragged += page.Drag(f.from.X, f.from.Y, -f.lean().Y-f.dragged)
		}
	}
}

// touchSeat returns the seat of the player whose fingers they are. There must be a run.
func (a *App) touchSeat() int { return slices.Index(a.session.seats, input.Keyboard) + 1 }

// thumbsPlay reports whether fingers would now steer a player.
func (a *App) thumbsPlay() bool {
	s := a.session
	return s != nil && s.ByPeople() && !s.Over() && a.Screen() == a.hud() && a.touchSeat() < len(s.World.Players)
}

// touchedScreen returns the top screen, or the fingers' share of it.
func (a *App) touchedScreen() *screen {
	top := a.topScreen()
	if a.session != nil && a.touchSeat() < len(top.parts) {
		return top.parts[a.touchSeat()]
	}
	return top
}

// controls returns the screen of the touch controls.
func (a *App) controls() *screen {
	s := a.automatic(touchScreen, nil)
	s.view.Margin = [2]float32{a.frame.Margin.X, a.frame.Margin.Y}
	return s
}

// buttonNear returns the button that a finger means, and the nearest point within that; or else nil and the finger's place.
func (a *App) buttonNear(at vec.V) (*widget.Box, vec.V) {
	controls := a.controls()
	if !a.touch.used || controls.page == nil { // the first touch finds the controls where they will be
		a.layout(controls)
	}
	screens := []*screen{a.automatic(everywhereScreen, nil), controls, a.touchedScreen()}
	if a.editing.open {
		screens = slices.Insert(screens, 0, a.automatic(editorScreen, nil))
	}
	if bar := a.bar(); bar != "" {
		screens = slices.Insert(screens, 0, a.automatic(bar, nil))
	}
	var nearest *widget.Box
	place, least := at, a.content().Input.Touch.Slack
	for _, s := range screens {
		if s.page == nil {
			continue
		}
		b, x, y := s.page.Nearest(at.X, at.Y)
		if within := (vec.V{X: x, Y: y}); b != nil && within.Sub(at).Len() < least+0.5 {
			nearest, place, least = b, within, within.Sub(at).Len()-1
		}
	}
	return nearest, place
}

// heldButtons returns those of a page that hold an input, by a finger or by its latch.
func (a *App) heldButtons(page *widget.Page) []*widget.Box {
	return slices.DeleteFunc(slices.Clone(page.Buttons), func(b *widget.Box) bool {
		held := slices.ContainsFunc(a.touch.fingers, func(f *finger) bool { return f.holds != nil && f.holds.Key == b.Key })
		return !held && (a.session == nil || !a.session.latched[seatInput{a.touchSeat(), b.Hold}])
	})
}
