package game_test

import (
	"testing"

	"duskward/internal/game"
)

func TestWhatCannotBeCarriedStaysOnTheGround(t *testing.T) {
	s := begin(t)
	s.GiveItem(s.p, id("salve"), 3)
	salve := s.spawn("salve", 0, 0)
	s.run(5)
	same(t, "it lies there", s.alive(salve), true)
	s.hurt(s.p.ID, 50)
	s.order(game.UseItem, "salve", 0)
	s.order(game.UseItem, "bone", 0)
	same(t, "health lost", s.lost(s.p.ID), 30)
	s.run(1)
	same(t, "carried again", s.held("salve"), 3)
}

func TestALoweredStackTakesNothingAway(t *testing.T) {
	s := begin(t)
	s.GiveItem(s.p, id("bone"), 5)
	s.reload(`items.bone.max_stack = 2`)
	s.GiveItem(s.p, id("bone"), 1)
	same(t, "bones", s.held("bone"), 5)
}

func TestCraftingNeedsAShrineIngredientsAndRoom(t *testing.T) {
	s := begin(t, `npcs.shrine.crafting = true
		recipes.salve = { ingredients = [{ item = "bone", count = 2 }], result = { item = "salve", count = 2 } }`)
	craft := func(why string, bones, salves int) {
		t.Helper()
		s.order(game.Craft, "salve", 0)
		same(t, why, [2]int{s.held("bone"), s.held("salve")}, [2]int{bones, salves})
	}
	s.GiveItem(s.p, id("bone"), 5)
	craft("with no shrine", 5, 0)
	s.spawn("shrine", 30, 0)
	craft("beside one", 3, 2)
	craft("with room for only half", 3, 2)
	s.TakeItem(s.p, id("salve"), 2)
	s.TakeItem(s.p, id("bone"), 2)
	craft("with too few", 1, 0)
}

func TestALandmarkAnswersEachPressUntilItIsSpent(t *testing.T) {
	s := begin(t, `npcs.well = { uses = 2, on_use = [{ type = "gain_gold" }] }`)
	well := s.spawn("well", 200, 0)
	s.press(game.ButtonInteract)
	same(t, "from afar", s.Gold, 0)
	s.Move(well, at(20, 0))
	s.run(10, game.Input{Buttons: game.ButtonInteract})
	same(t, "with the button held", s.Gold, 1)
	for range 3 {
		s.press(game.ButtonInteract)
	}
	same(t, "in all", s.Gold, 2)
}

func TestPeopleVisitAtTheirHourAndLeaveWhenTheirTimeIsUp(t *testing.T) {
	s := begin(t, `npcs.friend = { seconds = 1, visits = [{ hour = 23, distance = 100 }] }`)
	friend := s.spawn("friend", 1000, 0)
	s.SetHour(23)
	s.run(60)
	near(t, "distance", s.pos(friend).Len(), 100, 0.1)
	s.run(1)
	same(t, "still there", s.alive(friend), false)
}
