package pattern

import "strings"

// stepsPerReport is how many steps may pass between two calls of Spend.
const stepsPerReport = 2048

const noMatch = -1

// Span is a part of the subject. A position capture has an End of -1.
type Span struct{ Start, End int }

// Matcher matches one pattern against one subject.
type Matcher struct {
	Pattern *Pattern
	Subject string
	// Spend is told of the steps taken, as they are taken. It stops a match by panicking.
	Spend func(steps int)

	steps    int
	captures [maxCaptures]Span
}

// Find returns the first match that starts at from or, unless the pattern is anchored, later.
func (m *Matcher) Find(from int) (match Span, found bool) {
	for start := from; start <= len(m.Subject) && !found; start++ {
		match = Span{start, m.match(m.Pattern.items, start)}
		found = match.End != noMatch
		if m.Pattern.Anchored {
			break
		}
	}
	m.report()
	return match, found
}

// Captures returns those of the last match. The next Find overwrites them.
func (m *Matcher) Captures() []Span { return m.captures[:m.Pattern.captures] }

func (m *Matcher) step(count int) {
	m.steps += count
	if m.steps >= stepsPerReport {
		m.report()
	}
}

func (m *Matcher) report() {
	steps := m.steps
	m.steps = 0
	m.Spend(steps)
}

func (m *Matcher) accepts(it *item, at int) bool {
	return at < len(m.Subject) && it.set.has(m.Subject[at])
}

// match returns where items end if they match at the given place. Every match passes every
// item in order, so backtracking never has to undo a capture.
func (m *Matcher) match(items []item, at int) int {
	for i := 0; i < len(items) && at != noMatch; i++ {
		m.step(1)
		switch it, rest := &items[i], items[i+1:]; it.kind {
		case once:
			if !m.accepts(it, at) {
				return noMatch
			}
			at++
		case optional:
			if m.accepts(it, at) {
				if end := m.match(rest, at+1); end != noMatch {
					return end
				}
			}
		case longest:
			return m.longest(it, rest, at)
		case shortest:
			return m.shortest(it, rest, at)
		case opening, position:
			m.captures[it.capture] = Span{at, -1}
		case closing:
			m.captures[it.capture].End = at
		case again:
			at = m.again(m.captures[it.capture], at)
		case balanced:
			at = m.balanced(it, at)
		case frontier:
			if it.set.has(m.byteAt(at-1)) || !it.set.has(m.byteAt(at)) {
				return noMatch
			}
		case atEnd:
			if at != len(m.Subject) {
				return noMatch
			}
		}
	}
	return at
}

// byteAt treats the subject as having a zero byte beyond each end.
func (m *Matcher) byteAt(at int) byte {
	if at < 0 || at >= len(m.Subject) {
		return 0
	}
	return m.Subject[at]
}

func (m *Matcher) longest(it *item, rest []item, at int) int {
	far := at
	for m.accepts(it, far) {
		far++
	}
	m.step((far - at) / 2)
	for ; far >= at; far-- {
		if end := m.match(rest, far); end != noMatch {
			return end
		}
	}
	return noMatch
}

func (m *Matcher) shortest(it *item, rest []item, at int) int {
	for ; ; at++ {
		if end := m.match(rest, at); end != noMatch || !m.accepts(it, at) {
			return end
		}
	}
}

func (m *Matcher) again(capture Span, at int) int {
	if capture.End < 0 {
		return noMatch
	}
	text := m.Subject[capture.Start:capture.End]
	m.step(len(text) / 16)
	if !strings.HasPrefix(m.Subject[at:], text) {
		return noMatch
	}
	return at + len(text)
}

func (m *Matcher) balanced(it *item, at int) int {
	if at >= len(m.Subject) || m.Subject[at] != it.open {
		return noMatch
	}
	for depth := 1; at+1 < len(m.Subject); {
		at++
		m.step(1)
		switch m.Subject[at] {
		case it.close:
			depth--
			if depth == 0 {
				return at + 1
			}
		case it.open:
			depth++
		}
	}
	return noMatch
}
