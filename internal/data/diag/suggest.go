package diag

import (
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
)

// longestSuggested keeps the quadratic comparison quick whatever a file holds.
const longestSuggested = 200

// Nearest returns the candidate that name most likely misspells, or "" if none is close.
func Nearest(name string, candidates []string) string {
	if len(name) > longestSuggested {
		return ""
	}
	name = strings.ToLower(name)
	best, bestDistance := "", min(len(name)/4, 3)+1
	if len(name) == 3 {
		bestDistance++
	}
	for _, candidate := range candidates {
		if abs(len(candidate)-len(name)) > bestDistance {
			continue
		}
		if d := distance(name, strings.ToLower(candidate)); d < bestDistance {
			best, bestDistance = candidate, d
		}
	}
	return best
}

// DidYouMean returns `; did you mean "x"?` for the nearest candidate, or "".
func DidYouMean(name string, candidates []string) string {
	if nearest := Nearest(name, candidates); nearest != "" {
		return `; did you mean "` + nearest + `"?`
	}
	return ""
}

// distance counts swapped letters, and "ys" for "ies", as one slip: both are common.
func distance(a, b string) int {
	if stem, ok := strings.CutSuffix(a, "ys"); ok && stem+"ies" == b {
		return 1
	}
	d := levenshtein.ComputeDistance(a, b)
	if d == 2 && len(a) == len(b) && sortedLetters(a) == sortedLetters(b) {
		return 1
	}
	return d
}

func sortedLetters(s string) string {
	letters := []byte(s)
	slices.Sort(letters)
	return string(letters)
}

func abs(n int) int { return max(n, -n) }
