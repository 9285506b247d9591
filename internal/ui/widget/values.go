// Package widget lays a screen's widgets out, moves the focus among them, and turns them into
// a draw list. It knows nothing of what the screens are for.
package widget

import (
	"math"
	"strconv"
	"strings"

	"duskward/internal/data"
	"duskward/internal/mods"
)

// Values is what widgets can show, by name: a string, number, bool, data.Color, *canvas.Drawing or []Values.
type Values map[string]any

// Env is what a screen is laid out from.
type Env struct {
	Bundle *mods.Bundle
	// Value returns the screen's value of a name, or nil.
	Value func(name string) any
	// Seconds is the time that motion follows. With Still, everything has come in already.
	Seconds float64
	Still   bool

	// expanded counts the bytes of text that have gone into the page whose outermost scope is page.
	page     *Scope
	expanded int
}

// Scope is the values that one widget sees: those of the list elements that it is repeated for,
// the innermost first, then the screen's.
type Scope struct {
	env    *Env
	values Values
	outer  *Scope
}

// With returns the scope of the screen with some more values.
func (e *Env) With(values Values) *Scope { return &Scope{env: e, values: values} }

// Get returns a value, or nil.
func (s *Scope) Get(name string) any {
	for inner := s; inner != nil; inner = inner.outer {
		if value, ok := inner.values[name]; ok {
			return value
		}
	}
	return s.env.Value(name)
}

// Own returns the values of the innermost list element.
func (s *Scope) Own() Values { return s.values }

// Text returns a value as it is shown.
func (s *Scope) Text(name string) string { return show(s.Get(name)) }

// Number returns a value that is a number, or 0.
func (s *Scope) Number(name string) float64 {
	switch n := s.Get(name).(type) {
	case float64:
		return n
	case float32:
		return float64(n)
	case int:
		return float64(n)
	}
	return 0
}

// Holds reports whether a value is there and is not false, 0 or empty. A leading "!" turns that round,
// and an empty condition holds.
func (s *Scope) Holds(condition string) bool {
	name, negated := strings.CutPrefix(condition, "!")
	holds := true
	switch value := s.Get(name).(type) {
	case nil:
		holds = name == ""
	case bool:
		holds = value
	case []Values:
		holds = len(value) > 0
	case string, data.Text:
		holds = show(value) != ""
	case float64, float32, int:
		holds = s.Number(name) != 0
	}
	return holds != negated
}

func show(value any) string {
	switch v := value.(type) {
	case string:
		return v
	case data.Text:
		return string(v)
	case int:
		return strconv.Itoa(v)
	case float32:
		return Number(float64(v))
	case float64:
		return Number(v)
	}
	return ""
}

// Number shows a number with at most two decimals.
func Number(n float64) string { return strconv.FormatFloat(math.Round(n*100)/100+0, 'f', -1, 64) }
