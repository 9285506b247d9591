package shader

import (
	"go/scanner"
	"go/token"
)

const tooDeep = "this is nested too deeply; take it apart"

// maxOpen bounds the operators and keywords of all unfinished statements, where an open bracket counts as several.
// It lies well above what maxDepth allows.
const (
	maxOpen       = 8 * maxDepth
	bracketWeight = 6
)

// firstTooDeep finds, without recursing, where a source could nest so deeply that parsing it would overflow a browser's stack.
func firstTooDeep(source string) token.Position {
	file := token.NewFileSet().AddFile("", -1, len(source))
	var tokens scanner.Scanner
	tokens.Init(file, []byte(source), nil, 0)
	// starts holds what open was just inside each bracket.
	open, starts := 0, []int{0}
	for {
		pos, kind, _ := tokens.Scan()
		last := len(starts) - 1
		switch kind {
		case token.EOF:
			return token.Position{}
		case token.LPAREN, token.LBRACK, token.LBRACE:
			open += bracketWeight
			starts = append(starts, open)
		case token.RPAREN, token.RBRACK, token.RBRACE:
			if last > 0 {
				open, starts = starts[last]-bracketWeight+1, starts[:last]
			}
		case token.COMMA, token.SEMICOLON:
			open = starts[last]
		default:
			if !kind.IsLiteral() {
				open++
			}
		}
		if open > maxOpen {
			return file.PositionFor(pos, false)
		}
	}
}
