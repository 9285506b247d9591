package number

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"
)

// Directive is one conversion of C's printf, such as %-8.2f.
type Directive struct {
	Verb      byte
	Precision int // -1 if none is given
	width     int
	flags     string
}

// ReadDirective reads the directive that follows a %, and returns the rest of text.
func ReadDirective(text string) (d Directive, rest string, err error) {
	const flags = "-+ #0"
	start := text[:min(len(text), len(flags)+1)]
	d.flags, d.Precision = strings.TrimSuffix(start, strings.TrimLeft(start, flags)), -1
	rest = text[len(d.flags):]
	if len(d.flags) > len(flags) {
		return d, "", errors.New("invalid format (repeated flags)")
	}
	d.width, rest = twoDigits(rest)
	if after, ok := strings.CutPrefix(rest, "."); ok {
		d.Precision, rest = twoDigits(after)
	}
	switch verb := rest[:min(len(rest), 1)]; {
	case strings.ContainsAny(verb, "0123456789"):
		return d, "", errors.New("invalid format (width or precision too long)")
	case !strings.ContainsAny(verb, "cdiouxXeEfgGqs"):
		return d, "", fmt.Errorf("invalid option '%%%s' to 'format'", verb)
	}
	d.Verb = rest[0]
	return d, rest[1:], nil
}

func twoDigits(text string) (n int, rest string) {
	for i := 0; i < 2 && text != "" && '0' <= text[0] && text[0] <= '9'; i++ {
		n, text = n*10+int(text[0]-'0'), text[1:]
	}
	return n, text
}

func (d Directive) has(flag byte) bool { return strings.IndexByte(d.flags, flag) >= 0 }

// Pad appends text, with spaces up to the width.
func (d Directive) Pad(dst []byte, text string) []byte {
	spaces := strings.Repeat(" ", max(d.width-len(text), 0))
	if d.has('-') {
		return append(append(dst, text...), spaces...)
	}
	return append(append(dst, spaces...), text...)
}

// Work is what Append does beyond writing its result.
func (d Directive) Work(x float64) int {
	if strings.IndexByte("eEfgG", d.Verb) < 0 {
		return 0
	}
	return digitWork(x)
}

// Append appends x by one of the numeric verbs.
func (d Directive) Append(dst []byte, x float64) []byte {
	var prefix, digits string
	zeros := d.has('0') && !d.has('-')
	switch d.Verb {
	case 'd', 'i', 'o', 'u', 'x', 'X':
		prefix, digits = d.whole(x)
		zeros = zeros && d.Precision < 0
	default:
		prefix, digits = d.sign(math.Signbit(x) && !math.IsNaN(x)), d.fraction(math.Abs(x))
		zeros = zeros && !math.IsNaN(x) && !math.IsInf(x, 0)
	}
	if zeros {
		digits = zeroPad(digits, d.width-len(prefix))
	}
	text := prefix + digits
	if d.Verb <= 'Z' {
		text = strings.ToUpper(text)
	}
	return d.Pad(dst, text)
}

func zeroPad(digits string, width int) string {
	return strings.Repeat("0", max(width-len(digits), 0)) + digits
}

func (d Directive) sign(negative bool) string {
	switch {
	case negative:
		return "-"
	case d.has('+'):
		return "+"
	case d.has(' '):
		return " "
	}
	return ""
}

func (d Directive) whole(x float64) (prefix, digits string) {
	signed, base := d.Verb == 'd' || d.Verb == 'i', 10
	n := uint64(1 << 63) // what x86 makes of a number out of range
	if math.Abs(x) < 1<<63 {
		n = uint64(int64(x))
	} else if !signed && x > 0 && x < 1<<64 {
		n = uint64(x)
	}
	switch {
	case signed:
		prefix = d.sign(int64(n) < 0)
		if prefix == "-" {
			n = -n
		}
	case d.Verb == 'o':
		base = 8
	case d.Verb != 'u':
		base = 16
		if d.has('#') && n != 0 {
			prefix = "0x"
		}
	}
	if n != 0 || d.Precision != 0 {
		digits = zeroPad(strconv.FormatUint(n, base), d.Precision)
	}
	if base == 8 && d.has('#') && !strings.HasPrefix(digits, "0") {
		digits = "0" + digits
	}
	return prefix, digits
}

func (d Directive) fraction(x float64) string {
	if math.IsNaN(x) || math.IsInf(x, 0) {
		return Format(x)
	}
	verb, precision := d.Verb|0x20, d.Precision
	if precision < 0 {
		precision = 6
	}
	if verb == 'g' {
		precision = max(precision, 1)
	}
	if !d.has('#') {
		return strconv.FormatFloat(x, verb, precision, 64)
	}
	// With #, the point and the trailing zeros stay.
	if verb == 'g' {
		verb, precision = 'e', precision-1
		_, tail, _ := strings.Cut(strconv.FormatFloat(x, verb, precision, 64), "e")
		if exponent, _ := strconv.Atoi(tail); exponent >= -4 && exponent <= precision {
			verb, precision = 'f', precision-exponent
		}
	}
	text := strconv.FormatFloat(x, verb, precision, 64)
	switch {
	case precision > 0:
		return text
	case verb == 'e':
		return text[:1] + "." + text[1:]
	}
	return text + "."
}
