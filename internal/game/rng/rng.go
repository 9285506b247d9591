// Package rng is a seeded generator whose whole state is one number, so that it can be saved.
package rng

import "hash/fnv"

// Source is a SplitMix64 generator. Any value is a valid state.
type Source uint64

// New returns the generator of a seed and a name. Different names give independent streams.
func New(seed uint64, name string) Source {
	h := fnv.New64a()
	h.Write([]byte(name))
	s := Source(seed)
	return Source(s.Next() ^ h.Sum64())
}

// Next returns 64 random bits.
func (s *Source) Next() uint64 {
	*s += 0x9e3779b97f4a7c15
	z := uint64(*s)
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// Float returns a number from 0 up to, but not including, 1.
func (s *Source) Float() float64 { return float64(s.Next()>>11) / (1 << 53) }

// Between returns a number from low to high.
func (s *Source) Between(low, high float32) float32 {
	return low + float32((high-low)*float32(s.Float()))
}

// Index returns a whole number from 0 to n-1.
func (s *Source) Index(n int) int { return int(s.Float() * float64(n)) }

// Chance reports true with probability p.
func (s *Source) Chance(p float64) bool { return s.Float() < p }

// Weighted returns an index from 0 to n-1, each as likely as its weight, or -1 if all weigh nothing.
func (s *Source) Weighted(n int, weight func(i int) float64) int {
	total, last := 0.0, -1
	for i := range n {
		total += weight(i)
	}
	left := s.Float() * total
	for i := range n {
		if w := weight(i); w > 0 {
			last, left = i, left-w
			if left < 0 {
				break
			}
		}
	}
	return last
}
