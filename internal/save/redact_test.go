package save

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"duskward/internal/disk"
)

func TestPathsAreMadeRelative(t *testing.T) {
	home := filepath.Join(t.TempDir(), "zoë (1)")
	t.Setenv("HOME", home)
	t.Setenv("USERPROFILE", home)
	root, user := filepath.ToSlash(home)+"/game", filepath.ToSlash(home)+"/game/user"
	redactor := NewRedactor(root, user)
	for text, want := range map[string]string{
		"m 1.0 " + root + "/Mods/m":                         "m 1.0 Mods/m",
		"rename " + user + "/a " + user + "/b: full":        "rename <user folder>/a <user folder>/b: full",
		"in " + root + ": " + user:                          "in .: <user folder>",
		root + "s/Steam/7":                                  "~/games/Steam/7",
		fmt.Sprintf("%q", user+"/x"):                        `"<user folder>/x"`,
		"/mnt" + root:                                       "/mnt" + root,
		"ui.f()\n\t/srv/zoë/src/internal/ui/app.go:12 +0x1": "ui.f()\n\tui/app.go:12 +0x1",
		"\tC:/Users/Zoë B/go/src/runtime/asm_amd64.s:7":     "\truntime/asm_amd64.s:7",
	} {
		if got := redactor.Redact(text); got != want {
			t.Errorf("%q became %q, want %q", text, got, want)
		}
	}
	if got := NewRedactor("/", "").Redact("a / b, /etc/x"); got != "a / b, /etc/x" {
		t.Errorf("with / as the root: %q", got)
	}
}

func TestACrashNotedByItsWholePathIsFound(t *testing.T) {
	user := t.TempDir()
	folder := filepath.Join(user, "crashes", "2026-01-02_03-04-05")
	if err := (disk.FS{}).Write((Folder{Path: user}).lastCrash(), disk.Bytes([]byte(folder))); err != nil {
		t.Fatal(err)
	}
	if got := (Folder{Path: user}).LastCrash(); got != folder {
		t.Errorf("got %q", got)
	}
	if _, err := os.Stat((Folder{Path: user}).lastCrash()); err != nil || (Folder{Path: user}).DismissCrash() != nil || (Folder{Path: user}).LastCrash() != "" {
		t.Errorf("reading must keep the note, and dismissing remove it: %v", err)
	}
}
