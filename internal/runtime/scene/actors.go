package scene

import (
	"math"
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
	row   int16 // of its feet, for sorting
	// left mirrors it, struck squashes it, and scenery is lit as the ground is.
	left, struck, scenery bool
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
		s.addLight(&p.Def().Light, p.Pos, p.ID)
	}
	lanterns := len(s.lights)
	s.gatherProps()
	s.gatherMap()
	a.scenery = len(a.standing)
	s.world.EachNPC(func(body *game.Body, person *game.NPCState, def *data.NPC) {
		figure, animation := &def.Figure, def.Sprite.Animation
		if companion := s.world.CompanionDef(body.ID); companion != nil && body.Pos != body.Last {
			animation = companion.Animation
		} else if person.Spent(def) && def.Spent != nil {
			figure, animation = def.Spent, def.Spent.Sprite.Animation
		}
		s.addLight(&figure.Light, body.Pos, body.ID)
		if s.world.Approachable(body, person, def) && body.Pos.Within(s.camera.pos, s.feel.PointerRange) {
			a.pointers = append(a.pointers, pointer{pos: s.place(body), sprite: &figure.Sprite})
		}
		if one, ok := s.actorOf(s.lookDoing(&figure.Sprite, &def.Collider, animation), body, &def.Collider, lanterns); ok && def.Flat {
			one.color = one.look.tint
			a.flat = append(a.flat, one)
		} else if ok {
			a.standing = append(a.standing, one)
		}
	})
	s.world.EachBreakable(func(body *game.Body, def *data.Breakable) {
		s.addLight(&def.Light, body.Pos, body.ID)
		if one, ok := s.actorOf(s.look(&def.Sprite, &def.Collider), body, &def.Collider, lanterns); ok {
			a.standing = append(a.standing, one)
		}
	})
	s.world.EachPickup(func(body *game.Body, pickup *game.Pickup, def *data.Item) {
		s.addLight(&def.Light, body.Pos, body.ID)
		if one, ok := s.actorOf(s.look(def.SpriteFor(pickup.Amount), nil), body, nil, lanterns); ok {
			a.standing = append(a.standing, one)
		}
	})
	s.gatherEnemies(lanterns)
	s.world.EachShot(func(body *game.Body, _ *game.Shot, def *data.Weapon) { s.addLight(&def.Light, body.Pos, body.ID) })
}

func (s *Scene) gatherEnemies(lanterns int) {
	a := &s.actors
	// The crowd of the last frame sets the light of this one.
	s.dimmest = gfx.Times(s.dimmest, gfx.Mix(white, s.feel.Players.CrowdTint, s.crowding()))
	a.enemyLooks, a.enemies = a.enemyLooks[:0], 0
	// The sun crosses the screen from the east, and the horde burns away before it.
	const burning = 40
	sunlit := float32(math.Inf(1))
	if s.world.Outcome == game.Victory {
		sunlit = (s.width+3*burning)*(1-s.signals.won) - 2*burning
	}
	flashSince := int32(s.world.Tick) - game.Ticks(s.feel.HitFlashSeconds)
	s.world.EachEnemy(func(body *game.Body, health *game.Health, mind *game.AIState, def *data.Enemy) {
		for int(body.Kind) >= len(a.enemyLooks) {
			a.enemyLooks = append(a.enemyLooks, nil)
		}
		if a.enemyLooks[body.Kind] == nil {
			a.enemyLooks[body.Kind] = s.look(&def.Sprite, &def.Collider)
		}
		if def.Light.Radius > 0 {
			s.addLight(&def.Light, body.Pos, body.ID)
		}
		if def.Boss {
			a.pointers = append(a.pointers, pointer{s.place(body), &def.Sprite, true})
		}
		if mind.Phase == game.WindingUp {
			a.threats = append(a.threats, s.chargeThreat(body, mind, s.world.AIOf(body, def)))
		}
		one, ok := s.actorOf(a.enemyLooks[body.Kind], body, &def.Collider, lanterns)
		if !ok || one.at.X > sunlit+burning || s.presence(one.at) == 0 {
			return
		}
		one.struck = health.HurtTick > max(flashSince, 0)
		switch {
		case one.struck && !def.Boss:
			one.color = s.struckColor()
		case one.struck: // a boss is hit all the time, and must stay itself
			one.color, one.struck = gfx.Mix(one.color, overexposed, 1.0/400), false
		case mind.Guards(def):
			one.color = gfx.Times(one.color, s.feel.GuardTint)
		case mind.Status != 0:
			one.color = gfx.Times(one.color, s.world.StatusOf(mind).Tint)
		}
		if one.at.X > sunlit {
			one.color = gfx.Faded(overexposed, 1-(one.at.X-sunlit)/burning)
		}
		one.color.A *= s.presence(one.at)
		a.standing, a.enemies = append(a.standing, one), a.enemies+1
	})
}

func (s *Scene) actorOf(l *look, body *game.Body, collider *data.Collider, lanterns int) (actor, bool) {
	if own := s.world.OwnSprite(body); own != nil {
		l = s.restyled(l, own, collider)
	}
	at := s.onCanvas(s.place(body))
	if l == nil || !s.visible(at, l.reach) {
		return actor{}, false
	}
	// The id sets each one's place in the animation, so that a horde does not march in step.
	frame := l.looping(s.seconds + float64(body.ID&63)*0.13)
	color := gfx.Times(l.tint, s.actorLight(at, lanterns))
	return actor{look: l, frame: frame, at: at, color: color, row: s.rowOf(at.Y + l.feet), left: body.Left}, true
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
		s.drawShadow(&shadowed[i])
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
		color = gfx.Times(color, s.groundLight(a.at.Add(vec.V{Y: l.feet})))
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
	s.batch.Corners(a.frame, vec.V{X: left, Y: top}, vec.V{X: right, Y: top}, vec.V{X: left, Y: bottom}, vec.V{X: right, Y: bottom}, color)
}
