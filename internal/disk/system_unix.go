//go:build unix

package disk

import (
	"errors"
	"io/fs"
	"path/filepath"
	"syscall"
)

func realPath(path string) (string, error) { return filepath.EvalSymlinks(path) }

func isRunning(pid int) bool { return !errors.Is(syscall.Kill(pid, 0), syscall.ESRCH) }

// OthersCanRead reports whether a file is open to other users of the machine.
func OthersCanRead(info fs.FileInfo) bool { return info.Mode().Perm()&0o077 != 0 }
