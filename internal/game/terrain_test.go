package game_test

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"duskward/internal/data"
	"duskward/internal/data/tiled"
	"duskward/internal/data/tree"
	"duskward/internal/game"
	"duskward/internal/game/rng"
	"duskward/internal/game/vec"
)

// The tiles of the yard.
var (
	grass = game.Tile{Tileset: "yard"}
	rock  = game.Tile{Tileset: "yard", ID: 1}
	trunk = game.Tile{Tileset: "yard", ID: 2} // blocks its left half
)

// yard is a map of so many tiles each way, which starts at 800, 800. Its tile 30, 25 is rock: from 160, 0 in the world.
func yard(t tester, side int) data.MapFile {
	cells := slices.Repeat([]string{"0"}, side*side)
	cells[25*side+30] = "2"
	text := fmt.Sprintf(`<map width="%d" height="%[1]d" tilewidth="16" tileheight="16">
		<tileset firstgid="1" name="yard" tilewidth="16" tileheight="16" tilecount="3" columns="3"><image source="yard.png"/>
			<tile id="1"><properties><property name="solid" value="true"/></properties></tile>
			<tile id="2"><objectgroup><object width="8" height="16"/></objectgroup></tile></tileset>
		<layer name="ground"><data encoding="csv">%s</data></layer>
		<objectgroup name="start"><object x="400" y="400"/></objectgroup>
		<objectgroup name="walls"><object x="200" y="200" width="16" height="300"/></objectgroup></map>`, side, strings.Join(cells, ","))
	m, problems := tiled.Read("yard.tmx", "Maps/yard.tmx", []byte(text), plenty{})
	if len(problems) > 0 {
		t.Fatalf("the yard is at fault: %v", problems)
	}
	return data.MapFile{Path: "Maps/yard.tmx", Source: &tree.Source{Namespace: tree.Base}, Map: m}
}

type plenty struct{ tiled.Sources }

func (plenty) Afford(int) error { return nil }

const (
	onYard    = `stages.field.map = "Maps/yard.tmx"`
	yardTiles = `stages.field.tiles_from = "Maps/yard.tmx"`
	blocks    = `breakables.block = { solid = true, health = 25, collider = { width = 32, height = 32 } }
		breakables.pane = { solid = true, collider = { width = 8, height = 32 } }`
)

// withYard is build with a yard of that side among the maps.
func withYard(t tester, side int, patches ...string) *data.Content {
	t.Helper()
	content, problems := mergedWith(t, []data.MapFile{yard(t, side)}, patches...)
	if len(problems) > 0 {
		t.Fatalf("the test's content is at fault: %v", problems)
	}
	return content
}

func (s *scene) wall(x, y, width, height float32, solid bool) {
	s.t.Helper()
	if _, err := s.SetWall(at(x, y), at(width, height), solid, nil); err != nil {
		s.t.Fatalf("%v", err)
	}
}

func (s *scene) tile(x, y float32, tile game.Tile) {
	s.t.Helper()
	grid, _ := s.TileGrid()
	if _, err := s.SetTile("ground", grid.At(at(x, y)), tile); err != nil {
		s.t.Fatalf("%v", err)
	}
}

func TestPathsAndTheHordeFollowAWall(t *testing.T) {
	for name, stage := range map[string]string{"bounded": "", "endless": "stages.field.size = [1e6, 1e6]", "a map": onYard} {
		t.Run(name, func(t *testing.T) {
			s := beginWith(t, withYard(t, 50, stage), game.Setup{Invincible: true})
			s.wall(64, -160, 32, 320, true)
			path, reached := s.FindPath(nil, at(0, 0), at(130, -40))
			same(t, "a way round", reached && len(path) > 1, true)
			same(t, "in sight", s.InSight(at(0, 0), at(130, -40)), false)
			slime := s.spawn("slime", 130, -40)
			for range 500 {
				s.run(1)
				same(t, "the slime is clear of it", s.CanStand(s.pos(slime), 9), true)
			}
			near(t, "the slime has come round", s.pos(slime).Len(), 0, 25)
			s.wall(64, -160, 32, 320, false)
			same(t, "in sight once it is cleared", s.InSight(at(0, 0), at(130, -40)), true)
		})
	}
}

func TestWallsBeyondTheirReachAreRefused(t *testing.T) {
	s := begin(t, "stages.field.size = [1e6, 1e6]")
	s.wall(game.MaxWallReach-16, 0, 16, 16, true)
	if _, err := s.SetWall(at(game.MaxWallReach, 0), at(16, 16), true, nil); err == nil || !strings.Contains(err.Error(), "8192") {
		t.Errorf("got %v, want an error that names the limit", err)
	}
}

func TestWhoeverStandsInANewWallIsMovedOut(t *testing.T) {
	s := begin(t)
	buried := []game.ID{s.p.ID, s.spawn("post", 60, 60), s.spawn("bone", -60, 60), s.spawn("friend", 60, -60)}
	s.wall(-96, -96, 192, 192, true)
	s = s.resumed(s.Content())
	s.run(1, game.Input{Hold: true})
	for _, entity := range buried {
		same(t, s.entity(entity).Type+" is free", s.CanStand(s.pos(entity), max(s.entity(entity).Radius, 1)), true)
		near(t, "and nearby", s.pos(entity).Len(), 120, 30)
	}

	before := s.p.Pos
	s.wall(-2000, -2000, 4000, 4000, true)
	s.wall(before.X-48, before.Y-48, 96, 96, false)
	s.run(1, game.Input{Hold: true})
	same(t, "one who is carved out in the same step", s.p.Pos, before)
}

func TestTilesBringAndTakeTheirWalls(t *testing.T) {
	for _, stage := range []string{onYard, yardTiles} {
		s := beginWith(t, withYard(t, 50, stage), game.Setup{})
		halves := func() [2]bool { return [2]bool{s.IsWall(at(168, 8)), s.IsWall(at(184, 8))} }
		same(t, "at first", halves(), [2]bool{stage == onYard, stage == onYard})
		s.tile(170, 10, trunk)
		same(t, "a trunk", halves(), [2]bool{true, false})
		s.tile(170, 10, game.Tile{Tileset: "yard", ID: 2, Flips: game.FlipX})
		same(t, "a flipped one", halves(), [2]bool{false, true})
		s.wall(160, 0, 32, 32, false)
		same(t, "cleared", halves(), [2]bool{})
		s.tile(170, 10, rock)
		same(t, "a rock on cleared ground", halves(), [2]bool{true, true})
		s.tile(170, 10, game.Tile{})
		same(t, "erased", halves(), [2]bool{})
		same(t, "the content's own map", s.Content().Maps[data.PathKey("Maps/yard.tmx")].Layers[0].Cells[25*50+30].Tile, 1)
	}
}

func TestEditsOutlastTheirMapAndTheirMod(t *testing.T) {
	const cave = `stages.cave.map = "Maps/yard.tmx"`
	with := withYard(t, 50, cave, blocks)
	s := beginWith(t, with, game.Setup{Stage: id("cave")})
	s.wall(-400, -64, 32, 128, false) // the map's own wall
	s.wall(640, 640, 64, 64, true)
	s.tile(-200, 200, rock)
	s.spawn("block", 320, 320)
	s.Move(s.p.ID, at(-384, 0))
	s.run(1)
	check := func(when string, s *scene) {
		got := [...]bool{
			s.IsWall(at(-384, 0)), s.IsWall(at(-384, 100)), s.IsWall(at(660, 660)), s.IsWall(at(-200, 200)), s.IsWall(at(320, 320)),
		}
		same(t, when, got, [...]bool{false, true, true, true, true})
		same(t, when+", the player", s.p.Pos, at(-384, 0))
	}
	check("resumed", s.resumed(with))

	bare := s.resumed(withYard(t, 50, onYard))
	same(t, "the stand-in has none of them", bare.IsWall(at(660, 660)), false)
	bare.wall(-1000, 100, 2000, 2000, true)
	bare.run(30, right)
	check("back from a stand-in", bare.resumed(with))

	s.SetContent(withYard(t, 60, cave, blocks))
	check("on a larger map", s)
	s.SetContent(withYard(t, 40, cave, blocks))
	s.SetContent(with)
	check("after one that was too small", s)
}

func TestTheSaveIsBoundedHoweverManyCallsAreMade(t *testing.T) {
	s := beginWith(t, withYard(t, 50, onYard), game.Setup{})
	for i := range 20_000 {
		look := &data.WallLook{Tint: &data.Color{R: float32(i), A: 1}}
		if _, err := s.SetWall(at(320, float32(i%10*16)), at(16, 16), true, look); err != nil {
			t.Fatal(err)
		}
		s.tile(400, 400, []game.Tile{grass, rock}[i%2])
		if i%1000 == 0 {
			s.run(1)
		}
	}
	if size := len(s.snapshot()); size > 30_000 {
		t.Errorf("the save has %d bytes", size)
	}
}

func TestAStepsWorkOnTheTerrainIsBounded(t *testing.T) {
	s, calls := begin(t), 0
	for ; calls < 1000; calls++ {
		if _, err := s.SetWall(at(-2000, -2000), at(4000, 4000), calls%2 == 0, nil); err != nil {
			break
		}
	}
	near(t, "whole stages filled", float64(calls), 400, 50)
	s.run(1)
	s.wall(0, 0, 16, 16, false)
}

func TestDamagedTerrainIsRefused(t *testing.T) {
	s := begin(t)
	s.wall(-2000, -2000, 16, 16, true)
	for from, to := range map[string]string{`"Cells":[1,2,`: `"Cells":[1,9,`, `[1,2,`: `[4000000000,2,`, `"Columns":250`: `"Columns":251`} {
		if _, err := game.Restore(s.Content(), []byte(strings.Replace(s.snapshot(), from, to, 1))); err == nil {
			t.Errorf("a save with %s was taken", to)
		}
	}
}

// vandal changes the terrain in every way, and asks about it in between.
type vandal struct {
	game.NoHooks
	*game.World
}

func (v vandal) Notify(e game.Event) {
	for e.Kind == game.Ticked && v.Random.Chance(0.4) {
		dice := &v.Random
		place, size := at(dice.Between(-500, 500), dice.Between(-500, 500)), at(dice.Between(0, 300), dice.Between(0, 100))
		grid, _ := v.TileGrid()
		switch dice.Index(7) {
		case 0, 1:
			_, _ = v.SetWall(place, []vec.V{size, at(size.Y, size.X)}[dice.Index(2)], dice.Chance(0.5), nil)
		case 2:
			tile := []game.Tile{{}, grass, rock, trunk}[dice.Index(4)]
			tile.Flips = dice.Index(8)
			_, _ = v.SetTile("ground", grid.At(place.Scale(0.4)), tile)
		case 3:
			v.Spawn(id([]string{"block", "pane"}[dice.Index(2)]), place)
		case 4:
			some := v.NextID - 1 - game.ID(dice.Index(8))
			v.Hurt(game.Hit{Target: some, Amount: 15})
			v.Move(some, place)
		case 5:
			v.Spawn(id([]string{"slime", "bone"}[dice.Index(2)]), place)
		case 6:
			_, _ = v.FindPath(nil, place, size)
		}
	}
}

func TestEditedTerrainEqualsItsRestoredCopy(t *testing.T) {
	t.Parallel()
	const rules = `stages.field.walls_stop_shots = true
		breakables.block.hurt_by.enemy_bodies = true
		weapons.dart.cooldown = 0.2`
	contents := []*data.Content{withYard(t, 50, blocks, rules, onYard), withYard(t, 50, blocks, rules, yardTiles)}
	rapid.Check(t, func(t *rapid.T) {
		seed := rapid.Uint64().Draw(t, "seed")
		s := beginWith(t, rapid.SampledFrom(contents).Draw(t, "content"), game.Setup{Seed: seed, Invincible: true})
		s.SetHooks(vandal{World: s.World})
		s.GiveWeapon(s.p.ID, id("dart"))
		s.Recruit(s.p, id("friend"))
		m := monkey{dice: rng.Source(seed)}
		for range rapid.IntRange(1, 250).Draw(t, "steps") {
			s.Step(m.next(s.World))
		}
		twin := s.resumed(s.Content())
		twin.SetHooks(vandal{World: twin.World})
		for range 100 {
			from, to := vec.Polar(m.dice.Between(0, vec.Turn), 600), vec.Polar(m.dice.Between(0, vec.Turn), m.dice.Between(0, 500))
			answers := func(s *scene) string {
				grid, _ := s.TileGrid()
				tile, _ := s.Tile("ground", grid.At(to))
				path, reached := s.FindPath(nil, from, to)
				return fmt.Sprint(path, reached, tile, s.CanStand(to, 10), s.InSight(from, to), s.Checksum())
			}
			if got, want := answers(twin), answers(s); got != want {
				t.Fatalf("at tick %d the restored world answers %s, not %s", s.Tick, got, want)
			}
			inputs, work := m.next(s.World), s.Work()-twin.Work()
			s.Step(inputs)
			twin.Step(inputs)
			same(t, "the difference in work, which scripts pay for", s.Work()-twin.Work(), work)
		}
		same(t, "the snapshot", twin.snapshot(), s.snapshot())
	})
}

func TestTheChecksumCoversTheEdits(t *testing.T) {
	s := begin(t)
	s.wall(320, 320, 16, 16, false)
	before := s.Checksum()
	s.wall(336, 320, 16, 16, false)
	same(t, "the same", s.Checksum() == before, false)
	_, cleared := s.WallEdit(image.Pt(146, 145))
	same(t, "cleared", cleared, true)
}
