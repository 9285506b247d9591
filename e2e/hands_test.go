package e2e

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/exp/vmhost"

	"duskward/internal/data"
)

// hands is a player who has one device and no other.
type hands interface {
	// choose presses the button with a text. The others are those that may have the focus on the way to it.
	choose(text string, others ...string)
	// take presses what a text is on, which has the focus already.
	take(text string)
	// use talks to or uses what is near, whose prompt has a text.
	use(text string)
	back()
	pause()
	walkRight(ticks int)
}

// buttons is a keyboard or a gamepad. hold keeps a control down for some ticks.
type buttons[Control any] struct {
	*guest
	hold                                                     func(control Control, ticks int)
	up, down, left, right, confirm, cancel, interact, pauses Control
}

func (g *guest) keyboard() *buttons[ebiten.Key] {
	return &buttons[ebiten.Key]{
		guest: g, hold: g.holdKey,
		up: ebiten.KeyUp, down: ebiten.KeyDown, left: ebiten.KeyLeft, right: ebiten.KeyRight,
		confirm: ebiten.KeyEnter, cancel: ebiten.KeyEscape, interact: ebiten.KeyE, pauses: ebiten.KeyEscape,
	}
}

func (g *guest) holdKey(key ebiten.Key, ticks int) {
	g.session.PressKey(key)
	g.tick(ticks)
	g.session.ReleaseKey(key)
	g.tick(2)
}

func (g *guest) press(key ebiten.Key) { g.holdKey(key, 1) }

type padButton = ebiten.StandardGamepadButton

func (g *guest) gamepad() *buttons[padButton] {
	rest := vmhost.GamepadState{Name: "Pad", StandardButtons: map[padButton]vmhost.GamepadStandardButtonState{}}
	for button := range ebiten.StandardGamepadButtonMax + 1 {
		rest.StandardButtons[button] = vmhost.GamepadStandardButtonState{}
	}
	set := func(button padButton, value float64, ticks int) {
		rest.StandardButtons[button] = vmhost.GamepadStandardButtonState{Pressed: value > 0, Value: value}
		g.session.UpdateGamepads([]vmhost.GamepadState{rest})
		g.tick(ticks)
	}
	set(0, 0, 2)
	return &buttons[padButton]{
		guest: g, hold: func(button padButton, ticks int) { set(button, 1, ticks); set(button, 0, 2) },
		up: ebiten.StandardGamepadButtonLeftTop, down: ebiten.StandardGamepadButtonLeftBottom,
		left: ebiten.StandardGamepadButtonLeftLeft, right: ebiten.StandardGamepadButtonLeftRight,
		confirm: ebiten.StandardGamepadButtonRightBottom, cancel: ebiten.StandardGamepadButtonRightRight,
		interact: ebiten.StandardGamepadButtonRightLeft, pauses: ebiten.StandardGamepadButtonCenterRight,
	}
}

func (b *buttons[Control]) choose(text string, others ...string) {
	b.t.Helper()
	b.focus(text, others...)
	b.hold(b.confirm, 1)
}

func (b *buttons[Control]) focus(text string, others ...string) {
	b.t.Helper()
	b.until("the focus on "+text, func(f frame) bool {
		targets := f.find(text)
		if len(targets) == 0 || targets[0].focused() {
			return len(targets) > 0
		}
		b.hold(b.towards(f, targets[0], others), 1)
		return false
	})
}

// towards returns the way from the focus to a button. If the focus is not found it is up, which wraps round.
func (b *buttons[Control]) towards(f frame, target sighting, others []string) Control {
	for _, other := range others {
		for _, from := range f.find(other) {
			switch {
			case !from.focused():
			case from.beside(target) && from.Min.X < target.Min.X:
				return b.right
			case from.beside(target):
				return b.left
			case from.Min.Y < target.Min.Y:
				return b.down
			default:
				return b.up
			}
		}
	}
	return b.up
}

func (b *buttons[Control]) take(text string)    { b.see(text); b.hold(b.confirm, 1) }
func (b *buttons[Control]) use(text string)     { b.see(text); b.hold(b.interact, 1) }
func (b *buttons[Control]) back()               { b.hold(b.cancel, 1) }
func (b *buttons[Control]) pause()              { b.hold(b.pauses, 1) }
func (b *buttons[Control]) walkRight(ticks int) { b.hold(b.right, ticks) }

type mouse struct{ *guest }

func (m mouse) hold(button ebiten.MouseButton, at image.Point, ticks int) {
	scale := ebiten.Monitor().DeviceScaleFactor()
	m.session.MoveCursor(float64(at.X)/scale, float64(at.Y)/scale)
	m.tick(1)
	m.session.PressMouseButton(button)
	m.tick(ticks)
	m.session.ReleaseMouseButton(button)
	m.tick(2)
}

func (m mouse) click(s sighting) { m.hold(ebiten.MouseButtonLeft, s.centre(), 1) }

func (m mouse) take(text string)                { m.click(m.see(text).find(text)[0]) }
func (m mouse) choose(text string, _ ...string) { m.take(text) }
func (m mouse) use(text string)                 { m.take(text) }
func (m mouse) back()                           { m.take(label("back")) }
func (m mouse) pause()                          { m.take(firstHour) }

func (m mouse) walkRight(ticks int) {
	m.hold(ebiten.MouseButtonLeft, image.Pt(data.ViewWidth*7/8, data.ViewHeight/2), ticks)
}
