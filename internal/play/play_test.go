package play

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"duskward/internal/game"
	"duskward/internal/mods"
	"duskward/internal/mods/script"
	"duskward/internal/play/bot"
	"duskward/internal/save"
)

func orFail[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func openFolder(root string, sets ...string) (*Library, Options) {
	library := Open(mods.Options{Root: root, UserDir: root, Sets: sets})
	return library, library.RunOptions(script.Options{})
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
	if err := run.Autoplay(bot.New(bot.Best), seconds); err != nil {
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
		if autoplay(t, resumed, -1); resumed.Hash() != unbroken.Hash() {
			t.Fatalf("resumed: %+v\nunbroken: %+v", resumed.Summary(), unbroken.Summary())
		}
		for _, run := range []*Run{unbroken, resumed} {
			if err := orFail(NewReplay(bundle, run.Recording(), options)).Finish(); err != nil {
				t.Fatal(err)
			}
		}
	})
}

func TestARecordingHoldsUpToTheFirstReload(t *testing.T) {
	dir := t.TempDir()
	library, options := openFolder(dir)
	run := orFail(Start(library.Bundle(), game.Setup{Seed: 1}, options))
	autoplay(t, run, 5)
	writeTo(t, dir, "Assets/Data/player.toml", "move_speed = 100")
	changed := library.Load()
	run.Reload(changed)
	autoplay(t, run, 5)

	replay := orFail(NewReplay(library.Bundle(), run.Recording(), options))
	if err := replay.Finish(); err != nil || replay.World.Seconds() != 5 {
		t.Errorf("%v, after %v s", err, replay.World.Seconds())
	}
	if err := orFail(NewReplay(changed, run.Recording(), options)).Finish(); err == nil || !strings.Contains(err.Error(), "tick") {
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
		if autoplay(tb, run, seconds/float64(reloads)); (i+1)%(reloads/10) == 0 {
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
