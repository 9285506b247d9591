package scene

import (
	"math"

	"duskward/internal/data"
	"duskward/internal/game"
	"duskward/internal/runtime/gfx"
)

func (s *Scene) gatherEnemies() {
	a := &s.actors
	// The crowd of the last frame sets the light of this one, and whether there is time for two quads each.
	s.dimmest = gfx.Times(s.dimmest, gfx.Mix(white, s.feel.Players.CrowdTint, s.crowding()))
	shroud := s.shroud
	if a.enemies > s.feel.MaxShadows {
		shroud = round(shroud)
	}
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
		s.addGlimmerOf(body, &def.Light)
		if def.Boss {
			a.pointers = append(a.pointers, pointer{s.place(body), &def.Sprite, atBoss})
		}
		if mind.Phase == game.WindingUp {
			a.threats = append(a.threats, s.chargeThreat(body, mind, s.world.AIOf(body, def)))
		}
		one, ok := s.actorOf(a.enemyLooks[body.Kind], body, &def.Collider)
		if !ok || one.at.X > sunlit+burning || s.presence(one.at) == 0 {
			return
		}
		if def.Flying { // at heights of their own, or a swarm would lie like roof tiles and show no faces
			one.row = s.rowOf(one.at.Y + one.look.feet + float32(scatter(body.ID)%flightRows))
		}
		one.struck = health.HurtTick > max(flashSince, 0)
		switch {
		case one.lit && !def.Boss && s.flare(&one, body):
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
		} else if !one.lit && shroud > 0 {
			s.darken(&one, body.ID, def, shroud)
		}
		one.color.A *= s.presence(one.at)
		a.standing, a.enemies = append(a.standing, one), a.enemies+1
	})
}

// flightRows is how far in front of its place a flier may be drawn, in pixels.
const flightRows = 32

// scatter gives neighbouring ids numbers that are far apart.
func scatter(id game.ID) uint32 { return uint32(id) * 2654435761 >> 12 }

// darkness is a look's silhouette.
type darkness struct {
	depth          float32
	open, blinking *gfx.Region
}

// darken gives an unlit enemy its silhouette.
func (s *Scene) darken(one *actor, id game.ID, def *data.Enemy, shroud float32) {
	l := one.look
	if l.dark == nil {
		l.dark = &darkness{depth: s.silhouetteOf(def).depth}
		if l.dark.depth > 0 {
			l.dark.open = s.guise(guiseKey{picture: l.picture, enemy: def})
			l.dark.blinking = s.guise(guiseKey{picture: l.picture, enemy: def, blinking: l.dark.depth == 1})
		}
	}
	one.guise = l.dark.open
	const shut = 10 // ticks
	if every := uint32(s.feel.Silhouettes.BlinkSeconds * game.TicksPerSecond); every > 0 && (scatter(id)+uint32(s.world.Tick))%every < shut {
		one.guise = l.dark.blinking
	}
	if shroud < 1 || l.dark.depth < 1 {
		one.veil = shroud
		return
	}
	// No two are quite alike, which gives a flood its depth.
	n := s.bundle.Content.Settings.Brightness * (0.7 + float32(id&7)/20)
	if one.struck {
		n *= min(s.feel.HitBrightness, 4)
	}
	one.color, one.shadowless = data.Color{R: n, G: n, B: n, A: l.tint.A}, true
}

// flare paints an enemy in the colours of the blaze that it stands in, if there is one.
func (s *Scene) flare(one *actor, body *game.Body) bool {
	b, l := s.blazeAt(body.Pos), one.look
	if b == nil || len(b.rays.Flare) == 0 {
		return false
	}
	one.guise, one.color = s.flared(l, b.rays), gfx.Faded(white, l.tint.A)
	return true
}

func (s *Scene) flared(l *look, rays *data.Rays) *gfx.Region {
	if l.flaredBy != rays && len(rays.Flare) > 0 {
		l.flaredBy, l.flare = rays, s.guise(guiseKey{picture: l.picture, rays: rays})
	}
	return l.flare
}
