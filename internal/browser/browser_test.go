package browser

import (
	"archive/zip"
	"bytes"
	"context"
	"io"
	"io/fs"
	"maps"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"pgregory.net/rapid"

	"duskward"
	"duskward/internal/disk"
	"duskward/internal/disk/memory"
	"duskward/internal/mods"
	"duskward/internal/mods/share"
	"duskward/internal/play"
	"duskward/internal/save"
	"duskward/internal/ui"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func zipOf(files map[string]string) []byte {
	var content bytes.Buffer
	archive := zip.NewWriter(&content)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		must(io.WriteString(must(archive.CreateHeader(&zip.FileHeader{Name: name})), files[name]))
	}
	must(0, archive.Close())
	return content.Bytes()
}

// downloads returns the base game as the site has it, and all its sounds.
var downloads = sync.OnceValues(func() (base, sounds []byte) {
	first, later := map[string]string{"Mods/coins/mod.toml": "enabled_by_default = false"}, map[string]string{}
	first["Mods/coins/Data/modes.toml"] = "rush = { display_name = 'Rush' }"
	must(0, fs.WalkDir(duskward.Assets(), ".", func(name string, entry fs.DirEntry, _ error) error {
		if entry.IsDir() {
			return nil
		}
		if content := string(must(fs.ReadFile(duskward.Assets(), name))); strings.HasPrefix(name, "Audio/") {
			first["Assets/"+name], later[name] = "", content
		} else {
			first["Assets/"+name] = content
		}
		return nil
	}))
	return zipOf(first), zipOf(later)
})

// tab is a page, with what it has stored.
type tab struct {
	*Host
	stored map[string][]byte
}

func open(t testing.TB, o Options) *tab {
	t.Helper()
	o.Base, _ = downloads()
	o.Changed, o.OpenWorkshop, o.Log = func() {}, func() {}, io.Discard
	host, err := Open(o)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(host.App.Close)
	p := &tab{host, map[string][]byte{}}
	maps.Copy(p.stored, o.Stored)
	p.frames(1)
	return p
}

func (p *tab) frames(count int) {
	for range count {
		p.App.Update(ui.Frame{})
		p.App.Draw(nil)
	}
}

func (p *tab) reload() {
	p.Library.Swap(p.Library.Load())
	p.frames(1)
}

func (p *tab) store() map[string][]byte { return p.apply(p.Changes()) }

func (p *tab) apply(changes []File) map[string][]byte {
	for _, f := range changes {
		if delete(p.stored, f.Path); !f.Gone {
			p.stored[f.Path] = must(p.ReadStored(f.Path))
		}
	}
	return p.stored
}

func (p *tab) edit(path, from, to string) {
	must(0, p.Write(path, []byte(strings.Replace(string(must(p.Read(path))), from, to, 1))))
	p.reload()
}

func linkTo(files map[string]string) string { return must((&share.Link{Zip: zipOf(files)}).Fragment()) }

func TestTheGameIsWholeBeforeItsSoundsComeAndHearsOfThemAtOnce(t *testing.T) {
	p := open(t, Options{})
	before := p.Library.Bundle()
	if len(before.Diagnostics) > 0 || p.State().Awaited != len(before.Sounds) || len(before.Sounds) == 0 {
		t.Fatalf("%d of %d sounds are awaited, with %v", p.State().Awaited, len(before.Sounds), before.Diagnostics)
	}
	ctx, stop := context.WithTimeout(t.Context(), time.Minute)
	defer stop()
	_, sounds := downloads()
	must(0, p.AddSounds(sounds))
	p.Library.Follow(ctx, func(*mods.Bundle) { stop() })
	after := p.Library.Bundle()
	if p.State().Awaited > 0 || len(after.MusicLayers) == 0 || !after.SameRules(before) || after.Hash != before.Hash {
		t.Errorf("%d sounds are awaited; the rules are the same: %v", p.State().Awaited, after.SameRules(before))
	}
}

func TestAnEditAndAHiddenTabsRunAreThereAfterAReload(t *testing.T) {
	p := open(t, Options{Language: "de"})
	p.edit("Data/player.toml", "move_speed = 250", "move_speed = 500")
	must(0, p.App.Play(play.Launch{Setup: p.App.Setup()}))
	p.frames(30)
	p.App.Suspend()
	if p.State().Screen != "base:pause" {
		t.Errorf("a hidden tab shows %s", p.State().Screen)
	}

	again := open(t, Options{Stored: p.store(), Language: "en"})
	if got := again.State(); got.Edited != p.State().Edited || got.Language != "de" || again.Value("player.move_speed") != "500" {
		t.Errorf("after a reload: %+v, with a speed of %s", got, again.Value("player.move_speed"))
	}
	run := must(again.Library.User.Run(1).Load())
	if resumed := must(play.Resume(again.Library.Bundle(), run, 1, play.Options{})); resumed.World.Tick != p.State().Run.Tick {
		t.Errorf("it was hidden at tick %d, and goes on at %d", p.State().Run.Tick, resumed.World.Tick)
	}
	if changes := again.Changes(); len(changes) > 0 {
		t.Errorf("starting changes %v", changes)
	}
}

func TestOnlyPracticeGoesOnWhileTheWorkshopHasTheFocus(t *testing.T) {
	for practice, want := range map[bool]string{true: "base:hud", false: "base:pause"} {
		p := open(t, Options{})
		p.App.BesideEditor = true
		must(0, p.App.Play(play.Launch{Setup: p.App.Setup(), Practice: practice}))
		p.frames(2)
		if p.App.Update(ui.Frame{Unfocused: true}); p.State().Screen != want {
			t.Errorf("practice %v: it shows %s", practice, p.State().Screen)
		}
	}
}

func TestWhatIsStoredIsTheUserFolder(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := &tab{&Host{fs: memory.New()}, map[string][]byte{}}
		name := rapid.Map(rapid.SampledFrom([]string{"a", "b", "c/a", "c/b", "c", "d"}), inUserDir)
		t.Repeat(map[string]func(*rapid.T){
			"write": func(t *rapid.T) {
				_ = p.fs.Write(name.Draw(t, "to"), disk.Bytes([]byte{rapid.Byte().Draw(t, "content")}))
			},
			"rename": func(t *rapid.T) { _ = p.fs.Rename(name.Draw(t, "from"), name.Draw(t, "to")) },
			"delete": func(t *rapid.T) { _ = p.fs.DeleteAll(name.Draw(t, "gone")) },
			"begin":  func(*rapid.T) { _ = p.fs.Create(inUserDir(disk.TempName()+"/half"), disk.Bytes(nil)) },
			"store": func(t *rapid.T) {
				want := map[string][]byte{}
				for _, f := range p.Stored() {
					want[f.Path] = must(p.ReadStored(f.Path))
				}
				if !maps.EqualFunc(p.apply(p.changes()), want, bytes.Equal) || slices.ContainsFunc(p.Stored(), func(f File) bool { return f.Size == 0 }) {
					t.Fatalf("stored %v of %v", p.stored, want)
				}
			},
		})
	})
}

func TestALinkGivesTheSameModAndNightAsPractice(t *testing.T) {
	maker := open(t, Options{})
	maker.edit("Data/enemies.toml", "speed = 100 ", "speed = 300 ")
	setup := maker.App.Setup()
	setup.Stage, setup.Characters = "base:fen", []string{"base:poacher"}
	must(0, maker.App.Play(play.Launch{Setup: setup}))

	owner := open(t, Options{Language: "de"})
	must(0, owner.Library.Choose(func(s *save.Settings) {
		s.Enable("coins", true)
		s.Set("player.max_health", 1)
	}))
	visitor := open(t, Options{Link: must(maker.Share(true)), Stored: owner.store()})
	want := []Change{{"change", "enemies.base:slime.speed", "300"}}
	if c := visitor.Contents(); !slices.Equal(c.Changes, want) || *c.Seed != setup.Seed {
		t.Errorf("it holds %+v", c)
	}
	must(0, visitor.Practice(false))
	visitor.frames(2)
	got := visitor.App.World().Setup
	if got.Seed != setup.Seed || got.Stage != setup.Stage || got.Characters[0] != "base:poacher" || visitor.State().Run.Counts {
		t.Errorf("the visitor plays %+v", got)
	}
	if visitor.Library.Bundle().Hash != maker.Library.Bundle().Hash || visitor.State().Language != "de" {
		t.Errorf("the visitor has other rules, or speaks %s", visitor.State().Language)
	}
}

func TestALinkSwitchesOnWhatItNeedsAndSaysWhatIsMissing(t *testing.T) {
	for needed, reason := range map[string]string{"coins": "", "pearls": "pearls"} {
		p := open(t, Options{Link: linkTo(map[string]string{"mod.toml": "dependencies = ['" + needed + "']"})})
		if got := p.Contents().Reason; (got == "") != (reason == "") || !strings.Contains(got, reason) {
			t.Errorf("needing %s: %q", needed, got)
		}
	}
}

func TestALinkGivesAModeOfAnExample(t *testing.T) {
	link := must((&share.Link{Zip: zipOf(map[string]string{"mod.toml": ""}), Mode: "coins:rush"}).Fragment())
	p := open(t, Options{Link: link})
	if must(0, p.Practice(false)); p.App.World().Setup.Mode != "coins:rush" {
		t.Errorf("it plays %q, with %v", p.App.World().Setup.Mode, p.Problems())
	}
}

func TestAVisitorsEditsOutlastARestart(t *testing.T) {
	link := linkTo(map[string]string{"mod.toml": "id = 'fast'", "Data/player.toml": "move_speed = 1"})
	p := open(t, Options{Link: link})
	p.edit("Data/player.toml", "move_speed = 1", "move_speed = 2")
	if got := open(t, Options{Link: link, Stored: p.store()}).Value("player.move_speed"); got != "2" {
		t.Errorf("the speed is %s", got)
	}
}

func TestAKeptLinkIsOnWithWhatItNeeds(t *testing.T) {
	for _, manifest := range []string{"id = 'rich'\ndependencies = ['coins']", "id = 'coins'\nenabled_by_default = false"} {
		visitor := open(t, Options{Link: linkTo(map[string]string{"mod.toml": manifest, "Data/player.toml": "move_speed = 1"})})
		p := open(t, Options{})
		must(0, p.UseMod(must(p.Install("kept.zip", must(visitor.Zip()), false)).ID))
		if p.reload(); p.Value("player.move_speed") != "1" || len(p.Problems())+len(visitor.Problems()) > 0 {
			t.Errorf("%q: the speed is %s, with %v and %v", manifest, p.Value("player.move_speed"), p.Problems(), visitor.Problems())
		}
	}
}

func TestAnEditedExampleStandsInForItUntilItIsDeleted(t *testing.T) {
	p := open(t, Options{})
	p.EditMod("coins")
	p.edit("Data/player.toml", "move_speed = 250", "move_speed = 500")
	for _, p := range []*tab{p, open(t, Options{Stored: p.store()})} {
		if p.Value("player.move_speed") != "500" || len(p.Problems()) > 0 {
			t.Errorf("the speed is %s, with %v", p.Value("player.move_speed"), p.Problems())
		}
	}
	must(0, p.DeleteStored("Mods/coins"))
	if p.reload(); p.Value("player.move_speed") != "250" || len(p.State().Mods) != 1 {
		t.Errorf("without the copy, the speed is %s and the mods are %v", p.Value("player.move_speed"), p.State().Mods)
	}
}

func TestAReplaySaysWhichModIsMissing(t *testing.T) {
	maker := open(t, Options{})
	maker.edit("Data/player.toml", "move_speed = 250", "move_speed = 500")
	must(0, maker.App.Play(play.Launch{Setup: maker.App.Setup()}))
	maker.frames(200)
	maker.App.Close()
	stored := maker.store()
	var replay []byte
	for name, content := range stored {
		if strings.HasSuffix(name, ".replay") {
			replay = content
		}
	}
	with, without := open(t, Options{Replay: replay, Stored: stored}).State(), open(t, Options{Replay: replay}).State()
	if with.Unlike != "" || !strings.Contains(without.Unlike, maker.State().Edited) {
		t.Errorf("with the mod it says %q, and without it %q", with.Unlike, without.Unlike)
	}
}

func TestInstallingAsksBeforeItReplacesAndKeepsTheOldMod(t *testing.T) {
	p := open(t, Options{})
	p.edit("Data/player.toml", "move_speed = 250", "move_speed = 500")
	id := p.State().Edited
	theirs := zipOf(map[string]string{"mod.toml": "id = '" + id + "'", "Data/player.toml": "move_speed = 1"})
	if done := must(p.Install("theirs.zip", theirs, false)); !slices.Equal(done.Taken, []string{id}) {
		t.Fatalf("unasked, it gives %+v", done)
	}
	must(p.Install("theirs.zip", theirs, true))
	if p.reload(); p.Value("player.move_speed") != "1" {
		t.Errorf("the speed is %s", p.Value("player.move_speed"))
	}
	must(p.Install("mine.zip", must(p.ReadStored("Mods/"+id+".old")), true))
	if p.reload(); p.Value("player.move_speed") != "500" {
		t.Errorf("with the old mod back, the speed is %s", p.Value("player.move_speed"))
	}
	if _, err := p.Install("notes.txt", nil, false); err == nil || strings.Contains(err.Error(), ".tmp") {
		t.Errorf("a text file gives %v", err)
	}
}

func TestADesktopProfileGoesInAndComesOut(t *testing.T) {
	p := open(t, Options{})
	must(p.Library.User.Profile(1).Update(func(profile *save.Profile) { profile.Gold = 7 }))
	old := must(p.ExportProfile(1))
	if err := p.ImportProfile(1, "cut.json", old[:len(old)/2]); err == nil || !strings.HasPrefix(err.Error(), "cut.json is damaged") {
		t.Errorf("half a profile gives %v", err)
	}
	must(0, p.ImportProfile(1, "profile.json", must(os.ReadFile("../play/testdata/stored/1/saves/slot1/profile.json"))))
	if now := must(p.ExportProfile(1)); bytes.Equal(now, old) || !bytes.Equal(p.store()["saves/slot1/profile.json.old"], old) {
		t.Errorf("it has %s, and keeps %v", now, slices.Collect(maps.Keys(p.stored)))
	}
}

func BenchmarkOpen(b *testing.B) {
	for downloads(); b.Loop(); {
		open(b, Options{})
	}
}

func BenchmarkWorkshop(b *testing.B) {
	p := open(b, Options{})
	p.edit("Data/enemies.toml", "xp = 1 ", "xp = 10 ")
	b.Run("edit", func(b *testing.B) {
		for b.Loop() {
			p.edit("Data/player.toml", "# ", "\nunknown = 1 # ")
			must(0, p.Revert("Data/player.toml"))
			p.reload()
		}
	})
	b.Run("reload", func(b *testing.B) {
		for b.Loop() {
			p.Library.Load()
		}
	})
	b.Run("poll", func(b *testing.B) {
		for b.Loop() {
			p.State()
			p.Problems()
		}
	})
}
