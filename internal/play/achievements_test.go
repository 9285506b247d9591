package play_test

import (
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"duskward/internal/data"
	"duskward/internal/game"
	"duskward/internal/game/vec"
	"duskward/internal/play/bot"
	"duskward/internal/play/progress"
	"duskward/internal/save"
)

// learner plays as keeper does, and goes after those deeds of the rhyme that keeper has no reason for.
type learner struct {
	bot.Bot
	deed string
}

func (l learner) Play(w *game.World, p *game.Player) game.Input {
	in := l.Bot.Play(w, p)
	switch {
	case l.deed == "base:night_two" && w.Tick%60 == 0:
		in.Buttons |= game.ButtonDash
	case l.deed == "base:night_four" && w.Tally["tally"]["lamps_lit"] < 3:
		lamp := vec.V{X: vec.Far}
		w.EachNPC(func(body *game.Body, _ *game.NPCState, def *data.NPC) {
			if def.ID == "base:lamp" && body.Pos.Sub(p.Pos).Len() < lamp.Sub(p.Pos).Len() {
				lamp = body.Pos
			}
		})
		if in = (game.Input{}); lamp.Within(p.Pos, 50) && w.Tick%2 == 0 {
			in.Buttons = game.ButtonInteract
		}
		if path, _ := w.FindPath(nil, p.Pos, lamp); len(path) > 0 {
			in.SetMove(path[0].Sub(p.Pos).Unit())
		}
	}
	return in
}

func (l learner) Answer(w *game.World) int {
	if offered, first := w.RelicsOnOffer(); len(offered) > 0 {
		return first
	}
	return l.Bot.Answer(w)
}

// The nights are lost at 21:00, as a beginner's are, and their hours are short, unless -whole-nights is given.
func TestTheFirstTenNightsUnlockAboutOneThingEach(t *testing.T) {
	bundle, profile, seconds := baseGame(t, "daynight.seconds_per_hour=25"), &save.Profile{}, 75.0
	if *wholeNights {
		bundle, seconds = baseGame(t), -1
	}
	content, barren := bundle.Content, 0
	rhyme := slices.DeleteFunc(slices.Clone(content.Achievements.Keys), func(id string) bool {
		return !strings.HasPrefix(id, "base:night_")
	})
	for night := 1; night <= 10; night++ {
		run := botsNight(t, bundle, game.Setup{Seed: uint64(night), Progress: progress.Of(profile, content)}, "idle", 0)
		w, player := run.World, learner{bot.New("keeper"), rhyme[0]}
		run.CutRecording("") // its checksums would be a tenth of the work
		if player.deed == "base:night_seven" {
			w.StartTalk(w.Players[0], "base:leere", "dusk_bargains")
		}
		if err := run.Autoplay(player, seconds); err != nil || len(run.Problems()) > 0 {
			t.Fatal(err, run.Problems())
		}
		w.End(game.Defeat, "")
		var unlocked []string
		for _, id := range progress.Bank(profile, content, progress.ReportOf(fmt.Sprint(night), w)) {
			unlocked = append(unlocked, content.Achievements.Get(id).Unlocks...)
		}
		if slices.Contains(profile.Achievements, rhyme[0]) {
			rhyme = rhyme[1:]
		}
		if len(unlocked) == 0 {
			barren++
		}
		t.Logf("night %d: %s at %.0f s, %.0f gold to spend, unlocked %v", night, w.Outcome, w.Seconds(), profile.Gold, unlocked)
		has := progress.Of(profile, content)
		for id, ware := range content.Shop.All() {
			if has.Offers(id, ware.Locked) {
				progress.Buy(profile, ware)
			}
		}
	}
	if barren > 3 || len(rhyme) > 4 || len(profile.Wares) == 0 {
		t.Errorf("%d nights unlocked nothing, %v are left of the rhyme, and %v was bought", barren, rhyme, profile.Wares)
	}
}

func TestNinetyAchievementsMostlyUnlockAndNoneCountsNights(t *testing.T) {
	all, unlocking := &baseGame(t).Content.Achievements, 0
	for id, def := range all.All() {
		unlocking += min(len(def.Unlocks), 1)
		if def.Goal.Of == "runs" {
			t.Errorf("%s counts nights", id)
		}
	}
	t.Logf("%d achievements, of which %d unlock something", len(all.Keys), unlocking)
	if len(all.Keys) < 90 || 2*unlocking <= len(all.Keys) {
		t.Error("too few")
	}
}

// lockable returns whether each thing that cards, pools or menus can offer is locked, by kind and id.
func lockable(content *data.Content) map[string]map[string]bool {
	locked := map[string]map[string]bool{"npcs": {}}
	for _, kind := range []string{"characters", "stages", "difficulty", "upgrades", "weapons", "relics", "shop"} {
		locked[kind] = map[string]bool{}
		entries := content.Lookup(kind)
		for i, id := range entries.Keys {
			flag := entries.Items[i].Get("locked")
			locked[kind][id] = flag != nil && flag.Bool
		}
	}
	for id, def := range content.Weapons.All() {
		// Evolutions and the attacks of enemies, companions and abilities stay locked.
		holds := func(c data.Companion) bool { return slices.Contains(c.Weapons, id) }
		if len(def.Levels) == 0 || slices.ContainsFunc(content.Companions.Values, holds) {
			delete(locked["weapons"], id)
		}
	}
	events := content.Spawning.Custom.Get("events").Get("kinds")
	for i, kind := range events.Keys {
		flag := events.Items[i].Get("locked")
		locked["npcs"]["base:"+kind] = flag != nil && flag.Bool
	}
	return locked
}

func TestAllThatIsLockedCanBeUnlockedAndAllThatIsUnlockedWasLocked(t *testing.T) {
	content := baseGame(t).Content
	unlockable := progress.Unlockable(content)
	idle := slices.Clone(unlockable)
	for kind, entries := range lockable(content) {
		for id, locked := range entries {
			if locked && !slices.Contains(unlockable, id) {
				t.Errorf("nothing unlocks %s in %s", id, kind)
			}
			idle = slices.DeleteFunc(idle, func(other string) bool { return locked && other == id })
		}
	}
	if len(idle) > 0 {
		t.Errorf("achievements unlock what is not locked, or never on offer: %v", idle)
	}
}

func TestAProfileOfTheFirstReleaseKeepsAllThatItHad(t *testing.T) {
	// What was open from the start in 1.0, by kind, and what each of its achievements unlocked.
	var then struct{ Open, Achievements map[string][]string }
	text, err := os.ReadFile("testdata/open_in_1.0.json")
	if err == nil {
		err = json.Unmarshal(text, &then)
	}
	stored, storedErr := (save.Folder{Path: "testdata/stored/1"}).Profile(1).Load()
	if err != nil || storedErr != nil || len(then.Achievements) == 0 {
		t.Fatal(err, storedErr)
	}
	content := baseGame(t).Content
	locked := lockable(content)
	for kind, ids := range then.Open {
		for _, id := range ids {
			if is, there := locked[kind]["base:"+id]; is || !there {
				t.Errorf("%s in %s is locked or gone", id, kind)
			}
		}
	}
	for id, unlocks := range then.Achievements {
		has := progress.Of(&save.Profile{Achievements: []string{"base:" + id}}, content)
		lacks := func(id string) bool { return !has.Offers("base:"+id, true) }
		if content.Achievements.Get("base:"+id) == nil || slices.ContainsFunc(unlocks, lacks) {
			t.Errorf("%s is gone, or no longer unlocks %v", id, unlocks)
		}
	}
	// It has night_one for setting out, and company, which paid only gold then.
	has := progress.Of(stored, content)
	if !has.Offers("base:widow", true) || !has.Offers("base:wick_scissors", true) || has.Wares["base:vigour"] != 1 {
		t.Errorf("the stored profile has %+v", has)
	}
}
