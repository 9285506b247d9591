package game_test

import (
	"slices"
	"testing"

	"duskward/internal/data"
	"duskward/internal/game"
)

const deck = `player = { rerolls = 1, skips = 1, banishes = 1 }
	progression.on_skip = [{ type = "gain_gold", amount = 7 }]
	weapons.dart = { locked = false, levels = [{ damage = 1 }] }
	weapons.blast.locked = false
	upgrades.boots.locked = false`

func (s *scene) levelUp() {
	s.p.Owed++
	s.run(1)
}

func (s *scene) card(name string) int {
	return slices.IndexFunc(s.p.Cards, func(c game.Card) bool { return c.ID == id(name) })
}

func TestXPCarriesOverAndTimeWaitsForEachCard(t *testing.T) {
	s := begin(t, deck)
	s.GainXP(s.p, 35)
	s.run(10)
	same(t, "level", s.p.Level, 3)
	same(t, "XP", s.p.XP, 5)
	same(t, "ticks", s.Tick, 1)
	s.order(game.Choose, "", 3)
	s.order(game.Choose, "", -1)
	s.order(game.Choose, "", s.card("dart"))
	s.order(game.Choose, "", s.card("dart"))
	same(t, "the weapon's level", s.p.WeaponLevel(id("dart")), 2)
	same(t, "waiting", s.Waiting(), false)
}

func TestCardsOfferOnlyWhatFitsAndFallBackOnSpares(t *testing.T) {
	s := begin(t, deck, `player.weapon_slots = 1
		characters.hero.weapons = ["blast"]
		upgrades.boots.locked = true
		progression.spare_cards = [{ item = "bone", count = 2 }]`)
	s.levelUp()
	same(t, "cards", len(s.p.Cards), 1)
	s.order(game.Choose, "", 0)
	same(t, "bones", s.held("bone"), 2)

	s.Setup.Progress.Unlocked = []string{id("boots")}
	s.levelUp()
	same(t, "the place of an unlocked card", s.card("boots"), 0)
}

func TestRerollBanishAndSkipAreEachSpent(t *testing.T) {
	s := begin(t, deck)
	s.levelUp()
	for range 2 {
		s.order(game.Reroll, "", 0)
	}
	same(t, "rerolls", s.p.Spent.Rerolls, 1)
	s.order(game.Banish, "", s.card("dart"))
	s.order(game.Banish, "", s.card("boots"))
	same(t, "the banished card", s.card("dart"), -1)
	same(t, "cards", len(s.p.Cards), 2)
	s.order(game.Skip, "", 0)
	same(t, "gold for the skip", s.Gold, 7)
	same(t, "waiting", s.Waiting(), false)
	s.levelUp()
	s.order(game.Skip, "", 0)
	same(t, "waiting with no skip left", s.Waiting(), true)
}

func TestEvolutionComesFirstAndOnceAndTakesTheWeaponsPlace(t *testing.T) {
	s := begin(t, deck, `weapons.dart.evolves = { into = "blast", with = "boots" }`)
	s.GiveWeapon(s.p.ID, id("dart"))
	s.GiveWeapon(s.p.ID, id("dart"))
	same(t, "without the upgrade", s.Evolving(s.p, id("blast")), nil)
	s.GiveUpgrade(s.p, id("boots"))
	s.levelUp()
	same(t, "its place", s.card("blast"), 0)
	same(t, "cards", len(s.p.Cards), 2)
	s.order(game.Choose, "", 0)
	same(t, "weapons", len(s.p.Weapons), 1)
	s.levelUp()
	same(t, "the old weapon's card", s.card("dart"), -1)
}

func TestGemsMergeAndLoseNoXP(t *testing.T) {
	s := begin(t, `progression.xp_first = 1e6`)
	for i := range 3000 {
		s.DropItem(id("gem"), 2, at(float32(100+i%60*25), float32(i/60*25)))
	}
	s.run(1)
	if lying := s.Count(game.ClassPickup); lying > 100 {
		t.Errorf("%d gems still lie about", lying)
	}
	s.Do([]data.Part{{Params: &data.Gather{}}}, game.ActionContext{})
	s.run(180)
	same(t, "XP", s.p.XP, 6000)
}

func TestGemsFlyOnlyFromWithinRange(t *testing.T) {
	s := begin(t)
	within, far := s.spawn("gem", 45, 0), s.spawn("gem", 55, 0)
	s.run(30)
	same(t, "which are left", [2]bool{s.alive(within), s.alive(far)}, [2]bool{false, true})
}
