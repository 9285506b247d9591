package ui

import (
	"duskward/internal/game"
	"duskward/internal/play/progress"
	"duskward/internal/ui/widget"
)

// command is what a button's action does. It returns an order for the world, or none.
type command func(a *App, button *widget.Box) game.Order

// commands has an entry for each of data.Commands.
var commands map[string]command

func init() { // not an initialiser, since commands lead back to the screens that press them
	commands = map[string]command{
		"play":     plainly(func(a *App, _ *widget.Box) { a.playAgain() }),
		"continue": plainly(func(a *App, _ *widget.Box) { a.resume() }),
		"back":     plainly(func(a *App, _ *widget.Box) { a.back() }),
		"open":     plainly(func(a *App, b *widget.Box) { a.open(b.Screen) }),
		"title": plainly(func(a *App, _ *widget.Box) {
			a.endSession()
			a.stack = nil
		}),
		"quit":        plainly(func(a *App, _ *widget.Box) { a.Quit = true }),
		"pause":       plainly(func(a *App, _ *widget.Box) { a.pause() }),
		"diagnostics": plainly(func(a *App, _ *widget.Box) { a.diagnosing = !a.diagnosing }),
		"read":        plainly(func(*App, *widget.Box) {}),

		"dash":     click(game.ButtonDash),
		"ability":  click(game.ButtonAbility),
		"interact": click(game.ButtonInteract),
		"choose":   order(game.Choose),
		"use_item": order(game.UseItem),
		"craft":    order(game.Craft),
		"reroll":   order(game.Reroll),
		"skip":     order(game.Skip),
		"banish":   order(game.Banish),
		"stay":     order(game.Stay),
		"give_up":  order(game.GiveUp),
		"signal": func(_ *App, b *widget.Box) game.Order {
			if b.Signal != "" {
				return game.Order{Verb: game.Signal, Name: b.Signal}
			}
			return game.Order{Verb: game.Signal, Name: b.Scope.Text("button")}
		},

		"pick":           plainly(func(a *App, b *widget.Box) { a.pick(b.Scope) }),
		"buy":            plainly(func(a *App, b *widget.Box) { a.buy(b.Scope.Text("id")) }),
		"refund":         plainly(func(a *App, _ *widget.Box) { a.changeProfile(progress.Refund) }),
		"rebind":         plainly(func(a *App, b *widget.Box) { a.rebinding = timedText{b.Scope.Text("id"), rebindFrames} }),
		"reset_bindings": plainly(func(a *App, _ *widget.Box) { a.resetBindings() }),

		"edit":         plainly((*App).edit),
		"without_mods": plainly(func(a *App, _ *widget.Box) { a.goWithoutMods() }),

		"unpack":         plainly(func(a *App, _ *widget.Box) { a.unpack() }),
		"review_plugin":  plainly(func(a *App, b *widget.Box) { a.reviewPlugin(b.Scope.Text("id")) }),
		"trust_plugin":   plainly(func(a *App, _ *widget.Box) { a.trustPlugin() }),
		"untrust_plugin": plainly(func(a *App, b *widget.Box) { a.untrustPlugin(b.Scope.Text("id")) }),

		"select_mod": plainly(func(a *App, b *widget.Box) { a.modsPage.selected = b.Scope.Text("key") }),
		"toggle_mod": plainly(func(a *App, b *widget.Box) { a.toggleMod(b.Scope) }),
		"raise_mod":  plainly(func(a *App, b *widget.Box) { a.moveMod(b.Scope.Text("id"), -1) }),
		"lower_mod":  plainly(func(a *App, b *widget.Box) { a.moveMod(b.Scope.Text("id"), 1) }),
		"less":       plainly(func(a *App, b *widget.Box) { a.adjust(b.Scope, -1) }),
		"more":       plainly(func(a *App, b *widget.Box) { a.adjust(b.Scope, 1) }),
	}
}

// plainly is a command that gives no order.
func plainly(do func(*App, *widget.Box)) command {
	return func(a *App, button *widget.Box) game.Order {
		do(a, button)
		return game.Order{}
	}
}

// order is a command about the list element that its button is repeated for.
func order(verb game.Verb) command {
	return func(_ *App, button *widget.Box) game.Order {
		return game.Order{Verb: verb, Name: button.Scope.Text("id"), Index: int(button.Scope.Number("index"))}
	}
}

// click lets the mouse press one of the first player's buttons.
func click(button game.Buttons) command {
	return plainly(func(a *App, _ *widget.Box) {
		if a.session != nil {
			a.session.clicked |= button
		}
	})
}

// playAgain begins a run of what is picked, or like the one that has just ended, with a new seed.
func (a *App) playAgain() {
	launch := Launch{Setup: a.setup(), Replaces: true}
	var seats []int
	if s := a.session; s != nil {
		last := s.World.Setup
		launch.Setup.Stage, launch.Setup.Difficulty, launch.Setup.Characters, seats = last.Stage, last.Difficulty, last.Characters, s.seats
		launch.Replaces = s.release != nil // only its own save
	}
	if err := a.Play(launch); err == nil {
		a.session.seats = seats
	}
}
