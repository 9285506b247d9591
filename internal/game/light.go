package game

import (
	"cmp"
	"math"
	"math/bits"
	"slices"

	"duskward/internal/data"
	"duskward/internal/game/vec"
)

// Light is a circle of lit ground, or a part of one.
type Light struct {
	data.Light
	// ID is who gives it, or 0 for the map.
	ID  ID
	Pos vec.V
	// Arc is its width round Heading. A full circle has vec.Turn.
	Heading vec.V
	Arc     float32

	cosine float32 // of half the arc
}

// Covers reports whether a place is in the light.
func (l *Light) Covers(at vec.V) bool {
	to := at.Sub(l.Pos)
	return to.Len2() <= l.Radius*l.Radius && (l.Arc >= vec.Turn || to.Dot(l.Heading) >= to.Len()*l.cosine)
}

// OwnLight is what a script has changed of one entity's light.
type OwnLight struct {
	Radius, Flicker, Lure *float32    `json:",omitempty"`
	Color                 *data.Color `json:",omitempty"`
}

// MaxLights bounds the lights that count. Past it, those nearest to the view do.
const MaxLights = 256

const fieldSide, fieldCell = 32, 128

// lightField finds the lights over a place. Like the grid of bodies it wraps round. It is built before hits
// land and as a step ends, and between those only if a script changes a light, or something that stands still.
type lightField struct {
	lights []Light
	// cells has a bit for each light that may reach into a cell.
	cells [fieldSide * fieldSide][MaxLights / 64]uint64
	// shroud is the depth of the dark.
	shroud float32
	stale  bool
}

func fieldLine(coordinate float32) int { return int(math.Floor(float64(coordinate) / fieldCell)) }

func fieldIndex(column, row int) int { return row&(fieldSide-1)*fieldSide + column&(fieldSide-1) }

func (f *lightField) covers(at vec.V) bool {
	for word, set := range &f.cells[fieldIndex(fieldLine(at.X), fieldLine(at.Y))] {
		for ; set != 0; set &= set - 1 {
			if f.lights[word*64+bits.TrailingZeros64(set)].Covers(at) {
				return true
			}
		}
	}
	return false
}

// fill enters the lights in their cells, and returns how many entries that took.
func (f *lightField) fill() (entries int) {
	clear(f.cells[:])
	for i := range f.lights {
		l := &f.lights[i]
		left, top := fieldLine(l.Pos.X-l.Radius), fieldLine(l.Pos.Y-l.Radius)
		right, bottom := min(fieldLine(l.Pos.X+l.Radius), left+fieldSide-1), min(fieldLine(l.Pos.Y+l.Radius), top+fieldSide-1)
		for row := top; row <= bottom; row++ {
			for column := left; column <= right; column++ {
				f.cells[fieldIndex(column, row)][i/64] |= 1 << (i % 64)
			}
		}
		entries += (right - left + 1) * (bottom - top + 1)
	}
	return entries
}

// Lights lists all that makes ground lit. The picture draws the same list.
func (w *World) Lights() []Light { return w.lightField().lights }

// IsLit reports whether any light covers a place.
func (w *World) IsLit(at vec.V) bool { return w.lightField().covers(at) }

// Shroud returns the depth of the dark: how far, from 0 to 1, an unlit enemy differs from a lit one.
// It leaves out any depth past 1, which only lessens damage.
func (w *World) Shroud() float32 { return min(w.lightField().shroud, 1) }

// Shines reports whether a light is strong enough to make ground lit. A weaker one is only seen.
func (w *World) Shines(light *data.Light) bool {
	return light.Radius > 0 && light.Color.A >= w.content.Daynight.LitFrom
}

func (w *World) lightField() *lightField {
	f := &w.light
	if f.stale {
		f.stale, f.shroud = false, w.content.Daynight.ShroudAt(w.Clock.Hour, w.Clock.Fraction)
		w.gatherLights()
		if len(f.lights) > MaxLights {
			w.keepNearestLights()
		}
		const entriesPerUnit = 8
		w.budget.charge((w.store.byID.count - w.Count(ClassEnemy) + len(w.index.glowing) + len(f.cells) + f.fill()) / entriesPerUnit)
	}
	return f
}

// relight builds the light field now.
func (w *World) relight() {
	w.light.stale = true
	w.lightField()
}

func (w *World) gatherLights() {
	f := &w.light
	f.lights = f.lights[:0]
	add := func(id ID, at vec.V, light data.Light) {
		if w.Shines(&light) {
			f.lights = append(f.lights, Light{Light: light, ID: id, Pos: at, Arc: vec.Turn})
		}
	}
	addBody := func(body *Body, def *data.Light) {
		if def.Radius > 0 || body.Has&hasLight != 0 {
			add(body.ID, body.Pos, w.LightOf(body.ID, def))
		}
	}
	for _, p := range w.Players {
		add(p.ID, p.Pos, w.LightOf(p.ID, &p.def.Light))
	}
	w.EachNPC(func(body *Body, state *NPCState, def *data.NPC) { addBody(body, &state.Figure(def).Light) })
	w.EachBreakable(func(body *Body, def *data.Breakable) { addBody(body, &def.Light) })
	w.EachPickup(func(body *Body, _ *Pickup, def *data.Item) { addBody(body, &def.Light) })
	w.EachShot(func(body *Body, shot *Shot, def *data.Weapon) {
		if def.Light.Radius > 0 || body.Has&hasLight != 0 {
			if light := w.ShotLight(body, shot, def); w.Shines(&light.Light) {
				f.lights = append(f.lights, light)
			}
		}
	})
	for _, id := range w.index.glowing {
		if body, _, def := w.enemy(id); body != nil {
			addBody(body, &def.Light)
		}
	}
	if m := w.terrain.source; m != nil {
		for i := range m.Lights {
			l := &m.Lights[i]
			add(0, point(m.InWorld(l.At)), data.Light{Radius: l.Radius, Color: l.Color, Flicker: l.Flicker})
		}
	}
}

// keepNearestLights leaves the players' own first.
func (w *World) keepNearestLights() {
	f, centre := &w.light, w.ViewCentre()
	others := f.lights
	for len(others) > 0 && w.Player(others[0].ID) != nil {
		others = others[1:]
	}
	w.budget.charge(len(others))
	gap := func(l *Light) float32 { return l.Pos.Sub(centre).Len() - l.Radius }
	slices.SortStableFunc(others, func(a, b Light) int { return cmp.Compare(gap(&a), gap(&b)) })
	f.lights = f.lights[:MaxLights]
}

// ShotLight returns the light of a shot. That of an area grows with it, and has its arc.
func (w *World) ShotLight(body *Body, shot *Shot, def *data.Weapon) Light {
	light := Light{Light: def.Light, ID: body.ID, Pos: body.Pos, Heading: shot.Heading, Arc: vec.Turn}
	if shot.Shape == Disc {
		light.Arc, light.cosine = min(shot.Arc, vec.Turn), vec.Polar(shot.Arc/2, 1).X
		if def.Area > 0 {
			light.Radius = min(light.Radius*body.Radius/def.Area, maxRadius)
		}
	}
	light.Light = w.LightOf(body.ID, &light.Light)
	return light
}

// LightOf returns an entity's light: that of its definition, with what a script has changed.
func (w *World) LightOf(id ID, def *data.Light) data.Light {
	light, own := *def, w.OwnLights[id]
	light.Radius, light.Flicker = *cmp.Or(own.Radius, &def.Radius), *cmp.Or(own.Flicker, &def.Flicker)
	light.Lure, light.Color = *cmp.Or(own.Lure, &def.Lure), *cmp.Or(own.Color, &def.Color)
	return light
}

// DefinedLight returns the light that the definition of an entity which exists gives it.
func (w *World) DefinedLight(id ID) *data.Light {
	if p := w.Player(id); p != nil {
		return &p.def.Light
	}
	entity := w.store.entity(id)
	switch body := bodies.of(&w.store, entity); body.Class {
	case ClassShot:
		return &w.defs.weapons.defs[body.Kind].Light
	case ClassPickup:
		return &w.defs.items.defs[body.Kind].Light
	case ClassNPC:
		return &npcStates.of(&w.store, entity).Figure(w.defs.npcs.defs[body.Kind]).Light
	default:
		return &w.figureOf(body).Light
	}
}

// SetLight changes the light of an entity that exists, or with nil gives it back its definition's.
func (w *World) SetLight(id ID, changes *OwnLight) {
	own := w.OwnLights[id]
	delete(w.OwnLights, id)
	if changes != nil {
		own.Radius, own.Flicker = cmp.Or(changes.Radius, own.Radius), cmp.Or(changes.Flicker, own.Flicker)
		own.Lure, own.Color = cmp.Or(changes.Lure, own.Lure), cmp.Or(changes.Color, own.Color)
		w.OwnLights = with(w.OwnLights, id, own)
	}
	w.light.stale = true
	entity, isBody := w.store.byID.get(id)
	if !isBody {
		return
	}
	body := bodies.of(&w.store, entity)
	if body.Class == ClassEnemy {
		if !glows(body, w.defs.enemies.defs[body.Kind]) {
			w.index.glowing = append(w.index.glowing, id)
		}
		w.index.changed = true // which puts that list in order as the step ends
	}
	body.Has &^= hasLight
	if changes != nil {
		body.Has |= hasLight
	}
}

func glows(body *Body, def *data.Enemy) bool { return def.Light.Radius > 0 || body.Has&hasLight != 0 }

// disturbLight notes that something has come, gone or jumped. What comes by the thousand waits for the next build.
func (w *World) disturbLight(class Class) {
	w.light.stale = w.light.stale || class == ClassNPC || class == ClassPlayer
}

// exposure returns what light or the lack of it does to an enemy at a place.
func (w *World) exposure(def *data.Enemy, at vec.V) data.Exposure {
	if f := w.lightField(); f.shroud > 0 && !f.covers(at) {
		return def.Shrouded(f.shroud)
	}
	return def.InLight
}
