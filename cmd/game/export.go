package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"duskward/internal/data/diag"
	"duskward/internal/launcher"
	"duskward/internal/workbench/reference"
)

func referenceCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "reference FOLDER",
		Short: "Write the reference pages, schemas and Lua stubs",
		Long: `Writes every field and function that this version of the game knows: as pages to read, JSON Schemas,
and stubs for the Lua language server. The folder must be new or empty, or hold an earlier reference.
"duskward mod setup" does this for one mod, and points editors at it.`,
		Example: "  duskward reference my_reference",
		Args:    cobra.ExactArgs(1),
		RunE: action(func(_ *cobra.Command, args []string) error {
			if args[0] == "" {
				return usagef("name a folder")
			}
			moved, err := reference.Write(args[0])
			tellMoved(moved)
			if err != nil {
				return err
			}
			fmt.Println(diag.Printable(filepath.Join(args[0], "README.md")))
			return nil
		}),
	}
}

// tellMoved names the files that a new reference has moved aside.
func tellMoved(paths []string) {
	for _, path := range paths {
		fmt.Fprintln(os.Stderr, "A file that you may have changed is kept as", diag.Printable(path))
	}
}

func unpackCommand(content *contentFlags) *cobra.Command {
	return &cobra.Command{
		Use:   "unpack [PATH]",
		Short: "Copy the base game's files to Assets/, to read and edit",
		Long: `Copies all of the base game's files, or one file or folder of them, out of data.pak or the executable
to Assets/ in the root, or in the user folder if the root is read-only. It never replaces a file that you have changed.
To undo your edits, delete the file.

What you leave unchanged does not hide a later version's content.`,
		Example: "  duskward unpack\n  duskward unpack Scripts/spawn.lua",
		Args:    cobra.MaximumNArgs(1),
		RunE: content.unloaded(func(library *launcher.Library, args []string) error {
			done, err := library.Unpack(strings.Join(args, ""))
			if err != nil {
				return err
			}
			fmt.Printf("%s: %d written, %d there already\n", diag.Printable(done.Dir), done.Written, done.Kept+done.Current)
			return nil
		}),
	}
}
