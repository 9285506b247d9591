package scene

import (
	"flag"
	"os"
	"runtime"
	"slices"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"duskward/internal/data"
	"duskward/internal/game"
	"duskward/internal/game/rng"
	"duskward/internal/game/vec"
)

// window runs what it is sent, one job in each frame.
type window struct {
	jobs   chan func()
	closed chan struct{}
	err    error
}

var display = &window{jobs: make(chan func()), closed: make(chan struct{})}

func (w *window) Layout(int, int) (int, int) { return viewWidth, viewHeight }
func (w *window) Update() error              { return nil }
func (w *window) Draw(*ebiten.Image)         { (<-w.jobs)() }

// frame reports false if there is no window.
func (w *window) frame(job func()) bool {
	done := make(chan struct{})
	select {
	case w.jobs <- func() { job(); close(done) }:
		<-done
		return true
	case <-w.closed:
		return false
	}
}

// TestMain opens the window for benchmarks alone. Ebitengine needs the main thread.
func TestMain(m *testing.M) {
	if flag.Parse(); flag.Lookup("test.bench").Value.String() == "" {
		os.Exit(m.Run())
	}
	go func() { os.Exit(m.Run()) }()
	ebiten.SetRunnableOnUnfocused(true)
	display.err = ebiten.RunGame(display)
	close(display.closed)
	select {}
}

// BenchmarkFrame gives the median CPU time to build a frame and hand it to Ebitengine, with 20,000 enemies
// in view and all pools of effects full. What the graphics driver then does is left out.
func BenchmarkFrame(b *testing.B) {
	timeFrames(b, newRig(20_000), 20_000, massacre(100))
}

// BenchmarkTide is the same for 6,000 shades at midnight, with eight lamps, and a beam in which thousands burn away.
func BenchmarkTide(b *testing.B) {
	const shades = 6000
	r, dice := newNight(), rng.New(1, "tide")
	for i := range 8 {
		r.world.Spawn("base:lamp_lit", vec.Polar(float32(i)*vec.Turn/8, 420))
	}
	r.beam(0)
	for range shades {
		r.world.Spawn("base:shade", vec.V{X: dice.Between(-0.45, 0.45) * data.ViewWidth, Y: dice.Between(-0.45, 0.45) * data.ViewHeight})
	}
	timeFrames(b, r, shades, scorching(100))
	if len(r.pools) < 10 || len(r.effects.cinders) == 0 {
		b.Fatalf("%d lights and %d cinders are in view", len(r.pools), len(r.effects.cinders))
	}
}

func timeFrames(b *testing.B, r *rig, enemies int, events []game.Event) {
	if !display.frame(func() {}) {
		b.Skipf("this needs a display; try xvfb-run (%v)", display.err)
	}
	var times []time.Duration
	for b.Loop() {
		display.frame(func() {
			r.update(events)
			runtime.LockOSThread()
			defer runtime.UnlockOSThread()
			began := cpuTime()
			r.batch.Calls = 0
			r.Draw()
			times = append(times, cpuTime()-began)
		})
	}
	if r.actors.enemies != enemies {
		b.Fatalf("%d enemies are in view", r.actors.enemies)
	}
	slices.Sort(times)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(times[len(times)/2].Seconds()*1000, "ms/frame")
	b.ReportMetric(float64(r.batch.Calls), "calls/frame")
}
