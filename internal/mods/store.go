package mods

import "sync"

// Store holds the live bundle. A reload is built beside it and swapped in at once, so a reader
// never waits for more than the change of a pointer.
type Store struct {
	mu         sync.RWMutex
	bundle     *Bundle
	generation uint64
}

// NewStore returns a store at generation 1.
func NewStore(bundle *Bundle) *Store { return &Store{bundle: bundle, generation: 1} }

// Current returns the live bundle and its generation, which each Swap raises by one.
func (s *Store) Current() (*Bundle, uint64) {
	s.mu.RLock()
	defer s.mu.RUnlock()
	return s.bundle, s.generation
}

// Swap makes a bundle the live one.
func (s *Store) Swap(bundle *Bundle) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.bundle = bundle
	s.generation++
}
