// Package kage lends Ebitengine's compiler to the loader, which does not import Ebitengine.
package kage

import "github.com/hajimehoshi/ebiten/v2"

// Try is a shader.Trial. It needs no display.
func Try(source string) error {
	compiled, err := ebiten.NewShader([]byte(source))
	if err == nil {
		compiled.Deallocate()
	}
	return err
}
