package game_test

import (
	"testing"

	"duskward/internal/game"
)

func TestEverythingIsBackInItsPlaceWhenItsTerrainIs(t *testing.T) {
	for name, c := range map[string]struct{ mod, stage string }{
		"a mod's stage":        {"stages.steppe.size = [40000, 40000]", id("steppe")},
		"a stage that it grew": {"stages.field.size = [40000, 40000]", id("field")},
	} {
		t.Run(name, func(t *testing.T) {
			with, without := build(t, c.mod), build(t)
			s := beginWith(t, with, game.Setup{Stage: c.stage})
			s.Move(s.p.ID, at(9000, -7000))
			slime, bone := s.spawn("slime", 9900, -7000), s.spawn("bone", -9000, 7500)

			bare := s.resumed(without)
			bare.run(60, right)
			same(t, "meanwhile the player is in the stand-in", bare.p.Pos, at(2000, -2000))
			bare = bare.resumed(without)
			resumed := bare.resumed(with)
			bare.SetContent(with)
			for _, s := range []*scene{resumed, bare} {
				same(t, "the player", s.p.Pos, at(9000, -7000))
				same(t, "the slime", s.pos(slime), at(9900, -7000))
				same(t, "the bone", s.pos(bone), at(-9000, 7500))
				same(t, "still away", s.Exile, nil)
			}
		})
	}
}
