// Assetpack packs a folder into a .pak file, and lists, verifies and unpacks one.
package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"duskward/internal/data/diag"
	"duskward/internal/mods/pak"
)

const about = `assetpack packs a folder into one .pak file, and reads such files.

The game reads data.pak beside its executable as the base game, and a .pak in Mods/ as a mod.
Loose files in Assets/ win over data.pak, so to change one file there is no need to pack again.
The same files always give the same bytes. Hidden files, Thumbs.db and backups are left out.

The key only keeps spoilers from a casual look. It travels in the pack, so no reader needs it.

Exit status: 0 fine, 1 a file is at fault, 2 wrong usage.`

const examples = `  assetpack --in Assets --out data.pak                pack
  assetpack --in Assets --out data.pak --key dusk     pack, and hide the text
  assetpack --in Assets --dry-run --list              show what would go in
  assetpack --list data.pak                           show what is in a pack
  assetpack --verify data.pak                         check every file in it
  assetpack --unpack data.pak --out Assets            get the files back, to edit them`

type options struct {
	in, out, key, verify, unpack string
	list, dryRun, force          bool
}

func main() { os.Exit(run(os.Args[1:], os.Stdout, os.Stderr)) }

func run(args []string, stdout, stderr io.Writer) int {
	var o options
	var failure error
	command := &cobra.Command{
		Use: "assetpack", Long: about, Example: examples,
		SilenceErrors: true, SilenceUsage: true,
		RunE: func(_ *cobra.Command, files []string) error {
			job, err := o.job(files)
			if err == nil {
				failure = job(stdout)
			}
			return err
		},
	}
	flags := command.Flags()
	flags.SortFlags = false
	flags.StringVar(&o.in, "in", "", "pack the folder `DIR`")
	flags.StringVar(&o.out, "out", "", "the `PATH` of the pack to write, or of the folder to unpack to")
	flags.StringVar(&o.key, "key", "", "XOR the names and contents with `KEY`")
	flags.BoolVar(&o.dryRun, "dry-run", false, "check and count, but write nothing")
	flags.BoolVar(&o.list, "list", false, "list the files of the pack that is named, or those being packed or unpacked")
	flags.StringVar(&o.verify, "verify", "", "check every checksum of the pack `FILE`")
	flags.StringVar(&o.unpack, "unpack", "", "unpack the pack `FILE` into the folder --out")
	flags.BoolVar(&o.force, "force", false, "move edited files aside when unpacking, or a file that is no pack when packing")
	command.SetArgs(append([]string{}, args...)) // given nil, cobra reads os.Args
	command.SetOut(stdout)

	if err := command.Execute(); err != nil {
		fmt.Fprintf(stderr, "assetpack: %s\n\nExamples:\n%s\n\nSee assetpack --help.\n", diag.Printable(err.Error()), examples)
		return 2
	}
	if failure != nil {
		for line := range strings.SplitSeq(failure.Error(), "\n") {
			fmt.Fprintln(stderr, "assetpack:", diag.Printable(line))
		}
		return 1
	}
	return 0
}

// job picks what the flags ask for, or says how they are misused.
func (o options) job(files []string) (func(io.Writer) error, error) {
	listed := ""
	if o.list && len(files) > 0 {
		listed, files = files[0], files[1:]
	}
	asked := 0
	for _, subject := range []string{o.in, o.verify, o.unpack, listed} {
		if subject != "" {
			asked++
		}
	}
	switch {
	case len(files) > 0:
		return nil, fmt.Errorf("%q needs a flag before it that says what to do with it", files[0])
	case asked != 1:
		return nil, errors.New("give exactly one of --in DIR, --list FILE, --verify FILE and --unpack FILE")
	case len(o.key) > pak.MaxKey:
		return nil, fmt.Errorf("--key is over the limit of %d bytes", pak.MaxKey)
	case o.in != "" && o.out == "" && !o.dryRun:
		return nil, errors.New("--in needs --out FILE, or --dry-run")
	case o.in != "":
		return o.pack, nil
	case o.unpack != "" && o.out == "":
		return nil, errors.New("--unpack needs --out DIR")
	case o.unpack != "":
		return withPack(o.unpack, o.unpackAll), nil
	case o.out != "":
		return nil, errors.New("--out goes with --in or --unpack")
	case o.verify != "":
		return withPack(o.verify, verify), nil
	}
	return withPack(listed, list), nil
}
