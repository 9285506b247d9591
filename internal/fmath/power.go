package fmath

import "math"

const (
	logSteps = 128 // in 1
	expSteps = 64  // in a doubling
	// maxExponent is past where e^x overflows and e^-x is 0.
	maxExponent = 750
)

var (
	ln2    = wide{math.Ln2, math.Ln2 - 0x1.62e42fefa39efp-1}
	log10e = wide{math.Log10E, math.Log10E - 0x1.bcb7b1526e50ep-2}
)

// logarithms holds log(i/logSteps) from 3/4 to 3/2. Neighbours differ by 2 atanh(1/(2i-1)).
var logarithms = func() (table [logSteps*3/2 + 1]wide) {
	gap := func(i int) wide { return oddSeries(one.over(wide{float64(2*i - 1), 0}), 1).times(wide{2, 0}) }
	for i := logSteps + 1; i < len(table); i++ {
		table[i] = table[i-1].plus(gap(i))
	}
	for i := logSteps; i > logSteps*3/4; i-- {
		table[i-1] = table[i].minus(gap(i))
	}
	return table
}()

// powersOfTwo holds 2^(i/expSteps).
var powersOfTwo = func() (table [expSteps]wide) {
	root := wide{2, 0}
	for n := 1; n < expSteps; n *= 2 {
		root = root.sqrt()
	}
	table[0] = one
	for i := 1; i < expSteps; i++ {
		table[i] = table[i-1].times(root)
	}
	return table
}()

// log takes a finite x above 0.
func log(x float64) wide {
	m, twos := math.Frexp(x)
	if m < 0.75 {
		m, twos = mul(m, 2), twos-1
	}
	step := nearest(mul(m, logSteps))
	known := mul(step, 1.0/logSteps)
	// log(m/known) is 2 atanh(s/2).
	s := wide{mul(m-known, 2), 0}.over(sum(m, known))
	z := mul(s.high, s.high)
	s.low += mul(mul(s.high, z), polynomial(z, 1.0/12, 1.0/80, 1.0/448, 1.0/2304))
	return ln2.times(wide{float64(twos), 0}).plus(logarithms[int(step)]).plus(s)
}

// exp gives e^x as a number near 1 and a power of two. The size of x is at most maxExponent.
func exp(x wide) (m wide, twos int) {
	steps := nearest(mul(x.high, expSteps/math.Ln2))
	r := x.minus(ln2.times(wide{mul(steps, 1.0/expSteps), 0}))
	tail := polynomial(r.high, 1.0/2, 1.0/6, 1.0/24, 1.0/120, 1.0/720, 1.0/5040)
	m = one.plus(wide{r.high, r.low + mul(r.high, r.low+mul(r.high, tail))})
	step := int(steps) & (expSteps - 1)
	return m.times(powersOfTwo[step]), (int(steps) - step) / expSteps
}

// roundedExp is e^x times 2^twos.
func roundedExp(x wide, twos int) float64 {
	switch {
	case x.high > maxExponent:
		return math.Inf(1)
	case x.high < -maxExponent:
		return 0
	}
	m, more := exp(x)
	return math.Ldexp(m.high, twos+more)
}

// Exp is e to the power x.
func Exp(x float64) float64 {
	if math.IsNaN(x) {
		return math.NaN()
	}
	return roundedExp(wide{x, 0}, 0)
}

// Log is the natural logarithm.
func Log(x float64) float64 {
	switch {
	case x == 0:
		return math.Inf(-1)
	case math.IsInf(x, 1):
		return x
	case x > 0:
		return log(x).high
	}
	return math.NaN()
}

// Log10 is exact for powers of ten, so it can count digits.
func Log10(x float64) float64 {
	if x > 0 && x <= math.MaxFloat64 {
		return log(x).times(log10e).high
	}
	return Log(x)
}

// Pow is x to the power y. It is exact wherever a float64 can be, and all but always the nearest.
func Pow(x, y float64) float64 {
	whole := y == math.Floor(y)
	switch {
	case y == 0 || x == 1:
		return 1
	case math.IsNaN(x) || math.IsNaN(y) || x < 0 && !whole && !math.IsInf(x, 0):
		return math.NaN()
	case y == 2:
		return mul(x, x)
	case math.Signbit(x) && whole && math.Abs(y) < 1<<53 && int64(y)&1 == 1:
		return -power(-x, y)
	}
	return power(math.Abs(x), y)
}

// power takes an x that is not negative.
func power(x, y float64) float64 {
	switch {
	case y == 0.5:
		return math.Sqrt(x)
	case x == 1:
		return 1
	case x == 0 || math.IsInf(x, 1) || math.Abs(y) > 1<<64:
		if (x > 1) == (y > 0) {
			return math.Inf(1)
		}
		return 0
	case y > 0 && y <= 64 && y == math.Floor(y):
		return wholePower(x, int(y))
	}
	return roundedExp(log(x).times(wide{y, 0}), 0)
}

// wholePower settles results that lie halfway between two numbers, such as 10^23, as a literal does.
func wholePower(x float64, n int) float64 {
	m, twos := math.Frexp(x)
	result, square := one, wide{m, 0}
	for left := n; left > 0; left /= 2 {
		if left%2 == 1 {
			result = result.times(square)
		}
		square = square.times(square)
	}
	return math.Ldexp(result.high, twos*n)
}

// oneSided is where e^-x no longer shows beside e^x.
const oneSided = 22

// halves gives e^x/2 and e^-x/2, for x up to oneSided.
func halves(x float64) (rising, falling wide) {
	m, twos := exp(wide{x, 0})
	rising = m.times(wide{math.Ldexp(0.5, twos), 0})
	return rising, wide{0.25, 0}.over(rising)
}

// Sinh is the hyperbolic sine.
func Sinh(x float64) float64 {
	switch size := math.Abs(x); {
	case size < tiny:
		return x
	case size < oneSided:
		rising, falling := halves(size)
		return math.Copysign(rising.minus(falling).high, x)
	case size >= oneSided:
		return math.Copysign(Cosh(x), x)
	}
	return math.NaN()
}

// Cosh is the hyperbolic cosine.
func Cosh(x float64) float64 {
	switch size := math.Abs(x); {
	case size < oneSided:
		rising, falling := halves(size)
		return rising.plus(falling).high
	case size >= oneSided:
		return roundedExp(wide{size, 0}, -1)
	}
	return math.NaN()
}

// Tanh is the hyperbolic tangent.
func Tanh(x float64) float64 {
	switch size := math.Abs(x); {
	case size < tiny:
		return x
	case size < oneSided:
		rising, falling := halves(size)
		return math.Copysign(rising.minus(falling).over(rising.plus(falling)).high, x)
	case size >= oneSided:
		return math.Copysign(1, x)
	}
	return math.NaN()
}
