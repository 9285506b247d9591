//go:build unix && !darwin

package main

import (
	"os"
	"os/exec"

	"golang.org/x/term"
)

// needsDialog reports whether standard error may go unread. A desktop's launcher sends it to a file,
// a socket or a pipe, as a script would, which is why showDialog does not wait.
func needsDialog() bool { return !term.IsTerminal(int(os.Stderr.Fd())) }

// showDialog starts the first of the desktops' programs that is installed.
func showDialog(text string) {
	for _, command := range [][]string{
		{"zenity", "--error", "--no-markup", "--title", dialogTitle, "--text", text},
		{"kdialog", "--title", dialogTitle, "--error", text},
		{"xmessage", "-center", "-title", dialogTitle, text},
		{"notify-send", "--urgency=critical", text}, // as the summary, since the body would be read as markup
	} {
		if exec.Command(command[0], command[1:]...).Start() == nil {
			return
		}
	}
}
