package scene

import (
	"slices"

	"duskward/internal/data"
	"duskward/internal/game"
	"duskward/internal/game/vec"
	"duskward/internal/runtime/gfx"
)

// actor is something that stands on the ground, in this frame.
type actor struct {
	look  *look
	frame *gfx.Region
	at    vec.V
	color data.Color
	// guise, if set, is drawn in place of its picture; or with a veil, over it at that opacity.
	guise *gfx.Region
	veil  float32
	row   int16 // of its feet, for sorting
	// left mirrors it, struck squashes it, and scenery is lit as the ground is.
	left, struck, scenery bool
	lit, shadowless       bool
}

// rowMargin is how far beyond the canvas feet are still sorted apart.
const rowMargin = 128

type actors struct {
	flat, standing []actor
	order          []int32
	rows           []int32
	// enemyLooks spares a map look-up for each of a horde.
	enemyLooks []*look
	// scenery counts the first of standing, and enemies the last.
	scenery, enemies int
	threats          []threat
	pointers         []pointer
}

// overexposed turns every pixel that is not pure black white.
var overexposed = data.Color{R: 255, G: 255, B: 255, A: 1}

func (s *Scene) struckColor() data.Color {
	n := s.feel.HitBrightness
	return data.Color{R: n, G: n, B: n, A: 1}
}

func (s *Scene) gatherActors() {
	a := &s.actors
	a.flat, a.standing, a.threats, a.pointers = a.flat[:0], a.standing[:0], a.threats[:0], a.pointers[:0]
	for _, p := range s.world.Players {
		s.addWeakLight(s.world.LightOf(p.ID, &p.Def().Light), p.Pos, p.ID)
	}
	s.gatherProps()
	s.gatherMap()
	a.scenery = len(a.standing)
	s.world.EachNPC(s.gatherNPC)
	s.world.EachBreakable(func(body *game.Body, def *data.Breakable) {
		s.addGlimmerOf(body, &def.Light)
		if one, ok := s.actorOf(s.look(&def.Sprite, &def.Collider), body, &def.Collider); ok {
			a.standing = append(a.standing, one)
		}
	})
	s.world.EachPickup(func(body *game.Body, pickup *game.Pickup, def *data.Item) {
		s.addGlimmerOf(body, &def.Light)
		if one, ok := s.actorOf(s.look(def.SpriteFor(pickup.Amount), nil), body, nil); ok {
			one.color = one.look.tint
			if !one.lit || s.crowding() == 1 { // no silhouette or flood hides it
				one.row = s.rowOf(s.height + rowMargin)
			}
			a.standing = append(a.standing, one)
		}
	})
	s.gatherEnemies()
	s.world.EachShot(func(body *game.Body, shot *game.Shot, def *data.Weapon) {
		if def.Light.Radius > 0 || body.Has != 0 {
			s.addWeakLight(s.world.ShotLight(body, shot, def).Light, body.Pos, body.ID)
		}
	})
}

func (s *Scene) gatherNPC(body *game.Body, person *game.NPCState, def *data.NPC) {
	a, figure := &s.actors, person.Figure(def)
	animation := figure.Sprite.Animation
	if companion := s.world.CompanionDef(body.ID); companion != nil && body.Pos != body.Last {
		animation = companion.Animation
	}
	s.addGlimmerOf(body, &figure.Light)
	switch {
	case def.Pointed == "always":
		a.pointers = append(a.pointers, pointer{s.place(body), &figure.Sprite, atGoal})
	case def.Pointed == "near" && s.world.Approachable(body, person, def) && body.Pos.Within(s.camera.pos, s.feel.PointerRange):
		a.pointers = append(a.pointers, pointer{s.place(body), &figure.Sprite, atNeighbour})
	}
	if one, ok := s.actorOf(s.lookDoing(&figure.Sprite, &def.Collider, animation), body, &def.Collider); ok && def.Flat {
		one.color = one.look.tint
		a.flat = append(a.flat, one)
	} else if ok {
		a.standing = append(a.standing, one)
	}
}

func (s *Scene) actorOf(l *look, body *game.Body, collider *data.Collider) (actor, bool) {
	if own := s.world.OwnSprite(body); own != nil {
		l = s.restyled(l, own, collider)
	}
	at := s.onCanvas(s.place(body))
	if l == nil || !s.visible(at, l.reach) {
		return actor{}, false
	}
	// The id sets each one's place in the animation, so that a horde does not march in step.
	frame := l.looping(s.seconds + float64(body.ID&63)*0.13)
	one := actor{look: l, frame: frame, at: at, row: s.rowOf(at.Y + l.feet), left: body.Left, lit: s.world.IsLit(body.Pos)}
	light := s.dimmest
	if one.lit {
		light = s.feel.Lighting.Actors
	}
	one.color = gfx.Times(l.tint, light)
	return one, true
}

func (s *Scene) rowOf(feet float32) int16 {
	return int16(min(max(int(feet)+rowMargin, 0), len(s.actors.rows)-2))
}

func (s *Scene) drawActors() {
	a := &s.actors
	shadowed := a.standing
	if a.enemies > s.feel.MaxShadows {
		shadowed = a.standing[:len(a.standing)-a.enemies]
	}
	s.batch.Begin(s.canvas, gfx.Paint)
	for i := range shadowed {
		if !shadowed[i].shadowless {
			s.drawShadow(&shadowed[i])
		}
	}

	// A counting sort by the row of the feet.
	clear(a.rows)
	for i := range a.standing {
		a.rows[a.standing[i].row+1]++
	}
	for row := 1; row < len(a.rows); row++ {
		a.rows[row] += a.rows[row-1]
	}
	a.order = slices.Grow(a.order[:0], len(a.standing))[:len(a.standing)]
	for i := range a.standing {
		row := a.standing[i].row
		a.order[a.rows[row]] = int32(i)
		a.rows[row]++
	}
	s.batch.Begin(s.canvas, gfx.Paint)
	for _, i := range a.order {
		s.drawActor(&a.standing[i])
	}
}

func (s *Scene) drawShadow(a *actor) {
	w := round(a.look.girth * 1.15)
	h, color := max(round(w*0.36), 2), s.feel.Shadow
	color.A *= a.color.A
	s.batch.Quad(s.looks.shadow, a.at.X-round(w/2), round(a.at.Y+a.look.feet-h*0.7), w, h, color)
}

func (s *Scene) drawActor(a *actor) {
	l, color := a.look, a.color
	if a.scenery {
		color = gfx.Times(color, s.sceneryLight(a.at.Add(vec.V{Y: l.feet})))
		if l.placed != nil {
			s.drawScenery(l.placed, a.frame, color)
			return
		}
	}
	across, down := l.scale, l.scale
	if a.struck {
		across, down = across*(1+s.feel.HitSquash), down*(1-s.feel.HitSquash)
	}
	if a.left {
		across = -across
	}
	left, w, h := a.at.X-round(l.anchor.X*across), a.frame.W*across, a.frame.H*down
	top := a.at.Y + round(l.feet) - h
	right, bottom := left+w, top+h
	frame := a.frame
	if a.guise != nil && a.veil > 0 {
		s.batch.Quad(*frame, left, top, w, h, color)
		color = gfx.Faded(white, color.A*a.veil)
	}
	if a.guise != nil {
		frame = new(l.inGuise(frame, a.guise))
	}
	s.batch.Corners(frame, vec.V{X: left, Y: top}, vec.V{X: right, Y: top}, vec.V{X: left, Y: bottom}, vec.V{X: right, Y: bottom}, color)
}
