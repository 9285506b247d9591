package play

import (
	"cmp"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"duskward/internal/game"
	"duskward/internal/launcher"
	"duskward/internal/mods"
	"duskward/internal/mods/script"
	"duskward/internal/play/bot"
	"duskward/internal/play/progress"
	"duskward/internal/save"
)

func orFail[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func openFolder(root string, sets ...string) (*launcher.Library, Options) {
	library := launcher.Open(mods.Options{Root: root, UserDir: root, Sets: sets})
	return library, OptionsFor(library, script.Options{})
}

func writeTo(tb testing.TB, root, name, content string) {
	tb.Helper()
	path := filepath.Join(root, name)
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		tb.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(content), 0o644); err != nil {
		tb.Fatal(err)
	}
}

func autoplay(tb interface{ Fatal(...any) }, run *Run, seconds float64) {
	if err := run.Autoplay(bot.New(bot.Usual), seconds); err != nil {
		tb.Fatal(err)
	}
}

func TestASuspendedRunEndsAsAnUnbrokenOneAndBothReplay(t *testing.T) {
	dir := t.TempDir()
	library, options := openFolder(dir, "daynight.seconds_per_hour=2")
	bundle := library.Bundle()
	const runs = "8"
	defer flag.Set("rapid.checks", flag.Lookup("rapid.checks").Value.String()) //nolint:errcheck // it has just been read
	orFail(0, flag.Set("rapid.checks", runs))
	rapid.Check(t, func(t *rapid.T) {
		setup := game.Setup{
			Seed: rapid.Uint64().Draw(t, "seed"), Stage: rapid.SampledFrom(bundle.Content.Stages.Keys).Draw(t, "stage"),
			Characters: rapid.SliceOfN(rapid.SampledFrom(bundle.Content.Characters.Keys), 1, game.MaxPlayers).Draw(t, "characters"),
		}
		first := float64(rapid.IntRange(0, 20).Draw(t, "seconds"))
		unbroken, broken := orFail(Start(bundle, setup, options)), orFail(Start(bundle, setup, options))
		autoplay(t, unbroken, -1)
		autoplay(t, broken, first)

		path := filepath.Join(dir, "night.run")
		orFail(0, save.RunFormat.Write(path, orFail(broken.Suspend(1))))
		resumed := orFail(Resume(bundle, orFail(save.RunFormat.Read(path)), 1, options))
		autoplay(t, resumed, -1)
		if resumed.Hash() != unbroken.Hash() {
			t.Fatalf("resumed: %+v\nunbroken: %+v", resumed.Summary(), unbroken.Summary())
		}
		for _, run := range []*Run{unbroken, resumed} {
			if err := orFail(NewReplay(bundle, run.Recording(), options)).Finish(); err != nil {
				t.Fatal(err)
			}
		}
	})
}

func TestAReplayWithOtherValuesSaysWhereItDiffers(t *testing.T) {
	library, options := openFolder(t.TempDir())
	run := orFail(Start(library.Bundle(), game.Setup{Seed: 1}, options))
	autoplay(t, run, 5)
	other, options := openFolder(t.TempDir(), "player.move_speed=100")
	if err := orFail(NewReplay(other.Bundle(), run.Recording(), options)).Finish(); err == nil || !strings.Contains(err.Error(), "tick") {
		t.Errorf("with other content: %v", err)
	}
}

// soak plays an endless run while files are saved again and again, and returns the live heap in
// bytes and the number of goroutines after each tenth of it.
func soak(tb testing.TB, seconds float64, reloads int) (heap, goroutines []int) {
	dir := tb.TempDir()
	// The horde is capped, so that what is measured is not its size.
	library, options := openFolder(dir, "spawning.max_alive=300")
	run := orFail(Start(library.Bundle(), game.Setup{Seed: 1, Invincible: true, Endless: true}, options))
	for i := range reloads {
		writeTo(tb, dir, "Mods/m/Data/enemies.toml", fmt.Sprintf("slime.speed = %d\n[\"m:e%d\"]\nspawn = { weight = 0.1 }", 90+i%20, i%5))
		writeTo(tb, dir, "Mods/m/Scripts/main.lua", fmt.Sprintf("game.on('onEntityDeath', function() game.storage.last = %d end)", i))
		run.Reload(library.Load())
		autoplay(tb, run, seconds/float64(reloads))
		if (i+1)%(reloads/10) == 0 {
			var stats runtime.MemStats
			runtime.GC()
			runtime.ReadMemStats(&stats)
			heap, goroutines = append(heap, int(stats.HeapAlloc)), append(goroutines, runtime.NumGoroutine())
		}
	}
	if problems := run.Problems(); len(problems) > 0 || run.Over() {
		tb.Fatalf("%s, with %v", run.World.Outcome, problems)
	}
	return heap, goroutines
}

func TestReloadsLeaveNothingBehind(t *testing.T) {
	heap, goroutines := soak(t, 20, 100)
	// Keeping each reload's content would take hundreds of megabytes.
	const slack = 4 << 20
	if heap[9] > heap[1]+slack || goroutines[9] > goroutines[1] {
		t.Errorf("heap %v, goroutines %v", heap, goroutines)
	}
}

func BenchmarkAnHourWithAThousandReloads(b *testing.B) {
	for b.Loop() {
		heap, goroutines := soak(b, 3600, 1000)
		for _, tenth := range []int{3, 6, 10} {
			b.ReportMetric(float64(heap[tenth-1])/(1<<20), fmt.Sprintf("MB-at-%dmin", 6*tenth))
		}
		b.ReportMetric(float64(goroutines[9]-goroutines[0]), "goroutines-gained")
	}
}

// BenchmarkTide times each step of the midnight tide, scripts and all, as keeper herds and burns it.
func BenchmarkTide(b *testing.B) {
	library, options := openFolder(b.TempDir())
	for b.Loop() {
		run, player := orFail(Start(library.Bundle(), game.Setup{Seed: 1, Invincible: true}, options)), bot.New("keeper")
		orFail(0, run.Autoplay(player, 445))
		var times []float64
		for run.World.Flags["tide"] {
			inputs, began := bot.Inputs(player, run.World, nil), time.Now()
			run.Step(inputs)
			times = append(times, time.Since(began).Seconds()*1000)
		}
		slices.Sort(times)
		b.ReportMetric(times[len(times)/2], "ms-median")
		b.ReportMetric(times[len(times)*99/100], "ms-p99")
		b.ReportMetric(times[len(times)-1], "ms-worst")
	}
}

func BenchmarkWholeRun(b *testing.B) {
	library, options := openFolder(b.TempDir())
	var seconds, enemies float64
	for b.Loop() {
		run := orFail(Start(library.Bundle(), game.Setup{Seed: 1, Invincible: true}, options))
		for !run.Over() {
			autoplay(b, run, 1)
			seconds, enemies = seconds+1, enemies+float64(run.World.Count(game.ClassEnemy))
		}
	}
	b.ReportMetric(seconds/b.Elapsed().Seconds(), "×real-time")
	b.ReportMetric(enemies/seconds, "mean-enemies")
}

func TestOneModsFlagsAndTalliesLeaveTheProfileToOthers(t *testing.T) {
	dir := t.TempDir()
	file := (save.Folder{Path: dir}).Profile(1)
	night := func(source string) *Run {
		writeTo(t, dir, "Mods/m/Scripts/main.lua", source)
		library, options := openFolder(dir, "progression.earns_after=0")
		content, before := library.Bundle().Content, cmp.Or(orFail(file.Load()), new(save.Profile))
		run := orFail(Start(library.Bundle(), game.Setup{Progress: progress.Of(before, content)}, options))
		if !run.World.SetLastingFlag("base", fmt.Sprint("story", before.Gold), true) {
			t.Error("the story cannot set a flag")
		}
		run.World.Gold = 10
		run.World.End(game.Defeat, "")
		orFail(file.Update(func(p *save.Profile) { progress.Bank(p, content, progress.ReportOf(source, run.World)) }))
		return run
	}
	if run := night(`for i = 1, 10000 do game.setLastingFlag("seen_" .. i) end`); len(run.Problems()) > 0 {
		t.Error(run.Problems())
	}
	for _, source := range []string{`game.setLastingFlag("more")`, `for i = 1, 8000 do game.tally(("<"):rep(990) .. i) end`} {
		if problems := fmt.Sprint(night(source).Problems()); !strings.Contains(problems, "a mod can have 10000 flags") {
			t.Errorf("%s gives %s", source, problems)
		}
	}
	if p := orFail(file.Load()); p.Gold < 30 || !p.Flags["seen_10000"] {
		t.Errorf("the profile has %v gold and %d flags", p.Gold, len(p.Flags))
	}
}

func TestTheBaseWavesHoldAtAnySize(t *testing.T) {
	for _, c := range []struct{ perWave, maxAlive int }{{12_000, 50_000}, {200_000, 200_000}} {
		library, options := openFolder(t.TempDir(), fmt.Sprint("spawning.max_alive=", c.maxAlive), fmt.Sprint(`spawning.hours."*".per_wave=`, c.perWave))
		run := orFail(Start(library.Bundle(), game.Setup{Seed: 1, Invincible: true}, options))
		orFail(0, run.Autoplay(bot.New("idle"), 0.75))
		if alive := run.World.Count(game.ClassEnemy); alive < 11_900 || len(run.Problems()) > 0 {
			t.Errorf("with %d a wave %d are alive, and %v", c.perWave, alive, run.Problems())
		}
	}
}
