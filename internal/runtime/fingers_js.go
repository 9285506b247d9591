package runtime

import (
	"syscall/js"

	"duskward/internal/data"
	"duskward/internal/game/vec"
	"duskward/internal/ui"
)

// watchFingers returns what reads the fingers of each frame. It listens to the page itself, since Ebitengine loses
// a tap that falls between two frames, and keeps a touch that the browser has cancelled.
func (w *window) watchFingers() func() []ui.Finger {
	var t touches
	listener := js.FuncOf(func(_ js.Value, args []js.Value) any {
		event := args[0]
		kind, changed := event.Get("type").String(), event.Get("changedTouches")
		for i := range changed.Length() {
			touch := changed.Index(i)
			if touch.Get("target").Get("tagName").String() != "CANVAS" {
				continue
			}
			if id, at := touch.Get("identifier").Int(), w.placeOf(touch); kind == "touchstart" || kind == "touchmove" {
				t.move(id, at)
			} else {
				t.end(id, at, kind == "touchcancel")
			}
		}
		return nil
	})
	for _, kind := range []string{"touchstart", "touchmove", "touchend", "touchcancel"} {
		js.Global().Get("document").Call("addEventListener", kind, listener)
	}
	// A touch that comes to nothing, so that a phone is shown no keys before its first.
	if js.Global().Call("matchMedia", "(pointer: coarse)").Get("matches").Bool() {
		t.end(0, vec.V{X: -data.ViewWidth, Y: -data.ViewHeight}, true)
	}
	return t.frame
}

// placeOf returns where a touch is in screen units. The view and its margins fill the canvas as far as their shape allows.
func (w *window) placeOf(touch js.Value) vec.V {
	box := touch.Get("target").Call("getBoundingClientRect")
	number := func(of js.Value, name string) float32 { return float32(of.Get(name).Float()) }
	size := vec.V{X: max(number(box, "width"), 1), Y: max(number(box, "height"), 1)}
	at := vec.V{X: number(touch, "clientX") - number(box, "left"), Y: number(touch, "clientY") - number(box, "top")}
	units := max(float32(data.ViewWidth+2*w.margin.X)/size.X, float32(data.ViewHeight+2*w.margin.Y)/size.Y)
	return at.Sub(size.Scale(0.5)).Scale(units).Add(vec.V{X: data.ViewWidth / 2, Y: data.ViewHeight / 2})
}
