package bot

import (
	"duskward/internal/data"
	"duskward/internal/game"
	"duskward/internal/game/vec"
)

// threat is a circle to keep out of, where it will soon be. A beam or a charge draws it out along a lane.
type threat struct {
	pos, lane      vec.V
	radius, weight float32
}

const (
	sight      = 220
	maxThreats = 200

	shotWeight, blastWeight = 2, 4
)

// look gathers the threats to a player.
func (k *kite) look(w *game.World, p *game.Player) {
	k.threats = k.threats[:0]
	for radius := float32(sight); ; radius /= 2 {
		k.enemies = w.EnemiesNear(k.enemies[:0], p.Pos, radius)
		if len(k.enemies) <= maxThreats || radius < comfort {
			break
		}
	}
	var berth float32 // one who hides keeps out of notice
	if p.Hidden() {
		berth = w.Content().Spawning.NoticeRange / 2
	}
	for _, e := range k.enemies[:min(len(k.enemies), maxThreats)] {
		k.threats = append(k.threats, threat{pos: ahead(e.Pos, e.Last), radius: e.Radius + berth, weight: 1})
	}
	w.EachEnemy(func(body *game.Body, _ *game.Health, state *game.AIState, def *data.Enemy) {
		if state.Phase != game.WindingUp {
			return
		}
		if ai, charges := w.AIOf(body, def).Params.(*data.Charge); charges {
			k.notice(p, threat{body.Pos, state.Heading.Scale(ai.Distance), body.Radius, 1})
		}
	})
	w.EachShot(func(body *game.Body, shot *game.Shot, _ *data.Weapon) {
		switch {
		case !shot.Hostile:
		case !shot.IsArea():
			k.notice(p, threat{pos: ahead(body.Pos, body.Last), radius: body.Radius, weight: shotWeight})
		case shot.Age <= shot.Delay || shot.Every > 0:
			k.notice(p, threat{body.Pos, shot.Heading.Scale(shot.Length), body.Radius, blastWeight})
		}
	})
}

func (k *kite) notice(p *game.Player, t threat) {
	if t.gap(p.Pos) < sight {
		k.threats = append(k.threats, t)
	}
}

func ahead(pos, last vec.V) vec.V {
	return pos.Add(pos.Sub(last).Scale(lookAhead / 2 * game.TicksPerSecond))
}

// gap returns how far a place is from the threat's edge. Inside, it is below 0.
func (t *threat) gap(at vec.V) float32 {
	if t.lane == (vec.V{}) {
		return t.pos.Sub(at).Len() - t.radius
	}
	return vec.Sqrt(vec.ToSegment(at, t.pos, t.pos.Add(t.lane))) - t.radius
}

func (k *kite) danger(p *game.Player, at vec.V) (sum float32) {
	own := p.Radius()
	for i := range k.threats {
		t := &k.threats[i]
		if closeness := 1 - (t.gap(at)-own)/comfort; closeness > 0 {
			sum += float32(t.weight * closeness * closeness)
		}
	}
	return sum
}
