package e2e

import (
	"image"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"duskward/internal/data"
)

func TestEachDeviceClosesTheShutterAndLetsTheBeamOut(t *testing.T) {
	const charged = 200 // ticks
	for device, holdShutter := range map[string]func(*guest){
		"keyboard": func(g *guest) { g.holdKey(ebiten.KeyShiftLeft, charged) },
		"gamepad":  func(g *guest) { g.gamepad().hold(ebiten.StandardGamepadButtonFrontBottomRight, charged) },
		"mouse": func(g *guest) {
			mouse{g}.hold(ebiten.MouseButtonRight, image.Pt(data.ViewWidth/4, data.ViewHeight/2), charged)
		},
	} {
		t.Run(device, func(t *testing.T) {
			g := newInstall(t).quiet().play(sets("daynight.start_hour=22", `enemies.slime.ai={ type = "still" }`)...)
			g.cue(`for i = 1, 40 do game.spawnEntity("slime", x - 380 - i % 5 * 30, y - 100 + i * 5) end`)
			holdShutter(g)
			g.tick(6)
			g.look().shot(t, "beam-"+device)
			g.tick(80)
			g.cue(`game.log("left alive: " .. game.count("enemy") .. ".")`)
			g.await("left alive: 0.", 0)
		})
	}
}

func TestALampShowsItsPriceAndSaysWhyItStaysDark(t *testing.T) {
	g := newInstall(t).quiet().play(sets(`stages.moor.people=[{id="lamp", position=[0, -40]}]`,
		`npcs.lamp.on_use=[{type="light_lamp", oil=437}]`)...)
	g.see("437").shot(t, "lamp-price")
	g.keyboard().use(string(base().Npcs.Get("base:lamp").Prompt))
	g.see(string(base().Effects.Get("base:no_oil").Banner))
}

func TestTheChargeFillsABarBeneathThePlayer(t *testing.T) {
	g := newInstall(t).quiet().play(sets(`player.custom.shutter.meter.color="#00ffff"`)...)
	g.tick(60)
	g.session.PressKey(ebiten.KeyShiftLeft)
	early := len(g.until("the bar", func(f frame) bool { return len(f.pixelsOf(cyan)) > 0 }).pixelsOf(cyan))
	g.until("the bar to grow", func(f frame) bool { return len(f.pixelsOf(cyan)) > early })
}
