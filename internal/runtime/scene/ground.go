package scene

import (
	"image/color"
	"math"

	"duskward/internal/data"
	"duskward/internal/game/rng"
	"duskward/internal/game/vec"
	"duskward/internal/runtime/gfx"
)

func (s *Scene) drawGround() {
	stage, corner := s.world.Stage(), s.camera.corner
	s.flashBreakables()
	s.canvas.Fill(color.Black)
	if picture := s.bundle.Pictures[data.PathKey(stage.Ground)]; picture != nil {
		ground := s.atlas.Alone(picture.Image)
		s.batch.Begin(s.canvas, gfx.Repeat)
		x, y := wrap(corner.X+round(ground.W/2), ground.W), wrap(corner.Y+round(ground.H/2), ground.H)
		s.batch.Quad(ground.Part(x, y, s.width, s.height), 0, 0, s.width, s.height, white)
	}
	s.batch.Begin(s.canvas, gfx.Paint)
	s.drawTiles()
	s.drawWalls()
	for i := range s.actors.flat {
		s.drawActor(&s.actors.flat[i])
	}
	s.batch.Begin(s.canvas, gfx.Paint)
	s.drawBeyond()
}

// drawBeyond darkens what lies outside the map, in thin frames that reach inwards, so that the ground fades out.
func (s *Scene) drawBeyond() {
	const step = 4
	low, high := s.world.Bounds()
	low, high = s.onCanvas(low), s.onCanvas(high)
	whole, color := vec.V{X: s.width, Y: s.height}, s.world.Stage().Beyond
	outerLow, outerHigh := vec.V{}, whole
	for in := float32(0); in == 0 || in < s.feel.EdgeFade; in += step {
		from := low.Add(vec.V{X: in, Y: in}).Clamp(outerLow, outerHigh)
		to := high.Sub(vec.V{X: in, Y: in}).Clamp(from, outerHigh)
		c := gfx.Faded(color, 1-in/max(s.feel.EdgeFade, 1))
		s.fill(outerLow.X, outerLow.Y, outerHigh.X-outerLow.X, from.Y-outerLow.Y, c)
		s.fill(outerLow.X, to.Y, outerHigh.X-outerLow.X, outerHigh.Y-to.Y, c)
		s.fill(outerLow.X, from.Y, from.X-outerLow.X, to.Y-from.Y, c)
		s.fill(to.X, from.Y, outerHigh.X-to.X, to.Y-from.Y, c)
		outerLow, outerHigh = from, to
	}
}

// Props are scattered square by square, each from its own seed, so that they stay where they are.
const (
	squareSize = 512 // world units
	// clearing keeps them off the place where the players start.
	clearing    = 110
	keptSquares = 256
	// propsPerSquare bounds the props of all kinds together: about 3,500 in a screenful.
	propsPerSquare = 1000
)

type props struct {
	stage   *data.Stage
	squares map[[2]int][]prop
}

type prop struct {
	def *data.Prop
	pos vec.V
}

func (s *Scene) gatherProps() {
	if stage := s.world.Stage(); stage != s.props.stage || len(s.props.squares) > keptSquares {
		s.props = props{stage, map[[2]int][]prop{}}
	}
	const margin = 200 // for what stands off screen and reaches or shines in
	square := func(n float32) int { return int(math.Floor(float64(n) / squareSize)) }
	centre, reach := s.camera.pos, s.middle().Scale(data.UnitsPerPixel).Add(vec.V{X: margin, Y: margin})
	for y := square(centre.Y - reach.Y); y <= square(centre.Y+reach.Y); y++ {
		for x := square(centre.X - reach.X); x <= square(centre.X+reach.X); x++ {
			for _, p := range s.propsIn(x, y) {
				if s.world.CanStand(p.pos, clearing) { // asked anew, since walls come and go
					s.addProp(&p.def.Sprite, &p.def.Light, p.pos)
				}
			}
		}
	}
}

// standing is the collider of scenery, which stands on its bottom edge.
var standing = &data.Collider{}

func (s *Scene) addProp(sprite *data.Sprite, glow *data.Light, pos vec.V) {
	s.addGlimmer(glow, pos, 0)
	if l, at := s.look(sprite, standing), s.onCanvas(pos); l != nil && s.visible(at, l.reach) {
		l.girth = l.frames[0].W * l.scale * 0.7
		s.actors.standing = append(s.actors.standing, actor{
			look: l, frame: l.looping(s.seconds), at: at, color: l.tint, row: s.rowOf(at.Y), scenery: true,
		})
	}
}

func (s *Scene) propsIn(x, y int) []prop {
	found, known := s.props.squares[[2]int{x, y}]
	if known {
		return found
	}
	room := propsPerSquare
	for name, def := range s.props.stage.Props.All() {
		dice := rng.New(uint64(x)<<32^uint64(uint32(y)), name)
		expected := def.PerScreen * squareSize * squareSize / (data.ViewWidth * data.ViewHeight)
		count := min(int(expected+dice.Between(0, 1)), room)
		room -= count
		for range count {
			pos := vec.V{X: (float32(x) + dice.Between(0, 1)) * squareSize, Y: (float32(y) + dice.Between(0, 1)) * squareSize}
			if pos.Len() > clearing {
				found = append(found, prop{def, pos})
			}
		}
	}
	s.props.squares[[2]int{x, y}] = found
	return found
}
