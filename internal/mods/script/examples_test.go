package script_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"duskward/internal/data"
	"duskward/internal/game"
	"duskward/internal/game/vec"
	"duskward/internal/launcher"
	"duskward/internal/mods"
	"duskward/internal/play"
	"duskward/internal/play/bot"
)

const (
	shippedMods = "../../../Mods"
	conversion  = "lantern_defence"
)

// examples checks that mods in Mods/ do what they are for, beyond their own Tests/.
var examples = map[string]func(*testing.T){
	"ember_slimes": emberSlimes, "brisk_night": briskNight, "orc_raid": orcRaid, "night_invasion": nightInvasion,
	"storm_lich": stormLich, "damage_meter": damageMeter, conversion: lanternDefence, "horde": horde,
	"gnat_swarm": func(*testing.T) {}, // package plugin compares its Lua with its Go
}

// shipped opens the game with some of its mods, and no others.
func shipped(t *testing.T, ids string, sets ...string) *table {
	options := mods.Options{Root: t.TempDir(), UserDir: t.TempDir(), ModFolders: []string{shippedMods}, Sets: sets}
	options.Mods, options.NoMods = strings.Fields(ids), ids == ""
	return &table{t: t, library: launcher.Open(options)}
}

// inArena starts a run of a shipped mod in the arena, where only the test spawns.
func inArena(t *testing.T, id string, sets ...string) *table {
	root := t.TempDir() // apart from the shipped mods, one of which is called arena too
	must(t, os.CopyFS(root+"/Mods/arena", os.DirFS("testdata/mods/arena")))
	must(t, os.CopyFS(root+"/Mods/"+id, os.DirFS(shippedMods+"/"+id)))
	b := &table{t: t, library: launcher.Open(mods.Options{Root: root, UserDir: t.TempDir(), Mods: []string{"arena", id}, Sets: sets})}
	b.begin(1)
	b.World.Setup.Invincible = true
	t.Cleanup(b.wantClean)
	return b
}

func (b *table) playBase(seconds float64) {
	b.t.Helper()
	b.adopt(play.Start(b.library.Bundle(), game.Setup{Seed: 1, Invincible: true}, b.options()))
	must(b.t, b.Autoplay(bot.New(bot.Usual), seconds))
	b.wantClean()
}

func (b *table) all(definition string) (ids []game.ID) {
	for _, class := range []game.Class{game.ClassEnemy, game.ClassPickup, game.ClassShot, game.ClassNPC} {
		b.World.EachBody(class, func(body *game.Body, id string) {
			if id == definition {
				ids = append(ids, body.ID)
			}
		})
	}
	return ids
}

func (b *table) slotText(slot string) (text string) {
	for _, widget := range b.Scripts.Interface().Slots[slot] {
		if widget.Text != nil {
			text += string(*widget.Text) + "\n"
		}
	}
	return text
}

func (b *table) press(button string) {
	b.Step([]game.Input{{Hold: true, Order: game.Order{Verb: game.Signal, Name: button}}})
}

func TestShippedMods(t *testing.T) {
	folders, err := os.ReadDir(shippedMods)
	must(t, err)
	found := launcher.Open(mods.Options{Root: t.TempDir(), UserDir: t.TempDir(), ModFolders: []string{shippedMods}}).Bundle()
	wantEqual(t, "problems while all are off", len(found.Diagnostics), 0)
	var together []string
	for _, folder := range folders {
		id := folder.Name()
		if !folder.IsDir() {
			continue
		}
		if id != conversion {
			together = append(together, id)
		}
		t.Run(id, func(t *testing.T) {
			i := slices.IndexFunc(found.Mods, func(m mods.Mod) bool { return m.ID == id })
			ownTests, _ := filepath.Glob(filepath.Join(shippedMods, id, "Tests", "*.lua"))
			if i < 0 || found.Mods[i].Enabled || (examples[id] == nil && ownTests == nil) {
				t.Fatal("it needs the id of its folder, enabled_by_default = false, and tests of its own or an entry in examples")
			}
			shipped(t, id).playBase(5)
			if examples[id] != nil {
				examples[id](t)
			}
		})
	}
	t.Run("together", func(t *testing.T) {
		b := shipped(t, strings.Join(together, " "), "daynight.seconds_per_hour=4", "mod_settings.horde:size.value=100")
		b.playBase(60)
		for _, enemy := range []string{"orc_raid:orc", "night_invasion:invader", "storm_lich:lich"} {
			wantEqual(t, enemy+" came", b.World.Spawned[enemy] > 0, true)
		}
	})
}

func emberSlimes(t *testing.T) {
	base, reskinned := shipped(t, "").library.Bundle(), shipped(t, "ember_slimes").library.Bundle()
	sheet := data.PathKey(base.Content.Enemies.Get("base:slime").Sprite.Sheet)
	wantEqual(t, "the picture is the same", slices.Equal(base.Pictures[sheet].Image.Pix, reskinned.Pictures[sheet].Image.Pix), false)
	wantEqual(t, "frames", len(reskinned.Pictures[sheet].Frames), len(base.Pictures[sheet].Frames))
}

func horde(t *testing.T) {
	b := shipped(t, "horde")
	b.playBase(2)
	wantEqual(t, "there are twenty thousand", b.World.Count(game.ClassEnemy) >= 19_900, true)
}

func briskNight(t *testing.T) {
	base, patched := shipped(t, "").library.Bundle().Content, shipped(t, "brisk_night").library.Bundle().Content
	for id, enemy := range base.Enemies.All() {
		wantEqual(t, id+" is frailer", patched.Enemies.Get(id).Health < enemy.Health, true)
	}
	slime := patched.Enemies.Get("base:slime")
	wantEqual(t, "XP", slime.XP, base.Enemies.Get("base:slime").XP+1)
	wantEqual(t, "tags", strings.Join(slime.Tags, " "), strings.Join(base.Enemies.Get("base:slime").Tags, " ")+" brisk")
	wantEqual(t, "the player is faster", patched.Player.MoveSpeed > base.Player.MoveSpeed, true)
}

func orcRaid(t *testing.T) {
	b := inArena(t, "orc_raid")
	w, p := b.World, b.World.Players[0]
	for range 200 {
		w.SetHealth(w.Spawn("orc_raid:orc", p.Pos), 0)
	}
	b.ticks(60)
	might := p.Stats.Might
	wantEqual(t, "a horn is made and used", w.Craft(p, "orc_raid:war_horn") && w.UseItem(p, "orc_raid:war_horn"), true)
	wantEqual(t, "it adds might", p.Stats.Might > might, true)
}

func nightInvasion(t *testing.T) {
	const invader, setting = "night_invasion:invader", "mod_settings.night_invasion:"
	b := inArena(t, "night_invasion", setting+"hour.value=20", setting+"size.value=10", setting+"seconds.value=10")
	wantEqual(t, "the HUD beforehand", b.slotText("hud_top_right"), "")
	b.World.SetHour(20)
	b.ticks(6 * 60)
	wantEqual(t, "invaders", len(b.all(invader)), 10)
	wantEqual(t, "the HUD counts", strings.Contains(b.slotText("hud_top_right"), "0 / 10"), true)
	b.ticks(5 * 60)
	wantEqual(t, "invaders once the time is up", len(b.all(invader)), 0)

	b.World.SetHour(20)
	b.ticks(5 * 60)
	b.resume()
	for _, id := range b.all(invader) {
		b.World.SetHealth(id, 0)
	}
	b.ticks(1)
	wantEqual(t, "chests", len(b.all("base:chest")), 1)
	wantEqual(t, "the HUD afterwards", b.slotText("hud_top_right"), "")
}

func stormLich(t *testing.T) {
	b := inArena(t, "storm_lich")
	w := b.World
	lich := w.Spawn("storm_lich:lich", vec.V{X: 400})
	var stood, charged, struck bool
	for range 8 * 60 {
		before, _ := w.Entity(lich)
		b.ticks(1)
		after, _ := w.Position(lich)
		pace := after.Sub(before.Pos).Len() / game.Dt / before.Speed
		struck = struck || (!stood && len(b.all("storm_lich:storm")) > 10)
		stood, charged = stood || pace == 0, charged || (stood && pace > 2)
	}
	wantEqual(t, "it stops, charges and casts", stood && charged && struck, true)

	w.Move(lich, w.Players[0].Pos)
	w.SetHealth(lich, 0)
	b.ticks(2)
	for _, staff := range b.all("storm_lich:staff") {
		w.Move(staff, w.Players[0].Pos)
	}
	w.Spawn("arena:dummy", vec.V{X: 140})
	b.ticks(3 * 60)
	wantEqual(t, "its staff deals damage", w.Damage["storm_lich:staff"] > 0, true)
}

func damageMeter(t *testing.T) {
	b := inArena(t, "damage_meter")
	b.World.Hurt(game.Hit{Target: b.World.Spawn("arena:dummy", vec.V{X: 900}), Amount: 50, Weapon: "arena:dart"})
	b.ticks(61)
	wantEqual(t, "the HUD", strings.HasPrefix(b.slotText("hud_top_right"), "10 a second"), true)
	b.ticks(6 * 60)
	wantEqual(t, "the HUD at rest", b.slotText("hud_top_right"), "")

	options := b.options()
	options.Profile = b.Scripts.Profile()
	b.adopt(play.Start(b.library.Bundle(), arena(2), options))
	wantEqual(t, "the next run's pause menu", strings.HasPrefix(b.slotText("pause_menu_extras"), "Best: 10 "), true)
	b.press("damage_meter:forget")
	wantEqual(t, "once it is forgotten", b.slotText("pause_menu_extras"), "")
}
