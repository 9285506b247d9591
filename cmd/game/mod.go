package main

import (
	"cmp"
	"fmt"
	"os"
	"slices"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"duskward/internal/data/diag"
	"duskward/internal/launcher"
	"duskward/internal/logging"
	"duskward/internal/mods"
	"duskward/internal/mods/manifest"
	"duskward/internal/mods/share"
	"duskward/internal/save"
)

func modCommand(content *contentFlags) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "mod",
		Short: "Make, test, list, switch, install and pack mods",
		Long: `A mod is a folder, .zip or .pak in Mods/, laid out like Assets/. It is on once it is there,
unless its manifest says otherwise. A game that is running follows these commands at once.`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
	}
	cmd.AddCommand(modNewCommand(content), modSetupCommand(content), modTestCommand(content), modBlameCommand(content))
	cmd.AddCommand(modListCommand(content), modSwitchCommand(content, true), modSwitchCommand(content, false),
		modInstallCommand(content), modPackCommand(content), modExportCommand(content))
	cmd.AddCommand(append(pluginCommands(content), modPublishCommand(content), modWorkshopCommand(content))...)
	return cmd
}

func modListCommand(content *contentFlags) *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "list",
		Short: "List the mods in load order, and why any is off",
		Args:  cobra.NoArgs,
		RunE: content.unloaded(func(library *launcher.Library, _ []string) error {
			type row struct {
				ID       string `json:"id"`
				Name     string `json:"name"`
				Version  string `json:"version"`
				Active   bool   `json:"active"`
				Reason   string `json:"reason"`
				Location string `json:"location"`
				Item     string `json:"workshop_item,omitempty"`
			}
			rows := []row{}
			entries, problems := library.Entries()
			for _, mod := range entries {
				rows = append(rows,
					row{mod.ID, mod.Name, mod.Version, mod.Active, mod.Reason, mod.Location, library.WorkshopItem(&mod.Mod)})
			}
			logging.NewJournal(os.Stderr).ReportNew(append(library.Notices(), problems...))
			if asJSON {
				return printJSON(os.Stdout, rows)
			}
			table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
			for _, r := range rows {
				fmt.Fprintln(table,
					diag.Printable(fmt.Sprintf("%s\t%s\t%s\t%s\t%s", onOrOff(r.Active), r.ID, r.Version, r.Location, r.Reason)))
			}
			if len(rows) == 0 {
				fmt.Fprintln(os.Stderr, "There are no mods. Put one in Mods/, or use duskward mod install.")
			}
			return table.Flush()
		}),
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print one array, of id, name, version, active, reason and location")
	return cmd
}

func onOrOff(on bool) string {
	if on {
		return "on"
	}
	return "off"
}

// findMod returns the copy of a mod that counts.
func findMod(bundle *mods.Bundle, id string) (mods.Mod, error) {
	var ids []string
	for _, mod := range bundle.Mods {
		if manifest.Key(mod.ID) == manifest.Key(id) && !mod.Spare {
			return mod, nil
		}
		ids = append(ids, mod.ID)
	}
	return mods.Mod{}, fmt.Errorf("there is no mod %q%s", id, cmp.Or(diag.DidYouMean(id, ids), "; duskward mod list shows them all"))
}

func modSwitchCommand(content *contentFlags, on bool) *cobra.Command {
	return &cobra.Command{
		Use:   map[bool]string{true: "enable", false: "disable"}[on] + " ID...",
		Short: "Switch mods " + onOrOff(on),
		Args:  cobra.MinimumNArgs(1),
		RunE: content.unloaded(func(library *launcher.Library, ids []string) error {
			for i := range ids {
				mod, err := library.Find(ids[i])
				if err != nil {
					return err
				}
				ids[i] = mod.ID
			}
			before, _ := library.Entries()
			err := library.Choose(func(s *save.Settings) {
				for _, id := range ids {
					s.Enable(id, on)
				}
			})
			if err == nil {
				printSwitched(library, before, ids)
			}
			return err
		}),
	}
}

// printSwitched says how the mods of these ids stand now, and any other that has changed with them.
func printSwitched(library *launcher.Library, before []mods.Entry, ids []string) {
	wasActive := map[string]bool{}
	for _, mod := range before {
		wasActive[mod.ID] = wasActive[mod.ID] || mod.Active
	}
	now, _ := library.Entries()
	for _, mod := range now {
		if mod.Spare || (mod.Active == wasActive[mod.ID] && !slices.Contains(ids, mod.ID)) {
			continue
		}
		if mod.Enabled && !mod.Active {
			fmt.Println(diag.Printable(mod.ID + " stays off: " + mod.Reason))
		} else {
			fmt.Println(mod.ID, "is", onOrOff(mod.Active))
		}
	}
}

func modPackCommand(content *contentFlags) *cobra.Command {
	var out string
	var force bool
	cmd := &cobra.Command{
		Use:     "pack ID",
		Short:   "Make a .zip or .pak of a mod, to share",
		Long:    "Editors' backups, .git and the like are left out, and a private key stops it. The same files give the same bytes.",
		Example: "  duskward mod pack my_mod\n  duskward mod pack my_mod --out my_mod.pak",
		Args:    cobra.ExactArgs(1),
		RunE: content.unloaded(func(library *launcher.Library, args []string) error {
			mod, err := library.Find(args[0])
			if err != nil {
				return err
			}
			out = cmp.Or(out, mod.ID+".zip")
			kept, err := share.Pack(library.Catalog, mod.ID, out, force)
			if kept != "" {
				fmt.Fprintln(os.Stderr, "The file that was there is kept as", diag.Printable(kept))
			}
			if err != nil {
				return err
			}
			fmt.Println(diag.Printable(out))
			return nil
		}),
	}
	cmd.Flags().StringVar(&out, "out", "", "the `file` to write (default: ID.zip in the working folder)")
	cmd.Flags().BoolVar(&force, "force", false, "replace that file if it is there, and keep it as NAME.old")
	return cmd
}
