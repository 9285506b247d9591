package game_test

import (
	_ "embed"
	"fmt"
	"math"
	"sync"

	"duskward"
	"duskward/internal/data"
	"duskward/internal/data/diag"
	"duskward/internal/data/parse"
	"duskward/internal/data/tiled"
	"duskward/internal/data/tree"
	"duskward/internal/game"
	"duskward/internal/game/vec"
	"duskward/internal/mods"
)

var (
	//go:embed testdata/base.toml
	base string
	//go:embed testdata/busy.toml
	busy string
)

// tester is what testing.T, testing.F and rapid.T share.
type tester interface {
	Helper()
	Errorf(format string, args ...any)
	Fatalf(format string, args ...any)
}

// The maps of the tests are 1600 world units square. Each has one wall: left, top, right, bottom.
var walls = map[string][4]float32{"wall": {80, -300, 112, 300}, "slab": {-200, -200, 400, 200}}

var maps = sync.OnceValue(func() (files []data.MapFile) {
	for name, box := range walls {
		corner := func(x, y int) tiled.Point { return tiled.Point{X: 400 + box[x]/2, Y: 400 + box[y]/2} }
		files = append(files, data.MapFile{Path: "Maps/" + name + ".tmx", Source: &tree.Source{Namespace: tree.Base}, Map: &tiled.Map{
			Width: 50, Height: 50, TileWidth: 16, TileHeight: 16,
			Walls: [][]tiled.Point{{corner(0, 1), corner(2, 1), corner(2, 3), corner(0, 3)}},
		}})
	}
	return files
})

const walled = `stages.field.map = "Maps/wall.tmx"`

func parsed(t tester, text string) *tree.Node {
	t.Helper()
	root, problem := parse.File("test.toml", []byte(text))
	if problem != nil {
		t.Fatalf("%v in\n%s", problem, text)
	}
	return root
}

// merged lays patches over base.toml, each as a layer whose top-level tables are its data files.
func merged(t tester, patches ...string) (*data.Content, diag.List) {
	t.Helper()
	return mergedWith(t, maps(), patches...)
}

func mergedWith(t tester, maps []data.MapFile, patches ...string) (*data.Content, diag.List) {
	t.Helper()
	in := data.Input{Maps: maps}
	for i, text := range append([]string{base}, patches...) {
		root := parsed(t, text)
		layer := data.Layer{Source: &tree.Source{Name: fmt.Sprint("layer ", i), Namespace: tree.Base, Order: i}}
		for j, file := range root.Keys {
			layer.Documents = append(layer.Documents, data.Document{Path: "Data/" + file + ".toml", Root: root.Items[j]})
		}
		in.Layers = append(in.Layers, layer)
	}
	return data.Build(in)
}

// build is merged for patches that must have no errors.
func build(t tester, patches ...string) *data.Content {
	t.Helper()
	content, problems := merged(t, patches...)
	if problems.Count(diag.Error) > 0 {
		t.Fatalf("the test's content is at fault: %v", problems)
	}
	return content
}

var shipped = sync.OnceValue(func() *data.Content {
	return mods.NewLoader(mods.Options{Builtin: duskward.Assets(), Root: "testdata", UserDir: "testdata", NoMods: true}).Load().Content
})

// scene is a started world, with its first player and a count of its events.
type scene struct {
	*game.World
	t    tester
	p    *game.Player
	seen [game.EventKinds]int
}

func begin(t tester, patches ...string) *scene {
	t.Helper()
	return beginWith(t, build(t, patches...), game.Setup{})
}

func beginWith(t tester, content *data.Content, setup game.Setup) *scene {
	w := game.New(content, setup)
	w.Start()
	return &scene{World: w, t: t, p: w.Players[0]}
}

var twoPlayers = game.Setup{Characters: []string{"", ""}}

func id(name string) string { return tree.Base + ":" + name }

func at(x, y float32) vec.V { return vec.V{X: x, Y: y} }

var (
	right = game.Input{MoveX: 127}
	left  = game.Input{MoveX: -127}
)

func (s *scene) run(steps int, inputs ...game.Input) {
	for range steps {
		s.Step(inputs)
		for _, e := range s.Events {
			s.seen[e.Kind]++
		}
	}
}

// order carries out an order while time stands still.
func (s *scene) order(verb game.Verb, name string, index int) {
	s.run(1, game.Input{Hold: true, Order: game.Order{Verb: verb, Name: id(name), Index: index}})
}

func (s *scene) press(button game.Buttons) {
	s.run(1, game.Input{Buttons: button})
	s.run(1, game.Input{Hold: true})
}

func (s *scene) spawn(name string, x, y float32) game.ID {
	s.t.Helper()
	entity := s.Spawn(id(name), at(x, y))
	if entity == 0 {
		s.t.Fatalf("cannot spawn %s", name)
	}
	return entity
}

func (s *scene) entity(entity game.ID) game.Entity {
	s.t.Helper()
	e, exists := s.Entity(entity)
	if !exists {
		s.t.Fatalf("entity %d is gone", entity)
	}
	return e
}

func (s *scene) alive(entity game.ID) bool {
	_, exists := s.Entity(entity)
	return exists
}

func (s *scene) pos(entity game.ID) vec.V {
	s.t.Helper()
	return s.entity(entity).Pos
}

// lost returns the health that an entity lacks.
func (s *scene) lost(entity game.ID) float32 {
	s.t.Helper()
	health := s.entity(entity).Health
	return health.Max - health.Current
}

func (s *scene) hurt(entity game.ID, amount float32) {
	s.Hurt(game.Hit{Target: entity, Source: s.p.ID, Amount: amount})
}

func (s *scene) held(item string) int { return game.Held(s.p.Inventory, id(item)) }

func (s *scene) reload(patches ...string) {
	s.t.Helper()
	s.SetContent(build(s.t, patches...))
}

func (s *scene) snapshot() string {
	s.t.Helper()
	saved, err := s.Snapshot()
	if err != nil {
		s.t.Fatalf("at tick %d the world cannot be saved: %v", s.Tick, err)
	}
	return string(saved)
}

// resumed returns the scene as it is after saving it and loading it with this content.
func (s *scene) resumed(content *data.Content) *scene {
	s.t.Helper()
	w, err := game.Restore(content, []byte(s.snapshot()))
	if err != nil {
		s.t.Fatalf("at tick %d the world cannot be restored: %v", s.Tick, err)
	}
	return &scene{World: w, t: s.t, p: w.Players[0]}
}

func same[T comparable](t tester, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func near[T float32 | float64](t tester, what string, got T, want, within float64) {
	t.Helper()
	if off := math.Abs(float64(got) - want); off > within || math.IsNaN(off) {
		t.Errorf("%s: got %v, want %v ± %v", what, got, want, within)
	}
}
