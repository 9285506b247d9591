package e2e

import (
	"image"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"duskward/internal/data"
)

func (g *guest) touch(id ebiten.TouchID, at image.Point) {
	scale := ebiten.Monitor().DeviceScaleFactor()
	g.session.PressTouch(id, float64(at.X)/scale, float64(at.Y)/scale)
	g.tick(1)
}

func (g *guest) tap(text string) {
	g.t.Helper()
	g.touch(0, g.see(text).find(text)[0].centre())
	g.session.ReleaseTouch(0)
	g.tick(2)
}

func TestFingersPlayOnAPhone(t *testing.T) {
	g := newInstall(t).quiet().start(arena...)
	g.screen = ebiten.NewImage(1558, data.ViewHeight)
	must(t, g.session.SetOutsideScreen(g.screen))
	g.tap(label("play"))
	g.tap(label("start"))
	shutter := label("touch_shutter")
	g.touch(1, g.see(shutter, label("touch_left")).find(shutter)[0].centre()) // its name lies in the margin
	g.look().shot(t, "touch")
	g.tap(firstHour)
	g.session.ReleaseTouch(1)
	g.tap(label("resume"))
	g.see("still held")
}
