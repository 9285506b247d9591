// Package number reads, writes and divides numbers as Lua 5.1 does.
package number

import (
	"errors"
	"math"
	"strconv"
	"strings"
)

const spaces = " \t\n\v\f\r"

// Append appends f as C's "%.14g" writes it. NaN has no sign, since that varies by processor.
func Append(dst []byte, f float64) []byte {
	switch {
	case f != 0 && math.Abs(f) < 1e14 && f == math.Trunc(f):
		return strconv.AppendInt(dst, int64(f), 10)
	case math.IsNaN(f):
		return append(dst, "nan"...)
	case math.IsInf(f, 1):
		return append(dst, "inf"...)
	case math.IsInf(f, -1):
		return append(dst, "-inf"...)
	}
	return strconv.AppendFloat(dst, f, 'g', 14, 64)
}

// Format is Append into a new string.
func Format(f float64) string {
	var buf [32]byte
	return string(Append(buf[:0], f))
}

// Parse reads a decimal or hexadecimal number, which spaces may surround.
func Parse(text string) (float64, bool) {
	text = strings.Trim(text, spaces)
	if strings.Contains(text, "_") { // a digit separator to Go only
		return 0, false
	}
	digits := strings.TrimLeft(text, "+-")
	if strings.EqualFold(digits, "nan") && len(text) <= 4 {
		return math.NaN(), true
	}
	hex := strings.HasPrefix(digits, "0x") || strings.HasPrefix(digits, "0X")
	if hex && !strings.ContainsAny(digits, "pP") {
		text += "p0"
	}
	f, err := strconv.ParseFloat(text, 64)
	return f, err == nil || errors.Is(err, strconv.ErrRange)
}

// ParseWork is the work that Parse did beyond reading text, whose value was x. Very long numerals,
// and those at the ends of the range, take arithmetic on hundreds of digits.
func ParseWork(text string, x float64) int {
	switch size := math.Abs(x); {
	case size < 0x1p-1022 || size > math.MaxFloat64:
		if strings.ContainsAny(text, "eE") || len(text) > 300 {
			return digitWork(math.SmallestNonzeroFloat64)
		}
	case len(text) > 17:
		return digitWork(x)
	}
	return 0
}

// digitWork is that of working out all of x's decimal digits, if it is far from 1.
func digitWork(x float64) int {
	_, exponent := math.Frexp(x)
	return max(exponent-64, -exponent-64, 0) / 2
}

// ParseBase reads a whole number in a base from 2 to 36.
func ParseBase(text string, base int) (float64, bool) {
	text, negative := strings.CutPrefix(strings.Trim(text, spaces), "-")
	if !negative {
		text = strings.TrimPrefix(text, "+")
	}
	if base == 16 && len(text) > 2 && strings.EqualFold(text[:2], "0x") {
		text = text[2:]
	}
	n, err := strconv.ParseUint(text, base, 64)
	if err != nil && !errors.Is(err, strconv.ErrRange) {
		return 0, false
	}
	if negative {
		n = -n // wraps round, as in C
	}
	return float64(n), true
}

// Mod is Lua 5.1's a % b. The conversion stops the compiler from fusing the last two steps.
func Mod(a, b float64) float64 { return a - float64(math.Floor(a/b)*b) }

// Int drops the fraction and clamps to 32 bits, so that the result is the same on every processor.
func Int(f float64) int {
	if math.IsNaN(f) {
		return 0
	}
	return int(max(min(f, math.MaxInt32), -math.MaxInt32))
}
