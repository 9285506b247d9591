package mods

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"duskward"
	"duskward/internal/data"
)

// crowded is the real base game under mods of 20 enemies each, in one file or a blueprint each.
func crowded(b *testing.B, mods int, blueprints bool) *world {
	w := newWorld(b, files{"Assets/Data/enemies.toml": slime("speed = 0")}, func(o *Options) {
		o.Builtin = duskward.Assets()
	})
	for i := range mods {
		id := fmt.Sprintf("mod_%03d", i)
		mod := files{"mod.toml": fmt.Sprintf("id = %q\nversion = '1.0.0'\napi_version = '1.0'\n", id)}
		var entries strings.Builder
		for j := range 20 {
			if blueprints {
				mod[fmt.Sprintf("entities/foe_%d.json", j)] = fmt.Sprintf(`{"id": "%s:foe_%d", "components": {"health": {"max": 40}}}`, id, j)
			} else {
				fmt.Fprintf(&entries, "['%s:foe_%d']\ndisplay_name = 'Foe'\nhealth = %d\nspeed = 90\n", id, j, j+1)
				mod["Data/enemies.toml"] = entries.String()
			}
		}
		w.write(mod.under("Mods/" + id + "/"))
	}
	time.Sleep(200 * time.Millisecond) // files this fresh would be read twice
	return w
}

func eachCrowd(b *testing.B, run func(*testing.B, *world)) {
	for _, mods := range []int{0, 50, 500} {
		b.Run(fmt.Sprintf("mods=%d", mods), func(b *testing.B) { run(b, crowded(b, mods, false)) })
	}
	b.Run("blueprint_mods=500", func(b *testing.B) { run(b, crowded(b, 500, true)) })
}

// BenchmarkLoad is a start of the game, without the decoding of sounds and the compiling of scripts.
func BenchmarkLoad(b *testing.B) {
	eachCrowd(b, func(b *testing.B, w *world) {
		for b.Loop() {
			NewLoader(w.options).Load()
		}
	})
}

// BenchmarkBuild is the share of data.Build in a load or a reload.
func BenchmarkBuild(b *testing.B) {
	eachCrowd(b, func(b *testing.B, w *world) {
		w.Load()
		for b.Loop() {
			data.Build(w.rules.input)
		}
	})
}

// BenchmarkLook is a reload that finds nothing changed.
func BenchmarkLook(b *testing.B) {
	eachCrowd(b, func(b *testing.B, w *world) {
		w.Load()
		for b.Loop() {
			w.Load()
		}
	})
}

// BenchmarkSaveToLive runs from the writing of a file until its value is in the store.
func BenchmarkSaveToLive(b *testing.B) {
	eachCrowd(b, func(b *testing.B, w *world) {
		running := w.watch(func(p *pace) { *p = NewReloader(w.Loader).pace })
		running.setSpeed("Assets/Data/enemies.toml", 1)
		time.Sleep(500 * time.Millisecond) // Watch looks once more after it has added its watches
		for speed := 2; b.Loop(); speed++ {
			running.setSpeed("Assets/Data/enemies.toml", speed)
		}
	})
}
