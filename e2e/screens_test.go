package e2e

import (
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"duskward/internal/game"
)

// firstHour is how the clock begins in a run's first hour.
const firstHour = "18:"

func labels(names ...string) []string {
	var texts []string
	for _, name := range names {
		texts = append(texts, label(name))
	}
	return texts
}

func titleButtons() []string {
	return labels("play", "open_campfire", "open_shop", "open_achievements", "open_codex", "open_mods", "open_settings", "open_profiles", "quit")
}

func TestTheKeyboardReachesEveryMenu(t *testing.T) {
	in := newInstall(t)
	in.write("Mods/shelf/mod.toml", "id = \"shelf\"\nname = \"Mod on the Shelf\"\nversion = \"1.0.0\"\napi_version = \"1.0\"\n")
	g := in.start()
	keys := g.keyboard()
	g.see(append(titleButtons(), label("tagline"))...).shot(t, "title")

	for _, menu := range []struct{ name, button, shows string }{
		{"select", "play", label("who")},
		{"shop", "open_shop", label("refund")},
		{"achievements", "open_achievements", opening(base().Achievements.Values[0].DisplayName)},
		{"mods", "open_mods", "Mod on the Shelf"},
		{"codex", "open_codex", label("shelf_weapons")},
		{"profiles", "open_profiles", label("profiles")},
		{"settings", "open_settings", label("setting_shake")},
	} {
		keys.choose(label(menu.button), titleButtons()...)
		g.see(menu.shows, label("back")).shot(t, menu.name)
		keys.back()
	}
	keys.choose(label("open_settings"), titleButtons()...)
	keys.choose(label("controls"), label("back"))
	g.see(label("reset_bindings")).shot(t, "controls")
	keys.back()
	keys.back()

	keys.focus(label("quit"), titleButtons()...)
	g.session.PressKey(ebiten.KeyEnter)
	g.session.AdvanceTicks(3)
	if g.session.WaitTicks() {
		t.Fatal("Quit leaves the game running")
	}
	_ = g.session.Close() // it has ended
	must(t, g.process.Wait())
}

func TestTheOverlayAndTheEditorOpenOverARun(t *testing.T) {
	g := newInstall(t).start("play", "--seed", "1", "--start-at", "40", "--bot", "kite", "--invincible")
	for _, overlay := range []struct {
		name  string
		key   ebiten.Key
		shows []string
	}{
		{"diagnostics", ebiten.KeyF1, []string{label("diagnostics_fine"), "generation 1", "seed 1"}},
		{"editor", ebiten.KeyF2, labels("editor_title", "editor_outlines")},
	} {
		g.press(overlay.key)
		g.see(overlay.shows...).shot(t, overlay.name)
		g.press(overlay.key)
		g.seeNo(overlay.shows[0])
	}
}

func TestTheFirstNightTeachesTheControls(t *testing.T) {
	in := newInstall(t).quiet()
	g := in.start(arena...)
	g.keyboard().choose(label("play"))
	g.keyboard().choose(label("start"))
	in.awaitSave(nil)
	g.see(label("hint_move")).shot(t, "lesson")
}

func TestEachDeviceAlonePlaysThroughARunsScreens(t *testing.T) {
	for name, pickUp := range map[string]func(*guest) hands{
		"keyboard": func(g *guest) hands { return g.keyboard() },
		"gamepad":  func(g *guest) hands { return g.gamepad() },
		"mouse":    func(g *guest) hands { return mouse{g} },
	} {
		t.Run(name, func(t *testing.T) {
			// The shrine stands at the start, and Leere a second's walk to the right.
			people := `stages.moor.people=[{id="shrine", position=[0, -40]}, {id="leere", position=[250, -30]}]`
			g := newInstall(t).quiet().start(slices.Concat(arena, sets(people))...)
			playThrough(g, pickUp(g), func(f frame, screen string) { f.shot(t, screen+"_"+name) })
		})
	}
}

func playThrough(g *guest, h hands, shot func(f frame, screen string)) {
	h.choose(label("play"))
	h.choose(label("start"))
	shot(g.see(firstHour, label("level_short")+" 1"), "hud")

	h.use(string(base().Npcs.Get("base:shrine").Prompt))
	shot(g.see(label("shrine")), "shrine")
	h.back()
	g.seeNo(label("shrine"))

	h.walkRight(60)
	h.use(label("talk"))
	greeting := base().Dialogue.Get("base:leere").Nodes.Get("greeting")
	shot(g.see(opening(greeting.Text)), "dialogue")
	h.take(opening(greeting.Choices[0].Text))
	g.seeNo(opening(greeting.Text))
	g.cue(`game.endDialogue() game.giveXP(player, game.data("progression.xp_first"))`)

	shot(g.see(label("level_up"), label("reroll")), "cards")
	h.take(label("card_new"))
	g.until("the run to go on", func(f frame) bool { return f.shows(label("level_short")+" 2") && !f.shows(label("level_up")) })

	h.pause()
	shot(g.see(label("paused"), label("your_pack")), "pause")
	h.choose(label("give_up"))
	g.see(label("give_up_line"))
	h.choose(label("give_up"), label("keep_going"))
	g.tick(endTicks())
	shot(g.see(label("defeat"), label("again")), "defeat")

	h.choose(label("again"), label("to_campfire"))
	g.see(firstHour, label("level_short")+" 1")
	g.cue(`game.setHour(game.data("daynight.end_hour"))`)
	g.tick(endTicks())
	shot(g.see(label("victory"), label("stay")), "victory")
	h.choose(label("main_menu"), labels("to_campfire", "again", "stay")...)
	g.see(label("tagline"))
}

// endTicks is how long the world stays in view after a run.
func endTicks() int { return int(base().Feel.EndSeconds * game.TicksPerSecond) }
