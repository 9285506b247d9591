package lua

import (
	"strings"

	"duskward/internal/lua/number"
)

const directiveCost = 10

func (s *State) format() int {
	var text []byte
	rest := s.stringArg(1)
	for n := 2; ; {
		literal, after, found := strings.Cut(rest, "%")
		text = s.appendString(text, literal)
		if !found {
			return s.give(s.newString(text))
		}
		s.spend(1)
		if strings.HasPrefix(after, "%") {
			text, rest = append(text, '%'), after[1:]
			continue
		}
		if n > s.l.GetTop() {
			s.badArgument(n, "no value")
		}
		d, after, err := number.ReadDirective(after)
		if err != nil {
			s.fail("%v", err)
		}
		before := len(text)
		text, rest = s.formatArg(text, d, n), after
		if d.Verb != 's' {
			s.spend((len(text) - before) / 4)
		}
		s.spend(directiveCost)
		n++
	}
}

func (s *State) formatArg(text []byte, d number.Directive, n int) []byte {
	switch d.Verb {
	case 's':
		arg := s.stringArg(n)
		if d.Precision >= 0 {
			arg = arg[:min(d.Precision, len(arg))]
		}
		s.spend(len(arg) / bytesPerUnit)
		return d.Pad(text, arg)
	case 'c':
		return d.Pad(text, string([]byte{byte(s.intArg(n))}))
	case 'q':
		return append(append(append(text, '"'), quoter.Replace(s.stringArg(n))...), '"')
	}
	x := s.numberArg(n)
	s.spend(d.Work(x))
	return d.Append(text, x)
}

var quoter = strings.NewReplacer(`"`, `\"`, `\`, `\\`, "\n", "\\\n", "\r", `\r`, "\x00", `\000`)
