// Package pattern matches Lua 5.1 patterns, and counts its steps so that a slow match can be stopped.
package pattern

import (
	"errors"
	"fmt"
	"strings"
)

const (
	// MaxLength is the length of the longest pattern. It also bounds the matcher's recursion.
	MaxLength   = 4096
	maxCaptures = 32
)

var (
	errTooLong        = fmt.Errorf("pattern is longer than %d bytes", MaxLength)
	errTrailingEscape = errors.New("malformed pattern (ends with '%')")
	errOpenBracket    = errors.New("malformed pattern (missing ']')")
	errOpenCapture    = errors.New("unfinished capture")
	errStrayClose     = errors.New("invalid pattern capture")
	errCaptureIndex   = errors.New("invalid capture index")
	errCaptureCount   = errors.New("too many captures")
	errBalance        = errors.New("unbalanced pattern")
	errFrontier       = errors.New("missing '[' after '%f' in pattern")
)

type kind uint8

const (
	once     kind = iota
	optional      // ?
	longest       // *
	shortest      // -
	opening       // (
	closing       // )
	position      // ()
	again         // %1
	balanced      // %bxy
	frontier      // %f[set]
	atEnd         // $
)

type item struct {
	kind        kind
	capture     uint8
	open, close byte
	set         set
}

// Pattern is a compiled pattern. It is never written to.
type Pattern struct {
	Anchored bool // it starts with ^
	items    []item
	captures int
}

// Compile checks and compiles a pattern.
func Compile(text string) (*Pattern, error) {
	if len(text) > MaxLength {
		return nil, errTooLong
	}
	var c compiler
	c.rest, c.Anchored = strings.CutPrefix(text, "^")
	for c.rest != "" {
		if err := c.next(); err != nil {
			return nil, err
		}
	}
	if len(c.unclosed) > 0 {
		return nil, errOpenCapture
	}
	return &c.Pattern, nil
}

type compiler struct {
	Pattern
	rest     string
	unclosed []uint8
	closed   [maxCaptures]bool
}

func (c *compiler) add(it item, length int) {
	c.items, c.rest = append(c.items, it), c.rest[length:]
}

func (c *compiler) next() error {
	switch text := c.rest; {
	case text[0] == '(':
		return c.capture()
	case text[0] == ')':
		last := len(c.unclosed) - 1
		if last < 0 {
			return errStrayClose
		}
		c.add(item{kind: closing, capture: c.unclosed[last]}, 1)
		c.closed[c.unclosed[last]], c.unclosed = true, c.unclosed[:last]
	case text == "$":
		c.add(item{kind: atEnd}, 1)
	case strings.HasPrefix(text, "%b"):
		if len(text) < 4 {
			return errBalance
		}
		c.add(item{kind: balanced, open: text[2], close: text[3]}, 4)
	case strings.HasPrefix(text, "%f"):
		if !strings.HasPrefix(text, "%f[") {
			return errFrontier
		}
		s, rest, err := readClass(text[2:])
		c.add(item{kind: frontier, set: s}, len(text)-len(rest))
		return err
	case len(text) > 1 && text[0] == '%' && '0' <= text[1] && text[1] <= '9':
		if text[1] == '0' || !c.closed[text[1]-'1'] {
			return errCaptureIndex
		}
		c.add(item{kind: again, capture: text[1] - '1'}, 2)
	default:
		return c.repetition()
	}
	return nil
}

func (c *compiler) capture() error {
	if c.captures == maxCaptures {
		return errCaptureCount
	}
	index := uint8(c.captures)
	c.captures++
	if strings.HasPrefix(c.rest, "()") {
		c.closed[index] = true
		c.add(item{kind: position, capture: index}, 2)
	} else {
		c.unclosed = append(c.unclosed, index)
		c.add(item{kind: opening, capture: index}, 1)
	}
	return nil
}

func (c *compiler) repetition() error {
	s, rest, err := readClass(c.rest)
	c.rest = rest
	switch rest[:min(len(rest), 1)] {
	case "?":
		c.add(item{kind: optional, set: s}, 1)
	case "-":
		c.add(item{kind: shortest, set: s}, 1)
	case "+":
		c.add(item{kind: once, set: s}, 0)
		fallthrough
	case "*":
		c.add(item{kind: longest, set: s}, 1)
	default:
		c.add(item{kind: once, set: s}, 0)
	}
	return err
}
