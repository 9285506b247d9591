package script_test

import (
	"testing"

	"duskward/internal/game"
	"duskward/internal/game/vec"
	"duskward/internal/play"
)

func (b *table) gold() float64 {
	return b.Scripts.Interface().Values[conversion+":gold"].Number
}

// clickPlot opens the build screen as the mouse does.
func (b *table) clickPlot(index int) {
	plot := b.World.Content().Lookup("defence.plots").Items[index]
	at := vec.V{X: float32(plot.Items[0].Number), Y: float32(plot.Items[1].Number)}.Sub(b.World.ViewCentre())
	b.Step([]game.Input{{Buttons: game.ButtonPoint, PointerX: int16(at.X), PointerY: int16(at.Y)}})
}

// defend plays to the end, and buys for the first plots in turn whenever it can.
func (b *table) defend(plots int) {
	order := []int{2, 7, 8, 1, 3, 6, 9, 0, 4, 5}[:plots]
	for bought := 0; !b.Over() && b.World.Seconds() < 900; b.ticks(60) {
		if plots == 0 {
			continue
		}
		gold := b.gold()
		b.clickPlot(order[bought%plots])
		b.press(conversion + map[bool]string{true: ":frost_tower", false: ":ember_tower"}[bought%plots%4 == 3])
		if b.gold() < gold {
			bought++
		}
	}
	b.t.Logf("with %d plots: %s at %.0f s: %s", plots, b.World.Outcome, b.World.Seconds(), b.World.EndMessage)
	b.wantClean()
}

func lanternDefence(t *testing.T) {
	b := shipped(t, conversion)
	wantEqual(t, "it has its mode", b.library.UseMode(conversion+":defence"), true)
	begin := func() { b.adopt(play.Start(b.library.Bundle(), game.Setup{Seed: 1}, b.options())) }

	b.adopt(play.Prepare(b.library.Bundle(), game.Setup{}, b.options()))
	b.World.Step([]game.Input{{Hold: true}})
	b.wantClean() // in the menus

	begin()
	wantEqual(t, "the stage", b.World.Stage().ID, conversion+":field")
	plot, _ := b.World.Position(b.all(conversion + ":plot")[0])
	b.World.Move(b.World.Players[0].ID, plot)
	b.Step([]game.Input{{Buttons: game.ButtonInteract}})
	wantEqual(t, "the screen at a plot", b.Scripts.Interface().Screen, conversion+":build")
	gold := b.gold()
	b.press(conversion + ":ember_tower")
	wantEqual(t, "towers", len(b.all(conversion+":ember_tower")), 1)
	b.resume()
	b.clickPlot(0)
	b.press(conversion + ":sell")
	wantEqual(t, "towers after selling", len(b.all(conversion+":ember_tower")), 0)
	wantEqual(t, "selling loses gold", b.gold() < gold, true)

	for plots, outcome := range map[int]game.Outcome{0: game.Defeat, 2: game.Defeat, 10: game.Victory} {
		begin()
		b.defend(plots)
		wantEqual(t, "the outcome", b.World.Outcome, outcome)
	}
}
