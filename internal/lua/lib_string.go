package lua

import (
	"slices"
	"strings"

	glua "github.com/yuin/gopher-lua"
)

var stringLibrary = []function{
	{"byte", (*State).bytes},
	{"char", (*State).char},
	{"find", (*State).find},
	{"format", (*State).format},
	{"gfind", (*State).gmatch},
	{"gmatch", (*State).gmatch},
	{"gsub", (*State).gsub},
	{"len", func(s *State) int { return s.give(boxInt(len(s.stringArg(1)))) }},
	rewriting("lower", func(text []byte) { flipCase(text, 'A', 'Z') }),
	{"match", (*State).match},
	{"rep", (*State).rep},
	rewriting("reverse", slices.Reverse[[]byte]),
	{"sub", func(s *State) int {
		return s.give(s.substring(slice(s.stringArg(1), s.intArg(2), s.optionalInt(3, -1))))
	}},
	rewriting("upper", func(text []byte) { flipCase(text, 'a', 'z') }),
}

// fromStart turns a position that may count from the end into one that counts from 1.
func fromStart(at int, text string) int {
	if at < 0 {
		return max(at+len(text)+1, 0)
	}
	return at
}

func slice(text string, first, last int) string {
	first, last = max(fromStart(first, text), 1), min(fromStart(last, text), len(text))
	if first > last {
		return ""
	}
	return text[first-1 : last]
}

func (s *State) bytes() int {
	text, first := s.stringArg(1), s.optionalInt(2, 1)
	text = slice(text, first, s.optionalInt(3, first))
	if len(text) > maxResults {
		s.fail("string slice too long")
	}
	s.spend(len(text) / 2)
	for i := range len(text) {
		s.l.Push(smallNumbers[text[i]])
	}
	return len(text)
}

func (s *State) char() int {
	text := make([]byte, s.l.GetTop())
	s.spend(len(text) / 2)
	for i := range text {
		code := s.intArg(i + 1)
		if code < 0 || code > 255 {
			s.badArgument(i+1, "invalid value")
		}
		text[i] = byte(code)
	}
	return s.give(s.newString(text))
}

func rewriting(name string, rewrite func([]byte)) function {
	return function{name, func(s *State) int {
		text := []byte(s.stringArg(1))
		s.spend(len(text) / scannedPerUnit)
		rewrite(text)
		return s.give(s.newString(text))
	}}
}

func flipCase(text []byte, first, last byte) {
	for i, c := range text {
		if first <= c && c <= last {
			text[i] ^= 'a' - 'A'
		}
	}
}

func (s *State) rep() int {
	text, count := s.stringArg(1), min(max(s.intArg(2), 0), MaxString+1)
	s.payForString(int(min(int64(len(text))*int64(count), MaxString+1)))
	return s.give(glua.LString(strings.Repeat(text, count)))
}
