package launcher_test

import (
	"path/filepath"
	"testing"

	"duskward/internal/launcher"
	"duskward/internal/mods/modstest"
	"duskward/internal/save"
)

func TestASetGivesItsMakersContentAndAWayBack(t *testing.T) {
	type files = modstest.Files
	same := files{"Data/enemies.toml": "bat.speed = 9"}
	sender := modstest.New(t, files{
		"Mods/Wölfe v1.2/Data/mod_settings.toml": "rate.value = 1\nsize.value = 1", "Mods/Wölfe v1.2/.git/config": "private",
		"Mods/zipped.zip": files{"in/side/Data/enemies.toml": "slime.health = 3"}.Zip(), "Mods/same.pak": same.Pak(),
		"Mods/off/Data/mod_settings.toml": "secret.value = 1",
	})
	from := launcher.OpenUnloaded(sender.Options)
	sender.Must(from.Choose(func(s *save.Settings) {
		s.ModOrder = []string{"zipped", "wolfe"}
		s.Enable("off", false)
		s.Trust("wolfe", "key")
		s.Set("mod_settings.wolfe:rate.value", 3)
		s.Set("mod_settings.off:secret.value", 2)
		s.Set("settings.volume", 0.1)
	}))
	file := filepath.Join(t.TempDir(), "für dich.zip")
	sent, _, err := from.ExportSet("Friday", file, false)
	sender.Must(err)
	sender.Want("the options", len(sent.Options), 1)

	w := modstest.New(t, files{
		"Mods/same.zip": same.Zip(), "Mods/zipped/Data/enemies.toml": "# my own", "Mods/own/Data/mod_settings.toml": "a.value = 1",
	})
	to := launcher.OpenUnloaded(w.Options)
	w.Must(to.Choose(func(s *save.Settings) {
		s.Set("mod_settings.own:a.value", 5)
		s.Set("mod_settings.wolfe:size.value", 5)
	}))
	before, tree := to.CurrentSet(""), w.Tree("Mods")
	_, err = to.Install(file, func(string) bool { return false })
	w.WantError(err, "the mod zipped is installed already")
	w.Want("the files after a refusal", w.Tree("Mods"), tree)

	done, err := to.Install(file, func(string) bool { return true })
	w.Must(err)
	w.Want("what differs", done.Differs, "")
	w.Want("the hash", to.Load().Hash, from.Load().Hash)
	w.Want("what is kept", done.Kept, []string{"Mods/zipped.old"})
	w.Want("the files of wolfe", len(w.Tree("Mods/wolfe")), 2)
	w.Want("the trust", len(to.Chosen().TrustedKeys), 0)
	w.WantNothingOpen()

	_, err = to.UseSet(to.Chosen().ModSets[0].Set)
	w.Must(err)
	w.Want("back as before", to.CurrentSet("").Same(before), true)
	w.Want("the sets", len(to.Chosen().ModSets), 2)
}
