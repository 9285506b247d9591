package game

import (
	"slices"

	"github.com/mlange-42/arche/ecs"

	"duskward/internal/data"
	"duskward/internal/game/vec"
)

// BatchAI steers the enemies whose AI type is not built in, all those of one definition at a time.
// Plugins and scripts are each one.
type BatchAI interface {
	// Handles reports whether it has this AI type.
	Handles(ai *data.Part) bool
	// Steer sets each one's Heading. No query is open, so it may change the world.
	Steer(ai *data.Part, enemies []Steered)
}

// Steered is an enemy as a BatchAI sees it.
type Steered struct {
	ID         ID
	At, Target vec.V
	// Heading is a velocity, in multiples of the enemy's speed.
	Heading vec.V

	entity ecs.Entity
}

// Heading turns what a script or plugin answers for an enemy, a direction and a haste, into a velocity
// in multiples of its speed.
func Heading(dx, dy, haste float64) vec.V {
	const maxHaste = 100
	return vec.V{X: float32(dx), Y: float32(dy)}.Limit(1).Scale(float32(min(max(haste, -maxHaste), maxHaste)))
}

// batches is the providers of AI types, and room for sorting enemies by their AI.
type batches struct {
	providers []BatchAI
	// all is in the order in which the query first met each AI. Kinds are numbered by history, which a save lacks.
	all    []batch
	byKind []int // each holds an index in all, plus 1
	byJSON map[string]int
}

type batch struct {
	ai      *data.Part
	enemies []Steered
}

// AddBatchAI adds a provider of AI types. Of two that handle a type, the earlier steers.
func (w *World) AddBatchAI(provider BatchAI) {
	w.batches.providers = append(w.batches.providers, provider)
}

func isScripted(ai *data.Part) bool { return ai.Params == nil && ai.Type != "" }

// steerBatches asks plugins and scripts where their enemies go, before the query that moves them opens.
func (w *World) steerBatches() {
	b, s, defs := &w.batches, &w.store, w.defs.enemies.defs
	if len(w.AIs) == 0 && !slices.ContainsFunc(defs[1:], func(def *data.Enemy) bool { return isScripted(&def.AI) }) {
		return
	}
	w.aimHorde()
	w.sortIntoBatches()
	for _, batch := range b.all {
		if i := slices.IndexFunc(b.providers, func(p BatchAI) bool { return p.Handles(batch.ai) }); i >= 0 {
			b.providers[i].Steer(batch.ai, batch.enemies)
		}
		for i := range batch.enemies {
			if enemy := &batch.enemies[i]; s.Alive(enemy.entity) {
				aiStates.of(s, enemy.entity).Steering = enemy.Heading
			}
		}
	}
	w.settle()
}

func (w *World) sortIntoBatches() {
	b, defs := &w.batches, w.defs.enemies.defs
	b.all, b.byKind = b.all[:0], append(b.byKind[:0], make([]int, len(defs))...)
	if b.byJSON == nil {
		b.byJSON = map[string]int{}
	}
	clear(b.byJSON)
	for q := w.store.query(ClassEnemy); q.Next(); {
		body := bodies.in(&q)
		ai := w.AIOf(body, defs[body.Kind])
		if !isScripted(ai) {
			continue
		}
		var number int
		if ai == &defs[body.Kind].AI {
			number = b.open(b.byKind[body.Kind], ai)
			b.byKind[body.Kind] = number
		} else {
			key := w.AIs[body.ID].JSON
			number = b.open(b.byJSON[key], ai)
			b.byJSON[key] = number
		}
		enemies := &b.all[number-1].enemies
		target := w.Players[0].Pos
		if goal := strongest(w.lures.of(defs[body.Kind].DrawnTo), body.Pos); goal != nil {
			target = goal.pos
		}
		*enemies = append(*enemies, Steered{ID: body.ID, At: body.Pos, Target: target, entity: q.Entity()})
	}
}

// open returns the number of a batch: the one given, or if that is 0 a new one's, in the room of an old one.
func (b *batches) open(number int, ai *data.Part) int {
	if number > 0 {
		return number
	}
	b.all = slices.Grow(b.all, 1)[:len(b.all)+1]
	last := &b.all[len(b.all)-1]
	last.ai, last.enemies = ai, last.enemies[:0]
	return len(b.all)
}
