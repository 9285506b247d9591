package main

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/testscript"

	"duskward"
	"duskward/internal/mods/pak"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"duskward": main, "steamcmd": standInSteamcmd})
}

// TestCommands runs the scripts in testdata. Each has an empty working folder, which is its root,
// and a configuration folder of its own.
func TestCommands(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir: "testdata",
		Setup: func(env *testscript.Env) error {
			for _, name := range []string{"HOME", "XDG_CONFIG_HOME", "AppData"} {
				env.Setenv(name, filepath.Join(env.WorkDir, "home"))
			}
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"status": status, "await": await, "watch": watch, "packbase": packBase},
	})
}

// status N ARGS... runs duskward, which must exit with N.
func status(ts *testscript.TestScript, _ bool, args []string) {
	got := 0
	if err := ts.Exec("duskward", args[1:]...); err != nil {
		var exit *exec.ExitError
		if !errors.As(err, &exit) {
			ts.Fatalf("%v", err)
		}
		got = exit.ExitCode()
	}
	if strconv.Itoa(got) != args[0] {
		ts.Fatalf("exit status %d, want %s", got, args[0])
	}
}

// watch FILE ARGS... starts duskward, with all its output going to FILE, until the script ends.
func watch(ts *testscript.TestScript, _ bool, args []string) {
	out, err := os.Create(ts.MkAbs(args[0]))
	ts.Check(err)
	cmd := exec.Command("duskward", append(args[1:], "--user-dir", ts.MkAbs("home"))...)
	cmd.Dir, cmd.Stdout, cmd.Stderr = ts.MkAbs("."), out, out
	ts.Check(cmd.Start())
	ts.Defer(func() { _, _, _ = cmd.Process.Kill(), cmd.Wait(), out.Close() })
}

// await PATTERN FILE waits until the file matches.
func await(ts *testscript.TestScript, _ bool, args []string) {
	pattern, giveUp := regexp.MustCompile("(?m)"+args[0]), time.Now().Add(time.Minute)
	for !pattern.MatchString(ts.ReadFile(args[1])) {
		if time.Now().After(giveUp) {
			ts.Fatalf("no match in:\n%s", ts.ReadFile(args[1]))
		}
		time.Sleep(10 * time.Millisecond)
	}
}

// packbase FILE PATH SOURCE packs the base game, with the file SOURCE in place of the one at PATH.
func packBase(ts *testscript.TestScript, _ bool, args []string) {
	var names []string
	ts.Check(fs.WalkDir(duskward.Assets(), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			names = append(names, name)
		}
		return err
	}))
	var packed bytes.Buffer
	ts.Check(pak.Write(&packed, names, func(name string) ([]byte, error) {
		if name == args[1] {
			return os.ReadFile(ts.MkAbs(args[2]))
		}
		return fs.ReadFile(duskward.Assets(), name)
	}, "key"))
	ts.Check(os.WriteFile(ts.MkAbs(args[0]), packed.Bytes(), 0o644))
}
