package scene

import (
	"syscall"
	"time"
	"unsafe"
)

// cpuTime is that of the calling thread, which other programs on a busy machine do not add to.
func cpuTime() time.Duration {
	const threadClock = 3
	var now syscall.Timespec
	_, _, _ = syscall.Syscall(syscall.SYS_CLOCK_GETTIME, threadClock, uintptr(unsafe.Pointer(&now)), 0) // fails only for an unknown clock
	return time.Duration(now.Nano())
}
