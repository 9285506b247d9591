package play

import (
	"fmt"
	"path/filepath"
	"testing"

	"duskward/internal/disk"
	"duskward/internal/disk/memory"
	"duskward/internal/launcher"
	"duskward/internal/mods"
	"duskward/internal/mods/modstest"
	"duskward/internal/save"
)

func TestTheGameNeedsNoDisk(t *testing.T) {
	nowhere, files := filepath.Join(t.TempDir(), "nowhere"), memory.New()
	options := mods.Options{FS: files, Root: filepath.Join(nowhere, "game"), UserDir: filepath.Join(nowhere, "user")}
	check := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	download := filepath.Join(nowhere, "fast.zip")
	check(files.Write(download, disk.Bytes([]byte(modstest.Files{"Data/enemies.toml": "slime.speed = 300"}.Zip()))))
	check(files.MkdirAll(options.Root))

	first := launcher.OpenUnloaded(options)
	_, err := first.Install(download, nil)
	check(err)
	_, err = first.InstallDropped(modstest.Files{"tough/Data/enemies.toml": "slime.health = 77"}.FS(), "tough", nil)
	check(err)
	_, err = first.Unpack("Data/player.toml")
	check(err)
	check(first.Choose(func(s *save.Settings) { s.Set("player.move_speed", 123) }))
	_, err = first.User.Profile(2).Update(func(p *save.Profile) { p.Gold = 45 })
	check(err)
	_, err = first.User.Run(2).Update(func(r *save.Run) { r.Level = 6 })
	check(err)

	second := launcher.Open(options)
	profile, err := second.User.Profile(2).Load()
	check(err)
	run, err := second.User.Run(2).Load()
	check(err)
	value := func(path string) string { return second.Bundle().Content.Lookup(path).JSON() }
	got := fmt.Sprintln(value("enemies.slime.speed"), value("enemies.slime.health"), value("player.move_speed"), profile.Gold, run.Level)
	if got != "300 77 123 45 6\n" || len(second.Problems()) > 0 {
		t.Errorf("got %s and %v", got, second.Problems())
	}
	if (disk.FS{}).Exists(nowhere) {
		t.Error("the disk was written to")
	}
}

func TestManagingModsLoadsNoContent(t *testing.T) {
	w := modstest.New(t, modstest.Files{"Mods/a/Data/enemies.toml": "broken ="})
	w.TryShader = func(string) error {
		t.Error("a shader was loaded")
		return nil
	}
	library := launcher.OpenUnloaded(w.Options)
	entries, problems := library.Entries()
	w.Want("at first", []any{entries[0].Active, len(problems)}, []any{true, 0})
	w.Must(library.Enable("a", false))
	mod, err := library.Find("a")
	w.Must(err)
	w.Want("the reason", mod.Reason, "switched off")
}
