package play

import (
	"testing"

	"duskward/internal/game"
)

func TestPlacesAreOpenAndCanBeWalkedToOnEveryStage(t *testing.T) {
	library, options := openFolder(t.TempDir())
	for _, stage := range []string{"base:moor", "base:abbey", "base:pass"} {
		run := orFail(Start(library.Bundle(), game.Setup{Seed: 1, Stage: stage}, options))
		// Each place is looked for from the last, so the walk covers the stage.
		got := run.Scripts.Eval(`local places, x, y, astray = require("places"), 0, 0, 0
			for i = 1, 80 do
				local distance = 300 + i % 4 * 250
				local toX, toY = places.find(x, y, distance, i * 2.4)
				assert(toX, "none from " .. x .. ", " .. y)
				assert(places.roomy(toX, toY) and select(2, game.findPath(0, 0, toX, toY)), "cut off")
				if math.sqrt((toX - x) ^ 2 + (toY - y) ^ 2) < distance * 0.8 then astray = astray + 1 end
				x, y = toX, toY
			end
			return astray < 20 or astray, places.find(0, 0, 1e5) == nil`)
		if got != "true, true" {
			t.Errorf("%s: %s", stage, got)
		}
	}
}
