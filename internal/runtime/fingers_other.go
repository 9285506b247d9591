//go:build !js

package runtime

import (
	"github.com/hajimehoshi/ebiten/v2"

	"duskward/internal/game/vec"
	"duskward/internal/ui"
)

// watchFingers returns what reads the fingers of each frame.
func (w *window) watchFingers() func() []ui.Finger {
	return func() (fingers []ui.Finger) {
		for _, id := range ebiten.AppendTouchIDs(nil) {
			x, y := ebiten.TouchPosition(id)
			fingers = append(fingers, ui.Finger{ID: int(id), At: vec.V{X: float32(x - w.margin.X), Y: float32(y - w.margin.Y)}})
		}
		return fingers
	}
}
