package scene

import (
	"runtime"
	"slices"
	"testing"
	"time"

	"duskward/internal/data"
	"duskward/internal/game"
	"duskward/internal/game/vec"
	"duskward/internal/lua"
	"duskward/internal/mods"
	"duskward/internal/mods/script"
	"duskward/internal/mods/script/canvas"
	"duskward/internal/runtime/gfx"
)

// script gives the rig a mod of one file, and returns what begins a frame.
func (r *rig) script(t testing.TB, source string) (begin func()) {
	chunk, err := lua.Compile("main.lua", source)
	if err != nil {
		t.Fatal(err)
	}
	bundle := *r.live
	bundle.Scripts = []mods.Script{{Mod: "bars", Path: "scripts/main.lua", File: "main.lua", Compiled: chunk}}
	host := script.New(r.world, &bundle, script.Options{})
	r.Drawings = host.Draw
	t.Cleanup(func() {
		for _, problem := range host.Problems() {
			t.Error(problem)
		}
	})
	return func() { host.BeginFrame(script.Frame{Bundle: r.live, Behind: r.pace.behind}) }
}

func TestEveryLayerOfTheWorldIsDrawnFromTheCamera(t *testing.T) {
	r := newRig(10)
	begin := r.script(t, `for _, layer in ipairs({ "ground", "light", "glow", "world" }) do
		game.draw(layer, function(g)
			g.rect(g.x, g.y, 8, 8, "gold") g.clip(0, 0, 0, 0) g.line(0, 0, 0, 0, "gold") g.clip(-50, -50, 100, 100)
			g.circle(0, 0, 9, "gold") g.text("a\nb", 0, 0) g.sprite("Sprites/enemies/bat.png", 0, 0, -1, 1, "gold", "walk")
		end)
	end`)
	draw, layers := r.Drawings, 0
	r.Drawings = func(layer string, corner vec.V) []canvas.Drawing {
		drawings := draw(layer, corner)
		if len(drawings) == 1 && r.onCanvas(drawings[0].Shapes[0].A) == (vec.V{}) {
			layers++
		}
		return drawings
	}
	r.update(nil)
	begin()
	r.Draw()
	if layers != 4 {
		t.Errorf("%d layers begin at the top left of the canvas", layers)
	}
}

// BenchmarkHealthBars gives the median CPU time for bars over 5,000 enemies: the Lua, the vertices, and handing them to Ebitengine.
func BenchmarkHealthBars(b *testing.B) {
	const enemies = 5000
	if !display.frame(func() {}) {
		b.Skipf("this needs a display; try xvfb-run (%v)", display.err)
	}
	for _, c := range [][2]string{
		{"healthBars", `g.healthBars(24, 4, "health", "ink")`},
		{"loop", `for _, x, y, radius, health, most in g.each() do g.bar(x - 12, y - radius, 24, 4, health / most, "health", "ink") end`},
	} {
		b.Run(c[0], func(b *testing.B) {
			r := newRig(enemies)
			r.world.EachEnemy(func(_ *game.Body, health *game.Health, _ *game.AIState, _ *data.Enemy) { health.Current /= 2 })
			begin := r.script(b, `game.draw("world", function(g) `+c[1]+` end)`)
			r.update(nil)
			r.frameCamera()
			var times []time.Duration
			for b.Loop() {
				display.frame(func() {
					runtime.LockOSThread()
					defer runtime.UnlockOSThread()
					began := cpuTime()
					begin()
					r.drawScripts(script.WorldLayer, r.canvas, gfx.Paint, 1, 1)
					times = append(times, cpuTime()-began)
				})
			}
			if shapes := len(r.Drawings(script.WorldLayer, vec.V{})[0].Shapes); shapes != 2*enemies {
				b.Fatalf("%d shapes are drawn", shapes)
			}
			slices.Sort(times)
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(times[len(times)/2].Seconds()*1000, "ms/frame")
		})
	}
}
