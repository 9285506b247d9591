package play

import (
	"image"
	"testing"

	"duskward/internal/data"
	"duskward/internal/game"
	"duskward/internal/game/vec"
)

const fenTiles, fenTile = 144, 32

// fenLand tells for each tile whether it can be walked on.
type fenLand [fenTiles][fenTiles]bool

func landOf(w *game.World) (land fenLand) {
	for y := range fenTiles {
		for x := range fenTiles {
			land[y][x] = !w.IsWall(vec.V{X: (float32(x-fenTiles/2) + 0.5) * fenTile, Y: (float32(y-fenTiles/2) + 0.5) * fenTile})
		}
	}
	return land
}

// walked is the land that a square body, so many tiles wide, can cover from the start.
func (land *fenLand) walked(width int) (covered fenLand) {
	var seen fenLand
	for queue := []image.Point{{fenTiles / 2, fenTiles / 2}}; len(queue) > 0; queue = queue[1:] {
		p := queue[0]
		fits := p.In(image.Rect(0, 0, fenTiles-width+1, fenTiles-width+1)) && !seen[p.Y][p.X]
		for i := 0; fits && i < width*width; i++ {
			fits = land[p.Y+i/width][p.X+i%width]
		}
		if !fits {
			continue
		}
		seen[p.Y][p.X] = true
		for i := range width * width {
			covered[p.Y+i/width][p.X+i%width] = true
		}
		queue = append(queue, image.Pt(p.X+1, p.Y), image.Pt(p.X-1, p.Y), image.Pt(p.X, p.Y+1), image.Pt(p.X, p.Y-1))
	}
	return covered
}

func (land *fenLand) size() (tiles int) {
	for i := range fenTiles * fenTiles {
		if land[i/fenTiles][i%fenTiles] {
			tiles++
		}
	}
	return tiles
}

func TestEachSeedGivesAnotherFenWithWideWaysToAllOfIt(t *testing.T) {
	library, _ := openFolder(t.TempDir())
	seeds := map[fenLand]uint64{}
	for seed := range uint64(12) {
		o := setOutWith(t, library, game.Setup{Seed: seed, Stage: "base:fen"})
		o.wait(0.02)
		land := landOf(o.World)
		if other, taken := seeds[land]; taken {
			t.Errorf("seeds %d and %d give the same fen", other, seed)
		}
		seeds[land] = seed
		if share := float64(land.size()) / fenTiles / fenTiles; share < 0.4 || share > 0.7 {
			t.Errorf("seed %d: %.2f of it is land", seed, share)
		}
		if land.walked(1) != land {
			t.Errorf("seed %d: some land is cut off", seed)
		}
		wide := land.walked(6)
		if wide.size() < land.size()*9/10 {
			t.Errorf("seed %d: wide ways lead to only %d tiles of %d", seed, wide.size(), land.size())
		}
		o.World.EachNPC(func(body *game.Body, _ *game.NPCState, def *data.NPC) {
			if def.ID != "base:lamp" && !wide[int(body.Pos.Y/fenTile+fenTiles/2)][int(body.Pos.X/fenTile+fenTiles/2)] {
				t.Errorf("seed %d: no wide way leads to %s", seed, def.ID)
			}
		})
	}
}

func TestTheFenOfASeedIsTheSameForAnyPartyAndAfterASave(t *testing.T) {
	library, _ := openFolder(t.TempDir())
	var runs []outing
	for _, characters := range [][]string{{"base:warden"}, {"base:poacher", "base:warden"}} {
		runs = append(runs, setOutWith(t, library, game.Setup{Seed: 5, Stage: "base:fen", Characters: characters}))
	}
	runs[0].wait(1)
	runs[1].Step(make([]game.Input, 2))
	resumed := outing{t, orFail(runs[0].Copy(runs[0].options))}
	defer resumed.Close()
	resumed.wait(1)
	const shore = `(function() local tiles = {} for column = 0, 143 do tiles[column + 1] = game.getTile("water", column, 60) or "" end return table.concat(tiles, " ") end)()`
	for _, other := range []outing{runs[1], resumed} {
		if landOf(other.World) != landOf(runs[0].World) || other.lua(shore) != runs[0].lua(shore) {
			t.Errorf("the fen differs:\n%s\n%s", runs[0].lua(shore), other.lua(shore))
		}
	}
}
