package lua

import (
	"strings"

	"duskward/internal/lua/leftout"
)

const endlessRecursion = "look for a function that calls itself without end"

// hints say how to mend an error, by a part of its message.
var hints = []struct{ part, hint string }{
	{stackOverflow, endlessRecursion},
	{"global 'self' (a nil", "define the function with ':', as in function thing:name()"},
	{"local 'self' (a ", "call the function with ':', as in thing:name()"},
	{"invalid order function", "it must return false for equal items, so compare with < and not <="},
}

func hintFor(message string) string {
	for _, h := range hints {
		if strings.Contains(message, h.part) {
			return h.hint
		}
	}
	_, global, _ := strings.Cut(message, " global '")
	global, isNil := strings.CutSuffix(global, "' (a nil value)")
	switch {
	case isNil && leftout.Has(global):
		return leftout.Explain(global)
	case isNil:
		return "check the spelling, and that it is defined before this runs"
	case strings.HasPrefix(message, "attempt to perform arithmetic") && strings.Contains(message, "a string value"):
		return "to join strings, write '..'"
	case strings.HasPrefix(message, "attempt to concatenate") && !strings.Contains(message, "a nil value"):
		return "wrap it in tostring()"
	}
	return ""
}
