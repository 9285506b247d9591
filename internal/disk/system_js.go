package disk

import (
	"io/fs"
	"os"
	"path/filepath"
)

func realPath(path string) (string, error) { return filepath.EvalSymlinks(path) }

func isRunning(pid int) bool { return pid == os.Getpid() }

// OthersCanRead is false: a browser keeps each user's storage apart.
func OthersCanRead(fs.FileInfo) bool { return false }
