package diag_test

import (
	"testing"

	"duskward/internal/data/diag"
)

func TestAMessageIsOneHarmlessLine(t *testing.T) {
	got := diag.Errorf(diag.Pos{File: "ä.toml"}, "%s", "a\n\x1b[2J\u202e%s").String()
	if want := `ä.toml:1:1: error: a\n\x1b[2J\u202e%s`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestNearest(t *testing.T) {
	names := []string{"speed", "slime", "enemies", "xp", "bat"}
	for name, want := range map[string]string{"sped": "speed", "SLMIE": "slime", "enemys": "enemies", "hp": "", "wolf": "", "": ""} {
		if got := diag.Nearest(name, names); got != want {
			t.Errorf("%q gives %q, want %q", name, got, want)
		}
	}
}

func TestBudgetRunsOut(t *testing.T) {
	var budget diag.Budget
	var endless *diag.Budget
	if !budget.Allows("x", 1e6) || budget.Allows("x", 1) || !endless.Allows("x", 1e9) {
		t.Error("a budget must allow its first search, however large, and none once it is spent")
	}
}
