package bot

import (
	"duskward/internal/game"
	"duskward/internal/game/vec"
)

// kite keeps out of reach and gathers what drops, about as well as a new player. Of light it knows only that the last
// beacon must burn. Its numbers are its skill, not the game's rules. Its fields are only room to work in.
type kite struct {
	aimless
	enemies []game.Target
	threats []threat
	path    []vec.V
	// thirst is how much more it now wants oil than a gem.
	thirst float32
}

const (
	thinkEvery = 6 // ticks: its reaction time
	directions = 12
	lookAhead  = 0.3 // seconds
	comfort    = 70  // the gap that it likes between itself and a threat

	greed, habit       = 0.22, 0.04
	deadEnd            = 0.25 // how much it dislikes running at a wall with the horde behind it
	panicAt, crowdedAt = 1.6, 14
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
	in, _ := k.steer(w, p, k.wish(w, p, dawnGoal(w, p)))
	return in
}

// steer follows a wish as far as is safe, and uses what a player has. It also returns the danger that lies ahead.
func (k *kite) steer(w *game.World, p *game.Player, wish vec.V) (in game.Input, danger float32) {
	k.look(w, p)
	way, danger := k.chooseWay(w, p, wish)
	in.SetMove(way)
	if danger > panicAt && way != (vec.V{}) {
		in.Buttons |= game.ButtonDash
	}
	k.enemies = w.EnemiesNear(k.enemies[:0], p.Pos, 3*comfort)
	crowded := len(k.enemies) >= crowdedAt
	if crowded || danger > panicAt {
		in.Buttons |= game.ButtonAbility
	}
	in.Order = rummage(w, p, crowded)
	return in, danger
}

// chooseWay returns the direction to walk in, which may be none, and the danger that lies that way.
func (k *kite) chooseWay(w *game.World, p *game.Player, wish vec.V) (way vec.V, danger float32) {
	wish = wish.Scale(greed).Add(p.Input.Move().Scale(habit))
	stride := float32(p.Stats.MoveSpeed) * lookAhead
	danger = k.danger(p, p.Pos)
	pressed, bestScore := min(danger, 1), -danger
	for _, direction := range compass {
		free := room(w, p, direction, stride)
		if free == 0 {
			continue
		}
		step := direction.Scale(min(free, 1) * stride)
		there := float32((k.danger(p, p.Pos.Add(step)) + k.danger(p, p.Pos.Add(step.Scale(0.5)))) / 2)
		if score := direction.Dot(wish) - there - float32(pressed*deadEnd*(1-free/farStrides)); score > bestScore {
			way, bestScore, danger = direction, score, there
		}
	}
	return way, danger
}

// farStrides is how far ahead it notices walls.
const farStrides = 3

// room returns how many strides a player can take in a direction, up to farStrides.
func room(w *game.World, p *game.Player, direction vec.V, stride float32) float32 {
	// Half its width, since a player slides along a wall that they only graze.
	const probe, girth = 0.25, 0.5
	var free float32
	for free < farStrides && w.CanStand(p.Pos.Add(direction.Scale((free+probe)*stride)), p.Radius()*girth) {
		free += probe
	}
	return free
}
