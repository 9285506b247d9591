package game

import (
	"duskward/internal/data"
	"duskward/internal/game/vec"
)

// Herder steers all the enemies of a kind at once. It goes before Hooks.Steer, and must not call the World
// to change it.
type Herder interface {
	// Herds reports whether it has a scripted AI type.
	Herds(ai *data.Part) bool
	// Herd sets each one's Heading.
	Herd(ai *data.Part, herd []Steered)
}

// Steered is an enemy as a Herder sees it.
type Steered struct {
	ID         ID
	At, Target vec.V
	// Heading is a velocity, in multiples of the enemy's speed.
	Heading vec.V

	mind *Mind
}

// Heading turns what a script or plugin answers for an enemy, a direction and a haste, into a velocity
// in multiples of its speed.
func Heading(dx, dy, haste float64) vec.V {
	const maxHaste = 100
	return vec.V{X: float32(dx), Y: float32(dy)}.Limit(1).Scale(float32(min(max(haste, -maxHaste), maxHaste)))
}

// herding is the Herder, and room for the enemies of each kind.
type herding struct {
	Herder
	herded []bool
	herds  [][]Steered
}

// SetHerder lets plugins steer enemies.
func (w *World) SetHerder(herder Herder) { w.herding.Herder = herder }

func (w *World) isHerded(def *data.Enemy) bool {
	return def != nil && def.AI.Params == nil && w.herding.Herder != nil && w.herding.Herds(&def.AI)
}

func (w *World) steerHerds() {
	h, defs, some := &w.herding, w.defs.enemies.defs, false
	h.herded = h.herded[:0]
	for kind, def := range defs {
		h.herded = append(h.herded, w.isHerded(def))
		some = some || h.herded[kind]
	}
	if !some {
		return
	}
	for len(h.herds) < len(defs) {
		h.herds = append(h.herds, nil)
	}
	w.EachEnemy(func(body *Body, _ *Health, mind *Mind, _ *data.Enemy) {
		if h.herded[body.Kind] {
			h.herds[body.Kind] = append(h.herds[body.Kind], Steered{ID: body.ID, At: body.Pos, Target: w.NearestPlayer(body.Pos).Pos, mind: mind})
		}
	})
	for kind, herd := range h.herds {
		if len(herd) > 0 {
			h.Herd(&defs[kind].AI, herd)
		}
		for i := range herd {
			herd[i].mind.Heading = herd[i].Heading
		}
		h.herds[kind] = herd[:0]
	}
}
