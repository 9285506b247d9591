// Package watch tells when something may have changed in a set of folders. It does not say what:
// file events are too unreliable for more than a cue to look again.
//
// fsnotify watches one folder and none below it. A file that is put in a new folder before that is watched gives
// no event, and a folder that is deleted loses its watch in silence. Many editors save by renaming, which would
// end a watch on the file itself, so only folders are watched.
package watch

import (
	"context"
	"errors"
	"io/fs"
	"sync"
	"syscall"
	"time"

	"github.com/fsnotify/fsnotify"
)

const (
	// quiet lets the several writes of one save pass as one.
	quiet = 25 * time.Millisecond
	// longestBurst keeps a steady stream of writes from putting off the cue for ever.
	longestBurst = 80 * time.Millisecond
)

// treeWatcher watches a folder and all below it at once, until stop is called.
type treeWatcher func(dir string, changed func(lost bool)) (stop func(), err error)

// Watcher watches a Set. Its methods are for one goroutine.
type Watcher struct {
	// notify is nil once the system's help has been given up. watchTree is nil where there is no such thing.
	notify    *fsnotify.Watcher
	watchTree treeWatcher
	changed   chan struct{}
	// watched holds what ends the watch of each folder of the set that was there when it was last added.
	watched map[string]func()
	// denied says that a folder of the set may not be watched.
	denied bool

	mu  sync.Mutex
	set Set
	// stale says that a folder was made, moved or deleted, so a watch may be lost or on the wrong one.
	stale bool
}

// New returns a watcher of nothing. It never fails: without the system's help it is Blind.
func New() *Watcher {
	w := NewBlind()
	if notify, err := fsnotify.NewWatcher(); err == nil {
		w.notify, w.watchTree = notify, watchTree
		go w.listen(notify)
	}
	return w
}

// NewBlind returns a watcher that gets no events.
func NewBlind() *Watcher {
	return &Watcher{changed: make(chan struct{}, 1), watched: map[string]func(){}}
}

// Blind reports whether changes may go unseen, so that the caller has to poll.
func (w *Watcher) Blind() bool { return w.notify == nil || w.denied }

// Close ends the watching, and gives back all that it holds of the system's. The watcher is then Blind.
func (w *Watcher) Close() {
	for dir := range w.watched {
		w.remove(dir)
	}
	if w.notify != nil {
		_ = w.notify.Close()
		w.notify = nil
	}
}

func (w *Watcher) listen(notify *fsnotify.Watcher) {
	for {
		select {
		case event, open := <-notify.Events:
			if !open {
				return
			}
			w.note(event)
		case _, open := <-notify.Errors:
			if !open {
				return
			}
			w.noteAny(true)
		}
	}
}

// noteAny takes a change of which nothing more is known. lost says that events or watches may have been.
func (w *Watcher) noteAny(lost bool) {
	w.mu.Lock()
	w.stale = w.stale || lost
	w.mu.Unlock()
	w.cue()
}

func (w *Watcher) note(event fsnotify.Event) {
	w.mu.Lock()
	defer w.mu.Unlock()
	_, isFolder := w.set[event.Name]
	moved := isFolder && event.Has(fsnotify.Create|fsnotify.Remove|fsnotify.Rename)
	w.stale = w.stale || moved
	if moved || w.set.matters(event.Name) {
		w.cue()
	}
}

func (w *Watcher) cue() {
	select {
	case w.changed <- struct{}{}:
	default:
	}
}

// Renew mends the watches after folders were deleted or moved. Call it before looking at the
// files, so that any later change is seen.
func (w *Watcher) Renew() {
	w.mu.Lock()
	stale := w.stale
	w.stale = false
	w.mu.Unlock()
	if !stale {
		return
	}
	// All are removed first: fsnotify muddles a folder that it still knows by another name.
	for dir := range w.watched {
		w.remove(dir)
	}
	for dir := range w.set {
		w.add(dir)
	}
}

// Follow changes what is watched. A new folder counts as a change, since it may have had one
// between the caller's look at it and now.
func (w *Watcher) Follow(set Set) {
	if w.notify == nil {
		return
	}
	if w.watchTree != nil {
		set = set.outermost()
	}
	w.mu.Lock()
	before := w.set
	w.set = set
	w.mu.Unlock()
	w.denied = false
	for dir := range w.watched {
		if names, kept := set[dir]; !kept || (names == nil) != (before[dir] == nil) {
			w.remove(dir)
		}
	}
	for dir := range set {
		if w.watched[dir] == nil && w.add(dir) {
			w.cue()
		}
	}
}

func (w *Watcher) add(dir string) bool {
	if w.notify == nil {
		return false
	}
	var err error
	stop := func() { _ = w.notify.Remove(dir) } // already gone, if the folder is
	if w.watchTree != nil && w.set[dir] == nil {
		stop, err = w.watchTree(dir, w.noteAny)
	} else {
		err = w.notify.Add(dir)
	}
	switch {
	case err == nil:
		w.watched[dir] = stop
	case errors.Is(err, fs.ErrPermission):
		w.denied = true
	case !errors.Is(err, fs.ErrNotExist) && !errors.Is(err, syscall.ENOTDIR):
		// Out of watches or descriptors, most likely. On macOS each watched file holds a descriptor, which loading needs.
		w.Close()
	}
	return err == nil
}

func (w *Watcher) remove(dir string) {
	w.watched[dir]()
	delete(w.watched, dir)
}

// Wait returns once a burst of changes is over, at a poke, or after the timeout.
// It returns false when the context is done.
func (w *Watcher) Wait(ctx context.Context, poke <-chan struct{}, timeout time.Duration) bool {
	var burstOver <-chan time.Time
	for timer := time.After(timeout); ; timer = time.After(quiet) {
		select {
		case <-w.changed:
			if burstOver == nil {
				burstOver = time.After(longestBurst)
			}
			continue
		case <-ctx.Done():
		case <-poke:
		case <-timer:
		case <-burstOver:
		}
		return ctx.Err() == nil
	}
}
