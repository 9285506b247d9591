package install

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"strconv"
	"testing"
	"time"

	"duskward/internal/mods"
	"duskward/internal/mods/modstest"
)

type files = modstest.Files

func always(string) bool { return true }
func never(string) bool  { return false }

func cool(speed string) files {
	return files{"mod.toml": "id = 'cool'\nversion = '1." + speed + "'", "Data/enemies.toml": modstest.Slime("speed = " + speed),
		".git/HEAD": "junk"}
}

func TestInstallTakesFoldersZipsAndPacks(t *testing.T) {
	downloads := cool("1").Under("Cool Mod/")
	downloads["cool.zip"], downloads["cool.pak"] = cool("1").Under("x/").Zip(), cool("1").Pak()
	for name, installed := range map[string][]string{
		"Cool Mod": {"Cool Mod/Data/enemies.toml", "Cool Mod/mod.toml"}, "cool.zip": {"cool.zip"}, "cool.pak": {"cool.pak"},
	} {
		w := modstest.New(t, downloads)
		mod, err := Path(w.Catalog(), w.Path(name), never)
		w.Must(err)
		w.Want("with no Mods/ in the root", w.Tree("~/Mods"), installed)
		w.Want("mod", []mods.Mod{mod.Mod}, w.Load().Mods)
		w.Want("speed", w.Speed(), "1")

		w = modstest.New(t, nil)
		w.Must(os.Mkdir(w.Path("Mods"), 0o755))
		mod, err = Dropped(w.Catalog(), downloads.FS(), name, never)
		w.Must(err)
		w.Want("dropped", w.Tree("Mods"), installed)
		w.Want("location", mod.Location, "Mods/"+name)
	}
}

func TestInstallReplacesNothingUnasked(t *testing.T) {
	w := modstest.New(t, files{"new/cool.zip": cool("1").Zip(), "new/other.zip": cool("1").Zip(), "Mods/other.zip": modstest.Builtin.Zip()})
	w.Write(cool("2").Under("Mods/mine/"))
	before := w.Tree("Mods")
	if _, err := Path(w.Catalog(), w.Path("new/cool.zip"), never); !errors.Is(err, fs.ErrExist) {
		t.Errorf("over the same id: %v", err)
	}
	w.Want("files", w.Tree("Mods"), before)

	_, err := Path(w.Catalog(), w.Path("Mods/mine"), always)
	w.WantError(err, "Mods/mine itself")
	w.Want("files", w.Tree("Mods"), before)

	_, err = Path(w.Catalog(), w.Path("new/cool.zip"), always)
	w.Must(err)
	w.Want("forced", w.Tree("Mods"),
		[]string{"cool.zip", "mine.old/.git/HEAD", "mine.old/Data/enemies.toml", "mine.old/mod.toml", "other.zip"})
	w.WantNothingOpen()
}

func TestWhatIsReplacedIsMovedAside(t *testing.T) {
	w := modstest.New(t, cool("1").Under("work/"))
	w.Link("Mods/cool", "../work")
	for i, kept := range []string{"Mods/cool.old", "Mods/cool.2.old"} {
		speed := strconv.Itoa(i + 2)
		result, err := Dropped(w.Catalog(), cool(speed).Under("cool/").FS(), "cool", always)
		w.Must(err)
		w.Want("kept", result.Kept, []string{kept})
		w.Want("the speed", w.Speed(), speed)
		w.Want("the old speed", w.Read(kept+"/Data/enemies.toml"), modstest.Slime("speed = "+strconv.Itoa(i+1)))
		w.Want("messages", w.Messages(), []string{})
	}
	w.Want("the link's folder", w.Tree("work"), []string{".git/HEAD", "Data/enemies.toml", "mod.toml"})
}

func TestTwoIDsNeverReplaceEachOther(t *testing.T) {
	named := func(id string) files { return files{"mod.toml": "id = '" + id + "'"} }
	plain := files{"Data/player.toml": ""}
	for _, c := range []struct {
		there, dropped files
		name, location string
		ids            []string
	}{
		{named("a").Under("mod/"), named("b").Under("mod/"), "mod", "Mods/b", []string{"a", "b"}},
		{named("a").Under("MOD/"), plain.Under("mod/"), "mod", "Mods/mod (2)", []string{"a", "mod"}},
		{plain.Under("mod/"), named("b").Under("mod/"), "mod", "Mods/b", []string{"b", "mod"}},
		{files{"mod.zip": named("a").Zip(), "b.zip": named("c").Zip()}, files{"mod.zip": named("b").Zip()}, "mod.zip", "Mods/b (2).zip",
			[]string{"a", "b", "c"}},
		{files{"b/.git/HEAD": ""}, named("b").Under("b/"), "b", "Mods/b (2)", []string{"b"}},
	} {
		for _, consent := range []Consent{always, never} {
			w := modstest.New(t, c.there.Under("Mods/"))
			result, err := Dropped(w.Catalog(), c.dropped.FS(), c.name, consent)
			w.Must(err)
			w.Want("the location", result.Location, c.location)
			var ids []string
			for _, mod := range w.Load().Mods {
				if mod.Active {
					ids = append(ids, mod.ID)
				}
			}
			w.Want("the mods that are on", ids, c.ids)
			for name := range c.there {
				w.Want(name, w.FS.Exists(w.Path("Mods/"+name)), true)
			}
		}
	}
}

func TestNoLinkBringsInWhatIsNotTheMods(t *testing.T) {
	for target, reason := range map[string]string{"../secret": "outside", ".env": "never shared"} {
		w := modstest.New(t, files{"secret": "", "a/.env": "", "a/mod.toml": ""})
		w.Link("a/notes.txt", target)
		_, err := Path(w.Catalog(), w.Path("a"), always)
		w.WantError(err, "notes.txt*"+reason)
		w.Want("installed", w.Tree("~/Mods"), []string{})
	}
}

func TestInstallRefusesWhatCannotLoad(t *testing.T) {
	damaged := []byte(files{"Audio/a.wav": "sound"}.Pak())
	damaged[16] ^= 1
	for name, c := range map[string][2]string{
		"cut.zip":      {cool("1").Zip()[:50], "cut off"},
		"damaged.pak":  {string(damaged), "checksum"},
		"holiday.zip":  {files{"beach.jpg": ""}.Zip(), "no mod"},
		"outside.zip":  {files{"mod.toml": "", "../x": ""}.Zip(), "outside"},
		"manifest.zip": {files{"mod.toml": "\nid ="}.Zip(), "manifest.zip/mod.toml:2"},
		"future.zip":   {files{"mod.toml": "api_version = '2.0'"}.Zip(), "API version 2.0"},
		"base.zip":     {modstest.Builtin.Zip(), "another id"},
		"enemies.toml": {"", ".zip or a .pak"},
		".hidden.zip":  {cool("1").Zip(), "rename"},
	} {
		w := modstest.New(t, files{name: c[0]})
		_, err := Path(w.Catalog(), w.Path(name), always)
		w.WantError(err, name+"*"+c[1])
		if left, _ := os.ReadDir(w.Path("~/Mods")); len(left) > 0 {
			t.Errorf("%s left %v behind", name, left)
		}
	}
}

func TestInstallGoesToTheUserFolderWhenTheRootIsReadOnly(t *testing.T) {
	w := modstest.New(t, files{"Mods/README.md": "", "cool.zip": cool("1").Zip()})
	w.Must(os.Chmod(w.Path("Mods"), 0o555))
	t.Cleanup(func() { _ = os.Chmod(w.Path("Mods"), 0o755) })
	if os.Mkdir(w.Path("Mods/probe"), 0o755) == nil {
		t.Skip("permissions do not bind this user")
	}
	_, err := Path(w.Catalog(), w.Path("cool.zip"), never)
	w.Must(err)
	w.Want("installed", w.Tree("~/Mods"), []string{"cool.zip"})
	w.Want("speed", w.Speed(), "1")
}

func TestARunningGameFollowsAnInstallOverAMod(t *testing.T) {
	w := modstest.New(t, cool("1").Under("Mods/cool/"))
	loader := mods.NewLoader(w.Options)
	store := mods.NewStore(loader.Load())
	w.Write(files{"Mods/cool/Data/enemies.toml": modstest.Slime("speed = 2")})
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	var speed string
	mods.NewReloader(loader).Watch(ctx, store, func(b *mods.Bundle) { // by the first swap the watches are set
		speed = b.Content.Lookup("enemies.slime.speed").JSON()
		switch speed {
		case "2":
			_, err := Dropped(w.Catalog(), cool("3").Under("cool/").FS(), "cool", always)
			w.Must(err)
		case "3":
			w.Write(files{"Mods/cool/Data/enemies.toml": modstest.Slime("speed = 40")})
		case "40":
			cancel()
		}
	})
	w.Want("the last speed", speed, "40")
}
