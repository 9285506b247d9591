package e2e

import (
	"fmt"
	"image"
	"image/color"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"duskward/internal/data"
	"duskward/internal/game"
)

const (
	enemiesFile = "Assets/Data/enemies.toml"
	slimeSpeed  = `(?s)\[slime\].*?\nspeed = (\w+)`
	// halfSecond is how long a speed is measured for.
	halfSecond = game.TicksPerSecond / 2
)

// withOneSlime has a magenta slime at the right of the screen, and no other enemy.
func withOneSlime(t testing.TB) *install {
	in := newInstall(t)
	in.write(slimeSheet, in.slimeIn(magenta))
	in.write(spawnScript, `game.on("onRunStart", function()
  local x, y = game.position(game.players()[1])
  game.spawnEntity("slime", x + 600, y)
end)`)
	return in
}

// slimeAt returns how far from the left of the screen the slime is, once it can be seen.
func (g *guest) slimeAt(paint color.RGBA) int {
	g.t.Helper()
	const least = 500 // pixels; a whole one has 1024
	pixels := g.look().pixelsOf(paint)
	if len(pixels) < least {
		pixels = g.until(fmt.Sprint("a slime in ", paint), func(f frame) bool { return len(f.pixelsOf(paint)) >= least }).pixelsOf(paint)
	}
	return middleOf(pixels)
}

// wantSpeed checks how far the slime goes left on the screen, during something that moves it for half a second.
func (g *guest) wantSpeed(paint color.RGBA, want float64, during func()) {
	g.t.Helper()
	from := g.slimeAt(paint)
	during()
	if speed := 2 * float64(from-g.slimeAt(paint)); math.Abs(speed-want) > want/10 {
		g.t.Errorf("the speed on screen is %v, want %v", speed, want)
	}
}

func (g *guest) wantSlimeSpeed(paint color.RGBA, want float64) {
	g.t.Helper()
	g.wantSpeed(paint, want, func() { g.tick(halfSecond) })
}

func TestDoublingMoveSpeedDoublesThePlayersSpeed(t *testing.T) {
	g := withOneSlime(t).play(sets("enemies.slime.speed=0")...)
	walk := func() {
		g.holdKey(ebiten.KeyD, halfSecond)
		g.tick(game.TicksPerSecond) // the camera catches up
	}
	g.wantSpeed(magenta, 250, walk)
	g.edit("Assets/Data/player.toml", `move_speed = (250)`, "500")
	g.wantSpeed(magenta, 500, walk)
}

func TestTriplingTheSlimesSpeedHurriesThoseOnScreen(t *testing.T) {
	g := withOneSlime(t).play()
	g.wantSlimeSpeed(magenta, 100)
	g.edit(enemiesFile, slimeSpeed, "300")
	g.wantSlimeSpeed(magenta, 300)
}

func TestALabelAndALineChangeOnScreen(t *testing.T) {
	g := newInstall(t).quiet().play(sets(`stages.moor.people=[{id="leere", position=[20, -30]}]`)...)
	g.see(label("talk"))
	g.edit("Assets/Data/ui.toml", `\ntalk = (".*")`, `"Whisper to {name}"`)
	g.keyboard().use("Whisper to Leere")

	before := opening(base().Dialogue.Get("base:leere").Nodes.Get("greeting").Text)
	g.see(before)
	g.edit("Assets/Dialogue/leere.yaml", `(?s)\n  greeting:.*?\n    text: ("[^"]*")`, `"Someone has changed my words."`)
	if g.see("Someone has changed my words.").shows(before) {
		t.Error("the old line is still shown")
	}
}

func TestTheSpawnScriptSaysWhoComesAndFromWhere(t *testing.T) {
	in := newInstall(t)
	in.write(slimeSheet, in.slimeIn(magenta))
	in.write(spawnScript, in.edited(spawnScript, `CROWD = (1)`, "10"))
	g := in.play()
	// comers clears the ground, and counts the slimes' pixels in each half of the screen before any can cross it.
	comers := func() (left, right int) {
		g.cue(`for _, id in ipairs(game.entities()) do game.removeEntity(id) end`)
		g.tick(3 * game.TicksPerSecond)
		pixels := g.look().pixelsOf(magenta)
		all := len(pixels)
		left = len(slices.DeleteFunc(pixels, func(p image.Point) bool { return p.X > data.ViewWidth/2 }))
		return left, all - left
	}
	if left, right := comers(); left == 0 || right == 0 {
		t.Errorf("from all sides: %d on the left, %d on the right", left, right)
	}
	g.edit(spawnScript, `SIDES = (\{.*\})`, `{ "left" }`)
	if left, right := comers(); left == 0 || right > 0 {
		t.Errorf("from the left: %d on the left, %d on the right", left, right)
	}
	g.edit(spawnScript, `CROWD = (10)`, "0")
	if left, right := comers(); left+right > 0 {
		t.Errorf("with nothing coming: %d on the left, %d on the right", left, right)
	}
	g.press(ebiten.KeyF1)
	g.see("enemies 0")
	g.press(ebiten.KeyF1)

	g.edit(spawnScript, `EVERYTHING_AT_ONCE = (false)`, "true")
	g.until("a boss's name", func(f frame) bool {
		return slices.ContainsFunc(base().Enemies.Values, func(e data.Enemy) bool { return e.Boss && f.shows(string(e.DisplayName)) })
	}).shot(t, "everything_at_once")
	g.cue(`local here = {}
  for _, id in ipairs(game.entities()) do here[game.getEntity(id).type] = true end
  for _, enemy in ipairs(game.ids("enemies")) do if not here[enemy] then game.log("absent: " .. enemy) end end`)
	if strings.Contains(g.log(), "absent: ") {
		t.Error("not every enemy has come")
	}
}

func TestABrokenFileKeepsItsValuesAndIsReportedUntilMended(t *testing.T) {
	in := withOneSlime(t)
	whole := in.edited(enemiesFile, slimeSpeed, "60") // not the built-in value, which a wrong fallback would give
	in.write(enemiesFile, whole)
	g := in.play()
	g.press(ebiten.KeyF1)
	g.see(label("diagnostics_fine"))

	broken := g.edited(enemiesFile, slimeSpeed, "= 300")
	g.save(enemiesFile, broken)
	g.wantSlimeSpeed(magenta, 60)
	above, _, _ := strings.Cut(broken, "= = 300")
	where := fmt.Sprint("enemies.toml:", 1+strings.Count(above, "\n"))
	why := regexp.MustCompile(where + `.*error: (.*)`).FindStringSubmatch(g.log())
	if why == nil {
		t.Fatalf("the log has no error at %s", where)
	}
	g.see(where, opening(why[1])).shot(t, "broken_file")

	g.save(enemiesFile, whole)
	if g.see(label("diagnostics_fine")).shows(where) {
		t.Error("the message stays")
	}

	g.save(spawnScript, "-- the next line fails\n"+`game.on("onTick", function() error("out of candles") end)`)
	g.see(label("diagnostics_lua"), "spawn.lua:2", "out of candles")
}

func TestOneLooseFileCoversThePack(t *testing.T) {
	source := withOneSlime(t)
	source.write("Assets/Data/ui.toml", source.edited("Assets/Data/ui.toml", `\npaused = (".*")`, `"Packed"`))
	in := &install{t: t, root: t.TempDir(), user: t.TempDir()}
	pack := exec.Command(packProgram(t), "--in", source.path("Assets"), "--out", in.path("data.pak"))
	if output, err := pack.CombinedOutput(); err != nil {
		t.Fatalf("assetpack: %v\n%s", err, output)
	}
	executable, err := os.ReadFile(guestProgram(t))
	must(t, err)
	must(t, os.WriteFile(in.path("duskward"), executable, 0o755))
	cmd := exec.Command(in.path("duskward"), append([]string{"play", "--invincible", "--user-dir", in.user}, arena...)...)
	cmd.Dir = t.TempDir()
	g := in.host(cmd)
	g.wantSlimeSpeed(magenta, 100)

	g.save(enemiesFile, "[slime]\nspeed = 300\n")
	g.wantSlimeSpeed(magenta, 300)
	g.keyboard().pause()
	g.see("Packed")
}

func TestTwoModsChangeDifferentFieldsOfTheSlime(t *testing.T) {
	g := withOneSlime(t).play()
	g.wantSlimeSpeed(magenta, 100)
	must(t, os.Mkdir(g.path("Mods"), 0o755))
	for id, files := range map[string]map[string]string{
		"quick": {"Data/enemies.toml": "[slime]\nspeed = 200\n"},
		"blue":  {"Data/enemies.toml": "[slime]\nsprite.sheet = \"Sprites/blue.png\"\n", "Sprites/blue.png": g.slimeIn(cyan)},
	} {
		mod := &install{t: t, root: filepath.Join(t.TempDir(), id)}
		mod.write("mod.toml", fmt.Sprintf("id = %q\nname = %[1]q\nversion = \"1.0.0\"\napi_version = \"1.0\"\n", id))
		for name, content := range files {
			mod.write(name, content)
		}
		g.live(func() { must(t, os.Rename(mod.root, g.path("Mods/"+id))) })
	}
	g.wantSlimeSpeed(cyan, 200)
}

func TestASpriteChangesOnScreen(t *testing.T) {
	g := withOneSlime(t).play(sets("enemies.slime.speed=0")...)
	before := g.slimeAt(magenta)
	g.save(slimeSheet, g.slimeIn(cyan))
	if after := g.slimeAt(cyan); math.Abs(float64(after-before)) > 4 || len(g.look().pixelsOf(magenta)) > 0 {
		t.Errorf("the slime was at %d, is at %d, or has some of its old colour", before, after)
	}
}
