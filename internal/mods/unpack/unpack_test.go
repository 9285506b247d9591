package unpack

import (
	"maps"
	"os"
	"path/filepath"
	"testing"

	"duskward/internal/mods"
	"duskward/internal/mods/modstest"
	"duskward/internal/mods/unpacked"
)

type files = modstest.Files

// nextRelease changes two values, a script, a sound and a picture, and drops a script.
func nextRelease(w *modstest.World) {
	release := maps.Clone(modstest.Builtin)
	maps.Copy(release, files{
		"Data/player.toml": "move_speed = 260\n", "Data/enemies.toml": modstest.Slime("health = 20\nspeed = 110"),
		"Scripts/spawn.lua": "-- new spawn", "Audio/hit.wav": modstest.WAV(22050), "Sprites/slime.png": modstest.PNG(64, 16),
	})
	delete(release, "Scripts/spawn.d/swarm.lua")
	w.Builtin = release.FS()
}

func unpack(w *modstest.World) Result {
	w.Helper()
	done, err := Base(w.Catalog(), "", "1.1.0")
	w.Must(err)
	return done
}

func TestUnchangedCopiesDoNotMaskALaterRelease(t *testing.T) {
	w := modstest.New(t, nil)
	before := w.Load().Hash
	w.Want("the first time", unpack(w), Result{Dir: filepath.Join(w.Root, "Assets"), Written: len(modstest.Builtin)})
	w.Want("the hash", w.Load().Hash, before)
	w.Want("written the second time", unpack(w).Written, 0)

	nextRelease(w)
	b := w.Load()
	w.Want("messages", w.Messages(), []string{})
	w.Want("the hash", b.Hash, mods.NewLoader(mods.Options{Builtin: w.Options.Builtin}).Load().Hash)
	w.Want("the sound", b.Sounds["audio/hit.wav"].Rate, 22050)
	w.Want("the picture", b.Pictures["sprites/slime.png"].Image.Rect.Dx(), 64)

	w.Want("renewed", unpack(w).Written, 5)
	w.Want("the copy", w.Read("Assets/Data/player.toml"), "move_speed = 260\n")
	w.Want("the dropped script", w.Read("Assets/Scripts/spawn.d/swarm.lua"), "")
}

func TestEditsOutlastALaterReleaseAndMaskNothingElse(t *testing.T) {
	w := modstest.New(t, files{"Assets/data/Player.toml": "move_speed = 1"})
	w.Want("kept", unpack(w).Kept, 1)
	w.Write(files{"Assets/Data/enemies.toml": modstest.Slime("health = 10\nspeed = 300"), "Assets/Scripts/spawn.lua": "-- my spawn"})
	w.Want("messages", w.Messages(), []string{})

	nextRelease(w)
	check := func(b *mods.Bundle) {
		w.Want("the edited speed", w.Speed(), "300")
		w.Want("the health beside it", w.Value("enemies.slime.health"), "20")
		w.Want("a file of the player's own", w.Value("player.move_speed"), "1")
		w.Want("the edited script", b.Scripts[0].Compiled.Sum(), sumOf("-- my spawn"))
	}
	loader := mods.NewLoader(w.Options)
	first := loader.Load()
	check(first)
	w.Want("warnings", len(first.Diagnostics), 1)
	w.Want("the warning's file", first.Diagnostics[0].File, "Assets/Scripts/spawn.lua")
	w.Want("a second load is the same", loader.Load().Content == first.Content, true)

	w.Want("kept", unpack(w).Kept, 3)
	w.Want("the new script", w.Read("Assets/Scripts/spawn.lua.1.1.0.orig"), "-- new spawn")
	check(w.Load())
	w.Want("messages", w.Messages(), []string{})
}

func TestAnInstallThatCannotBeWrittenToUnpacksToTheUserFolder(t *testing.T) {
	app := filepath.Join(t.TempDir(), "Duskward.app", "Contents")
	resources := filepath.Join(app, "Resources")
	if err := os.MkdirAll(resources, 0o755); err != nil {
		t.Fatal(err)
	}
	w := modstest.New(t, nil)
	w.Root = resources
	dir := unpack(w).Dir
	w.Want("the folder", dir, filepath.Join(w.UserDir, "Assets"))
	w.Must(os.WriteFile(filepath.Join(dir, "Data", "enemies.toml"), []byte(modstest.Slime("speed = 300")), 0o644))
	w.Want("the speed", w.Speed(), "300")
}

// The fixture is of the tests' built-in files. It is never made again.
func TestARecordOfVersion1StillCounts(t *testing.T) {
	fixture, err := os.ReadFile("../unpacked/testdata/v1.json")
	w := modstest.New(t, files{
		"Assets/" + unpacked.Name: string(fixture), "Assets/Scripts/spawn.lua": "base spawn",
		"Assets/Data/enemies.toml": modstest.Slime("health = 10\nspeed = 300"),
	})
	w.Must(err)
	nextRelease(w)
	b := w.Load()
	w.Want("the slime", w.Speed()+" "+w.Value("enemies.slime.health"), "300 20")
	w.Want("the script", b.Scripts[0].Compiled.Sum(), sumOf("-- new spawn"))

	w.Write(files{"Assets/Scripts/spawn.lua": "-- base spawn"}) // without the record, it is read
	for _, record := range []string{string(fixture[:50]), `{"format": "duskward unpacked files", "version": 2}`} {
		w.Write(files{"Assets/" + unpacked.Name: record})
		w.Want("warnings", len(w.Load().Diagnostics), 1)
		if _, err := Base(w.Catalog(), "", ""); err == nil || w.Read("Assets/"+unpacked.Name) != record {
			t.Errorf("a record that cannot be read was replaced: %v", err)
		}
	}
}

func sumOf(source string) string {
	chunk, _ := mods.CompileScript("", source)
	return chunk.Sum()
}
