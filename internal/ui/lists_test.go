package ui

import (
	"slices"
	"strings"
	"testing"

	"duskward/internal/data"
	"duskward/internal/game"
	"duskward/internal/game/vec"
	"duskward/internal/ui/input"
	"duskward/internal/ui/widget"
)

// crowd is a mod with about ten times what the base game has of everything that a screen lists.
func crowd() map[string]string {
	files := map[string]string{}
	for file, entries := range map[string]struct {
		count  int
		format string
	}{
		"characters":   {50, `c%[1]d = { extends = "warden" }`},
		"stages":       {30, `s%[1]d = { extends = "moor", display_name = "Stage%[1]d" }`},
		"difficulty":   {40, `d%[1]d = { display_name = "Night%[1]d" }`},
		"shop":         {120, `w%[1]d = { display_name = "Ware%[1]d", price = 1 }`},
		"achievements": {300, `a%[1]d = { display_name = "Deed%[1]d", goal = { of = "kills", count = 1e6 } }`},
		"enemies":      {450, `e%[1]d = { extends = "slime", counts_as = "e%[1]d" }`},
		"stats":        {150, `t%[1]d = { display_name = "Stat%[1]d" }`},
		"items":        {60, `i%[1]d = { display_name = "Item%[1]d", on_use = [{ type = "heal", amount = 1 }] }`},
		"weapons":      {60, `p%[1]d = { extends = "ember", display_name = "Arm%[1]d" }`},
		"recipes":      {60, `r%[1]d = { display_name = "Recipe%[1]d", ingredients = [{ item = "i0" }], result = { item = "i1" } }`},
		"input":        {90, `bindings.b%[1]d = { name = "Input%[1]d" }`},
		"mod_settings": {50, `o%[1]d = { display_name = "Option%[1]d", value = 1 }`},
	} {
		files["Mods/crowd/Data/"+file+".toml"] = repeated(entries.count, entries.format)
	}
	for _, name := range strings.Fields(repeated(40, "m%d")) {
		files["Mods/"+name+"/Data/ui.toml"] = "labels." + name + " = 'x'"
	}
	files["Mods/crowd/Dialogue/talker.yaml"] = "speaker: Talker\nstart: start\nnodes:\n  start:\n    text: Well?\n    choices:\n" +
		repeated(40, "      - { id: c%[1]d, text: Answer%[1]d }")
	files["Mods/crowd/Scripts/main.lua"] = `game.ui.button("b", function() end)
		local function rows(word) return function()
			local list = {}
			for i = 0, 39 do list[#list + 1] = { text = word .. i, button = "b" } end
			return list
		end end
		game.ui.slot("main_menu_buttons", rows("Menu")) game.ui.slot("pause_menu_extras", rows("Extra"))
		game.ui.slot("hud_top_right", rows("Hud")) game.ui.slot("inventory_sidebar", rows("Side"))`
	return files
}

// inView reports whether the mouse can reach a button, which is then wholly on the screen and under no other.
func inView(page *widget.Page, b *widget.Box) bool {
	return page.At(b.X+b.W/2, b.Y+3) == b && page.At(b.X+b.W/2, b.Y+b.H-3) == b && b.Y >= 0 && b.Y+b.H <= data.ViewHeight
}

// wantReachable checks that the directions lead to every button of the top screen, each in view when it has the focus.
func (r *rig) wantReachable() {
	r.t.Helper()
	r.frames(2)
	top := r.topScreen()
	start := top.page.Focused().Key
	reached := map[string]bool{start: true}
	for queue := []string{start}; len(queue) > 0; queue = queue[1:] {
		top.view.Focus = ""
		r.layout(top)
		top.page.Focus(top.page.Buttons[slices.IndexFunc(top.page.Buttons, func(b *widget.Box) bool { return b.Key == queue[0] })])
		r.layout(top)
		from := top.page.Focused()
		if !inView(top.page, from) {
			r.t.Fatalf("%s%s has the focus at %v, out of view", top.id, from.Key, from.Rect)
		}
		for _, way := range input.Ways {
			top.view.Focus = from.Key
			if top.page.Move(way.X, way.Y) && !reached[top.view.Focus] {
				reached[top.view.Focus], queue = true, append(queue, top.view.Focus)
			}
		}
	}
	for _, b := range top.page.Buttons {
		if !reached[b.Key] {
			r.t.Fatalf("no direction leads to %s%s", top.id, b.Key)
		}
	}
}

// wantScrolledTo checks that the wheel, the keyboard and the gamepad each bring these words into view.
func (r *rig) wantScrolledTo(words ...string) {
	r.t.Helper()
	for way, scroll := range map[string]func(){
		"the wheel": func() {
			r.Update(Frame{Devices: []input.Device{keys(), {}, {ID: 1}}, Wheel: 2, Pointer: vec.V{X: 1, Y: 1}})
		},
		"Page Down": func() { r.press("PageDown") },
		"RT":        func() { r.pad(1, "RT") },
	} {
		r.topScreen().view = widget.View{}
		missing := slices.Clone(words)
		for tries := 0; len(missing) > 0 && tries < 200; tries++ {
			shown := strings.Fields(r.shown())
			missing = slices.DeleteFunc(missing, func(word string) bool { return slices.Contains(shown, word) })
			scroll()
		}
		if len(missing) > 0 {
			r.t.Errorf("on %s, %s never shows %v", r.Screen(), way, missing)
		}
	}
}

func newCrowdedRig(t *testing.T) *rig {
	r := newRig(t, crowd(), append(open, "player.weapon_slots=64", "progression.cards=8")...)
	if len(r.problems()) > 0 {
		t.Fatal(r.problems()[0], r.problems()[len(r.problems())-1])
	}
	r.pads = 2
	r.Still()
	return r
}

func TestMenusWorkWithTenTimesTheContent(t *testing.T) {
	r := newCrowdedRig(t)
	r.wantReachable()
	r.wantScrolledTo("Menu39", "Quit")
	for id, words := range map[string][]string{
		"select": {"Stage0", "Stage29", "Night39"}, "shop": {"Ware119"}, "achievements": {"Deed299"}, "controls": {"Input89"},
		"codex": nil, "mods": {"m9"},
	} {
		r.open("base:" + id)
		r.frames(1)
		if id == "select" && !inView(r.topScreen().page, r.button("character", "")) {
			t.Error("no character shows at first")
		}
		if id == "mods" { // whose details change with the focus
			r.topScreen().page.Focus(r.button("mod_row", "Mods/crowd"))
			r.frames(2)
			r.press("Right", "Right", "Right")
			for tries := 0; !strings.Contains(r.shown(), "Option49") && tries < 60; tries++ {
				r.press("Down")
			}
			r.wantShown("Option49")
		} else {
			r.wantReachable()
		}
		r.wantScrolledTo(words...)
		r.back()
	}
	if rows, enemies := r.codexRows().([]widget.Values), r.content().Enemies.Keys; rows[len(rows)-1]["key"] != enemies[len(enemies)-1] {
		t.Errorf("the codex ends at %v", rows[len(rows)-1]["key"])
	}
}

func TestARunsScreensWorkWithTenTimesTheContent(t *testing.T) {
	r := newCrowdedRig(t)
	r.begin()
	w := r.World()
	for _, id := range strings.Fields(repeated(60, "crowd:i%d")) {
		w.GiveItem(r.first(), id, 1)
		w.GiveWeapon(r.first().ID, strings.Replace(id, ":i", ":p", 1))
	}
	for i := range 30 {
		w.Spawn("base:sexton", vec.V{X: 5000, Y: float32(100 * i)})
	}
	r.frames(1)
	r.moments.entrance = timedText{}
	r.wantShown("and 27 more")
	r.first().Weapons = r.first().Weapons[:0]
	r.wantScrolledTo("Hud39")
	for _, id := range strings.Fields(repeated(60, "crowd:p%d")) {
		w.GiveWeapon(r.first().ID, id)
	}

	r.press("Escape")
	r.wantReachable()
	r.topScreen().view = widget.View{}
	r.topScreen().page.Focus(r.button("stat", ""))
	for tries := 0; !strings.Contains(r.shown(), "Stat149") && tries < 30; tries++ {
		r.pad(0, "RT")
	}
	r.wantShown("Stat149")
	r.open("base:shrine")
	r.wantReachable()
	r.wantScrolledTo("Recipe59")
	r.stack = nil

	w.StartTalk(r.first(), "crowd:talker", "start")
	r.wantScreen(dialogueScreen)
	r.wantReachable()
	r.wantScrolledTo("Well?", "Answer39")
	w.EndTalk()

	r.first().Owed = 1
	r.until(cardsScreen)
	r.wantReachable()
	if card := r.button("card", ""); len(r.first().Cards) < 8 || card.W < 230 {
		t.Errorf("%d cards, %v wide", len(r.first().Cards), card.W)
	}
	r.first().Cards, r.first().Owed = nil, 0

	for i, id := range strings.Fields(repeated(60, "crowd:p%d")) {
		w.Damage[id] = float64(1e6 - i)
	}
	w.End(game.Victory, "")
	r.until(victoryScreen)
	r.wantReachable()
	r.wantScrolledTo("Arm59")
}

func TestProblemsPastThoseListedAreCounted(t *testing.T) {
	files := map[string]string{}
	for _, mod := range strings.Fields(repeated(5, "m%d")) {
		files["Mods/"+mod+"/Data/player.toml"] = repeated(mostRows/4, "field%d = 1")
	}
	rows := newRig(t, files).value("problems").([]widget.Values)
	if last := rows[len(rows)-1]["text"].(string); !strings.HasPrefix(last, "And 50 more") {
		t.Errorf("the list ends with %q", last)
	}
}

func TestAModsProblemsPastThoseListedAreCounted(t *testing.T) {
	r := newRig(t, map[string]string{"Mods/m/Data/player.toml": repeated(mostRows+7, "field%d = 1")})
	r.open(modsScreen)
	r.frames(1)
	rows := r.modDetails().([]widget.Values)[0]["problems"].([]widget.Values)
	if last := rows[len(rows)-1]["text"].(string); !strings.HasPrefix(last, "And 7 more") {
		t.Errorf("the list ends with %q", last)
	}
}
