package game_test

import (
	"testing"

	"duskward/internal/game"
)

const sage = `npcs.sage.dialogue = "sage"
	[dialogue.sage]
	start = "hello"
	nodes.hello = { text = "Hello.", branches = [{ when = { flag = "paid" }, next = "silent" }], choices = [
		{ id = "pay", text = "Here.", when = { min_gold = 5 }, actions = [{ type = "set_flag", flag = "paid" }], next = "hello" },
		{ id = "leave", text = "Bye." },
	] }
	nodes.silent = { actions = [{ type = "gain_gold", amount = -5 }], next = "thanks" }
	nodes.thanks = { text = "Thanks." }`

func TestATalkStopsTimeAndFollowsChoicesBranchesAndSilentNodes(t *testing.T) {
	s := begin(t, sage)
	s.spawn("sage", 20, 0)
	s.Gold = 5
	s.press(game.ButtonInteract)
	s.run(10, right)
	same(t, "ticks", s.Tick, 1)
	s.order(game.Choose, "", 2)
	same(t, "after no answer", s.Talk.Node, "hello")
	s.order(game.Choose, "", 0)
	same(t, "after paying", s.Talk.Node, "thanks")
	same(t, "gold", s.Gold, 0)
	s.order(game.Choose, "", 0)
	same(t, "talk", s.Talk, nil)
}

func TestEachCondition(t *testing.T) {
	for when, want := range map[string]bool{
		`flag = "a"`: true, `flag = "z"`: false, `not_flag = "z"`: true, `not_flag = "a"`: false,
		`flags = ["a", "b"]`: true, `flags = ["a", "z"]`: false, `from_hour = 18`: true, `from_hour = 19`: false,
		`min_gold = 0`: true, `min_gold = 1`: false, `min_level = 1`: true, `min_level = 2`: false,
		`min_nights = 2`: true, `min_nights = 3`: false, `item = "bone"`: true, `item = "salve"`: false,
		`companion = "friend"`: true, `companion = "other"`: false, `party_full = false`: true, `party_full = true`: false,
		`stage = "field"`: true, `stage = "cave"`: false, `character = "hero"`: true, `weather = "fog"`: false,
	} {
		content := build(t, sage, `stages.cave = {}
			dialogue.sage.nodes.hello.branches = [{ next = "thanks", when = { `+when+` } }]`)
		s := beginWith(t, content, game.Setup{Progress: game.MetaProgress{Runs: 2, Flags: map[string]bool{"a": true, "b": true}}})
		s.GiveItem(s.p, id("bone"), 1)
		s.Recruit(s.p, id("friend"))
		s.StartTalk(s.p, id("sage"), "")
		same(t, when, s.Talk.Node == "thanks", want)
	}
}

func TestSilentNodesInACircleEndTheTalk(t *testing.T) {
	s := begin(t, sage, `dialogue.sage.nodes.silent.next = "silent"`)
	s.StartTalk(s.p, id("sage"), "silent")
	same(t, "talk", s.Talk, nil)
}

func TestATalkBelongsToWhoeverBeganIt(t *testing.T) {
	s := beginWith(t, build(t, sage), twoPlayers)
	s.spawn("sage", 0, 0)
	press := game.Input{Buttons: game.ButtonInteract}
	s.run(1, press, press)
	s.run(1, game.Input{}, game.Input{Order: game.Order{Verb: game.Choose}})
	same(t, "lines shown", s.seen[game.LineShown], 1)
	same(t, "waiting", s.Waiting(), true)
}
