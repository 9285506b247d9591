package fmath

import (
	"math"
	"math/bits"
)

// Pi/2 in three parts. The first two have 33 bits, so their products with up to 2^20 are exact.
const (
	quarter1 = 0x1921fb544p-32
	quarter2 = 0x10b4611a6p-66
	quarter3 = math.Pi/2 - quarter1 - quarter2
)

var quarterTurn = wide{math.Pi / 2, math.Pi/2 - 0x1.921fb54442d18p0}

// twoOverPi is 2/Pi in binary, with the point after the first word.
var twoOverPi = [...]uint64{
	0x0000000000000000, 0xa2f9836e4e441529, 0xfc2757d1f534ddc0, 0xdb6295993c439041, 0xfe5163abdebbc561,
	0xb7246e3a424dd2e0, 0x06492eea09d1921c, 0xfe1deb1cb129a73e, 0xe88235f52ebb4484, 0xe99c7026b45f7e41,
	0x3991d639835339f4, 0x9c845f8bbdf9283b, 0x1ff897ffde05980f, 0xef2f118b5a0a6d1f, 0x6d367ecf27cb09b7,
	0x4f463f669e5fea2d, 0x7527bac7ebe5f17b, 0x3d0739f78a5292ea, 0x6bfb5fb11f8d5d08, 0x56033046fc7b6bab,
}

// tiny is where the second term of an odd series no longer shows.
const tiny = 0x1p-27

// reduce writes a finite x as some quarter turns and a rest of about Pi/4 at most.
func reduce(x float64) (quarters int, rest wide) {
	if math.Abs(x) >= 1<<20 {
		return reduceLarge(x)
	}
	n := nearest(mul(x, 2/math.Pi))
	rest = sum(x-mul(n, quarter1), -mul(n, quarter2))
	return int(n), corrected(rest.high, rest.low-mul(n, quarter3))
}

// reduceLarge multiplies by only those bits of 2/Pi that give less than whole turns.
func reduceLarge(x float64) (quarters int, rest wide) {
	fraction, exponent := math.Frexp(math.Abs(x))
	mantissa, first := uint64(mul(fraction, 1<<53)), exponent+9
	var words [3]uint64 // two bits of quarters, then their fraction
	var carry uint64
	for i := 2; i >= 0; i-- {
		at, shift := first/64+i, first%64
		high, low := bits.Mul64(mantissa, twoOverPi[at]<<shift|twoOverPi[at+1]>>(64-shift))
		words[i], carry = bits.Add64(low, carry, 0)
		carry += high
	}
	quarters = int((words[0] + 1<<61) >> 62)
	high, low := words[0]<<2|words[1]>>62, words[1]<<2|words[2]>>62
	rest = sum(mul(float64(int64(high)>>32), 0x1p-32), mul(float64(uint32(high)), 0x1p-64))
	rest = rest.plus(sum(mul(float64(low>>32), 0x1p-96), mul(float64(uint32(low)), 0x1p-128))).times(quarterTurn)
	if x < 0 {
		return -quarters, rest.negated()
	}
	return quarters, rest
}

// series gives the sine and cosine of up to Pi/4 by Taylor's series, each as a term and a correction.
// Terms are paired so that the processor can work on several at once.
func series(r wide) (sin, cos wide) {
	x := r.high
	z := mul(x, x)
	z2 := mul(z, z)
	z4 := mul(z2, z2)
	s := mul(z, 1.0/120) - 1.0/6 + mul(z2, mul(z, 1.0/362880)-1.0/5040) +
		mul(z4, mul(z, 1.0/6227020800)-1.0/39916800+mul(z2, mul(z, 1.0/355687428096000)-1.0/1307674368000))
	c := 1.0/24 - mul(z, 1.0/720) + mul(z2, 1.0/40320-mul(z, 1.0/3628800)) +
		mul(z4, 1.0/479001600-mul(z, 1.0/87178291200)+mul(z2, 1.0/20922789888000))
	cos = corrected(1, -mul(z, 0.5))
	cos.low += mul(z2, c) - mul(x, r.low)
	return wide{x, mul(mul(x, z), s) + mul(r.low, cos.high)}, cos
}

// Sincos is the sine and cosine of x radians.
func Sincos(x float64) (sin, cos float64) {
	switch size := math.Abs(x); {
	case size < tiny:
		return x, 1
	case !(size <= math.MaxFloat64):
		return math.NaN(), math.NaN()
	}
	quarters, rest := reduce(x)
	s, c := series(rest)
	// Without branches, which the angles of a crowd would make unpredictable.
	both := [2]uint64{math.Float64bits(s.high + s.low), math.Float64bits(c.high + c.low)}
	q := uint64(quarters)
	return math.Float64frombits(both[q&1] ^ q>>1<<63), math.Float64frombits(both[^q&1] ^ (q+1)>>1<<63)
}

// Sin is the sine of x radians.
func Sin(x float64) float64 {
	sin, _ := Sincos(x)
	return sin
}

// Cos is the cosine of x radians.
func Cos(x float64) float64 {
	_, cos := Sincos(x)
	return cos
}

// Tan is the tangent of x radians.
func Tan(x float64) float64 {
	switch size := math.Abs(x); {
	case size < tiny:
		return x
	case !(size <= math.MaxFloat64):
		return math.NaN()
	}
	quarters, rest := reduce(x)
	sin, cos := series(rest)
	sin, cos = corrected(sin.high, sin.low), corrected(cos.high, cos.low)
	if quarters&1 == 1 {
		return -cos.over(sin).high
	}
	return sin.over(cos).high
}
