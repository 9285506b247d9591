//go:build !linux && !darwin && !windows

package volume

import "io/fs"

func changeTime(fs.FileInfo) int64 { return 0 }
