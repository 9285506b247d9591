package lua

import (
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

var update = flag.Bool("update", false, "rewrite the corpus's expected output from lua5.1")

// output runs a script to its end and returns what it printed.
func output(t *testing.T, file, source string) string {
	t.Helper()
	var out strings.Builder
	s := New(Options{Print: func(text string) { out.WriteString(text + "\n") }})
	defer s.Close()
	s.Grant(1 << 30)
	if _, err := s.Call(load(t, s, file, source)); err != nil {
		t.Errorf("%v %s", err, err.Panic)
	}
	return out.String()
}

// referenceOutput is output by the real Lua 5.1.
func referenceOutput(t *testing.T, file, source string) string {
	t.Helper()
	program, err := exec.LookPath("lua5.1")
	if err != nil && os.Getenv("CI") != "" {
		t.Fatal("CI must have lua5.1 installed")
	} else if err != nil {
		t.Skip("lua5.1 is not on PATH, so there is nothing to compare with")
	}
	cmd := exec.CommandContext(t.Context(), program, file)
	cmd.Dir = t.TempDir()
	if err := os.WriteFile(filepath.Join(cmd.Dir, file), []byte(source), 0o600); err != nil {
		t.Fatal(err)
	}
	out, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("lua5.1: %v\n%s", err, out[max(len(out)-500, 0):])
	}
	return string(out)
}

func read(t testing.TB, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func corpus(t testing.TB, folder string) []string {
	t.Helper()
	paths, _ := filepath.Glob(filepath.Join("testdata", folder, "*.lua"))
	if len(paths) == 0 {
		t.Fatalf("no scripts in %s", folder)
	}
	return paths
}

func sameLines(t *testing.T, want, got string) {
	t.Helper()
	if want != got {
		diff := cmp.Diff(strings.Split(want, "\n"), strings.Split(got, "\n"))
		t.Errorf("output differs (-want +got):\n%.4000s", diff)
	}
}

func TestCorpus(t *testing.T) {
	for _, path := range corpus(t, "corpus") {
		file, source, expected := filepath.Base(path), read(t, path), strings.TrimSuffix(path, ".lua")+".txt"
		t.Run(file+"/lua5.1", func(t *testing.T) {
			got := referenceOutput(t, file, source)
			if *update {
				if err := os.WriteFile(expected, []byte(got), 0o600); err != nil {
					t.Fatal(err)
				}
			}
			sameLines(t, read(t, expected), got)
		})
		t.Run(file, func(t *testing.T) { sameLines(t, read(t, expected), output(t, file, source)) })
	}
}

// These scripts try thousands of made-up cases, whose results are too many to keep.
func TestSweepsMatchLua(t *testing.T) {
	for _, path := range corpus(t, "sweeps") {
		file, source := filepath.Base(path), read(t, path)
		t.Run(file, func(t *testing.T) { sameLines(t, referenceOutput(t, file, source), output(t, file, source)) })
	}
}
