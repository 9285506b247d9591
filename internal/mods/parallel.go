package mods

import (
	"runtime"
	"sync"
	"sync/atomic"
)

// inParallel calls do for each item, on as many goroutines as there are cores. A panic is
// passed on to the caller, where it can be recovered from.
func inParallel[T any](items []T, do func(T)) {
	var next atomic.Int64
	var panicked atomic.Pointer[any]
	var workers sync.WaitGroup
	for range min(runtime.GOMAXPROCS(0), len(items)) {
		workers.Go(func() {
			defer func() {
				if cause := recover(); cause != nil {
					panicked.Store(&cause)
				}
			}()
			for i := int(next.Add(1)) - 1; i < len(items); i = int(next.Add(1)) - 1 {
				do(items[i])
			}
		})
	}
	workers.Wait()
	if cause := panicked.Load(); cause != nil {
		panic(*cause)
	}
}
