package publish

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"regexp"
	"strings"

	"duskward/internal/data/diag"
	"duskward/internal/disk"
)

var accountName = regexp.MustCompile(`^\w[\w.@-]*$`)

// IsAccount reports whether a name can be that of a Steam account, and so is nothing else to steamcmd.
func IsAccount(name string) bool { return accountName.MatchString(name) }

// Upload runs steamcmd and returns the item's id. steamcmd reads from the terminal itself, so the
// password that it asks for never passes through the game.
func (item Item) Upload(steamcmd, account string) (uint64, error) {
	program, err := exec.LookPath(steamcmd)
	if err != nil {
		return 0, fmt.Errorf("there is no %s to run; install it from Valve, and put it on the PATH or name it with --steamcmd", steamcmd)
	}
	if err := item.write(); err != nil {
		return 0, err
	}
	var output bytes.Buffer
	shown := io.MultiWriter(os.Stderr, &output)
	cmd := exec.Command(program, "+login", account, "+workshop_build_item", item.Path, "+quit")
	cmd.Stdin, cmd.Stdout, cmd.Stderr = os.Stdin, shown, shown
	failure := cmd.Run()
	if failure == nil {
		failure = verdict(output.String())
	}

	switch id, err := readItemID(item.fs, item.Path); {
	case failure != nil && id != 0:
		return 0, fmt.Errorf("steamcmd failed (%w); the next try will update item %d", failure, id)
	case failure != nil:
		return 0, fmt.Errorf("steamcmd failed (%w), so nothing was published", failure)
	case err == nil && id == 0:
		return 0, fmt.Errorf("steamcmd wrote no item id to %s, so nothing was published; its messages say why", item.Path)
	default:
		return id, err
	}
}

// write stores the VDF. One that remembers another item is moved aside, as nothing else has that id.
func (item Item) write() error {
	content := disk.Bytes([]byte(item.VDF))
	if remembered, err := readItemID(item.fs, item.Path); err == nil && (remembered == 0 || remembered == item.id) {
		return item.fs.Write(item.Path, content)
	}
	kept, err := item.fs.Replace(item.Path, content)
	if kept != "" {
		fmt.Fprintln(os.Stderr, "The description of the earlier item is kept as", diag.Printable(kept))
	}
	return err
}

var (
	colours = regexp.MustCompile(`\x1b\[[0-9;]*m`)
	// An upload ends in "Committing update...Success.", or in "ERROR! Failed to update workshop item (Access Denied)."
	saysSuccess = regexp.MustCompile(`(?m)(?:^|\.\.\.)\s*Success\.`)
	saysError   = regexp.MustCompile(`ERROR!.*`)
)

// verdict reads steamcmd's output, since its exit status can be 0 after an upload has failed.
func verdict(output string) error {
	output = colours.ReplaceAllString(output, "")
	if line := saysError.FindString(output); line != "" {
		return errors.New(diag.Printable(strings.TrimSpace(line)))
	}
	if !saysSuccess.MatchString(output) {
		return errors.New(`it did not print "Success."`)
	}
	return nil
}
