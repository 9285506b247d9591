// Package e2e tests the real executable: it presses keys, reads the pixels of frames, and listens.
//
// The tests need a display, for which xvfb-run will do, and some need xdotool. Without these they
// skip, or fail if CI is set. With DUSKWARD_SHOTS=folder they save a PNG of each screen.
package e2e

import (
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"sync"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
)

// patience is how long anything may take. It is long for the sake of slow, busy machines.
const patience = 2 * time.Minute

// builds is the folder of the executables.
var builds string

// host runs the tests inside one frame, since only there can a guest's frames be drawn and read.
type host struct {
	tests  *testing.M
	status int
}

func (h *host) Layout(int, int) (int, int) { return 1, 1 }

func (h *host) Draw(*ebiten.Image) {}

func (h *host) Update() error {
	h.status = h.tests.Run()
	return ebiten.Termination
}

func TestMain(m *testing.M) {
	status, err := run(m)
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		status = 1
	}
	os.Exit(status)
}

func run(m *testing.M) (status int, err error) {
	if builds, err = os.MkdirTemp("", "duskward"); err != nil {
		return 0, err
	}
	defer os.RemoveAll(builds) //nolint:errcheck // it is temporary
	if !hasDisplay() {
		return m.Run(), nil
	}
	h := &host{tests: m}
	ebiten.SetWindowSize(64, 64)
	ebiten.SetWindowTitle("End-to-end tests")
	err = ebiten.RunGameWithOptions(h, &ebiten.RunGameOptions{InitUnfocused: true})
	return h.status, err
}

func hasDisplay() bool { return runtime.GOOS == "linux" && os.Getenv("DISPLAY") != "" }

func need(t testing.TB, present bool, what string) {
	t.Helper()
	if !present && os.Getenv("CI") != "" {
		t.Fatal("this test needs " + what)
	} else if !present {
		t.Skip("this test needs " + what)
	}
}

func needDisplay(t testing.TB) {
	t.Helper()
	need(t, hasDisplay(), "an X display on Linux; try xvfb-run -a -s '-screen 0 1280x720x24' go test ./e2e")
}

// The guest differs from the game only in where its window and its sound go.
var (
	gameProgram  = program("duskward", "cmd/game", "")
	guestProgram = program("guest", "cmd/game", "ebitenginevmguest")
	packProgram  = program("assetpack", "tools/assetpack", "")
)

// program returns a function that gives the path of an executable, which is built when first asked for.
func program(name, source, tags string) func(testing.TB) string {
	build := sync.OnceValues(func() ([]byte, error) {
		// go test keeps a result until a file or folder that the test has opened changes.
		for _, folder := range []string{source, "internal"} {
			_ = filepath.WalkDir(filepath.Join("..", folder), func(string, fs.DirEntry, error) error { return nil })
		}
		return exec.Command("go", "build", "-buildvcs=false", "-tags", tags, "-o", filepath.Join(builds, name),
			"../"+source).CombinedOutput()
	})
	return func(t testing.TB) string {
		t.Helper()
		if output, err := build(); err != nil {
			t.Fatalf("building %s: %v\n%s", source, err, output)
		}
		return filepath.Join(builds, name)
	}
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// eventually reports whether done comes true within patience. Its pauses grow, so that even the
// longest wait makes few tries, and lets little of the game's time pass.
func eventually(done func() bool) bool {
	deadline := time.Now().Add(patience)
	for pause := 10 * time.Millisecond; !done(); pause += pause / 3 {
		if time.Now().After(deadline) {
			return false
		}
		time.Sleep(pause)
	}
	return true
}
