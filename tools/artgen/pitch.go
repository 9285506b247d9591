package main

import (
	"fmt"
	"regexp"
	"strings"
)

// chord is a triad. Its root lies in the octave that starts at the D below middle C.
type chord struct{ root, third int }

var (
	notePattern  = regexp.MustCompile(`^([a-g][sb]?)([0-8])$`)
	chordPattern = regexp.MustCompile(`^([A-G][sb]?)(m?)$`)
)

// aboveC counts the semitones up to a name such as "f", "fs" (sharp) or "bb" (flat).
func aboveC(name string) int {
	return strings.IndexByte("c.d.ef.g.a.b", name[0]) + map[string]int{"s": 1, "b": -1}[name[1:]]
}

func parseChords(names []string) ([]chord, error) {
	chords := make([]chord, len(names))
	for i, name := range names {
		m := chordPattern.FindStringSubmatch(name)
		if m == nil {
			return nil, fmt.Errorf("%q is not a chord", name)
		}
		chords[i] = chord{root: wrap(aboveC(strings.ToLower(m[1]))-2, 12) - 19, third: 4 - len(m[2])}
	}
	return chords, nil
}

// pitch reads a note, a degree of the chord, or the x that hits a drum.
func (c chord) pitch(name string) (int, error) {
	if m := notePattern.FindStringSubmatch(name); m != nil {
		return aboveC(m[1]) - 9 + 12*(int(m[2][0]-'0')-4), nil
	}
	degrees := map[string]int{"x": -c.root, "1": 0, "3": c.third, "5": 7, "8": 12, "10": 12 + c.third, "12": 19}
	above, ok := degrees[name]
	if !ok {
		return 0, fmt.Errorf("%q is not a note or a degree", name)
	}
	return c.root + above, nil
}
