package lua

import (
	"math"

	"duskward/internal/fmath"
)

const (
	curveCost = 2 // of sin, log and their like
	degree    = math.Pi / 180
)

var mathLibrary = []function{
	mapping("abs", 0, math.Abs),
	mapping("acos", curveCost, fmath.Acos),
	mapping("asin", curveCost, fmath.Asin),
	mapping("atan", curveCost, fmath.Atan),
	{"atan2", func(s *State) int { return s.give(box(fmath.Atan2(s.numberArg(1), s.numberArg(2)))) }},
	mapping("ceil", 0, math.Ceil),
	mapping("cos", curveCost, fmath.Cos),
	mapping("cosh", curveCost, fmath.Cosh),
	mapping("deg", 0, func(x float64) float64 { return x / degree }),
	mapping("exp", curveCost, fmath.Exp),
	mapping("floor", 0, math.Floor),
	{"fmod", (*State).fmod},
	{"frexp", (*State).frexp},
	{"ldexp", func(s *State) int { return s.give(box(math.Ldexp(s.numberArg(1), s.intArg(2)))) }},
	mapping("log", curveCost, fmath.Log),
	mapping("log10", curveCost, fmath.Log10),
	extreme("max", func(x, best float64) bool { return x > best }),
	extreme("min", func(x, best float64) bool { return x < best }),
	{"mod", (*State).fmod},
	{"modf", (*State).modf},
	{"pow", func(s *State) int { return s.give(box(s.power(s.numberArg(1), s.numberArg(2)))) }},
	mapping("rad", 0, func(x float64) float64 { return x * degree }),
	{"random", (*State).random},
	{"randomseed", func(*State) int { return 0 }},
	mapping("sin", curveCost, fmath.Sin),
	mapping("sinh", curveCost, fmath.Sinh),
	mapping("sqrt", 0, math.Sqrt),
	mapping("tan", curveCost, fmath.Tan),
	mapping("tanh", curveCost, fmath.Tanh),
}

func mapping(name string, cost int, f func(float64) float64) function {
	return function{name, func(s *State) int {
		s.spend(cost)
		return s.give(box(f(s.numberArg(1))))
	}}
}

func extreme(name string, beats func(x, best float64) bool) function {
	return function{name, func(s *State) int {
		best := s.numberArg(1)
		s.spend(s.l.GetTop() / 2)
		for n := 2; n <= s.l.GetTop(); n++ {
			if x := s.numberArg(n); beats(x, best) {
				best = x
			}
		}
		return s.give(box(best))
	}}
}

func (s *State) fmod() int {
	x, y := s.numberArg(1), s.numberArg(2)
	_, high := math.Frexp(x)
	_, low := math.Frexp(y)
	s.spend(max(high-low, 0) / 2) // Go takes a step for each bit of the quotient
	return s.give(box(math.Mod(x, y)))
}

func (s *State) frexp() int {
	fraction, exponent := math.Frexp(s.numberArg(1))
	return s.give(box(fraction), boxInt(exponent))
}

func (s *State) modf() int {
	whole, fraction := math.Modf(s.numberArg(1))
	if math.IsInf(whole, 0) {
		fraction = math.Copysign(0, whole)
	}
	return s.give(box(whole), box(fraction))
}

func (s *State) random() int {
	r := 0.0
	if s.options.Random != nil {
		r = s.options.Random()
	}
	low, count := 1, s.l.GetTop()
	switch count {
	case 0:
		return s.give(box(r))
	case 1:
	case 2:
		low = s.intArg(1)
	default:
		s.fail("wrong number of arguments")
	}
	high := s.intArg(count)
	if low > high {
		s.badArgument(count, "interval is empty")
	}
	return s.give(boxInt(min(low+int(r*float64(high-low+1)), high)))
}
