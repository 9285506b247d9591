package runtime

import (
	"maps"
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"duskward/internal/data"
	"duskward/internal/game"
	"duskward/internal/game/vec"
	"duskward/internal/ui/input"
)

// gamepads holds the first two axes of each connected pad that has no standard layout.
type gamepads map[ebiten.GamepadID][2]rawAxis

func (g gamepads) appendTo(devices []input.Device) []input.Device {
	ids := ebiten.AppendGamepadIDs(nil)
	maps.DeleteFunc(g, func(id ebiten.GamepadID, _ [2]rawAxis) bool { return !slices.Contains(ids, id) })
	for _, id := range ids {
		if ebiten.IsStandardGamepadLayoutAvailable(id) {
			devices = append(devices, readStandard(id))
		} else {
			devices = append(devices, g.readRaw(id))
		}
	}
	return devices
}

func readStandard(id ebiten.GamepadID) input.Device {
	pad := input.Device{ID: int(id), Stick: vec.V{
		X: float32(ebiten.StandardGamepadAxisValue(id, ebiten.StandardGamepadAxisLeftStickHorizontal)),
		Y: float32(ebiten.StandardGamepadAxisValue(id, ebiten.StandardGamepadAxisLeftStickVertical)),
	}, RightStick: vec.V{
		X: float32(ebiten.StandardGamepadAxisValue(id, ebiten.StandardGamepadAxisRightStickHorizontal)),
		Y: float32(ebiten.StandardGamepadAxisValue(id, ebiten.StandardGamepadAxisRightStickVertical)),
	}}
	for i, name := range data.GamepadButtons {
		if ebiten.IsStandardGamepadButtonPressed(id, ebiten.StandardGamepadButton(i)) {
			pad.Gamepad = append(pad.Gamepad, name)
		}
	}
	return pad
}

func (g gamepads) readRaw(id ebiten.GamepadID) input.Device {
	pressed := make([]bool, ebiten.GamepadButtonCount(id))
	for i := range pressed {
		pressed[i] = ebiten.IsGamepadButtonPressed(id, ebiten.GamepadButton(i))
	}
	axes := g[id]
	var stick vec.V
	axes[0], stick.X = axes[0].next(ebiten.GamepadAxisValue(id, 0))
	axes[1], stick.Y = axes[1].next(ebiten.GamepadAxisValue(id, 1))
	g[id] = axes
	return input.Device{ID: int(id), Gamepad: rawButtons(pressed, ebiten.GamepadAxisCount(id)), Stick: stick}
}

// hat is the order in which Ebitengine lists the directions of a hat, after a pad's real buttons.
var hat = []string{"Up", "Right", "Down", "Left"}

// rawOrder names a pad's real buttons: the standard layout's, less the directions.
var rawOrder = slices.DeleteFunc(slices.Clone(data.GamepadButtons), func(name string) bool { return slices.Contains(hat, name) })

// rawButtons names what is pressed on a pad with no standard layout. Ebitengine does not say whether
// the last four are a hat. They are taken for one, except on a small pad whose only axes are its cross.
func rawButtons(pressed []bool, axes int) (names []string) {
	const mostOnASmallPad = 12
	buttons := len(pressed)
	if buttons > mostOnASmallPad || (axes != 2 && buttons >= 2*len(hat)) {
		buttons -= len(hat)
	}
	for i, down := range pressed {
		if down && i >= buttons {
			names = append(names, hat[i-buttons])
		} else if down && i < len(rawOrder) {
			names = append(names, rawOrder[i])
		}
	}
	return names
}

// rawAxis tells a stick from a pedal or a throttle, which rests at one end. An axis counts once it
// has rested in the middle: briefly if it began there, else for longer than a foot holds a pedal there.
type rawAxis struct {
	restingTicks    int
	leaned, isStick bool
}

// next takes a tick's reading, and returns how far a stick leans.
func (a rawAxis) next(value float64) (rawAxis, float32) {
	const middle, briefly, long = 0.25, game.TicksPerSecond / 4, 2 * game.TicksPerSecond
	switch {
	case a.isStick:
		return a, float32(value)
	case math.Abs(value) > middle:
		return rawAxis{leaned: true}, 0
	}
	a.restingTicks++
	a.isStick = a.restingTicks >= long || (a.restingTicks >= briefly && !a.leaned)
	return a, 0
}
