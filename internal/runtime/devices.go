package runtime

import (
	"github.com/hajimehoshi/ebiten/v2"

	"duskward/internal/data"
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

// readKeyboard reads the mouse's buttons too.
func readKeyboard() input.Device {
	keyboard := input.Device{ID: input.Keyboard}
	for i, key := range keys {
		if ebiten.IsKeyPressed(key) {
			keyboard.Keys = append(keyboard.Keys, data.KeyNames[i])
		}
	}
	for i, name := range data.MouseButtons {
		if ebiten.IsMouseButtonPressed(ebiten.MouseButton(i)) {
			keyboard.Mouse = append(keyboard.Mouse, name)
		}
	}
	return keyboard
}
