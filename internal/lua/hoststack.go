package lua

import "runtime"

// As WebAssembly, Go's calls also lie on the browser's stack, which ends the program after some thousands. Each call of a
// metamethod or callback makes about ten.
const (
	hostStackIsSmall = runtime.GOARCH == "wasm"
	framesOnHost     = 100
)

// spareHostStack is called as a function begins. Yielding empties the browser's stack, so scripts have the same limits everywhere.
func (s *State) spareHostStack() {
	if !hostStackIsSmall {
		return
	}
	depth := s.stack.Sp()
	if s.yieldedAt = min(s.yieldedAt, depth); depth > s.yieldedAt+framesOnHost {
		s.yieldedAt = depth
		runtime.Gosched()
	}
}
