package main

import (
	"cmp"
	"fmt"

	"github.com/spf13/cobra"

	"duskward/internal/data/diag"
	"duskward/internal/disk"
	"duskward/internal/launcher"
)

func profileCommand(content *contentFlags) *cobra.Command {
	var slot int
	transfer := func(do func(library *launcher.Library, file string) (kept string, err error)) func(*cobra.Command, []string) error {
		return content.unloaded(func(library *launcher.Library, args []string) error {
			slot = cmp.Or(slot, library.Chosen().Slot, 1)
			kept, err := do(library, args[0])
			if kept != "" {
				fmt.Println(diag.Printable("what it replaces is kept as " + kept))
			}
			return err
		})
	}
	cmd := &cobra.Command{
		Use:   "profile",
		Short: "Take a profile to or from another computer or the browser",
		Args:  cobra.NoArgs,
		RunE:  func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
	}
	cmd.PersistentFlags().IntVar(&slot, "slot", 0, "the `number` of the profile (default: the one in use)")
	cmd.AddCommand(&cobra.Command{
		Use:   "export FILE",
		Short: "Write a profile to a file",
		Args:  cobra.ExactArgs(1),
		RunE: transfer(func(library *launcher.Library, file string) (kept string, err error) {
			profile, err := library.User.ExportProfile(slot)
			if err != nil {
				return "", err
			}
			if kept, err = library.FS().Replace(file, disk.Bytes(profile)); err == nil {
				fmt.Println(diag.Printable(fmt.Sprintf("exported profile %d as %s", slot, file)))
			}
			return kept, err
		}),
	}, &cobra.Command{
		Use:   "import FILE",
		Short: "Put an exported profile into a slot, and keep the one that was there as profile.json.old",
		Args:  cobra.ExactArgs(1),
		RunE: transfer(func(library *launcher.Library, file string) (kept string, err error) {
			if kept, err = library.User.ImportProfile(slot, file); err == nil {
				fmt.Println(diag.Printable(fmt.Sprintf("imported %s as profile %d", file, slot)))
			}
			return kept, err
		}),
	})
	return cmd
}
