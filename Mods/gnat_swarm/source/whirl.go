//go:build wasip1

// The plugin of Gnat Swarm. In the mod's folder:
//
//	GOOS=wasip1 GOARCH=wasm go build -buildmode=c-shared -trimpath -ldflags=-s -o Plugins/ai.wasm source/whirl.go
//	duskward mod sign gnat_swarm
//	duskward mod trust gnat_swarm
package main

import (
	"math"
	"unsafe"
)

// enemy is a row of the batch. The game fills in the first five, and reads the last three.
type enemy struct {
	id, x, y, targetX, targetY float64
	dx, dy, haste              float64
}

var batch struct {
	seconds float64
	params  [31]float64
	enemies [16384]enemy
}

// buffer tells the game where to put each batch.
//
//go:wasmexport buffer
func buffer(size int32) unsafe.Pointer {
	if uintptr(size) > unsafe.Sizeof(batch) {
		panic("the batch is larger than expected")
	}
	return unsafe.Pointer(&batch)
}

// whirl is the AI type gnat_swarm:whirl.
//
//go:wasmexport ai_whirl
func whirl(count int32) {
	widest, breathSeconds := batch.params[0], batch.params[1]
	breaths := batch.seconds / breathSeconds
	ring := widest * math.Abs((breaths-math.Floor(breaths))*2-1)
	for i := range count {
		e := &batch.enemies[i]
		dx, dy := e.targetX-e.x, e.targetY-e.y
		distance := math.Sqrt(dx*dx + dy*dy)
		if distance < 1 {
			distance = 1
		}
		dx, dy = dx/distance, dy/distance
		inwards := (distance - ring) / 50
		spin := float64(int64(e.id)&1*2 - 1)
		e.dx, e.dy = dx*inwards-dy*spin, dy*inwards+dx*spin
	}
}

func main() {}
