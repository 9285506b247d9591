package vm

import "unsafe"

const (
	wordSize = 8
	pageSize = 8192
)

type page [pageSize / wordSize / 64]uint64

// Seen is a set of objects that stay alive while it is in use. It keeps a bit for each address,
// which is several times faster than a map, as objects made together lie together.
type Seen struct {
	pages map[uintptr]*page
}

// First adds an object to the set, and reports whether it is new.
func First[T any](s *Seen, object *T) bool {
	address := uintptr(unsafe.Pointer(object))
	p := s.pages[address/pageSize]
	if p == nil {
		if s.pages == nil {
			s.pages = map[uintptr]*page{}
		}
		p = new(page)
		s.pages[address/pageSize] = p
	}
	word := address % pageSize / wordSize
	bits, bit := &p[word/64], uint64(1)<<(word%64)
	first := *bits&bit == 0
	*bits |= bit
	return first
}

// FirstString is First for the bytes of a string.
func FirstString(s *Seen, text string) bool { return First(s, unsafe.StringData(text)) }
