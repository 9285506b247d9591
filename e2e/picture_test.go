package e2e

import (
	"image"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"duskward/internal/data"
)

// glowOf returns the mean of the red in a box, which is low in the night's blue and high in a lantern's light.
func (f frame) glowOf(box image.Rectangle) int {
	sum := 0
	for n := range box.Dx() * box.Dy() {
		sum += int(f.RGBAAt(box.Min.X+n%box.Dx(), box.Min.Y+n/box.Dx()).R)
	}
	return sum / (box.Dx() * box.Dy())
}

func TestLitGroundEndsAtItsRadius(t *testing.T) {
	const radius = 240
	for name, passes := range map[string][]string{"with the pass": nil, "without": sets("feel.passes={_replace=true}")} {
		t.Run(name, func(t *testing.T) {
			g := newInstall(t).quiet().play(append(passes, sets(
				"daynight.start_hour=23", "stages.moor.props={_replace=true}", "characters.warden.light.radius=240", "player.custom.oil.burn=0",
				"stages.moor.custom={_replace=true}",
			)...)...)
			g.tick(60)
			f, edge := g.look(), image.Pt(data.ViewWidth/2+radius, data.ViewHeight/2)
			inside, outside := f.glowOf(image.Rect(-8, -8, -2, 8).Add(edge)), f.glowOf(image.Rect(2, -8, 8, 8).Add(edge))
			if inside < outside*3/2 {
				t.Errorf("the ground has %d just inside the edge, and %d just outside; see %s", inside, outside, f.keep(t))
			}
		})
	}
}

func TestAWideWindowIsFilledAndTheMouseFindsItsButtons(t *testing.T) {
	g := newInstall(t).start()
	g.screen = ebiten.NewImage(1680, data.ViewHeight)
	must(t, g.session.SetOutsideScreen(g.screen))
	if f := g.see(label("open_settings")); f.glowOf(image.Rect(100, 0, 200, data.ViewHeight)) < 10 {
		t.Errorf("the margin is black; see %s", f.keep(t))
	}
	mouse{g}.take(label("open_settings"))
	g.see(label("setting_brightness"))
}
