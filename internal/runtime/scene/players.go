package scene

import (
	"slices"
	"strconv"

	"duskward/internal/data"
	"duskward/internal/game"
	"duskward/internal/game/vec"
	"duskward/internal/runtime/gfx"
)

// crowding is how full the screen is of enemies, from 0 to 1.
func (s *Scene) crowding() float32 {
	share := min(float32(s.actors.enemies)/float32(max(s.feel.Players.Crowd, 1)), 1)
	return share * share
}

// beset is how hard a player is to find, from 0 to 1: in a full screen, or in a pile round them.
func (s *Scene) beset(player *actor) float32 {
	a, crowding := &s.actors, s.crowding()
	if crowding == 1 {
		return 1
	}
	near := 0
	for _, enemy := range a.standing[len(a.standing)-a.enemies:] {
		if enemy.at.Within(player.at, 2*player.look.reach) {
			near++
		}
	}
	pile := min(float32(near)/float32(max(s.feel.Players.Pile, 1)), 1)
	return max(crowding, pile*pile)
}

// benighted is how little a player's own light shows where they are, from 0 to 1.
func (s *Scene) benighted(p *game.Player) float32 {
	light, enough := s.world.LightOf(p.ID, &p.Def().Light), s.feel.Players.SmallLight
	if !s.world.Shines(&light) {
		light.Radius = 0
	}
	return s.shroud * vec.Clamp(2-2*light.Radius/enough, 0, 1)
}

func (s *Scene) playerActor(p *game.Player) (actor, bool) {
	def := p.Def()
	animation := def.Sprite.Animation
	if p.Pos == p.Last || s.world.Outcome != game.Running {
		animation = "idle"
	}
	l := s.lookDoing(&def.Sprite, &def.Collider, animation)
	if own := s.world.Sprites[p.ID]; own != nil {
		doing := *own
		if animation == "idle" {
			doing.Animation = animation
		}
		l = s.restyled(l, &doing, &def.Collider)
	}
	if l == nil {
		return actor{}, false
	}
	one := actor{look: l, frame: l.looping(s.seconds), at: s.onCanvas(s.placeOf(p.ID, p.Pos)), color: l.tint, left: p.Left}
	if p.Down {
		one.color, one.frame = gfx.Times(l.tint, s.dimmest), &l.frames[0]
	} else if p.Health.HurtTick > max(int32(s.world.Tick)-game.Ticks(s.feel.HitFlashSeconds), 0) {
		one.color, one.struck = s.struckColor(), true
	}
	return one, true
}

// drawHalo draws a soft patch round something of this size.
func (s *Scene) drawHalo(halo *data.Halo, at vec.V, size, opacity float32) {
	size *= halo.Size
	s.batch.Quad(s.looks.glow, at.X-size/2, at.Y-size/2, size, size, gfx.Faded(halo.Color, opacity))
}

// drawPlayers draws them over the horde, where they can always be found.
func (s *Scene) drawPlayers() {
	marks, together := &s.feel.Players, len(s.world.Players) > 1
	for seat, p := range s.world.Players {
		one, ok := s.playerActor(p)
		if !ok {
			continue
		}
		marked := float32(1)
		if !together {
			marked = max(s.beset(&one), s.benighted(p))
		}
		color, feet := marks.Color(seat), one.at.Add(vec.V{Y: round(one.look.feet)})
		s.drawShadow(&one)
		ring := s.picture(s.feel.Pictures.Ring)
		s.batch.Quad(ring, feet.X-round(ring.W/2), feet.Y-round(ring.H/2)-1, ring.W, ring.H, gfx.Faded(color, marked))
		s.drawRim(one, gfx.Faded(color, marked))
		if marks.Dye && slices.ContainsFunc(s.world.Players[:seat], func(other *game.Player) bool { return other.Def() == p.Def() }) {
			sheet, frame := s.atlas.Picture(one.look.picture.Image), one.frame
			one.frame = new(s.atlas.Dyed(one.look.picture.Image, color).Part(frame.X-sheet.X, frame.Y-sheet.Y, frame.W, frame.H))
		}
		s.drawActor(&one)
		s.drawVitals(p, feet)
		if together {
			s.write(strconv.Itoa(seat+1), feet.Sub(vec.V{Y: round(one.frame.H * one.look.scale)}), color, s.feel.Numbers.Outline)
		}
	}
}

// drawPlayerHalos goes before all the players, so that one's halo does not darken another.
func (s *Scene) drawPlayerHalos() {
	for _, p := range s.world.Players {
		if one, ok := s.playerActor(p); ok {
			s.drawHalo(&s.feel.Players.Halo, one.at, one.look.reach, s.beset(&one))
		}
	}
}

// drawRim draws a line of colour round where an actor will be.
func (s *Scene) drawRim(one actor, color data.Color) {
	one.guise, one.color = s.guise(guiseKey{picture: one.look.picture}), color
	centre := one.at
	for _, shift := range [...]vec.V{{X: -1}, {X: 1}, {Y: -1}, {Y: 1}} {
		one.at = centre.Add(shift)
		s.drawActor(&one)
	}
}

func (s *Scene) drawVitals(p *game.Player, feet vec.V) {
	bar, share := &s.feel.HealthBar, p.Health.Current/p.Health.Max
	if p.Down {
		bar, share = &s.feel.ReviveBar, float32(p.Helped)/float32(max(game.Ticks(s.bundle.Content.Player.Revive.Seconds), p.Helped, 1))
	}
	x, y, w, h := feet.X-round(bar.Size[0]/2), feet.Y+6, bar.Size[0], bar.Size[1]
	if w > 0 && h > 0 {
		s.fill(x-1, y-1, w+2, h+2, bar.Back)
		s.fill(x, y, round(w*share), h, bar.Color)
	}
}

// ghost is an image that a dash has left.
type ghost struct {
	life
	pos  vec.V
	seat int
	left bool
}

func (s *Scene) followDashes() {
	e, trail := &s.effects, &s.feel.Trail
	for i := range e.ghosts {
		e.ghosts[i].passes()
	}
	e.ghosts = slices.DeleteFunc(e.ghosts, func(g ghost) bool { return g.age >= g.span })
	for seat, p := range s.world.Players {
		if p.Dashing > 0 && p.Dashing%max(game.Ticks(trail.Every), 1) == 0 && trail.Seconds > 0 && s.world.Outcome == game.Running {
			e.ghosts = append(e.ghosts, ghost{life{span: trail.Seconds}, p.Last, seat, p.Left})
		}
	}
}

func (s *Scene) drawTrail() {
	for _, g := range s.effects.ghosts {
		if g.seat >= len(s.world.Players) {
			continue
		}
		if one, ok := s.playerActor(s.world.Players[g.seat]); ok {
			color := gfx.Faded(gfx.Times(s.feel.Trail.Color, s.feel.Players.Color(g.seat)), 1-g.share())
			guise := s.guise(guiseKey{picture: one.look.picture})
			s.drawActor(&actor{look: one.look, frame: one.frame, guise: guise, at: s.onCanvas(g.pos), color: color, left: g.left})
		}
	}
}
