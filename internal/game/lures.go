package game

import (
	"cmp"
	"math"
	"slices"

	"duskward/internal/game/nav"
	"duskward/internal/game/vec"
)

// MaxLures bounds the lights that draw enemies, besides the players'. Past it, those nearest to the view do.
const MaxLures = 16

// lure is a place that enemies of one taste may make for.
type lure struct {
	pos vec.V
	// Of those whose reach it is in, an enemy takes that with the least of weight × distance. Both are squared.
	weight, reach float32
	flow          *nav.Flow
	// prey is set for a player, who alone is worth a charge.
	prey bool
}

// tastes are the values of an enemy's drawn_to.
var tastes = [...]string{"nearest", "brightest", "lamps", "players"}

const (
	anywhere = math.MaxFloat32
	// lastResort is a weight that loses to every light.
	lastResort = 1e20
)

// lures follows from the players and the light field.
type lures struct {
	byTaste [len(tastes)][]lure
	lamps   []Light
	// Each place keeps to one flow, which does little while its target stays where it is.
	playerFlows, seenFlows [MaxPlayers]nav.Flow
	lampFlows              [MaxLures]nav.Flow
}

// Hidden reports whether enemies have lost sight of a player.
func (p *Player) Hidden() bool { return p.Stats.Lure <= 0 }

func (w *World) leaveScent(p *Player) {
	p.Unseen++
	if scent := Ticks(w.content.Spawning.ScentSeconds); !p.Hidden() || (scent > 0 && p.Unseen >= scent) {
		p.Seen, p.Unseen = p.Pos, 0
	}
}

// aimHorde notes all that enemies may be drawn to, and the ways there round the walls.
func (w *World) aimHorde() {
	w.noteLures()
	for _, lures := range w.lures.byTaste {
		for i := range lures {
			w.aimFlow(&lures[i])
		}
	}
}

// aimFlow looks at every wall if its place has moved, which is far more than a script's call pays for.
func (w *World) aimFlow(l *lure) {
	l.flow.Radius = wallRadius
	l.flow.Aim(w.walls(), []vec.V{l.pos})
}

// noteLures is aimHorde without the ways.
func (w *World) noteLures() {
	l, rules := &w.lures, &w.content.Spawning
	for i := range l.byTaste {
		l.byTaste[i] = l.byTaste[i][:0]
	}
	add := func(at vec.V, prey bool, flow *nav.Flow, weights, reaches [len(tastes)]float32) {
		for i, reach := range reaches {
			if reach > 0 {
				l.byTaste[i] = append(l.byTaste[i], lure{at, weights[i], reach, flow, prey})
			}
		}
	}
	for i, p := range w.Players {
		switch notice := rules.NoticeRange * rules.NoticeRange; {
		case p.Down:
		case p.Hidden():
			add(p.Pos, true, &l.playerFlows[i], [...]float32{0, 0, 0, 1}, [...]float32{notice, notice, notice, anywhere})
			add(p.Seen, false, &l.seenFlows[i], [...]float32{lastResort, lastResort, lastResort, 0},
				[...]float32{anywhere, anywhere, anywhere, 0})
		default:
			near, bright := weightsOf(float32(p.Stats.Lure), w.LightOf(p.ID, &p.def.Light).Radius)
			add(p.Pos, true, &l.playerFlows[i], [...]float32{near, bright, lastResort / 2, 1},
				[...]float32{anywhere, anywhere, anywhere, anywhere})
		}
	}
	w.budget.charge(len(w.Lights()) / 4)
	for i, lamp := range w.lamps() {
		near, bright := weightsOf(lamp.Lure, lamp.Radius)
		reach := rules.LureRange * rules.LureRange
		add(lamp.Pos, false, &l.lampFlows[i], [...]float32{near, bright, 1, 0}, [...]float32{reach, reach, reach, 0})
	}
}

// weightsOf returns a light's weight for those who go by its lure, and for those who go by its size.
// For the latter, one that is twice as wide wins from four times as far.
func weightsOf(lure, radius float32) (near, bright float32) {
	lure, radius = max(lure, 1e-4), max(radius, 1)
	return 1 / (lure * lure), 1 / (radius * radius * radius * radius)
}

// lamps returns the lights that lure, other than the players'.
func (w *World) lamps() []Light {
	l := &w.lures
	l.lamps = l.lamps[:0]
	for _, light := range w.Lights() {
		if light.Lure > 0 && w.Player(light.ID) == nil {
			l.lamps = append(l.lamps, light)
		}
	}
	if len(l.lamps) > MaxLures {
		w.budget.charge(len(l.lamps))
		centre := w.ViewCentre()
		slices.SortStableFunc(l.lamps, func(a, b Light) int { return cmp.Compare(a.Pos.Sub(centre).Len2(), b.Pos.Sub(centre).Len2()) })
		l.lamps = l.lamps[:MaxLures]
	}
	return l.lamps
}

// finish makes the flows safe to follow on many threads.
func (l *lures) finish() {
	for _, lures := range l.byTaste {
		for _, lure := range lures {
			lure.flow.Finish()
		}
	}
}

func (l *lures) of(taste string) []lure { return l.byTaste[max(slices.Index(tastes[:], taste), 0)] }

// strongest returns the lure that an enemy at a place makes for, or nil.
func strongest(lures []lure, from vec.V) (chosen *lure) {
	least := float32(math.MaxFloat32)
	for i := range lures {
		l := &lures[i]
		if distance := l.pos.Sub(from).Len2(); distance <= l.reach && distance*l.weight < least {
			chosen, least = l, distance*l.weight
		}
	}
	return chosen
}

// DrawnTo returns the place that an enemy makes for. It reports false if it is no enemy, or all players are down.
func (w *World) DrawnTo(id ID) (vec.V, bool) {
	body, _, def := w.enemy(id)
	if body == nil {
		return vec.V{}, false
	}
	w.noteLures()
	if l := strongest(w.lures.of(def.DrawnTo), body.Pos); l != nil {
		return l.pos, true
	}
	return vec.V{}, false
}

// notices reports whether an attacker knows where a target is.
func (w *World) notices(a *Attack, target ID) bool {
	p := w.Player(target)
	if p == nil || !p.Hidden() || p.Pos.Within(a.From, w.content.Spawning.NoticeRange) {
		return true
	}
	_, _, def := w.enemy(a.Owner)
	return def == nil || def.DrawnTo == "players"
}
