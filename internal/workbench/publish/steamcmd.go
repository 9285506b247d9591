package publish

import (
	"fmt"
	"io"
	"os"
	"os/exec"
	"regexp"

	"duskward/internal/mods/volume"
)

var accountName = regexp.MustCompile(`^\w[\w.@-]*$`)

// IsAccount reports whether a name can be that of a Steam account, and so is nothing else to steamcmd.
func IsAccount(name string) bool { return accountName.MatchString(name) }

// Upload runs steamcmd and returns the item's id. steamcmd is handed the terminal itself, so the
// password that it asks for never passes through the game.
func (item Item) Upload(steamcmd, account string) (uint64, error) {
	program, err := exec.LookPath(steamcmd)
	if err != nil {
		return 0, fmt.Errorf("there is no %s to run; install it from Valve, and put it on the PATH or name it with --steamcmd", steamcmd)
	}
	err = volume.Save(item.Path, func(to io.Writer) error {
		_, err := io.WriteString(to, item.VDF)
		return err
	})
	if err != nil {
		return 0, err
	}
	cmd := exec.Command(program, "+login", account, "+workshop_build_item", item.Path, "+quit")
	cmd.Stdin, cmd.Stdout, cmd.Stderr = os.Stdin, os.Stderr, os.Stderr
	failure := cmd.Run()

	switch id, err := readItemID(item.Path); {
	case failure != nil && id != 0:
		return 0, fmt.Errorf("steamcmd failed (%w); the next try will update item %d", failure, id)
	case failure != nil:
		return 0, fmt.Errorf("steamcmd failed (%w)", failure)
	case err == nil && id == 0:
		return 0, fmt.Errorf("steamcmd wrote no item id to %s, so nothing was published; its messages say why", item.Path)
	default:
		return id, err
	}
}
