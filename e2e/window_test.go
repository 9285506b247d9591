package e2e

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"duskward/internal/game"
)

// window is the game as it ships, in a window of its own, in real time.
type window struct {
	*install
	process *exec.Cmd
	id      string
}

// open starts the game where it can find no sound device, and waits for its window.
func (in *install) open(args ...string) *window {
	in.t.Helper()
	_, err := exec.LookPath("xdotool")
	need(in.t, err == nil, "xdotool")
	flags := sets("settings.pause_unfocused=false", "ui.notice_seconds=0") // or each screenshot's notice is in the next
	w := &window{install: in, process: exec.Command(gameProgram(in.t), slices.Concat(args, in.folders(), flags)...)}
	w.process.Env = append(os.Environ(), "ALSA_CONFIG_PATH="+os.DevNull, "PULSE_SERVER=unix:"+filepath.Join(in.user, "none"))
	// A pointer that rests on a button would take the focus.
	must(in.t, exec.Command("xdotool", "mousemove", "0", "0").Run())
	in.launch(w.process)
	w.find()
	return w
}

// find waits for the process to have a window.
func (w *window) find() {
	w.t.Helper()
	if !eventually(func() bool {
		ids, _ := exec.Command("xdotool", "search", "--onlyvisible", "--pid", fmt.Sprint(w.process.Process.Pid)).Output()
		w.id, _, _ = strings.Cut(string(ids), "\n")
		return w.id != ""
	}) {
		w.t.Fatal("no window opens")
	}
}

func (w *window) press(key string) {
	w.t.Helper()
	if output, err := exec.Command("xdotool", "windowfocus", w.id, "key", "--delay", "100", key).CombinedOutput(); err != nil {
		w.t.Fatalf("xdotool: %v\n%s", err, output)
	}
}

// see takes screenshots by F12 until one shows a text. Before each it presses some keys, since a slow game may miss one.
func (w *window) see(text string, keys ...string) frame {
	w.t.Helper()
	var last frame
	if !eventually(func() bool {
		paths, _ := filepath.Glob(filepath.Join(w.user, "screenshots", "*.png"))
		for _, path := range paths {
			if f, err := readFrame(path); err == nil { // or else it is still being written
				must(w.t, os.Remove(path))
				last = f
				if f.shows(text) {
					return true
				}
			}
		}
		for _, key := range append(keys, "F12") {
			w.press(key)
		}
		return false
	}) {
		if last.RGBA == nil {
			w.t.Fatal("F12 takes no screenshot")
		}
		w.t.Fatalf("%q is never shown; the last frame is %s", text, last.keep(w.t))
	}
	return last
}

func TestWithoutASoundDeviceTheGamePlaysSilent(t *testing.T) {
	w := newInstall(t).open()
	if !eventually(func() bool { return strings.Contains(w.log(), "the game is silent") }) {
		t.Fatal("the game does not say that it is silent")
	}
	w.see(label("tagline"))
	w.see(firstHour, "Return")
}

func TestAfterAKillTheNextStartOffersToContinue(t *testing.T) {
	in := newInstall(t).quiet()
	w := in.open("play")
	w.see(firstHour)
	in.awaitSave(nil)
	kill(w.process)

	w = in.open()
	w.see(label("continue")).shot(t, "continue")
}

// This one is a guest, for the sake of playing an hour quickly.
func TestAKillLosesOnlyTheTimeSinceTheLastHour(t *testing.T) {
	in := newInstall(t).quiet()
	shortHours := sets("daynight.seconds_per_hour=8")
	g := in.start(append([]string{"play"}, shortHours...)...)
	first := in.awaitSave(nil)
	g.tick(11 * game.TicksPerSecond)
	in.awaitSave(first)
	kill(g.process)

	g = in.start(shortHours...)
	g.keyboard().choose(label("continue") + "19:00")
	g.see(label("paused"))
	g.keyboard().back()
	g.see("19:0")
}

func TestAShotIsSavedFromAnyFolder(t *testing.T) {
	needDisplay(t)
	folder := filepath.Join(t.TempDir(), "Zoë's café après minuit")
	in := &install{t: t, root: filepath.Join(folder, "le jeu"), user: filepath.Join(folder, "données à moi")}
	in.write("Assets/Data/ui.toml", "[labels]\nlevel_short = \"Étage {level}\"\n")
	executable := gameProgram(t)
	ctx, cancel := context.WithTimeout(t.Context(), patience)
	defer cancel()
	args := append([]string{"play", "--start-at", "2", "--shot", "première nuit.png"}, in.folders()...)
	cmd := exec.CommandContext(ctx, executable, args...)
	cmd.Dir = folder
	if output, err := cmd.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	f, err := readFrame(filepath.Join(folder, "première nuit.png"))
	must(t, err)
	if !f.shows(firstHour, "Étage 1") {
		t.Errorf("%s does not show the run", f.keep(t))
	}
}
