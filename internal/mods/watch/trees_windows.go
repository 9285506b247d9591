package watch

import (
	"errors"
	"sync"

	"golang.org/x/sys/windows"
)

// watchTree calls changed when anything at or below a folder changes, and with lost set once it can tell no more.
// It holds a handle on that folder alone. Windows refuses to rename a folder while one below it is open, so a watch on each
// folder of a mod would keep the player and mod install from moving that mod.
var watchTree treeWatcher = func(dir string, changed func(lost bool)) (stop func(), err error) {
	const filter = windows.FILE_NOTIFY_CHANGE_FILE_NAME | windows.FILE_NOTIFY_CHANGE_DIR_NAME |
		windows.FILE_NOTIFY_CHANGE_SIZE | windows.FILE_NOTIFY_CHANGE_LAST_WRITE
	change, err := windows.FindFirstChangeNotification(dir, true, filter)
	if err != nil {
		return nil, err
	}
	stopped, err := windows.CreateEvent(nil, 1, 0, nil)
	if err != nil {
		return nil, errors.Join(err, windows.FindCloseChangeNotification(change))
	}
	var listener sync.WaitGroup
	listener.Go(func() {
		defer func() { _ = windows.FindCloseChangeNotification(change) }()
		for {
			which, err := windows.WaitForMultipleObjects([]windows.Handle{stopped, change}, false, windows.INFINITE)
			if which == windows.WAIT_OBJECT_0 {
				return
			}
			lost := err != nil || windows.FindNextChangeNotification(change) != nil
			changed(lost)
			if lost {
				return
			}
		}
	})
	return func() {
		_ = windows.SetEvent(stopped)
		listener.Wait()
		_ = windows.CloseHandle(stopped)
	}, nil
}
