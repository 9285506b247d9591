package pattern

import "strings"

// set is a set of bytes.
type set [4]uint64

func (s *set) has(c byte) bool { return s[c>>6]&(1<<(c&63)) != 0 }

func (s *set) addRange(low, high byte) {
	for i := range s {
		if from, to := max(int(low)-64*i, 0), min(int(high)-64*i, 63); from <= to {
			s[i] |= (1<<(to-from+1) - 1) << from
		}
	}
}

func (s *set) add(other set) {
	for i := range s {
		s[i] |= other[i]
	}
}

func (s set) inverse() set { return set{^s[0], ^s[1], ^s[2], ^s[3]} }

func only(c byte) (s set) {
	s[c>>6] = 1 << (c & 63)
	return s
}

// escapes holds what each byte stands for after a %: a class of ASCII characters, or itself.
var escapes = func() (sets [256]set) {
	for c := range sets {
		sets[c] = only(byte(c))
	}
	for letter, ranges := range map[byte]string{
		'a': "azAZ", 'c': "\x00\x1f\x7f\x7f", 'd': "09", 'l': "az", 'p': "!/:@[`{~",
		's': "\t\r  ", 'u': "AZ", 'w': "azAZ09", 'x': "09afAF", 'z': "\x00\x00",
	} {
		var s set
		for i := 0; i < len(ranges); i += 2 {
			s.addRange(ranges[i], ranges[i+1])
		}
		sets[letter], sets[letter-'a'+'A'] = s, s.inverse()
	}
	return sets
}()

// readClass reads one character class from the start of text, and returns the rest.
func readClass(text string) (set, string, error) {
	switch text[0] {
	case '.':
		return set{}.inverse(), text[1:], nil
	case '[':
		return readBrackets(text[1:])
	case '%':
		if len(text) == 1 {
			return set{}, "", errTrailingEscape
		}
		return escapes[text[1]], text[2:], nil
	}
	return only(text[0]), text[1:], nil
}

func readBrackets(text string) (s set, rest string, err error) {
	text, negated := strings.CutPrefix(text, "^")
	end := 0
	for end < len(text) && (end == 0 || text[end] != ']') { // a ] that comes first is a member
		if text[end] == '%' {
			end++
		}
		end++
	}
	if end >= len(text) {
		return s, "", errOpenBracket
	}
	for i := 0; i < end; i++ {
		switch {
		case text[i] == '%':
			i++
			s.add(escapes[text[i]])
		case i+2 < end && text[i+1] == '-':
			s.addRange(text[i], text[i+2])
			i += 2
		default:
			s.add(only(text[i]))
		}
	}
	if negated {
		s = s.inverse()
	}
	return s, text[end+1:], nil
}
