package runtime

import (
	"errors"
	"image/color"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"duskward/internal/asset/shader"
	"duskward/internal/data"
)

// driverWorks sends the driver all that has been drawn, and reports whether it took it. Ebitengine tells
// of a driver's error only by ending RunGame with it after the frame; until then, no pixel can be read.
func (w *window) driverWorks() bool {
	var pixel [4]byte
	w.probe.Fill(color.White)
	w.probe.ReadPixels(pixel[:])
	return pixel[3] != 0
}

// tryShaders has the driver compile the shaders of a new bundle one at a time, so that one which it
// refuses is known by name. That also finds the shader of a boss's pass before the boss comes.
func (w *window) tryShaders() {
	if w.tried == w.bundle || w.app.OffersNoMods() { // a shader may be what crashed the game
		return
	}
	w.tried = w.bundle
	passes, _ := w.bundle.Passes()
	for _, pass := range passes {
		program := w.bundle.Shaders[data.PathKey(pass.Shader)]
		compiled := w.atlas.Shader(program)
		if compiled == nil || !w.driverWorks() {
			continue
		}
		w.probe.DrawRectShader(1, 1, compiled, &ebiten.DrawRectShaderOptions{Blend: ebiten.BlendCopy})
		if !w.driverWorks() {
			w.refused = program
			return
		}
	}
}

// explain returns what an error of Ebitengine's means for the player.
func (w *window) explain(cause error) error {
	if w.refused != nil {
		return shader.NewRefusal(w.refused, cause)
	}
	// An error of several lines is made by joining, or its line breaks are taken for a user's text and spelled out.
	var lines []error
	for line := range strings.Lines(cause.Error()) {
		lines = append(lines, errors.New(strings.TrimRight(line, "\r\n")))
	}
	if w.scene.Started() {
		return w.app.Crash(errors.Join(lines...))
	}
	return errors.Join(errors.New("the window cannot be opened"), errors.Join(lines...),
		errors.New(`the game needs a display and a working graphics driver; "duskward sim" plays without them`))
}
