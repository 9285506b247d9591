package ui

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"duskward/internal/game"
	"duskward/internal/game/vec"
	"duskward/internal/save"
	"duskward/internal/ui/input"
	"duskward/internal/ui/widget"
)

var leftClick = input.Device{ID: input.Keyboard, Mouse: []string{"left"}}

// tool clicks a button of the editor, found by its widget's name and its field's key.
func (r *rig) tool(name, key string) {
	r.t.Helper()
	find := func() (*widget.Page, *widget.Box) {
		r.Draw(nil)
		page := r.automatic(editorScreen, nil).page
		for _, b := range page.Buttons {
			if b.Scope.Text("key") == key && (strings.HasSuffix(b.Key, "/"+name) || strings.HasSuffix(b.Key, "/"+name+"#"+key)) {
				return page, b
			}
		}
		r.t.Fatalf("the editor has no %q for %q; the screen shows: %s", name, key, r.shown())
		return nil, nil
	}
	page, b := find()
	page.Focus(b)
	_, b = find()
	r.pointer = vec.V{X: b.X + b.W/2, Y: b.Y + b.H/2}
	r.tap(leftClick)
}

func (r *rig) enter(text string) {
	r.Update(Frame{Devices: []input.Device{keys()}, Typed: text, Pointer: r.pointer})
	r.press("Enter")
}

func TestClickingAnEnemyChangingItAndSavingTheChangeAsAMod(t *testing.T) {
	r := newRig(t, map[string]string{"Assets/Scripts/spawn.lua": "--", "Mods/other/Data/enemies.toml": "\n[slime]\nspeed = 50"},
		append(open, "characters.warden.weapons=[]")...)
	r.begin()
	slime := r.World().Spawn("base:slime", vec.V{X: -300})
	r.press("F2")
	r.pointer = vec.V{X: 340, Y: 360}
	r.tap(leftClick)
	if r.first().Pos != (vec.V{}) {
		t.Error("the click walked")
	}

	r.tool("field_row", "enemies.slime.speed")
	r.wantShown("World units a second.", "From other: Mods/other/Data/enemies.toml, line 3")
	r.enter("1,5")
	r.wantShown("decimal comma")
	if r.session.ID() == "" {
		t.Error("a value that was refused made the run practice")
	}
	r.tool("field_row", "enemies.slime.speed")
	r.enter("300")
	r.tool("field_more", "enemies.slime.speed")
	r.tool("field_row", "enemies.slime.display_name")
	r.enter(`Blob "%s"`)
	r.tool("field_row", "enemies.slime.health")
	r.enter("-1")
	r.save(nil)
	if e, _ := r.World().Entity(slime); e.Speed != 310 {
		t.Errorf("the slime's speed is %v", e.Speed)
	}

	r.tool("save", "")
	r.enter("Quick Slimes")
	r.wantShown("Not done:", "out of range")
	r.tool("field_undo", "enemies.slime.health")
	r.save(nil)
	r.tool("save_into", "")
	written, _ := os.ReadFile(filepath.Join(r.root, "Mods", "quick_slimes", "Data", "enemies.toml"))
	if want := "[slime]\ndisplay_name = \"Blob \\\"%s\\\"\"\nspeed = 310\n"; string(written) != want {
		t.Errorf("it wrote %q, want %q", written, want)
	}
	r.launch()
	if r.slimeSpeed() != 310 || len(r.problems()) > 0 {
		t.Errorf("after a restart the speed is %v, with %v", r.slimeSpeed(), r.problems())
	}
}

func TestTheEditorsToolsAndThatTheyEarnNothing(t *testing.T) {
	r := newRig(t, quiet, open...)
	r.begin()
	r.press("F2")
	w := r.World()
	ticksIn := func(do func()) int {
		before := w.Tick
		do()
		return w.Tick - before
	}
	r.tool("freeze", "")
	if still, stepped := ticksIn(func() { r.frames(5) }), ticksIn(func() { r.tool("step", "") }); still != 0 || stepped != 1 {
		t.Errorf("%d ticks passed while paused, and %d in a step", still, stepped)
	}
	r.tool("folder", "enemies")
	r.tool("folder", "enemies.slime")
	r.tool("spawn", "")
	if w.Count(game.ClassEnemy) != 1 {
		t.Error("nothing was spawned")
	}
	plain := len(r.Draw(nil))
	r.tool("outlines", "")
	if len(r.Draw(nil)) < plain+20 {
		t.Error("no hitboxes are shown")
	}
	r.tool("console", "")
	r.enter("gold = 5000")
	r.enter("game.setGold(gold)")
	r.enter("{ game.gold() }")
	r.enter("while true do end")
	r.wantShown("[=] { 5000 }", "work limit")
	r.press("Escape")
	r.tool("freeze", "")
	r.tool("speed", "")
	if fast := ticksIn(func() { r.frames(2) }); fast != 2*fastForward {
		t.Errorf("%d ticks in two fast frames", fast)
	}
	r.tool("hour", "")
	r.enter("6")
	r.press("F2")
	r.until(victoryScreen)
	r.click("title")
	if p := r.slot.Profile; p.Gold >= 5000 || p.Totals["wins"][""] > 0 || r.slot.Suspended == nil {
		t.Errorf("the profile has %v gold and %v; the run from before is %v", p.Gold, p.Totals, r.slot.Suspended)
	}
}

func TestAPanicSavesTheRunAndTheNextStartOffersToGoWithoutMods(t *testing.T) {
	r := newRig(t, map[string]string{"Mods/m/Data/enemies.toml": "slime.speed = 7"})
	r.begin()
	r.frames(40)
	tick := r.World().Tick
	var failure error
	func() {
		defer r.Rescue(&failure)
		panic("the moon fell")
	}()
	reports, _ := filepath.Glob(filepath.Join(r.user, "crashes", "*", "report.txt"))
	if len(reports) != 1 || failure == nil || !strings.Contains(failure.Error(), filepath.Dir(reports[0])) {
		t.Fatalf("reports %v, failure %v", reports, failure)
	}
	report, _ := os.ReadFile(reports[0])
	if _, err := save.RecordingFormat.Read(filepath.Join(filepath.Dir(reports[0]), "crash.replay")); err != nil ||
		!strings.Contains(string(report), "the moon fell") || !strings.Contains(string(report), "Mods/m") {
		t.Errorf("%v\n%s", err, report)
	}

	r.launch()
	r.click("without")
	r.click("continue")
	if r.slimeSpeed() != 100 || r.World().Tick != tick {
		t.Errorf("the slime's speed is %v, at tick %d of %d", r.slimeSpeed(), r.World().Tick, tick)
	}
	r.Close()
	r.launch()
	if r.Screen() != titleScreen || r.slimeSpeed() != 7 {
		t.Errorf("the start after that is on %s, with a speed of %v", r.Screen(), r.slimeSpeed())
	}
}

func TestAChangeToWhatAScriptComputedIsSavedAsItWasSeen(t *testing.T) {
	r := newRig(t, map[string]string{"Assets/Scripts/spawn.lua": "--", "Mods/other/Data/twice.lua": `
		data.set("enemies.slime", { speed = { mul = 2 }, display_name = "Big", tags = { "big" } })`},
		append(open, "characters.warden.weapons=[]")...)
	r.begin()
	r.World().Spawn("base:slime", vec.V{X: -300})
	r.press("F2")
	r.pointer = vec.V{X: 340, Y: 360}
	r.tap(leftClick)
	typed := map[string]string{"speed": "300", "health": "7", "display_name": `Blöb "\1"`, "tags": `["a", "b"]`}
	for field, text := range typed {
		r.tool("field_row", "enemies.slime."+field)
		r.enter(text)
	}
	r.save(nil)
	r.tool("save", "")
	r.enter("Mine")
	r.launch()
	slime := r.content().Enemies.Get("base:slime")
	if slime.Speed != 300 || slime.Health != 7 || len(r.problems()) > 0 || r.content().Lookup("enemies.slime.tags").JSON() != `["a","b"]` ||
		r.content().Lookup("enemies.slime.display_name").Str() != typed["display_name"] {
		t.Errorf("after a restart it is %s, with %v", r.content().Lookup("enemies.slime").JSON(), r.problems())
	}
}

func TestSearchingMakingAnEntryFromAnotherAndTheConsoleInAMod(t *testing.T) {
	r := newRig(t, map[string]string{"Assets/Scripts/spawn.lua": "--", "Mods/mine/Data/enemies.toml": "# mine\n",
		"Mods/mine/Scripts/main.lua": `local wave = { 7 } game.on("onTick", function() return wave end)`}, open...)
	r.begin()
	r.press("F2")
	r.tool("search", "")
	r.enter("SLIME speed")
	r.tool("field_more", "enemies.slime.speed")
	r.tool("search", "")
	r.enter("enemies.slime")
	r.tool("folder", "enemies.slime")
	r.tool("choose_mod", "")
	r.tool("target", "mine")
	r.tool("derive", "")
	r.enter("Big Slime")
	r.save(nil)
	r.tool("field_row", `enemies."mine:big_slime".health`)
	r.enter("99")
	r.tool("save_into", "")
	written, _ := os.ReadFile(filepath.Join(r.root, "Mods", "mine", "Data", "enemies.toml"))
	if want := "# mine\n\n[\"mine:big_slime\"]\nextends = \"base:slime\"\nhealth = 99\n\n[slime]\nspeed = 110\n"; string(written) != want {
		t.Errorf("it wrote %q, want %q", written, want)
	}
	r.tool("console", "")
	r.press("Tab")
	r.enter("wave")
	r.wantShown("Top-level locals in mine: wave", "[=] { 7 }")
	r.enter(":in")
	r.enter("wave")
	r.wantShown("Inside: no mod", "[=] nil")
}

func TestAPageNamesTheModThatTheEditorSavesInto(t *testing.T) {
	r := newRig(t, map[string]string{"Assets/Scripts/spawn.lua": "--"}, append(open, "characters.warden.weapons=[]")...)
	r.SaveEditsInto("mod_k3f9", "Mine")
	r.begin()
	r.World().Spawn("base:slime", vec.V{X: -300})
	r.press("F2")
	r.pointer = vec.V{X: 340, Y: 360}
	r.tap(leftClick)
	r.tool("field_row", "enemies.slime.speed")
	r.enter("300")
	r.tool("save_into", "")
	if written, err := os.ReadFile(filepath.Join(r.user, "Mods", "mod_k3f9", "Data", "enemies.toml")); !strings.Contains(string(written), "300") {
		t.Errorf("it wrote %q: %v", written, err)
	}
}
