package main

import (
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"duskward/internal/data/diag"
	"duskward/internal/launcher"
	"duskward/internal/workbench/scaffold"
)

func modNewCommand(content *contentFlags) *cobra.Command {
	return &cobra.Command{
		Use:   "new ID",
		Short: "Make a working mod to start from",
		Long: `Makes a mod with an enemy, a patch, a script and tests, all commented, and prints its folder.
Editors that open the folder complete and check its fields and calls.

It goes to the root's Mods/ if that exists and can be written to, else to the user folder's, and never over
what is there. An id is made of a to z, digits and _.`,
		Example: "  duskward mod new my_mod",
		Args:    cobra.ExactArgs(1),
		RunE: content.unloaded(func(library *launcher.Library, args []string) error {
			id := args[0]
			if err := scaffold.CheckID(id); err != nil {
				return usageError{err}
			}
			if mod, err := library.Find(id); err == nil {
				return fmt.Errorf("there is a mod %s already, in %s; choose another id", id, mod.Location)
			}
			parent, err := library.ModsFolder()
			if err != nil {
				return err
			}
			folder, err := scaffold.New(parent, id)
			if err != nil {
				return err
			}
			fmt.Println(diag.Printable(folder))
			// An earlier mod of this id may have been switched off.
			if mod, err := library.Find(id); err == nil && !mod.Enabled && !content.choosesMods() {
				fmt.Fprintf(os.Stderr, "Your settings have it off: duskward mod enable %s\n", id)
			}
			fmt.Fprintf(os.Stderr, "Start the game, and edit Data/enemies.toml in that folder while you play. "+
				"Then try: duskward mod test %s\n", id)
			return nil
		}),
	}
}

func modSetupCommand(content *contentFlags) *cobra.Command {
	return &cobra.Command{
		Use:   "setup ID",
		Short: "Set a mod's folder up for editors",
		Long: `Writes the schemas, Lua stubs and reference pages to .duskward/ in the mod's folder, and the settings that point
taplo, the Lua language server and Visual Studio Code at them. Settings that are there already stay.
None of it is read by the game, or packed. Run it again after the game has been updated.`,
		Example: "  duskward mod setup my_mod",
		Args:    cobra.ExactArgs(1),
		RunE: content.unloaded(func(library *launcher.Library, args []string) error {
			folder, err := library.ModPath(args[0])
			if err != nil {
				return err
			}
			if info, err := os.Stat(folder); err != nil || !info.IsDir() {
				return fmt.Errorf("%s is an archive; unpack it into a folder to work on it", folder)
			}
			kept, moved, err := scaffold.SetUpEditors(folder)
			tellMoved(moved)
			if err != nil {
				return err
			}
			for _, name := range kept {
				fmt.Fprintf(os.Stderr, "%s was left as it is; delete it and run this again for a new one\n", name)
			}
			fmt.Println(diag.Printable(folder))
			return nil
		}),
	}
}
