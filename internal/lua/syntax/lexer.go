package syntax

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"duskward/internal/lua/number"
)

// Keywords and symbols are their own kind of token. These are the others.
const (
	nameToken   = "<name>"
	numberToken = "<number>"
	stringToken = "<string>"
	endOfFile   = "<eof>"
)

const maxName = 255

var keywords = setOf("and break do else elseif end false for function if in local nil not or repeat return then true until while")

func setOf(words string) map[string]bool {
	set := map[string]bool{}
	for word := range strings.FieldsSeq(words) {
		set[word] = true
	}
	return set
}

type token struct {
	kind, text   string
	value        float64
	line, offset int
}

// lexer is copied to look ahead.
type lexer struct {
	source   string
	at, line int
}

func (l *lexer) fail(t token, format string, args ...any) {
	start := strings.LastIndexAny(l.source[:t.offset], "\r\n") + 1
	column := utf8.RuneCountInString(l.source[start:t.offset]) + 1
	panic(&Error{Line: t.line, Column: column, Message: fmt.Sprintf(format, args...)})
}

func (l *lexer) peek(ahead int) byte {
	if l.at+ahead < len(l.source) {
		return l.source[l.at+ahead]
	}
	return 0
}

func isDigit(c byte) bool   { return '0' <= c && c <= '9' }
func isLetter(c byte) bool  { return c == '_' || 'a' <= c|0x20 && c|0x20 <= 'z' }
func isNewline(c byte) bool { return c == '\n' || c == '\r' }

// newline steps over a line break of one or two bytes.
func (l *lexer) newline() {
	if isNewline(l.peek(1)) && l.peek(1) != l.peek(0) {
		l.at++
	}
	l.at++
	l.line++
}

func (l *lexer) skipLine() {
	for l.at < len(l.source) && !isNewline(l.peek(0)) {
		l.at++
	}
}

func (l *lexer) skipBlanks() {
	for {
		switch c := l.peek(0); {
		case isNewline(c):
			l.newline()
		case c == ' ' || c == '\t' || c == '\v' || c == '\f':
			l.at++
		case c == '-' && l.peek(1) == '-':
			start := token{line: l.line, offset: l.at}
			l.at += 2
			if _, ok := l.longText(start, "comment"); !ok {
				l.skipLine()
			}
		default:
			return
		}
	}
}

func (l *lexer) next() token {
	l.skipBlanks()
	t := token{line: l.line, offset: l.at}
	switch c := l.peek(0); {
	case l.at >= len(l.source):
		t.kind = endOfFile
	case isLetter(c):
		t.kind, t.text = nameToken, l.word(t)
		if keywords[t.text] {
			t.kind = t.text
		}
	case isDigit(c) || c == '.' && isDigit(l.peek(1)):
		l.number(&t)
	case c == '"' || c == '\'':
		t.kind, t.text = stringToken, l.quoted(t)
	default:
		if text, ok := l.longText(t, "string"); ok {
			t.kind, t.text = stringToken, text
		} else {
			t.kind = l.symbol(t)
			t.text = t.kind
		}
	}
	return t
}

func (l *lexer) word(t token) string {
	for isLetter(l.peek(0)) || isDigit(l.peek(0)) {
		l.at++
	}
	if l.at-t.offset > maxName {
		l.fail(t, "this name or number is longer than %d characters", maxName)
	}
	return l.source[t.offset:l.at]
}

func (l *lexer) number(t *token) {
	for isDigit(l.peek(0)) || l.peek(0) == '.' {
		l.at++
	}
	if l.peek(0)|0x20 == 'e' && (l.peek(1) == '-' || l.peek(1) == '+') {
		l.at += 2
	}
	t.kind, t.text = numberToken, l.word(*t)
	var ok bool
	if t.value, ok = number.Parse(t.text); ok {
		return
	}
	if strings.Contains(t.text, "..") {
		l.fail(*t, "malformed number '%s': put a space between a number and '..'", t.text)
	}
	l.fail(*t, "malformed number '%s'", t.text)
}

var longSymbols = []string{"...", "..", "==", "~=", "<=", ">=", "::"}

func (l *lexer) symbol(t token) string {
	rest := l.source[l.at:]
	if hint := foreignSymbol(rest); hint != "" {
		l.fail(t, "%s", hint)
	}
	for _, symbol := range longSymbols {
		if strings.HasPrefix(rest, symbol) {
			l.at += len(symbol)
			return symbol
		}
	}
	if !strings.ContainsAny(rest[:1], "+-*/%^#<>=(){}[];:,.") {
		l.fail(t, "%s", strayCharacter(rest))
	}
	l.at++
	return rest[:1]
}
