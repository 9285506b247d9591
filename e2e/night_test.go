package e2e

import (
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
)

func TestANightLeadsThroughAForkAndACeremonyToTheFireAndOutAgain(t *testing.T) {
	g := newInstall(t).quiet().start(slices.Concat(arena, sets("progression.earns_after=0"))...)
	keys, content := g.keyboard(), base()
	keys.take(label("play"))
	keys.take(label("start"))
	g.see(firstHour)

	g.cue(`for _ = 1, 2 do game.giveWeapon(player, "ember") end
  game.filter("cards", function(offer) offer.cards = { { weapon = "ember" } } end)
  game.act({ type = "level_up" }, player)`)
	keys.take(label("card_forks_next"))
	g.see(label("card_fork"), opening(content.Forks.Get("base:ember_coal").DisplayName)).shot(t, "fork")
	g.press(ebiten.KeyEnter)

	g.cue(`while game.giveWeapon(player, "ember") do end
  game.giveFork(player, "ember_hoard")
  game.giveUpgrade(player, "whetstone")
  game.act({ type = "level_up" }, player)`)
	keys.take(label("card_evolution"))
	g.see(label("ceremony_done"), opening(content.Weapons.Get("base:pyre").DisplayName)).shot(t, "ceremony")
	g.press(ebiten.KeyEnter)
	g.seeNo(label("ceremony_done"))

	g.cue(`game.endRun("defeat")`)
	g.see(label("gains_heading"), label("goals_heading"), opening(content.Achievements.Get("base:evolved").DisplayName)).shot(t, "gains")
	keys.take(label("to_campfire"))
	g.see(label("open_journal"))
	g.press(ebiten.KeyEnter) // Leere speaks of the night
	keys.take(label("fire_more"))
	g.see(opening(content.Achievements.Get("base:leere_1").Asks)).shot(t, "campfire")
	g.press(ebiten.KeyJ)
	g.see(firstHour)
}
