package syntax

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

const (
	curlyQuotes = "“”‘’„‚«»"
	noBits      = "Lua 5.1 has no bit operators: use arithmetic"
)

// foreignSymbols come from other languages, and never occur in Lua 5.1.
var foreignSymbols = []struct{ symbol, hint string }{
	{"!=", "write '~=' for \"not equal\""},
	{"<>", "write '~=' for \"not equal\""},
	{"===", "write '=='"},
	{"//", "write math.floor(a / b) to divide, or '--' to start a comment"},
	{"/*", "write a comment as --[[ ... ]]"},
	{"**", "write '^' for a power"},
	{"++", "write x = x + 1"},
	{"+=", "write x = x + 1"},
	{"-=", "write x = x - 1"},
	{"*=", "write x = x * 2"},
	{"/=", "write x = x / 2"},
	{"%=", "write x = x % 2"},
	{"..=", "write s = s .. \"more\""},
	{"&&", "write 'and'"},
	{"||", "write 'or'"},
	{"!", "write 'not'"},
	{"?", "write condition and a or b"},
	{"<<", noBits},
	{">>", noBits},
	{"&", noBits},
	{"|", noBits},
}

func foreignSymbol(rest string) string {
	for _, f := range foreignSymbols {
		if rest[0] == f.symbol[0] && strings.HasPrefix(rest, f.symbol) {
			return fmt.Sprintf("Lua has no '%s': %s", f.symbol, f.hint)
		}
	}
	return ""
}

func strayCharacter(rest string) string {
	r, _ := utf8.DecodeRuneInString(rest)
	switch {
	case strings.ContainsRune(curlyQuotes, r):
		return fmt.Sprintf("%c is a curly quote: write a straight one, \" or '", r)
	case r == '`':
		return "unexpected '`': write strings in straight quotes, \" or '"
	case r == '~':
		return "unexpected '~': write '~=' for \"not equal\", or 'not'"
	case r == '–' || r == '—' || r == '−':
		return fmt.Sprintf("%c is a long dash: write '-', or '--' to start a comment", r)
	case unicode.IsLetter(r):
		return fmt.Sprintf("unexpected '%c': names use only A to Z, digits and '_'", r)
	case unicode.IsSpace(r) || !unicode.IsGraphic(r):
		return fmt.Sprintf("unexpected invisible character %U: delete it, or type a plain space", r)
	}
	return fmt.Sprintf("unexpected character '%c'", r)
}

// foreignWords are keywords of other languages, met where a statement should start.
var foreignWords = map[string]string{
	"continue": "write 'goto continue', with '::continue::' at the end of the loop",
	"elif":     "write 'elseif'",
	"elsif":    "write 'elseif'",
	"endif":    "write 'end'",
	"var":      "write 'local'",
	"let":      "write 'local'",
	"const":    "write 'local'",
	"def":      "write 'function'",
	"func":     "write 'function'",
}

// expectationHint guesses what was meant by found, where wanted should be.
func expectationHint(wanted, found string) string {
	opensBlock := wanted == "then" || wanted == "do"
	switch {
	case found == "=" && (opensBlock || wanted == ")"):
		return ": compare with '=='"
	case opensBlock && (found == "{" || found == ":"):
		return fmt.Sprintf(": a block goes between '%s' and 'end'", wanted)
	case wanted == "}" && found != endOfFile && found != "end" && found != ")":
		return ": is a comma missing before it?"
	case wanted == "end" && found == endOfFile:
		return ": add the missing 'end'"
	}
	return ""
}

func (t token) String() string {
	switch t.kind {
	case endOfFile:
		return "the end of the file"
	case stringToken:
		return "a string"
	}
	return "'" + t.text + "'"
}
