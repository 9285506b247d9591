package play

import (
	"errors"
	"math"

	"duskward/internal/data/diag"
	"duskward/internal/game"
	"duskward/internal/mods/script"
	"duskward/internal/play/bot"
)

// maxWaiting is how many choices in a row a bot makes before it gives up on time ever passing.
const maxWaiting = 20_000

// ErrStuck says that content kept a bot in dialogue or cards for ever.
var ErrStuck = errors.New("the run never got past a dialogue or a choice of cards")

// Autoplay lets a bot play every player for some seconds, or with a negative number to the end.
func (r *Run) Autoplay(player bot.Bot, seconds float64) error {
	until := math.MaxInt
	if seconds >= 0 {
		until = r.World.Tick + int(game.Ticks(seconds))
	}
	var inputs []game.Input
	for waited := 0; !r.Over() && r.World.Tick < until; {
		waited++
		if !r.World.Waiting() {
			waited = 0
		} else if waited > maxWaiting {
			return ErrStuck
		}
		inputs = bot.Inputs(player, r.World, inputs[:0])
		r.Step(inputs)
	}
	return nil
}

// Summary is how a run has gone.
type Summary struct {
	Seed      uint64             `json:"seed"`
	Seconds   float64            `json:"seconds"`
	Outcome   game.Outcome       `json:"outcome"`
	Hour      int                `json:"hour"`
	Level     int                `json:"level"`
	Kills     int                `json:"kills"`
	Gold      int                `json:"gold"`
	Score     int                `json:"score"`
	Alive     int                `json:"alive"`
	PeakAlive int                `json:"peak_alive"`
	Spawned   map[string]int     `json:"spawned"`
	Damage    map[string]float64 `json:"damage"`
	Picks     []Pick             `json:"picks"`
	Hooks     []script.HookWork  `json:"hooks"`
	Errors    int                `json:"errors"`
	Hash      string             `json:"hash"`
}

// Pick is a step of a build.
type Pick struct {
	Seconds float64       `json:"seconds"`
	ID      string        `json:"id"`
	Kind    game.PickKind `json:"kind"`
}

func secondsAt(tick int) float64 { return math.Round(float64(tick)/game.TicksPerSecond*1000) / 1000 }

// Summary sums the run up. Its level is the highest of any player.
func (r *Run) Summary() Summary {
	w := r.World
	s := Summary{
		Seed: w.Setup.Seed, Seconds: secondsAt(w.Tick), Outcome: w.Outcome, Hour: w.Clock.Hour,
		Kills: w.Kills, Gold: int(w.Gold), Alive: w.Count(game.ClassEnemy), Spawned: w.Spawned, Damage: map[string]float64{},
		PeakAlive: w.PeakAlive, Score: int(w.Score().Total), Hooks: r.Scripts.HookWork(), Hash: r.Hash(),
	}
	s.Errors = r.Problems().Count(diag.Error)
	s.Picks = make([]Pick, len(w.Picks))
	for i, pick := range w.Picks {
		s.Picks[i] = Pick{secondsAt(pick.Tick), pick.ID, pick.Kind}
	}
	for weapon, damage := range w.Damage {
		s.Damage[weapon] = math.Round(damage*100) / 100
	}
	for _, p := range w.Players {
		s.Level = max(s.Level, p.Level)
	}
	return s
}
