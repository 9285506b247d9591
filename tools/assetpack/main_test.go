package main

import (
	"io"
	"os"
	"strconv"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"assetpack": main}) }

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{Dir: "testdata", Cmds: map[string]func(*testscript.TestScript, bool, []string){
		// damage FILE OFFSET changes one byte.
		"damage": func(ts *testscript.TestScript, _ bool, args []string) {
			content := []byte(ts.ReadFile(args[0]))
			offset, err := strconv.Atoi(args[1])
			ts.Check(err)
			content[(offset+len(content))%len(content)] ^= 2
			ts.Check(os.WriteFile(ts.MkAbs(args[0]), content, 0o644))
		},
	}})
}

func TestExitStatus(t *testing.T) {
	t.Chdir(t.TempDir())
	for want, commands := range map[int][][]string{
		0: {{"--help"}},
		1: {{"--verify", "gone.pak"}, {"--list", "."}, {"--in", "gone", "--out", "a.pak"}, {"--in", ".", "--dry-run"}},
		2: {{}, {"a.pak"}, {"--nonsense"}, {"--list"}, {"--in", "."}, {"--unpack", "a.pak"}, {"--verify", "a", "--list", "b"},
			{"--verify", "a", "--out", "b"}},
	} {
		for _, args := range commands {
			if got := run(args, io.Discard, io.Discard); got != want {
				t.Errorf("%q gave %d, want %d", args, got, want)
			}
		}
	}
}
