package mods

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"duskward/internal/data"
)

func TestEachLayerWinsOverThoseBeneath(t *testing.T) {
	var choices Choices
	w := newWorld(t, nil, func(o *Options) { o.Choices = func() Choices { return choices } })
	want(t, "built-in", speed(w.Load()), "100")
	for _, step := range []struct{ path, content, speed string }{
		{"data.pak", files{"Data/enemies.toml": slime("speed = 1")}.pak(), "1"},
		{"Assets/Data/enemies.toml", slime("speed = 2"), "2"},
		{"Mods/a/Data/enemies.toml", slime("speed = { add = 1 }"), "3"},
		{"~/Mods/b.zip", files{"Data/enemies.toml": slime("speed = { mul = 2 }")}.zip(), "6"},
	} {
		w.write(files{step.path: step.content})
		b := w.Load()
		wantMessages(t, b)
		want(t, step.path, speed(b), step.speed)
		want(t, "health", value(b, "enemies.slime.health"), "10")
	}
	choices.Sets = []string{"enemies.slime.speed=7"}
	want(t, "settings", speed(w.Load()), "7")
	w.options.Sets = []string{"enemies.slime.speed=8", "nonsense"}
	want(t, "--set", speed(w.Load()), "8")
	wantMessages(t, w.Load(), "--set:2:1: error*PATH=VALUE")
}

func TestNothingAtAllStillLoads(t *testing.T) {
	if b := NewLoader(Options{}).Load(); b.Content == nil || b.Hash == "" {
		t.Errorf("got %+v", b)
	}
	w := newWorld(t, nil, func(o *Options) { o.Root = filepath.Join(o.Root, "typo") })
	wantMessages(t, w.Load(), "typo*warning*--root")
}

func TestACopyOfTheFileBeneathCountsOnce(t *testing.T) {
	doubled := files{"Data/enemies/fast.toml": slime("speed = { mul = 2 }")}
	w := newWorld(t, files{"data.pak": doubled.pak()})
	before := w.Load()
	w.write(doubled.under("Assets/"))
	w.write(files{"Assets/Data/player.toml": builtin["Data/player.toml"]})
	b := w.Load()
	want(t, "speed", speed(b), "200")
	want(t, "hash", b.Hash, before.Hash)
	want(t, "the file to edit", b.Content.Lookup("player.move_speed").Pos.File, "Assets/Data/player.toml")

	w.write(builtin.under("Assets/"))
	want(t, "the layer to edit", w.Load().Content.Lookup("player.move_speed").Write.Source.Name, "Assets")
}

func TestAMistakeInEachCopyIsReportedOnce(t *testing.T) {
	broken := files{"Data/player.toml": "move_speed = = 1", "Data/x.png": ""}
	w := newWorld(t, broken.under("Assets/"))
	w.write(files{"data.pak": broken.pak()})
	wantMessages(t, w.Load(), "Assets/Data/player.toml:1:*error", "Assets/Data/x.png*warning")
}

func TestNamesMatchInAnyLetterCase(t *testing.T) {
	b := newWorld(t, files{
		"assets/DATA/Player.TOML":    "move_speed = 1",
		"MODS/a/MOD.TOML":            "id = 'Loud'",
		"MODS/a/sprites/Bat.PNG":     pngOf(8, 8),
		"MODS/a/data/sprites.toml":   "['loud:bat']\nsheet = \"SPRITES\\\\bat.png\"\nframe = [4, 4]",
		"MODS/a/SCRIPTS/Spawn.LUA":   "-- loud spawn",
		"MODS/a/scripts/Lib/A/B.lua": "-- library",
	}).Load()
	wantMessages(t, b)
	want(t, "move_speed", value(b, "player.move_speed"), "1")
	want(t, "frames", len(b.Pictures[data.PathKey(`sprites\Bat.PNG`)].Frames), 4)
	want(t, "scripts", sources(b), comments("loud spawn", "base swarm"))
	want(t, "library", b.Libraries["loud"]["a.b"].Path, "scripts/lib/a/b.lua")
}

func utf16(text string) string {
	encoded := []byte{0xff, 0xfe}
	for _, r := range text {
		encoded = append(encoded, byte(r), byte(r>>8))
	}
	return string(encoded)
}

func TestEncodingsAndLineEndsChangeNothing(t *testing.T) {
	clean := files{"mod.toml": "id = 'm'\nname = 'Bär'\n", "Data/enemies.toml": slime("speed = 3"), "Scripts/main.lua": "-- one\n-- two ä\n"}
	wanted := newWorld(t, clean.under("Mods/x/")).Load()
	for name, encode := range map[string]func(string) string{
		"byte order mark": func(text string) string { return "\ufeff" + text },
		"CRLF":            func(text string) string { return strings.ReplaceAll(text, "\n", "\r\n") },
		"UTF-16":          utf16,
	} {
		w := newWorld(t, nil)
		for path, text := range clean {
			w.write(files{"Mods/x/" + path: encode(text)})
		}
		b := w.Load()
		wantMessages(t, b)
		want(t, name, b.Mods, wanted.Mods)
		want(t, name, sources(b), sources(wanted))
		want(t, name, b.Hash, wanted.Hash)
	}
	wantMessages(t, newWorld(t, files{"Mods/x/Scripts/a.lua": "ok\nB\xe4r", "Mods/y/mod.toml": "name = 'B\xe4r'"}).Load(),
		"Mods/x/Scripts/a.lua:2:2: error*UTF-8", "Mods/y/mod.toml:1:*error*UTF-8")
}

func TestHashCoversWhatChangesARun(t *testing.T) {
	w := newWorld(t, files{"Mods/a/mod.toml": ""})
	for _, step := range []struct {
		files   files
		changes bool
	}{
		{files{"Mods/a/Sprites/slime.png": pngOf(4, 4), "Mods/a/Audio/hit.wav": wavOf(11025)}, false},
		{files{"Mods/off/mod.toml": "enabled_by_default = false", "Mods/off/Scripts/a.lua": ""}, false},
		{files{"Mods/a/Scripts/lib/a.lua": "-- 1"}, true},
		{files{"Mods/a/Scripts/lib/a.lua": "-- 2"}, true},
		{files{"Mods/a/Data/player.toml": "move_speed = 1"}, true},
		{files{"Mods/b/mod.toml": ""}, true},
	} {
		before := w.Load().Hash
		if w.write(step.files); (w.Load().Hash != before) != step.changes {
			t.Errorf("after writing %q, want a new hash: %v", step.files, step.changes)
		}
	}
	before := w.Load().Hash
	if w.options.Sets = []string{"player.move_speed=2"}; w.Load().Hash == before {
		t.Error("--set left the hash as it was")
	}
}

func TestADamagedFileGivesWayToTheOneBeneath(t *testing.T) {
	whole := pngOf(64, 64)
	packed := files{"Data/enemies.toml": slime("speed = 1")}.pak()
	b := newWorld(t, files{
		"data.pak":                 packed[:len(packed)-9],
		"Assets/Sprites/slime.png": whole[:len(whole)/2],
		"Mods/a/Sprites/slime.png": "\xff\xd8\xff\xe0 JFIF and so on and so on",
		"Mods/a/Audio/hit.wav":     "RIFF",
		"Mods/a/Scripts/spawn.lua": "broken",
	}).Load()
	wantMessages(t, b, "data.pak:1:1: error*cut off", "Assets/Sprites/slime.png*error*cut off",
		"Mods/a/Sprites/slime.png*error*JPEG", "Mods/a/Audio/hit.wav*error*cut off", "Mods/a/Scripts/spawn.lua*error")
	want(t, "speed", speed(b), "100")
	want(t, "width", b.Pictures["sprites/slime.png"].Image.Rect.Dx(), 32)
	want(t, "sound", b.Sounds["audio/hit.wav"].Rate, 8000)
	want(t, "spawn.lua", sources(b)[:1], comments("base spawn"))
}

func TestOneDamagedEntryCostsOnlyItself(t *testing.T) {
	packed := []byte(files{"Data/enemies.toml": slime("speed = 1"), "Data/player.toml": "move_speed = 2"}.pak())
	packed[20] ^= 1
	b := newWorld(t, files{"data.pak": string(packed)}).Load()
	wantMessages(t, b, "data.pak/Data/enemies.toml*error*checksum")
	want(t, "values", []string{speed(b), value(b, "player.move_speed")}, []string{"100", "2"})
}

func TestAPanicBecomesADiagnostic(t *testing.T) {
	w := newWorld(t, files{"Mods/a/Shaders/a.kage": "//kage:unit pixels\npackage main\nfunc Fragment() vec4 { return vec4(1) }"}, func(o *Options) {
		o.TryShader = func(source string) error { return errors.New(source[1000:]) }
	})
	wantMessages(t, w.Load(), "Mods/a/Shaders/a.kage*error*out of range")

	w = newWorld(t, nil, func(o *Options) { o.Choices = func() Choices { panic("oops") } })
	wantMessages(t, w.Load(), "error*oops")
	want(t, "speed", speed(w.Load()), "100")
}

func TestLoadingWritesNothing(t *testing.T) {
	w := newWorld(t, nil)
	w.Load()
	for _, dir := range []string{w.root, filepath.Dir(w.user)} {
		if entries, _ := os.ReadDir(dir); len(entries) > 0 {
			t.Errorf("%s holds %v", dir, entries)
		}
	}
}

func TestFindRootAndUserDir(t *testing.T) {
	dir := t.TempDir()
	t.Chdir(dir)
	want(t, "by flag", FindRoot("game"), filepath.Join(dir, "game"))
	want(t, "by default", FindRoot(""), dir)
	user, _ := FindUserDir("me")
	want(t, "user folder", user, filepath.Join(dir, "me"))
	if user, err := FindUserDir(""); err == nil {
		want(t, "user folder", filepath.Base(user), "Duskward")
	}
}

func TestAChangeOfTheBaseDefaultsIsListedAsTheMods(t *testing.T) {
	changes := newWorld(t, files{"Mods/a/Data/enemies.toml": "'base:_defaults'.speed = 9"}).Load().Content.Changes["a"]
	if len(changes) != 1 || changes[0].Path != "enemies._defaults" {
		t.Errorf("got %v", changes)
	}
}
