// Package fmath has the functions of package math whose results vary by processor, written to give
// the same bits everywhere. They are within an ulp of the truth, and special cases are as in C.
//
// Go may fuse a product and a sum into one step with one rounding, unless the product is converted
// with float64(). So every product here goes through mul. Of package math, only exact functions
// are used: Sqrt, Abs, Floor, Mod, Frexp, Ldexp and their like are safe anywhere.
package fmath

import "math"

func mul(a, b float64) float64 { return float64(a * b) }

// nearest rounds a number below 2^51 to a whole one: the sum has no room for a fraction.
func nearest(x float64) float64 { return float64(x+0x1.8p52) - 0x1.8p52 }

// polynomial has its coefficients from the constant upwards.
func polynomial(x float64, coefficients ...float64) (y float64) {
	for i := len(coefficients) - 1; i >= 0; i-- {
		y = mul(y, x) + coefficients[i]
	}
	return y
}

// wide is a number with twice the digits: the sum of its halves, of which high is the nearest float64.
// Its operations need sizes from about 1e-290 to 1e290.
type wide struct{ high, low float64 }

var one = wide{1, 0}

// sum is exact.
func sum(a, b float64) wide {
	high := a + b
	fromB := high - a
	return wide{high, (a - (high - fromB)) + (b - fromB)}
}

// corrected is sum for a correction that is smaller than a.
func corrected(a, correction float64) wide {
	high := a + correction
	return wide{high, correction - (high - a)}
}

// split gives two parts of 26 bits, whose products are exact.
func split(x float64) (high, low float64) {
	scaled := mul(x, 1<<27+1)
	high = scaled - (scaled - x)
	return high, x - high
}

// product is exact.
func product(a, b float64) wide {
	high := mul(a, b)
	a1, a2 := split(a)
	b1, b2 := split(b)
	return wide{high, mul(a1, b1) - high + mul(a1, b2) + mul(a2, b1) + mul(a2, b2)}
}

func (a wide) negated() wide { return wide{-a.high, -a.low} }

func (a wide) plus(b wide) wide {
	s := sum(a.high, b.high)
	return corrected(s.high, s.low+a.low+b.low)
}

func (a wide) minus(b wide) wide { return a.plus(b.negated()) }

func (a wide) times(b wide) wide {
	p := product(a.high, b.high)
	return corrected(p.high, p.low+mul(a.high, b.low)+mul(a.low, b.high))
}

func (a wide) over(b wide) wide {
	q := a.high / b.high
	p := product(q, b.high)
	return corrected(q, (a.high-p.high-p.low+a.low-mul(q, b.low))/b.high)
}

func (a wide) sqrt() wide {
	if a.high == 0 {
		return wide{}
	}
	root := math.Sqrt(a.high)
	return corrected(root, a.minus(product(root, root)).high/(root+root))
}

// oddSeries is x + sign*x^3/3 + x^5/5 + sign*x^7/7..., for x up to 1/64: atanh, or with -1 atan.
func oddSeries(x wide, sign float64) (total wide) {
	ratio := x.times(x).times(wide{sign, 0})
	for n := 1.0; n < 20; n += 2 {
		total = total.plus(x.over(wide{n, 0}))
		x = x.times(ratio)
	}
	return total
}

// Hypot is the length of the vector (x, y).
func Hypot(x, y float64) float64 {
	if square := mul(x, x) + mul(y, y); square > 0x1p-900 && square < 0x1p900 {
		return math.Sqrt(square)
	}
	switch {
	case math.IsInf(x, 0) || math.IsInf(y, 0):
		return math.Inf(1)
	case math.IsNaN(x) || math.IsNaN(y):
		return math.NaN()
	}
	x, y, exponent := scaled(x, y)
	return math.Ldexp(math.Sqrt(mul(x, x)+mul(y, y)), exponent)
}

// scaled divides x and y by the power of two that brings the larger near to 1.
func scaled(x, y float64) (_, _ float64, exponent int) {
	_, exponent = math.Frexp(max(math.Abs(x), math.Abs(y)))
	return math.Ldexp(x, -exponent), math.Ldexp(y, -exponent), exponent
}
