package scene

import (
	"cmp"

	"duskward/internal/data"
	"duskward/internal/game"
	"duskward/internal/game/vec"
	"duskward/internal/runtime/gfx"
)

// drawAttacks draws the players' side's shots, as added light.
func (s *Scene) drawAttacks() {
	opacity := s.bundle.Content.Settings.EffectOpacity
	if s.world.Outcome == game.Victory { // they stand still, so they fade as the sun comes
		opacity *= max(1-4*s.signals.won, 0)
	}
	s.world.EachShot(func(body *game.Body, shot *game.Shot, def *data.Weapon) {
		if !shot.Hostile {
			s.drawShot(body, shot, def, opacity)
		}
	})
}

func (s *Scene) drawShot(body *game.Body, shot *game.Shot, def *data.Weapon, opacity float32) {
	sprite := &def.Sprite
	if _, isChain := def.Behaviour.Params.(*data.Chain); shot.Shape == game.Link && shot.Generation > 0 && !isChain {
		sprite = &s.feel.Leap
	}
	l, at := s.restyled(s.look(sprite, nil), s.world.OwnSprite(body), nil), s.onCanvas(s.place(body))
	if l == nil || !s.visible(at, l.reach+body.Radius+shot.Length) {
		return
	}
	color := gfx.Faded(l.tint, opacity)
	if shot.IsArea() {
		s.drawBlast(l, at, body, shot, color)
		return
	}
	scale := l.scale
	if def.Area > 0 { // it grows as its area does
		scale *= body.Radius / def.Area
	}
	frame, heading := l.looping(float64(shot.Age)*game.Dt), shot.Heading
	if shot.Motion == game.Circling {
		heading = heading.Perp()
	}
	w, h := frame.W*scale, frame.H*scale
	if shot.Hostile {
		s.drawHalo(&s.feel.ThreatHalo, at, max(w, h), 1)
	}
	if l.upright {
		if heading.X < 0 && shot.Motion != game.Circling {
			w = -w
		}
		s.batch.Quad(*frame, at.X-w/2, at.Y-h/2, w, h, color)
		return
	}
	s.batch.Turned(*frame, at, heading, w, h, color)
}

func (s *Scene) drawBlast(l *look, at vec.V, body *game.Body, shot *game.Shot, color data.Color) {
	if shot.Age < shot.Delay {
		return
	}
	size, heading := 2*body.Radius/data.UnitsPerPixel*l.scale, vec.V{X: 1}
	if full := s.feel.Glow.FullSize; full > 0 && size > full {
		color.A *= vec.Sqrt(full / size)
	}
	frame := l.once(float32(shot.Age-shot.Delay) / float32(shot.Life-shot.Delay+1))
	switch {
	case shot.Shape != game.Disc:
		length := shot.Length / data.UnitsPerPixel
		size = cmp.Or(size, frame.H*l.scale) // a leap has no width of its own
		s.batch.Turned(frame, at.Add(shot.Heading.Scale(length/2)), shot.Heading, length, size, color)
		return
	case shot.Trap > 0:
		frame = *l.looping(s.seconds)
		size = frame.W * l.scale
	case shot.Every > 0:
		frame = *l.looping(s.seconds)
	case shot.Arc < vec.Turn:
		heading = shot.Heading
	}
	s.batch.Turned(frame, at, heading, size, size, color)
}

// threat is the lane of a charge that is being shown.
type threat struct {
	from, heading        vec.V
	length, width, wound float32
}

func (s *Scene) chargeThreat(body *game.Body, mind *game.AIState, part *data.Part) threat {
	t := threat{from: s.place(body), heading: mind.Heading, width: 2 * body.Radius}
	if ai, charges := part.Params.(*data.Charge); charges {
		t.length, t.wound = ai.Distance+body.Radius, 1-float32(mind.Timer)/float32(max(game.Ticks(ai.Windup), mind.Timer, 1))
	}
	return t
}

// drawWarnings draws the ground that is about to be hit. Each shape is the one that hits.
func (s *Scene) drawWarnings() {
	if s.world.Outcome == game.Victory {
		return
	}
	for _, t := range s.actors.threats {
		s.drawLane(t)
	}
	s.world.EachShot(func(body *game.Body, shot *game.Shot, _ *data.Weapon) {
		switch {
		case !shot.Hostile:
		case shot.Shape == game.Beam || shot.Shape == game.Link:
			s.drawLane(threat{s.place(body), shot.Heading, shot.Length, 2 * body.Radius, min(float32(shot.Age+1)/float32(shot.Delay+1), 1)})
		case shot.Shape == game.Disc:
			s.drawTelegraph(body, shot)
		}
	})
}

func (s *Scene) drawEnemyShots() {
	s.world.EachShot(func(body *game.Body, shot *game.Shot, def *data.Weapon) {
		if shot.Hostile && !shot.IsArea() && s.world.Outcome != game.Victory {
			s.drawShot(body, shot, def, 1)
		}
	})
}

func (s *Scene) drawLane(t threat) {
	from, length, w := s.onCanvas(t.from), t.length/data.UnitsPerPixel, t.width/data.UnitsPerPixel
	if !s.visible(from, length) {
		return
	}
	for _, l := range [...]float32{length, length * t.wound} {
		s.batch.Turned(s.atlas.White, from.Add(t.heading.Scale(l/2)), t.heading, l, w, s.feel.ThreatFill)
	}
	side, along := t.heading.Perp().Scale(w/2), t.heading.Scale(length)
	s.drawOutline([]vec.V{from.Add(side), from.Add(side).Add(along), from.Sub(side).Add(along), from.Sub(side)}, 1)
}

func (s *Scene) drawTelegraph(body *game.Body, shot *game.Shot) {
	centre, radius := s.onCanvas(s.place(body)), body.Radius/data.UnitsPerPixel
	if !s.visible(centre, radius) {
		return
	}
	const sides = 48
	var room [sides + 3]vec.V
	edge, arc := room[:0], min(shot.Arc, vec.Turn)
	for i := range sides + 1 {
		edge = append(edge, centre.Add(vec.Polar(shot.Angle+arc*(float32(i)/sides-0.5), radius)))
	}
	fan := func(share float32, c data.Color) {
		for i := range sides {
			from, to := centre.Add(edge[i].Sub(centre).Scale(share)), centre.Add(edge[i+1].Sub(centre).Scale(share))
			s.batch.Corners(&s.atlas.White, centre, centre, from, to, c)
		}
	}
	opacity := float32(1)
	if shot.Age > shot.Delay && shot.Every == 0 { // it has landed, and fades
		opacity -= float32(shot.Age-shot.Delay) / float32(shot.Life-shot.Delay+1)
		fan(1, gfx.Faded(s.feel.Threat, opacity*0.7))
	} else {
		fan(1, s.feel.ThreatFill)
		fan(min(float32(shot.Age)/float32(max(shot.Delay, 1)), 1), s.feel.ThreatFill)
	}
	if arc < vec.Turn {
		edge = append(edge, centre, edge[0])
	}
	s.drawOutline(edge, opacity)
}

// drawOutline draws a line in the colour of threats through some points, with a dark edge.
func (s *Scene) drawOutline(points []vec.V, opacity float32) {
	for pass, c := range [...]data.Color{s.feel.ThreatOutline, s.feel.Threat} {
		for i := 1; i < len(points); i++ {
			along := points[i].Sub(points[i-1])
			middle := points[i-1].Add(along.Scale(0.5))
			s.batch.Turned(s.atlas.White, middle, along.Unit(), along.Len()+1, [...]float32{4, 2}[pass], gfx.Faded(c, opacity))
		}
	}
}
