package mods

import (
	"context"
	"maps"
	"math"
	"reflect"
	"slices"
	"time"

	"duskward/internal/mods/watch"
)

// pace is the timing of Watch.
type pace struct {
	// grace is how long a file may be gone or empty before that counts. Editors make it so while they save.
	grace time.Duration
	// poll is the least time between looks when the system sends no events.
	poll time.Duration
	// backstop is the same for when it should, since on network and virtual drives it may send none.
	backstop   time.Duration
	newWatcher func() *watch.Watcher
}

// Reloader loads again whenever files change.
type Reloader struct {
	loader *Loader
	poke   chan struct{}
	pace   pace
}

// NewReloader returns a reloader that does nothing until Watch is called.
func NewReloader(loader *Loader) *Reloader {
	p := pace{grace: 400 * time.Millisecond, poll: 75 * time.Millisecond, backstop: 2 * time.Second, newWatcher: watch.New}
	if !loader.options.FS.IsSystem() {
		p.grace, p.poll, p.newWatcher = 0, time.Hour, watch.NewBlind // only the game writes there, whole files, and it calls Refresh
	}
	return &Reloader{loader: loader, poke: make(chan struct{}, 1), pace: p}
}

// Watch reloads whenever files change, until the context is done. If the result differs from the
// store's bundle it swaps it in, and then calls swapped, which may be nil.
func (r *Reloader) Watch(ctx context.Context, store *Store, swapped func(*Bundle)) {
	watcher := r.pace.newWatcher()
	defer watcher.Close()
	var missing absences
	var cost time.Duration // of a look that finds nothing new
	for {
		start := time.Now()
		watcher.Renew()
		bundle := r.loader.loadIf(func(s *scan) bool {
			watcher.Follow(s.watched)
			return missing.update(r.loader.absent(s), start) >= r.pace.grace
		})
		if live, _ := store.Current(); bundle != nil && !sameBundle(live, bundle) {
			store.Swap(bundle)
			if swapped != nil {
				swapped(bundle)
			}
		} else {
			cost = time.Since(start)
		}

		// However many files there are, polling takes only a small share of one core.
		timeout := max(r.pace.backstop, 100*cost)
		if watcher.Blind() || bundle == nil {
			timeout = max(r.pace.poll, 4*cost)
		}
		if !watcher.Wait(ctx, r.poke, timeout) {
			return
		}
	}
}

// Refresh asks a running Watch to reload now, as when Options.Choices has a new answer.
func (r *Reloader) Refresh() {
	select {
	case r.poke <- struct{}{}:
	default:
	}
}

// absent names the files, folders and archives of the last load that a scan finds gone or empty.
func (l *Loader) absent(s *scan) []string {
	listings := make(map[string]*listing, len(s.listings))
	for _, listing := range s.listings {
		listings[listing.path] = listing
	}
	var names []string
	for path, o := range l.origins {
		switch now := listings[path]; {
		case now == nil || now.err != nil && o.latest.err == nil:
			names = append(names, path)
		case now.err == nil && now.volume != o.latest.volume:
			for _, f := range o.files {
				if found, ok := now.volume.Find(f.source.Path); o.fault == nil && (!ok || found.Size == 0 && f.source.Size > 0) {
					names = append(names, f.name)
				}
			}
		}
	}
	return names
}

// absences holds when each absent file was first missed.
type absences map[string]time.Time

// update takes the names that are absent now, and returns for how long the latest has been.
func (a *absences) update(names []string, now time.Time) time.Duration {
	before := *a
	*a = make(absences, len(names))
	shortest := time.Duration(math.MaxInt64)
	for _, name := range names {
		since, known := before[name]
		if !known {
			since = now
		}
		(*a)[name], shortest = since, min(shortest, now.Sub(since))
	}
	return shortest
}

func sameBundle(a, b *Bundle) bool {
	return a != nil && a.Content == b.Content && a.Hash == b.Hash && slices.Equal(a.parts, b.parts) &&
		maps.Equal(a.Pictures, b.Pictures) && slices.Equal(a.Diagnostics, b.Diagnostics) && reflect.DeepEqual(a.Mods, b.Mods)
}
