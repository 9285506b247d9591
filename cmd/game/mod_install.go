package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"duskward/internal/data/diag"
	"duskward/internal/launcher"
	"duskward/internal/mods/filename"
	"duskward/internal/mods/install"
)

func modInstallCommand(content *contentFlags) *cobra.Command {
	var force bool
	cmd := &cobra.Command{
		Use:   "install FILE...",
		Short: "Copy mods' .zip, .pak or folders into Mods/, or take in a set",
		Long: `A mod goes to the root's Mods/ if that exists and can be written to, else to the user folder's.
A new mod is switched on, and one that was off stays off. A file from mod export switches to its set. Nothing is deleted.
A file that is refused does not stop the others.`,
		Args: cobra.MinimumNArgs(1),
		RunE: content.unloaded(func(library *launcher.Library, files []string) error {
			var failures []error
			for _, file := range files {
				failures = append(failures, installFile(library, file, force))
			}
			return errors.Join(failures...)
		}),
	}
	cmd.Flags().BoolVar(&force, "force", false, "replace a copy of a mod that is there already, and keep that as NAME.old")
	return cmd
}

func installFile(library *launcher.Library, file string, force bool) error {
	before, _ := library.Entries()
	done, err := library.Install(file, func(string) bool { return force })
	for _, mod := range append([]install.Result{done}, done.Members...) {
		if mod.ID == "" {
			continue
		}
		fmt.Println(diag.Printable("installed " + mod.ID + " as " + mod.Location)) // even if the settings could not be written
		for _, kept := range mod.Kept {
			fmt.Println(diag.Printable("what it replaces is kept as " + kept))
		}
	}
	if done.ID != "" {
		printSwitched(library, before, []string{done.ID})
	}
	if done.Set == nil || err != nil {
		return err
	}
	printSwitched(library, before, done.Set.Mods)
	if done.Differs == "" {
		fmt.Println(diag.Printable(fmt.Sprintf("the set %s is on, with its maker's content hash %s", done.Set.Name, done.Set.Hash)))
	} else {
		fmt.Fprintln(os.Stderr, diag.Printable("The set "+done.Set.Name+" is on, but its maker had other content: "+done.Differs))
	}
	return nil
}

func modExportCommand(content *contentFlags) *cobra.Command {
	var force bool
	cmd := &cobra.Command{
		Use:   "export FILE.zip",
		Short: "Write the mods that are on, with their order and options, as one file to share",
		Long: `Whoever installs the file, or drops it on the window, plays the same content. Each mod is written as mod pack would.
None of your other settings go into it, nor whose plugins you trust.`,
		Example: "  duskward mod export friday.zip\n  duskward mod export wolves.zip --mods coins,wolves",
		Args:    cobra.ExactArgs(1),
		RunE: content.unloaded(func(library *launcher.Library, args []string) error {
			for _, id := range content.mods {
				if mod, err := library.Find(strings.TrimSpace(id)); err != nil {
					return err
				} else if !mod.Active {
					return fmt.Errorf("the mod %s is off: %s", mod.ID, mod.Reason)
				}
			}
			set, kept, err := library.ExportSet(filename.Stem(filepath.Base(args[0])), args[0], force)
			if kept != "" {
				fmt.Fprintln(os.Stderr, "The file that was there is kept as", diag.Printable(kept))
			}
			if err == nil {
				fmt.Println(diag.Printable(args[0] + " holds " + strings.Join(set.Mods, ", ") + ", with the content hash " + set.Hash))
			}
			return err
		}),
	}
	cmd.Flags().BoolVar(&force, "force", false, "replace that file if it is there, and keep it as NAME.old")
	return cmd
}
