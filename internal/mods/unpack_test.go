package mods

import (
	"maps"
	"os"
	"path/filepath"
	"testing"

	"duskward/internal/mods/unpacked"
)

// nextRelease changes two values, a script, a sound and a picture, and drops a script.
func nextRelease(w *world) {
	release := maps.Clone(builtin)
	maps.Copy(release, files{
		"Data/player.toml": "move_speed = 260\n", "Data/enemies.toml": slime("health = 20\nspeed = 110"),
		"Scripts/spawn.lua": "new spawn", "Audio/hit.wav": "sound: new", "Sprites/slime.png": pngOf(64, 16),
	})
	delete(release, "Scripts/spawn.d/swarm.lua")
	options := w.options
	options.Builtin, options.GameVersion = release.fs(), "1.1.0"
	w.Loader = NewLoader(options)
}

func (w *world) unpack() Unpacked {
	w.Helper()
	done, err := w.Unpack("")
	w.must(err)
	return done
}

func (w *world) contentOf(name string) string {
	content, _ := os.ReadFile(filepath.Join(w.root, name))
	return string(content)
}

func TestUnchangedCopiesDoNotMaskALaterRelease(t *testing.T) {
	w := newWorld(t, nil)
	before := w.Load().Hash
	want(t, "the first time", w.unpack(), Unpacked{Dir: filepath.Join(w.root, "Assets"), Written: len(builtin)})
	want(t, "the hash", w.Load().Hash, before)
	want(t, "written the second time", w.unpack().Written, 0)

	nextRelease(w)
	b := w.Load()
	wantMessages(t, b)
	want(t, "the hash", b.Hash, NewLoader(Options{Builtin: w.options.Builtin}).Load().Hash)
	want(t, "the sound", b.Sounds["audio/hit.wav"], any("sound: new"))
	want(t, "the picture", b.Pictures["sprites/slime.png"].Image.Rect.Dx(), 64)

	want(t, "renewed", w.unpack().Written, 5)
	want(t, "the copy", w.contentOf("Assets/Data/player.toml"), "move_speed = 260\n")
	want(t, "the dropped script", w.contentOf("Assets/Scripts/spawn.d/swarm.lua"), "")
}

func TestEditsOutlastALaterReleaseAndMaskNothingElse(t *testing.T) {
	w := newWorld(t, files{"Assets/data/Player.toml": "move_speed = 1"})
	want(t, "kept", w.unpack().Kept, 1)
	w.write(files{"Assets/Data/enemies.toml": slime("health = 10\nspeed = 300"), "Assets/Scripts/spawn.lua": "my spawn"})
	wantMessages(t, w.Load())

	nextRelease(w)
	check := func(b *Bundle) {
		want(t, "the edited speed", speed(b), "300")
		want(t, "the health beside it", value(b, "enemies.slime.health"), "20")
		want(t, "a file of the player's own", value(b, "player.move_speed"), "1")
		want(t, "the edited script", *b.Scripts[0].Compiled.(*string), "my spawn")
	}
	first := w.Load()
	check(first)
	want(t, "warnings", len(first.Diagnostics), 1)
	want(t, "the warning's file", first.Diagnostics[0].File, "Assets/Scripts/spawn.lua")
	want(t, "a second load is the same", sameBundle(first, w.Load()), true)

	want(t, "kept", w.unpack().Kept, 3)
	want(t, "the new script", w.contentOf("Assets/Scripts/spawn.lua.1.1.0.orig"), "new spawn")
	check(w.Load())
	wantMessages(t, w.Load())
}

func TestAnInstallThatCannotBeWrittenToUnpacksToTheUserFolder(t *testing.T) {
	app := filepath.Join(t.TempDir(), "Duskward.app", "Contents")
	resources := filepath.Join(app, "Resources")
	want(t, "an app's root", rootBeside(filepath.Join(app, "MacOS", "duskward")), resources)
	if err := os.MkdirAll(resources, 0o755); err != nil {
		t.Fatal(err)
	}
	w := newWorld(t, nil, func(o *Options) { o.Root = resources })
	dir := w.unpack().Dir
	want(t, "the folder", dir, filepath.Join(w.user, "Assets"))
	w.must(os.WriteFile(filepath.Join(dir, "Data", "enemies.toml"), []byte(slime("speed = 300")), 0o644))
	want(t, "the speed", speed(w.Load()), "300")
}

// The fixture is of the tests' built-in files. It is never made again.
func TestARecordOfVersion1StillCounts(t *testing.T) {
	fixture, err := os.ReadFile("unpacked/testdata/v1.json")
	w := newWorld(t, files{
		"Assets/" + unpacked.Name: string(fixture), "Assets/Scripts/spawn.lua": "base spawn",
		"Assets/Data/enemies.toml": slime("health = 10\nspeed = 300"),
	})
	w.must(err)
	nextRelease(w)
	b := w.Load()
	want(t, "the slime", speed(b)+" "+value(b, "enemies.slime.health"), "300 20")
	want(t, "the script", *b.Scripts[0].Compiled.(*string), "new spawn")

	for _, record := range []string{string(fixture[:50]), `{"format": "duskward unpacked files", "version": 2}`} {
		w.write(files{"Assets/" + unpacked.Name: record})
		want(t, "warnings", len(w.Load().Diagnostics), 1)
		if _, err := w.Unpack(""); err == nil || w.contentOf("Assets/"+unpacked.Name) != record {
			t.Errorf("a record that cannot be read was replaced: %v", err)
		}
	}
}
