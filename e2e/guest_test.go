package e2e

import (
	"fmt"
	"image"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/exp/vmhost"

	"duskward/internal/data"
)

// guest is the running game. Its time passes only as the test says, however slow the machine is.
type guest struct {
	*install
	process *exec.Cmd
	session *vmhost.GuestSession
	screen  *ebiten.Image
	sound   *vmhost.GuestAudioStream
	cues    int
}

// start runs the game on the install's folders.
func (in *install) start(args ...string) *guest {
	in.t.Helper()
	return in.host(exec.Command(guestProgram(in.t), slices.Concat(args, in.folders())...))
}

func (in *install) host(cmd *exec.Cmd) *guest {
	t := in.t
	t.Helper()
	listener, err := net.ListenUnix("unix", &net.UnixAddr{Name: filepath.Join(builds, "socket")})
	must(t, err)
	defer listener.Close() //nolint:errcheck // it has served its one guest
	endpoint, err := vmhost.EndpointURLFromAddr(listener.Addr())
	must(t, err)
	cmd.Env = append(os.Environ(), "EBITENGINE_VM_ENDPOINT="+endpoint)
	in.launch(cmd)
	must(t, listener.SetDeadline(time.Now().Add(patience)))
	connection, err := listener.Accept()
	must(t, err)

	g := &guest{install: in, process: cmd, screen: ebiten.NewImage(data.ViewWidth, data.ViewHeight)}
	g.session, err = vmhost.NewGuestSession(connection, &vmhost.NewGuestSessionOptions{
		IdleTimeout: patience, OnAudioStream: func(stream *vmhost.GuestAudioStream) { g.sound = stream },
	})
	must(t, err)
	t.Cleanup(func() {
		_ = g.session.Close() // the test may have killed the game
		g.screen.Deallocate()
	})
	must(t, g.session.SetOutsideScreen(g.screen))
	g.tick(1)
	return g
}

func (g *guest) tick(ticks int) {
	g.t.Helper()
	g.session.AdvanceTicks(ticks)
	if !g.session.WaitTicks() {
		g.t.Fatalf("the game has ended: %v", g.session.Err())
	}
}

// look has the game draw a frame.
func (g *guest) look() frame {
	g.t.Helper()
	g.session.AdvanceFrame()
	if !g.session.WaitFrame() || !g.session.CompositeFrame() {
		g.t.Fatalf("the game draws no frame: %v", g.session.Err())
	}
	f := frame{image.NewRGBA(g.screen.Bounds())}
	g.screen.ReadPixels(f.Pix)
	return f
}

// until lets time pass until a frame is as wanted, and returns that.
func (g *guest) until(what string, wanted func(frame) bool) frame {
	g.t.Helper()
	const tries, ticks = 15, 40
	var f frame
	for range tries {
		g.tick(ticks)
		f = g.look()
		if wanted(f) {
			return f
		}
	}
	g.t.Fatalf("waited in vain for %s; the last frame is %s", what, f.keep(g.t))
	return f
}

// see waits for a frame that shows all these texts.
func (g *guest) see(texts ...string) frame {
	g.t.Helper()
	return g.until(fmt.Sprintf("%q", texts), func(f frame) bool { return f.shows(texts...) })
}

// seeNo waits for a frame without a text.
func (g *guest) seeNo(text string) {
	g.t.Helper()
	g.until(fmt.Sprintf("%q to go", text), func(f frame) bool { return !f.shows(text) })
}

// await runs the game slowly until it has written a text more often than before.
func (g *guest) await(text string, before int) {
	g.t.Helper()
	if !eventually(func() bool {
		g.tick(1)
		return strings.Count(g.log(), text) > before
	}) {
		g.t.Fatalf("the game never wrote %q", text)
	}
}

// live makes a change to the files, and waits until the game has taken it over.
func (g *guest) live(change func()) {
	g.t.Helper()
	before := strings.Count(g.log(), reloaded)
	change()
	g.await(reloaded, before)
}

func (g *guest) save(name, content string) {
	g.t.Helper()
	g.live(func() { g.write(name, content) })
}

func (g *guest) edit(name, pattern, replacement string) {
	g.t.Helper()
	g.save(name, g.edited(name, pattern, replacement))
}

// cue has the run do some Lua once, to set a scene. In it, player is the first player, who stands at x, y.
func (g *guest) cue(lua string) {
	g.t.Helper()
	g.cues++
	name := fmt.Sprintf("cue_%d_done", g.cues)
	g.write("Assets/Scripts/cue.lua", fmt.Sprintf(`game.on("onReload", function()
  if game.flag(%[1]q) then return end
  game.setFlag(%[1]q, true)
  local player = game.players()[1]
  local x, y = game.position(player)
  %[2]s
  game.log(%[1]q)
end)`, name, lua))
	g.await(name, 0)
}

// sets turns PATH=VALUE into flags.
func sets(values ...string) []string {
	var flags []string
	for _, value := range values {
		flags = append(flags, "--set", value)
	}
	return flags
}

// arena is open ground with nobody on it, and a player who has no weapon. Notices go at once, as they may cover a button.
var arena = sets(`stages.moor.map=""`, "stages.moor.people=[]", "characters.warden.weapons=[]", "ui.notice_seconds=0.1")

// play starts a run in the arena, in which nothing hurts.
func (in *install) play(args ...string) *guest {
	in.t.Helper()
	return in.start(slices.Concat([]string{"play", "--seed", "1", "--invincible"}, arena, args)...)
}

const spawnScript = "Assets/Scripts/spawn.lua"

// quiet keeps away the enemies that a test has not asked for.
func (in *install) quiet() *install {
	in.write(spawnScript, "-- nothing comes")
	return in
}
