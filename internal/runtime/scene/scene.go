// Package scene draws a world, and what its events set off: particles, numbers, shakes. It only
// reads the world, and has a generator of its own.
package scene

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"duskward/internal/data"
	"duskward/internal/game"
	"duskward/internal/game/rng"
	"duskward/internal/game/vec"
	"duskward/internal/mods"
	"duskward/internal/mods/script"
	"duskward/internal/mods/script/canvas"
	"duskward/internal/runtime/gfx"
)

var white = data.Color{R: 1, G: 1, B: 1, A: 1}

// Scene is the picture of one world after another.
type Scene struct {
	// Drawings, if set, is script.Host.Draw.
	Drawings func(layer string, corner vec.V) []canvas.Drawing

	atlas                        *gfx.Atlas
	batch                        *gfx.Batch
	canvas, spare                *ebiten.Image
	litGround, gloom, smallGloom *ebiten.Image
	glow                         glow
	// width and height are those of the canvas, and margin is what it has on each side of the view.
	width, height float32
	margin        vec.V

	world  *game.World
	bundle *mods.Bundle
	feel   *data.Feel
	// seconds is the scene's own time, which goes on after a run has ended.
	seconds float64
	dice    rng.Source

	pace     pace
	camera   camera
	effects  effects
	looks    looks
	tiles    tiles
	props    props
	actors   actors
	pools    []pool
	glimmers []glimmer
	passes   []pass
	signals  signals
	// ambient is the light on the ground, and dimmest that on anything alive, away from all lights.
	ambient, dimmest data.Color
	// shroud is the depth of the dark, which lifts as the night is won.
	shroud float32
}

// New returns a scene that draws through this atlas and batch.
func New(atlas *gfx.Atlas, batch *gfx.Batch) *Scene {
	s := &Scene{atlas: atlas, batch: batch}
	s.Surround(image.Point{})
	return s
}

// Update takes a frame's events, and if time has passed, moves what they have set off.
// It calls play with the id of each sound that they call for. The world may be nil.
func (s *Scene) Update(world *game.World, bundle *mods.Bundle, events []game.Event, advanced bool, play func(sound string)) {
	s.bundle, s.feel = bundle, &bundle.Content.Feel
	if world != s.world {
		s.world, s.effects, s.camera, s.props = world, effects{}, camera{}, props{}
		if world != nil {
			s.camera.pos = world.ViewCentre()
			s.followSignals(math.MaxFloat32)
			s.followBlazes(0)
		}
	}
	s.atlas.Use(bundle)
	if s.looks.epoch != s.atlas.Epoch {
		s.forgetLooks()
		s.effects.cinders = nil // their pictures have moved
		s.preparePasses()
	}
	s.pace.ticks++
	s.pace.moving = world != nil && advanced && world.Outcome == game.Running
	s.effects.started, s.effects.newParticles, s.effects.newNumbers = 0, 0, 0
	if world != nil && advanced {
		s.followBlazes(game.Dt) // first, as they change what hits and deaths set off
	}
	for i := range events {
		s.follow(&events[i], play)
	}
	s.effects.particles = dropOldest(s.effects.particles, s.feel.MaxParticles)
	s.effects.numbers = dropOldest(s.effects.numbers, s.feel.Numbers.Max)
	if world != nil && advanced {
		s.seconds += game.Dt
		s.moveCamera()
		s.effects.age()
		s.followDashes()
		s.followSignals(game.Dt)
	}
}

// Cut makes the next Update begin afresh, as with another world.
func (s *Scene) Cut() { s.world = nil }

// Camera returns the place in the world at the middle of the screen.
func (s *Scene) Camera() vec.V { return s.camera.pos }

// Draw draws the world, if there is one, and returns the canvas. The batch bounds what is drawn after each Begin,
// so a Begin follows each thing that content can ask for without end.
func (s *Scene) Draw() *ebiten.Image {
	if s.world == nil {
		return nil
	}
	s.frameCamera()
	s.ambient, s.shroud = s.ambientLight(), s.world.Shroud()*(1-s.signals.won)
	least := s.bundle.Content.Daynight.ActorLight
	s.dimmest = data.Color{R: max(s.ambient.R, least), G: max(s.ambient.G, least), B: max(s.ambient.B, least), A: 1}
	s.gatherPools()
	s.gatherActors()

	s.drawGround()
	s.drawLight()
	s.drawScripts(script.GroundLayer, s.canvas, gfx.Paint, 1, 1)
	s.drawFlakes(true)
	s.drawActors()
	s.batch.Begin(s.canvas, gfx.Paint)
	s.drawCinders()
	s.drawParticles(false)
	s.batch.Begin(s.canvas, gfx.SmoothPaint)
	s.drawPlayerHalos()
	s.drawGlow()
	s.drawFlakes(false)
	s.batch.Begin(s.canvas, gfx.SmoothPaint)
	s.stretch(s.feel.Pictures.Vignette, 0, 0, s.width, s.height, gfx.Faded(s.feel.Vignette, 1-s.signals.won))
	s.shade("world", &s.canvas, &s.spare)
	s.drawMargins()

	s.drawScripts(script.WorldLayer, s.canvas, gfx.Paint, 1, 1)

	// What the player must see comes last.
	s.batch.Begin(s.canvas, gfx.Paint)
	s.drawNumbers()
	s.drawWarnings()
	s.batch.Begin(s.canvas, gfx.Paint)
	s.drawPlayers()
	s.drawEnemyShots()
	s.batch.Begin(s.canvas, gfx.Paint)
	s.drawPointers()
	s.drawFlash()
	s.batch.Flush()
	s.shade("all", &s.canvas, &s.spare)
	return s.canvas
}

// drawScripts draws what scripts have put in a layer, on a target that is shrunk from the canvas by a factor.
func (s *Scene) drawScripts(layer string, target *ebiten.Image, mode gfx.Mode, shrunk, opacity float32) {
	if s.Drawings == nil {
		return
	}
	corner := s.camera.corner.Add(s.margin).Scale(data.UnitsPerPixel)
	drawings := s.Drawings(layer, corner)
	if len(drawings) > 0 {
		s.batch.Begin(target, mode)
	}
	for i := range drawings {
		s.batch.Drawing(s.atlas, &drawings[i],
			gfx.Placement{From: corner, Corner: s.margin.Scale(1 / shrunk), Scale: 1 / (data.UnitsPerPixel * shrunk), Opacity: opacity})
	}
}

// picture returns the first frame of a picture, or a region that draws nothing.
func (s *Scene) picture(path string) gfx.Region {
	region, known := s.looks.pictures[path]
	if known {
		return region
	}
	if picture := s.bundle.Pictures[data.PathKey(path)]; picture != nil {
		region = s.atlas.Picture(picture.Image).Frame(picture.Frames[0])
	}
	s.looks.pictures[path] = region
	return region
}

func (s *Scene) stretch(path string, x, y, w, h float32, c data.Color) {
	s.batch.Quad(s.picture(path), x, y, w, h, c)
}

func (s *Scene) fill(x, y, w, h float32, c data.Color) { s.batch.Quad(s.atlas.White, x, y, w, h, c) }

// Started reports whether the scene has had its first Update.
func (s *Scene) Started() bool { return s.bundle != nil }
