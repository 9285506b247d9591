package lua

import (
	"strings"

	glua "github.com/yuin/gopher-lua"

	"duskward/internal/lua/number"
	"duskward/internal/lua/pattern"
)

const (
	matchCost        = 8
	stepsPerUnit     = 2
	maxCachedPattern = 128 // bytes
	maxCached        = 64
	// maxReplaces bounds gsub inside gsub: their half-built results are not in the memory estimate.
	maxReplaces = 50
)

// matcher costs the same whether the pattern is cached or not, as a resumed run has no cache.
func (s *State) matcher(subject, text string) pattern.Matcher {
	s.spend(matchCost + len(text))
	p := s.patterns[text]
	if p == nil {
		var err error
		if p, err = pattern.Compile(text); err != nil {
			s.fail("%v", err)
		}
		if s.patterns == nil || len(s.patterns) == maxCached {
			s.patterns = map[string]*pattern.Pattern{}
		}
		if len(text) <= maxCachedPattern {
			s.patterns[text] = p
		}
	}
	return pattern.Matcher{Pattern: p, Subject: subject, Spend: func(steps int) { s.spend(1 + steps/stepsPerUnit) }}
}

// captures are those of the last match, or the whole of it if the pattern has none.
func captures(m *pattern.Matcher, whole pattern.Span) []pattern.Span {
	if spans := m.Captures(); len(spans) > 0 {
		return spans
	}
	return []pattern.Span{whole}
}

func (s *State) capture(subject string, span pattern.Span) glua.LValue {
	if span.End < 0 {
		return boxInt(span.Start + 1)
	}
	return s.substring(subject[span.Start:span.End])
}

func (s *State) giveCaptures(subject string, spans []pattern.Span) int {
	for _, span := range spans {
		s.l.Push(s.capture(subject, span))
	}
	return len(spans)
}

func (s *State) searchArgs() (subject, text string, from int) {
	subject, text = s.stringArg(1), s.stringArg(2)
	return subject, text, min(max(fromStart(s.optionalInt(3, 1), subject)-1, 0), len(subject))
}

func (s *State) find() int {
	subject, text, from := s.searchArgs()
	s.spend(len(text) / scannedPerUnit)
	if glua.LVAsBool(s.l.Get(4)) || !strings.ContainsAny(text, "^$*+?.([%-") {
		at := s.search(subject, text, from)
		if at < 0 {
			return s.give(glua.LNil)
		}
		return s.give(boxInt(at+1), boxInt(at+len(text)))
	}
	m := s.matcher(subject, text)
	whole, found := m.Find(from)
	if !found {
		return s.give(glua.LNil)
	}
	return s.give(boxInt(whole.Start+1), boxInt(whole.End)) + s.giveCaptures(subject, m.Captures())
}

// search finds plain text. It looks for the start and pays to compare the rest, because
// strings.Index can take quadratic time over a long text that nearly matches in many places.
func (s *State) search(subject, text string, from int) int {
	start := text[:min(len(text), 32)]
	for {
		at := strings.Index(subject[from:], start)
		if at < 0 {
			s.spend((len(subject) - from) / scannedPerUnit)
			return -1
		}
		s.spend(at / scannedPerUnit)
		if strings.HasPrefix(subject[from+at:], text) {
			return from + at
		}
		s.spend(1 + len(text)/(4*bytesPerUnit))
		from += at + 1
	}
}

func (s *State) match() int {
	subject, text, from := s.searchArgs()
	m := s.matcher(subject, text)
	whole, found := m.Find(from)
	if !found {
		return s.give(glua.LNil)
	}
	return s.giveCaptures(subject, captures(&m, whole))
}

func (s *State) gmatch() int {
	subject, text := s.stringValueArg(1), s.stringValueArg(2)
	s.spend(2 * closureCost)
	s.grow(closureSize + (matchesKept+1)*upvalueSize)
	return s.give(s.newMatches(subject, text))
}

// An iterator keeps its subject, pattern and position in upvalues, where Memory and Snapshot find them.
// One more tells it from other Go functions.
const matchesKept = 3

func (s *State) newMatches(subject, text glua.LValue) *glua.LFunction {
	return s.l.NewClosure(s.matches.GFunction, subject, text, boxInt(0), s.matches)
}

func (s *State) isMatches(fn *glua.LFunction) bool {
	return fn.IsG && len(fn.Upvalues) > matchesKept && fn.Upvalues[matchesKept].Value() == glua.LValue(s.matches)
}

func (s *State) nextMatch() int {
	kept := s.thread.Frame.Fn.Upvalues
	subject, text := kept[0].Value().String(), kept[1].Value().String()
	if strings.HasPrefix(text, "^") { // no anchor here, in Lua 5.1
		text = "%" + text
	}
	m := s.matcher(subject, text)
	whole, found := m.Find(max(number.Int(float64(kept[2].Value().(glua.LNumber))), 0))
	if !found {
		return 0
	}
	s.willAssign(kept[2])
	kept[2].SetValue(boxInt(max(whole.End, whole.Start+1)))
	return s.giveCaptures(subject, captures(&m, whole))
}

func (s *State) gsub() int {
	subject, replacement := s.stringArg(1), s.l.Get(3)
	m := s.matcher(subject, s.stringArg(2))
	if t := replacement.Type(); !isText(replacement) && t != glua.LTTable && t != glua.LTFunction {
		s.badArgument(3, "string/function/table expected")
	}
	limit := s.optionalInt(4, len(subject)+1)
	if s.replaces == maxReplaces {
		s.fail(stackOverflow)
	}
	s.replaces++
	defer func() { s.replaces-- }()

	var text []byte
	count, copied := 0, 0
	for from := 0; count < limit && (count == 0 || !m.Pattern.Anchored); count++ {
		whole, found := m.Find(from)
		if !found {
			break
		}
		text = s.appendString(text, subject[copied:whole.Start])
		text = s.replace(text, &m, whole, replacement)
		copied, from = whole.End, max(whole.End, whole.Start+1)
	}
	return s.give(s.newString(s.appendString(text, subject[copied:])), boxInt(count))
}

func (s *State) replace(text []byte, m *pattern.Matcher, whole pattern.Span, replacement glua.LValue) []byte {
	var value glua.LValue
	switch spans := captures(m, whole); replacement.Type() {
	case glua.LTTable:
		s.spend(callCost)
		value = s.index(replacement, s.capture(m.Subject, spans[0]))
	case glua.LTFunction:
		s.spend(callCost)
		s.l.Push(replacement)
		s.l.Call(s.giveCaptures(m.Subject, spans), 1)
		value = s.l.Get(-1)
		s.l.Pop(1)
	default:
		template, _ := toText(replacement)
		return s.expand(text, template, m.Subject, whole, spans)
	}
	if !glua.LVAsBool(value) {
		return s.appendString(text, m.Subject[whole.Start:whole.End])
	}
	if !isText(value) {
		s.fail("invalid replacement value (a %s)", value.Type())
	}
	return s.appendText(text, value)
}

// expand appends a replacement string, with captures in place of %0 to %9.
func (s *State) expand(text []byte, template, subject string, whole pattern.Span, spans []pattern.Span) []byte {
	for {
		s.spend(1)
		literal, rest, found := strings.Cut(template, "%")
		text = s.appendString(text, literal)
		if !found {
			return text
		}
		if rest == "" {
			rest = "\x00" // what C finds there
		}
		switch c := rest[0]; {
		case c < '0' || c > '9':
			text = append(text, c)
		case c == '0':
			text = s.appendString(text, subject[whole.Start:whole.End])
		case int(c-'0') > len(spans):
			s.fail("invalid capture index")
		default:
			text = s.appendText(text, s.capture(subject, spans[c-'1']))
		}
		template = rest[1:]
	}
}
