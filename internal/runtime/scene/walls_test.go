package scene

import (
	"image"
	"testing"

	"duskward/internal/data"
	"duskward/internal/game"
	"duskward/internal/game/vec"
)

func TestOnlyTheBreakableThatIsHitFlashes(t *testing.T) {
	r := newRig(0, `stages.moor.map=""`, "breakables.crate.health=50")
	r.world.Spawn("base:crate", vec.V{X: -200})
	crate := r.world.Spawn("base:crate", vec.V{X: 200})
	r.world.Step(nil)
	r.world.Hurt(game.Hit{Target: crate, Amount: 1})
	r.update(nil)
	r.Draw()
	var flashing []vec.V
	for _, a := range r.actors.standing {
		if a.color == r.struckColor() {
			flashing = append(flashing, a.at)
		}
	}
	if want := r.onCanvas(vec.V{X: 200}); len(flashing) != 1 || flashing[0] != want {
		t.Errorf("what flashes is at %v, want only %v", flashing, want)
	}
}

func TestDrawingEditedTerrainTakesFewCallsAndChangesNothing(t *testing.T) {
	r := newRig(0)
	m := r.world.Tiles()
	for i := range 3600 {
		corner := vec.V{X: float32(i%80*16 - 640), Y: float32(i/80*16 - 360)}
		look := &data.WallLook{Tint: &data.Color{R: float32(i%200) / 200, A: 1}}
		if _, err := r.world.SetWall(corner, vec.V{X: 16, Y: 16}, i%3 == 0, look); err != nil {
			t.Fatal(err)
		}
		tile := game.Tile{Tileset: m.Tilesets[0].Name, ID: i % 500, Flips: i % 8}
		if _, err := r.world.SetTile(m.Layers[0].Name, image.Pt(44+i%40, 52+i/40%23), tile); err != nil {
			t.Fatal(err)
		}
		if i%1000 == 0 { // tiles come into use between frames
			r.update(nil)
			r.Draw()
		}
	}
	before := r.world.Checksum()
	r.batch.Calls = 0
	r.Draw()
	if r.batch.Calls >= 30 || r.world.Checksum() != before {
		t.Errorf("a frame takes %d draw calls; the world is the same: %v", r.batch.Calls, r.world.Checksum() == before)
	}
}
