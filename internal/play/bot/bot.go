// Package bot plays the game, for balance and for tests. A bot remembers nothing: its input follows
// from the world alone, so it plays a resumed run as it would have played the unbroken one.
package bot

import (
	"duskward/internal/game"
	"duskward/internal/game/rng"
)

// Bot decides one player's input while time passes.
type Bot interface {
	Play(w *game.World, p *game.Player) game.Input
}

// Names lists the bots.
var Names = []string{"idle", "kite"}

// Best names the one that plays best.
const Best = "kite"

// New returns a bot of this name, or nil.
func New(name string) Bot {
	switch name {
	case "idle":
		return idle{}
	case "kite":
		return &kite{}
	}
	return nil
}

// idle stands still.
type idle struct{}

func (idle) Play(*game.World, *game.Player) game.Input { return game.Input{} }

// Inputs appends an input for each player. Every bot makes the same choices.
func Inputs(b Bot, w *game.World, inputs []game.Input) []game.Input {
	for _, p := range w.Players {
		var in game.Input
		switch {
		case len(p.Cards) > 0:
			in.Order = game.Order{Verb: game.Choose, Index: pickCard(w, p)}
		case w.Talk != nil:
			in.Order = game.Order{Verb: game.Choose, Index: pickAnswer(w)}
		case !p.Down && !w.Waiting():
			in = b.Play(w, p)
		}
		inputs = append(inputs, in)
	}
	return inputs
}

// pickCard takes any evolution, a weapon on two levels of three, and else the first upgrade.
func pickCard(w *game.World, p *game.Player) int {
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

// pickAnswer picks by chance, so that no dialogue with a way out holds it for long.
func pickAnswer(w *game.World) int {
	offered, first := w.RelicsOnOffer()
	dice := rng.Source(uint64(w.Random) + uint64(w.Talk.Turns))
	return dice.Index(first + len(offered))
}
