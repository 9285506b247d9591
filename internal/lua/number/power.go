package number

import "math"

// Pow is x to the power y, rounded to the nearest number as C's pow is. Go's can be several
// last digits out, which shows in a formula such as math.floor(100 * level ^ 1.5).
func Pow(x, y float64) float64 {
	if y == 2 {
		return x * x
	}
	rough, base := math.Pow(x, y), math.Abs(x)
	if y == 0.5 || !moderate(base) || !moderate(math.Abs(rough)) || base == 1 {
		return rough
	}
	if y > 0 && y <= 1024 && y == math.Trunc(y) {
		return math.Copysign(wholePower(base, int(y)), rough)
	}
	// One step of Newton's method doubles the digits of the logarithm.
	guess := math.Log(base)
	back := exp(wide{guess, 0})
	log := sum(guess, (base-back.high-back.low)/back.high)
	return math.Copysign(exp(log.times(wide{y, 0})).high, rough)
}

// moderate numbers leave room for the low half of a wide one.
func moderate(x float64) bool { return x > 1e-280 && x < 1e305 }

// Log10 is exact for powers of ten, which scripts rely on to count digits.
func Log10(x float64) float64 {
	log := math.Log10(x)
	if whole := math.Round(log); math.Abs(whole) <= 300 && math.Pow10(int(whole)) == x {
		return whole
	}
	return log
}

// wide is a number with twice the digits: the sum of its halves.
type wide struct{ high, low float64 }

var ln2 = wide{math.Ln2, 2.3190468138462996e-17}

func sum(a, b float64) wide {
	high := a + b
	fromB := high - a
	return wide{high, (a - (high - fromB)) + (b - fromB)}
}

func (a wide) plus(b wide) wide {
	s := sum(a.high, b.high)
	return sum(s.high, s.low+a.low+b.low)
}

func (a wide) times(b wide) wide {
	high := float64(a.high * b.high)
	return sum(high, math.FMA(a.high, b.high, -high)+float64(a.high*b.low)+float64(a.low*b.high))
}

func wholePower(x float64, n int) float64 {
	result := wide{1, 0}
	for square := (wide{x, 0}); n > 0; square, n = square.times(square), n/2 {
		if n%2 == 1 {
			result = result.times(square)
		}
	}
	return result.high
}

// exp sums the series for a small part of x, then squares and scales that back up.
func exp(x wide) wide {
	const halvings, terms = 5, 10
	twos := math.Round(x.high / math.Ln2)
	small := x.plus(ln2.times(wide{-twos, 0})).times(wide{1.0 / (1 << halvings), 0})
	// The series times terms!, whose coefficients are whole numbers.
	result, factorial := wide{1, 0}, 1.0
	for n := terms; n > 0; n-- {
		factorial *= float64(n)
		result = result.times(small).plus(wide{factorial, 0})
	}
	inverse := 1 / factorial
	result = result.times(wide{inverse, math.FMA(-inverse, factorial, 1) / factorial})
	for range halvings {
		result = result.times(result)
	}
	return wide{math.Ldexp(result.high, int(twos)), math.Ldexp(result.low, int(twos))}
}
