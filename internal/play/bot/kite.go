package bot

import (
	"duskward/internal/data"
	"duskward/internal/game"
	"duskward/internal/game/vec"
)

// kite keeps out of reach and gathers what drops, about as well as a new player. Its numbers are
// its skill, not the game's rules.
type kite struct {
	enemies []game.Target
	threats []threat
}

// threat is a circle to keep out of, where it will soon be.
type threat struct {
	pos            vec.V
	radius, weight float32
}

const (
	thinkEvery = 6 // ticks: its reaction time
	directions = 12
	lookAhead  = 0.3 // seconds
	sight      = 300
	comfort    = 70 // the gap that it likes between itself and a threat
	maxThreats = 200

	shotWeight, blastWeight = 2, 4
	greed, habit, homing    = 0.22, 0.04, 0.6
	panicAt, crowdedAt      = 1.6, 14
)

var compass = func() (all [directions]vec.V) {
	for i := range all {
		all[i] = vec.Polar(float32(i)/directions*vec.Turn, 1)
	}
	return all
}()

func (k *kite) Play(w *game.World, p *game.Player) game.Input {
	if w.Tick%thinkEvery != 0 {
		return game.Input{MoveX: p.Input.MoveX, MoveY: p.Input.MoveY}
	}
	k.look(w, p)
	wish := k.wish(w, p).Add(p.Input.Move().Scale(habit))
	stride := float32(p.Stats.MoveSpeed) * lookAhead

	var best vec.V
	leastDanger := k.danger(p, p.Pos)
	bestScore := -leastDanger
	for _, direction := range compass {
		to := p.Pos.Add(direction.Scale(stride))
		if !w.CanStand(to, p.Radius()) {
			continue
		}
		danger := (k.danger(p, to) + k.danger(p, p.Pos.Add(direction.Scale(stride/2)))) / 2
		if score := direction.Dot(wish) - danger; score > bestScore {
			best, bestScore, leastDanger = direction, score, danger
		}
	}

	var in game.Input
	in.SetMove(best)
	if leastDanger > panicAt && best != (vec.V{}) {
		in.Buttons |= game.ButtonDash
	}
	if k.enemies = w.EnemiesNear(k.enemies[:0], p.Pos, 2*comfort); len(k.enemies) >= crowdedAt {
		in.Buttons |= game.ButtonAbility
	}
	return in
}

func (k *kite) look(w *game.World, p *game.Player) {
	k.threats = k.threats[:0]
	for radius := float32(sight); ; radius /= 2 {
		if k.enemies = w.EnemiesNear(k.enemies[:0], p.Pos, radius); len(k.enemies) <= maxThreats || radius < comfort {
			break
		}
	}
	ahead := func(pos, last vec.V) vec.V { return pos.Add(pos.Sub(last).Scale(lookAhead / 2 * game.TicksPerSecond)) }
	for _, e := range k.enemies[:min(len(k.enemies), maxThreats)] {
		k.threats = append(k.threats, threat{ahead(e.Pos, e.Last), e.Radius, 1})
	}
	w.EachShot(func(body *game.Body, shot *game.Shot, _ *data.Weapon) {
		switch {
		case !shot.Hostile || !body.Pos.Within(p.Pos, sight+body.Radius):
		case shot.Motion != game.Blasting:
			k.threats = append(k.threats, threat{ahead(body.Pos, body.Last), body.Radius, shotWeight})
		case shot.Age <= shot.Delay:
			k.threats = append(k.threats, threat{body.Pos, body.Radius, blastWeight})
		}
	})
}

func (k *kite) danger(p *game.Player, at vec.V) (sum float32) {
	own := p.Radius()
	for _, t := range k.threats {
		if closeness := 1 - (t.pos.Sub(at).Len()-t.radius-own)/comfort; closeness > 0 {
			sum += t.weight * closeness * closeness
		}
	}
	return sum
}

// wish is where it would go if nothing threatened: to the best pickup, and away from the edge.
func (k *kite) wish(w *game.World, p *game.Player) vec.V {
	var best vec.V
	var bestWorth float32
	w.EachPickup(func(body *game.Body, pickup *game.Pickup, def *data.Item) {
		to := body.Pos.Sub(p.Pos)
		worth := vec.Sqrt(float32(pickup.Amount)) / (to.Len() + comfort)
		if !def.Magnetic {
			worth *= 3
		}
		if pickup.Bound == 0 && worth > bestWorth && len(def.OnPickup) > 0 {
			best, bestWorth = to.Unit(), worth
		}
	})
	wish := best.Scale(greed)
	if size := w.Stage().Size; size[0] > 0 {
		outward := vec.V{X: 2 * p.Pos.X / size[0], Y: 2 * p.Pos.Y / size[1]}
		wish = wish.Sub(outward.Scale(homing * outward.Len2() * outward.Len2()))
	}
	return wish
}
