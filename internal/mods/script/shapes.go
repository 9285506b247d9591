package script

import (
	"duskward/internal/data"
	"duskward/internal/game"
	"duskward/internal/game/vec"
)

// The tables that scripts are given. They are copies: changing one changes nothing in the game.

// Point is a place or a direction.
type Point struct {
	X float64 `doc:"Grows to the right." flags:"writable"`
	Y float64 `doc:"Grows downwards." flags:"writable"`
}

func pointOf(v vec.V) Point { return Point{float64(v.X), float64(v.Y)} }

func (p Point) vec() vec.V { return vec.V{X: float32(p.X), Y: float32(p.Y)} }

// View is what the players can see.
type View struct {
	X      float64 `doc:"Its left edge."`
	Y      float64 `doc:"Its top edge."`
	Width  float64 `doc:"In world units."`
	Height float64 `doc:"In world units."`
}

func viewOf(w *game.World) View {
	centre := pointOf(w.ViewCentre())
	return View{centre.X - data.ViewWidth/2, centre.Y - data.ViewHeight/2, data.ViewWidth, data.ViewHeight}
}

// Wave is what onSpawnWave is told.
type Wave struct {
	Wave    int     `doc:"Its number, from 1."`
	Count   int     `doc:"How many enemies spawning asks for now."`
	Seconds float64 `doc:"Since the run began."`
	Hour    int     `doc:"From 0 to 23."`
	Alive   int     `doc:"How many enemies there are."`
	Player  Point   `doc:"Where the player nearest the middle of the view is."`
	View    View    `doc:"What the players can see."`
}

func waveOf(w *game.World, count int) Wave {
	return Wave{
		Wave: w.Waves.Count, Count: count, Seconds: w.Seconds(), Hour: w.Clock.Hour, Alive: w.Count(game.ClassEnemy),
		Player: pointOf(w.NearestPlayer(w.ViewCentre()).Pos), View: viewOf(w),
	}
}

// Entity is what game.getEntity tells.
type Entity struct {
	ID       game.ID  `doc:"Its entity id."`
	Type     string   `doc:"The full id of its definition."`
	Kind     string   `doc:"\"player\", \"enemy\", \"npc\", \"breakable\", \"pickup\" or \"shot\"."`
	Position Point    `doc:"Where its middle is."`
	Radius   float32  `doc:"Of the circle that touches and is hit."`
	Health   Health   `doc:"Both 0 for what cannot be hurt."`
	Movement Movement `doc:"How it moves."`
	Owner    game.ID  `doc:"Who fired a shot." flags:"optional"`
	Amount   *float64 `doc:"The size of a pickup's pile."`
	Level    *int     `doc:"A player's level."`
	XP       *float64 `doc:"A player's XP towards the next level."`
}

// Health is part of Entity.
type Health struct {
	Current float32 `doc:"What is left."`
	Max     float32 `doc:"The most there can be."`
}

// Movement is part of Entity.
type Movement struct {
	Speed float32 `doc:"World units a second, before statuses and weather."`
}

func entityOf(h *Host, id game.ID) *Entity {
	w := h.world
	e, ok := w.Entity(id)
	if !ok {
		return nil
	}
	view := &Entity{
		ID: id, Type: e.Type, Kind: e.Class.String(), Position: pointOf(h.seenAt(id, e.Pos)), Radius: e.Radius,
		Health: Health{e.Health.Current, e.Health.Max}, Movement: Movement{e.Speed}, Owner: e.Owner,
	}
	if p := w.Player(id); p != nil {
		view.Level, view.XP = &p.Level, &p.XP
	} else if e.Class == game.ClassPickup {
		view.Amount = &e.Amount
	}
	return view
}

// Holding is a weapon, upgrade or item that someone has.
type Holding struct {
	ID    string `doc:"Its full id."`
	Count int    `doc:"Its level, or how many there are."`
}
