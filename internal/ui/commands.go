package ui

import (
	"cmp"
	"slices"

	"duskward/internal/game"
	"duskward/internal/mods"
	"duskward/internal/play"
	"duskward/internal/play/progress"
	"duskward/internal/ui/widget"
)

// Command declares something that a button can do. Content can put any button on any screen, so do must be
// safe with or without a run, and whatever values the button sees.
type Command struct {
	Name, Doc string
	// needs names the value of a list element without which it does nothing.
	needs string
	do    handler
}

// handler returns an order for the world, or none.
type handler func(a *App, button *widget.Box) game.Order

// Commands lists what a widget's action can be. "Its element" is the one of a list that the button is repeated for.
var Commands []Command

func commandList() []Command {
	return []Command{
		{"play", "Begins a run of what is picked or, during or after a run, another like it.", "", plainly((*App).playAgain)},
		{"play_daily", "Begins the night of `daily`, if no run is on.", "", plainly((*App).playDaily)},
		{"back", "Closes the screen.", "", plainly(func(a *App) { a.back() })},
		{"open", "Opens the widget's `screen`.", "", withButton(func(a *App, b *widget.Box) { a.open(b.Screen) })},
		{"title", "Leaves the run, if there is one, for the title screen, and opens the widget's `screen` if it has one.", "",
			withButton(func(a *App, b *widget.Box) { a.leaveFor(b.Screen) })},
		{"listen", "Has its element of `guests` say the next thing.", "is_guest", withText("id", (*App).listen)},
		{"play_seed", "Begins its element of `past_runs` again, with the same seed.", "run", withText("run", (*App).playSeed)},
		{"quit", "Closes the game.", "", plainly(func(a *App) { a.Quit = true })},
		{"pause", "Pauses the run.", "", plainly((*App).pause)},
		{"dash", "Presses the first player's dash button.", "", click(game.ButtonDash)},
		{"ability", "Presses the first player's ability button.", "", click(game.ButtonAbility)},
		{"interact", "Presses the first player's button to talk or use.", "", click(game.ButtonInteract)},
		{"choose", "Takes its element of `cards`, or of a line's `choices`.", "", order(game.Choose)},
		{"use_item", "Uses its element of `inventory`, or of a player's `quick`.", "id", order(game.UseItem)},
		{"craft", "Makes its element of `recipes`.", "id", order(game.Craft)},
		{"signal", "Calls the `game.ui.button` that the widget's `signal` names, or else its element's `button`.", "", signal},
		{"diagnostics", "Shows or hides the overlay of mistakes and costs.", "", plainly(func(a *App) { a.diagnosing = !a.diagnosing })},
		{"select_mod", "Selects its element of `mods`.", "is_mod_row",
			withText("key", func(a *App, key string) { a.modsPage.selected = key })},
		{"toggle_mod", "Switches its mod on or off.", "is_mod_row", withButton((*App).switchMod)},
		{"raise_mod", "Moves its mod earlier in the load order.", "is_mod_row",
			withText("id", func(a *App, id string) { a.moveMod(id, -1) })},
		{"lower_mod", "Moves its mod later in the load order.", "is_mod_row", withText("id", func(a *App, id string) { a.moveMod(id, 1) })},
		{"less", "Turns its element of `options` down, or to the choice before.", "option", adjust(-1)},
		{"more", "Turns its element of `options` up, or to the next choice.", "option", adjust(1)},
		{"read", "Does nothing, but lets the widget take the focus, so that a list can be scrolled and read.", "", plainly(func(*App) {})},
		{"continue", "Resumes the suspended run.", "", plainly((*App).resume)},
		{"give_up", "Ends the run as a defeat.", "", order(game.GiveUp)},
		{"join", "On the screen join, lets another player in as its element of `characters`.", "id", withText("id", (*App).join)},
		{"stay", "Goes on past dawn, after a win.", "", order(game.Stay)},
		{"reroll", "Draws the cards anew.", "", order(game.Reroll)},
		{"skip", "Passes the cards over.", "", order(game.Skip)},
		{"banish", "Puts its element of `cards` away for the run.", "", order(game.Banish)},
		{"pick", "Picks its element of `characters`, `stages`, `difficulties`, `ladder`, `achievement_groups`, `slots` or `shelves`.",
			"group", withButton((*App).pick)},
		{"pick_mode", "Opens the widget's `screen` in its element of `modes`.", "is_mode", withButton((*App).pickMode)},
		{"start_asked", "On the screen new_run, begins the run that a script has asked for.", "", plainly((*App).confirmAsked)},
		{"buy", "Buys a level of its element of `wares`.", "id", withText("id", (*App).buy)},
		{"refund", "Gives back all that was paid in the shop.", "", plainly(func(a *App) { a.slot.Change(progress.Refund) })},
		{"rebind", "Waits for a new key or button for its element of `bindings`.", "id", withText("id", (*App).rebind)},
		{"reset_bindings", "Drops the player's own bindings.", "", plainly((*App).resetBindings)},
		{"unpack", "Unpacks the base game for editing, and opens the folder. In a browser it opens the workshop.", "", plainly((*App).unpack)},
		{"review_plugin", "Opens the screen that asks about its mod's plugin.", "is_mod_row", withText("id", (*App).reviewPlugin)},
		{"trust_plugin", "On that screen, trusts the plugin's key.", "", plainly((*App).trustPlugin)},
		{"untrust_plugin", "Takes back the trust in its mod's plugin.", "is_mod_row", withText("id", (*App).untrustPlugin)},
		{"edit", "Does what the widget's `signal` names in the live editor.", "", withButton(func(a *App, b *widget.Box) {
			a.editing.press(b)
		})},
		{"without_mods", "Goes on with no mod loaded, as after a crash.", "", plainly(func(a *App) {
			a.goWithoutMods()
			a.droppedMods = true
		})},
		{"keep_mods_off", "Makes the mods that are off in this launch stay off.", "", plainly((*App).keepModsOff)},
	}
}

// carryOut does what a button's action says.
func (a *App) carryOut(button *widget.Box) game.Order {
	for _, command := range Commands {
		if command.Name == button.Action && (command.needs == "" || button.Scope.Get(command.needs) != nil) {
			return command.do(a, button)
		}
	}
	return game.Order{}
}

// withButton is a handler that gives no order.
func withButton(do func(*App, *widget.Box)) handler {
	return func(a *App, button *widget.Box) game.Order {
		do(a, button)
		return game.Order{}
	}
}

func plainly(do func(*App)) handler {
	return withButton(func(a *App, _ *widget.Box) { do(a) })
}

func withText(value string, do func(*App, string)) handler {
	return withButton(func(a *App, button *widget.Box) { do(a, button.Scope.Text(value)) })
}

func adjust(direction int) handler {
	return withButton(func(a *App, button *widget.Box) { a.adjust(button.Scope, direction) })
}

// order tells the run about the list element that its button is repeated for.
func order(verb game.Verb) handler {
	return func(a *App, button *widget.Box) game.Order {
		if a.session == nil {
			return game.Order{}
		}
		return game.Order{Verb: verb, Name: button.Scope.Text("id"), Index: int(button.Scope.Number("index"))}
	}
}

func signal(_ *App, button *widget.Box) game.Order {
	return game.Order{Verb: game.Signal, Name: cmp.Or(button.Signal, button.Scope.Text("button"))}
}

// click lets the mouse press one of the first player's buttons.
func click(button game.Buttons) handler {
	return plainly(func(a *App) {
		if a.session != nil {
			a.session.clicked |= button
		}
	})
}

// switchMod stores nothing for an element that a script has made up.
func (a *App) switchMod(button *widget.Box) {
	if slices.ContainsFunc(a.bundle.Mods, func(mod mods.Mod) bool { return mod.ID == button.Scope.Text("id") }) {
		a.toggleMod(button.Scope)
	}
}

func (a *App) goToTitle() {
	a.endSession()
	a.stack = nil
}

// crew is who played a run together. The screen that they leave it for is about them, so that they set out together again.
type crew struct {
	characters []string
	seats      []int
}

// leaveFor goes to the title screen and opens another, which stays in the run's mode.
func (a *App) leaveFor(id string) {
	s := a.session
	a.goToTitle()
	if a.open(id); s == nil || len(a.stack) == 0 {
		return
	}
	a.modeScreen = a.stack[0]
	if others := s.World.Players[1:]; s.ByPeople() && len(others) > 0 {
		with := &crew{seats: s.seats}
		for _, p := range others {
			with.characters = append(with.characters, p.Character)
		}
		a.stack[0].about = with
	}
}

// playAgain begins a run of what is picked, or like the one that has just ended, with a new seed.
func (a *App) playAgain() {
	launch := play.Launch{Setup: a.setup(), Replaces: true}
	var seats []int
	if len(a.stack) > 0 {
		if with, ok := a.stack[0].about.(*crew); ok {
			launch.Setup.Characters, seats = slices.Concat(launch.Setup.Characters[:1], with.characters), with.seats
		}
	}
	if s := a.session; s != nil {
		last := s.World.Setup
		launch.Setup.Stage, launch.Setup.Difficulty, launch.Setup.Characters, seats = last.Stage, last.Difficulty, last.Characters, s.seats
		for _, joined := range s.World.Players[min(len(last.Characters), len(s.World.Players)):] {
			launch.Setup.Characters = append(slices.Clip(launch.Setup.Characters), joined.Character)
		}
		launch.Setup.Ladder = last.Ladder
		if last.Daily {
			launch.Setup = play.Daily(a.bundle.Rules, last.Date, len(launch.Setup.Characters))
			if today, offered := a.daily(len(launch.Setup.Characters)); offered {
				launch.Setup = today
			}
		}
		launch.Replaces = s.Suspends() // only its own save
	}
	if err := a.Play(launch); err == nil {
		a.session.seats = seats
	}
}
