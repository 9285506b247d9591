package lua

import (
	"bytes"
	"path/filepath"
	"strings"
	"testing"
)

// The corpus uses all of the language and its library, and so every way to write.
func TestAnIsolatedProgramRunsAsUsualAndLeavesNothing(t *testing.T) {
	files, err := filepath.Glob("testdata/corpus/*.lua")
	if err != nil || len(files) == 0 {
		t.Fatal("there is no corpus: ", err)
	}
	for _, file := range files {
		var out strings.Builder
		s := New(Options{Print: func(text string) { out.WriteString(text + "\n") }})
		fn := load(t, s, testFile, read(t, file))
		before, wanted := s.Snapshot(nil), output(t, testFile, read(t, file))
		for range 2 {
			out.Reset()
			s.Isolate(func() {
				s.Grant(1 << 30)
				if _, err := s.Call(fn); err != nil {
					t.Errorf("%s: %v", file, err)
				}
			})
			if out.String() != wanted {
				t.Errorf("%s prints something else when it is isolated", file)
			}
			if !bytes.Equal(s.Snapshot(nil), before) {
				t.Errorf("%s has left a trace", file)
			}
		}
		s.Close()
	}
}

func TestIsolatePaysForTheTablesThatItCopies(t *testing.T) {
	s := newState(t)
	run(t, s, "large = {} for i = 1, 80000 do large[i] = i end")
	write := load(t, s, testFile, "large[1] = 0")
	s.Isolate(func() {
		s.Grant(5000)
		if _, err := s.Call(write); err == nil || !err.Overrun {
			t.Errorf("copying 80,000 items on 5,000 units gave %v", err)
		}
	})
	if first := run(t, s, "return large[1]").String(); first != "1" {
		t.Errorf("the first item is %s", first)
	}
}
