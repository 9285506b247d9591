package syntax

import "strings"

// longText reads [[text]] or [==[text]==], if one starts here.
func (l *lexer) longText(start token, what string) (string, bool) {
	if l.peek(0) != '[' {
		return "", false
	}
	level := 0
	for l.peek(1+level) == '=' {
		level++
	}
	if l.peek(1+level) != '[' {
		return "", false
	}
	l.at += level + 2
	closer := "]" + strings.Repeat("=", level) + "]"
	length := strings.Index(l.source[l.at:], closer)
	if length < 0 {
		l.fail(start, "this long %s is never closed: end it with %.40s", what, closer)
	}
	end := l.at + length
	if isNewline(l.peek(0)) {
		l.newline()
	}
	text := make([]byte, 0, length)
	for l.at < end {
		if c := l.peek(0); isNewline(c) {
			l.newline()
			text = append(text, '\n')
		} else {
			l.at++
			text = append(text, c)
		}
	}
	l.at += len(closer)
	return string(text), true
}

func (l *lexer) quoted(start token) string {
	quote := l.peek(0)
	l.at++
	var text []byte
	for {
		c := l.peek(0)
		if l.at >= len(l.source) || isNewline(c) {
			if strings.ContainsAny(string(text), curlyQuotes) {
				l.fail(start, "unfinished string: end it with a straight %c, not a curly quote", quote)
			}
			l.fail(start, "unfinished string: end it with %c on the same line", quote)
		}
		l.at++
		switch c {
		case quote:
			return string(text)
		case '\\':
			text = append(text, l.escape(start))
		default:
			text = append(text, c)
		}
	}
}

// escape reads what follows a backslash.
func (l *lexer) escape(start token) byte {
	c := l.peek(0)
	if isNewline(c) {
		l.newline()
		return '\n'
	}
	if isDigit(c) {
		code := 0
		for n := 0; n < 3 && isDigit(l.peek(0)); n++ {
			code = code*10 + int(l.peek(0)-'0')
			l.at++
		}
		if code > 255 {
			l.fail(start, "the escape \\%d is too large: a byte goes up to \\255", code)
		}
		return byte(code)
	}
	l.at++
	if i := strings.IndexByte("abfnrtv", c); i >= 0 {
		return "\a\b\f\n\r\t\v"[i]
	}
	return c
}
