package lua

import (
	"cmp"
	"fmt"
	"regexp"
	"runtime/debug"
	"strings"

	glua "github.com/yuin/gopher-lua"
)

const maxMessage = 1000

// Error is a script's mistake or overrun.
type Error struct {
	File         string
	Line, Column int    // Column is 0 except for syntax errors
	Message      string // without the position
	// Calls led to it. It may be nil.
	Calls *Chain
	// Overrun means that the work or memory limit was reached.
	Overrun bool
	// Panic is the value and stack of a Go panic, which is the game's mistake and not the script's.
	Panic string
}

func (e *Error) Error() string {
	if e.Column > 0 {
		return fmt.Sprintf("%s:%d:%d: %s", e.File, e.Line, e.Column, e.Message)
	}
	return fmt.Sprintf("%s:%d: %s", e.File, e.Line, e.Message)
}

// failure is a caught error: the value that pcall gives, and where it was raised.
type failure struct {
	value     glua.LValue
	file      string
	line      int
	goFailure string
	calls     *Chain // unless a script catches it
	frames    int    // that it ended
}

func (f *failure) cost() int { return errorCost + max(f.frames-freeFrames, 0)*frameCost }

// remark is what a report adds to the latest error. Scripts see only Lua's own wording.
type remark struct {
	value glua.LValue
	hint  string
	cause *Error // stands in for the whole report
}

func throw(value glua.LValue) { panic(&glua.ApiError{Type: glua.ApiErrorRun, Object: value}) }

// fail raises an ordinary error at the running line.
func (s *State) fail(format string, args ...any) { s.failWith(remark{}, fmt.Sprintf(format, args...)) }

func (s *State) failWith(r remark, message string) {
	f := s.thread.Frame
	if f != nil && f.Fn.IsG {
		f = f.Parent
	}
	r.value = glua.LString(position(f) + message)
	s.remark = r
	throw(r.value)
}

// caught runs while the frames that failed are still there.
func (s *State) caught(r any) *failure {
	f, frame := &failure{}, s.thread.Frame
	f.file, f.line = s.Where(s.l)
	if err, ok := r.(*glua.ApiError); ok {
		f.value = orNil(err.Object)
	} else if r == "lua callstack overflow" || frame != nil && !frame.Fn.IsG && frame.Pc == 0 {
		// The second is a tail call with no room, whose line the library panics in looking up.
		f.value = glua.LString(position(frame) + stackOverflow)
	} else {
		f.value = glua.LString("the game failed in this call: that is a bug in the game, so please report it")
		f.goFailure = fmt.Sprintf("%v\n%s", r, debug.Stack())
	}
	return f
}

func (s *State) report(f *failure) *Error {
	message := s.describe(f.value)
	hint := hintFor(message)
	if s.remark.value == f.value {
		if s.remark.cause != nil {
			cause := *s.remark.cause
			cause.Calls = f.calls
			return &cause
		}
		hint = cmp.Or(s.remark.hint, hint)
	}
	if hint != "" {
		message += ": " + hint
	}
	return &Error{File: f.file, Line: f.line, Message: message, Calls: f.calls, Panic: f.goFailure}
}

var address = regexp.MustCompile(`\b(table|function|userdata|thread): 0x[0-9a-f]+`)

// describe words an error's value. It runs no Lua, as the budget may be spent.
func (s *State) describe(value glua.LValue) string {
	if t, ok := value.(*glua.LTable); ok && t.RawGetString("message").Type() == glua.LTString {
		value = t.RawGetString("message")
	}
	text, ok := toText(value)
	if !ok {
		return fmt.Sprintf("error was called with a %s value: give it a message", value.Type())
	}
	text = s.withoutPositions(text[:min(len(text), 8*maxMessage)])
	if len(text) > maxMessage {
		text = text[:maxMessage] + "..."
	}
	if text == "" {
		return "error was called with an empty message"
	}
	return address.ReplaceAllString(strings.ToValidUTF8(text, "?"), "$1")
}

var lineNumber = regexp.MustCompile(`^:\d+: `)

// withoutPositions strips each leading "file:line: ". An error that was raised again has several.
func (s *State) withoutPositions(text string) string {
	for before := ""; before != text; {
		before = text
		for _, name := range s.names {
			if rest, ok := strings.CutPrefix(text, name); ok && lineNumber.MatchString(rest) {
				text = rest[len(lineNumber.FindString(rest)):]
			}
		}
	}
	return strings.TrimPrefix(text, " ") // the library's prefix when no Lua is running
}
