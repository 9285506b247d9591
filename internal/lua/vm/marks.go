package vm

import (
	"unsafe"

	glua "github.com/yuin/gopher-lua"
)

const (
	smallest = 16 // bytes in an object that can be marked
	pageSize = 8192
)

type page [pageSize / smallest]uint32

// Marks gives a number, at first 0, to each of some objects that stay alive while it is in use.
// It goes by address, which is several times faster than a map, as objects made together lie together.
type Marks struct {
	pages  map[uintptr]*page
	recent [64]struct {
		number uintptr
		page   *page
	}
}

// MarkOf finds the number of a table, a function, an upvalue or a Box.
func MarkOf[T glua.LTable | glua.LFunction | glua.LUserData | glua.Upvalue | string](m *Marks, object *T) *uint32 {
	address := uintptr(unsafe.Pointer(object))
	recent := &m.recent[address/pageSize%uintptr(len(m.recent))]
	if recent.number != address/pageSize {
		recent.number, recent.page = address/pageSize, m.page(address/pageSize)
	}
	return &recent.page[address%pageSize/smallest]
}

func (m *Marks) page(number uintptr) *page {
	p := m.pages[number]
	if p == nil {
		if m.pages == nil {
			m.pages = map[uintptr]*page{}
		}
		p = new(page)
		m.pages[number] = p
	}
	return p
}

// Box is where v, which must be a string, is kept. Copies of a value share it, and each conversion
// to a value makes another. Unlike the address of the bytes, that follows from what scripts do.
func Box(v glua.LValue) *string { return (*[2]*string)(unsafe.Pointer(&v))[1] }

// Bytes tells apart strings that are stored separately, without reading them.
type Bytes struct {
	first  *byte
	length int
}

// BytesOf says where text is stored.
func BytesOf(text string) Bytes { return Bytes{unsafe.StringData(text), len(text)} }
