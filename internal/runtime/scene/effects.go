package scene

import (
	"math"
	"slices"
	"strconv"

	"duskward/internal/asset/font"
	"duskward/internal/data"
	"duskward/internal/game"
	"duskward/internal/game/vec"
	"duskward/internal/runtime/gfx"
)

// effects is all that events have set off and that is still to be seen.
type effects struct {
	particles  []particle
	numbers    []number
	flourishes []flourish
	ghosts     []ghost
	blazes     []blaze
	cinders    []cinder
	flash      data.Color
	flashing   life
	// These count the effects, particles and numbers that this frame has added.
	started, newParticles, newNumbers int
}

// life is how long something has lasted and will last, in seconds.
type life struct{ age, span float32 }

func (l life) share() float32 { return l.age / l.span }

func (l *life) passes() (over bool) {
	l.age += game.Dt
	return l.age >= l.span
}

type particle struct {
	life
	pos, velocity vec.V
	gravity, size float32
	color         data.Color
	glow          bool
}

type number struct {
	life
	pos   vec.V
	text  string
	color data.Color
}

// flourish is an effect's animation.
type flourish struct {
	life
	pos    vec.V
	sprite *data.Sprite
}

// A horde can set off thousands of effects in a frame. Nobody misses those past these.
const maxStarted, maxFlourishes = 100, 200

// dropOldest keeps the last most of a pool.
func dropOldest[T any](pool []T, most int) []T { return slices.Delete(pool, 0, max(len(pool)-most, 0)) }

func (e *effects) age() {
	const drag = 0.94
	kept := e.particles[:0]
	for _, p := range e.particles {
		p.velocity = p.velocity.Scale(drag).Add(vec.V{Y: p.gravity * game.Dt})
		p.pos = p.pos.Add(p.velocity.Scale(game.Dt))
		if !p.passes() {
			kept = append(kept, p)
		}
	}
	e.particles = kept
	for i := range e.numbers {
		e.numbers[i].passes()
	}
	for i := range e.flourishes {
		e.flourishes[i].passes()
	}
	for i := range e.cinders {
		e.cinders[i].passes()
	}
	e.cinders = slices.DeleteFunc(e.cinders, func(c cinder) bool { return c.age >= c.span })
	e.numbers = slices.DeleteFunc(e.numbers, func(n number) bool { return n.age >= n.span })
	e.flourishes = slices.DeleteFunc(e.flourishes, func(f flourish) bool { return f.age >= f.span })
	e.flashing.passes()
}

// follow sets off what goes with an event.
func (s *Scene) follow(e *game.Event, play func(string)) {
	if e.Kind == game.SoundPlayed {
		play(e.Name)
		return
	}
	if s.world == nil {
		if effect := s.bundle.Content.Effects.Get(e.Name); e.Kind == game.EffectPlayed && effect != nil {
			play(effect.Sound)
		}
		return
	}
	cues, numbers := &s.feel.Cues, &s.feel.Numbers
	var effect string
	var victim *look
	var burnt bool
	at := e.Pos
	switch e.Kind {
	case game.EffectPlayed:
		effect = e.Name
	case game.Damaged:
		color := numbers.Color
		effect = cues.Hit
		switch {
		case s.world.Player(e.Subject) != nil:
			effect, color = cues.Hurt, numbers.Hurt
		case s.scorches(e):
			return
		case e.Crit:
			color = numbers.Crit
		}
		s.addNumber(e, color)
	case game.Healed:
		s.addNumber(e, numbers.Heal)
	case game.Died:
		if def := s.world.Enemy(e.Name); def != nil && s.world.Player(e.Subject) == nil {
			effect, victim = def.DeathEffect, s.look(&def.Sprite, &def.Collider)
			burnt = !def.Boss && s.burn(victim, at)
		}
	case game.PickedUp:
		effect = s.world.Item(e.Name).PickupEffect
	case game.Blocked:
		effect = cues.Block
	case game.Crafted:
		effect = cues.Craft
	case game.Evolved:
		effect = cues.Evolve
	case game.Forked:
		effect = cues.Fork
	case game.Joined, game.Recruited:
		at, _ = s.world.Position(e.Subject)
		if s.world.Tick > 0 {
			effect = cues.Join
		}
	case game.WoundUp:
		effect = cues.Windup
	case game.LevelledUp:
		effect = cues.LevelUp
	case game.HourStruck:
		effect, at = cues.Hour, s.camera.pos
	case game.LineShown:
		effect, at = cues.Line, s.camera.pos
	case game.RunEnded:
		effect, at = cues.Defeat, s.camera.pos
		if s.world.Outcome == game.Victory {
			effect = cues.Victory
		}
	case game.CameraShaken:
		s.camera.startShake(float32(e.Amount), e.Seconds)
	case game.CameraAimed:
		s.camera.aim, s.camera.aimLeft = e.Pos, e.Seconds
	}
	if def := s.bundle.Content.Effects.Get(effect); def != nil {
		if burnt && !isGrand(def) {
			def = &data.Effect{Sound: def.Sound}
		}
		s.start(def, at, victim, play)
	}
}

func isGrand(def *data.Effect) bool { return def.Shake > 0 || def.Flash.A > 0 || def.Banner != "" }

// earshot is how far from the camera an effect is still seen or heard.
const earshot = data.ViewWidth

func (s *Scene) start(def *data.Effect, at vec.V, victim *look, play func(string)) {
	e := &s.effects
	if !at.Within(s.camera.pos, earshot) || (e.started >= maxStarted && !isGrand(def)) || e.started >= 2*maxStarted {
		return
	}
	e.started++
	play(def.Sound)
	s.camera.startShake(def.Shake, def.Seconds)
	if def.Flash.A > 0 && s.bundle.Content.Settings.Flashes {
		e.flash, e.flashing = def.Flash, life{span: def.Seconds}
	}
	if def.Sprite.Sheet != "" && def.Seconds > 0 {
		e.flourishes = append(dropOldest(e.flourishes, maxFlourishes-1), flourish{life{span: def.Seconds}, at, &def.Sprite})
	}

	burst, colors := &def.Particles, def.Particles.Colors
	if len(colors) == 0 && victim != nil {
		colors = victim.palette()
	}
	count := min(burst.Count, s.feel.MaxParticles-e.newParticles)
	e.newParticles += count
	for range count {
		p := particle{
			life: life{span: burst.Seconds * s.dice.Between(0.5, 1)}, pos: at,
			gravity: burst.Gravity, size: burst.Size, glow: burst.Glow, color: white,
			velocity: vec.Polar(s.dice.Between(0, vec.Turn), burst.Speed*s.dice.Between(0.25, 1)),
		}
		if len(colors) > 0 {
			p.color = colors[s.dice.Index(len(colors))]
		}
		e.particles = append(e.particles, p)
	}
}

func (s *Scene) addNumber(e *game.Event, color data.Color) {
	rules, pools := &s.feel.Numbers, &s.effects
	full := pools.newNumbers >= rules.Max || pools.started >= maxStarted
	if !s.bundle.Content.Settings.DamageNumbers || full || !e.Pos.Within(s.camera.pos, earshot) {
		return
	}
	crowds := func(n number) bool { return n.share() < 0.5 && n.pos.Within(e.Pos, rules.Spacing) }
	if color == rules.Color && slices.ContainsFunc(pools.numbers, crowds) {
		return
	}
	const scatter = 10
	at := e.Pos.Add(vec.Polar(s.dice.Between(0, vec.Turn), scatter))
	text := strconv.FormatFloat(math.Ceil(e.Amount), 'g', 7, 64)
	pools.numbers = append(pools.numbers, number{life{span: rules.Seconds}, at, text, color})
	pools.newNumbers++
}

func (s *Scene) drawParticles(glowing bool) {
	for i := range s.effects.particles {
		if p := &s.effects.particles[i]; p.glow == glowing && p.span > 0 {
			at, size := s.onCanvas(p.pos.Sub(p.velocity.Scale(s.lateness()))), max(round(p.size*(1-p.share()/2)), 1)
			s.fill(at.X, at.Y, size, size, gfx.Faded(p.color, min(3*(1-p.share()), 1)))
		}
	}
}

func (s *Scene) drawFlourishes() {
	for _, f := range s.effects.flourishes {
		if l := s.look(f.sprite, nil); l != nil {
			frame := l.once(f.share())
			color := gfx.Faded(l.tint, s.bundle.Content.Settings.EffectOpacity)
			s.batch.Turned(frame, s.onCanvas(f.pos), vec.V{X: 1}, frame.W*l.scale, frame.H*l.scale, color)
		}
	}
}

func (s *Scene) drawNumbers() {
	rules := &s.feel.Numbers
	for _, n := range s.effects.numbers {
		left := 1 - max(n.age-s.lateness(), 0)/n.span
		at := s.onCanvas(n.pos.Sub(vec.V{Y: rules.Rise * (1 - left*left)}))
		opacity := min(4*left, 1)
		s.write(n.text, at, gfx.Faded(n.color, opacity), gfx.Faded(rules.Outline, opacity))
	}
}

// write draws a few small characters that stand on a pixel.
func (s *Scene) write(text string, at vec.V, color, outline data.Color) {
	face := font.Small.In(s.bundle.Fonts, 1)
	s.batch.Text(s.atlas, face, text, at.X-float32(face.Width(text)/2), at.Y-float32(face.LineHeight), 1, color, outline)
}

func (s *Scene) drawFlash() {
	if f := s.effects.flashing; f.age < f.span {
		s.fill(0, 0, s.width, s.height, gfx.Faded(s.effects.flash, 1-f.share()))
	}
}
