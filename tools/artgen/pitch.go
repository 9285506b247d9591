package main

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// chord is a triad. Its root lies in the octave that starts at the D below middle C.
type chord struct{ root, third, fifth int }

// triads holds the third and the fifth for each ending of a chord's name.
var triads = map[string][2]int{"": {4, 7}, "m": {3, 7}, "o": {3, 6}, "4": {5, 7}, "2": {2, 7}}

var (
	notePattern  = regexp.MustCompile(`^([a-g][sb]?)([0-8])$`)
	chordPattern = regexp.MustCompile(`^([A-G][sb]?)([mo42]?)$`)
)

// aboveC counts the semitones up to a name such as "f", "fs" (sharp) or "bb" (flat).
func aboveC(name string) int {
	return strings.IndexByte("c.d.ef.g.a.b", name[0]) + map[string]int{"s": 1, "b": -1}[name[1:]]
}

// parseChords returns the chord of each step. Those that commas join share a bar.
func parseChords(bars []string, steps int) ([]chord, error) {
	var chords []chord
	for _, bar := range bars {
		names := strings.Split(bar, ",")
		for step := range steps {
			name := names[step*len(names)/steps]
			m := chordPattern.FindStringSubmatch(name)
			if m == nil {
				return nil, fmt.Errorf("%q is not a chord", name)
			}
			chords = append(chords, chord{wrap(aboveC(strings.ToLower(m[1]))-2, 12) - 19, triads[m[2]][0], triads[m[2]][1]})
		}
	}
	return chords, nil
}

// voiced returns the nth of the chord's tones upwards from the G below middle C. From chord to chord, each moves
// only a little.
func (c chord) voiced(n int) int {
	const lowest = -14
	tones := []int{wrap(c.root-lowest, 12), wrap(c.root+c.third-lowest, 12), wrap(c.root+c.fifth-lowest, 12)}
	slices.Sort(tones)
	return lowest + tones[n%3] + 12*(n/3)
}

// pitch reads a note, a degree or a voice of the chord, or the x that hits a drum.
func (c chord) pitch(name string) (int, error) {
	if m := notePattern.FindStringSubmatch(name); m != nil {
		return aboveC(m[1]) - 9 + 12*(int(m[2][0]-'0')-4), nil
	}
	if n := slices.Index([]string{"v1", "v2", "v3", "v4", "v5", "v6"}, name); n >= 0 {
		return c.voiced(n), nil
	}
	degrees := map[string]int{"x": -c.root, "1": 0, "3": c.third, "5": c.fifth, "8": 12, "10": 12 + c.third, "12": 12 + c.fifth}
	above, ok := degrees[name]
	if !ok {
		return 0, fmt.Errorf("%q is not a note or a degree", name)
	}
	return c.root + above, nil
}
