package lua

import glua "github.com/yuin/gopher-lua"

// Contents is Snapshot without the counts of work and memory: it is the same for two States whose
// scripts hold the same, however much each has done to get there.
func (s *State) Contents(roots []glua.LValue) []byte {
	budget, memory := s.budget, s.memory
	defer func() { s.budget, s.memory = budget, memory }()
	s.left, s.granted, s.grown, s.slack, s.over, s.measured = 0, 0, 0, 0, false, false
	return s.Snapshot(roots)
}
