package main

import (
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"duskward/internal/data/diag"
	"duskward/internal/disk"
	"duskward/internal/launcher"
	"duskward/internal/mods"
	"duskward/internal/mods/manifest"
	"duskward/internal/mods/signing"
	"duskward/internal/save"
)

func pluginCommands(content *contentFlags) []*cobra.Command {
	return []*cobra.Command{modKeygenCommand(content), modSignCommand(content), modTrustCommand(content), modUntrustCommand(content)}
}

func modKeygenCommand(content *contentFlags) *cobra.Command {
	return &cobra.Command{
		Use:   "keygen",
		Short: "Make your key for signing plugins",
		Long:  "Writes a private key to the user folder, and prints its public half, for you to publish. It never replaces a key.",
		Args:  cobra.NoArgs,
		RunE: action(func(*cobra.Command, []string) error {
			userDir, err := mods.FindUserDir(content.userDir)
			if err != nil {
				return err
			}
			key, err := signing.CreateKey(disk.FS{}, userDir)
			if err != nil {
				return err
			}
			fmt.Fprintln(os.Stderr, "Your private key is",
				signing.KeyPath(userDir)+". Back it up, and give it to nobody. Its public half is:")
			fmt.Println(signing.Public(key))
			return nil
		}),
	}
}

func modSignCommand(content *contentFlags) *cobra.Command {
	return &cobra.Command{
		Use:   "sign ID",
		Short: "Sign a mod's plugin with your key",
		Long:  "Writes Plugins/ai.sig beside Plugins/ai.wasm. Do it again after each build.",
		Args:  cobra.ExactArgs(1),
		RunE: content.unloaded(func(library *launcher.Library, args []string) error {
			key, err := signing.LoadKey(library.User.FS, library.User.Path)
			if err != nil {
				return err
			}
			name, err := library.SignPlugin(args[0], key)
			if err == nil {
				fmt.Println(diag.Printable(name), "is signed with the key", signing.Public(key))
			}
			return err
		}),
	}
}

const pluginRisk = `A plugin is a compiled program, which you cannot read as you can a script. The game gives it no files, network
or clock, but a flaw in those walls would let it do anything that you can. Trust only the key of an author whom you trust.`

func modTrustCommand(content *contentFlags) *cobra.Command {
	var expected string
	cmd := &cobra.Command{
		Use:   "trust ID",
		Short: "Let a mod's plugin run",
		Long:  "Trusts the key that signed the mod's plugin, for that mod alone, and for its later versions too.\n\n" + pluginRisk,
		Args:  cobra.ExactArgs(1),
		RunE: content.unloaded(func(library *launcher.Library, args []string) error {
			key, err := library.PluginKey(args[0])
			if err != nil {
				return err
			}
			if expected != "" && !strings.EqualFold(expected, key) {
				return fmt.Errorf("nothing is trusted: the plugin is signed with another key, %s", key)
			}
			if err := library.Choose(func(s *save.Settings) { s.Trust(args[0], key) }); err != nil {
				return err
			}
			fmt.Fprintf(os.Stderr, "%s\nTo take it back: duskward mod untrust %s\n", pluginRisk, args[0])
			fmt.Println("trusted the key", key, "for", args[0])
			return nil
		}),
	}
	cmd.Flags().StringVar(&expected, "key", "", "trust it only if it is signed with this public `key`")
	return cmd
}

func modUntrustCommand(content *contentFlags) *cobra.Command {
	return &cobra.Command{
		Use:   "untrust ID",
		Short: "Stop a mod's plugin from running",
		Args:  cobra.ExactArgs(1),
		RunE: content.unloaded(func(library *launcher.Library, args []string) error {
			var was string
			err := library.Choose(func(s *save.Settings) {
				was = s.TrustedKeys[manifest.Key(args[0])]
				s.Trust(args[0], "")
			})
			if err != nil {
				return err
			} else if was == "" {
				return fmt.Errorf("no key is trusted for %q", args[0])
			}
			fmt.Println("no longer trusting the key", was, "for", args[0])
			return nil
		}),
	}
}
