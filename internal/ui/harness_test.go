package ui

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"duskward/internal/game"
	"duskward/internal/game/vec"
	"duskward/internal/launcher"
	"duskward/internal/logging"
	"duskward/internal/mods"
	"duskward/internal/ui/input"
	"duskward/internal/ui/widget"
)

// rig is the game without a window, in folders of its own.
type rig struct {
	*App
	t          *testing.T
	root, user string
	library    *launcher.Library
	log        bytes.Buffer
	pads       int
	pointer    vec.V
	fingers    []Finger
	margin     vec.V
	seed       uint64
}

// quiet keeps enemies out of a test that is not about them.
var quiet = map[string]string{"Assets/Scripts/spawn.lua": "-- nothing comes"}

func newRig(t *testing.T, files map[string]string, sets ...string) *rig {
	t.Helper()
	r := &rig{t: t, root: t.TempDir(), user: t.TempDir()}
	r.write(files)
	r.launch(sets...)
	return r
}

// launch starts the game anew on the same folders.
func (r *rig) launch(sets ...string) {
	sets = append([]string{"progression.earns_after=0"}, sets...) // so that a test need not play a night for it to count
	r.library = launcher.Open(mods.Options{Root: r.root, UserDir: r.user, Sets: sets})
	app := New(Options{
		Library: r.library, Journal: logging.NewJournal(&r.log),
		Seed: func() uint64 { r.seed++; return r.seed }, TodayUTC: func() string { return "2027-03-04" },
	})
	r.App = app
	r.t.Cleanup(app.Close)
	r.frames(1)
}

func (r *rig) write(files map[string]string) {
	r.t.Helper()
	for name, content := range files {
		path := filepath.Join(r.root, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			r.t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(content), 0o644); err != nil {
			r.t.Fatal(err)
		}
	}
}

// save writes files, and reloads as the watcher would.
func (r *rig) save(files map[string]string) {
	r.write(files)
	r.library.Swap(r.library.Load())
	r.frames(1)
}

// hold runs frames with one device in this state, and all others at rest.
func (r *rig) hold(frames int, held input.Device) {
	for range frames {
		var devices []input.Device
		for id := input.Keyboard; id < r.pads; id++ {
			devices = append(devices, input.Device{ID: id})
			if id == held.ID {
				devices[len(devices)-1] = held
			}
		}
		frame := Frame{Devices: devices, Pointer: r.pointer, Fingers: slices.Clone(r.fingers), Margin: r.margin}
		if w := r.World(); w != nil {
			frame.Camera = w.ViewCentre()
		}
		r.Update(frame)
		r.unchanged("drawing the screens", func() { r.Draw(nil) })
	}
}

// unchanged fails the test if presentation changes the world.
func (r *rig) unchanged(what string, present func()) {
	w := r.World()
	if w == nil {
		present()
		return
	}
	before := w.Checksum()
	present()
	if w.Checksum() != before {
		r.t.Fatalf("%s has changed the world", what)
	}
}

func keys(names ...string) input.Device { return input.Device{ID: input.Keyboard, Keys: names} }

func (r *rig) frames(n int) { r.hold(n, keys()) }

// settle waits out the moment in which a new screen ignores presses.
func (r *rig) settle() {
	r.frames(2)
	guarded := func(s *screen) bool { return s.guard > 0 }
	for i := 0; i < game.TicksPerSecond && (guarded(r.topScreen()) || slices.ContainsFunc(r.topScreen().parts, guarded)); i++ {
		r.frames(1)
	}
}

func (r *rig) tap(device input.Device) {
	r.hold(1, device)
	r.frames(1)
}

func (r *rig) press(names ...string) {
	for _, name := range names {
		r.tap(keys(name))
	}
}

func (r *rig) pad(id int, buttons ...string) {
	for _, button := range buttons {
		r.tap(input.Device{ID: id, Gamepad: []string{button}})
	}
}

// shown returns all the text on the screen.
func (r *rig) shown() string {
	var lines []string
	for _, op := range r.Draw(nil) {
		if op.Text != "" {
			lines = append(lines, op.Text)
		}
	}
	return strings.Join(lines, " ")
}

// button finds a button of the top screen by its widget's name, and the key of its list element if it has one.
func (r *rig) button(name, key string) *widget.Box {
	r.t.Helper()
	r.Draw(nil)
	buttons := r.topScreen().page.Buttons
	i := slices.IndexFunc(buttons, func(b *widget.Box) bool {
		last, _, _ := strings.Cut(b.Key[strings.LastIndex(strings.TrimSuffix(b.Key, key), "/")+1:], "#")
		return strings.Contains(b.Key, key) && (last == name || strings.HasSuffix(b.Key, "/"+name))
	})
	if i < 0 {
		r.t.Fatalf("%s has no button %q %q; it shows: %s", r.Screen(), name, key, r.shown())
	}
	return buttons[i]
}

// click scrolls to a button and clicks it.
func (r *rig) click(name string, key ...string) {
	r.t.Helper()
	r.settle()
	r.topScreen().page.Focus(r.button(name, strings.Join(key, "")))
	b := r.button(name, strings.Join(key, ""))
	r.pointer = vec.V{X: b.X + b.W/2, Y: b.Y + b.H/2}
	r.tap(input.Device{ID: input.Keyboard, Mouse: []string{"left"}})
}

func (r *rig) begin() {
	r.t.Helper()
	r.click("play")
	r.click("start")
	r.wantScreen(hudScreen)
	r.slot.Wait() // or its achievement could cover a later notice
}

func (r *rig) giveUp() {
	r.t.Helper()
	r.click("give_up")
	r.wantScreen("base:give_up")
	r.click("give_up")
}

func (r *rig) first() *game.Player { return r.World().Players[0] }

func (r *rig) wantScreen(id string) {
	r.t.Helper()
	if r.Screen() != id {
		r.t.Fatalf("on %s, want %s; it shows: %s", r.Screen(), id, r.shown())
	}
}

func (r *rig) wantShown(texts ...string) {
	r.t.Helper()
	for _, text := range texts {
		if !strings.Contains(r.shown(), text) {
			r.t.Errorf("%q is not on %s, which shows: %s", text, r.Screen(), r.shown())
		}
	}
}

func (r *rig) wantNotShown(text string) {
	r.t.Helper()
	if strings.Contains(r.shown(), text) {
		r.t.Errorf("%q is on %s, which shows: %s", text, r.Screen(), r.shown())
	}
}

// until runs frames up to a screen.
func (r *rig) until(id string) {
	r.t.Helper()
	for frames := 0; r.Screen() != id && frames < 2000; frames++ {
		r.frames(1)
	}
	r.wantScreen(id)
	r.slot.Wait()
	r.settle()
}
