package main

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"duskward/internal/data/diag"
	"duskward/internal/launcher"
	"duskward/internal/logging"
	"duskward/internal/mods/workshop"
	"duskward/internal/save"
	"duskward/internal/workbench/publish"
)

func modPublishCommand(content *contentFlags) *cobra.Command {
	var options publish.Options
	var account, steamcmd string
	var dryRun bool
	cmd := &cobra.Command{
		Use:   "publish ID",
		Short: "Upload a mod to the Steam Workshop",
		Long: `Checks the mod, copies it without junk files, makes a preview if it has no preview.png, and runs Valve's steamcmd.
steamcmd asks for your password itself; the game never sees it. The first upload makes a private item, and later ones update it.`,
		Example: `  duskward mod publish my_mod --dry-run
  duskward mod publish my_mod --account my_steam_name --note "Wolves howl now"`,
		Args: cobra.ExactArgs(1),
		RunE: action(func(_ *cobra.Command, args []string) error {
			if !dryRun && !publish.IsAccount(account) {
				return usagef("--account must give the name of your Steam account, and nothing else")
			}
			if options.Visibility != "" && !slices.Contains(publish.Visibilities, options.Visibility) {
				return usagef("--visibility %q: choose from %s", options.Visibility, strings.Join(publish.Visibilities, ", "))
			}
			item, err := content.stage(args[0], options)
			if item.Kept != "" {
				fmt.Fprintln(os.Stderr, "The copy from the last upload had been changed, and is kept as", diag.Printable(item.Kept))
			}
			if err != nil {
				return err
			}
			if dryRun {
				_, err := fmt.Print(item.VDF)
				return err
			}
			id, err := item.Upload(steamcmd, account)
			if err == nil {
				fmt.Println("published as Workshop item", id)
			}
			return err
		}),
	}
	flags := cmd.Flags()
	flags.BoolVar(&dryRun, "dry-run", false, "print the VDF for steamcmd, and stop")
	flags.StringVar(&account, "account", "", "the `name` that you log in to Steam with")
	flags.StringVar(&options.Note, "note", "", "the `text` that says what has changed (default: the mod's version)")
	flags.StringVar(&options.Visibility, "visibility", "", "`who` sees it: "+strings.Join(publish.Visibilities, ", "))
	flags.Uint64Var(&options.Item, "item", 0, "the `id` of an item to update that was first published from another computer")
	flags.StringVar(&steamcmd, "steamcmd", "steamcmd", "the `program` to run")
	return cmd
}

// stage checks a mod with only what it depends on, as a subscriber may have it, and stages it.
func (f *contentFlags) stage(id string, options publish.Options) (publish.Item, error) {
	f.mods, f.noMods = []string{id}, false
	library, err := f.open()
	if err != nil {
		return publish.Item{}, err
	}
	mod, err := findMod(library.Bundle(), id)
	if err != nil {
		return publish.Item{}, err
	}
	problems, err := publish.Check(library, mod)
	logging.NewJournal(os.Stderr).ReportNew(append(library.Notices(), problems...))
	if err != nil {
		return publish.Item{}, err
	}
	return publish.Stage(library, mod, options)
}

func modWorkshopCommand(content *contentFlags) *cobra.Command {
	var appID uint32
	var folder string
	cmd := &cobra.Command{
		Use:   "workshop",
		Short: "Show or set where Steam Workshop items are looked for",
		Long: `A game that lies in a Steam library finds its subscribed items there, by the app id in ` + workshop.AppIDFile + `.
For any other, set the id and a folder. They are kept in the settings, and count from the next start.`,
		Example: `  duskward mod workshop --app-id 480 --folder ~/.steam/steam
  duskward mod workshop --app-id 0 --folder ""      forget both`,
		Args: cobra.NoArgs,
	}
	cmd.RunE = content.unloaded(func(library *launcher.Library, _ []string) (err error) {
		if folder != "" {
			if folder, err = filepath.Abs(folder); err != nil {
				return err
			}
			if info, err := os.Stat(folder); err != nil || !info.IsDir() {
				return usagef("--folder %q is not a folder", folder)
			}
		}
		if setsID, setsFolder := cmd.Flags().Changed("app-id"), cmd.Flags().Changed("folder"); setsID || setsFolder {
			err := library.Choose(func(s *save.Settings) {
				if setsID {
					s.SteamAppID = appID
				}
				if setsFolder {
					s.WorkshopFolder = folder
				}
			})
			options, optionsErr := content.options()
			if err := cmp.Or(err, optionsErr); err != nil {
				return err
			}
			library = launcher.OpenUnloaded(options)
		}
		logging.NewJournal(os.Stderr).ReportNew(library.Notices())
		printPlace(library.Workshop)
		return nil
	})
	cmd.Flags().Uint32Var(&appID, "app-id", 0, "the game's `number` on Steam")
	cmd.Flags().StringVar(&folder, "folder", "", "a Steam library, or a `folder` that holds a folder for each item")
	return cmd
}

func printPlace(place workshop.Place) {
	if place.AppID == 0 {
		fmt.Println("app id: none")
	} else {
		fmt.Println("app id:", place.AppID)
	}
	for _, folder := range place.Folders {
		fmt.Println("folder:", diag.Printable(folder))
	}
}
