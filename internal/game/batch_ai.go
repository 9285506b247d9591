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

// batches is the providers of AI types, and room for sorting enemies by their definition.
type batches struct {
	providers []BatchAI
	byKind    [][]Steered
	// order lists the kinds as the query first met them. Their numbers depend on history, which a save lacks.
	order []Kind
}

// AddBatchAI adds a provider of AI types. Of two that handle a type, the earlier steers.
func (w *World) AddBatchAI(provider BatchAI) {
	w.batches.providers = append(w.batches.providers, provider)
}

func isScripted(def *data.Enemy) bool { return def != nil && def.AI.Params == nil && def.AI.Type != "" }

// steerBatches asks plugins and scripts where their enemies go, before the query that moves them opens.
func (w *World) steerBatches() {
	b, s, defs := &w.batches, &w.store, w.defs.enemies.defs
	if !slices.ContainsFunc(defs, isScripted) {
		return
	}
	for len(b.byKind) < len(defs) {
		b.byKind = append(b.byKind, nil)
	}
	b.order = b.order[:0]
	for q := s.query(ClassEnemy); q.Next(); {
		body := bodies.in(&q)
		if !isScripted(defs[body.Kind]) {
			continue
		}
		batch := &b.byKind[body.Kind]
		if len(*batch) == 0 {
			b.order = append(b.order, body.Kind)
		}
		*batch = append(*batch, Steered{ID: body.ID, At: body.Pos, Target: w.NearestPlayer(body.Pos).Pos, entity: q.Entity()})
	}
	for _, kind := range b.order {
		ai, batch := &defs[kind].AI, b.byKind[kind]
		if i := slices.IndexFunc(b.providers, func(p BatchAI) bool { return p.Handles(ai) }); i >= 0 {
			b.providers[i].Steer(ai, batch)
		}
		for i := range batch {
			if s.Alive(batch[i].entity) {
				aiStates.of(s, batch[i].entity).Heading = batch[i].Heading
			}
		}
		b.byKind[kind] = batch[:0]
	}
	w.settle()
}
