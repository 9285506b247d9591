package install

import (
	"syscall"
	"testing"

	"duskward/internal/mods/modstest"
)

func TestAPipeIsNeverOpened(t *testing.T) {
	w := modstest.New(t, nil)
	w.Must(syscall.Mkfifo(w.Path("b.zip"), 0o644))
	_, err := Path(w.Catalog(), w.Path("b.zip"), always)
	w.WantError(err, "a mod is a folder")
}
