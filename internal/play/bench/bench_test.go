package bench

import (
	"fmt"
	"runtime"
	"slices"
	"testing"

	"duskward"
	"duskward/internal/data"
	"duskward/internal/game"
	"duskward/internal/game/vec"
	"duskward/internal/mods"
)

func builtIn(tb testing.TB) *data.Content {
	tb.Helper()
	content, err := Content(duskward.Assets())
	if err != nil {
		tb.Fatal(err)
	}
	return content
}

// withMaps is builtIn with the base game's maps.
func withMaps() *data.Content {
	return mods.NewLoader(mods.Options{Builtin: duskward.Assets(), ModFolders: []string{"."}, Mods: []string{"bench"}}).Load().Content
}

func steps(h *Horde, n int) {
	for range n {
		h.Step()
	}
}

func TestTheWorkloadKeepsItsNumbers(t *testing.T) {
	h := New(builtIn(t), 2000)
	steps(h, 300)
	enemies, shots := h.World.Count(game.ClassEnemy), h.World.Count(game.ClassShot)
	if enemies != 2000 || shots != 100 || h.World.Kills < 100 {
		t.Errorf("%d enemies, %d shots and %d kills; want 2000, 100 and many", enemies, shots, h.World.Kills)
	}
}

func TestThreadsChangeNothing(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	var snapshots [][]byte
	for _, threads := range []int{1, 2, 5} {
		runtime.GOMAXPROCS(threads)
		h := New(builtIn(t), 12_000)
		steps(h, 40)
		snapshot, err := h.World.Snapshot()
		if err != nil {
			t.Fatal(err)
		}
		snapshots = append(snapshots, snapshot)
		if !slices.Equal(snapshot, snapshots[0]) {
			t.Errorf("the world differs between 1 thread and %d", threads)
		}
	}
}

func TestASteadyTickAllocatesNothing(t *testing.T) {
	h := New(builtIn(t), 3000)
	steps(h, 400)
	if allocations := testing.AllocsPerRun(200, h.Step); allocations > 0 {
		t.Errorf("%v allocations a tick", allocations)
	}
}

func BenchmarkHorde(b *testing.B) {
	for _, enemies := range []int{5000, 20_000, 50_000} {
		b.Run(fmt.Sprint(enemies), func(b *testing.B) { measure(b, New(builtIn(b), enemies), nil) })
	}
}

// BenchmarkHardship is the horde of 20,000 with one more thing that could slow it.
func BenchmarkHardship(b *testing.B) {
	const enemies = 20_000
	content := builtIn(b)
	each := func(h *Horde, do func(i int, id game.ID)) {
		var ids []game.ID
		h.World.EachBody(game.ClassEnemy, func(body *game.Body, _ string) { ids = append(ids, body.ID) })
		for i, id := range ids {
			do(i, id)
		}
	}
	b.Run("bosses", func(b *testing.B) {
		h := New(content, enemies)
		each(h, func(i int, id game.ID) {
			if i < 50 {
				h.World.Transform(id, "bench:giant")
				h.World.SetMaxHealth(id, 1e9)
			}
		})
		measure(b, h, nil)
	})
	b.Run("one spot", func(b *testing.B) {
		h := New(content, enemies)
		measure(b, h, func() { each(h, func(_ int, id game.ID) { h.World.Move(id, vec.V{X: 5000}) }) })
	})
	b.Run("far apart", func(b *testing.B) {
		h := New(content, enemies)
		each(h, func(_ int, id game.ID) { h.World.Move(id, vec.Polar(h.angle(), h.dice.Between(0, 900_000))) })
		measure(b, h, nil)
	})
	b.Run("walls", func(b *testing.B) {
		h := newOn(withMaps(), enemies, "base:abbey")
		if h.World.Map() == nil || h.World.Count(game.ClassEnemy) != enemies {
			b.Fatal("the horde is not on the abbey's map")
		}
		player := h.World.Players[0]
		measure(b, h, func() { h.inputs[0].SetMove(player.Facing.Add(player.Facing.Perp().Scale(0.02))) })
	})
	b.Run("gems", func(b *testing.B) {
		h := New(content, enemies)
		measure(b, h, func() {
			for range 100 {
				h.World.DropItem(content.Progression.XPItem, 1, vec.Polar(h.angle(), h.dice.Between(300, h.rim)))
			}
		})
	})
	b.Run("area weapons", func(b *testing.B) {
		h := New(content, enemies)
		h.World.GiveWeapon(h.World.Players[0].ID, "bench:storm")
		measure(b, h, nil)
	})
}

// measure times ticks. before runs before each, and is not timed.
func measure(b *testing.B, h *Horde, before func()) {
	b.ReportAllocs()
	steps(h, warmTicks)
	for b.Loop() {
		if before != nil {
			b.StopTimer()
			before()
			b.StartTimer()
		}
		h.Step()
	}
}
