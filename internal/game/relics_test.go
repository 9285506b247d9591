package game_test

import (
	"fmt"
	"slices"
	"testing"

	"duskward/internal/game"
)

const relics = `actions.give_relic.gold = 30
	items.casket.on_pickup = [{ type = "give_relic" }]
	[relics]
	shell = { modifiers.armor = 3, on_take = [{ type = "gain_gold", amount = 1 }] }
	purse = { triggers = [{ on = "second", actions = [{ type = "gain_xp", amount = 0.5 }] }] }
	never = { weight = 0 }
	later = { locked = true }
	a = { pool = "deal" }
	b = { pool = "deal" }
	c = { pool = "deal" }
	d = { pool = "deal" }
	e = { pool = "deal" }
	[dialogue.dealer]
	start = "deal"
	nodes.deal = { text = "Well?", offer = { pool = "deal", next = "done", otherwise = "no_more" }, choices = [{ id = "no", text = "No." }] }
	nodes.done = "Done."
	nodes.no_more = "No more."`

func TestARelicWorksLikeAnUpgradeUntilItIsTaken(t *testing.T) {
	s := begin(t, relics)
	same(t, "given", s.GiveRelic(s.p, id("shell")) && s.GiveRelic(s.p, id("purse")), true)
	same(t, "given twice", s.GiveRelic(s.p, id("shell")), false)
	s.run(game.TicksPerSecond)
	same(t, "armor", s.p.Stats.Armor, 3)
	same(t, "gold", s.Gold, 1)
	same(t, "xp", s.p.XP, 0.5)
	same(t, "slots in use", len(s.p.Upgrades), 0)
	same(t, "events", s.seen[game.RelicTaken], 2)

	same(t, "taken", s.TakeRelic(s.p, id("shell")), true)
	same(t, "taken twice", s.TakeRelic(s.p, id("shell")), false)
	same(t, "armor without it", s.p.Stats.Armor, 0)
}

func TestGiveRelicDrawsWhatIsLackingAndThenPaysGold(t *testing.T) {
	s := begin(t, relics)
	s.GiveItem(s.p, id("casket"), 4)
	same(t, "relics", len(s.p.Relics), 2)
	same(t, "those that can be found", s.p.HasRelic(id("shell")) && s.p.HasRelic(id("purse")), true)
	same(t, "gold", s.Gold, 1+2*30)
}

func TestARelicFollowsReloadsAndOutlivesItsMod(t *testing.T) {
	s := begin(t, relics)
	s.GiveRelic(s.p, id("shell"))
	s.reload(relics, "relics.shell.modifiers.armor = 5")
	same(t, "armor after an edit", s.p.Stats.Armor, 5)

	without := s.resumed(build(t))
	without.run(2)
	same(t, "armor without its mod", without.p.Stats.Armor, 0)
	same(t, "missing", fmt.Sprint(without.Missing()), "[base:shell]")
	same(t, "armor with its mod back", without.resumed(build(t, relics)).p.Stats.Armor, 3)
}

func (s *scene) ask(p *game.Player) (offered []string, first int) {
	s.StartTalk(p, id("dealer"), "")
	return s.RelicsOnOffer()
}

func TestAnOfferFollowsFromTheSeedAndRefusingDoesNotChangeIt(t *testing.T) {
	content, hands := build(t, relics), map[string]bool{}
	for seed := range uint64(8) {
		s := beginWith(t, content, game.Setup{Seed: seed})
		offered, _ := s.ask(s.p)
		same(t, "different relics", len(slices.Compact(slices.Sorted(slices.Values(offered)))), 3)
		hands[fmt.Sprint(offered)] = true

		s.order(game.Choose, "", 0)
		same(t, "talk after refusing", s.Talk, nil)
		same(t, "relics after refusing", len(s.p.Relics), 0)
		s.Random.Next()
		s = s.resumed(content)
		again, _ := s.ask(s.p)
		same(t, "asked again", fmt.Sprint(again), fmt.Sprint(offered))
	}
	same(t, "seeds differ", len(hands) > 4, true)
}

func TestEachPlayerTakesOneOfAnOffer(t *testing.T) {
	content := build(t, relics)
	s := beginWith(t, content, twoPlayers)
	for seat := range s.Players {
		p := s.Players[seat]
		offered, first := s.ask(p)
		inputs := make([]game.Input, 2)
		inputs[seat].Order = game.Order{Verb: game.Choose, Index: first + len(offered)}
		s.run(1, inputs...)
		same(t, "after no such answer", s.Talk.Node, "deal")
		inputs[seat].Order.Index = first + 1
		s.run(1, inputs...)
		same(t, "after taking one", s.Talk.Node, "done")
		same(t, "held", len(p.Relics) == 1 && p.HasRelic(offered[1]), true)

		s = s.resumed(content)
		s.ask(s.Players[seat])
		same(t, "asked again", s.Talk.Node, "no_more")
	}
}

func TestRarityAndKinshipWeighTheDraw(t *testing.T) {
	s := begin(t, `rarities.seldom.weight = 0.25
		families.sea.kinship = 12
		[relics]
		plain = {}
		pearl = { rarity = "seldom", family = "sea" }
		conch = { family = "sea", weight = 0 }`)
	pearlsInTwenty := func() int {
		pearls := 0
		for range 2000 {
			if s.DrawRelic(s.p, "found") == id("pearl") {
				pearls++
			}
			s.run(1) // for a new budget
		}
		return (pearls + 50) / 100
	}
	same(t, "alone", pearlsInTwenty(), 4)
	s.GiveRelic(s.p, id("conch"))
	same(t, "with one of its family", pearlsInTwenty(), 15)
}
