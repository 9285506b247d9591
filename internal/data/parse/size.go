package parse

import "duskward/internal/data/diag"

// crowded reports whether a text is so far past MaxValues that it must not reach a parser, each of
// which builds a tree of its own before ours can be counted.
func crowded(text string) bool {
	marks := 0
	for i := range len(text) {
		switch c := text[i]; c {
		case ',', ':', '-', '[', '?':
			if i == 0 || text[i-1] != c { // a row of ----- is a ruler
				marks++
			}
		}
	}
	return marks > 3*MaxValues
}

// count notes one more value, and refuses the one past the limit.
func (s *source) count(pos diag.Pos) *diag.Diagnostic {
	s.values++
	if s.values > MaxValues {
		return tooMany(pos)
	}
	return nil
}

func tooMany(pos diag.Pos) *diag.Diagnostic {
	return diag.Errorf(pos, "the file is over the limit of %d values; split it into several", MaxValues)
}
