package data

// Command is something that a button can do. internal/ui does it.
type Command struct{ Name, Doc string }

// CommandDocs declares them all. "Its element" is the one of a list that the button is repeated for.
var CommandDocs = []Command{
	{"play", "Begins a run of what is picked or, during or after a run, another like it."},
	{"back", "Closes the screen."},
	{"open", "Opens the widget's `screen`."},
	{"title", "Leaves the run, if there is one, for the title screen."},
	{"quit", "Closes the game."},
	{"pause", "Pauses the run."},
	{"dash", "Presses the first player's dash button."},
	{"ability", "Presses the first player's ability button."},
	{"interact", "Presses the first player's button to talk or use."},
	{"choose", "Takes its element of `cards`, or of a line's `choices`."},
	{"use_item", "Uses its element of `inventory`."},
	{"craft", "Makes its element of `recipes`."},
	{"signal", "Calls the `game.ui.button` that the widget's `signal` names, or else its element's `button`."},
	{"diagnostics", "Shows or hides the overlay of mistakes and costs."},
	{"select_mod", "Selects its element of `mods`."},
	{"toggle_mod", "Switches its mod on or off."},
	{"raise_mod", "Moves its mod earlier in the load order."},
	{"lower_mod", "Moves its mod later in the load order."},
	{"less", "Turns its element of `options` down, or to the choice before."},
	{"more", "Turns its element of `options` up, or to the next choice."},
	{"read", "Does nothing, but lets the widget take the focus, so that a list can be scrolled and read."},
	{"continue", "Resumes the suspended run."},
	{"give_up", "Ends the run as a defeat."},
	{"stay", "Goes on past dawn, after a win."},
	{"reroll", "Draws the cards anew."},
	{"skip", "Passes the cards over."},
	{"banish", "Puts its element of `cards` away for the run."},
	{"pick", "Picks its element of `characters`, `stages`, `difficulties`, `slots` or `shelves`."},
	{"buy", "Buys a level of its element of `wares`."},
	{"refund", "Gives back all that was paid in the shop."},
	{"rebind", "Waits for a new key or button for its element of `bindings`."},
	{"reset_bindings", "Drops the player's own bindings."},
	{"unpack", "Unpacks the base game for editing, and opens the folder."},
	{"review_plugin", "Opens the screen that asks about its mod's plugin."},
	{"trust_plugin", "On that screen, trusts the plugin's key."},
	{"untrust_plugin", "Takes back the trust in its mod's plugin."},
	{"edit", "Does what the widget's `signal` names in the live editor."},
	{"without_mods", "Goes on with no mod loaded, as after a crash."},
}

// Commands lists their names.
var Commands = func() (names []string) {
	for _, command := range CommandDocs {
		names = append(names, command.Name)
	}
	return names
}()
