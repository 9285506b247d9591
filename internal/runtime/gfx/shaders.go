package gfx

import (
	"github.com/hajimehoshi/ebiten/v2"

	"duskward/internal/asset/shader"
)

// Shader returns a program as the graphics card has it, or nil if it cannot have it.
func (a *Atlas) Shader(program *shader.Program) *ebiten.Shader {
	compiled, known := a.shaders[program]
	if !known {
		compiled, _ = ebiten.NewShader([]byte(program.Source)) // it compiled when it was loaded
		a.shaders[program] = compiled
	}
	return compiled
}

// Shaders returns how many shaders the atlas holds.
func (a *Atlas) Shaders() int { return len(a.shaders) }

func (a *Atlas) dropShaders() {
	live := make(map[*shader.Program]bool, len(a.bundle.Shaders))
	for _, program := range a.bundle.Shaders {
		live[program] = true
	}
	for program, compiled := range a.shaders {
		if live[program] {
			continue
		}
		delete(a.shaders, program)
		if compiled != nil {
			compiled.Deallocate()
		}
	}
}

// Shade replaces a picture with what a shader makes of others of the same size.
func (b *Batch) Shade(to *ebiten.Image, from [4]*ebiten.Image, with *ebiten.Shader, uniforms map[string]any) {
	b.Flush()
	size := to.Bounds().Size()
	options := ebiten.DrawRectShaderOptions{Images: from, Uniforms: uniforms, Blend: ebiten.BlendCopy}
	to.DrawRectShader(size.X, size.Y, with, &options)
	b.Calls++
}
