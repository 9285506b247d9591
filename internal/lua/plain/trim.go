package plain

import (
	"cmp"
	"slices"

	glua "github.com/yuin/gopher-lua"

	"duskward/internal/lua/vm"
)

// Weights are at least the bytes that a part takes. They are set so that what weighs no more than
// the limit is within maxTables and maxSlots too.
const (
	referenceWeight = len(`{"table":1048576}`)
	tableWeight     = len(`[],`)
	slotWeight      = 3 // a hole weighs this, and an item more
	frameWeight     = len(`{"value":,"tables":[]}`)
)

// minSplit is the weight of the smallest table that may be kept in part. Half a record is of no use.
func minSplit() int { return limit / 256 }

// part is a key with its value.
type part struct {
	at     int // in the order of entries
	weight int // without the table that it owns
	owns   *branch
}

// branch is a table, which belongs to the part through which it was first found.
type branch struct {
	table         *glua.LTable
	parts         []part
	fixed, weight int // when empty, and with all that it owns
	room          int
}

func (p part) total() int {
	if p.owns == nil {
		return p.weight
	}
	return p.weight + p.owns.weight
}

// selection says which entries are kept, for each table that is kept.
type selection map[*glua.LTable][]bool

// trim chooses what to keep of a table that is too large: in each table the smallest parts,
// and then as much of the large tables among the rest as there is room for.
func trim(root *glua.LTable) selection {
	branches := weigh(root)
	branches[0].room = limit - frameWeight - referenceWeight
	kept := selection{}
	for _, b := range branches {
		if b.room >= b.fixed {
			kept[b.table] = b.choose()
		}
	}
	return kept
}

func (b *branch) choose() []bool {
	kept, room := make([]bool, len(b.parts)), b.room-b.fixed
	var large []part
	if b.weight > b.room {
		slices.SortStableFunc(b.parts, func(x, y part) int { return cmp.Compare(x.total(), y.total()) })
	}
	for _, p := range b.parts {
		switch {
		case p.total() <= room:
			kept[p.at], room = true, room-p.total()
			if p.owns != nil {
				p.owns.room = p.owns.weight
			}
		case p.owns != nil && p.owns.weight >= minSplit():
			large = append(large, p)
		}
	}
	for i, p := range large {
		if share := room / (len(large) - i); share >= p.weight+p.owns.fixed {
			kept[p.at], p.owns.room, room = true, share-p.weight, room-share
		}
	}
	return kept
}

// weigh lists the tables, each after its owner.
func weigh(root *glua.LTable) []*branch {
	branches, found := []*branch{{table: root}}, map[*glua.LTable]bool{root: true}
	scale := scale{long: map[vm.Bytes]int{}}
	for i := 0; i < len(branches); i++ {
		b := branches[i]
		holes := b.table.Len()
		for key, value := range entries(b.table) {
			p := part{at: len(b.parts), weight: scale.weigh(key) + scale.weigh(value) + len(",,")}
			if !canBeKey(key) {
				p.weight = len(placeholder + ",")
			} else if t, ok := value.(*glua.LTable); ok && !found[t] {
				p.owns, found[t] = &branch{table: t}, true
				branches = append(branches, p.owns)
			}
			b.parts = append(b.parts, p)
		}
		for _, v := range vm.Inside(b.table).List {
			if v != glua.LNil {
				holes--
			}
		}
		b.fixed = tableWeight + holes*slotWeight
	}
	for _, b := range slices.Backward(branches) {
		b.weight = b.fixed
		for _, p := range b.parts {
			b.weight += p.total()
		}
	}
	return branches
}

// scale reads a long string only once, however often it is held.
type scale struct {
	long    map[vm.Bytes]int
	scratch []byte
}

func (s *scale) weigh(v glua.LValue) int {
	if v.Type() == glua.LTTable {
		return referenceWeight
	}
	text, _ := v.(glua.LString)
	if len(text) < 256 {
		s.scratch = appendScalar(s.scratch[:0], v)
		return len(s.scratch)
	}
	bytes := vm.BytesOf(string(text))
	if s.long[bytes] == 0 {
		s.long[bytes] = len(appendScalar(nil, v))
	}
	return s.long[bytes]
}
