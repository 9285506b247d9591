//go:build !linux

package scene

import "time"

var started = time.Now()

// cpuTime is the plain time here, so measure on an idle machine.
func cpuTime() time.Duration { return time.Since(started) }
