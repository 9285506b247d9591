package mods

import (
	"path/filepath"
	"testing"
)

func TestTheRootOfAnAppIsItsResources(t *testing.T) {
	app := filepath.Join("Duskward.app", "Contents")
	want(t, "the root", rootBeside(filepath.Join(app, "MacOS", "duskward")), filepath.Join(app, "Resources"))
}
