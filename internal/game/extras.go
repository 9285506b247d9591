package game

import (
	"cmp"

	"duskward/internal/data"
	"duskward/internal/data/parse"
	"duskward/internal/data/schema"
	"duskward/internal/game/vec"
)

// Extras is a set of the things that only a few entities have. They lie in maps beside the components,
// where they cost a horde nothing.
type Extras uint8

const (
	hasSprite Extras = 1 << iota
	hasAI
	hasCustom
	hasLight
)

// OwnAI is an AI that a script has given one enemy.
type OwnAI struct {
	// Mod is the namespace that JSON, the part as it was written, is read in.
	Mod, JSON string
	// part is nil while the content lacks its type.
	part *data.Part
}

// AIType is the schema of an enemy's ai.
var AIType = &schema.Type{Kind: schema.Choice, Family: "ai_types", Variants: data.BuiltinParts("ai_types")}

func (w *World) dropExtras(body *Body, which Extras) {
	which &= body.Has
	body.Has &^= which
	if which&hasSprite != 0 {
		delete(w.Sprites, body.ID)
	}
	if which&hasAI != 0 {
		delete(w.AIs, body.ID)
	}
	if which&hasLight != 0 {
		delete(w.OwnLights, body.ID)
	}
	if which&hasCustom != 0 {
		w.hooks.Forget(body.ID)
	}
}

// MarkCustom has Hooks.Forget called when an entity goes. It reports whether the entity exists.
func (w *World) MarkCustom(id ID) bool {
	entity, alive := w.store.byID.get(id)
	if alive {
		bodies.of(&w.store, entity).Has |= hasCustom
	}
	return alive || w.Player(id) != nil
}

// Keeps reports whether an entity is in the world, or waits for its mod to come back.
func (w *World) Keeps(id ID) bool {
	_, exists := w.Position(id)
	return exists || w.dormant.holds(id)
}

// OwnSprite returns the sprite that a script has given an entity, or nil.
func (w *World) OwnSprite(body *Body) *data.Sprite {
	if body.Has&hasSprite == 0 {
		return nil
	}
	return w.Sprites[body.ID]
}

// Sprite returns how an entity that exists is drawn.
func (w *World) Sprite(id ID) data.Sprite {
	e, _ := w.Entity(id)
	switch {
	case w.Sprites[id] != nil:
		return *w.Sprites[id]
	case e.Class == ClassPlayer:
		return w.Player(id).def.Sprite
	case e.Class == ClassShot:
		return w.WeaponOf(id).Sprite
	case e.Class == ClassPickup:
		return *w.Item(e.Type).SpriteFor(e.Amount)
	}
	return w.figureOf(bodies.of(&w.store, w.store.entity(id))).Sprite
}

// figureOf returns the figure of an enemy, an NPC or a breakable, or else nil.
func (w *World) figureOf(body *Body) *data.Figure {
	switch body.Class {
	case ClassEnemy:
		return &w.defs.enemies.defs[body.Kind].Figure
	case ClassNPC:
		return &w.defs.npcs.defs[body.Kind].Figure
	case ClassBreakable:
		return &w.defs.breakables.defs[body.Kind].Figure
	}
	return nil
}

// fitRadius sizes a body by its figure. As in the data, a collider grows with the sprite's scale.
func (w *World) fitRadius(body *Body) {
	figure := w.figureOf(body)
	if own := w.OwnSprite(body); figure != nil && own != nil {
		scaled := *figure
		scaled.Sprite.Scale = vec.Clamp(own.Scale, 0, maxScale)
		figure = &scaled
	}
	if figure != nil {
		body.Radius = figure.Radius()
	}
}

const maxScale = 64

// SetSprite changes how an entity that exists is drawn, or with nil gives it back its definition's.
func (w *World) SetSprite(id ID, sprite *data.Sprite) {
	delete(w.Sprites, id)
	if sprite != nil {
		w.Sprites = with(w.Sprites, id, sprite)
	}
	entity, isBody := w.store.byID.get(id)
	if !isBody {
		return
	}
	body := bodies.of(&w.store, entity)
	body.Has &^= hasSprite
	if sprite != nil {
		body.Has |= hasSprite
	}
	before := body.Radius
	w.fitRadius(body)
	if body.Radius != before || body.Class == ClassBreakable {
		w.Move(id, body.Pos) // for the index, which knows its old size
	}
}

func with[K comparable, V any](m map[K]V, key K, value V) map[K]V {
	if m == nil {
		m = map[K]V{}
	}
	m[key] = value
	return m
}

// AIOf returns the AI that an enemy goes by.
func (w *World) AIOf(body *Body, def *data.Enemy) *data.Part {
	if body.Has&hasAI != 0 {
		return cmp.Or(w.AIs[body.ID].part, &def.AI)
	}
	return &def.AI
}

// enemy returns an enemy's components and definition, or nils.
func (w *World) enemy(id ID) (*Body, *AIState, *data.Enemy) {
	entity, alive := w.store.byID.get(id)
	if !alive || bodies.of(&w.store, entity).Class != ClassEnemy {
		return nil, nil, nil
	}
	body := bodies.of(&w.store, entity)
	return body, aiStates.of(&w.store, entity), w.defs.enemies.defs[body.Kind]
}

// AI returns the AI that an enemy goes by, or nil if it is no enemy.
func (w *World) AI(id ID) *data.Part {
	if body, _, def := w.enemy(id); body != nil {
		return w.AIOf(body, def)
	}
	return nil
}

// SetAI gives an enemy an AI that a mod has written, or with nil gives it back its definition's.
func (w *World) SetAI(id ID, mod string, ai *data.Part) bool {
	body, state, _ := w.enemy(id)
	if body == nil {
		return false
	}
	w.dropExtras(body, hasAI)
	state.Phase, state.Timer, state.Steering = Roaming, 0, vec.V{}
	if ai != nil {
		body.Has |= hasAI
		w.AIs = with(w.AIs, id, OwnAI{Mod: mod, JSON: ai.Values.JSON(), part: ai})
	}
	return true
}

// readAIs reads each OwnAI anew, by the content as it is now.
func (w *World) readAIs() {
	known := map[OwnAI]*data.Part{}
	for id, own := range w.AIs {
		own.part = nil
		part, read := known[own]
		if !read {
			part = new(data.Part)
			written, problem := parse.File("ai.json", []byte(own.JSON))
			if problem != nil {
				part = nil
			} else if exists, _ := w.content.Decode(AIType, written, "ai", own.Mod, part); !exists {
				part = nil
			}
			known[own] = part
		}
		own.part = part
		w.AIs[id] = own
	}
}
