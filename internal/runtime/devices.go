package runtime

import (
	"github.com/hajimehoshi/ebiten/v2"

	"duskward/internal/data"
	"duskward/internal/game/vec"
	"duskward/internal/ui/input"
)

// keys holds the key of each of data.KeyNames.
var keys = func() []ebiten.Key {
	keys := make([]ebiten.Key, len(data.KeyNames))
	for i, name := range data.KeyNames {
		if err := keys[i].UnmarshalText([]byte(name)); err != nil {
			panic(err)
		}
	}
	return keys
}()

func readDevices() []input.Device {
	keyboard := input.Device{ID: input.Keyboard}
	for i, key := range keys {
		if ebiten.IsKeyPressed(key) {
			keyboard.Keys = append(keyboard.Keys, data.KeyNames[i])
		}
	}
	for i, button := range [...]ebiten.MouseButton{ebiten.MouseButtonLeft, ebiten.MouseButtonRight, ebiten.MouseButtonMiddle} {
		if ebiten.IsMouseButtonPressed(button) {
			keyboard.Mouse = append(keyboard.Mouse, [...]string{"left", "right", "middle"}[i])
		}
	}
	devices := []input.Device{keyboard}
	for _, id := range ebiten.AppendGamepadIDs(nil) {
		devices = append(devices, readGamepad(id))
	}
	return devices
}

// readGamepad takes a pad that Ebitengine has no layout for as if its buttons were in the standard order.
func readGamepad(id ebiten.GamepadID) input.Device {
	pad, standard := input.Device{ID: int(id)}, ebiten.IsStandardGamepadLayoutAvailable(id)
	for i, name := range data.GamepadButtons {
		if (standard && ebiten.IsStandardGamepadButtonPressed(id, ebiten.StandardGamepadButton(i))) ||
			(!standard && ebiten.IsGamepadButtonPressed(id, ebiten.GamepadButton(i))) {
			pad.Gamepad = append(pad.Gamepad, name)
		}
	}
	x, y := ebiten.GamepadAxisValue(id, 0), ebiten.GamepadAxisValue(id, 1)
	if standard {
		x = ebiten.StandardGamepadAxisValue(id, ebiten.StandardGamepadAxisLeftStickHorizontal)
		y = ebiten.StandardGamepadAxisValue(id, ebiten.StandardGamepadAxisLeftStickVertical)
	}
	pad.Stick = vec.V{X: float32(x), Y: float32(y)}
	return pad
}
