//go:build !windows

package watch

// watchTree is nil where the system watches one folder at a time.
var watchTree treeWatcher
