package modedit_test

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"testing"

	"duskward"
	"duskward/internal/disk"
	"duskward/internal/disk/memory"
	"duskward/internal/launcher"
	"duskward/internal/mods"
	"duskward/internal/mods/modstest"
	"duskward/internal/workbench/modedit"
)

const (
	enemies = "Data/enemies.toml"
	home    = "/user/Mods/mine/"
)

// failer is a *testing.T or a *rapid.T.
type failer interface {
	Helper()
	Fatalf(format string, args ...any)
}

func must(t failer, err error) {
	t.Helper()
	if err != nil {
		t.Fatalf("%v", err)
	}
}

func library(fsys disk.FS) *launcher.Library {
	return launcher.OpenUnloaded(mods.Options{FS: fsys, Root: "/game", UserDir: "/user"})
}

func open(fsys disk.FS) *modedit.Mod { return modedit.Open(library(fsys), "mine", "My mod") }

func shipped(t failer, path string) string {
	t.Helper()
	content, err := fs.ReadFile(duskward.Assets(), path)
	must(t, err)
	return string(content)
}

func read(t failer, mod *modedit.Mod, path string) string {
	t.Helper()
	content, err := mod.Read(path)
	must(t, err)
	return string(content)
}

// onDisk returns "" for a file that is not there.
func onDisk(fsys disk.FS, path string) string {
	content, _ := fsys.ReadFile(path)
	return string(content)
}

func same(t failer, what, got, want string) {
	t.Helper()
	if got != want {
		t.Fatalf("%s is\n%s\nwant\n%s", what, got, want)
	}
}

// withSpeed returns enemies.toml with another line for the slime's speed.
func withSpeed(t failer, line string) string {
	t.Helper()
	before, slime, _ := strings.Cut(shipped(t, enemies), "[slime]\n")
	above, rest, _ := strings.Cut(slime, "speed = ")
	_, below, _ := strings.Cut(rest, "\n")
	return before + "[slime]\n" + above + line + "\n" + below
}

func TestAnEditIsKeptAsTheSmallestMod(t *testing.T) {
	fsys := memory.New()
	mod := open(fsys)
	same(t, "the file", read(t, mod, enemies), shipped(t, enemies))
	if !strings.Contains(read(t, mod, "mod.toml"), `name = "My mod"`) || len(mod.Search("slime", 1)) != 1 || fsys.Exists("/user") {
		t.Fatal("looking has written something, or shows no manifest")
	}
	typed := withSpeed(t, "speed = 300 # fast")
	must(t, mod.Write(enemies, []byte(typed)))
	same(t, "the mod's file", onDisk(fsys, home+enemies), "[slime]\nspeed = 300\n")
	same(t, "the manifest", onDisk(fsys, home+"mod.toml"), read(t, mod, "mod.toml"))
	same(t, "the file after a reload", read(t, open(fsys), enemies), typed)

	must(t, mod.Write(enemies, []byte(shipped(t, enemies))))
	if fsys.Exists(home + enemies) {
		t.Error("the mod has a file that changes nothing")
	}
}

func put(t failer, fsys disk.FS, path, content string) {
	t.Helper()
	must(t, fsys.Write(path, disk.Bytes([]byte(content))))
}

// write also checks that the text is read back, now and after a reload.
func write(t failer, fsys disk.FS, mod *modedit.Mod, path, text string) {
	t.Helper()
	must(t, mod.Write(path, []byte(text)))
	same(t, path, read(t, mod, path), text)
	same(t, path+" after a reload", read(t, modedit.Open(library(fsys), mod.ID(), ""), path), text)
}

// changed lists the files that the mod has, with a "+" before those that the game lacks.
func changed(mod *modedit.Mod) string {
	var paths []string
	for _, f := range mod.Files() {
		if f.InMod {
			paths = append(paths, map[bool]string{false: "+"}[f.InGame]+f.Path)
		}
	}
	return strings.Join(paths, " ")
}

// isKept reports whether a text is among the drafts, by whatever name.
func isKept(t failer, fsys disk.FS, folder, text string) bool {
	folder = "/user/workshop/mine/" + folder
	entries, err := fsys.ReadDir(folder)
	must(t, err)
	return slices.ContainsFunc(entries, func(e fs.DirEntry) bool { return onDisk(fsys, folder+"/"+e.Name()) == text })
}

func TestFilesThatAreCopiedWhole(t *testing.T) {
	for path, place := range map[string]string{
		"Sprites/enemies/slime.png": "Sprites/enemies/slime.png", "Shaders/blur.kage": "Shaders/blur.kage", "Maps/fen.tmx": "Maps/fen.tmx",
		"Scripts/spawn.lua": "BaseScripts/spawn.lua", "Scripts/oil.lua": "BaseScripts/oil.lua",
		"Scripts/lib/lots.lua": "BaseScripts/lib/lots.lua",
	} {
		fsys := memory.New()
		mod := open(fsys)
		write(t, fsys, mod, strings.ToUpper(path), "new")
		same(t, place, onDisk(fsys, home+place), "new")
		same(t, "the mod", changed(mod), path+" +mod.toml")
		write(t, fsys, mod, path, shipped(t, path))
		same(t, "the mod with the game's file", changed(mod), "+mod.toml")
	}
}

func TestAModsOwnScriptIsNotTakenForTheGamesOfThatName(t *testing.T) {
	fsys := memory.New()
	put(t, fsys, home+"Scripts/weather.lua", "-- mine")
	mod := open(fsys)
	same(t, "the game's", read(t, mod, "Scripts/weather.lua"), shipped(t, "Scripts/weather.lua"))
	write(t, fsys, mod, "Scripts/weather.lua", "-- the game's, edited")
	write(t, fsys, mod, "Mod/Scripts/weather.lua", "-- mine, edited")
	same(t, "the mod's own", onDisk(fsys, home+"Scripts/weather.lua"), "-- mine, edited")
	same(t, "the stand-in", onDisk(fsys, home+"BaseScripts/weather.lua"), "-- the game's, edited")
}

func TestAModsOwnWavesAreEditedWhereTheyAre(t *testing.T) {
	fsys := memory.New()
	put(t, fsys, home+"Scripts/spawn.lua", "-- mine")
	put(t, fsys, home+"BaseScripts/spawn.lua", "-- covered")
	mod := open(fsys)
	same(t, "the mod", changed(mod), "+BaseScripts/spawn.lua Scripts/spawn.lua +mod.toml")
	write(t, fsys, mod, "Scripts/spawn.lua", "-- edited")
	same(t, "the file", onDisk(fsys, home+"Scripts/spawn.lua"), "-- edited")
}

func TestRevertLeavesAWayBack(t *testing.T) {
	fsys := memory.New()
	mod := open(fsys)
	typed := withSpeed(t, "speed = 1 # slow")
	write(t, fsys, mod, enemies, typed)
	write(t, fsys, mod, "scripts/Größe 2/main.lua", "print(1)")
	write(t, fsys, mod, "mod.toml", "id = 'mine'\nauthor = 'me'")
	same(t, "the mod", changed(mod), "Data/enemies.toml +Scripts/Größe 2/main.lua +mod.toml")
	for _, path := range []string{enemies, "Scripts/Größe 2/main.lua", "mod.toml", "Data/player.toml"} {
		must(t, mod.Revert(path))
	}
	same(t, "the mod", changed(mod), "+mod.toml")
	same(t, "the file", read(t, mod, enemies), shipped(t, enemies))
	if !isKept(t, fsys, "Data", typed) || !isKept(t, fsys, "Scripts/Größe 2", "print(1)") ||
		!isKept(t, fsys, "", "id = 'mine'\nauthor = 'me'") {
		t.Error("what was typed is lost")
	}
	if _, err := mod.Read("Scripts/Größe 2/main.lua"); !errors.Is(err, fs.ErrNotExist) ||
		!errors.Is(mod.Revert("none.md"), fs.ErrNotExist) {
		t.Errorf("a file that is gone gives %v", err)
	}
}

func TestRefusedWritesSayWhyAndWriteNothing(t *testing.T) {
	fsys := memory.New()
	mod := open(fsys)
	for path, cause := range map[string]string{
		"../other/Data/a.toml": "inside the mod", "/Data/a.toml": "inside the mod", `Data\..\..\a.toml`: "inside the mod",
		"C:/a.toml": "inside the mod",
		"":          "empty", "Data/new/": "a folder", "Data/.hidden.toml": "ignores", "Data/a.toml.bak": "ignores", "Data/a\x00.toml": "UTF-8",
		"Dta/enemies.toml": `did you mean "Data/enemies.toml"`, "Sprites/a.jpg": "PNG", "mod.json": "manifest is mod.toml",
		"Assets/Data/a.toml": "takes this for Data/a.toml", "BaseScripts/oil.lua": "takes this for Scripts/oil.lua",
		"Data/enemies.toml/a.toml": "both a file and a folder", "Scripts/large.lua": "over the limit of 1 MiB for a Lua file",
	} {
		if err := mod.Write(path, make([]byte, 1<<20+strings.Count(path, "large"))); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%q: got %v, want %q", path, err, cause)
		}
	}
	if fsys.Exists("/user") {
		t.Error("something was written")
	}
}

func TestTheIDFollowsTheManifest(t *testing.T) {
	fsys := memory.New()
	put(t, fsys, "/user/Mods/other/Data/player.toml", "")
	mod := open(fsys)
	typed := withSpeed(t, "speed = 1 # slow")
	write(t, fsys, mod, enemies, typed)
	for _, step := range [][3]string{
		{`id = "mine`, "mine", "mod.toml:1"}, {`id = "other"`, "mine", "taken"}, {`id = "base"`, "mine", "taken"},
		{`id = "wolves_"`, "wolves_", ""}, {"\ufeffname = 'No id'\r\n", "mine", ""},
	} {
		write(t, fsys, mod, "mod.toml", step[0])
		same(t, "the id", mod.ID(), step[1])
		same(t, "the draft", read(t, modedit.Open(library(fsys), step[1], ""), enemies), typed)
		if problems := mod.Problems(nil); (len(problems) == 0) != (step[2] == "") || !strings.Contains(fmt.Sprint(problems), step[2]) {
			t.Errorf("%s: %v", step[0], problems)
		}
	}
}

func TestAnArchiveIsReadAsItIsAndBecomesAFolder(t *testing.T) {
	fsys := memory.New()
	archive := modstest.Files{
		"Data/enemies.toml": "[slime]\nspeed = 7\n", "Modes/Duel/Data/player.toml": "",
	}.Under("Mine/content/").Zip()
	put(t, fsys, "/user/Mods/Mine v1.2.zip", archive)
	mod := open(fsys)
	same(t, "the mod", changed(mod), "Data/enemies.toml +Modes/Duel/Data/player.toml +mod.toml")
	same(t, "the archive", onDisk(fsys, "/user/Mods/Mine v1.2.zip"), archive)
	write(t, fsys, mod, "Scripts/main.lua", "-- new")
	same(t, "the archive", onDisk(fsys, "/user/Mods/Mine v1.2.zip.old"), archive)
	entries, problems := library(fsys).Entries()
	same(t, "the mods", fmt.Sprintln(len(entries), entries[0].Name, entries[0].Version, entries[0].Files, problems),
		"1 Mine 1.2.0 [Scripts/main.lua] []\n")
	same(t, "the mod", changed(mod), "Data/enemies.toml +Modes/Duel/Data/player.toml +Scripts/main.lua +mod.toml")
}

func TestAModFromElsewhereIsCopiedAndTheCopyLoads(t *testing.T) {
	fsys := memory.New()
	put(t, fsys, "/s/m/mod.toml", "id = 'mine'\nversion = '2.1'")
	library := launcher.OpenUnloaded(mods.Options{FS: fsys, Root: "/game", UserDir: "/user", ModFolders: []string{"/s"}})
	must(t, modedit.Open(library, "mine", "").Write("Scripts/main.lua", nil))
	used, err := library.Find("mine")
	must(t, err)
	if !fsys.Same(used.Path, home) || fsys.Exists("/s/m/Scripts") {
		t.Errorf("%s loads, of version %s", used.Path, used.Version)
	}
}

// muted is the game's files as a browser has them before the sounds have come.
type muted struct{ fs.FS }

func (m muted) Open(name string) (fs.File, error) {
	if strings.HasPrefix(name, "Audio/") && strings.Contains(name, ".") {
		panic(name + " was read")
	}
	return m.FS.Open(name)
}

func TestSearchFindsWhatIsShownAndReadsNoSound(t *testing.T) {
	fsys := memory.New()
	l := library(fsys)
	l.Options.Builtin = muted{l.Options.Builtin}
	mod := modedit.Open(l, "mine", "")
	const line = "speed = 1 # 🐌 İ Schnucke"
	typed := withSpeed(t, line)
	must(t, mod.Write(enemies, []byte("\ufeff"+strings.ReplaceAll(typed, "\n", "\r\n"))))
	must(t, mod.Write("README.md", []byte(strings.Repeat("é", 5000)+"schnucke"+strings.Repeat("x", 5000))))
	sound := mod.Files()[slices.IndexFunc(mod.Files(), func(f modedit.File) bool { return strings.HasPrefix(f.Path, "Audio/") })]
	must(t, mod.Write(sound.Path, []byte("Schnucke")))

	before, _, _ := strings.Cut(typed, line)
	want := modedit.Match{Path: enemies, Line: strings.Count(before, "\n") + 1, Column: len([]rune(line)) - 7, Text: line}
	found := mod.Search("SCHNUCKE", 10)
	if len(found) != 2 || found[0] != want || found[1].Column != 5001 ||
		!strings.Contains(found[1].Text, "schnucke") || len(found[1].Text) > 400 {
		t.Errorf("got %+v, want %+v and the long line", found, want)
	}
	if len(mod.Search("speed", 3)) != 3 || len(mod.Search(" ", 3)) != 0 {
		t.Error("the number of matches is wrong")
	}
}

func BenchmarkWrite(b *testing.B) {
	mod := open(memory.New())
	texts := [][]byte{[]byte(withSpeed(b, "speed = 1")), []byte(withSpeed(b, "speed = 2"))}
	for i := 0; b.Loop(); i++ {
		must(b, mod.Write(enemies, texts[i%2]))
	}
}

func BenchmarkSearch(b *testing.B) {
	mod := open(memory.New())
	for b.Loop() {
		mod.Search("no such words", 100)
	}
}
