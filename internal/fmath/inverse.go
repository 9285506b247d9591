package fmath

import "math"

const slopeSteps = 64

// arctangents holds atan(i/slopeSteps). Each is the one before and the angle between them.
var arctangents = func() (table [slopeSteps + 1]wide) {
	for i := 1; i <= slopeSteps; i++ {
		between := wide{slopeSteps, 0}.over(wide{float64(slopeSteps*slopeSteps + i*(i-1)), 0})
		table[i] = table[i-1].plus(oddSeries(between, -1))
	}
	return table
}()

// arctangent takes a slope from 0 to 1.
func arctangent(slope wide) wide {
	step := nearest(mul(slope.high, slopeSteps))
	if step < 4 { // the rounding of rest would show beside so small an angle
		step = 0
	} else {
		known := mul(step, 1.0/slopeSteps)
		slope = wide{(slope.high - known + slope.low) / (1 + mul(slope.high, known)), 0}
	}
	z := mul(slope.high, slope.high)
	slope.low += mul(mul(slope.high, z), polynomial(z, -1.0/3, 1.0/5, -1.0/7, 1.0/9, -1.0/11, 1.0/13))
	return arctangents[int(step)].plus(slope)
}

// angle is that of (x, y), or of (-x, y) if left. Neither is negative, and one is above 0.
func angle(y, x wide, left bool) float64 {
	var a wide
	if y.high > x.high {
		a = quarterTurn.minus(arctangent(x.over(y)))
	} else {
		a = arctangent(y.over(x))
	}
	if left {
		a = quarterTurn.minus(a).plus(quarterTurn)
	}
	return a.high
}

// Atan2 is the angle of (x, y), from -Pi to Pi.
func Atan2(y, x float64) float64 {
	across, up := math.Abs(x), math.Abs(y)
	switch size := across + up; {
	case math.IsNaN(size):
		return math.NaN()
	case size == 0:
		across = 1
	case math.IsInf(x, 0) || math.IsInf(y, 0):
		across, up = oneIfInfinite(x), oneIfInfinite(y)
	case x > 0 && up < mul(x, tiny):
		return y / x
	case size < 0x1p-500 || size > 0x1p500:
		across, up, _ = scaled(across, up)
	}
	return math.Copysign(angle(wide{up, 0}, wide{across, 0}, math.Signbit(x)), y)
}

func oneIfInfinite(x float64) float64 {
	if math.IsInf(x, 0) {
		return 1
	}
	return 0
}

// Atan is the angle whose tangent is x.
func Atan(x float64) float64 { return Atan2(x, 1) }

// otherSide is the third side of a right triangle that has sides of x and, at the longest, 1.
func otherSide(x float64) wide { return sum(1, -x).times(sum(1, x)).sqrt() }

// Asin is the angle whose sine is x.
func Asin(x float64) float64 {
	switch size := math.Abs(x); {
	case size < tiny:
		return x
	case size <= 1:
		return math.Copysign(angle(wide{size, 0}, otherSide(x), false), x)
	}
	return math.NaN()
}

// Acos is the angle whose cosine is x.
func Acos(x float64) float64 {
	if size := math.Abs(x); size <= 1 {
		return angle(otherSide(x), wide{size, 0}, x < 0)
	}
	return math.NaN()
}
