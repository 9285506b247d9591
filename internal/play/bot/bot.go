// Package bot plays the game, for balance and for tests. A bot remembers nothing: its input follows
// from the world alone, so it plays a resumed run as it would have played the unbroken one.
package bot

import (
	"duskward/internal/game"
	"duskward/internal/game/rng"
)

// Bot decides what one player does.
type Bot interface {
	// Play gives their input while time passes.
	Play(w *game.World, p *game.Player) game.Input
	// Card and Answer give the index of their choice.
	Card(w *game.World, p *game.Player) int
	Answer(w *game.World) int
}

// Names lists the bots.
var Names = []string{"idle", "kite", "keeper"}

// Usual names the one that plays where none is asked for.
const Usual = "kite"

// New returns a bot of this name, or nil.
func New(name string) Bot {
	switch name {
	case "idle":
		return idle{}
	case "kite":
		return &kite{}
	case "keeper":
		return &keeper{}
	}
	return nil
}

// idle stands still.
type idle struct{ aimless }

func (idle) Play(*game.World, *game.Player) game.Input { return game.Input{} }

// Inputs appends an input for each player.
func Inputs(b Bot, w *game.World, inputs []game.Input) []game.Input {
	for _, p := range w.Players {
		var in game.Input
		switch {
		case len(p.Cards) > 0:
			in.Order = game.Order{Verb: game.Choose, Index: b.Card(w, p)}
		case w.Talk != nil:
			in.Order = game.Order{Verb: game.Choose, Index: b.Answer(w)}
		case !p.Down && !w.Waiting():
			in = b.Play(w, p)
		}
		inputs = append(inputs, in)
	}
	return inputs
}

// aimless chooses without a plan.
type aimless struct{}

// Card takes any evolution, a weapon on two levels of three, and else the first upgrade.
func (aimless) Card(w *game.World, p *game.Player) int {
	if w.Evolving(p, p.Cards[0].ID) != nil {
		return 0
	}
	wanted := game.WeaponCard
	if (p.Level-p.Owed)%3 == 0 {
		wanted = game.UpgradeCard
	}
	for i, card := range p.Cards {
		if card.Kind == wanted {
			return i
		}
	}
	return 0
}

// Answer picks by chance, so that no dialogue with a way out holds it for long.
func (aimless) Answer(w *game.World) int {
	offered, first := w.RelicsOnOffer()
	dice := rng.Source(uint64(w.Random) + uint64(w.Talk.Turns))
	return dice.Index(first + len(offered))
}
