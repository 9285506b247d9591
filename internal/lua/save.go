package lua

import (
	"encoding/json"

	glua "github.com/yuin/gopher-lua"

	"duskward/internal/lua/plain"
)

// Save writes nil, booleans, numbers, strings and tables of them, always as the same bytes, which Restore
// always reads. Shared references and cycles are kept, and metatables are not. Anything else is left out,
// as are the largest parts past 16 MiB: then the rest comes with an error that names the keys.
func Save(v glua.LValue) (json.RawMessage, error) {
	data, _, err := SaveCounted(v)
	return data, err
}

// SaveCounted is Save for a script that must pay for it, and also returns the units of work.
func SaveCounted(v glua.LValue) (data json.RawMessage, units int, err error) {
	data, slots, err := plain.Save(v)
	return data, len(data) + slots/slotsPerUnit, err
}

// Restore reads what Save wrote. Its tables go through pairs in the same order as the
// originals, and still do after the same edits to both. The holes of its lists are debited.
func (s *State) Restore(data json.RawMessage) (glua.LValue, error) {
	v, slots, err := plain.Restore(data)
	s.grown += min(len(data), plain.MaxSize)*bytesPerCharge + slots*slotSize
	s.Debit((slots - len(data)) / holesPerUnit)
	return v, err
}
