package ui

import (
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"testing"

	"duskward"
	"duskward/internal/game"
	"duskward/internal/game/vec"
	"duskward/internal/play"
	"duskward/internal/ui/input"
)

// proofreader visits screens, and reports each fault in their text once.
type proofreader struct {
	*rig
	seen map[string]bool
}

// read looks at the screens as they are with each of the top one's buttons in focus.
func (p proofreader) read() {
	p.t.Helper()
	p.look()
	for _, button := range p.topScreen().page.Buttons {
		p.topScreen().page.Focus(button)
		p.look()
	}
}

func (p proofreader) look() {
	p.t.Helper()
	p.Draw(nil)
	p.Draw(nil) // what follows from the focus comes a frame later
	if top := p.Screen(); !p.seen[top] {
		p.checkShapes()
	}
	for _, s := range []*screen{p.topScreen(), p.screens[everywhereScreen], p.screens[diagnosticsScreen]} {
		if s == nil || s.page == nil {
			continue
		}
		p.seen[s.id] = true
		for _, fault := range s.page.Faults() {
			if _, what, _ := strings.Cut(fault, ": "); !p.seen[s.id+what] {
				p.seen[s.id+what] = true
				p.t.Errorf("%s%s", s.id, fault)
			}
		}
	}
}

func (p proofreader) readScreens(ids ...string) {
	p.t.Helper()
	for _, id := range ids {
		p.open("base:" + id)
		p.read()
		p.back()
	}
}

func (p proofreader) readMenus() {
	p.read()
	p.readScreens("select", "shop", "achievements", "mods", "settings", "controls", "profiles")
	c, totals := p.content(), map[string]map[string]float64{}
	for total, ids := range map[string][]string{"kills": c.Enemies.Keys, "held": c.Weapons.Keys,
		"picked_up": c.Items.Keys, "used": c.Npcs.Keys, "relics": c.Relics.Keys} {
		totals[total] = map[string]float64{}
		for _, id := range ids {
			totals[total][id] = 123456
		}
	}
	p.slot.Profile.Totals, p.slot.Profile.Achievements = totals, c.Achievements.Keys
	for _, p.shelf = range shelves {
		p.readScreens("codex")
	}
	totals["runs"], totals["wins"] = map[string]float64{"": 99}, map[string]float64{"": 9}
	p.slot.Profile.Bests = game.Tally{"ladder": {"": 5}, "score": {"": 123456, "2027-03-04": 123456}}
	p.read()
	p.readScreens("select", "achievements", "shop", "ladder", "daily")
	p.readCampfire()
}

func (p proofreader) readHUD() {
	c := p.content()
	for _, name := range c.Feel.Hints.Keys {
		p.moments.lessons = lessons{hint: name, age: 1 << 20}
		p.look()
	}
	for _, effect := range c.Effects.All() {
		p.banner.text = string(effect.Banner)
		p.look()
	}
	for id, enemy := range c.Enemies.All() {
		if p.moments.entrance.text = id; enemy.Boss {
			p.look()
		}
	}
	p.moments.entrance.text = ""
}

// readCards shows every card at every level, four at a time as luck can bring them.
func (p proofreader) readCards() {
	c, w, player := p.content(), p.World(), p.first()
	show := func(kind game.CardKind, id string) {
		card := game.Card{Kind: kind, ID: id}
		player.Cards, player.Owed = []game.Card{card, card, card, card}, 1
		p.look()
	}
	for id, weapon := range c.Weapons.All() {
		for level := 0; weapon.Icon != "" && level < weapon.MaxLevel(); level++ {
			show(game.WeaponCard, id)
			w.GiveWeapon(player.ID, id)
		}
		w.TakeWeapon(player.ID, id)
	}
	for id, fork := range c.Forks.All() {
		for range fork.Level {
			w.GiveWeapon(player.ID, fork.Weapon)
		}
		player.Cards = slices.Repeat([]game.Card{{Kind: game.ForkCard, ID: id}}, 2)
		p.look()
		w.TakeWeapon(player.ID, fork.Weapon)
	}
	for _, id := range c.Upgrades.Keys {
		show(game.UpgradeCard, id)
	}
	player.Cards, player.Owed = nil, 0
}

// readCeremonies shows each evolution and fusion, on the HUD and on its screen.
func (p proofreader) readCeremonies() {
	for id, weapon := range p.content().Weapons.All() {
		if weapon.Evolves != nil {
			p.moments.ceremony = ceremony{from: id, into: weapon.Evolves.Into, left: 1}
			p.look()
			p.open(ceremonyScreen)
			p.look()
			p.back()
		}
	}
	p.moments.ceremony = ceremony{}
}

// readRelics shows each relic as it is offered and taken.
func (p proofreader) readRelics() {
	w := p.World()
	w.StartTalk(p.first(), "base:leere", "dusk_bargains")
	for w.Clock.Nights = range 60 { // each night has other bargains
		p.look()
	}
	w.Talk, w.Clock.Nights = nil, 0
	for _, id := range p.content().Relics.Keys {
		for _, player := range w.Players {
			player.Relics = slices.Insert(player.Relics[:min(len(player.Relics), 11)], 0, game.HeldRelic{ID: id, Since: w.Tick})
		}
		p.look()
	}
}

func (p proofreader) readDialogue() {
	for id, dialogue := range p.content().Dialogue.All() {
		for _, node := range dialogue.Nodes.Keys {
			p.World().StartTalk(p.first(), id, node)
			p.look()
			p.World().EndTalk()
		}
	}
}

func (p proofreader) readRun(players int, outcome game.Outcome) {
	if err := p.Play(play.Launch{Setup: game.Setup{Seed: 1, Characters: make([]string, players), Ladder: 12}}); err != nil {
		p.t.Fatal(err)
	}
	c, w := p.content(), p.World()
	p.frames(1)
	p.readHUD()
	p.readCards()
	p.readCeremonies()
	p.readDialogue()
	p.readRelics()
	for id, item := range c.Items.All() {
		if len(item.OnPickup) == 0 {
			w.GiveItem(p.first(), id, 12)
		}
	}
	for _, id := range c.Weapons.Keys {
		w.Damage[id] = 1234567
	}
	w.Spawn("base:sexton", vec.V{X: 500})
	p.tap(input.Device{ID: input.Keyboard, Keys: []string{"F1"}})
	p.readScreens("pause", "shrine", "join", "give_up", "steps")
	p.press("F1")
	w.End(outcome, "")
	p.slot.Wait()
	p.session.lingering, p.session.Earned = 0, c.Achievements.Keys[:12]
	p.read()
}

func TestNoTextIsCutOffInAnyLanguage(t *testing.T) {
	locales, _ := fs.Glob(duskward.Assets(), "Locale/*.toml")
	for _, locale := range locales {
		language := strings.TrimSuffix(strings.TrimPrefix(locale, "Locale/"), ".toml")
		t.Run(language, func(t *testing.T) {
			files := map[string]string{"Mods/extra/Data/player.toml": "no_such_field = 1"}
			p := proofreader{newRig(t, files, fmt.Sprintf("settings.language=%q", language)), map[string]bool{}}
			p.readMenus()
			p.readRun(1, game.Victory)
			p.readRun(game.MaxPlayers, game.Defeat)
			p.Close()
			// The screens that the tour does not come to are read as they are when opened.
			for _, id := range p.content().Screens.Keys {
				if !p.seen[id] {
					p.readScreens(strings.TrimPrefix(id, "base:"))
				}
			}
		})
	}
}
