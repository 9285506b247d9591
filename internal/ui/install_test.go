package ui

import (
	"strings"
	"testing"
	"testing/fstest"
	"time"
)

func TestADropReplacesOnlyTheModThatWasAskedAbout(t *testing.T) {
	r := newRig(t, nil)
	for i, step := range []struct{ id, notice string }{
		{"a", "is installed."}, {"b", "is installed."}, {"a", "again to replace"}, {"b", "again to replace"},
		{"b", "stays off. What it replaces is kept as"},
	} {
		if i == 2 {
			_ = r.library.Enable("b", false)
		}
		r.notice = timedText{}
		r.install(fstest.MapFS{"mod/mod.toml": {Data: []byte("id = '" + step.id + "'")}})
		for waited := 0; r.notice.text == "" && waited < 20_000; waited++ {
			time.Sleep(time.Millisecond)
			r.frames(1)
		}
		if !strings.Contains(r.notice.text, step.notice) {
			t.Errorf("drop %d: the notice is %q, want %q", i+1, r.notice.text, step.notice)
		}
	}
	if found := r.library.Load().Mods; len(found) != 2 || !found[0].Active || found[1].Active {
		t.Errorf("the mods are %+v", found)
	}
}
