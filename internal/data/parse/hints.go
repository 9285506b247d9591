package parse

import (
	"regexp"

	"duskward/internal/data/diag"
)

// hint recognises a common slip in the line that a parser refused.
type hint struct {
	pattern *regexp.Regexp
	advice  string
}

func newHint(pattern, advice string) hint { return hint{regexp.MustCompile(pattern), advice} }

var (
	curlyQuotes = newHint(`(^|[=:\[,{])\s*[“”„‘’«]`, `these are curly quotes; type straight ones: "like this"`)
	backslash   = newHint(`"[^"]*\\[^"\\nt][^"]*"`, `a backslash in quotes starts an escape code; write paths with "/"`)
	codeFence   = newHint("^\\s*```", "this line is a code fence, from a web page or chat; delete it and the one at the end")
	minusSign   = newHint(`[=:\[,]\s*[−–—]\d`, `this is a dash, not a minus; type "-"`)

	tomlHints = []hint{
		codeFence, curlyQuotes, minusSign,
		newHint(`=\s*[-+]?\d+,\d`, "a number has a decimal comma; write 1.5, not 1,5, and 1000, not 1,000"),
		newHint(`=\s*[-+]?\.\d`, "a number needs a digit before its point: 0.5"),
		backslash,
		newHint(`^\s*\[+[^"'\]]*[:*]`, `a name with ":" or "*" needs quotes: ["my_mod:wolf"]`),
		newHint(`^\s*(//|--|;)`, `a comment starts with "#"`),
		newHint(`^\s*[\w.]+\s*:`, `write "=" between a name and its value, not ":"`),
		newHint(`=\s*(True|False|TRUE|FALSE|[Yy]es|[Nn]o)\s*($|[#,}])`, "write true or false, in small letters"),
		newHint(`^[^=]*=\s*($|#)`, `the value after "=" is missing`),
		newHint(`^[^"]*("[^"]*"[^"]*)*"[^"]*$`, `a closing " is missing`),
		newHint(`^[^"=]*=\s*[-+]?[\d.]+\s*[%\pL]`, "write the number alone, without a unit"),
		newHint(`^[^"={]*=\s*\pL`, `text needs quotes: "like this"; a number is written in digits`),
		newHint(`^\s*\w+ +\w+[\w ]*=`, `a name cannot hold a space; join its words with "_"`),
	}
	jsonHints = []hint{
		codeFence, curlyQuotes, minusSign,
		newHint(`^[^"]*("[^"]*"[^"]*)*\b(NaN|Infinity)\b`, "this is not a number; write one in digits"),
		newHint(`:\s*-?\d+,\d`, "a number has a decimal comma; write 1.5, not 1,5"),
		backslash,
		newHint(`(^|[{,:\[])\s*'`, `JSON needs double quotes: "like this"`),
		newHint(`(^|[{,])\s*\w+\s*:`, `JSON needs quotes round names: "speed": 100`),
	}
	yamlHints = []hint{
		codeFence,
		newHint(`^ *\t`, "the line is indented with a tab; use spaces"),
		newHint(`^[\s-]*\w+:\s+[^"'{\[|>#\s][^#]*:(\s|$)`, `the text holds a colon; put it in quotes: "Listen: run"`),
		newHint(`^[\s-]*\w+:\s+([*&!@%`+"`"+`]|\{\w*\}\s*\S|\[[^\]]*\]\s*[^\s#])`,
			`the text starts with a sign that YAML reads as code; put it in quotes`),
		newHint(`^[\s-]*\w+:\s+("[^"]*"|'[^']*')\s*[^\s#]`,
			`the text goes on after its closing quote; put all of it in one pair of quotes, and write \" for a quote inside`),
	}
)

// longestHinted leaves minified files alone: a hint about their one line would be a guess.
const longestHinted = 2000

func adviceFor(line string, hints []hint) string {
	if len(line) > longestHinted {
		return ""
	}
	for _, h := range hints {
		if h.pattern.MatchString(line) {
			return h.advice
		}
	}
	return ""
}

// syntaxError words a parser's refusal, naming the slip where the line shows one.
func (s *source) syntaxError(pos diag.Pos, message string, hints []hint) *diag.Diagnostic {
	if problem := s.oddSpaceInCode(pos.Line); problem != nil {
		return problem
	}
	if advice := adviceFor(s.line(pos.Line), hints); advice != "" {
		message = advice
	} else {
		message += "; look for a missing quote, comma or bracket here or just before"
	}
	return diag.Errorf(pos, "%s", message)
}
