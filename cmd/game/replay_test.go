package main

import (
	"io"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"duskward/internal/game"
	"duskward/internal/launcher"
	"duskward/internal/logging"
	"duskward/internal/mods"
	"duskward/internal/play"
	"duskward/internal/save"
	"duskward/internal/ui"
	"duskward/internal/ui/input"
)

// keeper lets all that a window adds to a run sway it: the profile, autosaves and resuming.
const keeper = `
local function stir() game.spawnEntity("slime", 300 + 20 * game.profile.count, math.random(100)) end
local function count() game.profile.count = (game.profile.count or 0) + 1; stir() end
game.on("onRunStart", count)
game.on("onSave", count)
game.on("onLoad", count)
`

// playInWindow drives the game as its window would, and returns the recordings of three sittings:
// a new run, that run resumed, and another new one.
func playInWindow(t *testing.T, r *reader) []string {
	sets := []string{"daynight.seconds_per_hour=6", "player.max_health=10000"}
	for sitting := range 3 {
		library := launcher.Open(mods.Options{Root: r.root, UserDir: r.user, Sets: sets})
		app := ui.New(ui.Options{
			Library: library, Journal: logging.NewJournal(io.Discard), Seed: func() uint64 { return 7 },
		})
		hold := func(frames int, keys ...string) {
			for range frames {
				app.Update(ui.Frame{Devices: []input.Device{{ID: input.Keyboard, Keys: keys}}})
				app.Draw(nil)
			}
		}
		if sitting != 1 {
			must(t, app.Play(play.Launch{Setup: game.Setup{Seed: 3}, Replaces: true}))
		} else {
			for _, key := range []string{"Enter", "Escape"} { // Continue, and out of the pause
				hold(30)
				hold(1, key)
			}
		}
		if app.World() == nil || (sitting == 1) != (app.World().Tick > 100) {
			t.Fatalf("sitting %d is on %s, and not in the run that it should be", sitting, app.Screen())
		}
		// Cards and talk stop time, so the keys go round until an hour has struck, which saves the run.
		keys, until := []string{"W", "Space", "Enter", "D", "Escape", "Escape", "Enter", "Q", "S"}, app.World().Tick+7*game.TicksPerSecond
		for i := 0; app.World().Tick < until; i++ {
			if i == 10*len(keys) {
				t.Fatalf("sitting %d is stuck on %s", sitting, app.Screen())
			}
			hold(50, keys[i%len(keys)])
			hold(35) // cards ignore keys that are mashed
		}
		app.Close()
	}
	files, _ := filepath.Glob(filepath.Join(r.user, "replays", "*.replay"))
	if len(files) != 3 {
		t.Fatalf("the recordings are %v", files)
	}
	return files
}

func TestReplaysFromTheWindow(t *testing.T) {
	t.Parallel()
	r := &reader{t: t, root: t.TempDir(), user: t.TempDir()}
	r.write("Mods/keeper/Scripts/main.lua", []byte(keeper))
	files := playInWindow(t, r)
	replay := func(file string, status int, wanted string, flags ...string) {
		t.Helper()
		var messages strings.Builder
		// Another user folder: the recording must bring all that it needs.
		cmd := exec.Command("duskward", append(flags, "replay", file, "--json", "--root", r.root, "--user-dir", t.TempDir())...)
		cmd.Stderr = &messages
		if _ = cmd.Run(); cmd.ProcessState.ExitCode() != status || !regexp.MustCompile(wanted).MatchString(messages.String()) {
			t.Errorf("wanted status %d and %q, got %v and\n%s", status, wanted, cmd.ProcessState, &messages)
		}
	}

	for i, file := range files {
		recording, err := save.RecordingFormat.Read(file)
		must(t, err)
		saves := 0
		for _, stretch := range recording.Inputs {
			if stretch.SavedTo != nil {
				saves++
			}
		}
		if saves < 2 || (recording.From != nil) != (i == 1) || (len(recording.Profile) > 0) != (i > 0) {
			t.Errorf("recording %d does not cover what it should: %d saves, profile %s", i, saves, recording.Profile)
		}
		replay(file, 0, `\A\z`)
	}

	recording, err := save.RecordingFormat.Read(files[0])
	must(t, err)
	recording.Build = "0.9.0 z80"
	older := filepath.Join(r.root, "older.replay")
	must(t, save.RecordingFormat.Write(older, recording))
	replay(older, 0, `made by build "0.9.0 z80"`)
	replay(files[0], 1, `(?s)content differs.*recorded with keeper, and is played with no mods.*by tick 30 `, "--no-mods")

	r.write("Mods/keeper/Scripts/later.lua", []byte(`game.on("onTick", function() if game.seconds() > 2.2 then game.spawnEntity("slime", 500, 0) end end)`))
	replay(files[0], 1, `(?s)content differs.*by tick 30 `)
}
