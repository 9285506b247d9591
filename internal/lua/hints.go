package lua

import "strings"

const (
	endlessRecursion = "look for a function that calls itself without end"
	noOutside        = "scripts cannot reach files, the clock or the system"
	noLoading        = "scripts cannot compile code; use require for another file"
)

// hints say how to mend an error, by a part of its message.
var hints = []struct{ part, hint string }{
	{stackOverflow, endlessRecursion},
	{"global 'os' (a nil", noOutside},
	{"global 'io' (a nil", noOutside},
	{"global 'load' (a nil", noLoading},
	{"global 'loadstring' (a nil", noLoading},
	{"global 'loadfile' (a nil", noLoading},
	{"global 'dofile' (a nil", noLoading},
	{"global 'coroutine' (a nil", "there are no coroutines; keep the state in a table and go on at the next tick"},
	{"global 'debug' (a nil", "there is no debug library"},
	{"global 'utf8' (a nil", "Lua 5.1 has no utf8 library"},
	{"global 'self' (a nil", "define the function with ':', as in function thing:name()"},
	{"local 'self' (a ", "call the function with ':', as in thing:name()"},
	{"call field 'unpack' (a nil", "in Lua 5.1 it is plain unpack"},
	{"call field 'pack' (a nil", "write {n = select('#', ...), ...}"},
	{"call field 'round' (a nil", "write math.floor(x + 0.5)"},
	{"invalid order function", "it must return false for equal items, so compare with < and not <="},
}

func hintFor(message string) string {
	for _, h := range hints {
		if strings.Contains(message, h.part) {
			return h.hint
		}
	}
	switch {
	case strings.Contains(message, " global '") && strings.HasSuffix(message, "(a nil value)"):
		return "check the spelling, and that it is defined before this runs"
	case strings.HasPrefix(message, "attempt to perform arithmetic") && strings.Contains(message, "a string value"):
		return "to join strings, write '..'"
	case strings.HasPrefix(message, "attempt to concatenate") && !strings.Contains(message, "a nil value"):
		return "wrap it in tostring()"
	}
	return ""
}
