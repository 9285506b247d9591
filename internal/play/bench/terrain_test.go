package bench

import (
	"runtime"
	"testing"
	"time"

	"duskward/internal/data"
	"duskward/internal/game"
	"duskward/internal/game/vec"
)

// terrains runs a benchmark on the largest base map, and on endless open ground.
func terrains(b *testing.B, run func(b *testing.B, content *data.Content, stage string)) {
	content := withMaps()
	for name, stage := range map[string]string{"moor": "base:moor", "open": openGround} {
		b.Run(name, func(b *testing.B) { run(b, content, stage) })
	}
}

func setWall(b *testing.B, w *game.World, corner, size vec.V, solid bool) {
	if set, err := w.SetWall(corner, size, solid, nil); !set {
		b.Fatal("no wall was set: ", err)
	}
}

// BenchmarkWallChange is a tick of 20,000 enemies, with a wall put up or taken down in their midst.
func BenchmarkWallChange(b *testing.B) {
	terrains(b, func(b *testing.B, content *data.Content, stage string) {
		h, solid := newOn(content, 20_000, stage), false
		steps(h, warmTicks)
		b.ReportAllocs()
		for b.Loop() {
			solid = !solid
			setWall(b, h.World, vec.V{X: 96, Y: -160}, vec.V{X: 64, Y: 320}, solid)
			h.Step()
		}
	})
}

// BenchmarkNoWallChange is the same with a wall that stays.
func BenchmarkNoWallChange(b *testing.B) {
	terrains(b, func(b *testing.B, content *data.Content, stage string) {
		h := newOn(content, 20_000, stage)
		setWall(b, h.World, vec.V{X: 96, Y: -160}, vec.V{X: 64, Y: 320}, true)
		measure(b, h, nil)
	})
}

// BenchmarkFirstWall is the same for a run's first change, which makes the grids. There are few samples,
// so it also gives the fastest, and that of the ticks before.
func BenchmarkFirstWall(b *testing.B) {
	terrains(b, func(b *testing.B, content *data.Content, stage string) {
		with, without := time.Hour, time.Hour
		for b.Loop() {
			b.StopTimer()
			h := newOn(content, 20_000, stage)
			steps(h, 5)
			runtime.GC()
			began := time.Now()
			h.Step()
			without, began = min(without, time.Since(began)), time.Now()
			b.StartTimer()
			setWall(b, h.World, vec.V{X: 96, Y: -160}, vec.V{X: 64, Y: 320}, true)
			h.Step()
			with = min(with, time.Since(began))
		}
		b.ReportMetric(with.Seconds()*1000, "fastest-ms")
		b.ReportMetric(without.Seconds()*1000, "before-ms")
	})
}

// BenchmarkWholeMaze is 800 calls and the tick after them.
func BenchmarkWholeMaze(b *testing.B) {
	terrains(b, func(b *testing.B, content *data.Content, stage string) {
		h := newOn(content, 100, stage)
		work := h.World.Work()
		for b.Loop() {
			setWall(b, h.World, vec.V{X: -1952, Y: -1952}, vec.V{X: 3904, Y: 3904}, true)
			for i := range 800 {
				size := vec.V{X: 128, Y: 128}.Add([]vec.V{{X: 64}, {Y: 64}, {}}[h.dice.Index(3)])
				setWall(b, h.World, vec.V{X: float32(i%20*192 - 1888), Y: float32(i/20%20*192 - 1888)}, size, false)
			}
			h.Step()
		}
		b.ReportMetric(float64(h.World.Work()-work)/float64(b.N), "units/op")
	})
}

// BenchmarkChangeAndAsk is one small change, and a spawn that needs the walls brought up to date.
func BenchmarkChangeAndAsk(b *testing.B) {
	terrains(b, func(b *testing.B, content *data.Content, stage string) {
		h, calls := newOn(content, 1, stage), 0
		work := h.World.Work()
		for b.Loop() {
			calls++
			setWall(b, h.World, vec.V{X: 96}, vec.V{X: 32, Y: 32}, calls%2 == 0)
			setWall(b, h.World, vec.V{X: 128}, vec.V{X: 16, Y: 16}, true)
			h.World.Remove(h.World.Spawn(enemy, vec.V{}))
			if calls%100 == 0 {
				h.Step()
			}
		}
		b.ReportMetric(float64(h.World.Work()-work)/float64(b.N), "units/op")
	})
}
