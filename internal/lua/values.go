package lua

import (
	"math"
	"strings"

	glua "github.com/yuin/gopher-lua"

	"duskward/internal/lua/number"
)

var smallNumbers = func() (numbers [1024]glua.LValue) {
	for i := range numbers {
		numbers[i] = glua.LNumber(i)
	}
	return numbers
}()

// box makes a value of x, without allocating for the commonest ones.
func box(x float64) glua.LValue {
	if x >= 0 && x < float64(len(smallNumbers)) && math.Float64bits(float64(int(x))) == math.Float64bits(x) {
		return smallNumbers[int(x)]
	}
	return glua.LNumber(x)
}

func boxInt(i int) glua.LValue { return box(float64(i)) }

func (s *State) toNumber(v glua.LValue) (float64, bool) {
	switch v := v.(type) {
	case glua.LNumber:
		return float64(v), true
	case glua.LString:
		s.spend(numeralCost + len(v)/2)
		x, ok := number.Parse(string(v))
		if ok {
			s.spend(number.ParseWork(string(v), x))
		}
		return x, ok
	}
	return 0, false
}

func isText(v glua.LValue) bool { return v.Type() == glua.LTString || v.Type() == glua.LTNumber }

func toText(v glua.LValue) (string, bool) {
	switch v := v.(type) {
	case glua.LString:
		return string(v), true
	case glua.LNumber:
		return number.Format(float64(v)), true
	}
	return "", false
}

func (s *State) checkString(length int) {
	if length > MaxString {
		s.fail("string too long: the limit is %d MiB", MaxString>>20)
	}
}

// appendString adds to a string that is being built, and pays for that.
func (s *State) appendString(text []byte, more string) []byte {
	s.checkString(len(text) + len(more))
	s.spend(len(more) / bytesPerUnit)
	return append(text, more...)
}

// appendText is appendString for a string or a number.
func (s *State) appendText(text []byte, v glua.LValue) []byte {
	if n, ok := v.(glua.LNumber); ok {
		s.spend(numeralCost)
		return number.Append(text, float64(n))
	}
	return s.appendString(text, string(v.(glua.LString)))
}

func (s *State) payForString(length int) {
	s.checkString(length)
	s.spend(stringCost + length/bytesPerUnit)
	s.grow(stringSize + length)
}

func (s *State) newString(text []byte) glua.LValue {
	s.payForString(len(text))
	return glua.LString(text)
}

// substring copies part, which would otherwise keep the whole string alive unseen.
func (s *State) substring(part string) glua.LValue {
	s.payForString(len(part))
	return glua.LString(strings.Clone(part))
}

// ToString is Lua's tostring. Tables and functions have no address, so that runs are repeatable.
// Inside a Call, an error in __tostring is raised; outside one, it gives the type's name.
func ToString(l *glua.LState, v glua.LValue) string {
	v = orNil(v)
	if p, ok := l.Context().(*stepper); ok {
		handler, _ := p.s.metamethod(v, "__tostring").(*glua.LFunction)
		if handler != nil && p.s.calls > 0 {
			v = p.s.callOne(handler, v)
		} else if handler != nil {
			if results, _ := p.s.Call(handler, v); len(results) > 0 {
				v = results[0]
			}
		}
	}
	return plainString(v)
}

func plainString(v glua.LValue) string {
	if text, ok := toText(v); ok {
		return text
	}
	if v.Type() == glua.LTBool {
		return v.String()
	}
	return v.Type().String()
}
