package ui

import (
	"bytes"
	"os"
	"slices"
	"testing"

	"duskward/internal/game"
	"duskward/internal/game/vec"
	"duskward/internal/play"
	"duskward/internal/play/progress"
	"duskward/internal/save"
	"duskward/internal/ui/input"
	"duskward/internal/ui/widget"
)

// fallTo has an enemy end the run.
func (r *rig) fallTo(enemy string) {
	r.t.Helper()
	for _, p := range r.World().Players {
		r.World().Hurt(game.Hit{Target: p.ID, Source: r.World().Spawn(enemy, vec.V{X: 400}), Amount: 1e6})
	}
	r.until(defeatScreen)
}

func TestANightLeadsByTheEndScreenToTheFireAndCanBePlayedAgain(t *testing.T) {
	r := newRig(t, quiet, "progression.earns_after=0", "feel.end_seconds=0")
	r.begin()
	seed := r.World().Setup.Seed
	r.World().SetLastingFlag("base", "met_brannoch", true)
	r.World().Tally.Add("hours", "", 6)
	r.fallTo("base:grave_hound")
	r.wantShown("Slain by: Grave Hound", "The Drowned Abbey (place)", "To try next")

	r.press("Enter")
	r.wantScreen(campfireScreen)
	r.wantNotShown("Pim")
	if r.World() != nil || r.Music() != "base:music_campfire" || r.value("unheard") != 2 {
		t.Errorf("the music is %s, and %v have news", r.Music(), r.value("unheard"))
	}
	r.click("guest", "base:brannoch")
	r.wantShown("They crouch", "There is more")
	r.press("Enter")
	r.wantShown("Stand one watch", "1 of 3", "0/4")
	r.wantNotShown("There is more")

	r.launch()
	r.click("campfire")
	if r.value("unheard") != 1 {
		t.Errorf("after a new start, %v have news", r.value("unheard"))
	}
	r.click("past_runs")
	r.frames(2)
	r.wantShown("Night 1: The Warden", "Fell at 18:00", "Slain by: Grave Hound")
	r.press("Enter")
	if r.wantScreen(hudScreen); r.World().Setup.Seed != seed {
		t.Errorf("the seed is %d, want %d", r.World().Setup.Seed, seed)
	}
}

func TestACompanySetsOutFromTheFireTogetherInOnePress(t *testing.T) {
	r := newRig(t, quiet, "feel.end_seconds=0")
	if err := r.Play(play.Launch{Setup: game.Setup{Characters: []string{"base:warden", "base:poacher"}}}); err != nil {
		t.Fatal(err)
	}
	r.session.seats, r.pads = []int{1}, 2
	r.frames(1)
	r.fallTo("base:slime")
	r.click("campfire")
	r.pad(0, "Y")
	r.wantScreen(hudScreen)
	if players := r.World().Players; len(players) != 2 || players[1].Character != "base:poacher" || len(r.session.seats) != 1 {
		t.Errorf("%d set out, with the seats %v", len(players), r.session.seats)
	}
}

func TestAProfileOfVersion1ShowsItsStoryAndIsWrittenAsVersion2(t *testing.T) {
	r := newRig(t, quiet)
	file := save.Folder{Path: r.user}.Profile(1)
	r.root, r.user = r.user, r.root
	r.write(map[string]string{"saves/slot1/profile.json": `{"format": "duskward profile", "version": 1, "data": {"gold": 77,
		"flags": {"met_leere": true, "met_pim": true, "told_pim": true}, "totals": {"runs": {"": 12}}}}`})
	r.root, r.user = r.user, r.root
	r.launch()
	r.click("campfire")
	r.click("guest", "base:pim")
	r.click("journal")
	r.wantShown("The Lamplighter", "The Flame", "Two Hundred and Seven")
	r.wantNotShown("The Iron")

	written, _ := os.ReadFile(file.Path)
	if p, err := file.Load(); err != nil || p.Gold != 77 || !p.Flags["told_pim"] || len(p.Heard["base:pim"].Lines) != 1 ||
		!bytes.Contains(written, []byte(`"version": 2`)) {
		t.Errorf("%v: %s", err, written)
	}
}

func TestAModSeatsAGuestWhileTheFireIsOpen(t *testing.T) {
	r := newRig(t, quiet)
	r.click("campfire")
	guest := func(line string) map[string]string {
		return map[string]string{"Mods/m/Data/campfire.toml": "['m:miller']\nseat = [-330, 50]\nlines.flour = '" + line + "'"}
	}
	r.save(guest("Flour, mostly."))
	r.click("guest", "m:miller")
	r.wantShown("Miller", "Flour, mostly.")
	r.save(guest("Weevils, mostly."))
	r.wantShown("Weevils, mostly.")
	r.save(map[string]string{"Mods/m/Data/campfire.toml": ""})
	r.wantNotShown("Miller")
}

// readCampfire reads all that can be said and written there, and the fullest past run.
func (p proofreader) readCampfire() {
	c, profile := p.content(), p.slot.Profile
	profile.Flags = map[string]bool{}
	for _, chapter := range c.Journal.All() {
		for _, flag := range chapter.Flags {
			profile.Flags[flag] = true
		}
	}
	night := save.Night{Run: "r", Number: 1000, Outcome: save.GivenUp, Killer: "base:drowned_abbess", Score: 1234567, Companions: c.Companions.Keys,
		Relics: c.Relics.Keys[:save.KeptOfEach], Setup: game.Setup{Seed: 1 << 63, Stage: "base:abbey", Characters: []string{"base:bellwright"}}}
	profile.Nights = []save.Night{night}
	p.open(campfireScreen)
	for id, guest := range c.Campfire.All() {
		for _, line := range guest.Lines.Keys {
			p.topScreen().speech = speech{id, progress.OfNight, line}
			p.look()
		}
		for _, step := range progress.Steps(c, id) {
			for _, topic := range []progress.Topic{progress.Asking, progress.Thanking} {
				p.topScreen().speech = speech{id, topic, step.ID}
				p.look()
			}
		}
	}
	p.readScreens("journal", "past_runs")
	p.back()
}

func TestAKillerIsNamedByItsShotOnceItIsGoneAndAWeaponIfNobodyFiredIt(t *testing.T) {
	r := newRig(t, quiet, "feel.end_seconds=0")
	for weapon, killer := range map[string]string{
		r.content().Enemies.Get("base:bone_archer").Weapons[0]: "Bone Archer",
		"base:stray_lightning":                                 string(r.content().Weapons.Get("base:stray_lightning").DisplayName),
	} {
		r.playAgain()
		r.World().Hurt(game.Hit{Target: r.first().ID, Weapon: weapon, Amount: 1e6})
		r.until(defeatScreen)
		r.wantShown("Slain by: " + killer)
	}
}

func TestTheKeysReachEveryGuest(t *testing.T) {
	r := newRig(t, quiet)
	r.slot.Profile.Flags = map[string]bool{}
	for _, guest := range r.content().Campfire.All() {
		r.slot.Profile.Flags[guest.Flag] = true
	}
	r.open(campfireScreen)
	r.frames(2)
	page := r.topScreen().page
	reached := []*widget.Box{page.Focused()}
	for i := 0; i < len(reached); i++ {
		for _, way := range input.Ways {
			page.Focus(reached[i])
			if page.Move(way.X, way.Y); !slices.Contains(reached, page.Focused()) {
				reached = append(reached, page.Focused())
			}
		}
	}
	if len(reached) != len(page.Buttons) || len(r.value("guests").([]widget.Values)) != len(r.content().Campfire.Keys) {
		t.Errorf("the keys reach %d of %d buttons", len(reached), len(page.Buttons))
	}
}
