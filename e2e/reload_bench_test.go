package e2e

import (
	"fmt"
	"image/color"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"duskward/internal/game"
	"duskward/internal/launcher"
	"duskward/internal/logging"
	"duskward/internal/mods"
	"duskward/internal/play"
	"duskward/internal/play/bot"
	"duskward/internal/ui"
	"duskward/internal/ui/input"
	"duskward/internal/ui/widget"
)

// The benchmarks save files in the third minute of a bot's night.
const nightSeconds = 150

const frameTime = time.Second / game.TicksPerSecond

// changes gives, for each kind of file, its name and its nth version.
var changes = []struct {
	kind, file string
	version    func(in *install, n int) string
}{
	{"data", enemiesFile, func(in *install, n int) string { return in.edited(enemiesFile, slimeSpeed, fmt.Sprint(101+n)) }},
	{"script", spawnScript, func(in *install, n int) string { return in.edited(spawnScript, `MARGIN = (\d+)`, fmt.Sprint(61+n)) }},
	{"sprite", slimeSheet, func(in *install, n int) string { return in.slimeIn(color.Gray{Y: uint8(n)}) }},
}

// measureReloads saves a file again and again, and runs frames at the game's pace. A frame reports
// whether it took a reload over.
func measureReloads(b *testing.B, in *install, file string, version func(*install, int) string, frame func() (reloaded bool)) {
	var latencies, takeovers, others []time.Duration
	paced := func() bool {
		began := time.Now()
		reloaded := frame()
		if cost := time.Since(began); reloaded {
			takeovers = append(takeovers, cost)
		} else {
			others = append(others, cost)
			time.Sleep(frameTime - cost)
		}
		return reloaded
	}
	for n := 0; b.Loop(); n++ {
		for range 10 {
			paced()
		}
		content := version(in, n)
		saved := time.Now()
		for in.write(file, content); !paced(); {
			if time.Since(saved) > patience {
				b.Fatal("the change never goes live")
			}
		}
		latencies = append(latencies, time.Since(saved))
	}
	report(b, map[string][]time.Duration{"live": latencies, "reload-frame": takeovers, "other-frame": others})
}

func report(b *testing.B, series map[string][]time.Duration) {
	b.ReportMetric(0, "ns/op")
	for name, times := range series {
		slices.Sort(times)
		b.ReportMetric(times[len(times)/2].Seconds()*1000, name+"-median-ms")
		b.ReportMetric(times[len(times)-1].Seconds()*1000, name+"-worst-ms")
	}
}

func watchBot(b *testing.B) *guest {
	g := newInstall(b).start("play", "--seed", "1", "--bot", bot.Usual, "--invincible", "--start-at", fmt.Sprint(nightSeconds))
	g.look()
	return g
}

// BenchmarkReloadInTheExecutable gives the time from a save to the end of the tick that has it, which is to be
// under 150 ms. Its frames are the window's Update and the round trip to it; nothing is drawn.
func BenchmarkReloadInTheExecutable(b *testing.B) {
	for _, change := range changes {
		b.Run(change.kind, func(b *testing.B) {
			g, seen := watchBot(b), 0
			measureReloads(b, g.install, change.file, change.version, func() bool {
				before := seen
				g.tick(1)
				seen = strings.Count(g.log(), reloaded)
				return seen > before
			})
		})
	}
}

// BenchmarkReloadDrawing gives the processor time that the executable spends on the first Draw after a reload,
// which makes anew what the reload has made stale. It includes sending the drawing to the host, and not doing it.
func BenchmarkReloadDrawing(b *testing.B) {
	for _, change := range changes {
		b.Run(change.kind, func(b *testing.B) {
			g := watchBot(b)
			draw := func() time.Duration {
				before := g.processorTime()
				g.look()
				return g.processorTime() - before
			}
			var firsts, others []time.Duration
			for n := 0; b.Loop(); n++ {
				g.save(change.file, change.version(g.install, n))
				firsts = append(firsts, draw())
				g.tick(1)
				others = append(others, draw())
			}
			report(b, map[string][]time.Duration{"reload-draw": firsts, "other-draw": others})
		})
	}
}

// processorTime is how long all the game's threads have run.
func (g *guest) processorTime() (total time.Duration) {
	threads, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/schedstat", g.process.Process.Pid))
	for _, thread := range threads {
		var ran time.Duration
		counts, _ := os.ReadFile(thread) // a thread that has ended counts as 0
		_, _ = fmt.Sscan(string(counts), &ran)
		total += ran
	}
	return total
}

// BenchmarkReloadHeadless gives the time that the game's goroutine spends on Update and the draw list, in the
// frame that takes a reload over. It is to be well under 16 ms.
func BenchmarkReloadHeadless(b *testing.B) {
	for _, change := range changes {
		b.Run(change.kind, func(b *testing.B) {
			in, app := watchHeadless(b)
			var list []widget.Op
			measureReloads(b, in, change.file, change.version, func() bool {
				before := app.Bundle()
				app.Update(ui.Frame{})
				list = app.Draw(list[:0])
				return app.Bundle() != before
			})
		})
	}
}

// BenchmarkReloadInALoop gives the time from a save to the first frame of the lap that has it, which is to be under 250 ms.
func BenchmarkReloadInALoop(b *testing.B) {
	for _, change := range changes[:2] { // a sprite begins no lap
		b.Run(change.kind, func(b *testing.B) {
			in, app := watchHeadless(b)
			for _, key := range []string{"F2", "F3"} {
				app.Update(ui.Frame{Devices: []input.Device{{ID: input.Keyboard, Keys: []string{key}}}})
				app.Draw(nil)
			}
			var list []widget.Op
			measureReloads(b, in, change.file, change.version, func() bool {
				before := app.Bundle()
				app.Update(ui.Frame{})
				list = app.Draw(list[:0])
				if app.Bundle() != before && !app.Jumped {
					b.Fatal("no lap has begun")
				}
				return app.Bundle() != before
			})
		})
	}
}

func watchHeadless(b *testing.B) (*install, *ui.App) {
	in := &install{t: b, root: b.TempDir(), user: b.TempDir()}
	must(b, os.CopyFS(in.path("Assets"), os.DirFS("../Assets")))
	library := launcher.Open(mods.Options{Root: in.root, UserDir: in.user})
	app := ui.New(ui.Options{Library: library, Journal: logging.NewJournal(io.Discard), Seed: func() uint64 { return 1 }})
	b.Cleanup(app.Close)
	setup := game.Setup{Seed: 1, Characters: []string{""}, Invincible: true}
	must(b, app.Play(play.Launch{Setup: setup, Bot: bot.New(bot.Usual), StartAt: nightSeconds}))
	go library.Follow(b.Context(), nil)
	return in, app
}
