package lua

import (
	"encoding/json"

	glua "github.com/yuin/gopher-lua"

	"duskward/internal/lua/plain"
)

// Save writes nil, booleans, numbers, strings and tables of them, always as the same bytes.
// Shared references and cycles are kept, and metatables are not. Anything else is left out:
// then the rest comes with an error that names the key. Past 16 MiB there is only an error.
func Save(v glua.LValue) (json.RawMessage, error) { return plain.Save(v) }

// Restore reads what Save wrote. Its tables go through pairs in the same order as the
// originals, and still do after the same edits to both.
func (s *State) Restore(data json.RawMessage) (glua.LValue, error) {
	s.grown += min(len(data), plain.MaxSize) * bytesPerCharge
	return plain.Restore(data, MaxString)
}
