// Package watch tells when something may have changed in a set of folders. It does not say what:
// file events are too unreliable for more than a cue to look again.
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

// Watcher watches a Set. Its methods are for one goroutine.
type Watcher struct {
	notify  *fsnotify.Watcher
	changed chan struct{}
	// watched holds the folders of the set that were there when they were last added.
	watched map[string]bool
	blind   bool

	mu  sync.Mutex
	set Set
	// stale says that a folder was made, moved or deleted, so a watch may be lost or on the wrong one.
	stale bool
}

// New returns a watcher of nothing. It never fails: without the system's help it is Blind.
func New() *Watcher {
	w := NewBlind()
	if notify, err := fsnotify.NewWatcher(); err == nil {
		w.notify = notify
		go w.listen()
	}
	return w
}

// NewBlind returns a watcher that gets no events.
func NewBlind() *Watcher {
	return &Watcher{changed: make(chan struct{}, 1), watched: map[string]bool{}}
}

// Blind reports whether changes may go unseen, so that the caller has to poll.
func (w *Watcher) Blind() bool { return w.notify == nil || w.blind }

// Close ends the watching.
func (w *Watcher) Close() {
	if w.notify != nil {
		_ = w.notify.Close()
	}
}

func (w *Watcher) listen() {
	for {
		select {
		case event, open := <-w.notify.Events:
			if !open {
				return
			}
			w.note(event)
		case _, open := <-w.notify.Errors: // events were lost
			if !open {
				return
			}
			w.mu.Lock()
			w.stale = true
			w.mu.Unlock()
			w.cue()
		}
	}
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
	w.mu.Lock()
	w.set = set
	w.mu.Unlock()
	w.blind = false
	for dir := range w.watched {
		if _, kept := set[dir]; !kept {
			w.remove(dir)
		}
	}
	for dir := range set {
		if !w.watched[dir] && w.add(dir) {
			w.cue()
		}
	}
}

func (w *Watcher) add(dir string) bool {
	err := w.notify.Add(dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) && !errors.Is(err, syscall.ENOTDIR) {
		w.blind = true // out of watches, most likely
	}
	if err == nil {
		w.watched[dir] = true
	}
	return err == nil
}

func (w *Watcher) remove(dir string) {
	_ = w.notify.Remove(dir) // already gone, if the folder is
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
