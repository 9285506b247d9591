// Package bench measures the rules under a horde: N enemies that chase and push each other apart,
// N/20 projectiles, lamps in the dark, and the dead replaced at the rim. It uses only what a script could.
package bench

import (
	"embed"
	"errors"
	"io/fs"
	"math"
	"runtime"
	"slices"
	"time"

	"duskward/internal/data"
	"duskward/internal/data/parse"
	"duskward/internal/data/tree"
	"duskward/internal/game"
	"duskward/internal/game/rng"
	"duskward/internal/game/vec"
)

//go:embed bench
var files embed.FS

// The workload.
const (
	enemy, weapon  = "bench:drone", "bench:dart"
	lamp, lamps    = "base:lamp_lit", 4
	openGround     = "bench:plain"
	areaPerEnemy   = 400
	enemiesPerShot = 20
	warmTicks      = 120
	timedTicks     = 600
)

// MaxEnemies leaves room for the projectiles.
const MaxEnemies = game.MaxEntities * enemiesPerShot / (enemiesPerShot + 2)

// Horde is the workload on a real world.
type Horde struct {
	World   *game.World
	enemies int
	rim     float32
	dice    rng.Source
	inputs  []game.Input
}

// Content returns the data of the base layer with the benchmark's own on top.
func Content(base fs.FS) (*data.Content, error) {
	own, _ := fs.Sub(files, "bench") // fails only for a malformed name
	var in data.Input
	for i, layer := range []fs.FS{base, own} {
		name := []string{tree.Base, "bench"}[i]
		in.Layers = append(in.Layers, data.Layer{Source: &tree.Source{Name: name, Namespace: name, Order: i}})
		err := fs.WalkDir(layer, ".", func(path string, _ fs.DirEntry, err error) error {
			in.Pictures, in.Sounds, in.Shaders = append(in.Pictures, path), append(in.Sounds, path), append(in.Shaders, path)
			if err != nil || !data.IsDocument(path) {
				return err
			}
			text, err := fs.ReadFile(layer, path)
			root, problem := parse.File(path, text)
			if problem != nil {
				return problem
			}
			in.Layers[i].Documents = append(in.Layers[i].Documents, data.Document{Path: path, Root: root})
			return err
		})
		if err != nil {
			return nil, err
		}
	}
	content, _ := data.Build(in)
	if !content.Playable() || content.Enemies.Get(enemy) == nil || content.Weapons.Get(weapon) == nil {
		return nil, errors.New("the built-in content is broken")
	}
	return content, nil
}

// New fills open ground with a horde round one unarmed player who cannot be hurt.
func New(content *data.Content, enemies int) *Horde { return newOn(content, enemies, openGround) }

func newOn(content *data.Content, enemies int, stage string) *Horde {
	h := &Horde{
		World: game.New(content, game.Setup{Seed: 1, Stage: stage, Invincible: true}), enemies: enemies,
		rim: float32(math.Sqrt(float64(enemies) * areaPerEnemy / math.Pi)), dice: rng.New(1, "bench"), inputs: make([]game.Input, 1),
	}
	for p := h.World.Players[0]; len(p.Weapons) > 0; {
		h.World.TakeWeapon(p.ID, p.Weapons[0].ID)
	}
	for range enemies {
		h.World.Spawn(enemy, h.inDisc())
	}
	// The light rules are on: it is the deep of the night, and lit lamps draw a part of the horde.
	h.World.Clock.Hour = 0
	for i := range lamps {
		h.World.Spawn(lamp, vec.Polar(float32(i)/lamps*vec.Turn, h.rim/2))
	}
	h.World.SetHooks(&refill{Horde: h})
	h.World.Start()
	return h
}

func (h *Horde) angle() float32 { return h.dice.Between(0, vec.Turn) }

func (h *Horde) inDisc() vec.V { return vec.Polar(h.angle(), h.rim*vec.Sqrt(h.dice.Between(0, 1))) }

// refill keeps up the numbers, from where a script's onTick would.
type refill struct {
	game.NoHooks
	*Horde
}

func (r *refill) Notify(e game.Event) {
	if e.Kind != game.Ticked {
		return
	}
	w := r.World
	for range r.enemies - w.Count(game.ClassEnemy) {
		w.Spawn(enemy, vec.Polar(r.angle(), r.rim))
	}
	attack := w.Prepare(0, w.Weapon(weapon), 1)
	for range r.enemies/enemiesPerShot - w.Count(game.ClassShot) {
		attack.Angle = r.angle()
		w.Launch(attack.Weapon, attack.Shot(game.Flying), r.inDisc(), attack.Area)
	}
}

// Step is one tick.
func (h *Horde) Step() { h.World.Step(h.inputs) }

// Result is what the benchmark measured.
type Result struct {
	Enemies       int     `json:"enemies"`
	Kills         int     `json:"kills"`
	Median        float64 `json:"tick_ms_p50"`
	P99           float64 `json:"tick_ms_p99"`
	AllocsPerTick float64 `json:"allocs_per_tick"`
	// MemoryMB is all that the process has asked the system for.
	MemoryMB int `json:"memory_mb"`
	Threads  int `json:"threads"`
}

// Measure warms the horde up, and times its ticks.
func (h *Horde) Measure() Result {
	for range warmTicks {
		h.Step()
	}
	times := make([]float64, timedTicks)
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	for i := range times {
		began := time.Now()
		h.Step()
		times[i] = float64(time.Since(began).Microseconds()) / 1000
	}
	runtime.ReadMemStats(&after)
	slices.Sort(times)
	return Result{
		Enemies: h.enemies, Kills: h.World.Kills, Median: times[timedTicks/2], P99: times[timedTicks*99/100],
		AllocsPerTick: math.Round(float64(after.Mallocs-before.Mallocs)/timedTicks*1000) / 1000,
		MemoryMB:      int(after.Sys >> 20), Threads: runtime.GOMAXPROCS(0),
	}
}
