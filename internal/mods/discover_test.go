package mods

import (
	"fmt"
	"strings"
	"testing"
)

func TestAModLoadsHoweverItIsWrapped(t *testing.T) {
	bare := files{"Data/enemies.toml": slime("speed = 7"), "Scripts/main.lua": "-- main", "README.md": ""}
	named := files{"mod.toml": "id = 'cool'", "Data/enemies.toml": slime("speed = 7"), "Scripts/main.lua": "-- main"}
	for name, mod := range map[string]files{
		"folder":             bare.under("Mods/cool/"),
		"folder in a folder": bare.under("Mods/Cool-v1.2 (1)/Cool/"),
		"user folder":        bare.under("~/Mods/cool/"),
		"Assets":             bare.under("Mods/cool/Assets/"),
		"zip":                {"Mods/Cool 1.0.ZIP": bare.zip()},
		"zip two down":       {"Mods/x.zip": named.under("a/b/").zip()},
		"zip with dots":      {"Mods/x.zip": named.under("./").zip()},
		"zip of Mods":        {"Mods/x.zip": named.under("Mods/loot/").zip()},
		"wrapper named loot": {"Mods/x.zip": named.under("loot/").zip()},
		"pack":               {"Mods/x.pak": named.pak()},
		"zip named pak":      {"Mods/x.pak": named.zip()},
		"backslashes": {"Mods/cool.zip": files{
			`cool\`: "", `cool\Data\enemies.toml`: slime("speed = 7"), `cool\Scripts\main.lua`: "-- main",
			"__MACOSX/cool/Data/._enemies.toml": "\x00", "cool/Icon\r": "",
		}.zip()},
		"content": files{
			"mod.json": `{"id": "cool"}`, "content/Data/enemies.toml": slime("speed = 7"), "scripts/main.lua": "-- main",
		}.under("Mods/x/"),
		"manifest above the wrapper": files{
			"mod.toml": "id = 'cool'", "files/Data/enemies.toml": slime("speed = 7"), "files/Scripts/main.lua": "-- main",
		}.under("Mods/x/"),
		"an example inside": files{
			"docs/example/mod.toml": "id = 'example'", "Data/enemies.toml": slime("speed = 7"), "Scripts/main.lua": "-- main",
		}.under("Mods/cool/"),
	} {
		t.Run(name, func(t *testing.T) {
			b := newWorld(t, mod).Load()
			wantMessages(t, b)
			want(t, "active", active(b), []string{"cool"})
			want(t, "speed", speed(b), "7")
			want(t, "scripts", sources(b), comments("base spawn", "base swarm", "main"))
		})
	}
}

func TestAReskinNeedsOnlyItsPicture(t *testing.T) {
	b := newWorld(t, files{"Mods/reskin/content/sprites/slime.png": pngOf(5, 5)}).Load()
	wantMessages(t, b)
	want(t, "width", b.Pictures["sprites/slime.png"].Image.Rect.Dx(), 5)
	want(t, "mods", b.Mods, []Mod{{
		ID: "reskin", Name: "reskin", Version: "0.0.0", Location: "Mods/reskin", Enabled: true, Active: true, Files: []string{"sprites/slime.png"},
	}})
}

func TestJunkAndNotesAreIgnoredQuietly(t *testing.T) {
	w := newWorld(t, files{"Mods/README.md": "", "Mods/.DS_Store": "", "Mods/x.zip.crdownload": "", "Mods/new/.keep": ""})
	for _, name := range strings.Fields(`.DS_Store Thumbs.db desktop.ini .git/config .git/Data/x.toml Data/._enemies.toml
		Data/.enemies.toml.swp Data/enemies.toml~ Data/#enemies.toml# Data/enemies.toml.bak Data/4913 Data/enemies.toml___jb_tmp___
		README README.txt LICENSE preview.png screenshot_1.jpg notes.txt Sprites/slime.aseprite Audio/CREDITS.txt docs/a.png`) {
		w.write(files{"Mods/a/" + name: "= \x00", "Assets/" + name: "= \x00"})
	}
	b := w.Load()
	wantMessages(t, b)
	want(t, "active", active(b), []string{"a"})
}

func TestAFileThatNothingReadsIsNamed(t *testing.T) {
	for path, pattern := range map[string]string{
		"Mods/a/Data/enemies.toml.txt":  `did you mean "Data/enemies.toml"?`,
		"Assets/Data/enemies.toml.txt":  `did you mean "Data/enemies.toml"?`,
		"Mods/a/Data/enemies.txt":       `did you mean "Data/enemies.toml"?`,
		"Mods/a/Data/enemies.tmol":      `did you mean "Data/enemies.toml"?`,
		"Mods/a/Data/enemies":           `did you mean "Data/enemies.toml"?`,
		"Mods/a/Data/enemys.toml":       `did you mean "enemies.toml"?`,
		"Mods/a/Dta/enemies.toml":       `did you mean "Data/enemies.toml"?`,
		"Mods/a/enemies.toml":           `did you mean "Data/enemies.toml"?`,
		"Assets/enemies.toml":           `did you mean "Data/enemies.toml"?`,
		"Mods/a/Dialog/leere.yaml":      `did you mean "Dialogue/leere.yaml"?`,
		"Mods/a/Sounds/hit.ogg":         `did you mean "Audio/hit.ogg"?`,
		"Mods/a/Script/main.lua":        `did you mean "Scripts/main.lua"?`,
		"Mods/a/Audio/main.lua":         `did you mean "Scripts/main.lua"?`,
		"Mods/a/textures/foes/orc.png":  `did you mean "Sprites/foes/orc.png"?`,
		"Mods/a/mod.toml.txt":           `did you mean "mod.toml"?`,
		"Mods/a/manifest.json":          `did you mean "mod.json"?`,
		"Mods/a/Sprites/slime.jpg":      "must be a PNG",
		"Mods/a/Audio/hit.m4a":          "OGG, WAV, MP3 or FLAC",
		"Mods/a/a.zip":                  "straight into Mods/",
		"Assets/mod.toml":               "folder of its own",
		"Mods/enemies.toml":             "Mods/my_mod/Data/enemies.toml",
		"Mods/mod.toml":                 "Mods/my_mod/mod.toml",
		"Mods/cool.rar":                 "unpack it",
		"Mods/cool.zip.txt":             `did you mean "cool.zip"?`,
		"Mods/a/Sprites/nothing/a.json": "a picture of the same name",
	} {
		t.Run(path, func(t *testing.T) {
			wantMessages(t, newWorld(t, files{path: ""}).Load(), path+":1:1: warning*"+pattern)
		})
	}
}

func TestAFolderDroppedWithoutAModIsNoMod(t *testing.T) {
	b := newWorld(t, files{"Mods/Data/enemies.toml": slime("speed = 1")}).Load()
	wantMessages(t, b, "Mods/Data:1:1: warning*Mods/my_mod/Data")
	want(t, "mods", b.Mods, nil)
}

func TestManyUnreadFilesAreSummedUp(t *testing.T) {
	w := newWorld(t, nil)
	for i := range maxUnread + 5 {
		w.write(files{fmt.Sprintf("Mods/a/%d.bin", i): ""})
	}
	lines := messages(w.Load())
	want(t, "last", lines[maxUnread:], []string{"Mods/a:1:1: warning: 5 more of its files are not read either"})
}

func TestTwoFilesThatCountAsOneAreNamed(t *testing.T) {
	b := newWorld(t, files{"Mods/a.zip": files{
		"mod.json": `{"id": "json"}`, "mod.toml": "id = 'toml'",
		"Data/enemies.toml": slime("speed = 1"), "data/Enemies.toml": slime("speed = 2"),
	}.zip()}).Load()
	wantMessages(t, b, "a.zip/mod.json*mod.toml", "a.zip/data/Enemies.toml*Data/enemies.toml")
	want(t, "active", active(b), []string{"toml"})
	want(t, "speed", speed(b), "1")
}

func TestOfTwoCopiesOneLoadsAndBothAreNamed(t *testing.T) {
	version := func(v string, speed int) files {
		return files{"mod.toml": "id = 'a'\nversion = '" + v + "'", "Data/enemies.toml": slime(fmt.Sprint("speed = ", speed))}
	}
	w := newWorld(t, version("1.0", 1).under("Mods/a/"))
	w.write(version("1.0.0", 2).under("Mods/a (1)/"))
	w.write(files{"Mods/0.zip": version("1", 3).zip()})
	b := w.Load()
	wantMessages(t, b, "warning*Mods/a (version*Mods/a (1) (version", "warning*Mods/a (version*Mods/0.zip")
	want(t, "speed", speed(b), "1")
	want(t, "listed", len(b.Mods), 3)

	w.write(files{"Mods/0.zip": version("1.10", 3).zip()})
	want(t, "the higher version", speed(w.Load()), "3")
}

func TestTheUserFolderMayBeTheRoot(t *testing.T) {
	b := newWorld(t, files{"Mods/a/mod.toml": ""}, func(o *Options) { o.UserDir = o.Root }).Load()
	wantMessages(t, b)
	want(t, "listed", len(b.Mods), 1)
}

func TestABadModTakesOnlyItsDependantsDown(t *testing.T) {
	for name, bad := range map[string]struct {
		files   files
		pattern string
	}{
		"manifest": {files{"Mods/bad/mod.toml": "\nid = “bad”"}, "Mods/bad/mod.toml:2:*error"},
		"zip":      {files{"Mods/bad.zip": builtin.zip()[:100]}, "Mods/bad.zip*error*cut off"},
		"pack":     {files{"Mods/bad.pak": ""}, "Mods/bad.pak*error*empty"},
		"too new":  {files{"Mods/bad/mod.toml": "\napi_version = '1.1'"}, "Mods/bad/mod.toml:2:*error*1.1*update the game"},
		"several":  {files{"Mods/bad/x/mod.toml": "", "Mods/bad/y/mod.toml": ""}, "Mods/bad*error*several mods*x/*y/"},
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t, files{"Mods/good/Data/enemies.toml": slime("speed = 7"), "Mods/needy/mod.toml": "dependencies = ['bad']"})
			w.write(bad.files)
			b := w.Load()
			wantMessages(t, b, bad.pattern, "Mods/needy/mod.toml:1:*error*needs the mod bad")
			want(t, "active", active(b), []string{"good"})
			want(t, "speed", speed(b), "7")
			want(t, "at fault", b.Diagnostics[0].Mod, "bad")

			w.options.Mods = []string{"good"}
			wantMessages(t, w.Load())
		})
	}
}

func TestTheIDBaseIsRefused(t *testing.T) {
	b := newWorld(t, files{"Mods/Base/Data/enemies.toml": slime("speed = 1"), "Mods/a/mod.toml": "dependencies = ['base >= 1.0']"}).Load()
	wantMessages(t, b, "Mods/Base*error*another id")
	want(t, "active", active(b), []string{"a"})
	want(t, "speed", speed(b), "100")
}

func TestALaterModsBadValueLeavesTheEarlierOnes(t *testing.T) {
	b := newWorld(t, files{"Mods/a/Data/enemies.toml": slime("health = 5"), "Mods/b/Data/enemies.toml": slime(`health = "x"`)}).Load()
	wantMessages(t, b, "Mods/b/Data/enemies.toml:2:*error")
	want(t, "health", value(b, "enemies.slime.health"), "5")
}

func TestChoicesAndFlagsPickTheMods(t *testing.T) {
	mods := files{
		"Mods/a/mod.toml": "", "Mods/b/mod.toml": "", "Mods/lib/mod.toml": "enabled_by_default = false",
		"Mods/example/mod.toml": "enabled_by_default = false\ndependencies = ['lib']",
	}
	chosen := func(o *Options) {
		o.Choices = func() Choices {
			return Choices{Order: []string{"gone", "lib", "b"}, Enabled: map[string]bool{"gone": true, "lib": true, "a": false}}
		}
	}
	want(t, "by default", active(newWorld(t, mods).Load()), []string{"a", "b"})
	want(t, "--no-mods", active(newWorld(t, mods, chosen, func(o *Options) { o.NoMods = true }).Load()), nil)

	b := newWorld(t, mods, chosen).Load()
	wantMessages(t, b)
	want(t, "chosen", active(b), []string{"lib", "b"})

	b = newWorld(t, mods, chosen, func(o *Options) { o.Mods = []string{"example", "a", "exampel"} }).Load()
	wantMessages(t, b, `--mods*error*did you mean "example"?`)
	want(t, "--mods", active(b), []string{"lib", "example", "a"})
}

func TestNamesInAnOldWindowsZipAreDecoded(t *testing.T) {
	b := newWorld(t, files{"Mods/a.zip": files{"Sprites/b\x84r.png": pngOf(1, 1)}.zip()}).Load()
	want(t, "files", b.Mods[0].Files, []string{"Sprites/bär.png"})
}
