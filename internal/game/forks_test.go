package game_test

import (
	"slices"
	"testing"

	"duskward/internal/game"
)

const forked = deck + `
	characters.hero.weapons = ["dart"]
	weapons.dart.evolves = { into = "lance" }
	weapons.lance = { extends = "blast", locked = true, damage = 50, evolves = { into = "storm", with = "blast", consumes = true } }
	weapons.storm = { extends = "blast", locked = true }
	forks.wide = { weapon = "dart", level = 2, behaviour = { type = "pulse" }, adds = { area = 95 }, times = { damage = 2 } }
	forks.cruel = { weapon = "dart", level = 2, on_hit = [{ type = "damage", amount = 5 }], evolved = { adds = { damage = 7 } } }`

func (s *scene) take(name string) {
	s.t.Helper()
	if len(s.p.Cards) == 0 {
		s.levelUp()
	}
	if s.card(name) < 0 {
		s.t.Fatalf("%s is not among %v", name, s.p.Cards)
	}
	s.order(game.Choose, "", s.card(name))
}

func TestAForkIsFreeCannotBeRefusedAndComesOnce(t *testing.T) {
	s := begin(t, forked)
	s.take("dart")
	same(t, "sides", len(s.p.Cards), 2)
	for _, verb := range []game.Verb{game.Reroll, game.Skip, game.Banish} {
		s.order(verb, "", 0)
	}
	s = s.resumed(s.Content())
	s.take("cruel")
	same(t, "waiting", s.Waiting(), false)
	same(t, "the other side", s.GiveFork(s.p, id("wide")), false)
	s.take("boots")
	same(t, "waiting after the next card", s.Waiting(), false)
}

func TestAForkChangesItsWeaponUnderTheWeaponsOwnID(t *testing.T) {
	for fork, want := range map[string][2]float32{"wide": {20, 20}, "cruel": {15, 0}} {
		s := begin(t, forked, "weapons.dart.cooldown = 1000")
		s.GiveFork(s.p, id(fork))
		ahead, behind := s.spawn("post", 60, 0), s.spawn("post", -70, 0)
		s.run(2)
		s = s.resumed(s.Content())
		s.run(30)
		same(t, fork, [2]float32{s.lost(ahead), s.lost(behind)}, want)
		near(t, "the dart's damage", s.Damage[id("dart")], float64(want[0]+want[1]), 0)
	}
}

func TestAnEvolutionKeepsTheForksAndAFusionFreesASlot(t *testing.T) {
	s := begin(t, forked)
	for _, card := range []string{"blast", "dart", "cruel", "lance"} {
		s.take(card)
	}
	lance := s.Wielded(s.WeaponSlot(s.p.ID, id("lance")))
	same(t, "damage", lance.At(1).Damage, 57)
	same(t, "actions on a hit", len(lance.OnHit), 0)
	s.take("storm")
	same(t, "weapons", len(s.p.Weapons), 1)
	same(t, "forks", len(s.p.Weapons[0].Forks()), 0)
	var kinds []game.PickKind
	for _, pick := range s.Picks {
		kinds = append(kinds, pick.Kind)
	}
	if !slices.Equal(kinds, []game.PickKind{"weapon", "weapon", "fork", "evolution", "fusion"}) {
		t.Errorf("the picks are %v", s.Picks)
	}
}

func TestAForkFollowsEditsAndWaitsForItsMod(t *testing.T) {
	s := begin(t, forked)
	s.GiveFork(s.p, id("wide"))
	damage := func() float32 { return s.Wielded(&s.p.Weapons[0]).At(1).Damage }
	s.reload(forked, "forks.wide.times.damage = 3")
	same(t, "after an edit", damage(), 30)
	s = s.resumed(build(t, deck))
	same(t, "without it", damage(), 10)
	same(t, "missing", slices.Contains(s.Missing(), id("wide")), true)
	s.reload(forked)
	same(t, "with it back", damage(), 20)
}

func TestCardsFavourWhatIsHeldAndWhatEvolvesIt(t *testing.T) {
	s := begin(t, deck, `characters.hero.weapons = ["dart"]
		weapons.dart.evolves = { into = "blast", with = "boots" }
		progression = { held_weapon_weight = 4, partner_weight = 3 }`)
	if _, weights := s.CardPool(s.p); !slices.Equal(weights, []float64{4, 1, 3}) {
		t.Errorf("the dart, the blast and the boots weigh %v", weights)
	}
}
