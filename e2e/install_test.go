package e2e

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"testing"
)

// install is a game's folder and a player's, both temporary.
type install struct {
	t          testing.TB
	root, user string
	// logFile holds the output of the latest start.
	logFile string
}

// reloaded is what the game writes when a change is live.
const reloaded = " is live"

// newInstall has a copy of Assets/.
func newInstall(t testing.TB) *install {
	t.Helper()
	needDisplay(t)
	in := &install{t: t, root: t.TempDir(), user: t.TempDir()}
	must(t, os.CopyFS(in.path("Assets"), os.DirFS("../Assets")))
	return in
}

func (in *install) path(name string) string { return filepath.Join(in.root, name) }

func (in *install) folders() []string { return []string{"--root", in.root, "--user-dir", in.user} }

func (in *install) read(name string) string {
	in.t.Helper()
	content, err := os.ReadFile(in.path(name))
	must(in.t, err)
	return string(content)
}

func (in *install) write(name, content string) {
	in.t.Helper()
	must(in.t, os.MkdirAll(filepath.Dir(in.path(name)), 0o755))
	must(in.t, os.WriteFile(in.path(name), []byte(content), 0o644))
}

// edited returns a file with the first match of a pattern replaced. If the pattern has a group, only that is.
func (in *install) edited(name, pattern, replacement string) string {
	in.t.Helper()
	content := in.read(name)
	at := regexp.MustCompile(pattern).FindStringSubmatchIndex(content)
	if at == nil {
		in.t.Fatalf("%s has nothing like %s", name, pattern)
	}
	return content[:at[len(at)-2]] + replacement + content[at[len(at)-1]:]
}

// launch starts a process that ends with the test.
func (in *install) launch(cmd *exec.Cmd) {
	in.t.Helper()
	log, err := os.Create(filepath.Join(in.t.TempDir(), "output"))
	must(in.t, err)
	defer log.Close() //nolint:errcheck // the process has its own handle
	in.logFile, cmd.Stdout, cmd.Stderr = log.Name(), log, log
	must(in.t, cmd.Start())
	in.t.Cleanup(func() {
		kill(cmd)
		if in.t.Failed() {
			output, _ := os.ReadFile(log.Name())
			in.t.Logf("the game wrote:\n%s", output)
		}
	})
}

// kill is kill -9. The process may be gone already.
func kill(cmd *exec.Cmd) {
	_ = cmd.Process.Kill()
	_ = cmd.Wait()
}

func (in *install) log() string {
	in.t.Helper()
	output, err := os.ReadFile(in.logFile)
	must(in.t, err)
	return string(output)
}

// awaitSave returns the suspended run, once it differs from an earlier one.
func (in *install) awaitSave(earlier []byte) (run []byte) {
	in.t.Helper()
	if !eventually(func() bool {
		run, _ = os.ReadFile(filepath.Join(in.user, "saves", "slot1", "night.run"))
		return run != nil && !bytes.Equal(run, earlier)
	}) {
		in.t.Fatal("the run is not saved")
	}
	return run
}

const slimeSheet = "Assets/Sprites/enemies/slime.png"

// slimeIn returns a sheet as large as the slime's, all in one colour.
func (in *install) slimeIn(c color.Color) string {
	in.t.Helper()
	size, err := png.DecodeConfig(bytes.NewBufferString(in.read(slimeSheet)))
	must(in.t, err)
	sheet := image.NewRGBA(image.Rect(0, 0, size.Width, size.Height))
	draw.Draw(sheet, sheet.Rect, image.NewUniform(c), image.Point{}, draw.Src)
	var file bytes.Buffer
	must(in.t, png.Encode(&file, sheet))
	return file.String()
}
