package main

import (
	"fmt"

	"github.com/spf13/cobra"
)

const dialogTitle = "Duskward"

// alert shows why the game has stopped in a window of the system's own.
func alert(message string) {
	// The first line is ours, as kdialog would take a text that starts with a tag for HTML.
	showDialog(fmt.Sprintf("Duskward has stopped:\n\n%.1000s", message))
}

// isForPlayers reports whether a command is one that opens the game, as a double click or a launcher does.
func isForPlayers(cmd *cobra.Command) bool {
	switch cmd.Name() {
	case "play":
		return !cmd.Flags().Changed("shot")
	case "replay":
		return !cmd.Flags().Changed("json")
	}
	return !cmd.HasParent()
}
