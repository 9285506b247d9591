package scene

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"duskward/internal/asset/shader"
	"duskward/internal/data"
	"duskward/internal/mods/script"
	"duskward/internal/runtime/gfx"
)

// pass is an entry of feel.passes, ready to run.
type pass struct {
	*data.Pass
	shader   *ebiten.Shader
	uniforms map[string]any
	// open lists the uniforms that the data leaves to the game.
	open []shader.Uniform
}

func (s *Scene) preparePasses() {
	s.passes = s.passes[:0]
	passes, _ := s.bundle.Passes()
	for _, def := range passes {
		program := s.bundle.Shaders[data.PathKey(def.Shader)]
		if s.atlas.Shader(program) == nil {
			continue
		}
		p := pass{Pass: def, shader: s.atlas.Shader(program), uniforms: map[string]any{}}
		for _, u := range program.Uniforms {
			if i := slices.IndexFunc(def.Uniforms.Keys, u.Is); i >= 0 {
				p.uniforms[u.Name] = u.Value(shader.Numbers(def.Uniforms.Values[i]))
			} else {
				p.open = append(p.open, u)
			}
		}
		s.passes = append(s.passes, p)
	}
}

// shade runs the passes on something. They go back and forth between its picture and a spare one.
func (s *Scene) shade(on string, picture, spare **ebiten.Image) (ran bool) {
	for i := range s.passes {
		p := &s.passes[i]
		if p.On != on || !s.signals.allow(p.When) {
			continue
		}
		for _, u := range p.open {
			p.uniforms[u.Name] = u.Value(s.signal(u.Name))
		}
		images := [4]*ebiten.Image{*picture, s.litGround, s.gloom}
		if on == "glow" { // it is smaller than those
			images = [4]*ebiten.Image{*picture}
		}
		s.batch.Shade(*spare, images, p.shader, p.uniforms)
		*picture, *spare, ran = *spare, *picture, true
	}
	return ran
}

// glow is the layer of added light, and its smaller copies. Each halving is an exact average.
type glow struct{ full, half, quarter, spare *ebiten.Image }

// drawGlow gathers the added light apart, so that a pile of attacks cannot white the screen out: where they overlap,
// the brightest counts.
func (s *Scene) drawGlow() {
	g, rules := &s.glow, &s.feel.Glow
	s.batch.Begin(g.full, gfx.Brightest)
	g.full.Clear()
	calls := s.batch.Calls
	s.drawTrail()
	s.drawAttacks()
	s.drawFlourishes()
	s.drawParticles(true)
	s.drawEmbers()
	if s.batch.Flush(); s.batch.Calls > calls {
		s.batch.Cover(s.canvas, g.full, gfx.Paint, gfx.Faded(white, rules.Cover))
	}
	s.batch.Begin(g.full, gfx.Screen)
	s.drawBlazes()
	s.drawScripts(script.GlowLayer, g.full, gfx.Add, 1, 1)
	s.batch.Flush()
	if s.batch.Calls == calls {
		return
	}
	s.batch.Cover(s.canvas, g.full, gfx.Screen, gfx.Faded(white, rules.Opacity))
	if rules.Bloom == 0 {
		return
	}
	s.batch.Cover(g.half, g.full, gfx.SmoothCopy, white)
	s.batch.Cover(g.quarter, g.half, gfx.SmoothCopy, white)
	if s.shade("glow", &g.quarter, &g.spare) {
		s.batch.Cover(s.canvas, g.quarter, gfx.SmoothScreen, gfx.Faded(white, rules.Bloom))
	}
}
